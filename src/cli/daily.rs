//! Composing the Daily, for the commands that take its id.

use std::path::Path;

use super::Failure;
use super::bar::with_bar;
use super::options::RunOptions;
use crate::daily::{self, Date, Day, Request};
use crate::files::{Location, player_folder};
use crate::store::Store;

/// Puts the day that the options ask for in the Daily's place, and gives its date. Any other level is left as it is.
pub fn compose_in_place(
    wanted: &Path,
    level: &mut Location,
    options: &mut RunOptions,
) -> Result<Option<Date>, Failure> {
    // By its path, the example day is a file like any other.
    if level.id != daily::ID || wanted.is_file() {
        return Ok(None);
    }
    let date = options
        .seed
        .map_or(Ok(Date::today()), Date::try_from)
        .map_err(|error| Failure::new(error.to_string()))?;
    let (request, store) = (Request { date, difficulty: options.difficulty }, Store::new(player_folder()));
    let compose = || {
        // A day that cannot be kept is only composed again.
        with_bar("composing", |progress| daily::compose(request, progress))
            .inspect(|day| drop(day.keep(&store)))
    };
    let day = Day::kept(request, &store)
        .map_or_else(compose, Ok)
        .map_err(|error| Failure::new(error.to_string()))?;
    (*level, options.seed) = (day.draft().location(level.files.clone()), Some(date.seed()));
    Ok(Some(date))
}
