//! Preloading all of a stage's art, in about the order that it will be needed.

use super::boss::CIRCLE_SCALE;
use super::effects::SYSTEMS;
use super::portrait::{self, Framing};
use super::speech::{FACE_SIZE, SMALL_FACE_SIZE};
use super::{cut_in, ground, items};
use crate::content::{Boss, EnemyKind, Familiar, Id, Line, SceneryStep, Speaker, Stage, Step};
use crate::particles::Library;
use crate::sim::World;
use crate::view::Canvas;

/// In field units, so that sprites are rasterised at the field's scale.
pub fn stage(canvas: &mut Canvas, world: &World, systems: &Library) {
    let ship = world.ship_kind();
    canvas.preload_background(&world.scenery().background);
    let orb = ship.orbs.iter().map(|orbs| &*orbs.sprite);
    let fixed = [
        "hit-point",
        "focus-ring",
        "flourish",
        "boss-marker",
        "spell-circle",
        "clock-sun",
        "dawn-dial",
        "dawn-hand",
    ];
    for sprite in orb.chain([&*ship.sprite]).chain(fixed).chain(items::KINDS.map(|kind| items::look(kind).0))
    {
        canvas.preload(sprite, 1.0);
    }
    for system in SYSTEMS.iter().filter_map(|name| systems.get(name)) {
        canvas.preload_particles(system);
    }
    for kind in world.content().program.looks().kinds() {
        canvas.preload_flat(&kind.sprite, 1.0);
    }
    let mut loader = Loader { canvas, world, systems, familiars_seen: Vec::new() };
    loader.timeline(world.stage());
    // Any pattern may call these, so all of the level's are taken.
    for spawn in world.content().parts.spawns.values().flatten() {
        loader.enemy(spawn.enemy);
    }
    if let Some(next) = world.content().stages.get(world.stage_index() + 1) {
        canvas.preload_background(&next.scenery.background);
        for entry in next.timeline.iter().take_while(|entry| !matches!(entry.step, Step::Wait { .. })) {
            if let Step::Scenery(SceneryStep::Landmark(landmark)) = &entry.step {
                canvas.preload(&landmark.sprite, world.estimate(&landmark.scale) as f32);
            }
        }
    }
}

struct Loader<'a> {
    canvas: &'a mut Canvas,
    world: &'a World,
    systems: &'a Library,
    familiars_seen: Vec<Id<Familiar>>,
}

impl Loader<'_> {
    fn timeline(&mut self, stage: &Stage) {
        let content = self.world.content();
        for entry in &stage.timeline {
            match &entry.step {
                Step::Wave { wave, .. } => {
                    let wave = &content[*wave];
                    self.enemy(wave.enemy);
                    for sprite in ["footing", "wreck"].into_iter().filter(|_| wave.ground.is_some()) {
                        let size = self.world.estimate(&content[wave.enemy].size);
                        self.canvas.preload(sprite, ground::scale(size as f32));
                    }
                }
                Step::Say(line) => self.line(line, None),
                Step::Scenery(SceneryStep::Landmark(landmark)) => {
                    self.canvas.preload(&landmark.sprite, self.world.estimate(&landmark.scale) as f32)
                }
                Step::Boss(boss) => self.boss(&content[*boss]),
                Step::Scenery(SceneryStep::Background(name)) => self.canvas.preload_background(name),
                Step::Scenery(SceneryStep::Weather(name)) => self.system(name.as_deref()),
                _ => {}
            }
        }
    }

    fn enemy(&mut self, kind: Id<EnemyKind>) {
        let kind = &self.world.content()[kind];
        self.canvas.preload(&kind.sprite, self.world.estimate(&kind.scale) as f32);
        self.system(kind.explosion.as_deref());
        self.familiars(&kind.familiars);
    }

    fn familiars(&mut self, familiars: &[Id<Familiar>]) {
        for &familiar in familiars {
            if !self.familiars_seen.contains(&familiar) {
                self.familiars_seen.push(familiar);
                self.enemy(self.world.content()[familiar].enemy);
            }
        }
    }

    fn boss(&mut self, boss: &Boss) {
        self.canvas.preload("spell-circle", CIRCLE_SCALE);
        // Each listens with a plain face until it has spoken.
        for listener in [&self.world.ship_kind().portrait, &boss.portrait] {
            if let Some(portrait) = portrait::choose(self.canvas, listener.as_ref(), None) {
                self.picture(&portrait, Framing::Bust);
            }
        }
        for phase in boss.phases.iter().map(|&phase| &self.world.content()[phase]) {
            let sprite = phase.sprite.as_ref().unwrap_or(&boss.sprite);
            self.canvas.preload(sprite, self.world.estimate(&boss.scale) as f32);
            self.familiars(&phase.familiars);
            if phase.spell.is_some() {
                let portrait = cut_in::portrait_of(self.canvas, boss);
                self.picture(portrait.as_ref().unwrap_or(sprite), Framing::CutIn);
            }
            if let Some(backdrop) = phase.backdrop.as_ref().or(phase.spell.as_ref().map(|_| &boss.backdrop)) {
                self.canvas.preload_background(backdrop);
            }
            for line in boss.lines() {
                self.line(line, Some((boss, sprite)));
            }
        }
    }

    /// `boss` is the one whose talk it is part of, with its sprite.
    fn line(&mut self, line: &Line, boss: Option<(&Boss, &str)>) {
        let ship = self.world.ship_kind();
        let (portrait, sprite) = match (line.speaker, boss) {
            (Speaker::Other(character), _) => (&self.world.content()[character].portrait, None),
            (Speaker::Boss, Some((boss, sprite))) => (&boss.portrait, Some(sprite)),
            _ => (&ship.portrait, Some(&*ship.sprite)),
        };
        let small = Framing::Face(if boss.is_some() { FACE_SIZE } else { SMALL_FACE_SIZE });
        match (portrait::choose(self.canvas, portrait.as_ref(), line.expression.as_deref()), sprite) {
            (Some(portrait), _) => {
                self.picture(&portrait, if boss.is_some() { Framing::Bust } else { small })
            }
            (None, Some(sprite)) => self.picture(sprite, small),
            (None, None) => {}
        }
    }

    fn picture(&mut self, sprite: &str, framing: Framing) {
        let scale = framing.scale(self.canvas, sprite);
        self.canvas.preload(sprite, scale);
    }

    fn system(&mut self, name: Option<&str>) {
        if let Some(system) = name.and_then(|name| self.systems.get(name)) {
            self.canvas.preload_particles(system);
        }
    }
}
