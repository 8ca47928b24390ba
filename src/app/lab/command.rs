//! What the modder can ask of the lab, by key or by a click on its row of the panel.

use macroquad::input::KeyCode;

use super::{Driver, Edit, Lab, LabRun, SPEEDS, Subject};
use crate::content::Difficulty;
use crate::input::{Command, Key, Reading};
use crate::sim::Start;

const SKIP_FRAMES: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabCommand {
    Pause,
    Step(Direction),
    Skip(Direction),
    Speed(Direction),
    Part(Direction),
    Restart,
    Difficulty,
    Rank(Direction),
    Seed,
    Ship,
    Power,
    Fire,
    Mouse,
    Fly,
    HitCircles,
    Paths,
    Scripts,
    BossHealth(Direction),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back = -1,
    Forward = 1,
}

impl LabCommand {
    pub fn of(reading: &Reading) -> Option<Self> {
        let by_key = reading.legend.and_then(|Key(code)| Self::of_key(code));
        by_key.or_else(|| match reading.command? {
            Command::Confirm | Command::Pause => Some(Self::Pause),
            Command::Left => Some(Self::Skip(Direction::Back)),
            Command::Right => Some(Self::Skip(Direction::Forward)),
            Command::Down => Some(Self::Speed(Direction::Back)),
            Command::Up => Some(Self::Speed(Direction::Forward)),
            Command::PageUp => Some(Self::Part(Direction::Back)),
            Command::PageDown => Some(Self::Part(Direction::Forward)),
            Command::Extra => Some(Self::Fly),
            Command::Back | Command::Report | Command::FullScreen => None,
        })
    }

    fn of_key(code: KeyCode) -> Option<Self> {
        Some(match code {
            KeyCode::Space => Self::Pause,
            KeyCode::Comma => Self::Step(Direction::Back),
            KeyCode::Period => Self::Step(Direction::Forward),
            KeyCode::Home => Self::Restart,
            KeyCode::D => Self::Difficulty,
            KeyCode::Minus => Self::Rank(Direction::Back),
            KeyCode::Equal => Self::Rank(Direction::Forward),
            KeyCode::S => Self::Seed,
            KeyCode::V => Self::Ship,
            KeyCode::W => Self::Power,
            KeyCode::F => Self::Fire,
            KeyCode::M => Self::Mouse,
            KeyCode::Tab => Self::Fly,
            KeyCode::H => Self::HitCircles,
            KeyCode::P => Self::Paths,
            KeyCode::I => Self::Scripts,
            KeyCode::LeftBracket => Self::BossHealth(Direction::Back),
            KeyCode::RightBracket => Self::BossHealth(Direction::Forward),
            KeyCode::Escape => Self::Quit,
            _ => return None,
        })
    }
}

impl Lab {
    pub(super) fn apply(&mut self, command: LabCommand) {
        match command {
            LabCommand::Pause => (self.is_paused, self.pick) = (!self.is_paused, None),
            LabCommand::Step(direction) => {
                self.is_paused = true;
                self.seek(self.frame().saturating_add_signed(direction as i32));
            }
            LabCommand::Skip(direction) => {
                self.seek(self.frame().saturating_add_signed(direction as i32 * SKIP_FRAMES))
            }
            LabCommand::Speed(direction) => {
                self.speed = self.speed.saturating_add_signed(direction as isize).min(SPEEDS.len() - 1)
            }
            LabCommand::Part(direction) => self.jump_along(direction),
            LabCommand::Restart => self.jump(self.subject.run().map_or(Start::Beginning, LabRun::part)),
            LabCommand::Fire => self.steer(self.driver, !self.fires),
            LabCommand::Mouse => self
                .steer(if self.driver == Driver::Mouse { Driver::Nobody } else { Driver::Mouse }, self.fires),
            LabCommand::Fly => self.steer(
                if self.driver == Driver::Player { Driver::Nobody } else { Driver::Player },
                self.fires,
            ),
            LabCommand::HitCircles => self.shows_hit_circles ^= true,
            LabCommand::Paths => self.shows_paths ^= true,
            LabCommand::Scripts => self.shows_scripts ^= true,
            LabCommand::BossHealth(direction) => self.change_boss_health(direction),
            LabCommand::Difficulty
            | LabCommand::Rank(_)
            | LabCommand::Seed
            | LabCommand::Ship
            | LabCommand::Power => self.change_setup(command),
            LabCommand::Quit => {}
        }
    }

    fn jump_along(&mut self, direction: Direction) {
        let Some(run) = self.subject.run() else { return };
        let parts = run.parts();
        // At a stage's start, a bare pattern's phase has not begun.
        let current = if run.world.frame() == 0 { run.world.setup().start } else { run.part() };
        let place = parts.iter().position(|&part| part == current).unwrap_or(0);
        self.jump(parts[place.saturating_add_signed(direction as isize).min(parts.len() - 1)]);
    }

    /// To the next whole tenth.
    fn change_boss_health(&mut self, direction: Direction) {
        let Some(fight) = self.subject.run().and_then(|run| run.world.boss()) else { return };
        let tenths = (fight.health() * 10.0 + 0.51 * direction as i32 as f32).round();
        self.edit(Edit::BossHealth(tenths / 10.0));
    }

    fn steer(&mut self, driver: Driver, fires: bool) {
        if let Subject::Level { run, .. } = &mut self.subject {
            run.forget_future();
            (self.driver, self.fires) = (driver, fires);
            self.is_paused &= driver != Driver::Player;
        }
    }

    fn change_setup(&mut self, command: LabCommand) {
        let Some(world) = self.subject.run().map(|run| &run.world) else { return };
        let (setup, content) = (&mut self.setup, world.content().clone());
        match command {
            LabCommand::Difficulty => {
                let next = (setup.difficulty as usize + 1) % Difficulty::ALL.len();
                (setup.difficulty, setup.rank) = (Difficulty::ALL[next], None);
            }
            LabCommand::Rank(direction) => {
                setup.rank = Some(
                    (((world.rank().value * 20.0).round() + f64::from(direction as i32)) / 20.0)
                        .clamp(0.0, 1.0),
                )
            }
            LabCommand::Seed => setup.seed = setup.seed.wrapping_add(1),
            LabCommand::Ship => {
                setup.ship = Some(content.ships[(world.ship().kind + 1) % content.ships.len()].id.clone())
            }
            _ => {
                let power = setup.carry.power.unwrap_or(world.estimate(&world.stage().power) as u32);
                let next = world.ship_kind().steps.iter().find(|step| step.power > power);
                setup.carry.power = Some(next.map_or(0, |step| step.power));
            }
        }
        self.rerun(content);
    }
}
