//! The score tables, and the history of each spell.

use crate::app::widgets::style::{self, BODY, CAPTION, NOTE, PAGE};
use crate::app::widgets::{Layout, Menu, Prompt, Row};
use crate::app::{Backdrop, Game, Go, Moment, Screen};
use crate::audio::Effect;
use crate::content::Difficulty;
use crate::input::{Command, Reading};
use crate::math::{Rect, vec2};
use crate::store::{Records, Score, SpellRecord, Table};
use crate::view::{Align, Canvas, TextStyle, grouped, ink};

const TABS: Rect = Rect::new(190.0, PAGE.min.y + 8.0, 260.0, 28.0);
const TABLES: Layout = Layout { text_size: 14.0, ..Layout::list(Rect::new(46.0, 128.0, 222.0, 290.0)) };
const SPELLS: Layout = Layout { text_size: 14.0, ..Layout::list(Rect::new(46.0, 140.0, 548.0, 290.0)) };
const SMALL: TextStyle = TextStyle { size: 12.5, ..BODY };

pub struct Scores {
    /// Each table that has a score, with its level's name.
    tables: Vec<(Table, String)>,
    shows_spells: bool,
    menu: Menu,
}

impl Scores {
    pub fn new(game: &Game) -> Self {
        let scores = game.records.get().scores().iter();
        let mut tables: Vec<_> =
            scores.map(|score| (score.table.clone(), score.level_name.clone())).collect();
        tables.sort();
        tables.dedup_by(|a, b| a.0 == b.0);
        Self { tables, shows_spells: false, menu: Menu::default() }
    }

    fn draw_scores(&self, canvas: &mut Canvas, records: &Records, time: f32) {
        let Some((table, _)) = self.tables.get(self.menu.index()) else {
            return draw_nothing(canvas, "Finish a run, and its score will be kept here.");
        };
        let layout = Layout { row_height: 40.0, ..TABLES };
        self.menu.draw_with(canvas, layout, time, self.tables.len(), |canvas, index, rect| {
            let (table, level) = &self.tables[index];
            let upper = Rect { max: rect.max - vec2(0.0, 15.0), ..rect };
            self.menu.draw_row(canvas, layout, index, upper, &Row::new(level));
            let terms = format!("{}  ·  {}", table.difficulty.name(), style::capitalised(&table.ship));
            style::fitted(
                canvas,
                &terms,
                rect.min + vec2(29.0, 28.0),
                180.0,
                TextStyle { size: 12.0, ..NOTE },
            );
        });
        for (place, score) in records.table(table).enumerate() {
            draw_score(canvas, place, score);
        }
        let key = "A  played with an assist       C  continues used";
        canvas.text(key, vec2(574.0, 420.0), TextStyle { size: 11.5, ..NOTE }.align(Align::Right));
    }

    fn draw_spells(&self, canvas: &mut Canvas, spells: &[SpellRecord], time: f32) {
        if spells.is_empty() {
            return draw_nothing(canvas, "Each spell that you meet will be listed here.");
        }
        let column = |difficulty: Difficulty| 362.0 + 64.0 * difficulty as u8 as f32;
        canvas.text("CAPTURES / ATTEMPTS", vec2(72.0, 130.0), CAPTION);
        for difficulty in Difficulty::ALL {
            canvas.text(
                &difficulty.name().to_uppercase(),
                vec2(column(difficulty), 130.0),
                CAPTION.align(Align::Centre),
            );
        }
        self.menu.draw_with(canvas, SPELLS, time, spells.len(), |canvas, index, rect| {
            let name = Rect { max: vec2(345.0, rect.max.y), ..rect };
            self.menu.draw_row(canvas, SPELLS, index, name, &Row::new(&spells[index].name));
            for (difficulty, tries) in Difficulty::ALL.into_iter().zip(spells[index].tries) {
                let text = if tries.attempts == 0 {
                    "–".to_owned()
                } else {
                    format!("{} / {}", tries.captures, tries.attempts)
                };
                let colour = if tries.captures > 0 { ink::GOLD } else { ink::MIST };
                canvas.text(
                    &text,
                    vec2(column(difficulty), rect.centre().y),
                    SMALL.align(Align::Centre).colour(colour),
                );
            }
        });
    }
}

fn draw_nothing(canvas: &mut Canvas, why: &str) {
    canvas.text(why, PAGE.centre(), TextStyle { size: 15.0, ..NOTE }.align(Align::Centre));
}

fn draw_score(canvas: &mut Canvas, place: usize, score: &Score) {
    let y = 142.0 + 27.0 * place as f32;
    let text = SMALL.colour(if place == 0 { ink::GOLD } else { ink::PAPER });
    let quiet = TextStyle { size: 11.0, ..SMALL }.colour(ink::MIST);
    let end =
        if score.cleared { "clear".to_owned() } else { format!("stage {}", score.stage.saturating_add(1)) };
    let continues = if score.continues > 0 { format!("C{}", score.continues) } else { String::new() };
    canvas.text(&(place + 1).to_string(), vec2(288.0, y), quiet.align(Align::Right));
    style::fitted(
        canvas,
        if score.player.is_empty() { "–" } else { &score.player },
        vec2(296.0, y),
        84.0,
        text,
    );
    canvas.text(&grouped(score.points), vec2(456.0, y), text.align(Align::Right));
    canvas.text(
        &format!("{}{continues}", if score.assisted { "A " } else { "" }),
        vec2(461.0, y),
        quiet.colour(ink::ROSE),
    );
    canvas.text(&end, vec2(492.0, y), quiet);
    canvas.text(&score.when.date(), vec2(590.0, y), quiet.align(Align::Right));
}

impl Screen for Scores {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page("Records")
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Go {
        let count = if self.shows_spells { game.records.get().spells().len() } else { self.tables.len() };
        self.menu.steer(reading.command, count, &mut game.audio);
        match reading.command {
            Some(Command::Left | Command::Right) => {
                (self.shows_spells, self.menu) = (!self.shows_spells, Menu::default());
                game.sound(Effect::MenuMove);
            }
            Some(Command::Back) => return game.back(),
            _ => {}
        }
        Go::Nowhere
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: Moment) {
        style::panel(canvas, PAGE);
        style::tabs(canvas, TABS, &["Scores", "Spells"], self.shows_spells.into());
        match self.shows_spells {
            true => self.draw_spells(canvas, game.records.get().spells(), moment.time),
            false => self.draw_scores(canvas, game.records.get(), moment.time),
        }
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![(&[Command::Left, Command::Right], "Scores or spells"), (&[Command::Back], "Back")]
    }
}
