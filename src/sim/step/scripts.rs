//! What passes between the rules and the patterns' scripts: what they can read, and what they ask for.

use crate::pattern::{Fight, Request, RequestKind, Struck};
use crate::sim::boss::BossFight;
use crate::sim::context::Context;
use crate::sim::event::Event;
use crate::sim::target::Weapon;
use crate::sim::world::World;

impl World {
    pub(super) fn fight(&self) -> Fight {
        let (ship, (stage_misses, stage_bombs)) = (self.ship(), self.sections.stage_losses());
        Fight {
            boss_health: self.boss().map_or(1.0, BossFight::health),
            timer: self.phase_timer().unwrap_or(0),
            stage_time: self.stage_frame,
            stage_misses,
            stage_bombs,
            ship: ship.position,
            lives: ship.lives,
            bombs: ship.bombs,
            power: ship.power,
            focused: ship.focused,
            items: self.items.count(),
            latest_wave: self.timeline.latest_count(),
            hour: self.clock.hour(),
            cracks: self.cracks(),
            tension: self.tension(),
        }
    }

    pub(super) fn answer_requests(&mut self, cx: Context) {
        let phase = self.boss_as_owner().map(|boss| boss.id);
        for index in 0..self.bullets.outcome().requests.len() {
            let Request { from, kind } = self.bullets.outcome().requests[index].clone();
            match (kind, from, &mut self.boss) {
                (RequestKind::MoveTo(goal), _, Some(fight)) if from == phase => fight.move_to(goal),
                (RequestKind::MoveTo(goal), Some(id), _) => self.enemies.move_to(id, goal),
                (RequestKind::Spawn(launch), Some(parent), _) => {
                    if let Some(arrival) =
                        self.enemies.launched(cx, &launch, parent, phase, &self.bullets.runner)
                    {
                        self.enemies.add(cx, arrival, &mut self.bullets.runner, &mut self.events);
                    }
                }
                (RequestKind::MoveTo(_) | RequestKind::Spawn(_), None, _) => {}
                (RequestKind::Shake { strength, frames }, ..) => {
                    self.events.push(Event::Shake { strength, frames })
                }
                (RequestKind::Log(log, value), ..) => self.events.push(Event::Logged(log, value)),
                (RequestKind::Music(music), _, boss) => {
                    let name = cx.content.program.music_name(music).into();
                    match boss {
                        Some(fight) => fight.music = Some(name),
                        None => self.staging.scenery.music = name,
                    }
                }
            }
        }
    }

    /// Lets the whip and the shots hit the bullets that have `hp`.
    pub(super) fn shoot_bullets(&mut self, cx: Context) {
        if !self.bullets.runner.has_shootable() {
            return;
        }
        let mut destroyed = Vec::new();
        self.player.spend_fire(cx.content, |weapon, path, radius, damage| {
            let Some(struck) = self.bullets.runner.shoot(path, radius, damage) else { return false };
            self.events.push(match (struck, weapon) {
                (Struck::Hurt(at), Weapon::Whip) => Event::WhipHit { at, low: false },
                (Struck::Hurt(at), _) => Event::ShotHit { at, low: false },
                (Struck::Destroyed(bullet), _) => {
                    destroyed.push(weapon);
                    Event::BulletShotDown { at: bullet.position, look: bullet.look }
                }
            });
            true
        });
        destroyed.into_iter().for_each(|weapon| self.reward_bullet(cx, weapon));
    }
}
