//! Starting from any part of a level: those reached so far in practice, and all of them in viewing mode.

mod parts;

use parts::{Part, PartKind, parts};

use crate::app::play::{Purpose, SPEEDS};
use crate::app::widgets::style::{self, NOTE, PAGE, SUBHEADING};
use crate::app::widgets::{Layout, Menu, Preview, Prompt, Row, Value, cycle, pages_sideways};
use crate::app::{Backdrop, FrameTime, Game, Gameplay, Level, Plan, Screen, Transition};
use crate::audio::Effect;
use crate::content::Difficulty;
use crate::input::{Command, Reading};
use crate::math::{Rect, vec2};
use crate::sim::{Carry, Clock, Setup};
use crate::store::{Records, Tries};
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, TextStyle, ink};

const LIST: Rect = Rect::new(14.0, PAGE.min.y, 296.0, 360.0);
/// In the field's own shape.
const WINDOW: Rect = Rect::new(LIST.max.x + 8.0, PAGE.min.y, 308.0, 360.0);
const PREVIEW_DELAY: u32 = 10;
const POWER_STEP: u32 = 10;
/// In hundredths.
const HELD_HEALTHS: [Option<u8>; 5] = [None, Some(100), Some(75), Some(50), Some(25)];
const HOURS: [&str; 11] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI"];

#[derive(Clone, Copy)]
enum Parameter {
    Begin,
    Wave,
    Health,
    Difficulty,
    Ship,
    Clock,
    Power,
    Lives,
    Speed,
}

pub struct Practice {
    level: Level,
    purpose: Purpose,
    parts: Vec<Part>,
    menu: Menu,
    /// Open once a part is chosen.
    parameters: Option<Menu>,
    difficulty: Difficulty,
    ship: usize,
    /// Without one, the stage's own.
    power: Option<u32>,
    lives: u8,
    speed: usize,
    hour: u8,
    health: usize,
    /// Among those of the chosen stretch.
    wave: usize,
    /// Ticks since the cursor moved.
    idle_ticks: u32,
    preview: Option<Preview>,
}

impl Practice {
    pub fn new(level: Level, purpose: Purpose, game: &Game) -> Self {
        Self {
            purpose,
            parts: parts(&level.content),
            menu: Menu::default(),
            parameters: None,
            difficulty: game.settings().difficulty,
            ship: level.ship(game.settings().ship.as_deref()),
            power: None,
            lives: level.content.tuning.ship.lives,
            speed: 0,
            hour: Clock::FIRST_HOUR,
            health: 0,
            wave: 0,
            idle_ticks: 0,
            preview: None,
            level,
        }
    }

    fn part(&self) -> &Part {
        &self.parts[self.menu.index()]
    }

    fn offered_parameters(&self) -> Vec<Parameter> {
        use Parameter::*;
        let own = if self.part().waves() > 0 { Wave } else { Health };
        vec![Begin, own, Difficulty, Ship, Clock, Power, Lives, Speed]
    }

    fn is_open(&self, part: &Part, records: &Records) -> bool {
        let stage = &self.level.content.stages[part.stage];
        let is_open_with = |ship| match part.gate {
            _ if self.purpose == Purpose::Viewing => true,
            None => part.stage == 0 || records.stages_reached.contains(&self.level.stage_key(stage, ship)),
            Some(spell) => records.spell(&self.level.spell_key(stage, spell, ship)).is_some(),
        };
        (0..self.level.content.ships.len()).any(is_open_with)
    }

    /// On the chosen difficulty, if the part is a spell that has been met.
    fn tries(&self, part: &Part, assisted: bool, records: &Records) -> Option<Tries> {
        let key = self.level.spell_key(
            &self.level.content.stages[part.stage],
            part.spell(&self.level.content)?,
            self.ship,
        );
        Some(records.spell(&key)?.tries(self.difficulty, assisted))
    }

    fn power(&self) -> u32 {
        let content = &self.level.content;
        self.power
            .unwrap_or(content.estimate(&content.stages[self.part().stage].power, self.difficulty) as u32)
    }

    fn setup(&self) -> Setup {
        let (start, extent) = self.part().span(&self.level.content, self.difficulty, self.wave);
        let hour = Some(self.hour).filter(|&hour| hour > Clock::FIRST_HOUR);
        Setup {
            difficulty: self.difficulty,
            ship: Some(self.level.content.ships[self.ship].id.clone()),
            stage: self.part().stage,
            start,
            extent,
            carry: Carry { lives: Some(self.lives), power: Some(self.power()), hour, ..Carry::default() },
            held_health: HELD_HEALTHS[self.health].filter(|_| self.part().waves() == 0),
            invincible: self.purpose == Purpose::Viewing,
            ..Setup::default()
        }
    }

    fn choose_part(&mut self, command: Option<Command>, game: &mut Game) -> Transition {
        if self.menu.steer(pages_sideways(command), self.parts.len(), &mut game.audio) {
            (self.idle_ticks, self.preview, self.wave) = (0, None, 0);
        }
        match command {
            Some(Command::Confirm) if self.is_open(self.part(), game.records.get()) => {
                self.parameters = Some(Menu::default());
                game.sound(Effect::MenuConfirm);
            }
            Some(Command::Confirm) => game.refuse(msg!("practice-locked")),
            Some(Command::Extra) => {
                self.purpose =
                    if self.purpose == Purpose::Viewing { Purpose::Practice } else { Purpose::Viewing };
                (self.idle_ticks, self.preview) = (0, None);
                game.sound(Effect::MenuConfirm);
            }
            Some(Command::Back) => return game.back(),
            _ => {}
        }
        Transition::Stay
    }

    fn choose_parameters(
        &mut self,
        parameter: Parameter,
        command: Option<Command>,
        game: &mut Game,
    ) -> Transition {
        match command {
            Some(Command::Confirm | Command::Pause) => match self.setup().check(&self.level.content) {
                Ok(()) => {
                    game.sound(Effect::MenuConfirm);
                    let plan = Plan::new(self.level.clone(), self.setup());
                    return Transition::push(Gameplay::new(
                        Plan { purpose: self.purpose, speed: SPEEDS[self.speed], ..plan },
                        game,
                    ));
                }
                Err(_) => game.refuse(msg!("practice-absent", difficulty = self.difficulty)),
            },
            Some(way @ (Command::Left | Command::Right)) => {
                self.change(parameter, way == Command::Right);
                game.sound(Effect::MenuMove);
            }
            Some(Command::Back) => {
                self.parameters = None;
                game.sound(Effect::MenuBack);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn change(&mut self, parameter: Parameter, more: bool) {
        let rules = &self.level.content.tuning.ship;
        match parameter {
            Parameter::Begin => return,
            Parameter::Wave => self.wave = cycle(self.wave, self.part().waves(), more),
            Parameter::Health => self.health = cycle(self.health, HELD_HEALTHS.len(), more),
            Parameter::Clock => {
                self.hour = 1 + cycle(usize::from(self.hour - 1), Clock::LAST_HOUR.into(), more) as u8
            }
            Parameter::Difficulty => {
                self.difficulty =
                    Difficulty::ALL[cycle(self.difficulty as usize, Difficulty::ALL.len(), more)]
            }
            Parameter::Ship => self.ship = cycle(self.ship, self.level.content.ships.len(), more),
            Parameter::Power if more => self.power = Some((self.power() + POWER_STEP).min(rules.full_power)),
            Parameter::Power => self.power = Some(self.power().saturating_sub(POWER_STEP)),
            Parameter::Lives => {
                self.lives =
                    1 + cycle(self.lives.saturating_sub(1).into(), rules.most_lives.into(), more) as u8
            }
            Parameter::Speed => self.speed = cycle(self.speed, SPEEDS.len(), !more),
        }
        self.idle_ticks = 0;
    }

    fn part_row(&self, part: &Part, records: &Records) -> Row {
        let (content, is_open) = (&self.level.content, self.is_open(part, records));
        let indented = |by: &'static str| Row::new(Text::List(by, vec![Text::EMPTY, part.name(content)]));
        let row = match part.kind {
            PartKind::Stage if is_open => {
                let name = Text::List(".  ", vec![(part.stage + 1).into(), part.name(content)]);
                Row { colour: ink::SKY, ..Row::new(name) }
            }
            PartKind::Stage => Row::new(msg!("practice-locked-stage", number = part.stage + 1)),
            _ if !is_open => Row::new("   · · ·"),
            PartKind::Waves { .. } => indented("   "),
            PartKind::Boss { .. } => indented("   ").value(Value::Note(msg!("practice-whole-boss").into())),
            PartKind::Phase { slot, .. } => {
                let tries = self.tries(part, false, records);
                let note = tries.map(|tries| format!("{} / {}", tries.captures, tries.attempts).into());
                let by = if content[slot.boss].phases.len() > 1 { "      " } else { "   " };
                indented(by).value(note.map_or(Value::None, Value::Note))
            }
        };
        row.enabled(is_open)
    }

    fn parameter_row(&self, parameter: Parameter) -> Row {
        let content = &self.level.content;
        let choice = |label, value| Row::new(label).value(Value::Choice(value));
        match parameter {
            Parameter::Begin => Row::new(msg!("practice-begin")),
            Parameter::Wave => choice(
                msg!("practice-wave"),
                msg!("practice-wave-of", number = self.wave + 1, count = self.part().waves()),
            ),
            Parameter::Health => {
                let held =
                    |health| msg!("practice-health-held", share = style::percent(f32::from(health) / 100.0));
                choice(
                    msg!("practice-health"),
                    HELD_HEALTHS[self.health].map_or(msg!("practice-health-falls").into(), held),
                )
            }
            Parameter::Clock => {
                let hour = HOURS.get(usize::from(self.hour - 1));
                choice(msg!("practice-clock"), hour.map_or(msg!("practice-dawn").into(), |&hour| hour.into()))
            }
            Parameter::Difficulty => choice(msg!("label-difficulty"), self.difficulty.into()),
            Parameter::Ship => choice(msg!("label-ship"), Text::phrase(&content.ships[self.ship].name)),
            Parameter::Power => {
                let share = self.power() as f32 / content.tuning.ship.full_power.max(1) as f32;
                Row::new(msg!("label-power")).value(Value::Slider(share, self.power().to_string()))
            }
            Parameter::Lives => choice(msg!("label-lives"), self.lives.into()),
            Parameter::Speed => choice(msg!("practice-speed"), style::percent(SPEEDS[self.speed]).into()),
        }
    }

    fn draw_parameters(&self, canvas: &mut Canvas, parameters: &Menu, records: &Records, time: f32) {
        let (name, offered) = (self.part().name(&self.level.content), self.offered_parameters());
        let (top, width) = (vec2(LIST.centre().x, LIST.min.y + 28.0), LIST.size().x - 36.0);
        style::fitted(canvas, name, top, width, SUBHEADING.align(Align::Centre));
        style::rule(canvas, vec2(LIST.min.x + 18.0, top.y + 20.0), width);
        let area = Rect { min: LIST.min + vec2(12.0, 58.0), ..LIST.grown(-12.0) };
        parameters.draw(
            canvas,
            Layout { row_height: 27.0, ..Layout::list(area) },
            time,
            offered.len(),
            |i| self.parameter_row(offered[i]),
        );
        if let Some(Tries { attempts, captures }) = self.tries(self.part(), true, records) {
            let text = msg!("practice-captures", captures = captures, attempts = attempts);
            canvas.text(&text, vec2(top.x, LIST.max.y - 68.0), NOTE.colour(ink::SKY).align(Align::Centre));
        }
        let note = match self.purpose {
            Purpose::Viewing => msg!("practice-viewing-note"),
            _ => msg!("practice-note"),
        };
        canvas.paragraph(note, vec2(top.x, LIST.max.y - 45.0), width, NOTE.align(Align::Centre));
    }
}

impl Screen for Practice {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(if self.purpose == Purpose::Viewing {
            msg!("heading-viewing-mode")
        } else {
            msg!("heading-practice")
        })
    }

    fn enter(&mut self, game: &mut Game) {
        game.return_to_menus();
        game.use_files(&self.level.files);
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.idle_ticks += 1;
        if self.idle_ticks == PREVIEW_DELAY && self.is_open(self.part(), game.records.get()) {
            self.preview = Some(Preview::new(&self.level, self.setup()));
        }
        self.preview.iter_mut().for_each(Preview::tick);
        let offered = self.offered_parameters();
        let Some(parameters) = &mut self.parameters else { return self.choose_part(reading.command, game) };
        parameters.steer(reading.command, offered.len(), &mut game.audio);
        let parameter = offered[parameters.index()];
        self.choose_parameters(parameter, reading.command, game)
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        style::panel(canvas, LIST);
        match &self.parameters {
            Some(parameters) => self.draw_parameters(canvas, parameters, game.records.get(), moment.time),
            None => {
                let layout = Layout { row_height: 21.0, text_size: 13.0, ..Layout::list(LIST.grown(-12.0)) };
                let row = |index| self.part_row(&self.parts[index], game.records.get());
                self.menu.draw(canvas, layout, moment.time, self.parts.len(), row);
            }
        }
        match &mut self.preview {
            Some(preview) => preview.draw(canvas, WINDOW, game, moment.blend),
            None => style::panel(canvas, WINDOW),
        }
        if !self.is_open(self.part(), game.records.get()) {
            canvas.text(
                msg!("practice-not-yet-reached"),
                WINDOW.centre(),
                TextStyle { size: 15.0, ..NOTE }.align(Align::Centre),
            );
        }
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        let other = if self.purpose == Purpose::Viewing {
            msg!("prompt-practice")
        } else {
            msg!("prompt-viewing-mode")
        };
        match self.parameters {
            Some(_) => vec![
                (&[Command::Left, Command::Right], msg!("prompt-change")),
                (&[Command::Confirm], msg!("prompt-begin")),
                (&[Command::Back], msg!("prompt-back")),
            ],
            None => {
                vec![
                    (&[Command::Confirm], msg!("prompt-choose")),
                    (&[Command::Extra], other),
                    (&[Command::Back], msg!("prompt-back")),
                ]
            }
        }
    }
}
