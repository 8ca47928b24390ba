use super::*;
use crate::content::Content;
use crate::files::Location;
use crate::math::{Vec2, vec2};
use crate::sim::{Buttons, Carry, Input, Setup, Start};
use crate::view::Viewport;
use crate::view::draw::Quad;

const FIRE: Input = Input { x: 0, y: 0, buttons: Buttons::FIRE };

/// A little of everything that the scene draws.
const EVERYTHING: &str = r#"<stage name="Pageant" weather="snow" power="100">
  <enemy id="guard" sprite="no-such-sprite" hp="9" size="24" shield="60" drop="life bomb point*3"/>
  <enemy id="page" hp="3" turns="true"><attack><shooter direction="aim" speed="3" interval="20"/></attack></enemy>
  <timeline>
    <wave enemy="guard" mirror="both"><path speed="3">60,-20 60,150<hold frames="60"/></path></wave>
    <wave enemy="page" count="3"/>
    <wait frames="100"/>
    <background name="glass-river"/>
    <boss name="Herald" title="Who goes before">
      <say>Make way!</say>
      <phase spell="Fanfare" hp="60" seconds="4">
        <familiar enemy="page" count="2" shields="true"/>
        <bulletml><action label="top">
          <fire><speed>0</speed><bullet><laser warning="10" duration="20"/></bullet></fire>
          <fire><speed>3</speed><bullet><trail/></bullet></fire>
          <wait>40</wait>
        </action></bulletml>
      </phase>
    </boss>
  </timeline>
</stage>"#;

struct Show {
    world: World,
    scene: Scene,
    canvas: Canvas,
    options: ViewOptions,
}

impl Show {
    fn new(level: &str, setup: Setup) -> Self {
        let (location, mut report) = (Location::in_memory("test", level), Report::default());
        let content = Content::load(&location, &mut report).unwrap_or_else(|| panic!("{report}"));
        let world = World::new(content, setup);
        let (scene, canvas) = (Scene::new(&world, &location.files), Canvas::new(&location.files));
        Self { world, scene, canvas, options: ViewOptions::default() }
    }

    fn run(&mut self, frames: u32, input: Input) {
        for _ in 0..frames {
            self.world.step(input);
            self.scene.observe(&self.world, self.world.events());
        }
    }

    /// What one part of the scene draws, at one pixel to a unit.
    fn quads(&mut self, blend: f32, draw: impl FnOnce(&mut Scene, &mut Canvas, Moment)) -> Vec<Quad> {
        self.canvas.begin(Viewport::new(640, 480));
        draw(&mut self.scene, &mut self.canvas, Moment::new(&self.world, blend, &self.options));
        self.canvas.quads()
    }

    fn screen(&mut self) -> Vec<Quad> {
        self.quads(0.5, |scene, canvas, now| scene.draw(canvas, now.world, now.blend, now.options))
    }

    fn bullets(&mut self, blend: f32) -> Vec<Quad> {
        self.quads(blend, |scene, canvas, now| scene.bullets.draw(canvas, now))
    }
}

fn corner(quad: &Quad, index: usize) -> Vec2 {
    vec2(quad.corners[index][0], quad.corners[index][1])
}

fn middle(quad: &Quad) -> Vec2 {
    corner(quad, 0).lerp(corner(quad, 2), 0.5)
}

#[test]
fn a_whole_stage_draws_soundly_with_every_ship_and_says_what_it_should() {
    for ship in ["tulip", "lance", "halo"] {
        let mut show = Show::new(EVERYTHING, Setup { ship: Some(ship.to_owned()), ..Setup::default() });
        show.options.hit_circles = true;
        let mut written = std::collections::BTreeSet::new();
        while !show.world.is_over() {
            let buttons = Buttons::FIRE | Buttons::BOMB.when(show.world.frame() == 51);
            show.run(3, Input { buttons, ..FIRE });
            let quads = show.screen();
            assert!(
                quads.iter().all(|quad| quad.corners.as_flattened().iter().all(|number| number.is_finite()))
            );
            written.extend(show.canvas.texts().into_iter().map(str::to_owned));
        }
        let bomb = &show.world.ship_kind().bomb.name;
        for text in
            ["Pageant", "NORMAL", "SCORE", "MAX", bomb, "Herald", "Who goes before", "Make way!", "Fanfare"]
        {
            assert!(written.contains(text), "{ship} never saw `{text}`");
        }
    }
}

#[test]
fn small_bullets_are_drawn_over_large_ones_whatever_their_order_of_firing() {
    let shooter = |look| format!(r#"<shooter speed="1" {look}/>"#);
    let looks =
        [r#"sprite="pellet""#, r#"sprite="bubble""#, r#"sprite="ball""#, r#"sprite="pellet" scale="4""#];
    let mut show = Show::new(
        &format!("<phase>{}</phase>", looks.map(shooter).concat()),
        Setup { start: Start::Phase(0), ..Setup::default() },
    );
    show.run(75, Input::default());
    let widths: Vec<f32> =
        show.bullets(1.0).iter().map(|quad| corner(quad, 0).distance(corner(quad, 1))).collect();
    assert_eq!(widths.len(), 4);
    assert!(widths.is_sorted_by(|a, b| a > b), "{widths:?}");
}

#[test]
fn a_bullet_points_along_its_path_and_is_drawn_between_its_last_two_places() {
    let mut show = Show::new(r#"<shooter direction="90" speed="4" sprite="rice"/>"#, Setup::default());
    show.run(20, Input::default());
    let position = show.world.bullets().bullets().next().unwrap().position;
    for (blend, behind) in [(1.0, 0.0), (0.25, 3.0)] {
        let quad = show.bullets(blend)[0];
        assert!(middle(&quad).distance(position - vec2(behind, 0.0)) < 0.01);
        assert_eq!((corner(&quad, 0) - corner(&quad, 3)).direction().round(), 90.0);
    }
}

#[test]
fn the_whip_breaks_where_neighbours_part_and_never_stretches() {
    let level = r#"<stage><enemy id="post" hp="9999"/><timeline>
        <wave enemy="post" mirror="both"><path>30,60 30,61<hold/></path></wave><wait frames="999"/></timeline></stage>"#;
    let mut show = Show::new(level, Setup::default());
    let (mut widest_parting, mut longest_piece) = (0.0_f32, 0.0_f32);
    for frame in 0..120 {
        show.run(1, Input { x: if (frame + 15) % 60 < 30 { 127 } else { -127 }, ..FIRE });
        let strand: Vec<_> = show.world.whip().iter().filter(|segment| segment.strand == 1).collect();
        widest_parting = strand
            .windows(2)
            .map(|pair| pair[0].position.distance(pair[1].position))
            .fold(widest_parting, f32::max);
        let length = |quad: &Quad| {
            corner(quad, 0).lerp(corner(quad, 1), 0.5).distance(corner(quad, 2).lerp(corner(quad, 3), 0.5))
        };
        let quads = show.quads(1.0, |scene, canvas, now| scene.whip.draw(canvas, now, 0.0));
        let pieces = quads.iter().filter(|quad| middle(quad).distance(show.world.ship().position) > 30.0);
        longest_piece = pieces.map(length).fold(longest_piece, f32::max);
    }
    assert!(widest_parting > 100.0, "the strand only parted by {widest_parting}");
    assert!((1.0..12.0).contains(&longest_piece), "{longest_piece}");
}

#[test]
fn the_field_flashes_at_most_twice_a_second_and_not_at_all_if_asked() {
    let mut show = Show::new("<stage><timeline><wait frames='999'/></timeline></stage>", Setup::default());
    let flashes = |show: &mut Show| {
        show.scene.reset(&show.world);
        let brightness = (0..60).map(|_| {
            show.scene.observe(&show.world, &[Event::BossExploded { at: Vec2::ZERO }]);
            let quads = show.quads(1.0, |scene, canvas, now| scene.effects.draw_overlay(canvas, now));
            quads.first().map_or(0, |quad| quad.colours[0][0])
        });
        let brightness: Vec<u8> = [0].into_iter().chain(brightness).collect();
        brightness.windows(2).filter(|pair| pair[1] > pair[0]).count()
    };
    assert_eq!(flashes(&mut show), 2);
    show.options.flashes = false;
    assert_eq!(flashes(&mut show), 0);
}

#[test]
fn a_miss_shakes_the_field_unless_asked_not_to_and_keeps_its_bullet_in_view() {
    let mut show = Show::new(r#"<shooter direction="aim" speed="8" sprite="ball"/>"#, Setup::default());
    while show.world.misses() == 0 {
        show.run(1, Input::default());
    }
    let killer = show.world.hit_by().unwrap().position;
    let quads = show.quads(1.0, |scene, canvas, now| scene.effects.draw_killer(canvas, now));
    assert!(show.world.bullets().is_empty());
    assert!(quads.iter().any(|quad| quad.hue != Quad::OWN_HUE && middle(quad).distance(killer) < 0.01));

    let shake = |shake| {
        show.scene.effects.shake(Moment::new(&show.world, 1.0, &ViewOptions { shake, ..show.options }))
    };
    assert!(shake(true).length() > 0.1 && shake(false).length() == 0.0);
}

#[test]
fn the_hit_point_shows_in_focus_or_when_asked_for() {
    let mut show = Show::new(EVERYTHING, Setup::default());
    let is_shown = |show: &mut Show| {
        !show.quads(1.0, |_, canvas, now| ship::draw_hit_point(canvas, now, 0.0)).is_empty()
    };
    assert!(!is_shown(&mut show));
    show.options.always_show_hit_point = true;
    assert!(is_shown(&mut show));
    show.options.always_show_hit_point = false;
    show.run(1, Input { buttons: Buttons::FOCUS, ..FIRE });
    assert!(is_shown(&mut show));
}

#[test]
fn after_a_seek_nothing_of_the_past_is_left() {
    let mut show = Show::new(EVERYTHING, Setup::default());
    let (start, first_picture) = (show.world.clone(), show.screen());
    show.run(150, FIRE);
    assert_ne!(show.screen(), first_picture);
    show.world = start;
    show.scene.reset(&show.world);
    assert!(show.screen() == first_picture);
}

/// A post that fires down past the ship, which starts near it with the lasso open.
fn about_to_crack(ship: &str, hour: u8) -> Show {
    let level = r#"<stage><enemy id="post" hp="9999"><shooter direction="180" count="5" spread="30" speed="1" interval="9"/></enemy>
        <timeline><wave enemy="post"><path>192,310 192,311<hold/></path></wave><wait frames="9999"/></timeline></stage>"#;
    let carry = Carry { hour: Some(hour), tension: 100, ..Carry::default() };
    let mut show = Show::new(level, Setup { ship: Some(ship.to_owned()), carry, ..Setup::default() });
    show.run(50, Input::default());
    show
}

#[test]
fn a_crack_pays_what_was_shown_holds_the_picture_and_says_what_it_was_worth() {
    for ship in ["tulip", "lance", "halo"] {
        let mut show = about_to_crack(ship, 2);
        let catch = show.world.catch().unwrap();
        let (worth, points) = (format!("×{}", catch.worth.0), grouped(show.world.points_for(catch).into()));
        show.screen();
        assert!(
            catch.bullets > 0
                && show.canvas.texts().contains(&&*worth)
                && show.canvas.texts().contains(&&*points)
        );
        assert!(!show.scene.hold());

        show.run(1, Input::holding(Buttons::CRACK));
        assert!(show.scene.hold());
        let [early, late] = [0.1, 0.9].map(|blend| {
            show.quads(blend, |scene, canvas, now| scene.draw(canvas, now.world, blend, now.options))
        });
        assert!(early == late, "{ship}'s picture moved");
        assert!(
            (2..6).contains(&std::iter::repeat_with(|| show.scene.hold()).take_while(|&held| held).count())
        );

        for _ in 0..30 {
            show.run(1, Input::default());
            assert!(
                show.screen().iter().all(|quad| quad.corners.as_flattened().iter().all(|at| at.is_finite()))
            );
        }
        let texts = show.canvas.texts();
        assert!(texts.contains(&&*points), "{ship}: {texts:?}");
        assert!(
            texts.iter().any(|text| text.ends_with(&format!("lasso {worth} · clock ×2"))),
            "{ship}: {texts:?}"
        );
    }
}

#[test]
fn without_flashes_a_crack_dims_the_field_gently() {
    let greatest_jump = |flashes| {
        let mut show = about_to_crack("tulip", 1);
        show.options.flashes = flashes;
        let mut darkness = vec![0.0];
        for _ in 0..60 {
            show.run(1, Input::holding(Buttons::CRACK));
            darkness.push(show.scene.crack.as_ref().unwrap().darkness(Moment::new(
                &show.world,
                1.0,
                &show.options,
            )));
        }
        darkness.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
    };
    assert!(greatest_jump(true) > 0.4 && greatest_jump(false) < 0.05);
}

#[test]
fn the_dawn_brightens_the_sky_even_after_a_seek_and_night_comes_back() {
    let mut show = about_to_crack("tulip", 12);
    let red = |show: &Show| show.scene.dawn.light(Moment::new(&show.world, 1.0, &show.options))[0];
    let played = red(&show);
    show.scene.reset(&show.world);
    assert!(played > 1.5 && red(&show) == played);
    show.screen();
    assert!(["DAWN", "×12"].iter().all(|text| show.canvas.texts().contains(text)));
    show.run(600, Input::default());
    assert_eq!(red(&show), 1.0);
}

#[test]
fn the_ground_keeps_pace_with_what_stands_on_it_at_any_speed() {
    let level = r#"<stage><enemy id="gun" hp="9999" turns="aim"/><timeline><wave enemy="gun" ground="60"/>
        <scroll speed="2.5" frames="20"/><wait frames="999"/></timeline></stage>"#;
    let mut show = Show::new(level, Setup::default());
    let mut places = || {
        show.run(10, Input::default());
        let sky = show.quads(1.0, |scene, canvas, now| scene.sky.draw(canvas, now));
        (sky, show.world.enemies()[0].position)
    };
    let ((before, from), (after, to)) = (places(), places());
    let is_carried = |quad: &&Quad| {
        after
            .iter()
            .any(|later| later.uv == quad.uv && (middle(later) - middle(quad)).distance(to - from) < 0.01)
    };
    assert!(to.y - from.y > 15.0 && before.iter().filter(is_carried).count() >= 4);
}

#[test]
fn a_stages_light_falls_on_the_scenery_and_not_on_bullets() {
    let picture = |light: &str| {
        let level = format!(
            r#"<stage><enemy id="post"><shooter speed="1"/></enemy><timeline>{light}
            <wave enemy="post"><path>192,99<hold/></path></wave><wait frames="999"/></timeline></stage>"#
        );
        let mut show = Show::new(&level, Setup::default());
        show.run(30, Input::default());
        let quads =
            show.quads(1.0, |scene, canvas, now| scene.draw_field(canvas, now.world, 1.0, now.options));
        let bullet = middle(&show.bullets(1.0)[0]);
        (quads[0].colours[0], quads.iter().rfind(|quad| middle(quad) == bullet).unwrap().colours)
    };
    let (plain, lit) = (picture(""), picture(r##"<light color="#ff0000" frames="1"/>"##));
    assert_eq!(lit, ([plain.0[0], 0, 0, 255], plain.1));
}

#[test]
fn a_levels_shake_lasts_its_frames() {
    let level = "<stage><timeline><shake strength='5' frames='200'/><wait frames='999'/></timeline></stage>";
    let mut show = Show::new(level, Setup::default());
    let mut reach = |frames| {
        show.run(frames, Input::default());
        show.scene.effects.shake(Moment::new(&show.world, 1.0, &show.options)).length()
    };
    assert!(reach(180).max(reach(1)) > 2.0);
    assert_eq!(reach(20), 0.0);
}

#[test]
fn a_face_falls_back_to_the_plain_portrait() {
    let level = r#"<stage><timeline><say expression="glad">Ho.</say><wait frames="99"/></timeline></stage>"#;
    let mut show = Show::new(level, Setup::default());
    show.run(20, Input::default());
    let faces = ["pilot", "heron", "nobody"]
        .map(|name| portrait::choose(&mut show.canvas, Some(&name.into()), Some("glad")));
    assert_eq!(faces, [Some("pilot-glad".into()), Some("heron".into()), None]);
    show.screen();
    assert!(show.canvas.texts().contains(&"Ho."));
}

const TALK: &str = r#"<stage><timeline><boss name="Heron" portrait="heron-portrait">
    <say>Fare?</say><say who="ship" expression="cross">No.</say>
    <phase spell="Toll" hp="999" seconds="9"><shooter speed="1"/></phase></boss></timeline></stage>"#;

#[test]
fn in_a_talk_the_pilot_stands_left_and_the_boss_right_and_the_listener_is_dimmed() {
    let mut show = Show::new(TALK, Setup::default());
    let lit_sides = |show: &mut Show| {
        let quads = show.quads(1.0, |scene, canvas, now| scene.busts.draw(canvas, now, 300.0));
        let is_lit = |quad: &&Quad| quad.colours[0] == [255; 4];
        let sides = quads.iter().filter(is_lit).map(|quad| middle(quad).x > FIELD.centre().x);
        sides.collect::<std::collections::BTreeSet<_>>().into_iter().collect::<Vec<_>>()
    };
    assert!(lit_sides(&mut show).is_empty());
    for (text, is_right) in [("Fare?", true), ("No.", false)] {
        while show.world.line().is_none_or(|line| line.text != text) {
            show.run(1, Input::default());
        }
        show.run(20, Input::default());
        assert_eq!(lit_sides(&mut show), [is_right]);
        show.scene.reset(&show.world);
        assert_eq!(lit_sides(&mut show), [is_right], "after a seek");
    }
}

#[test]
fn every_portrait_has_gone_by_a_spells_first_shot() {
    let mut show = Show::new(TALK, Setup::default());
    let mut frames_of_cut_in = 0;
    while show.world.boss().is_none_or(|fight| !fight.is_fighting()) {
        frames_of_cut_in +=
            u32::from(!show.quads(1.0, |_, canvas, now| cut_in::draw(canvas, now)).is_empty());
        show.run(1, Input::default());
    }
    assert_eq!(frames_of_cut_in, show.world.content().tuning.pace.pause_frames);
    let left = show.quads(0.0, |scene, canvas, now| {
        speech::draw_boss_talk(canvas, now, &scene.busts);
        cut_in::draw(canvas, now);
        cut_in::draw_ghost(canvas, now);
    });
    assert!(left.is_empty());
}

#[test]
fn the_mark_of_a_miss_leaves_the_ship_that_comes_back() {
    let mut show = Show::new(r#"<shooter direction="aim" speed="8" sprite="ball"/>"#, Setup::default());
    while show.world.misses() == 0 {
        show.run(1, Input::default());
    }
    show.run(show.world.content().tuning.ship.return_frames, Input::default());
    assert!(
        show.quads(1.0, |scene, canvas, now| scene.effects.draw_killer(canvas, now))
            .iter()
            .all(|quad| quad.colours[0][3] == 0)
    );
}
