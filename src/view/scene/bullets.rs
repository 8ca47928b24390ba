//! Bullets, by the hundred thousand: turned into quads in one pass, and drawn small over large.

use std::sync::Arc;

use multiversion::multiversion;

use super::Palette;
use super::moment::{Moment, share};
use crate::math::{Rect, Vec2, sin_cos, vec2};
use crate::pattern::{Bullet, BulletBlock, Kind, Look, Pose};
use crate::view::draw::{FlatSprite, Quad, Space};
use crate::view::{Canvas, Rgba, SpriteStyle, ink};

/// How long a new bullet takes to shrink to its size.
const POP_FRAMES: u32 = 9;
/// At this speed or less, a bullet may count as standing still: see [`Bullet::facing`].
const SLOW: f32 = 0.01;
/// A kind's bullets are sorted into this many classes of scale, each an octave above the last.
const CLASSES: usize = 4;
/// Up to the first number, bullets lie in pools of their colour; by the second it would be only haze, and is gone.
const LIT_BULLETS: (f32, f32) = (500.0, 1300.0);

/// The quads of one kind and class of scale.
struct Bin {
    template: QuadTemplate,
    quads: Vec<Quad>,
    /// The age of the last spinning bullet, and where it pointed. A volley's bullets lie together.
    last_spun: (u32, Vec2),
}

/// What turns a bullet of one kind into a quad.
#[derive(Clone, Copy)]
struct QuadTemplate {
    flat_sprite: FlatSprite,
    /// The corners' x and y in pixels, for a bullet that points right and for one that points down.
    /// Any other's are a mix of the two, which takes a few vector instructions.
    corners: [[f32; 8]; 2],
    /// Degrees a frame, or none if it points along its path.
    spin: Option<f32>,
}

#[derive(Default)]
pub struct BulletPainter {
    /// Each bin's quads of the last frame, kept for their memory.
    spent: Vec<Option<Arc<Vec<Quad>>>>,
}

impl BulletPainter {
    pub fn draw(&mut self, canvas: &mut Canvas, now: Moment) {
        let kinds = now.world.content().program.looks().kinds();
        let hues = Hues::new(now.options.palette);
        self.spent.resize(kinds.len() * CLASSES, None);
        let (space, mut bins) = (canvas.space, Vec::new());
        bins.resize_with(self.spent.len(), || None);
        let mut open_bin = |index: usize| {
            let mut quads = self.spent[index].take().and_then(Arc::into_inner).unwrap_or_default();
            quads.clear();
            let template = QuadTemplate::new(canvas, &kinds[index / CLASSES], class_scale(index).max(1.0));
            Box::new(Bin { template, quads, last_spun: (0, Vec2::UP) })
        };
        fill_bins(&mut bins, &mut open_bin, now, space, hues);

        self.spent.fill(None);
        let mut bins: Vec<_> =
            bins.into_iter().enumerate().filter_map(|(index, bin)| Some((index, bin?))).collect();
        let size = |index: usize| kinds[index / CLASSES].size * class_scale(index);
        bins.sort_by(|a, b| size(b.0).total_cmp(&size(a.0)));
        for (index, bin) in bins {
            canvas
                .add_all(bin.template.flat_sprite.patch.page, self.spent[index].insert(Arc::new(bin.quads)));
        }
    }
}

/// Gives each bullet the quad that [`QuadTemplate::quad_of`] would, by a shorter way for those that move and have popped in.
#[multiversion(targets("x86_64+avx2"))]
fn fill_bins(
    bins: &mut [Option<Box<Bin>>],
    open_bin: &mut dyn FnMut(usize) -> Box<Bin>,
    now: Moment<'_>,
    space: Space,
    mut hues: Hues,
) {
    const LANES: usize = BulletBlock::LANES;
    let (cover, lag) = (ink::WHITE.faded(space.opacity).premultiplied(), now.lag);
    for block in now.world.bullets().blocks() {
        let (mut pixels, mut facings, mut speeds) = ([Vec2::ZERO; LANES], [Vec2::ZERO; LANES], [0.0; LANES]);
        for lane in 0..LANES {
            let (position, velocity) = block.position_and_velocity(lane);
            speeds[lane] = velocity.length();
            (pixels[lane], facings[lane]) = (space.pixel(position - velocity * lag), velocity / speeds[lane]);
        }
        for lane in 0..LANES {
            let Some((look, age)) = block.look_and_age(lane) else { continue };
            let index = bin_of(look);
            let bin = match &mut bins[index] {
                Some(bin) => bin,
                empty => empty.insert(open_bin(index)),
            };
            let hue = hues.of(look);
            let up = match bin.template.spin {
                None if age > POP_FRAMES && speeds[lane] > SLOW => facings[lane],
                Some(spin) if age > POP_FRAMES => {
                    if spin != 0.0 && bin.last_spun.0 != age {
                        bin.last_spun = (age, spun(spin, age as f32 - lag));
                    }
                    bin.last_spun.1
                }
                _ => {
                    bin.quads.push(bin.template.quad_of(&block.bullet(lane), &space, lag, hue));
                    continue;
                }
            };
            // With the room made first, the quad goes from registers straight into the list.
            bin.quads.reserve(1);
            bin.quads.push(bin.template.quad(pixels[lane], up * look.scale, hue, cover, 0));
        }
    }
}

/// Where the top of a spinning sprite points.
#[inline(always)]
fn spun(spin: f32, age: f32) -> Vec2 {
    let (sine, cosine) = sin_cos(spin * age);
    vec2(sine, -cosine)
}

#[inline(always)]
fn bin_of(look: Look) -> usize {
    let class = usize::from(look.scale > 0.7) + usize::from(look.scale > 1.3) + usize::from(look.scale > 2.6);
    look.kind.index() * CLASSES + class
}

fn class_scale(bin: usize) -> f32 {
    [0.5, 1.0, 2.0, 4.0][bin % CLASSES]
}

/// A bullet that has just been fired has no place before its muzzle.
#[inline]
fn position(bullet: &Bullet, lag: f32) -> Vec2 {
    bullet.position - bullet.velocity * if bullet.age == 0 { 0.0 } else { lag }
}

impl QuadTemplate {
    fn new(canvas: &mut Canvas, kind: &Kind, scale: f32) -> Self {
        let spin = match kind.pose {
            Pose::Pointing => None,
            Pose::Upright => Some(0.0),
            Pose::Spinning(degrees) => Some(degrees),
        };
        let sprite = canvas.sprite_or(&kind.sprite, "ball");
        let mut flat_sprite = canvas.flat_sprite(sprite, scale);
        if sprite != kind.sprite {
            let fit = kind.size / flat_sprite.bounds.size().x;
            (flat_sprite.bounds.min, flat_sprite.bounds.max) =
                (flat_sprite.bounds.min * fit, flat_sprite.bounds.max * fit);
        }
        let Rect { min, max } = flat_sprite.bounds;
        let upright =
            [min, vec2(max.x, min.y), max, vec2(min.x, max.y)].map(|corner| corner * canvas.space.scale);
        let turned = [upright.map(Vec2::perpendicular), upright.map(|corner| -corner)];
        Self {
            flat_sprite,
            corners: turned.map(|corners| bytemuck::cast(corners.map(|Vec2 { x, y }| [x, y]))),
            spin,
        }
    }

    /// Where the top of the sprite points.
    #[inline(always)]
    fn up(&self, bullet: &Bullet, age: f32) -> Vec2 {
        match self.spin {
            None => bullet.facing(),
            Some(0.0) => Vec2::UP,
            Some(spin) => spun(spin, age),
        }
    }

    /// A new bullet is larger, paler and whiter.
    #[inline(never)]
    fn quad_of(&self, bullet: &Bullet, space: &Space, lag: f32, hue: [u8; 3]) -> Quad {
        let age = (bullet.age as f32 - lag).max(0.0);
        let fresh = (1.0 - age / POP_FRAMES as f32).max(0.0).powi(2);
        let cover = ink::WHITE.faded(space.opacity * (1.0 - 0.55 * fresh)).premultiplied();
        let up = self.up(bullet, age) * (bullet.look.scale * (1.0 + fresh));
        self.quad(space.pixel(position(bullet, lag)), up, hue, cover, (fresh * 140.0) as u8)
    }

    /// The length of `up` is the scale.
    #[inline(always)]
    fn quad(&self, pixel: Vec2, up: Vec2, hue: [u8; 3], cover: [u8; 4], flash: u8) -> Quad {
        let FlatSprite { patch, tintable, .. } = self.flat_sprite;
        let (Vec2 { x, y }, [right, down]) = (pixel, &self.corners);
        let mut corners = [x, y, x, y, x, y, x, y];
        for index in 0..corners.len() {
            corners[index] += right[index] * up.x + down[index] * up.y;
        }
        let corners = bytemuck::cast(corners);
        Quad {
            corners,
            uv: patch.uv,
            colours: [cover; 2],
            hue: if tintable { hue } else { Quad::OWN_HUE },
            flash,
        }
    }
}

/// Colours in the player's palette. Neighbouring bullets are mostly alike, so the last answer is kept.
struct Hues {
    palette: Palette,
    last: Option<([u8; 3], [u8; 3])>,
}

impl Hues {
    fn new(palette: Palette) -> Self {
        Self { palette, last: None }
    }

    #[inline(always)]
    fn of(&mut self, look: Look) -> [u8; 3] {
        match self.last {
            _ if self.palette == Palette::Standard => look.colour.0,
            Some((asked, answer)) if asked == look.colour.0 => answer,
            _ => self.last.insert((look.colour.0, self.palette.apply(look.colour.0).rgb_bytes())).1,
        }
    }
}

/// A pool of each bullet's colour, under all of them. It is dark, so it cuts the bullet out of the whip or a bright sky.
pub fn draw_pools(canvas: &mut Canvas, now: Moment) {
    let mut hues = Hues::new(now.options.palette);
    let strength =
        1.0 - share(now.world.bullets().len() as f32 - LIT_BULLETS.0, LIT_BULLETS.1 - LIT_BULLETS.0);
    let kinds = now.world.content().program.looks().kinds();
    for bullet in now.world.bullets().bullets().take_while(|_| strength > 0.0) {
        let size = kinds[bullet.look.kind.index()].size * bullet.look.scale;
        let (colour, radius) =
            (Rgba::from_bytes(hues.of(bullet.look)).mix(ink::BLACK, 0.76), size * 0.66 + 8.0);
        canvas.soft_oval(position(&bullet, now.lag), vec2(radius, 0.0), radius, colour.faded(strength));
    }
}

/// The ship's shots, but for the whip.
pub fn draw_shots(canvas: &mut Canvas, now: Moment) {
    let kinds = now.world.content().program.looks().kinds();
    for shot in now.world.shots().bullets().filter(|_| !now.world.is_over()) {
        let (kind, age) = (&kinds[shot.look.kind.index()], now.aged(shot.age));
        let angle = match kind.pose {
            Pose::Pointing => shot.facing().direction(),
            Pose::Upright => 0.0,
            Pose::Spinning(degrees) => degrees * age,
        };
        let style = SpriteStyle::new().stretch(shot.look.scale, shot.look.scale).angle(angle).time(age);
        let style = style.tint(Rgba::from_bytes(shot.look.colour.0)).opacity(0.7 * share(age + 1.0, 3.0));
        canvas.sprite(&kind.sprite, position(&shot, now.lag), style);
    }
}

/// A bullet that is no longer in the world: `passed` runs from 0 to 1 as it swells, pales and is gone.
pub fn draw_dissolving(canvas: &mut Canvas, now: Moment, look: Look, at: Vec2, up: Vec2, passed: f32) {
    let template = QuadTemplate::new(canvas, now.world.content().program.looks().kind(look.kind), 1.0);
    let (hue, left) = (now.options.palette.apply(look.colour.0), 1.0 - passed);
    let up = if template.spin.is_some() { Vec2::UP } else { up } * (look.scale * (1.0 + 0.9 * passed));
    let cover = ink::WHITE.faded(left * left * 0.7 * canvas.space.opacity).premultiplied();
    canvas.add(
        template.flat_sprite.patch.page,
        template.quad(canvas.space.pixel(at), up, hue.rgb_bytes(), cover, (60.0 + passed * 120.0) as u8),
    );
}

/// One bullet, at rest and in full.
pub fn draw_one(canvas: &mut Canvas, now: Moment, bullet: &Bullet) {
    let template = QuadTemplate::new(canvas, now.world.content().program.looks().kind(bullet.look.kind), 1.0);
    let (hue, up) = (now.options.palette.apply(bullet.look.colour.0), template.up(bullet, bullet.age as f32));
    let cover = ink::WHITE.faded(canvas.space.opacity).premultiplied();
    let quad =
        template.quad(canvas.space.pixel(bullet.position), up * bullet.look.scale, hue.rgb_bytes(), cover, 0);
    canvas.add(template.flat_sprite.patch.page, quad);
}

pub fn draw_hit_circles(canvas: &mut Canvas, now: Moment) {
    // Each ring is a dozen quads, and more than this could not be told apart.
    const MOST: usize = 5000;
    for bullet in now.world.bullets().bullets().filter(|bullet| bullet.radius > 0.0).take(MOST) {
        let at = position(&bullet, now.lag);
        canvas.ring(at, bullet.radius, 1.6, ink::BLACK);
        canvas.ring(at, bullet.radius, 0.8, Rgba::hex(0xff3048));
    }
}
