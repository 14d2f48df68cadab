//! A game as bytes. `docs/storage.md` gives the format.

use std::{error::Error, fmt};

use crate::{Coord, Game, Layout, Level, Move, MoveKind, Shape, Size};

/// The first byte. A game of squares names no shape, and its bytes must stay as they are, because
/// links and the names of boards are made from them.
const SQUARES: u8 = 1;
const ANY_SHAPE: u8 = 2;
const OFF_BOARD: u8 = 0x80;

/// Why bytes are not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// They were written by a later release.
    Newer,
    /// They are cut short, or describe a game that cannot have been played.
    Damaged,
}

impl Game {
    /// The layout and the timed moves, in the form in which games are stored and linked to.
    pub fn to_bytes(&self) -> Vec<u8> {
        let size = self.size();
        let mut bytes = Vec::with_capacity(16 + size.area() / 8 + 5 * self.moves().len());
        match size.shape() {
            Shape::Square => bytes.push(SQUARES),
            shape => bytes.extend([ANY_SHAPE, shape.code()]),
        }
        bytes.extend([size.width(), size.height(), self.layout().is_some().into()]);
        write_number(&mut bytes, self.mines().into());
        if let Some(layout) = self.layout() {
            bytes.extend(layout.bitmap());
        }

        write_number(&mut bytes, self.moves().len() as u32);
        let mut time_ms = 0;
        for step in self.moves() {
            let kind = step.played.kind.code();
            match step.played.cell {
                Some(Coord { x, y }) => bytes.extend([kind, x, y]),
                None => bytes.push(kind | OFF_BOARD),
            }
            write_number(&mut bytes, step.time_ms - time_ms);
            time_ms = step.time_ms;
        }
        bytes
    }

    /// Replays what [`Game::to_bytes`] wrote, in time linear in its length and the board's area.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        let (shape, rest) = match *bytes {
            [SQUARES, ref rest @ ..] => (Shape::Square, rest),
            [ANY_SHAPE, code, ref rest @ ..] => {
                (Shape::from_code(code).ok_or(RecordError::Newer)?, rest)
            }
            [version, ..] if version > SQUARES => return Err(RecordError::Newer),
            _ => return Err(RecordError::Damaged),
        };
        Reader(rest).game(shape).ok_or(RecordError::Damaged)
    }
}

fn write_number(bytes: &mut Vec<u8>, number: u32) {
    bytes.extend(&*postcard::to_slice(&number, &mut [0; 5]).expect("five bytes hold any number"));
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn number(&mut self) -> Option<u32> {
        let number;
        (number, self.0) = postcard::take_from_bytes(self.0).ok()?;
        Some(number)
    }

    fn game(mut self, shape: Shape) -> Option<Game> {
        let mut game = self.board(shape)?;
        for _ in 0..self.number()? {
            let code = self.byte()?;
            let kind = MoveKind::from_code(code & !OFF_BOARD)?;
            let cell =
                if code < OFF_BOARD { Some(Coord::new(self.byte()?, self.byte()?)) } else { None };
            let (played, time_ms) =
                (Move { kind, cell }, game.time_ms().checked_add(self.number()?)?);

            // The game drops or corrects a move that could not have been played.
            let before = game.moves().len();
            game.play(played, time_ms);
            game.moves()
                .get(before)
                .filter(|kept| (kept.played, kept.time_ms) == (played, time_ms))?;
        }
        self.0.is_empty().then_some(game)
    }

    fn board(&mut self, shape: Shape) -> Option<Game> {
        let size = Size::new(self.byte()?, self.byte()?)?.with_shape(shape).ok()?;
        let (dealt, mines) = (self.byte()?, self.number()?);
        match dealt {
            0 => Level::of(size, mines.try_into().ok()?).ok().map(Game::new),
            1 => {
                let bitmap = self.0.split_off(..size.area().div_ceil(8))?;
                let layout = Layout::from_bitmap(size, bitmap).ok()?;
                (u32::from(layout.mines()) == mines).then(|| Game::with_layout(layout))
            }
            _ => None,
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Newer => "the game was saved by a later release",
            Self::Damaged => "the saved game is damaged",
        })
    }
}

impl Error for RecordError {}
