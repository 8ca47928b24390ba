use super::*;
use crate::content::Content;
use crate::files::Location;
use crate::math::{Vec2, vec2};
use crate::sim::{Buttons, Input, Setup, Start};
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
