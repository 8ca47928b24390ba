//! The score tables, and the history of each spell.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::app::widgets::style::{self, BODY, CAPTION, NOTE, PAGE};
use crate::app::widgets::{Layout, Menu, Prompt, Row, Value, cycle};
use crate::app::{Backdrop, FrameTime, Game, Screen, Transition};
use crate::audio::Effect;
use crate::content::Difficulty;
use crate::daily::Date;
use crate::files::ModId;
use crate::input::{Command, Reading};
use crate::math::{Rect, vec2};
use crate::store::{Records, Score, Scoring, SpellRecord, Table};
use crate::text::{Message, Text, msg};
use crate::view::{Align, Canvas, TextStyle, grouped, ink};

const TABS: Rect = Rect::new(60.0, PAGE.min.y + 8.0, 520.0, 28.0);
const TABLES: Layout = Layout { text_size: 14.0, ..Layout::list(Rect::new(46.0, 128.0, 222.0, 290.0)) };
const SPELLS: Layout = Layout { text_size: 14.0, ..Layout::list(Rect::new(46.0, 140.0, 548.0, 290.0)) };
const SMALL: TextStyle = TextStyle { size: 12.5, ..BODY };

#[derive(Clone, Copy)]
enum Subject {
    Scores,
    Spells,
}

/// Each tab's name, its subject, and whether it is of assisted play.
const PAGES: [(Message, Subject, bool); 4] = [
    (msg!("records-scores"), Subject::Scores, false),
    (msg!("records-spells"), Subject::Spells, false),
    (msg!("records-assisted-scores"), Subject::Scores, true),
    (msg!("records-assisted-spells"), Subject::Spells, true),
];

#[derive(Default)]
pub struct Scores {
    page: usize,
    /// Each table of this page that has a score, with its level's latest name.
    tables: Vec<(Table, String)>,
    /// Each spell that was tried in this page's way.
    spells: Vec<SpellRecord>,
    menu: Menu,
}

impl Scores {
    pub fn new(game: &Game) -> Self {
        Self::at(0, game.records.get())
    }

    fn at(page: usize, records: &Records) -> Self {
        let (_, subject, assisted) = PAGES[page];
        let mut screen = Self { page, ..Self::default() };
        match subject {
            Subject::Scores => {
                let mut scores = Vec::from_iter(records.scores().iter().filter(|s| s.assisted == assisted));
                scores.sort_by_key(|score| score.when);
                let names = BTreeMap::from_iter(scores.iter().map(|s| (s.table(), s.level_name.clone())));
                screen.tables.extend(names);
                // The days come last, and the newest of them first.
                screen.tables.sort_by_key(|(table, _)| Date::of_key(&table.level).map(Reverse));
            }
            Subject::Spells => {
                let was_tried = |spell: &&SpellRecord| {
                    Difficulty::ALL.iter().any(|&difficulty| spell.tries(difficulty, assisted).attempts > 0)
                };
                screen.spells.extend(records.spells().iter().filter(was_tried).cloned());
            }
        }
        screen
    }

    fn is_assisted(&self) -> bool {
        PAGES[self.page].2
    }

    fn draw_nothing(&self, canvas: &mut Canvas, why: Message) {
        let assisted = msg!("records-no-assisted");
        let style = TextStyle { size: 15.0, ..NOTE }.align(Align::Centre);
        canvas.text(if self.is_assisted() { assisted } else { why }, PAGE.centre(), style);
    }

    fn draw_scores(&self, canvas: &mut Canvas, game: &Game, time: f32) {
        let Some((table, _)) = self.tables.get(self.menu.index()) else {
            return self.draw_nothing(canvas, msg!("records-no-scores"));
        };
        let layout = Layout { row_height: 40.0, ..TABLES };
        self.menu.draw_with(canvas, layout, time, self.tables.len(), |canvas, index, rect| {
            let (table, level) = &self.tables[index];
            let mut upper = Rect { max: rect.max - vec2(0.0, 15.0), ..rect };
            if let Some(badge) = style::scoring_badge(table.scoring) {
                let look = TextStyle { size: 9.0, ..CAPTION }.spacing(0.03).align(Align::Right);
                upper.max.x -= canvas.text(badge, vec2(rect.max.x - 12.0, upper.centre().y + 1.0), look);
            }
            self.menu.draw_row(canvas, layout, index, upper, &Row::new(Text::phrase(level)));
            let terms = [table.difficulty.into(), style::ship_name(Some(&table.ship))];
            let terms =
                Text::List("  ·  ", terms.into_iter().chain(mod_name(&table.level.mod_id, game)).collect());
            style::fitted(
                canvas,
                &terms,
                rect.min + vec2(29.0, 28.0),
                180.0,
                TextStyle { size: 12.0, ..NOTE },
            );
        });
        for (place, score) in game.records.get().table(table).enumerate() {
            draw_score(canvas, place, score);
        }
        let note = match table.scoring {
            Scoring::Lasso => Text::EMPTY,
            Scoring::Mixed => msg!("records-mixed").into(),
            Scoring::First => msg!("records-first").into(),
        };
        canvas.text(&note, vec2(574.0, 406.0), TextStyle { size: 11.5, ..NOTE }.align(Align::Right));
        let key = msg!("records-legend");
        canvas.text(key, vec2(574.0, 420.0), TextStyle { size: 11.5, ..NOTE }.align(Align::Right));
    }

    fn draw_spells(&self, canvas: &mut Canvas, game: &Game, time: f32) {
        let spells = &self.spells;
        if spells.is_empty() {
            return self.draw_nothing(canvas, msg!("records-no-spells"));
        }
        let column = |difficulty: Difficulty| 362.0 + 64.0 * difficulty as u8 as f32;
        canvas.text(msg!("records-tries"), vec2(72.0, 130.0), CAPTION);
        for difficulty in Difficulty::ALL {
            canvas.text(
                Text::capitals(difficulty),
                vec2(column(difficulty), 130.0),
                CAPTION.align(Align::Centre),
            );
        }
        self.menu.draw_with(canvas, SPELLS, time, spells.len(), |canvas, index, rect| {
            let name = Rect { max: vec2(345.0, rect.max.y), ..rect };
            let spell = &spells[index];
            let note = mod_name(&spell.key.stage.mod_id, game).map_or(Value::None, Value::Note);
            self.menu.draw_row(canvas, SPELLS, index, name, &Row::new(Text::phrase(&spell.name)).value(note));
            for difficulty in Difficulty::ALL {
                let tries = spell.tries(difficulty, self.is_assisted());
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

/// What tells a mod's level from another of the same name.
pub(super) fn mod_name(mod_id: &ModId, game: &Game) -> Option<Text> {
    let name = match mod_id {
        ModId::BuiltIn | ModId::Unknown => return None,
        ModId::Altered => return Some(msg!("records-altered-rules").into()),
        ModId::Installed(name) => name,
        ModId::Folder(path) => path.rsplit(['/', '\\']).next().filter(|_| !game.hides_paths)?,
    };
    (!name.is_empty()).then(|| msg!("records-mod", name = name))
}

fn draw_score(canvas: &mut Canvas, place: usize, score: &Score) {
    let y = 142.0 + 27.0 * place as f32;
    let text = SMALL.colour(if place == 0 { ink::GOLD } else { ink::PAPER });
    let quiet = TextStyle { size: 11.0, ..SMALL }.colour(ink::MIST);
    let end = if score.cleared {
        msg!("records-clear").into()
    } else {
        msg!("stage-number", number = score.stage.saturating_add(1))
    };
    let continues =
        if score.continues > 0 { msg!("records-continues", count = score.continues) } else { Text::EMPTY };
    canvas.text((place + 1).to_string(), vec2(288.0, y), quiet.align(Align::Right));
    style::fitted(
        canvas,
        if score.player.is_empty() { "–" } else { &score.player },
        vec2(296.0, y),
        84.0,
        text,
    );
    canvas.text(grouped(score.points), vec2(456.0, y), text.align(Align::Right));
    canvas.text(&continues, vec2(461.0, y), quiet.colour(ink::ROSE));
    canvas.text(&end, vec2(492.0, y), quiet);
    canvas.text(score.when.date(), vec2(590.0, y), quiet.align(Align::Right));
}

impl Screen for Scores {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("heading-records"))
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.menu.steer(reading.command, self.tables.len() + self.spells.len(), &mut game.audio);
        match reading.command {
            Some(way @ (Command::Left | Command::Right)) => {
                *self = Self::at(cycle(self.page, PAGES.len(), way == Command::Right), game.records.get());
                game.sound(Effect::MenuMove);
            }
            Some(Command::Back) => return game.back(),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        style::panel(canvas, PAGE);
        style::tabs(canvas, TABS, &PAGES.map(|(name, ..)| name), self.page);
        match PAGES[self.page].1 {
            Subject::Scores => self.draw_scores(canvas, game, moment.time),
            Subject::Spells => self.draw_spells(canvas, game, moment.time),
        }
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![(&[Command::Left, Command::Right], msg!("prompt-page")), (&[Command::Back], msg!("prompt-back"))]
    }
}
