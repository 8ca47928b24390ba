//! Rings, glints and words that an event leaves for a moment.

use super::captions::{band, fitted};
use super::moment::{Moment, ease_out, fade_in_out, grouped, share};
use super::{clock, worth};
use crate::math::{FIELD, Vec2, lerp, vec2};
use crate::sim::Worth;
use crate::text::{Message, Text};
use crate::view::{Align, Canvas, Face, Rgba, TextStyle, ink};

const MOST_POPUPS: usize = 400;
const HIGH_NOTICE: f32 = 204.0;
const LOW_NOTICE: f32 = 288.0;
const NOTICE_FRAMES: u32 = 130;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// A thin ring, from one radius to another.
    Ripple(f32, f32),
    /// A broad one.
    Wave(f32, f32),
    /// A star of this radius that flares and shrinks.
    Glint(f32),
    Score(u64),
    Word(Message),
    /// What a kill was worth.
    Worth(Worth),
    /// The hour that the clock has come to.
    Hour(u8),
}

#[derive(Clone, Copy, Debug)]
struct Popup {
    shape: Shape,
    at: Vec2,
    colour: Rgba,
    age: u32,
    life: u32,
}

/// A message across the field.
struct Notice {
    heading: Message,
    score: Option<u32>,
    colour: Rgba,
    y: f32,
    age: u32,
}

#[derive(Default)]
pub struct Popups {
    popups: Vec<Popup>,
    notices: Vec<Notice>,
}

impl Popups {
    pub fn step(&mut self, ship: Vec2) {
        self.popups.retain_mut(|popup| {
            popup.age += 1;
            popup.age < popup.life
        });
        // Notices take turns, and hurry when others wait.
        let hurry = self.notices.len().min(2) as u32;
        if let Some(first) = self.notices.first_mut() {
            // It comes where the ship is not.
            if first.age == 0 && (ship.y - first.y).abs() < 56.0 {
                first.y = LOW_NOTICE;
            }
            first.age += hurry;
        }
        self.notices.retain(|notice| notice.age < NOTICE_FRAMES);
    }

    pub fn add(&mut self, shape: Shape, at: Vec2, colour: Rgba, life: u32) {
        if self.popups.len() < MOST_POPUPS {
            self.popups.push(Popup { shape, at, colour, age: 1, life });
        }
    }

    /// Adds a popup unless one of its shape was made close by within `rest` frames, and says whether it did.
    pub fn add_sparingly(&mut self, shape: Shape, at: Vec2, colour: Rgba, life: u32, rest: u32) -> bool {
        let mut recent = self.popups.iter().rev().filter(|popup| popup.age <= rest);
        let is_new = !recent.any(|popup| popup.shape == shape && popup.at.distance(at) < 22.0)
            && self.popups.len() < MOST_POPUPS;
        if is_new {
            self.add(shape, at, colour, life);
        }
        is_new
    }

    /// Scores won in quick succession at one place add up, since they would hide each other.
    pub fn add_score(&mut self, score: u32, at: Vec2, colour: Rgba) {
        for popup in self.popups.iter_mut().filter(|popup| popup.age < 14 && popup.at.distance(at) < 44.0) {
            if let Shape::Score(sum) = &mut popup.shape {
                *sum += u64::from(score);
                return;
            }
        }
        self.add(Shape::Score(score.into()), at, colour, 46);
    }

    /// It takes the place of the hour before.
    pub fn add_hour(&mut self, hour: u8, at: Vec2, colour: Rgba) {
        self.popups.retain(|popup| !matches!(popup.shape, Shape::Hour(_)));
        self.add(Shape::Hour(hour), at, colour, 50);
    }

    pub fn announce(&mut self, heading: Message, score: Option<u32>, colour: Rgba) {
        if self.notices.len() < 4 {
            self.notices.push(Notice { heading, score, colour, y: HIGH_NOTICE, age: 0 });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Moment) {
        for popup in &self.popups {
            let passed = share(now.effect_age(popup.age), popup.life as f32);
            let (at, colour, left) = (popup.at, popup.colour, 1.0 - passed);
            match popup.shape {
                Shape::Ripple(from, to) => {
                    canvas.ring(
                        at,
                        lerp(from, to, ease_out(passed)),
                        0.5 + 1.6 * left,
                        colour.faded(left).light(),
                    );
                }
                Shape::Wave(from, to) => {
                    let radius = lerp(from, to, ease_out(passed));
                    canvas.halo(
                        at,
                        radius * 0.95,
                        8.0 + radius * 0.2,
                        colour.faded(0.55 * left * left).light(),
                    );
                    canvas.ring(
                        at,
                        radius,
                        0.6 + 2.0 * left,
                        colour.mix(ink::WHITE, 0.6).faded(left).light(),
                    );
                }
                Shape::Glint(radius) => {
                    canvas.glow(at, radius * 1.1, colour.faded(0.6 * left));
                    canvas.star(at, radius * left, passed * 50.0, colour.mix(ink::WHITE, 0.6).light());
                }
                Shape::Score(_) | Shape::Word(_) | Shape::Worth(_) | Shape::Hour(_) => {}
            }
        }
    }

    pub fn draw_words(&self, canvas: &mut Canvas, now: Moment) {
        for popup in &self.popups {
            let (text, size) = match popup.shape {
                Shape::Score(score) => (Text::from(grouped(score)), 9.5),
                Shape::Word(word) => (word.into(), 11.0),
                Shape::Worth(worth) => {
                    let swell = if popup.age < 4 { 3.0 } else { 0.0 };
                    (worth::times(worth.0), (9.0 + 6.0 * worth::heat(now.world, worth) + swell).round())
                }
                Shape::Hour(hour) => (Text::from(clock::numeral(hour)), 15.0),
                _ => continue,
            };
            let passed = share(now.effect_age(popup.age), popup.life as f32);
            let at = FIELD.grown(-24.0).clamp(popup.at - vec2(0.0, 16.0 + 20.0 * ease_out(passed)));
            let style = TextStyle::new(size).face(Face::Bold).align(Align::Centre).shadow();
            canvas.text(&text, at, style.colour(popup.colour.faded((1.0 - passed) * 3.0)));
        }
        if let Some(notice) = self.notices.first() {
            notice.draw(canvas, now);
        }
    }
}

impl Notice {
    fn draw(&self, canvas: &mut Canvas, now: Moment) {
        let (age, at) = (now.effect_age(self.age), vec2(FIELD.centre().x, self.y));
        let style = TextStyle::new(18.0).face(Face::Bold).align(Align::Centre).shadow();
        let heading = style.shaded(ink::WHITE, self.colour).spacing(lerp(0.3, 0.06, ease_out(age / 25.0)));
        canvas.push_opacity(fade_in_out(age, 8.0, 25.0, NOTICE_FRAMES as f32));
        match self.score {
            Some(score) => {
                band(canvas, at.y, 46.0, ink::NIGHT.faded(0.75));
                fitted(canvas, self.heading, at - vec2(0.0, 9.0), heading);
                canvas.text(
                    format!("+{}", grouped(score.into())),
                    at + vec2(0.0, 11.0),
                    TextStyle { size: 15.0, ..style },
                );
            }
            None => {
                canvas.soft_oval(at, vec2(120.0, 0.0), 20.0, ink::NIGHT.faded(0.7));
                fitted(canvas, self.heading, at, heading);
            }
        }
        canvas.pop();
    }
}
