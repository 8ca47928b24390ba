//! The boss's picture, as it announces a spell.

use super::boss;
use super::captions::{BANNER_FRAMES, BANNER_TOP, banner_age};
use super::moment::{Moment, ease_out, fade_in_out, share};
use super::portrait::{self, Framing};
use crate::content::{AssetName, Boss};
use crate::math::{FIELD, Rect, vec2};
use crate::sim::BossState;
use crate::view::{Canvas, Rgba, SpriteStyle, ink};

const STRIP_HEIGHT: f32 = 150.0;
const STREAKS: u32 = 22;
const WINE: Rgba = Rgba::hex(0x7a1846);

/// The portrait with which a boss casts its spells, if it has one.
pub fn portrait_of(canvas: &mut Canvas, boss: &Boss) -> Option<AssetName> {
    portrait::choose(canvas, boss.portrait.as_ref(), Some("cross"))
}

/// The portrait, and how much of the pause before the spell has passed. So it is gone by the first shot.
fn showing(canvas: &mut Canvas, now: Moment) -> Option<(AssetName, f32)> {
    let fight = now.world.boss().filter(|fight| fight.state == BossState::Opening)?;
    now.world.content()[fight.phase].spell.as_ref()?;
    portrait_of(canvas, &now.world.content()[fight.boss]).zip(boss::opened(now, fight))
}

pub fn is_shown(canvas: &mut Canvas, now: Moment) -> bool {
    showing(canvas, now).is_some()
}

/// A strip of rushing light opens above the spell's banner, and the portrait crosses it.
pub fn draw(canvas: &mut Canvas, now: Moment) {
    let Some((sprite, passed)) = showing(canvas, now) else { return };
    let (arrived, left) = (ease_out(passed / 0.22), share(passed - 0.84, 0.16).powi(2));
    let open = arrived * (1.0 - left);
    let strip = Rect::new(0.0, BANNER_TOP - STRIP_HEIGHT * open, FIELD.size().x, STRIP_HEIGHT * open);
    let foot = vec2(268.0 + (1.0 - arrived) * 260.0 - passed * 26.0 - left * 400.0, BANNER_TOP + 52.0);
    // Its motion starts afresh, so that it never blinks its way through the one second that it has.
    let style = SpriteStyle::new().time(passed * now.world.content().tuning.pace.pause_frames as f32);

    canvas.rect(FIELD, ink::NIGHT.faded(0.35 * open));
    canvas.push_clip(strip);
    canvas.gradient_across(strip, ink::INDIGO.faded(0.92), WINE.faded(0.95));
    // Its eyes again, very large and faint.
    let scale = Framing::CutIn.scale(canvas, &sprite);
    let echo = style.scale(scale).stretch(2.0, 2.0).colour(Rgba::new(0.42, 0.2, 0.42, 1.0));
    canvas.sprite(&sprite, vec2(62.0 + passed * 30.0, BANNER_TOP - STRIP_HEIGHT * 0.56), echo);
    canvas.gradient_across(strip, ink::INDIGO.faded(0.15), WINE);
    draw_streaks(canvas, strip, passed);
    canvas.glow(foot - vec2(0.0, 140.0), 170.0, ink::GOLD.faded(0.5));
    canvas.pop();
    canvas.rect(Rect::new(0.0, strip.min.y, FIELD.size().x, 1.2), ink::GOLD.faded(open));

    canvas.push_clip(Rect { max: strip.max, ..FIELD });
    portrait::draw_standing(canvas, &sprite, foot, Framing::CutIn, style);
    canvas.pop();
}

fn draw_streaks(canvas: &mut Canvas, strip: Rect, passed: f32) {
    for index in 0..STREAKS {
        // Irrational steps scatter them evenly.
        let [height, start, pace] =
            [0.618_034, 0.414_214, 0.732_051].map(|step| (index as f32 * step).fract());
        let along = 1.0 - (start + passed * (1.2 + 1.6 * pace)).fract();
        let at = vec2(along * (FIELD.size().x + 200.0) - 100.0, strip.min.y + height * strip.size().y);
        canvas.soft_oval(at, vec2(40.0 + 60.0 * pace, 0.0), 1.0 + pace, ink::GOLD.faded(0.55).light());
    }
}

/// A boss with no portrait sweeps its own sprite across the sky, under the fight.
pub fn draw_ghost(canvas: &mut Canvas, now: Moment) {
    let Some(fight) = now.world.boss() else { return };
    let Some((_, age)) = banner_age(now, fight) else { return };
    if portrait_of(canvas, &now.world.content()[fight.boss]).is_some() {
        return;
    }
    let sprite = boss::sprite(canvas, now.world, fight);
    let at = vec2(250.0, 290.0) + vec2(1.0, -0.25) * ((1.0 - ease_out(age / 24.0)) * 220.0 - age * 0.5);
    let shade = Rgba::new(0.8, 0.72, 0.95, fade_in_out(age, 10.0, 26.0, BANNER_FRAMES - 15.0));
    let style = SpriteStyle::new().scale(Framing::CutIn.scale(canvas, sprite)).time(age).colour(shade);
    canvas.sprite(sprite, at, style.opacity(0.7));
}
