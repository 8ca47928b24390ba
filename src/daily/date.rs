use std::fmt;

use jiff::civil;
use serde::{Deserialize, Serialize};

use crate::platform;

/// A day of the calendar. As a number, and as a run's seed, it is `YYYYMMDD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Date(civil::Date);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the Daily's seed is a date, written YYYYMMDD as in 20270131, and {0} is not one")]
pub struct NotADate(u64);

impl Date {
    /// By the player's own clock.
    pub fn today() -> Self {
        let now = jiff::Timestamp::from_second(platform::unix_seconds().cast_signed()).unwrap_or_default();
        Self(now.to_zoned_datetime(platform::time_zone()).date())
    }

    #[must_use]
    pub fn before(self) -> Self {
        self.0.yesterday().map_or(self, Self)
    }

    #[must_use]
    pub fn after(self) -> Self {
        self.0.tomorrow().map_or(self, Self)
    }

    pub(super) fn day_of_year(self) -> usize {
        self.0.day_of_year() as usize
    }

    pub fn seed(self) -> u64 {
        let [year, month, day] =
            [self.0.year(), self.0.month().into(), self.0.day().into()].map(|n| n as u64);
        year * 10_000 + month * 100 + day
    }
}

impl TryFrom<u64> for Date {
    type Error = NotADate;

    fn try_from(seed: u64) -> Result<Self, NotADate> {
        let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
        let date = civil::Date::new(year as i16, month as i8, day as i8).ok();
        date.filter(|_| (1000..=9999).contains(&year)).map(Self).ok_or(NotADate(seed))
    }
}

impl From<Date> for u64 {
    fn from(date: Date) -> Self {
        date.seed()
    }
}

/// Such as `2027-01-31`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_eight_digits_that_are_on_the_calendar_are_a_date() {
        let leap_day = Date::try_from(20_280_229).unwrap();
        assert_eq!((leap_day.to_string().as_str(), leap_day.after().seed()), ("2028-02-29", 20_280_301));
        for seed in [0, 270_131, 20_270_229, 20_271_301, 20_270_100, 675_630_131, u64::MAX] {
            assert_eq!(Date::try_from(seed), Err(NotADate(seed)));
        }
    }
}
