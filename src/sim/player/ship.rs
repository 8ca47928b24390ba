//! The ship: how it flies, is hit, and comes back.

use crate::content::{Content, ItemKind, OrbMode, PowerStep};
use crate::math::{Ease, FIELD, Sweep, Vec2, vec2};
use crate::sim::event::{Event, Events};
use crate::sim::input::{Buttons, Input};
use crate::sim::setup::Setup;

/// How far the ship's lean moves toward its goal in a frame.
const LEAN_RATE: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    /// Its place in [`Content::ships`].
    pub kind: usize,
    pub position: Vec2,
    /// Where it was a step ago.
    pub previous: Vec2,
    pub state: ShipState,
    /// From -1, banked left, to 1.
    pub lean: f32,
    pub focused: bool,
    /// Follows `focused` from 0 to 1 over a few frames.
    pub focus: f32,
    pub firing: bool,
    pub orb_mode: OrbMode,
    /// How much longer it cannot be hit.
    pub safe_frames: u32,
    /// With the one in play.
    pub lives: u8,
    pub bombs: u8,
    pub power: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShipState {
    Flying,
    /// A bomb still saves it.
    Hit {
        frames_left: u32,
    },
    /// Flying in from below after a miss.
    Returning {
        frames_left: u32,
    },
}

impl Ship {
    pub(super) fn new(content: &Content, setup: &Setup, usual_power: u32) -> Self {
        let (rules, carry) = (&content.tuning.ship, setup.carry);
        let position = start_of(content);
        Self {
            kind: setup.ship.as_ref().and_then(|id| content.ship_index(id)).unwrap_or(0),
            position,
            previous: position,
            state: ShipState::Flying,
            lean: 0.0,
            focused: false,
            focus: 0.0,
            firing: false,
            orb_mode: OrbMode::default(),
            safe_frames: 0,
            lives: carry.lives.unwrap_or(rules.lives).min(rules.most_lives).max(1),
            bombs: carry.bombs.unwrap_or(rules.bombs).min(rules.most_bombs),
            power: carry.power.unwrap_or(usual_power).min(rules.full_power),
        }
    }

    /// Whether it grazes and collects.
    pub fn is_present(&self) -> bool {
        self.state == ShipState::Flying
    }

    /// The step of the whip that its power has reached.
    pub fn power_step<'a>(&self, content: &'a Content) -> &'a PowerStep {
        let steps = &content.ships[self.kind].steps;
        steps.iter().rfind(|step| step.power <= self.power).unwrap_or(&steps[0])
    }

    /// At a full tilt of the stick, with these buttons held.
    pub fn speed(&self, content: &Content, input: Input) -> f32 {
        let kind = &content.ships[self.kind];
        if input.buttons.contains(Buttons::FOCUS) { kind.focus_speed } else { kind.speed }
    }

    /// Where one step of `input` would take it from `from`.
    pub fn destination(&self, content: &Content, from: Vec2, input: Input) -> Vec2 {
        let speed = self.speed(content, input);
        FIELD.grown(-content.tuning.ship.margin).clamp(from + input.stick() * speed)
    }

    /// Its last move, as hits are tested along it.
    pub fn path(&self, content: &Content) -> Sweep {
        Sweep {
            from: if content.tuning.patterns.sweep { self.previous } else { self.position },
            to: self.position,
        }
    }

    pub(super) fn switch_orbs(&mut self) {
        self.orb_mode = if self.orb_mode == OrbMode::Homing { OrbMode::Straight } else { OrbMode::Homing };
    }

    /// Moves it. Gives the place where a hit has just become a miss.
    pub(super) fn fly(&mut self, content: &Content, input: Input) -> Option<Vec2> {
        let mut missed_at = None;
        match self.state {
            ShipState::Flying => self.position = self.destination(content, self.position, input),
            ShipState::Hit { frames_left: 0 | 1 } => {
                missed_at = Some(self.position);
                self.miss(content);
            }
            ShipState::Hit { frames_left } => self.state = ShipState::Hit { frames_left: frames_left - 1 },
            ShipState::Returning { frames_left } => self.fly_back_in(content, frames_left.saturating_sub(1)),
        }
        self.focused = input.buttons.contains(Buttons::FOCUS);
        self.focus = approach(self.focus, f32::from(self.focused), content.tuning.ship.focus_rate);
        let lean = if self.is_present() { f32::from(input.x.signum()) } else { 0.0 };
        self.lean = approach(self.lean, lean, LEAN_RATE);
        missed_at
    }

    fn miss(&mut self, content: &Content) {
        let rules = &content.tuning.ship;
        self.lives = self.lives.saturating_sub(1);
        self.bombs = self.bombs.max(rules.bombs);
        self.power = self.power.saturating_sub(rules.power_lost);
        self.safe_frames = rules.return_frames.saturating_add(rules.safe_frames);
        self.fly_back_in(content, rules.return_frames);
        self.previous = self.position;
    }

    fn fly_back_in(&mut self, content: &Content, frames_left: u32) {
        let (rules, start) = (&content.tuning.ship, start_of(content));
        let left = Ease::In.apply(frames_left as f32 / rules.return_frames.max(1) as f32);
        self.position = start.lerp(vec2(start.x, FIELD.max.y + rules.return_depth), left);
        self.state = if frames_left == 0 { ShipState::Flying } else { ShipState::Returning { frames_left } };
    }

    pub(super) fn gain(&mut self, content: &Content, item: ItemKind, events: &mut Events) {
        let (rules, items) = (&content.tuning.ship, &content.tuning.items);
        match item {
            ItemKind::Power => self.gain_power(content, items.power, events),
            ItemKind::BigPower => self.gain_power(content, items.big_power, events),
            ItemKind::Life => {
                self.lives = self.lives.saturating_add(1).min(rules.most_lives);
                events.push(Event::ExtraLife);
            }
            ItemKind::Bomb => {
                self.bombs = self.bombs.saturating_add(1).min(rules.most_bombs);
                events.push(Event::ExtraBomb);
            }
            ItemKind::Point | ItemKind::Stardust | ItemKind::Star => {}
        }
    }

    fn gain_power(&mut self, content: &Content, amount: u32, events: &mut Events) {
        let (kind, full_power) = (&content.ships[self.kind], content.tuning.ship.full_power);
        let (before, after) = (self.power, self.power.saturating_add(amount).min(full_power));
        let steps = kind.steps.iter().map(|step| step.power);
        let orbs = kind.orbs.iter().flat_map(|orbs| &orbs.places).map(|place| place.power);
        if steps.chain(orbs).chain([full_power]).any(|needed| before < needed && needed <= after) {
            events.push(Event::PoweredUp { full: after == full_power });
        }
        self.power = after;
    }
}

fn start_of(content: &Content) -> Vec2 {
    FIELD.clamp(content.tuning.ship.start)
}

fn approach(value: f32, goal: f32, rate: f32) -> f32 {
    value + (goal - value).max(-rate).min(rate)
}
