//! The ship: how it flies, is hit, and comes back.

use super::{Buttons, Event, Input, Setup, Status, World};
use crate::content::{Content, ItemKind, OrbMode, Stage};
use crate::math::{Ease, FIELD, Vec2, vec2};
use crate::pattern::Bullet;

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
    Struck {
        frames_left: u32,
    },
    /// Flying in from below after a miss.
    Returning {
        frames_left: u32,
    },
}

impl Ship {
    pub(super) fn new(content: &Content, setup: &Setup, stage: &Stage) -> Self {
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
            power: carry.power.unwrap_or(stage.power).min(rules.full_power),
        }
    }

    /// Whether it grazes and collects.
    pub fn is_present(&self) -> bool {
        self.state == ShipState::Flying
    }
}

fn start_of(content: &Content) -> Vec2 {
    FIELD.clamp(content.tuning.ship.start)
}

fn approach(value: f32, goal: f32, rate: f32) -> f32 {
    value + (goal - value).max(-rate).min(rate)
}

impl World {
    /// Where one step of `input` takes a ship that is at `from`.
    pub fn ship_destination(&self, from: Vec2, input: Input) -> Vec2 {
        let kind = self.ship_kind();
        let speed = if input.buttons.contains(Buttons::FOCUS) { kind.focus_speed } else { kind.speed };
        FIELD.grown(-self.content.tuning.ship.margin).clamp(from + input.stick() * speed)
    }

    /// Puts the ship at the nearest place in its reach, with no move between.
    pub fn place_ship(&mut self, at: Vec2) {
        self.ship.position = self.ship_destination(at, Input::default());
        self.ship.previous = self.ship.position;
    }

    pub(super) fn fly_ship(&mut self, content: &Content, input: Input, pressed: Buttons) {
        let can_fight = self.status == Status::Playing && self.line().is_none();
        self.ship.previous = self.ship.position;
        self.ship.safe_frames = self.ship.safe_frames.saturating_sub(1);
        if can_fight && pressed.contains(Buttons::BOMB) {
            self.try_bomb(content);
        }
        if pressed.contains(Buttons::SWITCH) {
            self.ship.orb_mode =
                if self.ship.orb_mode == OrbMode::Homing { OrbMode::Straight } else { OrbMode::Homing };
            self.events.push(Event::OrbsSwitched);
        }
        match self.ship.state {
            ShipState::Flying => self.ship.position = self.ship_destination(self.ship.position, input),
            ShipState::Struck { frames_left: 0 | 1 } => self.miss(content),
            ShipState::Struck { frames_left } => {
                self.ship.state = ShipState::Struck { frames_left: frames_left - 1 }
            }
            ShipState::Returning { frames_left } => self.return_ship(content, frames_left.saturating_sub(1)),
        }
        let ship = &mut self.ship;
        ship.focused = input.buttons.contains(Buttons::FOCUS);
        ship.focus = approach(ship.focus, f32::from(ship.focused), content.tuning.ship.focus_rate);
        ship.lean =
            approach(ship.lean, if ship.is_present() { f32::from(input.x.signum()) } else { 0.0 }, LEAN_RATE);
        ship.firing = can_fight && ship.is_present() && input.buttons.contains(Buttons::FIRE);
    }

    fn return_ship(&mut self, content: &Content, frames_left: u32) {
        let start = start_of(content);
        let left = Ease::In.apply(frames_left as f32 / content.tuning.ship.return_frames.max(1) as f32);
        self.ship.position = start.lerp(vec2(start.x, FIELD.max.y + content.tuning.ship.return_depth), left);
        self.ship.state =
            if frames_left == 0 { ShipState::Flying } else { ShipState::Returning { frames_left } };
    }

    /// Whether a bullet or a body would hit the ship now.
    pub fn is_vulnerable(&self) -> bool {
        self.ship.is_present() && self.ship.safe_frames == 0 && !self.setup.invincible
    }

    pub(super) fn strike_ship(&mut self, bullet: Option<Bullet>) {
        if self.is_vulnerable() {
            self.ship.state = ShipState::Struck { frames_left: self.content.tuning.ship.rescue_frames };
            self.strikes += 1;
            self.culprit = bullet;
            self.events.push(Event::Struck { at: self.ship.position });
        }
    }

    fn miss(&mut self, content: &Content) {
        let (rules, at) = (&content.tuning.ship, self.ship.position);
        self.events.push(Event::Missed { at });
        self.misses += 1;
        self.section_entry().misses += 1;
        self.clear_bullets();
        self.ship.lives = self.ship.lives.saturating_sub(1);
        self.ship.bombs = self.ship.bombs.max(rules.bombs);
        self.ship.power = self.ship.power.saturating_sub(rules.power_lost);
        self.ship.safe_frames = rules.return_frames.saturating_add(rules.safe_frames);
        self.spill(at, ItemKind::Power, rules.power_items_spilled);
        self.return_ship(content, rules.return_frames);
        self.ship.previous = self.ship.position;
        if self.ship.lives == 0 {
            self.status = Status::GameOver;
            self.events.push(Event::GameOver);
        }
    }

    pub fn continues_left(&self) -> u8 {
        self.content.tuning.ship.continues.saturating_sub(self.continues_used)
    }

    /// A continue gives back the lives, and the power that the stage expects. The score starts again.
    pub(super) fn offer_continue(&mut self, content: &Content, input: Input) {
        if input.buttons.contains(Buttons::CONTINUE) && self.continues_left() > 0 {
            let rules = &content.tuning.ship;
            self.continues_used += 1;
            self.score = 0;
            self.ship.lives = rules.lives;
            self.ship.power = self.ship.power.max(self.stage().power).min(rules.full_power);
            self.status = Status::Playing;
            self.events.push(Event::Continued);
        }
    }
}
