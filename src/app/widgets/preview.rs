//! A level playing by itself in a small window.
//!
//! The level may be a stranger's, and the menu around it must keep its frame rate. So all that comes before
//! the first picture is done in the background, and the first step that costs too much is the last.

use super::style::{self, NOTE};
use crate::app::job::Job;
use crate::app::{Game, Level};
use crate::math::{FIELD, FRAMES_PER_SECOND, Rect, sin};
use crate::sim::{BossState, Buttons, Input, Setup, World};
use crate::text::{Message, msg};
use crate::view::{Align, Canvas, Scene, ink};

const SHORTEST: u32 = 3 * FRAMES_PER_SECOND;
const LONGEST: u32 = 40 * FRAMES_PER_SECOND;
/// How long the lasso stays open before it is cracked.
const LASSO_SHOWN: u32 = 4 * FRAMES_PER_SECOND;
/// The most steps to pass over in search of something to see.
const LONGEST_LULL: u32 = 15 * FRAMES_PER_SECOND;

/// The most that a frame may cost, in steps of a script, and what each thing to move and draw counts as.
const MOST_COST: usize = 400_000;
const BULLET_COST: usize = 20;
const ENEMY_COST: usize = 1000;
const LASER_COST: usize = 1000;

pub struct Preview(State);

enum State {
    Preparing(Job<State>),
    Playing(Box<Clip>),
    TooBusy,
    Failed,
}

/// A stretch of a level that plays over and over.
struct Clip {
    first: World,
    world: World,
    scene: Scene,
    age: u32,
}

impl Preview {
    pub fn new(level: &Level, setup: Setup) -> Self {
        let Level { content, files, .. } = level.clone();
        Self(State::Preparing(Job::start(move || {
            let start = World::new(content, Setup { invincible: true, ..setup });
            let Some(world) = warmed_up(start) else { return State::TooBusy };
            let scene = Scene::new(&world, &files);
            State::Playing(Box::new(Clip { first: world.clone(), world, scene, age: 0 }))
        })))
    }

    pub fn tick(&mut self) {
        self.0 = match std::mem::replace(&mut self.0, State::Failed) {
            State::Preparing(job) => match job.poll() {
                None => State::Preparing(job),
                Some(Ok(prepared)) => prepared,
                Some(Err(_)) => State::Failed,
            },
            // A new scene runs its weather ahead, which can take long.
            State::Playing(clip) if clip.is_over() => State::Preparing(Job::start(|| clip.rewound())),
            State::Playing(clip) => clip.stepped(),
            stopped => stopped,
        };
    }

    /// Fills `window` with the field, cutting off its sides if the shapes differ.
    pub fn draw(&mut self, canvas: &mut Canvas, window: Rect, game: &Game, blend: f32) {
        match &mut self.0 {
            State::Playing(clip) => clip.draw(canvas, window, game, blend),
            State::Preparing(_) => canvas.rect(window, ink::NIGHT),
            State::TooBusy => draw_note(canvas, window, msg!("preview-too-busy")),
            State::Failed => draw_note(canvas, window, msg!("preview-failed")),
        }
        style::frame(canvas, window);
    }
}

impl Clip {
    fn is_over(&self) -> bool {
        self.age >= LONGEST || (self.age >= SHORTEST && self.world.is_over())
    }

    fn rewound(mut self: Box<Self>) -> State {
        (self.world, self.age) = (self.first.clone(), 0);
        self.scene.reset(&self.world);
        State::Playing(self)
    }

    fn stepped(mut self: Box<Self>) -> State {
        self.age += 1;
        let sway = (sin(self.age as f32 * 1.2 + 90.0) * 52.0) as i8;
        let cracks = self.world.lasso().is_some_and(|lasso| lasso.age > LASSO_SHOWN);
        self.world.step(Input { x: sway, y: 0, buttons: Buttons::FIRE | Buttons::CRACK.when(cracks) });
        if is_too_busy(&self.world) {
            return State::TooBusy;
        }
        self.scene.observe(&self.world, self.world.events());
        State::Playing(self)
    }

    fn draw(&mut self, canvas: &mut Canvas, window: Rect, game: &Game, blend: f32) {
        let scale = (window.size().x / FIELD.size().x).max(window.size().y / FIELD.size().y);
        canvas.push_clip(window);
        canvas.push(window.centre() - FIELD.centre() * scale, scale);
        self.scene.draw_field(canvas, &self.world, blend, &game.settings().view);
        canvas.pop();
        canvas.rect(window, ink::NIGHT.faded(1.0 - style::fade_in(self.age as f32, 0.0)));
        canvas.pop();
    }
}

fn draw_note(canvas: &mut Canvas, window: Rect, note: Message) {
    canvas.rect(window, ink::NIGHT);
    style::fitted(canvas, note, window.centre(), window.size().x - 32.0, NOTE.align(Align::Centre));
}

/// The world once there is something to see, unless it gets too busy before then.
fn warmed_up(mut world: World) -> Option<World> {
    // A bare pattern has no entrance to watch, so it is joined in full flow.
    let earliest = if world.is_bare_pattern() { 2 * FRAMES_PER_SECOND } else { 0 };
    while world.frame() < earliest || (world.frame() < LONGEST_LULL && !has_action(&world)) {
        // Tapping fire skips a boss's lines.
        let taps = !has_action(&world) && world.frame().is_multiple_of(2);
        world.step(Input::holding(Buttons::FIRE.when(taps)));
        if is_too_busy(&world) {
            return None;
        }
    }
    Some(world)
}

fn has_action(world: &World) -> bool {
    !world.enemies().is_empty() || world.boss().is_some_and(|fight| fight.state == BossState::Fighting)
}

/// Counted and not timed, so that a level gets its preview on every machine or on none.
fn is_too_busy(world: &World) -> bool {
    let runners = [world.bullets(), world.shots()];
    let bullets = runners.iter().map(|runner| runner.len()).sum::<usize>() + world.events().len();
    let lasers: usize = runners.iter().map(|runner| runner.laser_heads().count()).sum();
    let things = BULLET_COST * bullets + LASER_COST * lasers + ENEMY_COST * world.enemies().len();
    world.problems().next().is_some() || world.effort() + world.members_of_called_waves() + things > MOST_COST
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Location;

    /// Whether a preview still plays after three seconds.
    fn keeps_playing(text: &str) -> bool {
        let level = Level::load(&Location::in_memory("a", text)).unwrap_or_else(|report| panic!("{report}"));
        let mut preview = Preview::new(&level, Setup::default());
        loop {
            match &preview.0 {
                State::Playing(clip) if clip.age == SHORTEST => return true,
                State::Playing(_) => {}
                State::Preparing(_) => std::thread::yield_now(),
                State::TooBusy => return false,
                State::Failed => panic!("it failed"),
            }
            preview.tick();
        }
    }

    #[test]
    fn a_level_that_runs_away_is_stopped_and_a_dense_one_is_not() {
        assert!(keeps_playing(r#"<shooter count="100" interval="4" speed="1"/>"#));
        let late = |attack| format!(r#"<phase><attack after="60">{attack}</attack></phase>"#);
        let waves = r#"<wave enemy="e" count="400" after="9000"><path>0,0 9,9</path></wave>"#.repeat(1200);
        for level in [
            include_str!("../../../tests/faults/forgotten-wait.xml"),
            include_str!("../../../tests/faults/fork.xml"),
            include_str!("../../../tests/faults/1200-enemies.xml"),
            &late(r#"<shooter count="5000" interval="1" speed="0.1"/>"#),
            &late(r#"<shooter count="500" interval="60"><laser/></shooter>"#),
            &format!(r#"<stage><enemy id="e"/><timeline>{waves}</timeline></stage>"#),
        ] {
            assert!(!keeps_playing(level), "{level:.200}");
        }
    }
}
