//! A score once it has been read: notes in seconds, and the parts that play them.

use super::harmony::Key;
use super::instrument::Part;

#[derive(Clone, Debug)]
pub struct Score {
    pub title: Option<String>,
    /// Its place in the music room.
    pub track: Option<i32>,
    /// Seconds from the start to the end of the last section.
    pub length: f64,
    /// The second that music returns to when it reaches the end.
    pub loop_start: f64,
    pub repetition: Repetition,
    pub(super) parts: Vec<Part>,
    /// In order of their start.
    pub(super) notes: Vec<Note>,
    pub(super) gain: f32,
    pub(super) room_seconds: f32,
    pub(super) echo_seconds: f32,
    pub(super) echo_feedback: f32,
}

/// How an effect behaves when it is asked for again and again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Repetition {
    /// The least time in seconds between two plays.
    pub gap: f32,
    /// The most semitones by which a play is sharp or flat.
    pub vary: f32,
}

impl Default for Repetition {
    fn default() -> Self {
        Self { gap: 0.05, vary: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    pub start: f64,
    pub length: f32,
    pub part: usize,
    pub key: Key,
    pub slide_from: Option<Key>,
    /// In decibels.
    pub gain: f32,
}
