//! A run of a level, as something to take pictures of.

use super::shoot::Framing;
use super::subject::Subject;
use super::{Arguments, Failure, MOST_FRAMES};
use crate::cli::check::load_checked;
use crate::files::{Files, Location};
use crate::math::{FIELD, Vec2};
use crate::sim::{Buttons, Extent, Input, Section, Setup, World};
use crate::source::Report;
use crate::view::{Canvas, SCREEN, Scene, ViewOptions};

/// Long enough for a pattern to fill the field.
const USUAL_FRAME: u32 = 300;

pub struct Run {
    world: World,
    scene: Scene,
    files: Files,
    pilot: Pilot,
    options: ViewOptions,
}

/// Where each frame's input comes from.
enum Pilot {
    /// Stays where it is, with fire held.
    Still { focus: bool, bomb_at: Option<u32> },
}

impl Pilot {
    /// None if it has no more.
    fn input(&self, world: &World) -> Option<Input> {
        match *self {
            Self::Still { focus, bomb_at } => {
                let buttons = Buttons::FIRE
                    | Buttons::FOCUS.when(focus)
                    | Buttons::BOMB.when(bomb_at == Some(world.frame));
                (!world.is_over()).then_some(Input { buttons, ..Input::default() })
            }
        }
    }
}

impl Run {
    pub fn of_level(location: &Location, arguments: &Arguments) -> Result<Self, Failure> {
        let mut report = Report::default();
        let Some(content) = load_checked(location, &mut report) else { return Err(report.into()) };
        eprint!("{report}");
        let mut setup = arguments.play.setup(&content, 0)?;
        if arguments.sheet {
            let extent = if arguments.play.run.phase.is_some() && arguments.frames.is_none() {
                Extent::Phase
            } else {
                Extent::Stage
            };
            setup = Setup { invincible: true, extent, ..setup };
        }
        let world = World::new(content, setup);
        let pilot = Pilot::Still { focus: arguments.focus, bomb_at: arguments.bomb };
        Ok(Self::new(world, &location.files, pilot, arguments))
    }

    fn new(world: World, files: &Files, pilot: Pilot, arguments: &Arguments) -> Self {
        let options = ViewOptions { hit_circles: arguments.hit_circles, ..ViewOptions::default() };
        Self { scene: Scene::new(&world, files), world, files: files.clone(), pilot, options }
    }
}

impl Subject for Run {
    fn files(&self) -> &Files {
        &self.files
    }

    fn size(&self, framing: Framing) -> Vec2 {
        if framing == Framing::Field { FIELD.size() } else { SCREEN.size() }
    }

    fn length(&mut self) -> u32 {
        let mut rehearsal = self.world.clone();
        while let Some(input) =
            self.pilot.input(&rehearsal).filter(|_| i64::from(rehearsal.frame) < MOST_FRAMES)
        {
            rehearsal.step(input);
        }
        rehearsal.frame
    }

    fn prepare_best(&mut self) -> u32 {
        USUAL_FRAME
    }

    fn step(&mut self) -> bool {
        let Some(input) = self.pilot.input(&self.world) else { return false };
        self.world.step(input);
        self.scene.observe(&self.world, self.world.events());
        for fault in self.world.faults() {
            eprintln!("{}", fault.diagnostic(&self.world.content.program));
        }
        true
    }

    fn draw(&mut self, canvas: &mut Canvas, framing: Framing) {
        match framing {
            Framing::Screen => self.scene.draw(canvas, &self.world, 1.0, &self.options),
            Framing::Field => self.scene.draw_field(canvas, &self.world, 1.0, &self.options),
        }
    }

    fn caption(&self) -> String {
        let entry = self.world.section();
        match entry.section {
            Section::Phase { .. } => entry.name(&self.world.content),
            Section::Waves => {
                self.world.latest_wave().map(|wave| format!("wave {}", wave + 1)).unwrap_or_default()
            }
        }
    }
}
