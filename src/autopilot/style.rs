//! Ways of playing for score: when to crack, when to fire, and what a moment of a run is worth.

use crate::content::{ItemKind, OrbMode};
use crate::math::lerp;
use crate::sim::{Buttons, Catch, Clock, Item, World, Worth};

/// The hour at which points that are still to come are reckoned.
const USUAL_HOUR: f32 = 9.0;
/// As shares of a full crack: full tension, an hour on the clock, a unit of power, and a life or a bomb.
const TENSION_VALUE: f32 = 0.9;
const HOUR_VALUE: f32 = 0.25;
const POWER_VALUE: f32 = 0.04;
const STOCK_VALUE: f32 = 0.3;
/// The share of a falling item that is counted on.
const LOOSE_ITEM_SHARE: f32 = 0.5;
/// An open lasso has waited long enough after this, even if its tension is not going to waste.
const PATIENCE_FRAMES: f32 = 360.0;
const GATHERING_FRAMES: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// How far it keeps from its target, as a share of the lasso's `near`.
    pub range: f32,
    /// The catch that it waits for, as a share of a full one.
    pub greed: f32,
    /// Whether it lets enemies come close before it fires.
    pub holds_fire: bool,
}

impl Style {
    /// The best all round.
    pub const USUAL: Self = Self::new(0.8, 0.8, false);

    /// The search tries each in every section.
    pub const ALL: [Self; 6] = [
        Self::USUAL,
        Self::new(0.8, 1.3, true),
        Self::new(0.9, 0.4, false),
        Self::new(0.5, 1.3, false),
        Self::new(0.5, 0.6, true),
        Self::new(0.95, 2.0, false),
    ];

    const fn new(range: f32, greed: f32, holds_fire: bool) -> Self {
        Self { range, greed, holds_fire }
    }

    pub fn fires(self, world: &World) -> bool {
        let is_far = || world.target_worth().is_none_or(|worth| worth.0 + 1 < most_worth(world).0);
        // With the lasso open, it lets a crowd gather for the crack.
        let is_gathering = || world.lasso().is_some_and(|lasso| lasso.age < GATHERING_FRAMES);
        !(self.holds_fire && world.boss().is_none() && (is_far() || is_gathering()))
    }

    /// The crack, and the switch of the orbs: straight for a boss, and homing for waves.
    pub fn buttons(self, world: &World) -> Buttons {
        let orbs =
            if world.boss().is_some() || self.holds_fire { OrbMode::Straight } else { OrbMode::Homing };
        let switches = world.ship().orb_mode != orbs && world.frame().is_multiple_of(2);
        Buttons::SWITCH.when(switches) | Buttons::CRACK.when(self.cracks(world))
    }

    /// The nearer the tension is to going to waste, the less it asks for.
    fn cracks(self, world: &World) -> bool {
        let Some(lasso) = world.lasso() else { return false };
        let rules = &world.content().tuning;
        let waste = (world.tension() - 1.0) / rules.lasso.spare.max(0.01);
        let hurry = waste.max(lasso.age as f32 / PATIENCE_FRAMES).min(1.0);
        let worth = Worth(most_worth(world).0.saturating_sub(u8::from(hurry > 0.99)));
        let stars = rules.score.full_catch as f32 * lerp(self.greed, 0.08, hurry * hurry);
        world.target_worth().is_none_or(|here| here >= worth)
            && world
                .catch()
                .is_some_and(|catch| catch.worth >= worth && catch.stars(&rules.score) as f32 >= stars)
    }
}

fn most_worth(world: &World) -> Worth {
    Worth(world.content().tuning.lasso.most_worth.max(1))
}

/// The score, and what the run can still expect of all that it holds. The unit is a full crack at a usual hour.
pub fn standing(world: &World) -> f64 {
    let (rules, ship, clock) = (&world.content().tuning, world.ship(), world.clock());
    let catch = Catch { bullets: rules.score.full_catch, foes: 0, worth: most_worth(world) };
    let full_crack = (world.points_for(catch) as f32 / f32::from(clock.hour()) * USUAL_HOUR).max(100_000.0);
    let hours = clock.dawn().map_or(clock.time(), |left| {
        lerp(
            rules.clock.after_dawn,
            Clock::LAST_HOUR.into(),
            left as f32 / rules.clock.dawn_frames.max(1) as f32,
        )
    });
    let point = world.point_value() as f32 / full_crack;
    let item = |item: &Item| {
        let value = match item.kind {
            ItemKind::Point => point,
            ItemKind::Power => POWER_VALUE,
            ItemKind::BigPower | ItemKind::Life | ItemKind::Bomb => STOCK_VALUE,
            ItemKind::Stardust | ItemKind::Star => 0.0,
        };
        if item.attracted { value } else { value * LOOSE_ITEM_SHARE }
    };
    // A spell's bonus counts as far as its health is gone, so that the kill is no leap.
    let progress = world
        .boss()
        .filter(|fight| fight.phase_time().is_some())
        .map_or(0.0, |fight| 1.0 - fight.hp.max(0.0) / fight.full_hp);
    let held = TENSION_VALUE * world.tension()
        + HOUR_VALUE * hours
        + POWER_VALUE * ship.power as f32
        + STOCK_VALUE * f32::from(ship.lives + ship.bombs)
        + world.items().iter().map(item).sum::<f32>()
        + world.spell_bonus().unwrap_or(0) as f32 * progress / full_crack;
    world.score() as f64 / f64::from(full_crack) + f64::from(held)
}
