//! What a run sounds like: an effect for each event, and the music that the world asks for.

use super::{Audio, Effect};
use crate::content::{BossFate, BossRole, ItemKind};
use crate::math::{FIELD, Vec2};
use crate::pattern::CueKind;
use crate::sim::{Clock, Event, PhaseResult, Status, World};

/// How far to one side a sound at the field's edge is panned.
const WIDTH: f32 = 0.6;
/// A volley of this many bullets thumps.
const HEAVY_VOLLEY: u32 = 40;
/// The steps between a dying boss's bursts, and those that the `charge` effect takes to swell.
const BURST_STEPS: u32 = 14;
const CHARGE_STEPS: u32 = 45;
/// A crack of this worth booms.
const CLOSE_WORTH: u8 = 4;
/// A stream of stars climbs the scale by a note in this many steps, up to the highest.
const STEPS_A_NOTE: u8 = 2;
const HIGHEST_STAR: u8 = 7;

impl Audio {
    /// Sounds one step of a run. The music stops for a stage's fanfare and at game over, and then
    /// is left to the caller until play goes on.
    pub fn hear(&mut self, world: &World, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::StageCleared(_) | Event::GameOver)) {
            self.stop_music();
        }
        // A pattern that names its own sound does not also play the usual one.
        let has_own_voice = events
            .iter()
            .any(|event| matches!(event, Event::Cue(cue) if matches!(cue.kind, CueKind::Sound(_))));
        for event in events {
            if !(has_own_voice && matches!(event, Event::EnemiesFired { .. })) {
                self.sound_event(world, event);
            }
        }
        self.sound_lasso_shut(world);
        let is_star = |event: &Event| matches!(event, Event::ItemCollected { kind: ItemKind::Star, .. });
        self.stars_heard = match events.iter().any(is_star) {
            true => (self.stars_heard + 1).min(STEPS_A_NOTE * HIGHEST_STAR),
            false => self.stars_heard.saturating_sub(1),
        };
        if world.status() == Status::Playing {
            self.play_music(world.music());
            self.lift_music(world.clock().dawn().is_some());
            self.sound_weapons(world);
            self.sound_boss_death(world);
        }
    }

    fn sound_event(&mut self, world: &World, event: &Event) {
        let content = world.content();
        let (ship, centre) = (world.ship().position, FIELD.max / 2.0);
        let (effect, at) = match *event {
            // These need no effect: the music or an item marks each.
            Event::StageStarted | Event::BulletCancelled { .. } | Event::KillScored { .. } => return,
            Event::LassoOpened => (Effect::LassoOpen, ship),
            Event::Cracked { at, catch, .. } if catch.is_empty() => (Effect::CrackEmpty, at),
            Event::Cracked { at, catch, .. } => {
                self.shutting = Some((catch.worth, pan(at)));
                (Effect::Crack, at)
            }
            // The dawn's beginning and end are heard for these.
            Event::HourChanged { from: Clock::LAST_HOUR, .. }
            | Event::HourChanged { to: Clock::LAST_HOUR, .. } => return,
            Event::HourChanged { from, to } if to > from => {
                return self.play_higher(Effect::HourUp, 0.0, to.saturating_sub(2));
            }
            Event::HourChanged { .. } => (Effect::HourDown, centre),
            Event::DawnBegan => (Effect::Dawn, centre),
            Event::DawnEnded => (Effect::Dusk, centre),
            Event::StageCleared(_) => (Effect::StageClear, centre),
            Event::GameOver => (Effect::GameOver, centre),
            Event::Continued => (Effect::PowerFull, centre),

            Event::WhipHit { at, low } | Event::ShotHit { at, low } => {
                (if low { Effect::HitLow } else { Effect::Hit }, at)
            }
            Event::Deflected { at } => (Effect::Shielded, at),
            Event::OrbsSwitched => (Effect::OrbSwitch, ship),
            Event::BombStarted { .. } => (Effect::Bomb, centre),
            Event::Grazed { at } => (Effect::Graze, at),
            Event::ShipHit { at } => (Effect::Struck, at),
            Event::Missed { at } => (Effect::Miss, at),

            Event::EnemiesFired { count } => {
                (if count >= HEAVY_VOLLEY { Effect::EnemyFireHeavy } else { Effect::EnemyFire }, centre)
            }
            Event::Cue(cue) => match cue.kind {
                CueKind::Sound(sound) => {
                    return self.play_named(content.program.sound_name(sound), pan(cue.at));
                }
                CueKind::Charge => (Effect::Charge, cue.at),
                CueKind::Laser => (Effect::Laser, cue.at),
            },
            Event::EnemyDestroyed { at, size, .. } => match size {
                ..14.0 => (Effect::KillSmall, at),
                ..22.0 => (Effect::KillMedium, at),
                _ => (Effect::KillLarge, at),
            },
            Event::BulletShotDown { at, .. } => (Effect::Pop, at),
            Event::FamiliarDismissed { at } => (Effect::Chime, at),

            Event::ItemCollected { at, kind: ItemKind::Star, .. } => {
                return self.play_higher(
                    Effect::Star,
                    pan(at),
                    (self.stars_heard / STEPS_A_NOTE).min(HIGHEST_STAR),
                );
            }
            Event::ItemCollected { at, kind: ItemKind::Stardust, .. } => (Effect::Tally, at),
            Event::ItemCollected { at, .. } => (Effect::Item, at),
            Event::PoweredUp { full } => (if full { Effect::PowerFull } else { Effect::PowerUp }, ship),
            Event::ExtraLife => (Effect::ExtraLife, centre),
            Event::ExtraBomb => (Effect::ExtraBomb, centre),

            Event::BossAppeared => {
                let is_midboss =
                    world.boss().is_some_and(|fight| content[fight.boss].role == BossRole::Midboss);
                (if is_midboss { Effect::Charge } else { Effect::BossWarning }, centre)
            }
            Event::LineSpoken => (Effect::Talk, centre),
            Event::PhaseStarted(phase) => {
                (if content[phase].spell.is_some() { Effect::Spell } else { Effect::Chime }, centre)
            }
            Event::Shake { .. } | Event::Logged(..) => return,
            Event::TimerTick => (Effect::TimerTick, centre),
            Event::PhaseEnded { at, phase, result } => {
                if content[phase].spell.is_some() {
                    let captured = matches!(result, PhaseResult::Captured { .. });
                    self.play(if captured { Effect::SpellCaptured } else { Effect::SpellFailed }, 0.0);
                }
                (Effect::PhaseEnd, at)
            }
            Event::BossDying { at } => (Effect::KillLarge, at),
            Event::BossExploded { at } => (Effect::BossDeath, at),
            Event::BossFading { at } => (Effect::Dawn, at),
            Event::BossFaded { at } => (Effect::Chime, at),
        };
        self.play(effect, pan(at));
    }

    /// It waits for the loop, and so keeps time with the picture however long that holds.
    fn sound_lasso_shut(&mut self, world: &World) {
        let Some((worth, pan)) = self.shutting.take_if(|_| world.snapping_lasso().is_none()) else { return };
        self.play(Effect::CrackShut, pan);
        self.play_higher(Effect::CrackCatch, pan, worth.0.saturating_sub(1));
        if worth.0 >= CLOSE_WORTH {
            self.play(Effect::CrackClose, pan);
        }
    }

    /// These are asked for on every step; each effect's own gap sets its pace.
    fn sound_weapons(&mut self, world: &World) {
        if world.ship().firing {
            self.play(Effect::Whip, pan(world.ship().position));
            if world.orbs().next().is_some() {
                self.play(Effect::Shot, pan(world.ship().position));
            }
        }
    }

    fn sound_boss_death(&mut self, world: &World) {
        let Some(fight) = world.beaten_boss(BossFate::Destroyed) else {
            return;
        };
        let steps_left = world.content().tuning.pace.death_frames.saturating_sub(fight.time);
        if steps_left == CHARGE_STEPS {
            self.play(Effect::Charge, pan(fight.position));
        }
        if steps_left > BURST_STEPS && fight.time.is_multiple_of(BURST_STEPS) {
            self.play(Effect::KillMedium, pan(fight.position));
        }
    }
}

fn pan(at: Vec2) -> f32 {
    WIDTH * (2.0 * at.x / FIELD.max.x - 1.0).clamp(-1.0, 1.0)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::super::mixer::Request;
    use super::*;
    use crate::content::Content;
    use crate::files::{Files, Location};
    use crate::sim::{Buttons, Input, Setup};
    use crate::source::Report;

    const QUIET: &str = "<pattern id='p'><action label='top'><wait>9999</wait></action></pattern>";

    /// The changes of music and the effects of a run with fire held, in the order first heard.
    fn first_heard(definitions: &str, timeline: &str, steps: u32) -> Vec<String> {
        let text = format!("<stage music='stage2'>{definitions}<timeline>{timeline}</timeline></stage>");
        let mut report = Report::default();
        let content = Content::load(&Location::in_memory("scene", &text), &mut report);
        let mut world = World::new(content.unwrap_or_else(|| panic!("{report}")), Setup::default());
        let (requests, inbox) = mpsc::channel();
        let mut audio = Audio::sending_to(requests, &Files::built_in());
        for _ in 0..steps {
            world.step(Input::holding(Buttons::FIRE));
            audio.hear(&world, world.events());
            audio.end_frame();
        }
        let mut heard = Vec::new();
        for request in inbox.try_iter() {
            match request {
                Request::PlayMusic(name) => heard.push(format!("music {name}")),
                Request::StopMusic => heard.push("music off".into()),
                Request::Play(mut cues) => {
                    cues.retain(|cue| !heard.contains(&cue.name));
                    heard.extend(cues.into_iter().map(|cue| cue.name));
                }
                _ => {}
            }
        }
        heard
    }

    #[test]
    fn a_boss_fight_is_heard_from_the_warning_to_the_fanfare() {
        let boss = "<boss name='B' music='boss2'><phase spell='S' pattern='p' hp='20' seconds='30'/></boss>";
        let mut heard = first_heard(QUIET, &format!("<wait frames='10'/>{boss}"), 1500);
        let story = "music stage2, whip, music boss2, boss-warning, spell, spell-captured, phase-end, \
            kill-large, kill-medium, charge, boss-death, music off, stage-clear";
        heard.retain(|name| name.starts_with("music") || story.split(", ").any(|told| told == name));
        assert_eq!(heard.join(", "), story);
    }

    #[test]
    fn a_patterns_own_sound_replaces_the_usual_one() {
        let heard = |sound: &str| {
            let action =
                format!("<action label='top'>{sound}<fire><bullet/></fire><wait>9999</wait></action>");
            let enemy = "<enemy id='e' hp='999'><attack pattern='p'/></enemy>";
            let wave = "<wave enemy='e'><path>192,100<hold/></path></wave><wait seconds='9'/>";
            let mut heard = first_heard(&format!("<pattern id='p'>{action}</pattern>{enemy}"), wave, 90);
            heard.retain(|name| name == "chime" || name == "enemy-fire");
            heard
        };
        assert_eq!(heard(""), ["enemy-fire"]);
        assert_eq!(heard("<sound name='chime'/>"), ["chime"]);
    }
}
