//! The community's files: replays, boards and pasted text. `docs/formats.md` lists them.

mod avf;
mod bytes;
mod clicks;
mod error;
mod events;
mod evf;
mod evfs;
mod mbf;
mod mvf;
mod name;
pub(crate) mod paste;
mod phrases;
mod rawvf;
mod rmv;
mod tatham;
mod text;

pub use error::FileError;
pub use events::{Pointer, Replay};
pub use evf::EvfMode;
pub use name::{Name, is_unprintable};
pub use paste::{PastedGrid, PastedSymbol};

use crate::{Coord, Layout, Position, Shape, Size};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A replay from Minesweeper Arbiter.
    Avf,
    /// A replay from Metasweeper.
    Evf,
    /// A replay from Minesweeper Clone.
    Mvf,
    /// A replay as text.
    Rawvf,
    /// A replay from Viennasweeper.
    Rmv,
    /// A layout, as bytes or as their hexadecimal digits.
    Mbf,
    /// A game ID or a saved game from Simon Tatham's Mines.
    Tatham,
    /// A grid, a list of rows or of mines, or a ZiNi calculator's link.
    Text,
}

impl Format {
    /// The format that a file name's extension suggests, in any letter case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension.to_ascii_lowercase().as_str() {
            "avf" => Self::Avf,
            "evf" => Self::Evf,
            "mvf" => Self::Mvf,
            "rawvf" => Self::Rawvf,
            "rmv" => Self::Rmv,
            "mbf" | "abf" => Self::Mbf,
            "txt" | "mine" | "board" | "mgb" => Self::Text,
            _ => return None,
        })
    }

    /// Whether it can hold a board of this shape. The community's formats know only squares.
    pub fn holds(self, shape: Shape) -> bool {
        shape == Shape::Square || self == Self::Text
    }

    /// Its usual name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Avf => "AVF",
            Self::Evf => "EVF",
            Self::Mvf => "MVF",
            Self::Rawvf => "RAWVF",
            Self::Rmv => "RMV",
            Self::Mbf => "MBF",
            Self::Tatham => "Tatham",
            Self::Text => "text",
        }
    }
}

/// What a file holds.
///
/// ```
/// use minesweeper_engine::{Document, Format, Reading};
///
/// let Reading { format, document, .. } = Document::read(&[4, 3, 0, 2, 3, 0, 1, 2], None, None)?;
/// assert_eq!(format, Format::Mbf);
/// assert_eq!(document.layout().map(|layout| layout.to_string()).as_deref(), Some("...*/..../.*.."));
/// # Ok::<(), minesweeper_engine::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Document {
    /// A game that was played.
    Replay(Replay),
    /// A board to play.
    Board {
        /// Its mines.
        layout: Layout,
        /// The cell to open first, if the file names one.
        first: Option<Coord>,
    },
    /// A position to analyse.
    Position(Position),
}

/// All that [`Document::read`] learns from a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The format that the file is in.
    pub format: Format,
    /// What the file holds.
    pub document: Document,
    /// The flags of a pasted position. Any other document has none.
    pub flags: Vec<Coord>,
}

impl Reading {
    fn new(format: Format, document: Document) -> Self {
        Self { format, document, flags: Vec::new() }
    }
}

impl Document {
    /// The largest file that is read.
    pub const MOST_BYTES: usize = 16_000_000;

    /// Reads a file of any known format, in time and memory that are linear in its length.
    ///
    /// `suggested` is tried first, and the content decides if that fails. `mines` overrides a
    /// position's own total.
    ///
    /// # Errors
    ///
    /// If the file is foreign, cut or damaged, or was played by rules that cannot be replayed.
    pub fn read(
        bytes: &[u8],
        suggested: Option<Format>,
        mines: Option<u16>,
    ) -> Result<Reading, FileError> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(FileError::TooLarge);
        } else if let Some(text) = text::decode(bytes) {
            return text::read(&text, mines);
        } else if let Some(replay) = evfs::read(bytes) {
            return Ok(Reading::new(Format::Evf, Self::Replay(replay?)));
        }
        let by_content = [Format::Rmv, Format::Mbf, Format::Avf, Format::Evf, Format::Mvf];
        let mut cause = FileError::Foreign;
        for format in suggested
            .into_iter()
            .chain(by_content.into_iter().filter(|&format| Some(format) != suggested))
        {
            // Two formats have no signature, so only their name can tell a cut one from a foreign.
            let is_named = Some(format) == suggested;
            let read = match format {
                Format::Avf => avf::read(bytes).map(Self::Replay),
                Format::Evf => evf::read(bytes).map(Self::Replay),
                Format::Mvf => mvf::read(bytes, is_named).map(Self::Replay),
                Format::Rmv => rmv::read(bytes).map(Self::Replay),
                Format::Mbf => mbf::read(bytes, is_named).map(Self::board),
                Format::Rawvf | Format::Tatham | Format::Text => continue,
            };
            match read {
                Ok(document) => return Ok(Reading::new(format, document)),
                Err(error) if cause == FileError::Foreign => cause = error,
                Err(_) => {}
            }
        }
        Err(cause)
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        match self {
            Self::Replay(replay) => replay.game.size(),
            Self::Board { layout, .. } => layout.size(),
            Self::Position(position) => position.size(),
        }
    }

    /// The mines, unless it is a position.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Replay(replay) => replay.game.layout(),
            Self::Board { layout, .. } => Some(layout),
            Self::Position(_) => None,
        }
    }

    fn board(layout: Layout) -> Self {
        Self::Board { layout, first: None }
    }
}
