//! What the lab shows: a level, or one asset by itself.

use super::run::{LabRun, Move};
use crate::files::{File, Files};
use crate::source::Report;
use crate::view::{AssetViewer, Scene};

pub enum Subject {
    /// The file has not yet loaded once.
    Nothing,
    Level {
        run: Box<LabRun>,
        scene: Box<Scene>,
    },
    Asset(Box<Asset>),
}

pub struct Asset {
    pub viewer: AssetViewer,
    file: File,
    files: Files,
    frame: u32,
}

impl Asset {
    pub fn open(file: File, files: &Files, report: &mut Report) -> Option<Self> {
        Some(Self { viewer: AssetViewer::open(&file, files, report)?, file, files: files.clone(), frame: 0 })
    }

    fn seek(&mut self, frame: u32) {
        // Particles only run forward, but they run the same way each time.
        if frame < self.frame
            && let Some(afresh) = Self::open(self.file.clone(), &self.files, &mut Report::default())
        {
            *self = afresh;
        }
        (self.frame..frame).for_each(|_| self.viewer.step());
        self.frame = frame;
    }
}

impl Subject {
    pub fn run(&self) -> Option<&LabRun> {
        match self {
            Self::Level { run, .. } => Some(run),
            Self::Nothing | Self::Asset(_) => None,
        }
    }

    pub fn frame(&self) -> u32 {
        match self {
            Self::Nothing => 0,
            Self::Level { run, .. } => run.world.frame(),
            Self::Asset(asset) => asset.frame,
        }
    }

    pub fn length(&self) -> u32 {
        match self {
            Self::Nothing => 1,
            Self::Level { run, .. } => run.length(),
            Self::Asset(asset) => asset.viewer.length().max(600),
        }
    }

    pub fn is_over(&self) -> bool {
        self.run().map_or(self.frame() >= self.length(), |run| run.world.is_over())
    }

    pub fn step(&mut self, fresh: Move) {
        match self {
            Self::Nothing => {}
            Self::Level { run, scene } => {
                run.step(fresh);
                scene.observe(&run.world, run.world.events());
            }
            Self::Asset(asset) => asset.seek(asset.frame + 1),
        }
    }

    /// Seeks toward `frame`, and says whether it got there.
    pub fn seek(&mut self, frame: u32, fresh: Move) -> bool {
        match self {
            Self::Nothing => true,
            Self::Level { run, scene } => {
                let has_arrived = run.seek(frame, fresh);
                scene.reset(&run.world);
                has_arrived
            }
            Self::Asset(asset) => {
                asset.seek(frame);
                true
            }
        }
    }
}
