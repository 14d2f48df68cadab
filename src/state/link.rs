//! Links: what the page's `#fragment` asks for.

use minesweeper_engine::{Layout, LayoutError, Level, LevelError};

use super::Dealing;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// With no mode, it is dealt the way that the player last chose.
    New(Level, Option<Dealing>),
    Board(Layout),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Unknown,
    /// It asks for a new game and for a given board, or for two of either.
    TwoGames,
    Mode,
    Level(LevelError),
    Layout(LayoutError),
}

impl Link {
    /// Reads a fragment without its `#` and its percent-escapes. Parts that it does not know are
    /// passed over, because messengers add their own.
    pub fn read(fragment: &str) -> Result<Self, LinkError> {
        let (mut link, mut dealing) = (None, None);
        for (name, value) in fragment.split('&').filter_map(|part| part.split_once('=')) {
            let found = match name.trim().to_ascii_lowercase().as_str() {
                "new" => Self::New(value.parse().map_err(LinkError::Level)?, None),
                "board" => Self::Board(value.parse().map_err(LinkError::Layout)?),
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
            board => board,
        })
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_engine::Preset;

    use super::*;

    #[test]
    fn links_read_as_people_type_them() {
        for (text, dealing) in [
            ("new=30x16x99&mode=no-guess", Some(Dealing::NoGuess)),
            ("mode=Random&NEW = 30X16X99 ", Some(Dealing::Random)),
            ("new=30x16x99&from=chat&", None),
        ] {
            assert_eq!(Link::read(text), Ok(Link::New(Preset::Expert.level(), dealing)), "{text}");
        }
        assert_eq!(Link::read("board=*./../"), Ok(Link::Board("*./..".parse().unwrap())));
    }

    #[test]
    fn a_bad_link_names_the_cause() {
        for (text, error) in [
            ("hello", LinkError::Unknown),
            ("new=9x9x10&board=*.", LinkError::TwoGames),
            ("new=9x9x10&mode=lucky", LinkError::Mode),
            ("new=9x9x10&mode=random&mode=no-guess", LinkError::Mode),
            ("new=9x9x73", LinkError::Level(LevelError::Mines { max: 72 })),
            ("board=", LinkError::Layout(LayoutError::Empty)),
        ] {
            assert_eq!(Link::read(text), Err(error), "{text}");
        }
    }
}
