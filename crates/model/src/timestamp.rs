use serde::{Deserialize, Serialize};

/// Milliseconds since 1970, up to the year 9999, past which a date cannot be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Timestamp(u64);

impl Timestamp {
    const LAST_MS: u64 = 253_401_999_999_999;

    /// A later time than can be shown becomes the last one that can.
    pub fn from_ms(ms: u64) -> Self {
        Self(ms.min(Self::LAST_MS))
    }

    pub fn ms(self) -> u64 {
        self.0
    }

    /// The date of a copy that changes `now`. It is the latest, even if the system's clock has been
    /// set back.
    pub fn advanced_to(self, now: Self) -> Self {
        now.max(Self::from_ms(self.0 + 1))
    }

    /// The milliseconds between two times, in either order.
    pub fn distance(self, other: Self) -> u64 {
        self.0.abs_diff(other.0)
    }
}

impl TryFrom<u64> for Timestamp {
    type Error = &'static str;

    fn try_from(ms: u64) -> Result<Self, Self::Error> {
        if ms <= Self::LAST_MS { Ok(Self(ms)) } else { Err("the date is past the year 9999") }
    }
}

impl From<Timestamp> for u64 {
    fn from(time: Timestamp) -> Self {
        time.0
    }
}
