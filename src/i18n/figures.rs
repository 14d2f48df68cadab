//! Numbers, times and dates, as people read and type them.

use minesweeper_engine::Board;
use minesweeper_model::{Day, Timestamp, percent_cleared};

use super::{Translator, intl::NumberStyle};
use crate::platform::languages;

/// What stands for a figure that is unknown, or would divide by zero.
pub const NO_FIGURE: &str = "–";

impl Translator {
    pub fn count(&self, count: usize) -> String {
        self.decimal(count as f64, 0)
    }

    pub fn decimal(&self, value: f64, places: u8) -> String {
        self.number(value, NumberStyle::Decimal { places })
    }

    /// `share` is 1 for 100%.
    pub fn percent(&self, share: f64, places: u8) -> String {
        self.number(share, NumberStyle::Percent { places })
    }

    pub fn ratio_if_known(&self, value: Option<f64>) -> String {
        value.map_or(NO_FIGURE.into(), |value| self.decimal(value, 2))
    }

    pub fn percent_if_known(&self, share: Option<f64>) -> String {
        share.map_or(NO_FIGURE.into(), |share| self.percent(share, 0))
    }

    pub fn share_cleared(&self, game: &Board) -> String {
        self.percent(f64::from(percent_cleared(game)) / 100.0, 0)
    }

    /// A time to the millisecond.
    pub fn seconds(&self, time_ms: u32) -> String {
        self.seconds_to(time_ms, 3)
    }

    /// A time as the clock shows it.
    pub fn whole_seconds(&self, time_ms: u32) -> String {
        self.seconds_to(time_ms - time_ms % 1000, 0)
    }

    /// A time to the tenth of a second.
    pub fn tenths(&self, time_ms: u32) -> String {
        self.seconds_to(time_ms, 1)
    }

    /// The gap between two times. A tenth would round a near miss to nothing.
    pub fn margin(&self, ms: u32) -> String {
        if ms < 100 { self.seconds(ms) } else { self.tenths(ms) }
    }

    fn seconds_to(&self, time_ms: u32, places: u8) -> String {
        let seconds = self.decimal(f64::from(time_ms) / 1000.0, places);
        self.format("seconds", [("seconds", seconds.into())])
    }

    pub fn date(&self, time: Timestamp) -> String {
        self.date_with(time.ms() as f64, r#"{"dateStyle":"medium"}"#)
    }

    /// Such as "Friday, December 25".
    pub fn day_in_full(&self, day: Day) -> String {
        self.day_with(day, r#"{"weekday":"long","month":"long","day":"numeric","timeZone":"UTC"}"#)
    }

    pub fn month_of(&self, day: Day) -> String {
        self.day_with(day, r#"{"month":"long","year":"numeric","timeZone":"UTC"}"#)
    }

    pub fn start_of_week(&self, day: Day) -> Day {
        day.start_of_week(usize::from(languages::first_weekday(&self.locale()) - 1))
    }

    pub fn weekday(&self, day: Day) -> String {
        self.day_with(day, r#"{"weekday":"long","timeZone":"UTC"}"#)
    }

    pub fn weekday_letter(&self, day: Day) -> String {
        self.day_with(day, r#"{"weekday":"narrow","timeZone":"UTC"}"#)
    }

    fn day_with(&self, day: Day, options: &'static str) -> String {
        self.date_with(f64::from(day.0) * Day::MS as f64, options)
    }
}

/// The parts that are there, with dots between them.
pub fn dotted<const N: usize>(parts: [Option<String>; N]) -> String {
    dotted_slice(&parts)
}

fn dotted_slice(parts: &[Option<String>]) -> String {
    let parts = parts.iter().flatten().filter(|part| !part.is_empty());
    Vec::from_iter(parts.map(String::as_str)).join(" · ")
}

/// Takes a whole number as people type it: with any language's mark between thousands, or in the
/// full-width digits of a Chinese or Japanese keyboard.
pub fn typed_number(typed: &str) -> String {
    let plain = |symbol: char| match symbol {
        '０'..='９' => char::from(b'0' + (u32::from(symbol) - u32::from('０')) as u8),
        _ => symbol,
    };
    let is_separator = |symbol: char| matches!(symbol, ',' | '.' | '’') || symbol.is_whitespace();
    let mut text: String = typed.trim().chars().map(plain).collect();
    // "4,5" is not 45.
    if text.split(is_separator).skip(1).all(|group| group.len() == 3) {
        text.retain(|symbol| !is_separator(symbol));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::typed_number;

    #[test]
    fn a_typed_number_loses_only_its_marks_between_thousands() {
        for typed in [" 1,200 ", "1.200", "1 200", "1\u{202f}200", "１２００"] {
            assert_eq!(typed_number(typed), "1200");
        }
        assert_eq!(["4,5", "4.50", "4 5"].map(typed_number), ["4,5", "4.50", "4 5"]);
    }
}
