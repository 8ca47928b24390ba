//! The crack: the held instant, the loop that snaps shut, the burst, and the figure that says what it was worth.

use super::lasso::stroke;
use super::moment::{Moment, ease_out, grouped, share};
use super::stars::{Shower, loop_size};
use super::worth;
use crate::math::{Ease, FIELD, Vec2, lerp, sin, vec2};
use crate::sim::{Catch, Event, Item, Lasso, World};
use crate::text::msg;
use crate::view::{Canvas, Stroke, TextStyle, ink};

/// For how many steps' time the game stands still, from x1 to the highest worth.
const HOLD: (f32, f32) = (3.0, 6.0);
const DARK_FRAMES: f32 = 36.0;
const BURST_FRAMES: f32 = 22.0;
/// The figure lets the burst be seen first.
const FIGURE_DELAY: u32 = 4;
const FIGURE_FRAMES: f32 = 72.0;
const AFTERIMAGES: u8 = 3;

pub struct Crack {
    lasso: Lasso,
    catch: Catch,
    points: u32,
    hour: u8,
    heat: f32,
    /// The frames that the loop takes to shut, and those since the crack.
    shutting: u32,
    age: u32,
    hold: u32,
    hit_boss: bool,
    shower: Shower,
    figure_at: Vec2,
}

/// Clear of the ship, and of the boss, where bullets are thickest.
fn figure_place(world: &World, lasso: Lasso) -> Vec2 {
    let (middle, ship) = (lasso.middle(), lasso.origin);
    let mut at =
        vec2(middle.x, if ship.y < 150.0 { ship.y + 70.0 } else { middle.y.min(ship.y - 72.0).max(76.0) });
    if let Some(boss) = world.boss().map(|fight| fight.position).filter(|boss| boss.distance(at) < 80.0) {
        at.x = boss.x + if boss.x > FIELD.centre().x { -110.0 } else { 110.0 };
    }
    vec2(at.x.clamp(84.0, FIELD.max.x - 84.0), at.y)
}

impl Crack {
    /// Ages the last crack, or puts a new one in its place.
    pub fn step(last: Option<Self>, world: &World, events: &[Event]) -> Option<Self> {
        let older = last.map(|crack| Self { age: crack.age + 1, hold: 0, ..crack });
        let new = events.iter().find_map(|event| match *event {
            Event::Cracked { catch, points, .. } => {
                Some(Self::new(world, world.snapping_lasso()?, catch, points, events))
            }
            _ => None,
        });
        new.or(older
            .filter(|crack| crack.age < crack.shutting.saturating_add(FIGURE_FRAMES as u32 + FIGURE_DELAY)))
    }

    fn new(world: &World, lasso: Lasso, catch: Catch, points: u32, events: &[Event]) -> Self {
        let heat = if catch.is_empty() { 0.0 } else { worth::heat(world, catch.worth) };
        // Its stars were paid before it wound the clock.
        let since = events.iter().skip_while(|event| !matches!(event, Event::Cracked { .. }));
        let mut hours = since
            .filter_map(|event| if let Event::HourChanged { from, .. } = *event { Some(from) } else { None });
        let hour = hours.next().unwrap_or(world.clock().hour());
        let hold = if catch.is_empty() { 0 } else { lerp(HOLD.0, HOLD.1, heat) as u32 };
        let shutting = world.content().tuning.lasso.snap_frames.max(1);
        let hit_boss = world.boss().is_some_and(|fight| {
            let nearest = fight.position + (lasso.middle() - fight.position).capped(fight.hull.reach());
            fight.last_hurt == Some(world.frame()) && lasso.contains(nearest)
        });
        let stars = catch.stars(&world.content().tuning.score);
        let shower = Shower::new(world, lasso, stars, (46.0 + 10.0 * (stars as f32).sqrt()).min(135.0));
        let figure_at = figure_place(world, lasso);
        Self { lasso, catch, points, hour, heat, shutting, age: 0, hold, hit_boss, shower, figure_at }
    }

    /// Uses up one step's time of the hold, if any is left.
    pub fn hold(&mut self) -> bool {
        self.hold.checked_sub(1).inspect(|&left| self.hold = left).is_some()
    }

    /// The place and the heat of its burst, in the step in which the loop is shut.
    pub fn burst(&self) -> Option<(Vec2, f32)> {
        (self.age == self.shutting && !self.catch.is_empty()).then(|| (self.lasso.middle(), self.heat))
    }

    /// How far all behind it is darkened, until its stars are in. Its light would be lost on a boss.
    pub fn darkness(&self, now: Moment) -> f32 {
        let (age, length) = (now.effect_age(self.age), self.shutting as f32 + DARK_FRAMES);
        let depth = if now.options.flashes { lerp(0.42, 0.66, self.heat) } else { 0.3 * share(age, 10.0) };
        if self.catch.is_empty() { 0.0 } else { depth * Ease::InOut.apply((length - age) / 22.0) }
    }

    /// From 1 to 0, if it hit the boss.
    pub fn blow(&self, now: Moment) -> f32 {
        if self.hit_boss { 1.0 - share(now.effect_age(self.age), 24.0) } else { 0.0 }
    }

    fn size(&self, age: f32) -> f32 {
        loop_size(share(age, self.shutting as f32))
    }

    /// Whether a star is one of its own, which it draws itself.
    pub fn made(&self, star: &Item) -> bool {
        star.age == self.age + 1
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Moment) {
        let age = now.effect_age(self.age);
        canvas.push_opacity(if self.catch.is_empty() { 0.4 } else { 1.0 });
        self.draw_loop(canvas, now, age);
        canvas.pop();
        if age >= self.shutting as f32 && !self.catch.is_empty() {
            self.draw_burst(canvas, now, share(age - self.shutting as f32, BURST_FRAMES));
        }
        self.shower.draw(canvas, now, age, self.shutting as f32);
    }

    fn draw_loop(&self, canvas: &mut Canvas, now: Moment, age: f32) {
        let (middle, colour, own) = (self.lasso.middle(), worth::colour(self.heat), now.ship_colour());
        let outline =
            |size: f32| -> Vec<Vec2> { self.lasso.outline().map(|at| middle.lerp(at, size)).collect() };
        // Where it stood, an echo spreads and fades.
        let echo = share(age, 18.0);
        if echo < 1.0 {
            let (outline, left) = (outline(1.0 + 0.3 * ease_out(echo)), (1.0 - echo) * (1.0 - echo));
            stroke(canvas, &outline, 26.0, own.faded(0.35 * left).light(), Stroke::Soft);
            stroke(canvas, &outline, 1.0, ink::WHITE.faded(0.7 * left).light(), Stroke::Crisp);
        }
        for image in 1..=AFTERIMAGES {
            let (then, light) = (age - f32::from(image) * 0.9, 0.4 / f32::from(image));
            if then > 0.0 && then < self.shutting as f32 {
                stroke(canvas, &outline(self.size(then)), 9.0, own.faded(light).light(), Stroke::Soft);
            }
        }
        let size = self.size(age);
        if size <= 0.0 {
            return;
        }
        let (cord, glare) = (outline(size), if now.options.flashes { 1.0 } else { 0.3 });
        let fill = [own.faded(0.0), own.faded(0.42 * glare).light()];
        canvas.fan(middle, cord.iter().copied(), fill);
        // Lines of speed point the way in.
        for (index, at) in self.lasso.outline().enumerate().step_by(2) {
            let length = 0.16 + 0.1 * sin(index as f32 * 137.5);
            let reach = (at - middle) * length;
            canvas.soft_oval(
                middle.lerp(at, size) + reach * 0.7,
                reach * 1.4,
                1.5,
                ink::WHITE.faded(0.85 * size).light(),
            );
        }
        stroke(canvas, &cord, 6.0 + 14.0 * size, colour.faded(0.8).light(), Stroke::Soft);
        stroke(canvas, &cord, 3.2, ink::WHITE, Stroke::Crisp);
    }

    fn draw_burst(&self, canvas: &mut Canvas, now: Moment, passed: f32) {
        if passed >= 1.0 {
            return;
        }
        let (at, colour, left) = (self.lasso.middle(), worth::colour(self.heat), 1.0 - passed);
        let (reach, pale) = (lerp(70.0, 150.0, self.heat), colour.mix(ink::WHITE, 0.7));
        let flare = left * left * left * if now.options.flashes { 1.0 } else { 0.4 };
        canvas.glow(at, reach * 0.7, colour.faded(flare * 0.55));
        canvas.glow(at, reach * 0.2, ink::WHITE.faded(flare * 2.0));
        for (degrees, length) in [(90.0, 1.9), (0.0, 1.0), (45.0, 0.55), (135.0, 0.55)] {
            let ray = Vec2::toward(degrees) * (reach * length * (0.7 + 0.5 * passed));
            canvas.soft_oval(at, ray, 7.0 * left * left, pale.faded(left * 1.5).light());
        }
        let radius = reach * ease_out(passed + 0.06);
        canvas.halo(at, radius * 0.9, 8.0 + radius * 0.3, now.ship_colour().faded(0.4 * left * left).light());
        canvas.ring(at, radius, 0.4 + 2.6 * left * left, pale.faded(left).light());
    }

    pub fn draw_figure(&self, canvas: &mut Canvas, now: Moment) {
        let age = now.effect_age(self.age) - self.shutting as f32 - FIGURE_DELAY as f32;
        if age < 0.0 || self.catch.is_empty() {
            return;
        }
        let at = self.figure_at - vec2(0.0, 10.0 * ease_out(age / FIGURE_FRAMES));
        let swell = [1.5, 1.3, 1.12].get(age as usize / 2).unwrap_or(&1.0);
        let style = worth::style(lerp(18.0, 28.0, self.heat) * swell, self.heat);
        canvas.push_opacity(share(age + 1.0, 2.0) * share(FIGURE_FRAMES - age, 14.0));
        for (drop, reach, half_height) in [(6.0, 110.0, 44.0), (19.0, 120.0, 14.0)] {
            canvas.soft_oval(
                at + vec2(0.0, drop),
                vec2(reach, 0.0),
                half_height,
                ink::NIGHT.faded(share(age, 24.0)),
            );
        }
        if self.points == 0 {
            canvas.text(worth::times(self.catch.worth.0), at, style);
        } else {
            let counted = f64::from(self.points) * f64::from(ease_out((age + 3.0) / 10.0));
            canvas.text(grouped(counted as u64), at, style);
            let sum = msg!(
                "field-catch",
                stars = self.catch.stars(&now.world.content().tuning.score),
                worth = u32::from(self.catch.worth.0),
                hour = u32::from(self.hour)
            );
            let small = TextStyle { size: 11.0, ..style }.colour(ink::PAPER.faded(share(age - 4.0, 6.0)));
            canvas.text(sum, at + vec2(0.0, lerp(16.0, 20.0, self.heat)), small);
        }
        canvas.pop();
    }
}
