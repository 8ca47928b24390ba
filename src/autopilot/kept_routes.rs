//! Plays the kept route of each campaign stage, on each difficulty, against today's `levels`.
//! `scripts/routes` searches again for those that fail.

use std::fs;
use std::path::{Path, PathBuf};

use super::route::FAIR_CLEARANCES;
use crate::autopilot::{Margin, Progress, find_route};
use crate::content::{Content, Difficulty};
use crate::files::{Location, Places};
use crate::sim::{Buttons, Input, SectionKind, Setup, Status, World};
use crate::source::Report;
use rayon::prelude::*;

const FIRST_LINE: &str = "starlash route 1\n";
const WORDS_A_LINE: usize = 24;

/// A word for each stretch of frames: the direction as on a number pad, the buttons as a letter, the length.
fn write(inputs: &[Input]) -> String {
    let word = |stretch: &[Input]| {
        let Input { x, y, buttons } = stretch[0];
        format!("{}{}{}", 5 + x.signum() - 3 * y.signum(), char::from(b'a' + buttons.0), stretch.len())
    };
    let words: Vec<String> = inputs.chunk_by(PartialEq::eq).map(word).collect();
    words.chunks(WORDS_A_LINE).fold(FIRST_LINE.to_owned(), |text, line| text + &line.join(" ") + "\n")
}

fn read(text: &str) -> Option<Vec<Input>> {
    let mut inputs = Vec::new();
    for word in text.strip_prefix(FIRST_LINE.trim_end())?.split_whitespace() {
        let &[key @ b'1'..=b'9', letter @ b'a'..=b'z', ..] = word.as_bytes() else { return None };
        let key = (key - b'1').cast_signed();
        let input = Input::toward(key % 3 - 1, 1 - key / 3, Buttons(letter - b'a'));
        inputs.extend(std::iter::repeat_n(input, word[2..].parse::<u16>().ok()?.into()));
    }
    Some(inputs)
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Flight {
    frames: u32,
    wave_frames: u32,
    /// Those that waves placed.
    enemies: u32,
}

struct KeptRoute {
    path: PathBuf,
    start: World,
    clearance: f32,
}

impl KeptRoute {
    fn new(folder: &Path, name: &str, level: &Location, difficulty: Difficulty) -> Self {
        let mut report = Report::default();
        let content = Content::load(level, &mut report).unwrap_or_else(|| panic!("{report}"));
        Self {
            path: folder.join(format!("{name}.{}.route", difficulty.name().to_lowercase())),
            start: World::new(content, Setup { difficulty, ..Setup::default() }),
            clearance: FAIR_CLEARANCES[difficulty as usize],
        }
    }

    fn play(&self) -> Result<Flight, String> {
        let text = fs::read_to_string(&self.path).map_err(|error| error.to_string())?;
        let (mut world, mut wave_frames) = (self.start.clone(), 0);
        for input in read(&text).ok_or("it is not a route")? {
            world.step(input);
            wave_frames += u32::from(matches!(world.section().kind, SectionKind::Waves));
            if world.hits() + world.bombs_used() > 0 || world.clearance() < self.clearance {
                let section = world.section().name(world.content());
                return Err(format!("it comes too close at frame {}, in \"{section}\"", world.frame()));
            }
        }
        if world.status() == Status::Cleared {
            Ok(Flight { frames: world.frame(), wave_frames, enemies: world.enemies_placed() })
        } else {
            Err("it ends before the stage does".to_owned())
        }
    }

    fn mend(&self) -> Result<Flight, String> {
        let fault = match self.play() {
            Ok(flight) => return Ok(flight),
            Err(fault) => fault,
        };
        println!("{}: {fault}; searching again", self.path.display());
        let route = find_route(&self.start, Margin::exactly(self.clearance), &Progress::default());
        route.dead_end.map_or(Ok(()), |dead_end| Err(dead_end.to_string()))?;
        fs::write(&self.path, write(&route.inputs)).map_err(|error| error.to_string())?;
        self.play()
    }
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/routes")
}

/// Gives the flights stage by stage, each from Easy to Lunatic.
fn assert_of_every_route(work: fn(&KeptRoute) -> Result<Flight, String>) -> Vec<Flight> {
    let mut routes = Vec::new();
    for level in Places::new([]).levels() {
        if let Some(name) = level.id.strip_prefix("campaign/").and_then(|id| id.strip_suffix("/stage")) {
            routes.extend(
                Difficulty::ALL.map(|difficulty| KeptRoute::new(&folder(), name, &level, difficulty)),
            );
        }
    }
    let outcomes: Vec<_> = routes.par_iter().map(work).collect();
    let fault = |(route, outcome): (&KeptRoute, &Result<_, _>)| {
        Some(format!("{}: {}\n", route.path.display(), outcome.as_ref().err()?))
    };
    let faults: String = routes.iter().zip(&outcomes).filter_map(fault).collect();
    assert!(!routes.is_empty() && faults.is_empty(), "{faults}`scripts/routes` searches for new routes");
    outcomes.into_iter().flatten().collect()
}

#[test]
fn every_stage_has_a_clean_route_on_every_difficulty_through_crowds_of_enemies() {
    let flights = assert_of_every_route(KeptRoute::play);
    for difficulty in Difficulty::ALL {
        let campaign: Vec<_> =
            flights.iter().skip(difficulty as usize).step_by(Difficulty::ALL.len()).take(6).collect();
        for (flight, number) in campaign.iter().zip(1..) {
            let is_crowded =
                flight.enemies >= 200 + 50 * number && flight.wave_frames * 100 >= flight.frames * 40;
            assert!(is_crowded, "stage {number} on {difficulty:?}: {flight:?}");
        }
        let minutes = campaign.iter().map(|flight| flight.frames).sum::<u32>() as f32 / 3600.0;
        assert!((28.0..=35.0).contains(&minutes), "{minutes} minutes on {difficulty:?}");
    }
}

#[test]
fn standing_still_with_fire_held_loses_on_normal_in_the_first_stage() {
    let campaign = Places::new([]).locate(Path::new("campaign/campaign")).unwrap();
    let content = Content::load(&campaign, &mut Report::default()).unwrap();
    for seed in 0..5 {
        let mut world = World::new(content.clone(), Setup { seed, ..Setup::default() });
        while !world.is_over() {
            world.step(Input::holding(Buttons::FIRE));
        }
        assert_eq!(
            (world.setup().difficulty, world.status(), world.stage_index()),
            (Difficulty::Normal, Status::GameOver, 0)
        );
    }
}

#[test]
#[ignore = "it writes to tests/routes, and scripts/routes runs it"]
fn mend_the_kept_routes() {
    fs::create_dir_all(folder()).unwrap();
    assert_of_every_route(KeptRoute::mend);
}

#[test]
fn a_kept_route_fails_once_its_stage_changes_and_is_mended() {
    let (folder, text) = (tempfile::tempdir().unwrap(), include_str!("../../tests/scenes/drill.xml"));
    let route = |text: &str| {
        KeptRoute::new(folder.path(), "drill", &Location::in_memory("drill", text), Difficulty::Easy)
    };
    let (before, after) = (route(text), route(&text.replace(r#"count="19""#, r#"count="40""#)));
    assert!(before.play().is_err());
    assert_eq!(Ok(before.mend().unwrap()), before.play());
    assert!(after.play().is_err());
    assert_eq!(Ok(after.mend().unwrap()), after.play());
}
