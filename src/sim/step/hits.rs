//! What the player's attacks do to the enemies and the boss.

use crate::math::FIELD;
use crate::sim::context::Context;
use crate::sim::enemies::{Enemy, Fate, Owner};
use crate::sim::event::Event;
use crate::sim::input::Buttons;
use crate::sim::target::{Foe, Hit, Kill, Weapon};
use crate::sim::world::World;

impl World {
    /// The crack, the whip, the shots and the bomb.
    pub(super) fn attack(&mut self, cx: Context, pressed: Buttons) {
        let mut targets = std::mem::take(&mut self.targets);
        targets.extend(self.all_targets());
        self.targets = targets;
        if self.can_fight() {
            if pressed.contains(Buttons::CRACK) {
                self.crack(cx);
            }
            let has_target = self.targets.iter().any(|target| !target.shielded);
            self.clock.step(&cx.content.tuning.clock, has_target, &mut self.events);
        }
        self.player.attack(cx, self.clock.dawn().is_some(), &self.targets, &mut self.hits);
        let blast = self.player.burn_bomb(cx.content, &self.targets, &mut self.hits);
        // A blast or a crack hits a hull once, however many circles it covers.
        self.hits.dedup_by(|a, b| {
            (a.target.foe, a.weapon) == (b.target.foe, b.weapon)
                && matches!(a.weapon, Weapon::Bomb | Weapon::Crack)
        });
        (0..self.hits.len()).for_each(|index| self.land(cx, self.hits[index]));
        self.targets.clear();
        self.hits.clear();
        if let Some(health) = self.setup.held_health {
            self.set_boss_health(f32::from(health) / 100.0);
        }
        self.shoot_bullets(cx);
        if let Some(covers) = blast {
            self.cancel_bullets(cx, |at, _| covers(at));
            self.items.attract_all();
        }
    }

    fn land(&mut self, cx: Context, hit: Hit) {
        let (at, mut low) = (hit.at, false);
        let damage = match (hit.target.foe, &mut self.boss) {
            _ if hit.target.shielded => 0.0,
            (Foe::Enemy(id), _) => self.enemies.hurt(id, &hit, cx.frame, &mut self.bullets.runner),
            (Foe::Boss, Some(fight)) => {
                let damage = fight.hurt(&hit, cx.frame);
                low = fight.is_low();
                damage
            }
            (Foe::Boss, None) => 0.0,
        };
        if damage > 0.0 {
            self.reward_hit(cx, &hit, damage);
        }
        match hit.weapon {
            Weapon::Bomb | Weapon::Crack => {}
            _ if hit.target.shielded => self.events.push(Event::Deflected { at }),
            Weapon::Whip => self.events.push(Event::WhipHit { at, low }),
            Weapon::Shot => self.events.push(Event::ShotHit { at, low }),
        }
    }

    /// Takes away the enemies that are dead or gone, and the familiars that have lost their owner.
    pub(super) fn remove_enemies(&mut self, cx: Context, boss: Option<Owner>) {
        let mut from = 0;
        while let Some((enemy, fate)) =
            self.enemies.remove_next(cx, &mut from, boss, &mut self.bullets.runner)
        {
            if let Some(member) = enemy.member() {
                self.timeline.count(cx, member, matches!(fate, Fate::Killed(_)), &mut self.bullets.runner);
            }
            let (at, kind, size) = (enemy.position, enemy.kind, enemy.hull.size);
            match fate {
                Fate::Killed(kill) => {
                    self.reward_kill(cx, &enemy, kill);
                    self.explode(cx, &enemy, Some(kill));
                }
                Fate::FuseRanOut => self.explode(cx, &enemy, None),
                Fate::Dismissed if FIELD.contains(at) => self.events.push(match enemy.is_part(cx.content) {
                    true => Event::EnemyDestroyed { at, kind, size, kill: None },
                    false => Event::FamiliarDismissed { at },
                }),
                Fate::Dismissed | Fate::Escaped => {}
            }
        }
    }

    fn explode(&mut self, cx: Context, enemy: &Enemy, kill: Option<Kill>) {
        self.events.push(Event::EnemyDestroyed {
            at: enemy.position,
            kind: enemy.kind,
            size: enemy.hull.size,
            kill,
        });
        self.enemies.start_death_attacks(cx, enemy, &mut self.bullets.runner);
    }
}
