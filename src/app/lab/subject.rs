//! What the lab shows: a level, or one asset by itself.

use super::take::{Move, Take};
use crate::files::{File, Files};
use crate::source::Report;
use crate::view::{Exhibit, Scene};

pub enum Subject {
    /// The file has not yet loaded once.
    Nothing,
    Level {
        take: Box<Take>,
        scene: Box<Scene>,
    },
    Asset(Box<Asset>),
}

pub struct Asset {
    pub exhibit: Exhibit,
    file: File,
    files: Files,
    frame: u32,
}

impl Asset {
    pub fn open(file: File, files: &Files, report: &mut Report) -> Option<Self> {
        Some(Self { exhibit: Exhibit::open(&file, files, report)?, file, files: files.clone(), frame: 0 })
    }

    fn wind(&mut self, frame: u32) {
        // Particles only run forward, but they run the same way each time.
        if frame < self.frame
            && let Some(afresh) = Self::open(self.file.clone(), &self.files, &mut Report::default())
        {
            *self = afresh;
        }
        (self.frame..frame).for_each(|_| self.exhibit.step());
        self.frame = frame;
    }
}

impl Subject {
    pub fn take(&self) -> Option<&Take> {
        match self {
            Self::Level { take, .. } => Some(take),
            Self::Nothing | Self::Asset(_) => None,
        }
    }

    pub fn frame(&self) -> u32 {
        match self {
            Self::Nothing => 0,
            Self::Level { take, .. } => take.world.frame,
            Self::Asset(asset) => asset.frame,
        }
    }

    pub fn length(&self) -> u32 {
        match self {
            Self::Nothing => 1,
            Self::Level { take, .. } => take.length(),
            Self::Asset(asset) => asset.exhibit.length().max(600),
        }
    }

    pub fn is_over(&self) -> bool {
        self.take().map_or(self.frame() >= self.length(), |take| take.world.is_over())
    }

    pub fn step(&mut self, fresh: Move) {
        match self {
            Self::Nothing => {}
            Self::Level { take, scene } => {
                take.step(fresh);
                scene.observe(&take.world, take.world.events());
            }
            Self::Asset(asset) => asset.wind(asset.frame + 1),
        }
    }

    /// Winds toward `frame`, and says whether it got there.
    pub fn wind(&mut self, frame: u32, fresh: Move) -> bool {
        match self {
            Self::Nothing => true,
            Self::Level { take, scene } => {
                let has_arrived = take.wind(frame, fresh);
                scene.reset(&take.world);
                has_arrived
            }
            Self::Asset(asset) => {
                asset.wind(frame);
                true
            }
        }
    }
}
