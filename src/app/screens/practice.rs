//! Starting from any stage or spell: those reached so far in practice, and all of them in viewing mode.

use crate::app::play::{Purpose, SPEEDS};
use crate::app::widgets::style::{self, NOTE, PAGE, SUBHEADING};
use crate::app::widgets::{Layout, Menu, Preview, Prompt, Row, Value, cycle, pages_sideways};
use crate::app::{Backdrop, Flight, Game, Go, Level, Moment, Plan, Screen};
use crate::audio::Effect;
use crate::content::{Content, Difficulty, Id, Phase};
use crate::input::{Command, Reading};
use crate::math::{Rect, vec2};
use crate::sim::{Carry, Extent, Setup, Start};
use crate::store::{Records, Tries};
use crate::view::{Align, Canvas, TextStyle, ink};

const LIST: Rect = Rect::new(14.0, PAGE.min.y, 296.0, 360.0);
/// In the field's own shape.
const WINDOW: Rect = Rect::new(LIST.max.x + 8.0, PAGE.min.y, 308.0, 360.0);
const PREVIEW_DELAY: u32 = 10;
const POWER_STEP: u32 = 10;

/// A stage, or one spell of it.
struct Place {
    stage: usize,
    spell: Option<Spell>,
}

struct Spell {
    /// Its place among the stage's phases.
    index: usize,
    phase: Id<Phase>,
    name: String,
}

#[derive(Clone, Copy)]
enum Term {
    Begin,
    Difficulty,
    Ship,
    Power,
    Lives,
    Speed,
}

const TERMS: [Term; 6] = [Term::Begin, Term::Difficulty, Term::Ship, Term::Power, Term::Lives, Term::Speed];

pub struct Practice {
    level: Level,
    purpose: Purpose,
    places: Vec<Place>,
    menu: Menu,
    /// Open once a place is chosen.
    terms: Option<Menu>,
    difficulty: Difficulty,
    ship: usize,
    /// Without one, the stage's own.
    power: Option<u32>,
    lives: u8,
    speed: usize,
    /// Ticks since the cursor moved.
    rest: u32,
    preview: Option<Preview>,
}

impl Practice {
    pub fn new(level: Level, purpose: Purpose, game: &Game) -> Self {
        Self {
            purpose,
            places: places(&level.content),
            menu: Menu::default(),
            terms: None,
            difficulty: game.settings().difficulty,
            ship: level.ship(game.settings().ship.as_deref()),
            power: None,
            lives: level.content.tuning.ship.lives,
            speed: 0,
            rest: 0,
            preview: None,
            level,
        }
    }

    fn place(&self) -> &Place {
        &self.places[self.menu.index()]
    }

    fn is_open(&self, place: &Place, records: &Records) -> bool {
        let stage = &self.level.content.stages[place.stage];
        match &place.spell {
            _ if self.purpose == Purpose::Viewing => true,
            None => place.stage == 0 || records.stages_reached.contains(&self.level.stage_key(stage)),
            Some(_) => self.tries(place, false, records).is_some(),
        }
    }

    /// On the chosen difficulty, if the place is a spell that has been met.
    fn tries(&self, place: &Place, assisted: bool, records: &Records) -> Option<Tries> {
        let key = self.level.spell_key(&self.level.content.stages[place.stage], place.spell.as_ref()?.phase);
        Some(records.spell(&key)?.tries(self.difficulty, assisted))
    }

    fn power(&self) -> u32 {
        self.power.unwrap_or(self.level.content.stages[self.place().stage].power)
    }

    fn setup(&self) -> Setup {
        let (start, extent) = match self.place().spell {
            Some(Spell { index, .. }) => (Start::Phase(index), Extent::Phase),
            None => (Start::Beginning, Extent::Stage),
        };
        Setup {
            difficulty: self.difficulty,
            ship: Some(self.level.content.ships[self.ship].id.clone()),
            stage: self.place().stage,
            start,
            extent,
            carry: Carry { lives: Some(self.lives), power: Some(self.power()), ..Carry::default() },
            invincible: self.purpose == Purpose::Viewing,
            ..Setup::default()
        }
    }

    fn choose_place(&mut self, command: Option<Command>, game: &mut Game) -> Go {
        if self.menu.steer(pages_sideways(command), self.places.len(), &mut game.audio) {
            (self.rest, self.preview) = (0, None);
        }
        match command {
            Some(Command::Confirm) if self.is_open(self.place(), game.records.get()) => {
                self.terms = Some(Menu::default());
                game.sound(Effect::MenuConfirm);
            }
            Some(Command::Confirm) => {
                game.refuse("Reach it in play first, or see it in viewing mode.".to_owned())
            }
            Some(Command::Extra) => {
                self.purpose =
                    if self.purpose == Purpose::Viewing { Purpose::Practice } else { Purpose::Viewing };
                (self.rest, self.preview) = (0, None);
                game.sound(Effect::MenuConfirm);
            }
            Some(Command::Back) => return game.back(),
            _ => {}
        }
        Go::Nowhere
    }

    fn choose_terms(&mut self, term: Term, command: Option<Command>, game: &mut Game) -> Go {
        match command {
            Some(Command::Confirm | Command::Pause) => match self.setup().check(&self.level.content) {
                Ok(()) => {
                    game.sound(Effect::MenuConfirm);
                    let plan = Plan::new(self.level.clone(), self.setup());
                    return Go::into(Flight::new(
                        Plan { purpose: self.purpose, speed: SPEEDS[self.speed], ..plan },
                        game,
                    ));
                }
                Err(_) => game.refuse(format!("This spell does not appear on {}.", self.difficulty.name())),
            },
            Some(way @ (Command::Left | Command::Right)) => {
                self.change(term, way == Command::Right);
                game.sound(Effect::MenuMove);
            }
            Some(Command::Back) => {
                self.terms = None;
                game.sound(Effect::MenuBack);
            }
            _ => {}
        }
        Go::Nowhere
    }

    fn change(&mut self, term: Term, more: bool) {
        let rules = &self.level.content.tuning.ship;
        match term {
            Term::Begin => return,
            Term::Difficulty => {
                self.difficulty =
                    Difficulty::ALL[cycle(self.difficulty as usize, Difficulty::ALL.len(), more)]
            }
            Term::Ship => self.ship = cycle(self.ship, self.level.content.ships.len(), more),
            Term::Power if more => self.power = Some((self.power() + POWER_STEP).min(rules.full_power)),
            Term::Power => self.power = Some(self.power().saturating_sub(POWER_STEP)),
            Term::Lives => {
                self.lives =
                    1 + cycle(self.lives.saturating_sub(1).into(), rules.most_lives.into(), more) as u8
            }
            Term::Speed => self.speed = cycle(self.speed, SPEEDS.len(), !more),
        }
        self.rest = 0;
    }

    fn place_row(&self, place: &Place, records: &Records) -> Row {
        let (stage, is_open) = (&self.level.content.stages[place.stage], self.is_open(place, records));
        let row = match &place.spell {
            None if is_open => {
                Row { colour: ink::SKY, ..Row::new(format!("{}.  {}", place.stage + 1, stage.name)) }
            }
            None => Row::new(format!("{}.  Not yet reached", place.stage + 1)),
            Some(_) if !is_open => Row::new("   · · ·"),
            Some(Spell { name, .. }) => {
                let tries = self.tries(place, false, records);
                let note = tries.map(|tries| format!("{} / {}", tries.captures, tries.attempts));
                Row::new(format!("   {name}")).value(note.map_or(Value::None, Value::Note))
            }
        };
        row.enabled(is_open)
    }

    fn term_row(&self, term: Term) -> Row {
        let content = &self.level.content;
        let choice = |label, value: &dyn ToString| Row::new(label).value(Value::Choice(value.to_string()));
        match term {
            Term::Begin => Row::new("Begin"),
            Term::Difficulty => choice("Difficulty", &self.difficulty.name()),
            Term::Ship => choice("Ship", &content.ships[self.ship].name),
            Term::Power => {
                let share = self.power() as f32 / content.tuning.ship.full_power.max(1) as f32;
                Row::new("Power").value(Value::Slider(share, self.power().to_string()))
            }
            Term::Lives => choice("Lives", &self.lives),
            Term::Speed => choice("Time", &style::percent(SPEEDS[self.speed])),
        }
    }

    fn draw_terms(&self, canvas: &mut Canvas, terms: &Menu, records: &Records, time: f32) {
        let stage = &self.level.content.stages[self.place().stage];
        let name = self.place().spell.as_ref().map_or(&stage.name, |spell| &spell.name);
        let (top, width) = (vec2(LIST.centre().x, LIST.min.y + 34.0), LIST.size().x - 36.0);
        style::fitted(canvas, name, top, width, SUBHEADING.align(Align::Centre));
        style::rule(canvas, vec2(LIST.min.x + 18.0, top.y + 20.0), width);
        let area = Rect { min: LIST.min + vec2(12.0, 70.0), ..LIST.grown(-12.0) };
        terms.draw(canvas, Layout { row_height: 32.0, ..Layout::list(area) }, time, TERMS.len(), |i| {
            self.term_row(TERMS[i])
        });
        if let Some(Tries { attempts, captures }) = self.tries(self.place(), true, records) {
            let text = format!("Captured {captures} of {attempts} in practice or with assists");
            canvas.text(&text, vec2(top.x, LIST.max.y - 80.0), NOTE.colour(ink::SKY).align(Align::Centre));
        }
        let note = match self.purpose {
            Purpose::Viewing => "Nothing can hurt you, and nothing is earned. Rewind goes back ten seconds.",
            _ => "Rewind goes back ten seconds, and Retry starts again at once. Scores are not kept.",
        };
        canvas.paragraph(note, vec2(top.x, LIST.max.y - 54.0), width, NOTE.align(Align::Centre));
    }
}

fn places(content: &Content) -> Vec<Place> {
    let of_stage = |(stage, script)| {
        let spells = content.phases(script).enumerate();
        let spells = spells.filter_map(|(index, slot)| {
            Some(Spell { index, phase: slot.phase, name: content[slot.phase].spell.clone()? })
        });
        [None].into_iter().chain(spells.map(Some)).map(move |spell| Place { stage, spell })
    };
    content.stages.iter().enumerate().flat_map(of_stage).collect()
}

impl Screen for Practice {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(if self.purpose == Purpose::Viewing { "Viewing Mode" } else { "Practice" })
    }

    fn enter(&mut self, game: &mut Game) {
        game.return_to_menus();
        game.use_files(&self.level.files);
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Go {
        self.rest += 1;
        if self.rest == PREVIEW_DELAY && self.is_open(self.place(), game.records.get()) {
            self.preview = Some(Preview::new(&self.level, self.setup()));
        }
        self.preview.iter_mut().for_each(Preview::tick);
        let Some(terms) = &mut self.terms else { return self.choose_place(reading.command, game) };
        terms.steer(reading.command, TERMS.len(), &mut game.audio);
        let term = TERMS[terms.index()];
        self.choose_terms(term, reading.command, game)
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: Moment) {
        style::panel(canvas, LIST);
        match &self.terms {
            Some(terms) => self.draw_terms(canvas, terms, game.records.get(), moment.time),
            None => {
                let layout = Layout { text_size: 13.0, ..Layout::list(LIST.grown(-12.0)) };
                let row = |index| self.place_row(&self.places[index], game.records.get());
                self.menu.draw(canvas, layout, moment.time, self.places.len(), row);
            }
        }
        match &mut self.preview {
            Some(preview) => preview.draw(canvas, WINDOW, game, moment.blend),
            None => style::panel(canvas, WINDOW),
        }
        if !self.is_open(self.place(), game.records.get()) {
            canvas.text(
                "Not yet reached",
                WINDOW.centre(),
                TextStyle { size: 15.0, ..NOTE }.align(Align::Centre),
            );
        }
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        let other = if self.purpose == Purpose::Viewing { "Practice" } else { "Viewing mode" };
        match self.terms {
            Some(_) => vec![
                (&[Command::Left, Command::Right], "Change"),
                (&[Command::Confirm], "Begin"),
                (&[Command::Back], "Back"),
            ],
            None => {
                vec![(&[Command::Confirm], "Choose"), (&[Command::Extra], other), (&[Command::Back], "Back")]
            }
        }
    }
}
