//! Measures of a stage, taken along a route.

use crate::math::{FIELD, Vec2};
use crate::sim::{Event, Input, ScoreBy, Section, Status, World};
use crate::source::Diagnostic;

#[derive(Default)]
pub struct RouteStats {
    pub sections: Vec<SectionStats>,
    /// For each stage that has one, the longest time with no enemy, boss or bullet on the field.
    /// The quiet before its first enemy and after its last does not count.
    pub empty_times: Vec<EmptyTime>,
    pub warnings: Vec<Diagnostic>,
    pub score_by: ScoreBy,
}

pub struct SectionStats {
    pub entry: Section,
    /// The ship's place after each step.
    pub path: Vec<Vec2>,
    /// The least gap between the ship and any threat: infinite if there was none.
    pub clearance: f32,
    /// The run's frame at that least gap.
    pub closest_frame: u32,
    /// The most bullets on the field at once, and the run's frame then.
    pub peak_bullets: usize,
    pub peak_frame: u32,
    /// How many bullets and lasers the enemies fired.
    pub fired: u64,
    /// The ship's when the section began.
    pub power: u32,
    pub score: u64,
    pub cracks: u32,
    pub dawns: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EmptyTime {
    pub stage: usize,
    /// Counted from the stage's start.
    pub start: u32,
    pub frames: u32,
}

impl RouteStats {
    pub fn of(start: &World, inputs: &[Input]) -> Self {
        let (mut stats, mut world) = (Self::default(), start.clone());
        // The stage and its frame when something was last on the field.
        let mut last_busy: Option<(usize, u32)> = None;
        for &input in inputs {
            let score = world.score();
            world.step(input);
            stats.warnings.extend(world.warnings());
            let bullets = world.bullets().bullets().filter(|bullet| FIELD.contains(bullet.position)).count();
            let bullets = bullets + world.bullets().lasers().count();
            stats.note(&world, bullets, world.score().saturating_sub(score));
            let has_enemies = world.enemies().iter().any(|enemy| FIELD.contains(enemy.position));
            if world.status() == Status::Playing && (bullets > 0 || has_enemies || world.boss().is_some()) {
                let (stage, now) = (world.stage_index(), world.stage_frame());
                if let Some((_, then)) = last_busy.replace((stage, now)).filter(|last| last.0 == stage) {
                    stats.add_empty_time(EmptyTime { stage, start: then + 1, frames: now - then - 1 });
                }
            }
        }
        // A phase gets its result in the very step that opens the next section.
        stats.sections.iter_mut().zip(world.sections()).for_each(|(section, entry)| section.entry = *entry);
        Self { score_by: world.score_by(), ..stats }
    }

    fn note(&mut self, world: &World, bullets: usize, points: u64) {
        let (entry, index) = (*world.section(), world.sections().len() - 1);
        if self.sections.len() == index {
            let (path, clearance, power) = (Vec::new(), f32::INFINITY, world.ship().power);
            let peak_frame = world.frame();
            self.sections.push(SectionStats {
                entry,
                path,
                clearance,
                closest_frame: world.frame(),
                peak_bullets: 0,
                peak_frame,
                fired: 0,
                power,
                score: 0,
                cracks: 0,
                dawns: 0,
            });
        }
        let Some(section) = self.sections.last_mut() else { return };
        let clearance = world.clearance();
        if clearance < section.clearance {
            (section.clearance, section.closest_frame) = (clearance, world.frame());
        }
        if bullets > section.peak_bullets {
            (section.peak_bullets, section.peak_frame) = (bullets, world.frame());
        }
        for event in world.events() {
            match *event {
                Event::EnemiesFired { count } => section.fired += u64::from(count),
                Event::Cracked { .. } => section.cracks += 1,
                Event::DawnBegan => section.dawns += 1,
                _ => {}
            }
        }
        section.score += points;
        section.entry = entry;
        section.path.push(world.ship().position);
    }

    fn add_empty_time(&mut self, empty: EmptyTime) {
        self.empty_times.pop_if(|last| last.stage == empty.stage && last.frames < empty.frames);
        if empty.frames > 0 && self.empty_times.last().is_none_or(|last| last.stage != empty.stage) {
            self.empty_times.push(empty);
        }
    }
}
