//! The rows of the Levels screen: each mod's heading over its levels.

use crate::app::widgets::style::{self, CAPTION, NOTE};
use crate::app::widgets::{Layout, Menu, Row, Value};
use crate::audio::Audio;
use crate::content::{About, Entry, Kind, Shelf, Source};
use crate::input::Command;
use crate::math::{Rect, vec2};
use crate::platform::IS_BROWSER;
use crate::store::Records;
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, TextStyle, ink};

pub enum Line {
    /// Opens the `levels` folder.
    Folder,
    Heading(Source, About),
    Level(Box<Entry>),
    /// An extra stage, with the name of the campaign that has yet to be cleared.
    Locked(Box<Entry>, String),
}

pub struct LevelList {
    lines: Vec<Line>,
    menu: Menu,
}

impl LevelList {
    /// The cursor starts at the level with this id, or else at the first.
    pub fn new(shelves: Vec<Shelf>, id: Option<&str>, records: &Records) -> Self {
        let mut lines = vec![Line::Folder];
        for Shelf { source, about, mut entries } in shelves {
            // The modes have a menu of their own.
            entries.retain(|entry| source != Source::BuiltIn || !entry.location.id.starts_with("modes/"));
            lines.push(Line::Heading(source, about));
            lines.extend(entries.into_iter().map(|entry| match entry.opened_by.clone() {
                Some((campaign, name)) if !records.has_cleared(&campaign) => {
                    Line::Locked(Box::new(entry), name)
                }
                _ => Line::Level(Box::new(entry)),
            }));
        }
        let place = |id: Option<&str>| {
            lines.iter().position(
                |line| matches!(line, Line::Level(entry) if id.is_none_or(|id| entry.location.id == id)),
            )
        };
        Self { menu: Menu::at(place(id).or_else(|| place(None)).unwrap_or(0)), lines }
    }

    pub fn unlock(&mut self, records: &Records) {
        for line in &mut self.lines {
            if let Line::Locked(entry, _) = line
                && entry.opened_by.as_ref().is_some_and(|(campaign, _)| records.has_cleared(campaign))
            {
                *line = Line::Level(entry.clone());
            }
        }
    }

    pub fn chosen(&self) -> &Line {
        &self.lines[self.menu.index()]
    }

    /// Says whether the cursor moved. It passes over headings, each of which has a row to either side.
    pub fn steer(&mut self, command: Option<Command>, audio: &mut Audio) -> bool {
        let has_moved = self.menu.steer(command, self.lines.len(), audio);
        if let Line::Heading(..) = self.chosen() {
            let index = self.menu.index();
            self.menu.go_to(if command == Some(Command::Up) { index - 1 } else { index + 1 });
        }
        has_moved
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, time: f32) {
        let layout = Layout::list(area);
        self.menu.draw_with(canvas, layout, time, self.lines.len(), |canvas, index, rect| {
            match &self.lines[index] {
                Line::Folder => {
                    let label =
                        if IS_BROWSER { msg!("levels-open-files") } else { msg!("levels-open-folder") };
                    self.menu.draw_row(canvas, layout, index, rect, &Row::new(label))
                }
                Line::Heading(source, about) => draw_heading(canvas, rect, source, about),
                Line::Level(entry) => self.menu.draw_row(canvas, layout, index, rect, &row(entry)),
                Line::Locked(entry, _) => {
                    let row =
                        Row::new(Text::phrase(&entry.name)).value(Value::Note(msg!("levels-locked").into()));
                    self.menu.draw_row(canvas, layout, index, rect, &row.enabled(false));
                }
            }
        });
    }
}

fn draw_heading(canvas: &mut Canvas, rect: Rect, source: &Source, about: &About) {
    let name = match source {
        Source::Mod(_) => Text::List(
            " ",
            about.name.iter().map(Text::phrase).chain(about.version.iter().map(Text::from)).collect(),
        ),
        Source::Loose => msg!("levels-loose").into(),
        Source::BuiltIn => msg!("levels-built-in").into(),
    };
    let (left, width) = (vec2(rect.min.x + 4.0, rect.centre().y + 2.0), rect.size().x - 16.0);
    let credit = TextStyle { size: 11.5, ..NOTE }.align(Align::Right).colour(ink::BRASS);
    let author = about.author.as_ref().map(|author| msg!("by-author", author = author));
    let taken = author
        .map_or(0.0, |author| style::fitted(canvas, author, left + vec2(width, 0.0), width * 0.45, credit));
    style::fitted(
        canvas,
        name,
        left,
        width - taken - 10.0,
        TextStyle { size: 12.5, ..CAPTION }.spacing(0.05),
    );
    canvas.gradient_across(
        Rect::new(left.x, rect.max.y - 2.0, width, 0.6),
        ink::BRASS,
        ink::BRASS.faded(0.15),
    );
}

fn row(entry: &Entry) -> Row {
    let (note, colour) = match entry.kind {
        _ if entry.error.is_some() => (msg!("levels-broken"), ink::ROSE),
        Kind::Campaign => (msg!("levels-campaign"), ink::PAPER),
        Kind::Stage => (msg!("levels-stage"), ink::PAPER),
        Kind::Pattern => (msg!("levels-pattern"), ink::PAPER),
    };
    Row { colour, ..Row::new(Text::phrase(&entry.name)).value(Value::Note(note.into())) }
}
