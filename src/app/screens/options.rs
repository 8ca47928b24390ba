//! The options, in three tabs, beside a live sample of what they change.

use super::pad_tester::PadTester;
use super::rebinding::Rebinding;
use super::setting::{COMFORT, CONTROLS, Field, GENERAL, Setting};
use crate::app::widgets::style::{self, NOTE, PAGE};
use crate::app::widgets::{Layout, Menu, Preview, Prompt, Row, StickTester, cycle};
use crate::app::{Backdrop, FrameTime, Game, Level, Screen, Transition};
use crate::audio::Effect;
use crate::files::Location;
use crate::input::{Command, Reading, Rumble};
use crate::math::{Rect, vec2};
use crate::sim::Setup;
use crate::text::{Message, msg};
use crate::view::{Align, Canvas, TextStyle, ink};

const TABS: [(Message, &[Setting]); 3] = [
    (msg!("options-general"), GENERAL),
    (msg!("options-comfort"), COMFORT),
    (msg!("options-controls"), CONTROLS),
];
const CONTROLS_TAB: usize = 2;
const LIST: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 338.0, 360.0);
const SAMPLE: Rect = Rect { min: vec2(LIST.max.x + 10.0, PAGE.min.y), ..PAGE };
const ROWS: Layout = Layout { row_height: 31.0, ..Layout::list(Rect::new(48.0, 92.0, 316.0, 282.0)) };

pub struct Options {
    tab: usize,
    /// Its first row is the tabs.
    menu: Menu,
    tester: StickTester,
    sample: Option<Preview>,
}

impl Default for Options {
    fn default() -> Self {
        let level = Level::load(&Location::in_memory("sample", include_str!("../../../assets/sample.xml")));
        let sample = level.ok().map(|level| Preview::new(&level, Setup::default()));
        Self { tab: 0, menu: Menu::default(), tester: StickTester::default(), sample }
    }
}

impl Options {
    fn settings(&self) -> &'static [Setting] {
        TABS[self.tab].1
    }

    fn chosen(&self) -> Option<&'static Setting> {
        self.settings().get(self.menu.index().checked_sub(1)?)
    }

    fn turn_tab(&mut self, forward: bool, game: &mut Game) {
        self.tab = cycle(self.tab, TABS.len(), forward);
        game.sound(Effect::MenuMove);
    }

    fn change(&mut self, setting: &Setting, command: Command, game: &mut Game) -> Transition {
        let had_rumble = game.settings().controls.rumble;
        game.sound(if command == Command::Confirm { Effect::MenuConfirm } else { Effect::MenuMove });
        match (setting.field)(game.settings.edit()) {
            Field::Bindings if command == Command::Confirm => return Transition::push(Rebinding::default()),
            Field::Tester if command == Command::Confirm => return Transition::push(PadTester::default()),
            Field::Language => game.turn_language(command != Command::Left),
            field => field.change(command != Command::Left),
        }
        game.rumble = (game.settings().controls.rumble && !had_rumble).then_some(Rumble::Light);
        game.apply_volumes();
        Transition::Stay
    }
}

impl Screen for Options {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("heading-options"))
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.tester.update(reading);
        self.sample.iter_mut().for_each(Preview::tick);
        self.menu.steer(reading.command, self.settings().len() + 1, &mut game.audio);
        match (reading.command, self.chosen()) {
            (Some(Command::Back | Command::Pause), _) => return game.back(),
            (Some(Command::PageUp), _) | (Some(Command::Left), None) => self.turn_tab(false, game),
            (Some(Command::PageDown), _) | (Some(Command::Right | Command::Confirm), None) => {
                self.turn_tab(true, game)
            }
            (Some(command @ (Command::Left | Command::Right | Command::Confirm)), Some(setting)) => {
                return self.change(setting, command, game);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        let mut shown = game.settings().clone();
        style::panel(canvas, LIST);
        self.menu.draw_with(canvas, ROWS, moment.time, self.settings().len() + 1, |canvas, index, rect| {
            match index.checked_sub(1).map(|index| &self.settings()[index]) {
                None => style::tabs(
                    canvas,
                    Rect { min: rect.min + vec2(24.0, 0.0), ..rect },
                    &TABS.map(|tab| tab.0),
                    self.tab,
                ),
                Some(setting) => {
                    let row = Row::new(setting.name).value((setting.field)(&mut shown).value(game));
                    self.menu.draw_row(canvas, ROWS, index, rect, &row);
                }
            }
        });
        let help = self.chosen().map_or(msg!("options-tabs-help"), |setting| setting.help);
        style::rule(canvas, vec2(LIST.min.x + 20.0, LIST.max.y - 54.0), LIST.size().x - 40.0);
        let note = TextStyle { size: 13.5, ..NOTE }.align(Align::Centre).colour(ink::PAPER.faded(0.8));
        canvas.paragraph(help, vec2(LIST.centre().x, LIST.max.y - 33.0), LIST.size().x - 36.0, note);
        match self.sample.as_mut().filter(|_| self.tab != CONTROLS_TAB) {
            Some(sample) => sample.draw(canvas, SAMPLE, game, moment.blend),
            None => {
                style::panel(canvas, SAMPLE);
                let area = Rect { min: SAMPLE.min + vec2(12.0, 70.0), ..SAMPLE.grown(-12.0) };
                self.tester.draw(canvas, area, &shown.controls, game.controller.pad_name());
            }
        }
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![
            (&[Command::PageUp, Command::PageDown], msg!("prompt-tab")),
            (&[Command::Left, Command::Right], msg!("prompt-change")),
            (&[Command::Back], msg!("prompt-back")),
        ]
    }
}
