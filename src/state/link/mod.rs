//! Links: what the page's `#fragment` asks for.

mod packed;
#[cfg(test)]
mod tests;
mod writing;

use minesweeper_engine::{Coord, Game, Layout, LayoutError, Level, LevelError};
pub use packed::seal;

use super::{Day, Dealing, Origin};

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
            let name = name.trim().trim_end_matches(is_punctuation);
            // A sentence's punctuation often comes along. In a board, though, a dot is a cell.
            let word = value.trim().trim_end_matches(is_punctuation);
            let found = match name.to_ascii_lowercase().as_str() {
                "new" => Self::New(word.parse().map_err(LinkError::Level)?, None),
                "board" => {
                    let layout = value.parse().map_err(LinkError::Layout)?;
                    Self::Board { layout, start: None, origin: Origin::Own }
                }
                "daily" if word.is_empty() => Self::Daily(None),
                "daily" => {
                    let day = word.parse().ok().filter(|&day| day >= Day::FIRST);
                    Self::Daily(Some(day.ok_or(LinkError::Date)?))
                }
                "challenge" => packed::read_challenge(word)?,
                "replay" => packed::read_replay(word)?,
                "mode" => {
                    let named = |mode: &Dealing| word.eq_ignore_ascii_case(mode.name());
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

fn is_punctuation(symbol: char) -> bool {
    !symbol.is_ascii_alphanumeric()
}
