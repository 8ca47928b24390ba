//! The play screen. What can be worked out from the world is, so a seek shows the right picture at once;
//! the scene itself keeps only what events leave behind, such as sparks and fading rings.

mod bomb;
mod boss;
mod boss_panel;
mod bullets;
mod busts;
mod captions;
mod clock;
mod crack;
mod cut_in;
mod dawn;
mod effects;
mod enemies;
mod frame;
mod ground;
mod health_bar;
mod items;
mod lasers;
mod lasso;
mod moment;
mod options;
mod panel;
mod popups;
mod portrait;
mod preload;
mod shake;
mod ship;
mod sky;
mod speech;
mod stars;
mod whip;
mod worth;

#[cfg(test)]
mod tests;

use super::{Canvas, ink};
use crate::files::Files;
use crate::math::FIELD;
use crate::particles::Library;
use crate::sim::{Event, World};
use crate::source::Report;
use bullets::BulletPainter;
use busts::Busts;
use crack::Crack;
use dawn::Dawn;
use effects::Effects;
pub use frame::{FIELD_AREA, field_area};
use ground::Ground;
use health_bar::HealthBar;
use lasso::LassoPainter;
use moment::Moment;
pub use moment::grouped;
pub use options::{Palette, ViewOptions};
use panel::Panel;
use sky::Sky;
use whip::WhipPainter;

pub struct Scene {
    files: Files,
    systems: Library,
    /// The version of the canvas's art, and the stage, for which everything has been preloaded.
    prepared: Option<(u64, usize)>,
    sky: Sky,
    ground: Ground,
    effects: Effects,
    lasso: LassoPainter,
    crack: Option<Crack>,
    /// Whether the picture stands still on a crack.
    is_held: bool,
    dawn: Dawn,
    busts: Busts,
    health_bar: HealthBar,
    panel: Panel,
    bullets: BulletPainter,
    whip: WhipPainter,
}

impl Scene {
    /// A scene that takes its art from `files`, and makes a canvas do so too when it draws on one.
    pub fn new(world: &World, files: &Files) -> Self {
        // A replay carries no art, and `check` is the place to hear of broken scripts.
        let load = |files: &Files| Library::load(files, &mut Report::default());
        let systems = Some(load(files))
            .filter(|own| !own.systems().is_empty())
            .unwrap_or_else(|| load(&Files::built_in()));
        Self {
            files: files.clone(),
            prepared: None,
            sky: Sky::new(world, &systems),
            ground: Ground::default(),
            effects: Effects::new(world),
            lasso: LassoPainter::new(world),
            crack: None,
            is_held: false,
            dawn: Dawn::new(world),
            busts: Busts::new(world),
            health_bar: HealthBar::default(),
            panel: Panel::new(world, 0),
            bullets: BulletPainter::default(),
            whip: WhipPainter::default(),
            systems,
        }
    }

    /// Forgets what led up to now. For after a seek, a rewind or a retry.
    pub fn reset(&mut self, world: &World) {
        self.sky = Sky::new(world, &self.systems);
        self.ground = Ground::default();
        self.effects = Effects::new(world);
        (self.lasso, self.crack, self.is_held) = (LassoPainter::new(world), None, false);
        (self.dawn, self.health_bar) = (Dawn::new(world), HealthBar::default());
        self.busts = Busts::new(world);
        self.panel = Panel::new(world, self.panel.high_score);
    }

    /// The best score before this run.
    pub fn set_high_score(&mut self, score: u64) {
        self.panel.high_score = score;
    }

    /// Takes in one step of the world, with its events.
    pub fn observe(&mut self, world: &World, events: &[Event]) {
        self.sky.step(world, &self.systems);
        self.ground.step(world, events);
        self.lasso.step(world);
        (self.crack, self.is_held) = (Crack::step(self.crack.take(), world, events), false);
        self.dawn.step(world);
        self.busts.step(world);
        self.health_bar.step(world);
        self.effects.step(world, events, self.crack.as_ref(), &self.systems);
        self.panel.step(world, events);
    }

    /// Whether the step that is due should be left out, so that the picture holds on a crack. The rules know nothing of it.
    pub fn hold(&mut self) -> bool {
        self.is_held = self.crack.as_mut().is_some_and(Crack::hold);
        self.is_held
    }

    fn moment<'a>(&self, world: &'a World, blend: f32, options: &'a ViewOptions) -> Moment<'a> {
        Moment::new(world, if self.is_held { 1.0 } else { blend }, options)
    }

    /// The whole play screen. `blend` runs from 0, the step before the last, to 1, the last.
    pub fn draw(&mut self, canvas: &mut Canvas, world: &World, blend: f32, options: &ViewOptions) {
        let (now, area) = (self.moment(world, blend, options), field_area(canvas.viewport()));
        canvas.push_whole_window();
        frame::draw_surround(canvas, area, now);
        canvas.push(area.min, area.size().x / FIELD.size().x);
        self.draw_field(canvas, world, blend, options);
        frame::draw_border(canvas);
        boss_panel::draw_marker(canvas, now);
        self.panel.draw(canvas, now, area != FIELD_AREA);
        canvas.pop();
        canvas.pop();
    }

    /// The field alone, in field units.
    pub fn draw_field(&mut self, canvas: &mut Canvas, world: &World, blend: f32, options: &ViewOptions) {
        self.prepare(canvas, world);
        let now = self.moment(world, blend, options);
        canvas.push_clip(FIELD);
        self.draw_scenery(canvas, now);
        let has_portraits = self.busts.presence(now) > 0.0 || cut_in::is_shown(canvas, now);
        self.draw_fight(canvas, now, has_portraits);
        bullets::draw_pools(canvas, now);

        speech::draw_boss_talk(canvas, now, &self.busts);
        self.effects.draw_overlay(canvas, now);
        self.dawn.draw_name(canvas, now);
        self.crack.iter().for_each(|crack| crack.draw_figure(canvas, now));
        cut_in::draw(canvas, now);
        if has_portraits {
            enemies::draw_fliers(canvas, now);
        }
        captions::draw(canvas, now);
        let is_panel_in_the_way = boss_panel::is_near_ship(now);
        if is_panel_in_the_way {
            boss_panel::draw(canvas, now);
        }

        // What can hit the ship stands above all else, and never shakes. The ship shows even on a laser.
        lasers::draw(canvas, now, world.bullets());
        ship::draw(canvas, now);
        lasso::draw_gauge(canvas, now);
        dawn::draw_time_left(canvas, now);
        self.lasso.draw_worth(canvas, now);
        self.bullets.draw(canvas, now);
        ship::draw_ghost(canvas, now);
        if !is_panel_in_the_way {
            boss_panel::draw(canvas, now);
        }
        self.health_bar.draw(canvas, now);
        self.effects.draw_killer(canvas, now);
        ship::draw_hit_point(canvas, now, self.effects.close_call());
        if options.hit_circles {
            enemies::draw_hit_circles(canvas, now);
            bullets::draw_hit_circles(canvas, now);
            lasers::draw_hit_edges(canvas, now);
        }
        canvas.pop();
    }

    fn draw_scenery(&self, canvas: &mut Canvas, now: Moment) {
        canvas.push_light(self.dawn.light(now));
        self.sky.draw(canvas, now);
        self.ground.draw(canvas, now);
        canvas.pop();
        self.dawn.draw_sky(canvas, now);
        canvas.rect(FIELD, ink::BLACK.faded(1.0 - (1.0 - now.options.dimming) * (1.0 - bomb::darkness(now))));
        cut_in::draw_ghost(canvas, now);
        speech::draw_stage_line(canvas, now);
        enemies::draw_on_ground(canvas, now);
    }

    /// All that shakes. Enemies that fly can hit the ship, so when portraits are up they are drawn later, over those.
    fn draw_fight(&mut self, canvas: &mut Canvas, now: Moment, has_portraits: bool) {
        let crack = self.crack.as_ref();
        canvas.push(self.effects.shake(now), 1.0);
        boss::draw_aura(canvas, now);
        bomb::draw(canvas, now);
        boss::draw(canvas, now, crack.map_or(0.0, |crack| crack.blow(now)));
        if !has_portraits {
            enemies::draw_fliers(canvas, now);
        }
        canvas.push_opacity(now.options.shot_opacity);
        bullets::draw_shots(canvas, now);
        lasers::draw(canvas, now, now.world.shots());
        self.whip.draw(canvas, now, self.dawn.level(now));
        canvas.pop();
        // A crack that strikes XII has its darkness broken by the dawn.
        let darkness =
            crack.map_or(0.0, |crack| crack.darkness(now)) * (1.0 - 0.7 * self.dawn.level(now).powi(2));
        canvas.rect(FIELD.grown(20.0), ink::NIGHT.faded(darkness));
        self.effects.draw(canvas, now);
        self.lasso.draw(canvas, now);
        crack.iter().for_each(|crack| crack.draw(canvas, now));
        items::draw(canvas, now, crack);
        canvas.pop();
    }

    fn prepare(&mut self, canvas: &mut Canvas, world: &World) {
        if self.prepared.is_none_or(|(version, _)| version != canvas.art.version()) {
            canvas.set_files(&self.files);
        }
        let current = Some((canvas.art.version(), world.stage_index()));
        if std::mem::replace(&mut self.prepared, current) != current {
            preload::stage(canvas, world, &self.systems);
            canvas.make_room();
        }
    }
}
