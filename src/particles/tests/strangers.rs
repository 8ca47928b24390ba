//! Scripts as they come from other games.

use super::*;

macro_rules! fault {
    ($name:literal) => {
        read(include_str!(concat!("../../../tests/faults/particle-", $name, ".particle")))
    };
}

fn messages(report: &Report) -> Vec<&str> {
    report.diagnostics().iter().map(|problem| problem.message.as_str()).collect()
}

fn names(library: &Library) -> Vec<&str> {
    library.systems().iter().map(|system| system.name()).collect()
}

#[test]
fn commas_part_values_unless_they_may_be_decimal() {
    let (library, report) = fault!("commas");
    assert!(report.is_empty(), "{report}");
    assert_near(advance(&mut started(&library), 30)[0].colour, [1.0, 0.5, 0.2, 1.0]);
    for colour in ["1.0,0.5,0.25", "1 , 0.5 ,0.25"] {
        assert_near(lone(&format!("colour {colour}"), "", 0).colour, [1.0, 0.5, 0.25, 1.0]);
    }
    assert!(read(&script("emitter Point { colour 1 0,5 0,25 }")).1.has_errors());
}

#[test]
fn an_unknown_affector_or_emitter_is_left_out() {
    let (library, report) = fault!("unknown-affector");
    assert_eq!(
        (messages(&report), report.has_errors()),
        (vec!["there is no affector `WindGust`; it is left out"], false)
    );
    assert!(!advance(&mut started(&library), 30).is_empty());
    assert_eq!(run("emitter Mesh { }; emitter Point { duration -1 }", 1).len(), 10);
}

#[test]
fn a_fault_costs_only_its_own_system() {
    let (library, report) = fault!("unclosed-last");
    assert_eq!((names(&library), report.first_error().unwrap().span.line()), (vec!["first"], 13));
    for broken in ["{ emitter Point {", "{ material \"glow\n}", "{ { } }"] {
        let (library, report) =
            read(&format!("particle_system a {{}}\nparticle_system b {broken}\nparticle_system c {{}}"));
        assert_eq!((names(&library), report.error_count()), (vec!["a", "c"], 1), "{broken}");
    }
}

#[test]
fn what_is_added_with_no_alpha_at_all_is_seen() {
    let (library, report) = fault!("additive-alpha0");
    assert!(report.is_empty(), "{report}");
    assert_near(advance(&mut started(&library), 2)[0].colour, [1.0, 0.8, 0.4, 1.0]);
    assert_near([lone("", "affector ColourFader { alpha -0.5 }", 60).colour[3]], [0.5]);
    let report = read(&script("scene_blend alpha_blend; emitter Point { colour 1 1 1 0 }")).1;
    assert_eq!(messages(&report), ["this system is never seen, since its alpha is always 0"]);
}

#[test]
fn a_script_in_metres_is_told_of_scale() {
    let report = fault!("metres").1;
    assert!(!report.has_errors() && report.to_string().contains("add `scale 27`"), "{report}");
    assert!(
        read(&script("scale 27; particle_width 0.3; particle_height 0.3; emitter Point {}")).1.is_empty()
    );
}

#[test]
fn an_areas_depth_runs_along_its_direction() {
    let extent = |emitter: &str| {
        let quads =
            run(&format!("quota 2000; emitter {emitter}; velocity 0; duration -1; emission_rate 2000 }}"), 1);
        let most =
            |side: fn(&Quad) -> f32| (quads.iter().map(side).fold(0.0, f32::max) / 10.0).round() * 10.0;
        [most(|quad| quad.centre.x), most(|quad| quad.centre.y)]
    };
    assert_eq!(extent("Box { direction 0 -1 0; width 1000; height 1000; depth 0"), [500.0, 0.0]);
    assert_eq!(extent("Box { direction 1 0 0; width 200; height 1000; depth 40"), [20.0, 100.0]);
    assert_eq!(extent("Cylinder { direction 0 1 0; width 200; height 200; depth 400"), [100.0, 200.0]);
    assert_eq!(extent("Box { direction 0 -1 0; width 200; height 60"), [100.0, 30.0]);
}
