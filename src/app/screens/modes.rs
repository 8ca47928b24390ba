//! The other ways to play, beside a preview of each.

use super::daily::Daily;
use super::difficulty::ChooseDifficulty;
use super::practice::Practice;
use crate::app::job::Job;
use crate::app::play::Purpose;
use crate::app::widgets::style::{self, NOTE, PAGE};
use crate::app::widgets::{Layout, Menu, Preview, Prompt, either_axis};
use crate::app::{Backdrop, FrameTime, Game, Level, Screen, Transition};
use crate::audio::Effect;
use crate::daily;
use crate::input::{Command, Reading};
use crate::math::{Rect, lerp, vec2};
use crate::sim::{Setup, Start};
use crate::text::{Message, msg};
use crate::view::{Canvas, Face, TextStyle, ink};

const LIST: Rect = Rect::new(21.0, PAGE.min.y, 280.0, 360.0);
/// In the field's own shape.
const WINDOW: Rect = Rect::new(LIST.max.x + 10.0, PAGE.min.y, 308.0, 360.0);

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Daily,
    ScoreAttack,
    BossRush,
    Viewing,
}

impl Mode {
    const ALL: [Self; 4] = [Self::Daily, Self::ScoreAttack, Self::BossRush, Self::Viewing];

    fn level(self, game: &Game) -> &'static str {
        match self {
            Self::Daily => daily::ID,
            Self::ScoreAttack => "modes/score-attack",
            Self::BossRush => "modes/boss-rush",
            Self::Viewing => game.campaign,
        }
    }

    fn is_locked(self, game: &Game) -> bool {
        self == Self::BossRush && !game.has_cleared_campaign()
    }

    fn name_and_note(self, game: &Game) -> (Message, Message) {
        match self {
            Self::Daily => (msg!("mode-daily"), msg!("mode-daily-note")),
            Self::ScoreAttack => (msg!("mode-score-attack"), msg!("mode-score-attack-note")),
            Self::BossRush if self.is_locked(game) => (msg!("mode-boss-rush"), msg!("mode-boss-rush-locked")),
            Self::BossRush => (msg!("mode-boss-rush"), msg!("mode-boss-rush-note")),
            Self::Viewing => (msg!("title-viewing-mode"), msg!("mode-viewing-note")),
        }
    }

    fn preview_start(self) -> Start {
        match self {
            Self::ScoreAttack => Start::Beginning,
            Self::Daily | Self::Viewing => Start::Phase(1),
            Self::BossRush => Start::Phase(4),
        }
    }
}

#[derive(Default)]
pub struct Modes {
    menu: Menu,
    /// The chosen mode's level, on its way to a preview.
    loading: Option<Job<Option<Level>>>,
    preview: Option<Preview>,
}

impl Modes {
    fn chosen(&self) -> Mode {
        Mode::ALL[self.menu.index()]
    }

    fn start_loading(&mut self, game: &Game) {
        let (places, id) = (game.places.clone(), self.chosen().level(game));
        let load = move || Level::load(&places.locate(id.as_ref()).ok()?).ok();
        (self.loading, self.preview) = (Some(Job::start(load)), None);
    }

    fn open(&self, game: &mut Game) -> Option<Transition> {
        let mode = self.chosen();
        if mode.is_locked(game) {
            game.sound(Effect::MenuDeny);
            return None;
        }
        let opened = match mode {
            Mode::Daily => Transition::push(Daily::new(game)),
            Mode::Viewing => {
                Transition::push(Practice::new(game.load_by_id(mode.level(game))?, Purpose::Viewing, game))
            }
            _ => Transition::push(ChooseDifficulty::new(game.load_by_id(mode.level(game))?, game)),
        };
        game.sound(Effect::MenuConfirm);
        Some(opened)
    }
}

impl Screen for Modes {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("heading-modes"))
    }

    fn enter(&mut self, game: &mut Game) {
        game.return_to_menus();
        self.start_loading(game);
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        if self.menu.steer(either_axis(reading.command), Mode::ALL.len(), &mut game.audio) {
            self.start_loading(game);
        }
        if let Some(Ok(Some(level))) = self.loading.as_ref().and_then(Job::poll) {
            let (difficulty, start) = (game.settings().difficulty, self.chosen().preview_start());
            self.preview = Some(Preview::new(&level, Setup { difficulty, start, ..Setup::default() }));
        }
        self.preview.iter_mut().for_each(Preview::tick);
        match reading.command {
            Some(Command::Confirm | Command::Pause) => self.open(game).unwrap_or(Transition::Stay),
            Some(Command::Back) => game.back(),
            _ => Transition::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        style::panel(canvas, LIST);
        let layout = Layout { row_height: 84.0, ..Layout::list(LIST.grown(-12.0)) };
        self.menu.draw_with(canvas, layout, moment.time, Mode::ALL.len(), |canvas, index, rect| {
            let (mode, lit) = (Mode::ALL[index], self.menu.light(index));
            let (name, note) = mode.name_and_note(game);
            let colours =
                if mode.is_locked(game) { [ink::MIST.faded(0.6); 2] } else { [ink::PAPER, ink::GOLD] };
            let at = vec2(rect.min.x + 28.0 + 4.0 * lit, rect.min.y + 22.0);
            canvas.push_opacity(lerp(0.65, 1.0, lit));
            canvas.text(
                name,
                at,
                TextStyle::new(22.0).face(Face::Bold).shaded(colours[0], colours[1]).shadow(),
            );
            canvas.paragraph(
                note,
                at + vec2(0.0, 23.0),
                rect.size().x - 38.0,
                NOTE.colour(ink::MIST.mix(ink::PAPER, lit)),
            );
            canvas.pop();
        });
        match &mut self.preview {
            Some(preview) => preview.draw(canvas, WINDOW, game, moment.blend),
            None => style::panel(canvas, WINDOW),
        }
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![(&[Command::Confirm], msg!("prompt-confirm")), (&[Command::Back], msg!("prompt-back"))]
    }
}
