//! Whether fire can beat a phase before its timer ends, how quickly, and if not, why.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::dead_end::step_within_limits;
use super::moves::Move;
use super::route::search;
use super::{DeadEnd, Margin, Progress, Task};
use crate::math::{FIELD, vec2};
use crate::sim::{BossFight, BossState, Enemy, Foe, Input, PhaseResult, Setup, World};

/// The height at which a ship flies while it fires steadily.
const FIRING_LINE: f32 = 384.0;

#[derive(Clone, Debug, PartialEq)]
pub enum KillResult {
    /// A route ends the phase by fire, with no miss and no bomb.
    Beaten,
    /// Fire would end it, but no route that fires stays alive.
    Died(DeadEnd),
    TimedOut(Timeout),
}

/// How a phase stood when its timer ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timeout {
    /// What most often kept fire off the boss, and the share of the timer in which anything did.
    protection: Option<(Protection, f32)>,
    hp: f32,
    full_hp: f32,
}

/// What keeps fire off a boss, from the least to the most lasting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Protection {
    Shield,
    RespawningShield,
    InvulnerableShield,
    OutOfField,
}

/// A run of one phase, played to its end.
enum PhaseEnd {
    /// After this share of the timer.
    Fell(f32),
    TimedOut(Timeout),
}

/// Searches for a route that beats the phase that `start` is a run of. It fails if the level meets a limit.
pub fn try_to_beat(start: &World) -> Result<KillResult, DeadEnd> {
    let first = attempt(start, Task::Play)?;
    let verdict = match first {
        KillResult::TimedOut(far) => match attempt(start, Task::CloseIn)? {
            KillResult::Died(_) => first,
            KillResult::TimedOut(near) if near.hp >= far.hp => first,
            better => better,
        },
        // If even an invincible ship cannot beat it, that is the more useful reason.
        KillResult::Died(_) => match fire_steadily(start, Setup::clone(start.setup()))? {
            PhaseEnd::TimedOut(timeout) => KillResult::TimedOut(timeout),
            PhaseEnd::Fell(_) => first,
        },
        KillResult::Beaten => first,
    };
    Ok(verdict)
}

/// The share of a phase's timer in which it falls to steady fire from this ship, if it does.
pub fn time_to_fall(start: &World, ship: &str) -> Result<Option<f32>, DeadEnd> {
    let ending = fire_steadily(start, Setup { ship: Some(ship.to_owned()), ..Setup::clone(start.setup()) })?;
    Ok(if let PhaseEnd::Fell(share) = ending { Some(share) } else { None })
}

fn attempt(start: &World, task: Task) -> Result<KillResult, DeadEnd> {
    let route = search(start, task, Margin::exactly(0.0), &Progress::default());
    Ok(match route.dead_end {
        Some(end) if end.limits().is_empty() => KillResult::Died(end),
        Some(end) => return Err(end),
        None => match play_out(start.clone(), |world| route.inputs[world.frame() as usize])? {
            PhaseEnd::Fell(_) => KillResult::Beaten,
            PhaseEnd::TimedOut(timeout) => KillResult::TimedOut(timeout),
        },
    })
}

/// The ship keeps below the boss, fires, and cannot be hit.
fn fire_steadily(start: &World, setup: Setup) -> Result<PhaseEnd, DeadEnd> {
    play_out(World::new(Arc::clone(start.content()), Setup { invincible: true, ..setup }), |world| {
        let ship = world.ship().position;
        let goal = world.boss().map_or(ship, |fight| vec2(fight.position.x, FIRING_LINE));
        let distance = |choice: &Move| world.ship_destination(ship, choice.keys()).distance(goal);
        let best = Move::all().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        best.unwrap_or_default().input(Task::Play, world)
    })
}

fn play_out(mut world: World, pilot: impl Fn(&World) -> Input) -> Result<PhaseEnd, DeadEnd> {
    let mut protected_frames = BTreeMap::<Protection, u32>::new();
    let (mut timeout, mut time, mut timer) = (Timeout { protection: None, hp: 0.0, full_hp: 0.0 }, 0.0, 1.0);
    while !world.is_over() {
        let input = pilot(&world);
        step_within_limits(&mut world, input)?;
        if let Some(fight) = world.boss().filter(|fight| fight.state == BossState::Fighting) {
            (timeout.hp, timeout.full_hp) = (fight.hp, fight.full_hp);
            (time, timer) = (fight.time as f32, fight.frames() as f32);
            Protection::of(&world, fight)
                .into_iter()
                .for_each(|protection| *protected_frames.entry(protection).or_default() += 1);
        }
    }
    if world.section().result != Some(PhaseResult::TimedOut) {
        return Ok(PhaseEnd::Fell(time / timer));
    }
    let share = protected_frames.values().sum::<u32>() as f32 / timer;
    timeout.protection = protected_frames
        .into_iter()
        .max_by_key(|&(_, frames)| frames)
        .map(|(protection, _)| (protection, share));
    Ok(PhaseEnd::TimedOut(timeout))
}

impl Protection {
    fn of(world: &World, fight: &BossFight) -> Option<Self> {
        let content = world.content();
        let shields_boss = |enemy: &&Enemy| {
            let is_in_reach = |radius| enemy.position.distance(fight.position) <= radius;
            enemy.shielded_owner(content) == Some(Foe::Boss) || enemy.shield.is_some_and(is_in_reach)
        };
        let shield_of = |enemy: &Enemy| {
            let mut groups = content[fight.phase].familiars.iter().map(|&group| &content[group]);
            if content[enemy.kind].invulnerable {
                Self::InvulnerableShield
            } else if groups.any(|group| group.enemy == enemy.kind && group.respawn.is_some()) {
                Self::RespawningShield
            } else {
                Self::Shield
            }
        };
        match FIELD.contains(fight.position) {
            true => {
                world.enemies().iter().filter(|_| fight.shielded).filter(shields_boss).map(shield_of).max()
            }
            false => Some(Self::OutOfField),
        }
    }
}

impl fmt::Display for Timeout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// Protection for less of the timer than this is not the reason.
        const LEAST_SHARE: f32 = 0.25;
        match self.protection.filter(|&(_, share)| share >= LEAST_SHARE) {
            Some((protection, share)) => {
                let protection = match protection {
                    Protection::Shield => "shielded by a familiar that fire does not destroy in time",
                    Protection::RespawningShield => "shielded by a familiar that respawns",
                    Protection::InvulnerableShield => "shielded by an invulnerable familiar",
                    Protection::OutOfField => "outside the field",
                };
                write!(f, "for {:.0}% of the timer the boss is {protection}", share * 100.0)?;
            }
            None => write!(f, "it has too much health for its timer")?,
        }
        write!(f, ", and {} of its {} hp are left at the end", self.hp.ceil(), self.full_hp.ceil())
    }
}
