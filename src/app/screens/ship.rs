//! Choosing a ship, and seeing it fly.

use super::difficulty::ChooseDifficulty;
use crate::app::widgets::style::{self, BODY, CAPTION, PAGE};
use crate::app::widgets::{Layout, Menu, Preview, Prompt, either_axis};
use crate::app::{Backdrop, FrameTime, Game, Gameplay, Level, Plan, Screen, Transition};
use crate::audio::Effect;
use crate::content::{LassoShape, ShipKind};
use crate::input::{Command, Reading};
use crate::math::{Rect, lerp, vec2};
use crate::sim::{Carry, Setup, Start};
use crate::text::{Text, msg};
use crate::view::{Canvas, Face, Rgba, SpriteStyle, TextStyle, ink};

const LIST: Rect = Rect::new(21.0, PAGE.min.y, 280.0, 266.0);
const LASSO: Rect = Rect { min: vec2(LIST.min.x, LIST.max.y + 6.0), max: vec2(LIST.max.x, PAGE.max.y) };
/// In the field's own shape.
const WINDOW: Rect = Rect::new(LIST.max.x + 10.0, PAGE.min.y, 308.0, 360.0);

pub struct ChooseShip {
    level: Level,
    menu: Menu,
    preview: Preview,
}

impl ChooseShip {
    pub fn new(level: Level, game: &Game) -> Self {
        let ship = level.ship(game.settings().ship.as_deref());
        Self { preview: show(&level, ship), menu: Menu::at(ship), level }
    }
}

fn show(level: &Level, ship: usize) -> Preview {
    let carry =
        Carry { power: Some(level.content.tuning.ship.full_power / 2), tension: 100, ..Carry::default() };
    let ship = Some(level.content.ships[ship].id.clone());
    Preview::new(level, Setup { ship, carry, start: Start::Phase(0), ..Setup::default() })
}

impl Screen for ChooseShip {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("heading-your-ship"))
    }

    fn enter(&mut self, game: &mut Game) {
        game.use_files(&self.level.files);
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        let ships = &self.level.content.ships;
        if self.menu.steer(either_axis(reading.command), ships.len(), &mut game.audio) {
            self.preview = show(&self.level, self.menu.index());
        }
        self.preview.tick();
        match reading.command {
            Some(Command::Confirm | Command::Pause) => {
                let ship = Some(ships[self.menu.index()].id.clone());
                game.settings.edit().ship.clone_from(&ship);
                game.sound(Effect::MenuConfirm);
                let setup = Setup { difficulty: game.settings().difficulty, ship, ..Setup::default() };
                Transition::replace(Gameplay::new(Plan::new(self.level.clone(), setup), game))
            }
            // A day was proved for one difficulty, which its own screen chooses.
            Some(Command::Back) if self.level.day().is_some() => game.back(),
            Some(Command::Back) => {
                game.sound(Effect::MenuBack);
                Transition::replace(ChooseDifficulty::new(self.level.clone(), game))
            }
            _ => Transition::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        let ships = &self.level.content.ships;
        style::panel(canvas, LIST);
        let layout = Layout { row_height: 82.0, ..Layout::list(LIST.grown(-10.0)) };
        self.menu.draw_with(canvas, layout, moment.time, ships.len(), |canvas, index, rect| {
            canvas.push_opacity(lerp(0.65, 1.0, self.menu.light(index)));
            draw_card(canvas, &ships[index], rect, self.menu.light(index), moment.time);
            canvas.pop();
        });
        style::panel(canvas, LASSO);
        draw_lasso(canvas, &ships[self.menu.index()], self.level.content.tuning.lasso.most_worth);
        self.preview.draw(canvas, WINDOW, game, moment.blend);
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![(&[Command::Confirm], msg!("prompt-take-off")), (&[Command::Back], msg!("prompt-back"))]
    }
}

fn draw_card(canvas: &mut Canvas, ship: &ShipKind, rect: Rect, lit: f32, time: f32) {
    let (colour, portrait) = (Rgba::from_bytes(ship.color), vec2(rect.min.x + 48.0, rect.centre().y));
    let bounds = canvas.sprite_bounds(&ship.sprite).size();
    canvas.glow(portrait, 38.0, colour.faded(0.4 * lit).light());
    canvas.sprite(
        &ship.sprite,
        portrait,
        SpriteStyle::new().scale(56.0 / bounds.x.max(bounds.y).max(1.0)).time(time),
    );
    let (at, width) = (vec2(rect.min.x + 80.0, rect.min.y + 13.0), rect.size().x - 82.0);
    style::fitted(
        canvas,
        Text::phrase(&ship.name),
        at,
        width,
        TextStyle::new(18.0).face(Face::Bold).shaded(ink::PAPER, colour),
    );
    let (description, words) = (canvas.phrase(&ship.description), TextStyle { size: 11.5, ..BODY });
    let lines = canvas.wrap(&description, width, words);
    let (top, step) = if lines.len() < 3 { (20.0, 15.0) } else { (16.0, 12.5) };
    for (row, line) in lines.into_iter().take(3).enumerate() {
        canvas.text(line, at + vec2(0.0, top + step * row as f32), words);
    }
    let facts = msg!("ship-facts", speed = ship.speed.to_string(), bomb = Text::phrase(&ship.bomb.name));
    style::fitted(canvas, &facts, at + vec2(0.0, 57.0), width, CAPTION.spacing(0.03));
}

fn draw_lasso(canvas: &mut Canvas, ship: &ShipKind, most_worth: u8) {
    let (lasso, colour) = (ship.lasso, Rgba::from_bytes(ship.color));
    // Lassos of the usual sizes share a scale, so that they can be compared.
    let scale = (70.0 / lasso.length.max(lasso.width)).min(0.3);
    let origin = vec2(LASSO.min.x + 52.0, LASSO.centre().y + (lasso.length / 2.0 - lasso.behind) * scale);
    let outline = lasso.outline().map(|offset| origin + offset * scale);
    canvas.glow(vec2(origin.x, LASSO.centre().y), 34.0, colour.faded(0.25).light());
    for (from, to) in outline.clone().zip(outline.skip(1)) {
        canvas.line(from, to, 1.2, colour);
    }
    canvas.sprite(&ship.sprite, origin, SpriteStyle::new().scale(scale * 1.3));
    let words = match lasso.shape {
        LassoShape::Teardrop => msg!("ship-lasso-teardrop"),
        LassoShape::Lane => msg!("ship-lasso-lane"),
        LassoShape::Ring => msg!("ship-lasso-ring"),
    };
    let [near, damage] = [lasso.near, lasso.damage].map(|figure| figure.to_string());
    let facts = msg!("ship-lasso-facts", worth = most_worth, near = near, damage = damage);
    let (at, width) = (LASSO.min + vec2(90.0, 16.0), LASSO.size().x - 102.0);
    canvas.text(msg!("ship-lasso"), at, CAPTION.colour(colour));
    canvas.paragraph(words, at + vec2(0.0, 15.0), width, TextStyle { size: 11.5, ..BODY });
    style::fitted(canvas, &facts, at + vec2(0.0, 58.0), width, CAPTION.spacing(0.03));
}
