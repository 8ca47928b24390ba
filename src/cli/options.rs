//! The flags that several commands share.

use std::num::NonZeroUsize;

use super::output::Output;
use super::{Failure, terminal};
use crate::content::{Content, Difficulty};
use crate::files::Places;
use crate::sim::{Carry, Setup, Start};
use crate::source::Report;
use crate::text::{Language, Tag};

/// Who flies, how hard, and from where.
#[derive(Clone, Debug, clap::Args)]
pub struct RunOptions {
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub difficulty: Difficulty,
    /// A ship's id: tulip, lance, halo, or one of the mod's own
    #[arg(long)]
    pub ship: Option<String>,
    /// The same seed and inputs give the same run. For modes/daily it is the date, as YYYYMMDD
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The power to start with, up to 100, in place of the stage's own
    #[arg(long, value_name = "N")]
    pub power: Option<u32>,
    /// Start at this stage of a campaign, counted from 1
    #[arg(long, value_name = "N")]
    pub stage: Option<NonZeroUsize>,
    /// Start at this wave, counted from 1
    #[arg(long, value_name = "N", conflicts_with = "phase")]
    pub wave: Option<NonZeroUsize>,
    /// Start at this boss phase, counted from 1 over all of the stage's bosses
    #[arg(long, value_name = "N")]
    pub phase: Option<NonZeroUsize>,
    /// Give a <const> or a <var> another value. It may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
    pub set: Vec<String>,
}

pub fn assignment(text: &str) -> Result<String, &'static str> {
    text.contains('=')
        .then(|| text.replace(['\r', '\n'], " "))
        .ok_or("write a name and a value, as in arms=5")
}

/// The game's language that is nearest to a tag.
pub fn language(text: &str) -> Result<Tag, String> {
    let files = Places::usual().files();
    let available = Language::available(&files);
    text.parse::<Tag>().ok().and_then(|tag| tag.nearest(&available).cloned()).ok_or_else(|| {
        let name =
            |tag| format!("{tag} ({})", Language::load(&files, tag, &mut Report::default()).english_name());
        format!("the languages are {}", Vec::from_iter(available.iter().map(name)).join(", "))
    })
}

/// For output, which follows only the flag, so that a script gets the same on every machine.
pub fn load_language(tag: Option<Tag>) -> Language {
    let mut report = Report::default();
    let language = Language::load(&Places::usual().files(), &tag.unwrap_or_else(Tag::english), &mut report);
    terminal::show_report(&report);
    language
}

impl RunOptions {
    /// `default_seed` stands in if none is given.
    pub fn setup(&self, content: &Content, default_seed: u64) -> Result<Setup, Failure> {
        let setup = self.unchecked_setup(default_seed);
        setup.check(content)?;
        Ok(setup)
    }

    pub fn unchecked_setup(&self, default_seed: u64) -> Setup {
        let index = |number: Option<NonZeroUsize>| number.map(|number| number.get() - 1);
        Setup {
            seed: self.seed.unwrap_or(default_seed),
            difficulty: self.difficulty,
            ship: self.ship.clone(),
            stage: index(self.stage).unwrap_or(0),
            start: index(self.wave)
                .map(Start::Wave)
                .or(index(self.phase).map(Start::Phase))
                .unwrap_or_default(),
            carry: Carry { power: self.power, ..Carry::default() },
            ..Setup::default()
        }
    }
}

/// The flags of `play`, which `render` takes too.
#[derive(Clone, Debug, clap::Args)]
pub struct PlayOptions {
    #[command(flatten)]
    pub run: RunOptions,
    /// Nothing hits the ship
    #[arg(long)]
    pub invincible: bool,
    /// Search for a clean route, and then fly it
    #[arg(long)]
    pub autopilot: bool,
    /// Write the run to this file as a replay
    #[arg(long, value_name = "OUT", value_parser = Output::replay_parser())]
    pub record: Option<Output>,
}

impl PlayOptions {
    pub fn setup(&self, content: &Content, default_seed: u64) -> Result<Setup, Failure> {
        Ok(Setup { invincible: self.invincible, ..self.run.setup(content, default_seed)? })
    }
}
