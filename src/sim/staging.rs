//! How a stage looks and sounds as it goes: scenery, scrolling, light, landmarks and lines.

use std::collections::VecDeque;
use std::sync::Arc;

use super::event::{Event, Events};
use crate::content::{AssetName, Content, FASTEST_SCROLL, Hint, Line, Scenery, SceneryStep};
use crate::math::{Ease, lerp};
use crate::pattern::Numbers;

/// No sprite is so tall that it still shows after this, and no screen has room for more.
const LONGEST_PASS: f32 = 8000.0;
const MOST_LANDMARKS: usize = 64;

#[derive(Clone)]
pub struct Staging {
    pub scenery: Scenery,
    /// How far the ground has moved in this stage.
    pub scrolled: f64,
    /// How far it had moved when the present background came.
    pub background_from: f64,
    pub landmarks: Vec<PassingLandmark>,
    /// With the run's frame in which it was given.
    pub hint: Option<(Arc<Hint>, u32)>,
    speed: Fade<1>,
    light: Fade<3>,
    /// The first is being said, since `line_time` frames.
    lines: VecDeque<Arc<Line>>,
    line_time: u32,
}

#[derive(Clone)]
pub struct PassingLandmark {
    pub sprite: AssetName,
    pub x: f32,
    pub scale: f32,
    /// As a share of the ground's.
    pub speed: f32,
    /// How far its lower edge has come past the top of the field.
    pub travelled: f32,
}

/// Values on their way to others.
#[derive(Clone, Copy)]
struct Fade<const N: usize> {
    from: [f32; N],
    to: [f32; N],
    time: u32,
    frames: u32,
}

impl<const N: usize> Fade<N> {
    fn at(values: [f32; N]) -> Self {
        Self { from: values, to: values, time: 0, frames: 0 }
    }

    fn now(&self) -> [f32; N] {
        if self.time >= self.frames {
            return self.to;
        }
        let share = Ease::InOut.apply(self.time as f32 / self.frames as f32);
        std::array::from_fn(|index| lerp(self.from[index], self.to[index], share))
    }

    fn start(&mut self, to: [f32; N], frames: u32) {
        *self = Self { from: self.now(), to, time: 0, frames };
    }
}

fn scroll_speed(speed: f32) -> [f32; 1] {
    [speed.clamp(0.0, FASTEST_SCROLL as f32)]
}

impl Staging {
    pub(super) fn new(scenery: &Scenery) -> Self {
        let (speed, light) = (Fade::at([1.0]), Fade::at([1.0; 3]));
        Self {
            scenery: scenery.clone(),
            scrolled: 0.0,
            background_from: 0.0,
            landmarks: Vec::new(),
            hint: None,
            speed,
            light,
            lines: VecDeque::new(),
            line_time: 0,
        }
    }

    /// Of the ground, in units a frame.
    pub fn speed(&self) -> f32 {
        self.speed.now()[0]
    }

    /// What the scenery's red, green and blue are multiplied by.
    pub fn light(&self) -> [f32; 3] {
        self.light.now()
    }

    /// The timeline's line that is being said, and for how many frames it has been.
    pub fn line(&self) -> Option<(&Line, u32)> {
        self.lines.front().map(|line| (&**line, self.line_time))
    }

    pub(super) fn set_speed(&mut self, speed: f32) {
        self.speed = Fade::at(scroll_speed(speed));
    }

    pub(super) fn say(&mut self, line: &Arc<Line>) {
        self.lines.push_back(Arc::clone(line));
    }

    pub(super) fn change(&mut self, step: &SceneryStep, numbers: &mut Numbers) {
        match step {
            SceneryStep::Music(music) => self.scenery.music.clone_from(music),
            SceneryStep::Background(background) if *background == self.scenery.background => {}
            SceneryStep::Background(background) => {
                (self.scenery.background, self.background_from) = (background.clone(), self.scrolled)
            }
            SceneryStep::Weather(weather) => self.scenery.weather.clone_from(weather),
            SceneryStep::Scroll { speed, frames } => {
                self.speed.start(scroll_speed(numbers.float(speed)), numbers.whole(frames))
            }
            SceneryStep::Light { colour, strength, frames } => {
                let strength = numbers.float(strength).clamp(0.0, 2.0);
                self.light
                    .start(colour.0.map(|part| f32::from(part) / 255.0 * strength), numbers.whole(frames));
            }
            SceneryStep::Landmark(landmark) => {
                self.landmarks.drain(..(self.landmarks.len() + 1).saturating_sub(MOST_LANDMARKS));
                self.landmarks.push(PassingLandmark {
                    sprite: landmark.sprite.clone(),
                    x: numbers.float(&landmark.x),
                    scale: numbers.positive(&landmark.scale),
                    speed: numbers.positive(&landmark.speed),
                    travelled: 0.0,
                });
            }
        }
    }

    /// Ends the changes of speed and light, for a run that starts in the middle of its stage.
    pub(super) fn settle(&mut self) {
        (self.speed, self.light) = (Fade::at(self.speed.to), Fade::at(self.light.to));
    }

    pub(super) fn scroll(&mut self) {
        (self.speed.time, self.light.time) =
            (self.speed.time.saturating_add(1), self.light.time.saturating_add(1));
        let speed = self.speed();
        self.scrolled += f64::from(speed);
        self.landmarks.retain_mut(|landmark| {
            landmark.travelled += speed * landmark.speed;
            landmark.travelled < LONGEST_PASS
        });
    }

    /// Lets the lines be said, one after another.
    pub(super) fn speak(&mut self, content: &Content, events: &mut Events) {
        let Some(line) = self.lines.front() else { return };
        if self.line_time == 0 {
            events.push(Event::LineSpoken);
        }
        self.line_time += 1;
        if self.line_time >= content.tuning.pace.frames_of(line) {
            self.lines.pop_front();
            self.line_time = 0;
        }
    }
}
