//! What the player's deeds bring: tension, hours and points. The crack spends the first for the others.

use crate::content::ItemKind;
use crate::math::Vec2;
use crate::sim::context::Context;
use crate::sim::enemies::Enemy;
use crate::sim::event::Event;
use crate::sim::score::Fact;
use crate::sim::target::{Hit, Kill, Weapon};
use crate::sim::world::World;
use crate::sim::worth::{Catch, Worth};

impl World {
    /// Snaps the lasso shut, if it is open. Its hits land with those of the other weapons.
    pub(super) fn crack(&mut self, cx: Context) {
        let Some((lasso, catch)) = self.lasso().zip(self.catch()) else { return };
        let (rules, at) = (&cx.content.tuning, lasso.middle());
        self.player.crack(cx.content, lasso, catch.worth, &self.targets, &mut self.hits);
        self.events.push(Event::Cracked { at, catch, points: self.points_for(catch) });
        self.score_for(cx, Fact::Caught(catch));
        self.catch_bullets(cx, |point| lasso.contains(point));
        for target in self.targets.iter().filter(|target| lasso.holds(target)) {
            self.items.add_spark(cx, ItemKind::Star, target.position);
        }
        if !catch.is_empty() {
            self.wind(cx, &rules.clock.per_crack, catch.worth);
        }
    }

    /// Turns the chosen bullets into stars, and counts them.
    fn catch_bullets(&mut self, cx: Context, chosen: impl Fn(Vec2) -> bool) -> u32 {
        let mut bullets = 0;
        self.bullets.catch(chosen, &mut self.events, |at| {
            bullets += 1;
            self.items.add_spark(cx, ItemKind::Star, at);
        });
        bullets
    }

    /// How far a deed winds the clock, if it does. `hours` has an entry for each worth.
    fn winding(&self, hours: &[f32], worth: Worth) -> Option<f32> {
        let hours = hours.iter().take(worth.0.into()).next_back().copied();
        hours.filter(|&hours| hours > 0.0 && self.player.is_at_risk())
    }

    fn wind(&mut self, cx: Context, hours: &[f32], worth: Worth) {
        if let Some(hours) = self.winding(hours, worth) {
            self.clock.wind(&cx.content.tuning.clock, hours, &mut self.events);
        }
    }

    /// Gives the tension for a deed, and says whether it counts. Those that `repeat` draw on the allowance.
    fn earn(&mut self, cx: Context, tension: f32, weapon: Weapon, repeats: bool) -> bool {
        let counts = !repeats || self.allowance.take(tension);
        if counts && matches!(weapon, Weapon::Whip | Weapon::Shot) {
            self.player.tighten(cx.content, tension, &mut self.events);
        }
        counts
    }

    /// `damage` is the health that the hit took.
    pub(super) fn reward_hit(&mut self, cx: Context, hit: &Hit, damage: f32) {
        let worth = self.player.worth_of_blow(cx.content, hit.weapon, hit.target.gap(self.ship().position));
        if self.earn(cx, damage * cx.content.tuning.lasso.per_damage, hit.weapon, hit.target.repeats) {
            self.score_for(cx, Fact::Hurt { damage, worth });
            // Or a ship could hold a late hour from the very edge of its range.
            if self.winding(&cx.content.tuning.clock.per_kill, worth).is_some() {
                self.clock.keep_going();
            }
        }
    }

    pub(super) fn reward_kill(&mut self, cx: Context, enemy: &Enemy, kill: Kill) {
        let (rules, at) = (&cx.content.tuning, enemy.position);
        let counts = self.earn(cx, rules.lasso.per_kill, kill.weapon, enemy.repeats());
        let worth = self.player.worth_of_blow(cx.content, kill.weapon, kill.distance);
        if counts {
            self.score_for(cx, Fact::Killed { score: enemy.score, at, worth });
            self.items.drop(cx, at, enemy.drops(cx.content), &mut self.events);
        }
        if cx.content[enemy.kind].cancels {
            let own = self.bullets().emitters_of(enemy.scripts);
            match counts {
                true => self.cancel_bullets(cx, |_, emitter| own.contains(&emitter)),
                false => self.bullets.cancel(|_, emitter| own.contains(&emitter), &mut self.events, |_| {}),
            }
        }
        if !counts {
            return;
        }
        if self.clock.dawn().is_some() {
            let bullets = self.catch_bullets(cx, |point| point.distance(at) < rules.clock.dawn_radius);
            self.score_for(cx, Fact::Caught(Catch { bullets, foes: 0, worth: Worth::LEAST }));
        }
        self.wind(cx, &rules.clock.per_kill, worth);
    }

    /// Bullets can be shot down without end, so they draw on the allowance.
    pub(super) fn reward_bullet(&mut self, cx: Context, weapon: Weapon) {
        if self.earn(cx, cx.content.tuning.lasso.per_graze, weapon, true) {
            self.score_for(cx, Fact::BulletShotDown);
        }
    }

    pub(super) fn reward_graze(&mut self, cx: Context) {
        let rules = &cx.content.tuning.lasso;
        let is_survival = self.boss().is_some_and(|fight| cx.content[fight.phase].survival);
        let tension = if is_survival { rules.per_survival_graze } else { rules.per_graze };
        let counts = self.allowance.take(tension);
        if counts && self.player.is_at_risk() {
            self.player.tighten(cx.content, tension, &mut self.events);
        }
        self.score_for(cx, Fact::Grazed { counts });
    }
}
