//! What the modder can ask of the lab, by key or by a click on its row of the panel.

use macroquad::input::KeyCode;

use super::{Hand, Lab, SPEEDS, Subject, Take};
use crate::content::Difficulty;
use crate::input::{Command, Control, Key, Reading};
use crate::sim::Start;

const SKIP_FRAMES: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Pause,
    Step(Way),
    Skip(Way),
    Speed(Way),
    Part(Way),
    Restart,
    Difficulty,
    Rank(Way),
    Seed,
    Ship,
    Power,
    Fire,
    Mouse,
    Fly,
    HitCircles,
    Paths,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back = -1,
    Forward = 1,
}

impl Order {
    pub fn of(reading: &Reading) -> Option<Self> {
        let by_key = match reading.control {
            Some(Control::Key(Key(code))) => Self::of_key(code),
            _ => None,
        };
        by_key.or_else(|| match reading.command? {
            Command::Confirm | Command::Pause => Some(Self::Pause),
            Command::Left => Some(Self::Skip(Way::Back)),
            Command::Right => Some(Self::Skip(Way::Forward)),
            Command::Down => Some(Self::Speed(Way::Back)),
            Command::Up => Some(Self::Speed(Way::Forward)),
            Command::PageUp => Some(Self::Part(Way::Back)),
            Command::PageDown => Some(Self::Part(Way::Forward)),
            Command::Extra => Some(Self::Fly),
            Command::Back | Command::Report | Command::FullScreen => None,
        })
    }

    fn of_key(code: KeyCode) -> Option<Self> {
        Some(match code {
            KeyCode::Space => Self::Pause,
            KeyCode::Comma => Self::Step(Way::Back),
            KeyCode::Period => Self::Step(Way::Forward),
            KeyCode::Home => Self::Restart,
            KeyCode::D => Self::Difficulty,
            KeyCode::Minus => Self::Rank(Way::Back),
            KeyCode::Equal => Self::Rank(Way::Forward),
            KeyCode::S => Self::Seed,
            KeyCode::V => Self::Ship,
            KeyCode::W => Self::Power,
            KeyCode::F => Self::Fire,
            KeyCode::M => Self::Mouse,
            KeyCode::Tab => Self::Fly,
            KeyCode::H => Self::HitCircles,
            KeyCode::P => Self::Paths,
            KeyCode::Escape => Self::Quit,
            _ => return None,
        })
    }
}

impl Lab {
    pub(super) fn obey(&mut self, order: Order) {
        match order {
            Order::Pause => (self.is_paused, self.pick) = (!self.is_paused, None),
            Order::Step(way) => {
                self.is_paused = true;
                self.seek(self.frame().saturating_add_signed(way as i32));
            }
            Order::Skip(way) => self.seek(self.frame().saturating_add_signed(way as i32 * SKIP_FRAMES)),
            Order::Speed(way) => {
                self.speed = self.speed.saturating_add_signed(way as isize).min(SPEEDS.len() - 1)
            }
            Order::Part(way) => self.jump_along(way),
            Order::Restart => self.jump(self.subject.take().map_or(Start::Beginning, Take::part)),
            Order::Fire => self.steer(self.hand, !self.fires),
            Order::Mouse => {
                self.steer(if self.hand == Hand::Mouse { Hand::Nobody } else { Hand::Mouse }, self.fires)
            }
            Order::Fly => {
                self.steer(if self.hand == Hand::Player { Hand::Nobody } else { Hand::Player }, self.fires)
            }
            Order::HitCircles => self.shows_hit_circles ^= true,
            Order::Paths => self.shows_paths ^= true,
            Order::Difficulty | Order::Rank(_) | Order::Seed | Order::Ship | Order::Power => {
                self.change_setup(order)
            }
            Order::Quit => {}
        }
    }

    fn jump_along(&mut self, way: Way) {
        let Some(take) = self.subject.take() else { return };
        let parts = take.parts();
        // Just after a jump no wave has been called yet.
        let current = if take.world.frame == 0 { take.world.setup.start } else { take.part() };
        let place = parts.iter().position(|&part| part == current).unwrap_or(0);
        self.jump(parts[place.saturating_add_signed(way as isize).min(parts.len() - 1)]);
    }

    fn steer(&mut self, hand: Hand, fires: bool) {
        if let Subject::Level { take, .. } = &mut self.subject {
            take.forget_future();
            (self.hand, self.fires) = (hand, fires);
            self.is_paused &= hand != Hand::Player;
        }
    }

    fn change_setup(&mut self, order: Order) {
        let Some(world) = self.subject.take().map(|take| &take.world) else { return };
        let (setup, content) = (&mut self.setup, world.content.clone());
        match order {
            Order::Difficulty => {
                let next = (setup.difficulty as usize + 1) % Difficulty::ALL.len();
                (setup.difficulty, setup.rank) = (Difficulty::ALL[next], None);
            }
            Order::Rank(way) => {
                setup.rank =
                    Some((((world.rank.value * 20.0).round() + f64::from(way as i32)) / 20.0).clamp(0.0, 1.0))
            }
            Order::Seed => setup.seed = setup.seed.wrapping_add(1),
            Order::Ship => {
                setup.ship = Some(content.ships[(world.ship.kind + 1) % content.ships.len()].id.clone())
            }
            _ => {
                let power = setup.carry.power.unwrap_or(world.stage().power);
                let next = world.ship_kind().steps.iter().find(|step| step.power > power);
                setup.carry.power = Some(next.map_or(0, |step| step.power));
            }
        }
        self.retake(content);
    }
}
