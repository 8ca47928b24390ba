//! A campaign's last pages, and then its credits. Both turn by themselves.

use super::dialog::INPUT_DELAY_TICKS;
use super::results::Results;
use crate::app::widgets::Prompt;
use crate::app::widgets::style::{self, CAPTION};
use crate::app::{Backdrop, FrameTime, Game, Screen, Transition};
use crate::audio::Effect;
use crate::content::{self, Page};
use crate::input::{Command, Reading};
use crate::math::{Ease, Rect, Vec2, vec2};
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, Face, SpriteStyle, TextStyle, ink};

const FADE_TICKS: f32 = 40.0;
const PROSE: TextStyle =
    TextStyle::new(18.0).face(Face::Italic).colour(ink::PAPER).align(Align::Centre).shadow();
const MEASURE: f32 = 270.0;
const MIDDLE: Vec2 = vec2(166.0, 200.0);
/// The room for a page's picture, which has its words below.
const PLATE: Rect = Rect::new(20.0, 22.0, 600.0, 320.0);
const LEGEND: TextStyle = TextStyle { size: 17.0, ..PROSE };
const LEGEND_MEASURE: f32 = 570.0;
/// The rows that fit below a picture at its full size.
const LEGEND_ROWS: usize = 4;
/// A picture stays dark for this long, which is time to rasterise the first.
const DARK_TICKS: f32 = 20.0;

enum Card {
    Page(Page),
    Credit { role: String, names: String },
    Farewell,
}

impl Card {
    /// Long enough to read at leisure.
    fn ticks(&self) -> u32 {
        match self {
            Self::Page(page) => 200 + 4 * page.text.chars().count() as u32,
            Self::Credit { names, .. } => 170 + 2 * names.chars().count() as u32,
            Self::Farewell => 360,
        }
    }

    /// None if it has no picture, or the sprite is missing.
    fn illustration(&self, canvas: &mut Canvas) -> Option<Illustration<'_>> {
        let Self::Page(Page { text, picture: Some(sprite) }) = self else { return None };
        canvas.has_sprite(sprite).then(|| Illustration::new(canvas, sprite, text))
    }

    fn draw(&self, canvas: &mut Canvas, time: f32) {
        match self {
            Self::Page(page) => draw_prose(canvas, "", &page.text),
            Self::Credit { role, names } => draw_prose(canvas, role, names),
            Self::Farewell => {
                canvas.sprite("logo", MIDDLE - vec2(0.0, 36.0), SpriteStyle::new().scale(0.85).time(time));
                canvas.text(msg!("ending-thanks"), MIDDLE + vec2(0.0, 56.0), PROSE);
            }
        }
    }
}

/// A page with a picture, laid out.
struct Illustration<'a> {
    sprite: &'a str,
    text: String,
    scale: f32,
    frame: Rect,
}

impl<'a> Illustration<'a> {
    fn new(canvas: &mut Canvas, sprite: &'a str, text: &str) -> Self {
        let text = canvas.phrase(text);
        let extra_rows = canvas.wrap(&text, LEGEND_MEASURE, LEGEND).len().saturating_sub(LEGEND_ROWS);
        let room = (PLATE.size().y - extra_rows as f32 * LEGEND.line_height()).max(PLATE.size().y / 4.0);
        let size = canvas.sprite_bounds(sprite).size();
        let scale = (PLATE.size().x / size.x).min(room / size.y);
        let (middle, half) = (vec2(PLATE.centre().x, PLATE.min.y + room / 2.0), size * (scale / 2.0));
        Self { sprite, text, scale, frame: Rect { min: middle - half, max: middle + half } }
    }

    /// `left` is the ticks until the page turns.
    fn draw(&self, canvas: &mut Canvas, age: f32, left: f32) {
        let shown = Ease::InOut.apply((age - DARK_TICKS).min(left) / FADE_TICKS);
        if shown > 0.0 {
            let at = self.frame.centre() - canvas.sprite_bounds(self.sprite).centre() * self.scale;
            canvas.push_clip(self.frame);
            // It comes out of the dark, since fading would show its parts through each other.
            canvas.push_light([shown; 3]);
            let style = SpriteStyle::new().scale(self.scale).time(age).opacity((shown * 5.0).min(1.0));
            canvas.sprite(self.sprite, at, style);
            canvas.pop();
            canvas.pop();
        }
        canvas.push_opacity(shown);
        canvas.outline(self.frame.grown(1.0), 1.0, ink::GOLD);
        canvas.outline(self.frame.grown(4.5), 0.6, ink::BRASS);
        canvas.paragraph(&self.text, vec2(PLATE.centre().x, self.frame.max.y + 30.0), LEGEND_MEASURE, LEGEND);
        canvas.pop();
    }
}

fn draw_prose(canvas: &mut Canvas, caption: &str, text: &str) {
    let (caption, text) = (Text::capitals(Text::phrase(caption)), &canvas.phrase(text));
    let height = canvas.wrap(text, MEASURE, PROSE).len() as f32 * PROSE.line_height();
    let top = MIDDLE - vec2(0.0, (height - PROSE.line_height()) / 2.0);
    canvas.text(
        caption,
        top - vec2(0.0, 32.0),
        TextStyle { size: 13.0, ..CAPTION }.align(Align::Centre).shadow(),
    );
    canvas.paragraph(text, top, MEASURE, PROSE);
    canvas.sprite("flourish", top + vec2(0.0, height + 10.0), SpriteStyle::new());
}

pub struct Ending {
    script: content::Ending,
    /// Still to show, the current one last.
    cards: Vec<Card>,
    age: u32,
    /// From 0 to 1, how far the background has darkened to set off a picture.
    shade: f32,
    results: Option<Results>,
}

impl Ending {
    pub fn new(script: content::Ending, results: Results) -> Self {
        let pages = script.pages.iter().cloned().map(Card::Page);
        let credits = script.credits.iter().cloned().map(|(role, names)| Card::Credit { role, names });
        let cards = pages.chain(credits).chain([Card::Farewell]).rev().collect();
        Self { script, cards, age: 0, shade: 0.0, results: Some(results) }
    }
}

impl Screen for Ending {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Own
    }

    fn enter(&mut self, game: &mut Game) {
        game.audio.play_music(&self.script.music);
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.age += 1;
        let has_picture = matches!(self.cards.last(), Some(Card::Page(Page { picture: Some(_), .. })));
        self.shade = (self.shade + if has_picture { 1.0 } else { -1.0 } / DARK_TICKS).clamp(0.0, 1.0);
        let command = reading.command.filter(|_| self.age > INPUT_DELAY_TICKS);
        if command == Some(Command::Pause) || command == Some(Command::Back) {
            game.sound(Effect::MenuBack);
            self.cards.clear();
        } else if self
            .cards
            .pop_if(|card| command == Some(Command::Confirm) || self.age >= card.ticks())
            .is_some()
        {
            self.age = 0;
        }
        self.results.take_if(|_| self.cards.is_empty()).map_or(Transition::Stay, Transition::replace)
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Game, moment: FrameTime) {
        style::backdrop(canvas, &self.script.background, moment.age, 1.0);
        style::darken(canvas, 0.88 * self.shade);
        for card in self.cards.iter().rev().take(2) {
            if let Some(Illustration { sprite, scale, .. }) = card.illustration(canvas) {
                canvas.preload(sprite, scale);
            }
        }
        let Some(card) = self.cards.last() else { return };
        let age = self.age as f32 + moment.blend;
        let left = card.ticks() as f32 - age;
        match card.illustration(canvas) {
            Some(illustration) => illustration.draw(canvas, age, left),
            None => style::at_left(canvas, |canvas| {
                canvas.push_opacity(Ease::InOut.apply(age.min(left) / FADE_TICKS));
                card.draw(canvas, moment.time);
                canvas.pop();
            }),
        }
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![(&[Command::Confirm], msg!("prompt-next")), (&[Command::Back], msg!("prompt-skip"))]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;
    use crate::files::Location;
    use crate::source::Report;

    #[test]
    fn a_picture_is_fitted_above_its_words_and_a_page_without_one_is_plain() {
        let campaign = format!(
            r#"<campaign><level src="one.xml"/><ending><page picture="wide">Short.</page>
            <page picture="wide">{}</page><page picture="absent">Lost.</page><page>Plain.</page></ending></campaign>"#,
            "Long. ".repeat(120)
        );
        let wide = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 150 80"><circle r="9"/></svg>"#;
        let mut location = Location::in_memory("mod/campaign", &campaign);
        location.files = location
            .files
            .with("levels/mod/one.xml", "<stage><timeline><wait frames='9'/></timeline></stage>")
            .with("assets/sprites/wide.svg", wide);
        let mut report = Report::default();
        let content = Content::load(&location, &mut report).unwrap_or_else(|| panic!("{report}"));
        let mut canvas = Canvas::new(&location.files);
        let pages = content.ending.iter().flat_map(|ending| ending.pages.clone());
        let frames: Vec<_> =
            pages.map(|page| Card::Page(page).illustration(&mut canvas).map(|laid| laid.frame)).collect();
        let [Some(short), Some(long), None, None] = frames[..] else { panic!("{frames:?}") };
        assert_eq!(short, PLATE);
        assert!(long.min.y == PLATE.min.y && long.max.y < PLATE.max.y - LEGEND.line_height(), "{long:?}");
    }
}
