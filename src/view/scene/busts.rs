//! The two who stand behind the plate in a boss's talk: the pilot on the left, and whoever answers on the right.

use super::moment::{Moment, ease_out};
use super::portrait::{self, Framing};
use crate::content::{AssetName, Speaker};
use crate::math::{Ease, FIELD, Rect, lerp, vec2};
use crate::sim::World;
use crate::view::{Canvas, Rgba, SpriteStyle, ink};

const FRAMES_TO_ENTER: f32 = 16.0;
const FRAMES_TO_TURN: f32 = 9.0;
const LISTENING: Rgba = Rgba::new(0.5, 0.48, 0.66, 1.0);
/// From the field's side to the middle of one who speaks.
const INSET: f32 = 84.0;

/// A level from 0 to 1, at the last two steps.
#[derive(Clone, Copy, Default)]
struct Level {
    previous: f32,
    current: f32,
}

impl Level {
    fn step(&mut self, is_up: bool, frames: f32) {
        let change = if is_up { 1.0 } else { -1.0 } / frames;
        *self = Self { previous: self.current, current: (self.current + change).clamp(0.0, 1.0) };
    }

    fn at(self, now: Moment) -> f32 {
        lerp(self.previous, self.current, now.blend)
    }
}

#[derive(Clone, Default)]
struct Bust {
    portrait: Option<AssetName>,
    /// That of its last line, which it keeps while it listens.
    expression: Option<String>,
    speaking: Level,
}

#[derive(Default)]
pub struct Busts {
    pilot: Bust,
    other: Bust,
    entered: Level,
}

impl Busts {
    /// Already in their places, if a line is being said.
    pub fn new(world: &World) -> Self {
        let mut busts = Self::default();
        (0..=FRAMES_TO_ENTER as u32).for_each(|_| busts.step(world));
        busts
    }

    pub fn step(&mut self, world: &World) {
        let talk = world.line().zip(world.boss());
        if let Some((line, fight)) = talk {
            let boss = &world.content()[fight.boss];
            if self.entered.current == 0.0 {
                self.pilot = Bust { portrait: world.ship_kind().portrait.clone(), ..Bust::default() };
                self.other = Bust { portrait: boss.portrait.clone(), ..Bust::default() };
            }
            let (speaker, listener, portrait) = match line.speaker {
                Speaker::Ship => (&mut self.pilot, &mut self.other, &world.ship_kind().portrait),
                Speaker::Boss => (&mut self.other, &mut self.pilot, &boss.portrait),
                Speaker::Other(id) => (&mut self.other, &mut self.pilot, &world.content()[id].portrait),
            };
            speaker.portrait.clone_from(portrait);
            speaker.expression.clone_from(&line.expression);
            speaker.speaking.step(true, FRAMES_TO_TURN);
            listener.speaking.step(false, FRAMES_TO_TURN);
        }
        self.entered.step(talk.is_some(), FRAMES_TO_ENTER);
    }

    /// From 0, when nobody is talking, to 1.
    pub fn presence(&self, now: Moment) -> f32 {
        self.entered.at(now)
    }

    /// They are cut off at `floor`, the top of the plate.
    pub fn draw(&self, canvas: &mut Canvas, now: Moment, floor: f32) {
        let entered = ease_out(self.presence(now));
        if entered == 0.0 {
            return;
        }
        let mut busts = [(&self.pilot, -1.0), (&self.other, 1.0)];
        busts.sort_by(|(a, _), (b, _)| a.speaking.current.total_cmp(&b.speaking.current));
        canvas.rect(FIELD, ink::NIGHT.faded(0.25 * entered));
        canvas.push_clip(Rect { max: vec2(FIELD.max.x, floor), ..FIELD });
        for (bust, side) in busts {
            let Some(sprite) = portrait::choose(canvas, bust.portrait.as_ref(), bust.expression.as_deref())
            else {
                continue;
            };
            let speaking = Ease::InOut.apply(bust.speaking.at(now));
            // They slide and darken but never fade, which would show their parts through each other.
            let inset = lerp(-130.0, INSET - 16.0 * (1.0 - speaking), entered);
            let foot =
                vec2(FIELD.centre().x + side * (FIELD.centre().x - inset), floor + lerp(12.0, 3.0, speaking));
            canvas.soft_oval(
                foot - vec2(0.0, 80.0),
                vec2(0.0, 210.0),
                150.0,
                ink::NIGHT.faded(0.7 * entered),
            );
            // Apart in time, so that they do not blink together.
            let style =
                SpriteStyle::new().time(now.time() + side * 50.0).colour(LISTENING.mix(ink::WHITE, speaking));
            portrait::draw_standing(canvas, &sprite, foot, Framing::Bust, style);
        }
        canvas.pop();
    }
}
