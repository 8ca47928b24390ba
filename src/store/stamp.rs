use std::time::SystemTime;

use serde::{Deserialize, Serialize};

const SECONDS_A_DAY: u64 = 86_400;

/// A moment, in seconds since 1970. It is shown in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp(u64);

impl From<SystemTime> for Stamp {
    fn from(time: SystemTime) -> Self {
        Self(time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs())
    }
}

impl Stamp {
    pub fn now() -> Self {
        SystemTime::now().into()
    }

    /// Such as `2024-02-29`.
    pub fn date(self) -> String {
        let is_leap =
            |year: u64| year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let lengths = |year| [31, 28 + u64::from(is_leap(year)), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        let mut day = self.0 / SECONDS_A_DAY;
        for year in 1970..10_000 {
            for (month, length) in (1..).zip(lengths(year)) {
                if day < length {
                    return format!("{year}-{month:02}-{:02}", day + 1);
                }
                day -= length;
            }
        }
        "9999-12-31".to_owned()
    }

    /// Such as `2024-02-29-235901`, which sorts by time and is a valid name everywhere.
    pub(super) fn for_file_name(self) -> String {
        let second = self.0 % SECONDS_A_DAY;
        format!("{}-{:02}{:02}{:02}", self.date(), second / 3600, second / 60 % 60, second % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_follow_the_calendar() {
        assert_eq!(Stamp(0).date(), "1970-01-01");
        assert_eq!(Stamp(1_709_251_141).for_file_name(), "2024-02-29-235901");
        assert_eq!(Stamp(4_107_542_400).date(), "2100-03-01");
    }
}
