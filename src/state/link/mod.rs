//! Links: what the page's `#fragment` asks for.

mod packed;
#[cfg(test)]
mod tests;

use minesweeper_engine::{Coord, Game, Layout, LayoutError, Level, LevelError};
pub use packed::seal;

use super::{Attempt, Day, Dealing, Origin, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// With no mode, it is dealt the way that the player last chose.
    New(Level, Option<Dealing>),
    Board {
        layout: Layout,
        start: Option<Coord>,
        origin: Origin,
    },
    /// With no date, today's.
    Daily(Option<Day>),
    Replay(Game),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Unknown,
    /// It asks for a new game and for a given board, or for two of either.
    TwoGames,
    Mode,
    Level(LevelError),
    Layout(LayoutError),
    Date,
    /// The daily board's date has not come here yet.
    NotYet,
    Cut,
    Altered,
    Newer,
    TooLong,
}

impl Link {
    /// Reads a fragment without its `#` and its percent-escapes. Parts that it does not know are
    /// passed over, because messengers add their own.
    pub fn read(fragment: &str) -> Result<Self, LinkError> {
        let (mut link, mut dealing) = (None, None);
        for part in fragment.split('&') {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            let name = name.trim_matches(|symbol: char| !symbol.is_ascii_alphabetic());
            let found = match name.to_ascii_lowercase().as_str() {
                "new" => Self::New(value.parse().map_err(LinkError::Level)?, None),
                "board" => {
                    let layout = value.parse().map_err(LinkError::Layout)?;
                    Self::Board { layout, start: None, origin: Origin::Own }
                }
                "daily" if value.is_empty() => Self::Daily(None),
                "daily" => Self::Daily(Some(value.parse().map_err(|()| LinkError::Date)?)),
                "challenge" => packed::read_challenge(value)?,
                "replay" => packed::read_replay(value)?,
                "mode" => {
                    let named = |mode: &Dealing| value.trim().eq_ignore_ascii_case(mode.name());
                    let mode = Dealing::ALL.into_iter().find(named).ok_or(LinkError::Mode)?;
                    if dealing.replace(mode).is_some_and(|other| other != mode) {
                        return Err(LinkError::Mode);
                    }
                    continue;
                }
                _ => continue,
            };
            if link.replace(found).is_some() {
                return Err(LinkError::TwoGames);
            }
        }
        Ok(match link.ok_or(LinkError::Unknown)? {
            Self::New(level, _) => Self::New(level, dealing),
            other => other,
        })
    }

    /// The link in a pasted message, if it has one of ours.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        let fragments = text.split([' ', '\n', '\r']).filter_map(|word| word.split_once('#'));
        // Elsewhere a `#` begins a comment or stands for a covered cell.
        let has = |text: &str, byte| text.as_bytes().contains(&byte);
        let ours = fragments.filter(|&(page, fragment)| {
            has(page, b'/') || has(fragment, b'=') || fragment == "daily"
        });
        let mut links = ours.map(|(_, fragment)| Self::read(fragment));
        links.find(|link| *link != Err(LinkError::Unknown))
    }
}

impl Attempt {
    /// Only a win without help sets a time to beat.
    pub fn time_to_beat(&self) -> Option<u32> {
        let earned = self.outcome() == Some(Outcome::Won) && !self.standing.is_assisted();
        earned.then(|| self.game.time_ms())
    }

    pub fn challenge_fragment(&self) -> String {
        let is_safe =
            |&cell: &Coord| self.game.layout().is_some_and(|layout| !layout.is_mine(cell));
        let (start, time_ms) =
            (self.first_cell().filter(is_safe), self.time_to_beat().unwrap_or(0));
        format!("challenge={}", packed::challenge(&self.game, start, time_ms))
    }

    /// `None` if it would be too long for a link.
    pub fn replay_fragment(&self) -> Option<String> {
        let packed = packed::replay(&self.game);
        (packed.len() <= packed::LONGEST).then(|| format!("replay={packed}"))
    }
}
