//! Every track, to be listened to.

use crate::app::widgets::style::{self, CAPTION, PAGE, SUBHEADING};
use crate::app::widgets::{Layout, Menu, Prompt, Row};
use crate::app::{Backdrop, FrameTime, Game, Screen, Transition};
use crate::audio::Track;
use crate::input::{Command, Reading};
use crate::math::{Rect, vec2};
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, SpriteStyle, ink};

const LIST: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 320.0, 360.0);

pub struct MusicRoom {
    tracks: Vec<Track>,
    menu: Menu,
    playing: Option<usize>,
}

impl MusicRoom {
    pub fn new(game: &Game) -> Self {
        let tracks = game.audio.tracks();
        Self { playing: tracks.iter().position(|track| track.name == "title"), tracks, menu: Menu::default() }
    }
}

impl Screen for MusicRoom {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("heading-music-room"))
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.menu.steer(reading.command, self.tracks.len(), &mut game.audio);
        match (reading.command, self.tracks.get(self.menu.index())) {
            (Some(Command::Confirm), Some(track)) if self.playing != Some(self.menu.index()) => {
                game.audio.play_music(&track.name);
                self.playing = Some(self.menu.index());
            }
            (Some(Command::Confirm), _) => {
                game.audio.stop_music();
                self.playing = None;
            }
            (Some(Command::Back), _) => return game.back(),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Game, moment: FrameTime) {
        style::panel(canvas, LIST);
        self.menu.draw(canvas, Layout::list(LIST.grown(-12.0)), moment.time, self.tracks.len(), |index| {
            let (number, title) = (format!("{:02}", index + 1), Text::phrase(&self.tracks[index].title));
            let row = Row::new(Text::List("   ", vec![number.into(), title]));
            if self.playing == Some(index) { Row { colour: ink::SKY, ..row } } else { row }
        });
        let centre = vec2(486.0, 216.0);
        let turning = if self.playing.is_some() { moment.time } else { 0.0 };
        style::panel(canvas, Rect { min: vec2(LIST.max.x + 10.0, PAGE.min.y), ..PAGE });
        canvas.sprite("spell-circle", centre, SpriteStyle::new().scale(1.08).tint(ink::GOLD).time(turning));
        if let Some(track) = self.playing.map(|index| &self.tracks[index]) {
            canvas.text(msg!("music-now-playing"), vec2(centre.x, 358.0), CAPTION.align(Align::Centre));
            canvas.paragraph(
                Text::phrase(&track.title),
                vec2(centre.x, 380.0),
                214.0,
                SUBHEADING.align(Align::Centre),
            );
        }
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        let verb =
            if self.playing == Some(self.menu.index()) { msg!("prompt-stop") } else { msg!("prompt-play") };
        vec![(&[Command::Confirm], verb), (&[Command::Back], msg!("prompt-back"))]
    }
}
