//! The background, a spell's backdrop over it, and the weather.

use super::Moment;
use crate::content::AssetName;
use crate::math::{Ease, FIELD};
use crate::particles::{Handle, Library, Particles};
use crate::sim::{BossState, World};
use crate::view::Canvas;

const FADE_FRAMES: u32 = 45;

/// One background, on its way in or out.
struct FadingBackground {
    name: AssetName,
    age: u32,
    /// From 0 to `FADE_FRAMES`.
    presence: u32,
}

pub struct Sky {
    stage: usize,
    /// The stage's, with a newer one over it while that fades in.
    scenery: Vec<FadingBackground>,
    backdrops: Vec<FadingBackground>,
    weather: Particles,
    weather_system: Option<(AssetName, Handle)>,
}

impl Sky {
    pub fn new(world: &World, systems: &Library) -> Self {
        let shown =
            |name: &AssetName, age| FadingBackground { name: name.clone(), age, presence: FADE_FRAMES };
        let phase_age = world.frame() - world.section().start;
        let mut sky = Self {
            stage: world.stage_index(),
            scenery: vec![shown(&world.scenery().background, world.stage_frame())],
            backdrops: backdrop(world).map(|name| shown(name, phase_age)).into_iter().collect(),
            weather: Particles::new(world.setup().seed),
            weather_system: None,
        };
        sky.change_weather(world, systems, true);
        sky
    }

    pub fn step(&mut self, world: &World, systems: &Library) {
        if std::mem::replace(&mut self.stage, world.stage_index()) != world.stage_index() {
            // Even the same background starts again with a new stage.
            self.scenery.push(FadingBackground {
                name: world.scenery().background.clone(),
                age: 0,
                presence: 0,
            });
        }
        fade_to(&mut self.scenery, Some(&world.scenery().background));
        fade_to(&mut self.backdrops, backdrop(world));
        self.change_weather(world, systems, false);
        self.weather.step();
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Moment) {
        let layers = || self.scenery.iter().chain(&self.backdrops);
        let hidden = layers()
            .enumerate()
            .filter(|(_, layer)| layer.presence == FADE_FRAMES)
            .map(|(index, _)| index)
            .last();
        for layer in layers().skip(hidden.unwrap_or(0)) {
            let opacity = Ease::InOut.apply(layer.presence as f32 / FADE_FRAMES as f32);
            canvas.background(&layer.name, FIELD, now.effect_age(layer.age), opacity);
        }
        canvas.particles(&self.weather, now.blend);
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

/// Brings `wanted` in over the others, or with none fades them all out.
fn fade_to(layers: &mut Vec<FadingBackground>, wanted: Option<&AssetName>) {
    if let Some(name) = wanted.filter(|&name| layers.last().is_none_or(|top| top.name != *name)) {
        layers.push(FadingBackground { name: name.clone(), age: 0, presence: 0 });
    }
    for layer in layers.iter_mut() {
        layer.age += 1;
        layer.presence = if wanted.is_some() {
            (layer.presence + 1).min(FADE_FRAMES)
        } else {
            layer.presence.saturating_sub(1)
        };
    }
    let covered = layers.iter().rposition(|layer| layer.presence == FADE_FRAMES);
    layers.drain(..covered.unwrap_or(0));
    layers.retain(|layer| layer.presence > 0);
}
