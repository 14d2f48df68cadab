//! Links: what the page's `#fragment` asks for.

use minesweeper_engine::{Layout, LayoutError, Level, LevelError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    New(Level),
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
        let mut link = None;
        for (name, value) in fragment.split('&').filter_map(|part| part.split_once('=')) {
            let found = match name.trim().to_ascii_lowercase().as_str() {
                "new" => Self::New(value.parse().map_err(LinkError::Level)?),
                "board" => Self::Board(value.parse().map_err(LinkError::Layout)?),
                "mode" if !value.trim().eq_ignore_ascii_case("random") => {
                    return Err(LinkError::Mode);
                }
                _ => continue,
            };
            if link.replace(found).is_some() {
                return Err(LinkError::TwoGames);
            }
        }
        link.ok_or(LinkError::Unknown)
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_engine::Preset;

    use super::*;

    #[test]
    fn links_read_as_people_type_them() {
        for text in ["new=30x16x99", "mode=Random&NEW = 30X16X99 ", "new=30x16x99&from=chat&"] {
            assert_eq!(Link::read(text), Ok(Link::New(Preset::Expert.level())), "{text}");
        }
        assert_eq!(Link::read("board=*./../"), Ok(Link::Board("*./..".parse().unwrap())));
    }

    #[test]
    fn a_bad_link_names_the_cause() {
        for (text, error) in [
            ("hello", LinkError::Unknown),
            ("new=9x9x10&board=*.", LinkError::TwoGames),
            ("new=9x9x10&mode=lucky", LinkError::Mode),
            ("new=9x9x73", LinkError::Level(LevelError::Mines { max: 72 })),
            ("board=", LinkError::Layout(LayoutError::Empty)),
        ] {
            assert_eq!(Link::read(text), Err(error), "{text}");
        }
    }
}
