//! The background and its landmarks, a spell's backdrop over it, and the weather.

use super::Moment;
use crate::content::{AssetName, SceneryStep, Step};
use crate::math::{Ease, FIELD, vec2};
use crate::particles::{Handle, Library, Particles};
use crate::sim::{BossState, Status, World};
use crate::view::art::Scroll;
use crate::view::{Canvas, SpriteStyle};

const FADE_FRAMES: u32 = 45;

/// One background, on its way in or out.
struct FadingBackground {
    name: AssetName,
    age: u32,
    /// From 0 to `FADE_FRAMES`.
    presence: u32,
    scrolled: f64,
    /// Whether its stage puts anything on the ground, which it then has to keep pace with.
    keeps_pace: bool,
}

impl FadingBackground {
    fn arriving(name: &AssetName, keeps_pace: bool) -> Self {
        Self { name: name.clone(), age: 0, presence: 0, scrolled: 0.0, keeps_pace }
    }

    fn shown(self, age: u32, scrolled: f64) -> Self {
        Self { age, scrolled, presence: FADE_FRAMES, ..self }
    }
}

pub struct Sky {
    stage: usize,
    /// The stage's, with a newer one over it while that fades in.
    scenery: Vec<FadingBackground>,
    backdrops: Vec<FadingBackground>,
    /// How far the scenery has gone on since the run was cleared.
    overrun: f32,
    weather: Particles,
    weather_system: Option<(AssetName, Handle)>,
}

impl Sky {
    pub fn new(world: &World, systems: &Library) -> Self {
        let (staging, phase_age) = (world.staging(), world.frame() - world.section().start);
        let scenery = FadingBackground::arriving(&world.scenery().background, uses_ground(world));
        let shown = |name| FadingBackground::arriving(name, false).shown(phase_age, phase_age.into());
        let mut sky = Self {
            stage: world.stage_index(),
            scenery: vec![scenery.shown(world.stage_frame(), staging.scrolled - staging.background_from)],
            backdrops: backdrop(world).map(shown).into_iter().collect(),
            overrun: 0.0,
            weather: Particles::new(world.setup().seed),
            weather_system: None,
        };
        sky.change_weather(world, systems, true);
        sky
    }

    pub fn step(&mut self, world: &World, systems: &Library) {
        let (name, is_new_stage) = (
            &world.scenery().background,
            std::mem::replace(&mut self.stage, world.stage_index()) != self.stage,
        );
        // Even the same background starts again with a new stage.
        if is_new_stage || !is_on_top(&self.scenery, name) {
            self.scenery.push(FadingBackground::arriving(name, uses_ground(world)));
        }
        let arriving = backdrop(world).filter(|name| !is_on_top(&self.backdrops, name));
        self.backdrops.extend(arriving.map(|name| FadingBackground::arriving(name, false)));
        advance(&mut self.scenery, true, speed(world));
        advance(&mut self.backdrops, backdrop(world).is_some(), 1.0);
        self.overrun += if world.is_over() { speed(world) } else { 0.0 };
        self.change_weather(world, systems, false);
        self.weather.step();
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Moment) {
        let behind = 1.0 - now.blend;
        let ground_behind = speed(now.world) * behind;
        if self.is_ground_seen() {
            canvas.push_light(now.world.staging().light());
            draw_layers(canvas, now, &self.scenery, ground_behind);
            draw_landmarks(canvas, now, self.overrun - ground_behind);
            canvas.pop();
        }
        draw_layers(canvas, now, &self.backdrops, behind);
        canvas.particles(&self.weather, now.blend);
    }

    /// Whether no backdrop hides it.
    fn is_ground_seen(&self) -> bool {
        self.backdrops.iter().all(|layer| layer.presence < FADE_FRAMES)
    }

    fn change_weather(&mut self, world: &World, systems: &Library, at_once: bool) {
        let wanted = world.scenery().weather.as_ref();
        if self.weather_system.as_ref().map(|(name, _)| name) == wanted {
            return;
        }
        if let Some((_, handle)) = self.weather_system.take() {
            self.weather.stop(handle);
        }
        if let Some((name, system)) = wanted.and_then(|name| Some((name, systems.get(name)?))) {
            let handle = match at_once || world.stage_frame() <= 1 {
                true => self.weather.spawn_weather(system),
                false => self.weather.spawn(system, FIELD.centre(), 1.0, crate::particles::WHITE),
            };
            self.weather_system = Some((name.clone(), handle));
        }
    }
}

fn backdrop(world: &World) -> Option<&AssetName> {
    let fight =
        world.boss().filter(|fight| matches!(fight.state, BossState::Opening | BossState::Fighting))?;
    let phase = &world.content()[fight.phase];
    phase.backdrop.as_ref().or(phase.spell.as_ref().map(|_| &world.content()[fight.boss].backdrop))
}

/// At a game over the ground stops, with all that stands on it.
pub fn speed(world: &World) -> f32 {
    if world.status() == Status::GameOver { 0.0 } else { world.staging().speed() }
}

fn uses_ground(world: &World) -> bool {
    world.stage().timeline.iter().any(|entry| match entry.step {
        Step::Wave { wave, .. } => world.content()[wave].ground.is_some(),
        Step::Scenery(SceneryStep::Landmark(_)) => true,
        _ => false,
    })
}

fn draw_layers(canvas: &mut Canvas, now: Moment, layers: &[FadingBackground], behind: f32) {
    for layer in layers {
        let scrolled = (layer.scrolled as f32 - behind).max(0.0);
        let scroll = if layer.keeps_pace { Scroll::WithGround(scrolled) } else { Scroll::Free(scrolled) };
        let opacity = Ease::InOut.apply(layer.presence as f32 / FADE_FRAMES as f32);
        canvas.scrolled_background(&layer.name, FIELD, now.effect_age(layer.age), scroll, opacity);
    }
}

fn draw_landmarks(canvas: &mut Canvas, now: Moment, shift: f32) {
    for landmark in &now.world.staging().landmarks {
        let (bounds, foot) =
            (canvas.sprite_bounds(&landmark.sprite), landmark.travelled + shift * landmark.speed);
        if foot - bounds.size().y * landmark.scale < FIELD.max.y && canvas.has_sprite(&landmark.sprite) {
            let at = vec2(landmark.x, foot - bounds.max.y * landmark.scale);
            canvas.sprite(&landmark.sprite, at, SpriteStyle::new().scale(landmark.scale).time(now.time()));
        }
    }
}

fn is_on_top(layers: &[FadingBackground], name: &AssetName) -> bool {
    layers.last().is_some_and(|top| top.name == *name)
}

/// Brings the last in over the others if it `is_wanted`, and otherwise fades them all out.
fn advance(layers: &mut Vec<FadingBackground>, is_wanted: bool, speed: f32) {
    for layer in layers.iter_mut() {
        layer.age += 1;
        layer.scrolled += f64::from(speed);
        layer.presence =
            if is_wanted { (layer.presence + 1).min(FADE_FRAMES) } else { layer.presence.saturating_sub(1) };
    }
    let covered = layers.iter().rposition(|layer| layer.presence == FADE_FRAMES);
    layers.drain(..covered.unwrap_or(0));
    layers.retain(|layer| layer.presence > 0);
}
