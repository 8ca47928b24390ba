//! The longest frames of a campaign whose art is not yet rasterised: `cargo bench --bench stalls`.
//! It reads the wall clock, so it needs an idle machine.

#![allow(clippy::disallowed_methods, reason = "it runs only on a desktop")]

use std::path::Path;
use std::time::Duration;

use crate::content::{Content, Difficulty};
use crate::files::Places;
use crate::math::FRAMES_PER_SECOND;
use crate::platform::Instant;
use crate::sim::{Buttons, Input, Setup, World};
use crate::source::Report;
use crate::view::{Canvas, Scene, ViewOptions, Viewport};

/// The start of a stage runs in real time, as the thread that prepares its art expects. The rest is hurried.
const PACED_FRAMES: u32 = 10 * FRAMES_PER_SECOND;

/// Prints the figures.
pub fn run() {
    let campaign = Places::default().locate(Path::new("campaign/campaign")).expect("the campaign");
    let content = Content::load(&campaign, &mut Report::default()).expect("the campaign is sound");
    let mut longest = vec![(Duration::ZERO, 0); content.stages.len()];
    let setup = Setup { difficulty: Difficulty::Lunatic, invincible: true, ..Setup::default() };
    let mut world = World::new(content, setup);
    let (mut canvas, mut scene) = (Canvas::new(&campaign.files), Scene::new(&world, &campaign.files));
    while !world.is_over() {
        let start = Instant::now();
        world.step(Input::holding(Buttons::FIRE));
        scene.observe(&world, world.events());
        canvas.begin(Viewport::new(1440, 1080));
        scene.draw(&mut canvas, &world, 1.0, &ViewOptions::default());
        let cost = start.elapsed();
        if world.frame() == 1 {
            println!("a run's first frame: {cost:.1?}");
        } else {
            longest[world.stage_index()] = longest[world.stage_index()].max((cost, world.stage_frame()));
        }
        if world.stage_frame() < PACED_FRAMES {
            crate::platform::sleep((Duration::from_secs(1) / FRAMES_PER_SECOND).saturating_sub(cost));
        }
    }
    for (stage, (cost, frame)) in world.content().stages.iter().zip(longest) {
        println!("{}: {cost:.1?} at frame {frame}", stage.name);
    }
}
