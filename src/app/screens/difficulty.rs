//! Choosing a difficulty, beside a spiral of bullets that grows with it.

use super::ship::ChooseShip;
use crate::app::widgets::style::{self, CAPTION, NOTE, PAGE};
use crate::app::widgets::{Layout, Menu, Prompt, either_axis};
use crate::app::{Backdrop, FrameTime, Game, Level, Screen, Transition};
use crate::audio::Effect;
use crate::content::Difficulty;
use crate::input::{Command, Reading};
use crate::math::{Rect, Vec2, lerp, sin, vec2};
use crate::text::{Message, Text, msg};
use crate::view::{Align, Canvas, Face, Rgba, SpriteStyle, TextStyle, grouped, ink};

const LIST: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 280.0, 360.0);
const WINDOW: Rect = Rect { min: vec2(LIST.max.x + 10.0, PAGE.min.y), ..PAGE };

struct Look {
    words: Message,
    colour: Rgba,
    bullet: &'static str,
    arms: u32,
}

const LOOKS: [Look; 4] = [
    Look { words: msg!("difficulty-easy-note"), colour: ink::MINT, bullet: "petal", arms: 5 },
    Look { words: msg!("difficulty-normal-note"), colour: ink::SKY, bullet: "rice", arms: 7 },
    Look { words: msg!("difficulty-hard-note"), colour: Rgba::hex(0xffb060), bullet: "scale", arms: 11 },
    Look { words: msg!("difficulty-lunatic-note"), colour: ink::ROSE, bullet: "shard", arms: 17 },
];

pub struct ChooseDifficulty {
    level: Level,
    menu: Menu,
}

impl ChooseDifficulty {
    pub fn new(level: Level, game: &Game) -> Self {
        Self { level, menu: Menu::at(game.settings().difficulty as usize) }
    }
}

impl Screen for ChooseDifficulty {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("heading-difficulty"))
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.menu.steer(either_axis(reading.command), LOOKS.len(), &mut game.audio);
        match reading.command {
            Some(Command::Confirm | Command::Pause) => {
                game.settings.edit().difficulty = Difficulty::ALL[self.menu.index()];
                game.sound(Effect::MenuConfirm);
                Transition::replace(ChooseShip::new(self.level.clone(), game))
            }
            Some(Command::Back) => game.back(),
            _ => Transition::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        style::panel(canvas, LIST);
        let layout = Layout { row_height: 84.0, ..Layout::list(LIST.grown(-12.0)) };
        self.menu.draw_with(canvas, layout, moment.time, LOOKS.len(), |canvas, index, rect| {
            let (look, difficulty, lit) = (&LOOKS[index], Difficulty::ALL[index], self.menu.light(index));
            let at = vec2(rect.min.x + 30.0 + 5.0 * lit, rect.centre().y - 11.0);
            let name =
                TextStyle::new(26.0).face(Face::Bold).spacing(0.04).shaded(ink::PAPER, look.colour).shadow();
            let tables =
                (0..self.level.content.ships.len()).map(|ship| self.level.score_table(ship, difficulty));
            canvas.push_opacity(lerp(0.65, 1.0, lit));
            canvas.text(Text::from(difficulty), at, name);
            canvas.text(look.words, at + vec2(0.0, 26.0), NOTE.colour(ink::MIST.mix(ink::PAPER, lit)));
            if let Some(best) = tables.filter_map(|table| game.records.get().best(&table)).max() {
                canvas.text(grouped(best), vec2(rect.max.x - 8.0, at.y + 3.0), CAPTION.align(Align::Right));
            }
            canvas.pop();
        });
        style::panel(canvas, WINDOW);
        canvas.push_clip(WINDOW.grown(-2.0));
        for (index, look) in LOOKS.iter().enumerate().filter(|&(index, _)| self.menu.light(index) > 0.02) {
            canvas.push_opacity(self.menu.light(index));
            look.draw_spirals(canvas, WINDOW.centre(), moment.time);
            canvas.pop();
        }
        canvas.pop();
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![(&[Command::Confirm], msg!("prompt-confirm")), (&[Command::Back], msg!("prompt-back"))]
    }
}

impl Look {
    /// Two sets of spiral arms that flow outward and cross.
    fn draw_spirals(&self, canvas: &mut Canvas, centre: Vec2, time: f32) {
        const BULLETS: u32 = 11;
        canvas.glow(centre, 170.0, self.colour.faded(0.25).light());
        canvas.sprite("spell-circle", centre, SpriteStyle::new().scale(0.42).tint(self.colour).time(time));
        for (turn, colour) in [(1.0, self.colour), (-1.0, self.colour.mix(Rgba::hex(0x7050ff), 0.65))] {
            for (arm, bullet) in (0..self.arms).flat_map(|arm| (0..BULLETS).map(move |bullet| (arm, bullet)))
            {
                let along = (bullet as f32 + (time / 50.0).fract()) / BULLETS as f32;
                let angle = arm as f32 * 360.0 / self.arms as f32 + turn * along * 80.0 + time * 0.12;
                let opacity = (sin(along * 180.0) * 3.0).min(1.0);
                let style =
                    SpriteStyle::new().tint(colour).angle(angle + turn * along * 55.0).opacity(opacity);
                canvas.sprite(self.bullet, centre + Vec2::toward(angle) * lerp(38.0, 136.0, along), style);
            }
        }
    }
}
