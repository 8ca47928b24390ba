use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::platform;

/// A moment, in seconds since 1970. It is shown in the player's own time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub(super) u64);

const DATE: &str = "%Y-%m-%d";
const FILE_NAME: &str = "%Y-%m-%d-%H%M%S";

impl Timestamp {
    pub fn now() -> Self {
        Self(platform::unix_seconds())
    }

    /// Such as `2024-02-29`.
    pub fn date(self) -> String {
        self.written(DATE, platform::time_zone())
    }

    /// Such as `2024-02-29-235901`, which is a valid name everywhere.
    pub(super) fn for_file_name(self) -> String {
        self.written(FILE_NAME, platform::time_zone())
    }

    fn written(self, format: &str, zone: TimeZone) -> String {
        let time = self.0.try_into().ok().and_then(|seconds| jiff::Timestamp::from_second(seconds).ok());
        time.unwrap_or(jiff::Timestamp::MAX).to_zoned_datetime(zone).strftime(format).to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moment_is_shown_in_the_players_zone_even_if_a_file_puts_it_past_the_calendar() {
        let (leap_day, tokyo) = (Timestamp(1_709_251_141), TimeZone::fixed(jiff::tz::offset(9)));
        assert_eq!(leap_day.written(FILE_NAME, TimeZone::UTC), "2024-02-29-235901");
        assert_eq!(leap_day.written(FILE_NAME, tokyo.clone()), "2024-03-01-085901");
        assert_eq!(Timestamp(u64::MAX).written(DATE, tokyo), "9999-12-31");
    }
}
