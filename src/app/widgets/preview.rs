//! A level playing by itself in a small window.

use super::style;
use crate::app::{Game, Level};
use crate::math::{FIELD, FRAMES_PER_SECOND, Rect, sin};
use crate::sim::{Act, Buttons, Input, Setup, World};
use crate::view::{Canvas, Scene, ink};

const SHORTEST: u32 = 3 * FRAMES_PER_SECOND;
const LONGEST: u32 = 40 * FRAMES_PER_SECOND;
/// The most steps to pass over in search of something to see.
const LONGEST_LULL: u32 = 15 * FRAMES_PER_SECOND;

pub struct Preview {
    first: World,
    world: World,
    scene: Scene,
    age: u32,
}

impl Preview {
    pub fn new(level: &Level, setup: Setup) -> Self {
        let mut world = World::new(level.content.clone(), Setup { invincible: true, ..setup });
        while world.frame < LONGEST_LULL && !is_lively(&world) {
            // Tapping fire skips a boss's lines.
            world.step(Input::holding(Buttons::FIRE.when(world.frame.is_multiple_of(2))));
        }
        // A bare pattern has no entrance to watch, so it is joined in full flow.
        while world.is_bare_pattern() && world.frame < 2 * FRAMES_PER_SECOND {
            world.step(Input::default());
        }
        Self { scene: Scene::new(&world, &level.files), first: world.clone(), world, age: 0 }
    }

    pub fn tick(&mut self) {
        if self.age >= LONGEST || (self.age >= SHORTEST && self.world.is_over()) {
            (self.world, self.age) = (self.first.clone(), 0);
            self.scene.reset(&self.world);
        }
        self.age += 1;
        let sway = (sin(self.age as f32 * 1.2 + 90.0) * 52.0) as i8;
        self.world.step(Input { x: sway, y: 0, buttons: Buttons::FIRE });
        self.scene.observe(&self.world, self.world.events());
    }

    /// Fills `window` with the field, cutting off its sides if the shapes differ.
    pub fn draw(&mut self, canvas: &mut Canvas, window: Rect, game: &Game, blend: f32) {
        let scale = (window.size().x / FIELD.size().x).max(window.size().y / FIELD.size().y);
        canvas.push_clip(window);
        canvas.push(window.centre() - FIELD.centre() * scale, scale);
        self.scene.draw_field(canvas, &self.world, blend, &game.settings().view);
        canvas.pop();
        canvas.rect(window, ink::NIGHT.faded(1.0 - style::arrival(self.age as f32, 0.0)));
        canvas.pop();
        style::frame(canvas, window);
    }
}

fn is_lively(world: &World) -> bool {
    !world.enemies.is_empty() || world.boss.as_ref().is_some_and(|fight| fight.act == Act::Fighting)
}
