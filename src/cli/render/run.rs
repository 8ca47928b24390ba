//! A run of a level, as something to take pictures of.

use super::arguments::{Arguments, DEFAULT_FRAME};
use super::subject::{Framing, Subject};
use crate::app::load_checked;
use crate::autopilot::{Pilot, Progress, find_bold_route};
use crate::cli::{Failure, terminal};
use crate::files::{Files, Location, Places};
use crate::math::{FIELD, Vec2};
use crate::replay::{Assist, Recording, Replay};
use crate::sim::{Buttons, Extent, Input, SectionKind, Setup, World};
use crate::source::Report;
use crate::view::{Canvas, SCREEN, Scene, ViewOptions};

pub struct Run {
    world: World,
    /// One for each frame, as far as the pictures need or the run lasts.
    inputs: Vec<Input>,
    scene: Scene,
    files: Files,
    options: ViewOptions,
}

impl Run {
    pub fn of_level(location: &Location, arguments: &Arguments) -> Result<Self, Failure> {
        let mut report = Report::default();
        let Some(content) = load_checked(location, &mut report) else { return Err(report.into()) };
        terminal::show_report(&report);
        arguments.check_outputs(&location.files)?;
        let mut setup = arguments.play.setup(&content, 0)?;
        if arguments.sheet {
            let is_of_phase = arguments.play.run.phase.is_some() && arguments.frames.is_none();
            setup = Setup {
                invincible: true,
                extent: if is_of_phase { Extent::Phase } else { Extent::Stage },
                ..setup
            };
        }
        let world = World::new(content, setup);
        let inputs = if arguments.play.autopilot {
            autopilot_inputs(&world, arguments.last_frame())
        } else {
            hold_fire(&world, arguments)
        };
        if let Some(record) = &arguments.play.record {
            let mut recording = Recording::of(&world, &inputs);
            recording.notes.assists.extend(arguments.play.autopilot.then_some(Assist::Autopilot));
            record.write(&recording.to_bytes()?)?;
        }
        Ok(Self::new(world, inputs, location.files.clone(), arguments))
    }

    /// A replay carries no art, so that comes from its level if that is installed.
    pub fn of_replay(replay: &Replay, arguments: &Arguments) -> Result<Self, Failure> {
        let places = Places::usual();
        let installed = places.levels().into_iter().find(|level| level.id == replay.header.level);
        let files = installed.map_or_else(|| places.files(), |level| level.files).logging();
        let run = Self::new(replay.start(), replay.inputs().to_vec(), files, arguments);
        arguments.check_outputs(&run.files)?;
        Ok(run)
    }

    fn new(world: World, inputs: Vec<Input>, files: Files, arguments: &Arguments) -> Self {
        let options = ViewOptions { hit_circles: arguments.hit_circles, ..ViewOptions::default() };
        Self { scene: Scene::new(&world, &files), world, inputs, files, options }
    }
}

/// Flies a copy of the run, and gives the inputs and how it stood at the end.
fn simulate(start: &World, frames: u32, mut pilot: impl FnMut(&World) -> Input) -> (Vec<Input>, World) {
    let (mut inputs, mut world) = (Vec::new(), start.clone());
    while world.frame() < frames && !world.is_over() {
        let input = pilot(&world);
        inputs.push(input);
        world.step(input);
    }
    (inputs, world)
}

fn hold_fire(start: &World, arguments: &Arguments) -> Vec<Input> {
    let held = Buttons::FIRE | Buttons::FOCUS.when(arguments.focus);
    let input = |world: &World| Input {
        buttons: held
            | Buttons::BOMB.when(arguments.bomb == Some(world.frame()))
            | Buttons::CRACK.when(arguments.crack == Some(world.frame())),
        ..Input::default()
    };
    let (inputs, end) = simulate(start, arguments.last_frame(), input);
    if end.ship().lives == 0 {
        terminal::note("note: a ship that stays still loses here; add --invincible or --autopilot to go on");
    }
    inputs
}

/// The search takes far longer than a picture, so it runs only if the quick pilot is hit.
fn autopilot_inputs(start: &World, frames: u32) -> Vec<Input> {
    let mut pilot = Pilot::default();
    let (inputs, end) = simulate(start, frames, |world| pilot.input(world));
    if end.hits() == 0 {
        return inputs;
    }
    let (route, mut pilot) = (find_bold_route(start, &Progress::default()), Pilot::default());
    simulate(start, frames, |world| pilot.follow(&route.inputs, world)).0
}

impl Subject for Run {
    fn files(&self) -> &Files {
        &self.files
    }

    fn size(&self, framing: Framing) -> Vec2 {
        if framing == Framing::Field { FIELD.size() } else { SCREEN.size() }
    }

    fn length(&mut self) -> u32 {
        self.inputs.len() as u32
    }

    fn prepare_default_frame(&mut self) -> u32 {
        DEFAULT_FRAME
    }

    fn step(&mut self) -> bool {
        let Some(&input) = self.inputs.get(self.world.frame() as usize) else { return false };
        self.world.step(input);
        self.scene.observe(&self.world, self.world.events());
        for warning in self.world.warnings() {
            terminal::show_problem(warning);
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
        match entry.kind {
            SectionKind::Phase { .. } => entry.name(self.world.content()),
            SectionKind::Waves => {
                self.world.latest_wave().map(|wave| format!("wave {}", wave + 1)).unwrap_or_default()
            }
        }
    }
}
