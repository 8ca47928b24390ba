use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::files::AssetKind;
use crate::source::Severity;

/// Each problem as `line:column message`.
fn problems(report: &Report, severity: Severity) -> Vec<String> {
    let chosen = report.diagnostics().iter().filter(|problem| problem.severity == severity);
    chosen
        .map(|problem| format!("{}:{} {}", problem.span.line(), problem.span.column(), problem.message))
        .collect()
}

#[test]
fn every_spelling_reads_alike() {
    let plain = "particle_system Fx/One\n{\nemitter Point\n{\nduration -1\nvelocity 60\n}\n}";
    let files = Files::built_in().with("levels/base.particle", plain.replace("Fx/One", "base"));
    for text in [
        plain,
        &plain.replace("particle_system ", ""),
        &format!("\u{feff}{}", plain.replace('\n', " // note }\r\n")),
        &plain.replace("Fx/One", "\"Fx/One\" /* a\n{ b */").replace("60", "/**/\t60.0f"),
        &plain.to_uppercase(),
        "particle_system Fx/One{emitter Point{duration -1\nvelocity 60}}",
        "import * from \"base.particle\"\nparticle_system Fx/One:base {}",
        "particle_system Fx/One : base { emitter Point { velocity 60 } }
         abstract particle_system base { emitter Point { duration -1\nvelocity 5 } }",
        "abstract particle_system base { emitter Point { duration -1\nvelocity $speed\ndirection $way } }
         set $way \"1 0 0\"\nparticle_system Fx/One : base { set $speed 60 }",
    ] {
        let (library, report) = read_with(text, &files);
        assert!(
            report.is_empty() && library.systems().len() == 1 && library.get("fx/one").is_some(),
            "{text}\n{report}"
        );
        let quads = advance(&mut started(&library), 31);
        assert_eq!(quads.len(), 10, "{text}");
        assert_at(quads[0], 30.0, 0.0);
    }
}

#[test]
fn errors_have_a_place_and_a_cause() {
    for (text, wanted) in [
        ("a {\n emitter Point {\n}", "1:3 this `{` is never closed"),
        ("}\na { }", "1:1 this `}` closes nothing"),
        ("a { /* b", "1:5 this comment is never closed"),
        ("particle_system \"a {\n}", "1:17 this quotation is never closed"),
        ("particle_system { }", "1:1 this system has no name"),
        ("quota 5", "1:1 `quota` cannot stand outside a system"),
        ("a { quota: 5 }", "1:10 a `:` needs one name and a block after it"),
        ("a { quota many }", "1:11 `many` is not a number"),
        ("a { quota -1 }", "1:11 `quota` cannot be negative"),
        ("a { particle_width 1,5 }", "1:20 `1,5` has a decimal comma"),
        ("a { particle_width nan }", "1:20 `nan` is not a number"),
        ("a { quota 5 sorted true }", "1:5 `quota` takes one value, but has 3"),
        ("a { stacks 0 }", "1:5 a sheet cannot have 0 stacks"),
        ("a { emitter Point\n}", "1:5 this emitter has no `{`"),
        ("a { affector { } }", "1:5 this affector has no type"),
        ("a { emitter Box { colour 1 1 } }", "1:19 `colour` takes 3 or 4 numbers, but has 2"),
        ("a { emitter Box { emit_emitter b } }", "1:32 this system has no emitter named `b`"),
        ("a : b { }", "1:5 there is no system `b` to inherit from"),
        ("a : a { }", "1:5 `a` inherits from itself, or more than 16 deep"),
        ("a { quota $n }", "1:11 `$n` has no value"),
    ] {
        let (library, report) = read(text);
        assert_eq!(problems(&report, Severity::Error), [wanted], "{text}");
        assert!(library.systems().is_empty(), "{text}");
    }
}

#[test]
fn what_cannot_be_honoured_is_a_warning() {
    for (text, wanted) in [
        ("", "1:1 the script has no system"),
        ("a { qouta 5 }", "1:5 a system has no setting `qouta`; it is ignored"),
        ("a { sorted true\ncull_each false }", "1:5 `sorted` has no meaning in 2D, and is ignored"),
        ("a { position 1 2 3 }", "1:5 the z of `position` has no meaning in 2D, and is ignored"),
        ("a { quota 1e40 }", "1:5 `quota` is capped at 50000"),
        ("a { emitter Box { emission_rate 99999999999 } }", "1:19 `emission_rate` is capped at 100000"),
        ("a { material Fx/ThickSmoke }", "1:14 there is no texture `Fx/ThickSmoke`; `smoke-sheet` stands in"),
        ("a { material 99 }", "1:14 there is no texture `99`; `glow` stands in"),
        ("a { }\nA { }", "2:1 a second system is named `A`; it is ignored"),
    ] {
        let (_, report) = read(text);
        assert_eq!(problems(&report, Severity::Warning), [wanted], "{text}");
        assert!(!report.has_errors(), "{report}");
    }
}

#[test]
fn a_force_along_z_pulls_along_y() {
    assert_at(lone("", "affector LinearForce { force_vector 0 0 -120 }", 60), 0.0, 61.0);
}

#[test]
fn a_material_is_a_sprite_a_number_or_a_stand_in() {
    let files = Files::built_in().with("levels/sprites/ember.svg", "");
    for (material, wanted) in
        [("1", "petal-sheet"), ("star", "star"), ("Fx/Star", "twinkle"), ("Fx/Ember.png", "ember")]
    {
        let (library, _) = read_with(&script(&format!("material {material}; emitter Point {{ }}")), &files);
        assert_eq!(library.systems()[0].sprites().collect::<Vec<_>>(), [wanted]);
    }
}

#[test]
fn the_first_of_a_name_wins_and_a_mod_replaces_only_what_it_names() {
    let own = "snow { material 1\nemitter Point { } }\nsnow { material 2\nemitter Point { } }";
    let mut report = Report::default();
    let library =
        Library::load(&Files::built_in().with("levels/particles/weather.particle", own), &mut report);
    assert_eq!(library.get("snow").unwrap().sprites().next(), Some("petal-sheet"));
    assert!(library.get("leaves").is_some());
    assert_eq!(report.diagnostics().len(), 1, "{report}");
}

#[test]
fn a_script_that_doubles_at_each_level_is_refused() {
    let level = |n| {
        format!("abstract particle_system s{n} {{ {} }}\n", format!("layer : s{} {{ }} ", n - 1).repeat(30))
    };
    let text = format!(
        "abstract particle_system s0 {{ quota 1 }}\n{} a : s7 {{ }}",
        (1..8).map(level).collect::<String>()
    );
    assert!(read(&text).1.first_error().unwrap().message.starts_with("the script grows past"));
    assert!(read(&"a {".repeat(100_000)).1.first_error().unwrap().message.contains("nest"));
}

#[test]
fn the_games_own_systems_are_clean_and_visible() {
    let (files, mut report) = (Files::built_in(), Report::default());
    let library = Library::load(&files, &mut report);
    assert!(report.is_empty(), "{report}");
    for system in library.systems() {
        assert!(system.sprites().all(|sprite| files.asset(AssetKind::Sprite, sprite).is_some()));
        let preview = system.preview();
        assert!(preview.extent.size().x > 10.0, "{}", system.name());
        assert_eq!(preview.length.is_none(), system.is_endless(), "{}", system.name());
    }
}

#[test]
fn the_manuals_examples_load_and_it_names_every_system() {
    let manual = include_str!("../../../docs/particles.md").replace("\r\n", "\n");
    let examples: Vec<_> =
        manual.split("```particle\n").skip(1).filter_map(|rest| rest.split_once("```")).collect();
    assert!(examples.len() >= 3);
    for (example, _) in examples {
        let (library, report) = read(example);
        assert!(report.is_empty(), "{report}");
        assert!(!advance(&mut started(&library), 20).is_empty(), "{example}");
    }
    for system in Library::load(&Files::built_in(), &mut Report::default()).systems() {
        assert!(manual.contains(&format!("`{}`", system.name())), "{}", system.name());
    }
}

const ODD_WORDS: [&str; 16] =
    ["{", "}", ":", "\"", "/*", "\n", "0", "-1", "1e9", "-1e9", "1e-40", "inf", "$x", "layer", "é", ""];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_script_is_reported_or_runs(
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&ODD_WORDS[..])), 1..4),
    ) {
        let mut words: Vec<&str> = include_str!("../../../assets/particles/showpieces.particle")
            .split(' ')
            .filter(|word| !word.is_empty())
            .flat_map(|word| word.strip_suffix('\n').map_or([word, ""], |word| [word, "\n"]))
            .filter(|word| !word.is_empty())
            .collect();
        for (place, word) in edits {
            *place.get_mut(&mut words) = word;
        }
        let (library, report) = read(&words.join(" "));
        prop_assert!(!library.systems().is_empty() || !report.to_string().is_empty());
        for system in library.systems() {
            let mut particles = Particles::new(0);
            particles.spawn(system, Vec2::ZERO, 1.0, WHITE);
            for quad in advance(&mut particles, 70) {
                prop_assert!((quad.centre.x + quad.centre.y + quad.size.x + quad.rotation).is_finite());
                prop_assert!(quad.colour.iter().all(|channel| (0.0..=1.0).contains(channel)));
                prop_assert!(quad.cell.min.x >= 0.0 && quad.cell.max.y <= 1.0001);
            }
        }
    }
}
