//! A challenge, a replay, a ghost, a puzzle or a position as the text of a link. `docs/formats.md` gives the format.

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use minesweeper_engine::{
    Coord, Game, Move, MoveKind, Position, Puzzle, Shape, Side, Size, Status, Tile,
};

use super::{Link, LinkError};
use crate::{Draft, Ghost, Help, Origin, Rule, race::Step};

const VERSION: char = '1';
/// Chromium takes no address of more than 2 MB.
pub const LONGEST: usize = 1_000_000;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const CHECKSUM_DIGITS: usize = 8;

/// A move of the first three kinds, within this reach of the last, takes one byte.
const REACH: u8 = 4;
const SIDE: u8 = 2 * REACH + 1;
/// The first code of a move that names its cell.
const FAR: u8 = 3 * SIDE * SIDE;
/// This stands for no cell. It is off even the largest board.
const NOWHERE: Coord = Coord::new(u8::MAX, u8::MAX);

/// A position's cell takes half a byte: its number, or one of these.
const COVERED: u8 = 9;
const FLAG: u8 = 10;

pub fn challenge(game: &Game, start: Option<Coord>, time_ms: u32) -> String {
    let Coord { x, y } = start.unwrap_or(NOWHERE);
    let mut bytes = board(game);
    bytes.extend([x, y]);
    write_number(&mut bytes, time_ms);
    seal(&bytes)
}

pub fn replay(game: &Game) -> String {
    let (mut bytes, mut last, mut last_ms) = (board(game), Coord::default(), 0);
    for timed in game.moves() {
        let cell = timed.played.cell.unwrap_or(NOWHERE);
        let kind = timed.played.kind.code();
        let step = |from: u8, to: u8| to.wrapping_sub(from).wrapping_add(REACH);
        match (kind, step(last.x, cell.x), step(last.y, cell.y)) {
            (..3, x @ ..SIDE, y @ ..SIDE) => bytes.push((kind * SIDE + y) * SIDE + x),
            _ => bytes.extend([FAR + kind, cell.x, cell.y]),
        }
        write_number(&mut bytes, timed.time_ms - last_ms);
        (last, last_ms) = (cell, timed.time_ms);
    }
    seal(&bytes)
}

pub fn pace(ghost: &Ghost) -> String {
    let mut bytes = Vec::new();
    write_number(&mut bytes, ghost.time_ms);
    for step in &ghost.steps {
        write_number(&mut bytes, 2 * u32::from(step.cell) + u32::from(step.is_chord));
        write_number(&mut bytes, step.wait.into());
    }
    seal(&bytes)
}

pub fn puzzle(puzzle: &Puzzle) -> String {
    seal(puzzle.to_string().as_bytes())
}

pub fn position(draft: &Draft) -> String {
    let (position, board) = (&draft.position, draft.board());
    let size = position.size();
    let cut = Side::ALL.map(|side| u8::from(position.is_cut(side)) << side as u8);
    let mut bytes = vec![size.width(), size.height(), size.shape().code(), cut.iter().sum()];
    write_number(&mut bytes, position.mines().map_or(0, |mines| u32::from(mines) + 1));
    let codes = Vec::from_iter(size.cells().map(|cell| match board.tile(cell) {
        Tile::Open(number) => number,
        Tile::Flag => FLAG,
        _ => COVERED,
    }));
    bytes.extend(codes.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)));
    seal(&bytes)
}

pub fn read_position(text: &str) -> Result<Link, LinkError> {
    let read = |mut bytes: Bytes| {
        let size = Size::new(bytes.byte()?, bytes.byte()?)?;
        let size = size.with_shape(Shape::from_code(bytes.byte()?)?).ok()?;
        let cut = bytes.byte().filter(|&cut| cut < 16)?;
        let mines = bytes.number()?.checked_sub(1).map(u16::try_from).transpose().ok()?;
        let (mut position, mut flags) = (Position::covered(size, mines), Vec::new());
        for side in Side::ALL {
            position.set_cut(side, cut >> side as u8 & 1 == 1);
        }
        for (cell, code) in size.cells().zip(bytes.0.iter().flat_map(|two| [two >> 4, two & 15])) {
            match code {
                ..COVERED => position.open(cell, code),
                COVERED => {}
                FLAG => flags.push(cell),
                _ => return None,
            }
        }
        (bytes.0.len() == size.area().div_ceil(2)).then_some(Link::Position(position, flags))
    };
    read(Bytes(&unseal(text)?)).ok_or(LinkError::Altered)
}

pub fn read_puzzle(text: &str) -> Result<Link, LinkError> {
    let puzzle = String::from_utf8(unseal(text)?).ok().and_then(|rows| rows.parse().ok());
    puzzle.filter(Puzzle::is_within_limits).map(Link::Puzzle).ok_or(LinkError::Altered)
}

pub fn read_pace(text: &str) -> Result<Ghost, LinkError> {
    let read = |mut bytes: Bytes| {
        let (time_ms, mut steps) = (bytes.number()?, Vec::new());
        while !bytes.0.is_empty() && steps.len() < Ghost::MOST_STEPS {
            let (code, wait) = (bytes.number()?, bytes.number()?.try_into().ok()?);
            steps.push(Step { cell: (code / 2).try_into().ok()?, is_chord: code % 2 == 1, wait });
        }
        let is_sound = bytes.0.is_empty() && !steps.is_empty();
        is_sound.then_some(Ghost::of_friend(time_ms, steps))
    };
    read(Bytes(&unseal(text)?)).ok_or(LinkError::Altered)
}

pub fn read_challenge(text: &str) -> Result<Link, LinkError> {
    let read = |mut bytes: Bytes| {
        let layout = bytes.board()?.layout()?.clone();
        let start = Some(bytes.cell()?).filter(|&cell| cell != NOWHERE);
        let origin = Origin::challenge(bytes.number()?);
        let is_sound =
            start.is_none_or(|cell| layout.size().contains(cell) && !layout.is_mine(cell));
        (is_sound && bytes.0.is_empty()).then_some(Link::Board {
            layout,
            start,
            origin,
            rule: Rule::Usual,
        })
    };
    read(Bytes(&unseal(text)?)).ok_or(LinkError::Altered)
}

pub fn read_replay(text: &str) -> Result<Link, LinkError> {
    let read = |mut bytes: Bytes| {
        let (mut game, mut cell) = (bytes.board()?, Coord::default());
        while let Some(code) = bytes.byte() {
            let step = |from: u8, by: u8| from.wrapping_add(by % SIDE).wrapping_sub(REACH);
            let kind = code.checked_sub(FAR).unwrap_or(code / (SIDE * SIDE));
            cell = match code {
                ..FAR => Coord::new(step(cell.x, code), step(cell.y, code / SIDE)),
                _ => bytes.cell()?,
            };
            let time_ms = game.time_ms().checked_add(bytes.number()?)?;
            game.play(Move::new(MoveKind::from_code(kind)?, cell), time_ms);
        }
        Some(Link::Replay { game, help: Help::None, rule: Rule::Usual })
    };
    read(Bytes(&unseal(text)?)).ok_or(LinkError::Altered)
}

/// The record of the game before its first move, after its length.
fn board(game: &Game) -> Vec<u8> {
    counted(&game.rewound(0).to_bytes())
}

/// Puts the length before `content`.
fn counted(content: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_number(&mut bytes, content.len() as u32);
    bytes.extend(content);
    bytes
}

fn write_number(bytes: &mut Vec<u8>, number: u32) {
    let mut space = [0; 5];
    bytes.extend(&*postcard::to_slice(&number, &mut space).expect("five bytes hold any number"));
}

/// Turns bytes into the text of a link, with a version and a checksum. The text ends in
/// hexadecimal digits, because messengers drop a last `-` or `_` from a link.
pub fn seal(bytes: &[u8]) -> String {
    let text = format!("{VERSION}{}", Base64UrlUnpadded::encode_string(&counted(bytes)));
    format!("{text}{}", checksum(&text))
}

pub fn checksum(text: &str) -> String {
    format!("{:08x}", CHECKSUM.checksum(text.as_bytes()))
}

fn unseal(text: &str) -> Result<Vec<u8>, LinkError> {
    if text.len() > LONGEST {
        return Err(LinkError::TooLong);
    }
    let split = text.split_at_checked(text.len().saturating_sub(CHECKSUM_DIGITS));
    match split.filter(|&(sealed, digits)| checksum(sealed) == digits) {
        Some((sealed, _)) => {
            let body = sealed.strip_prefix(VERSION).ok_or(LinkError::Newer)?;
            let bytes = Base64UrlUnpadded::decode_vec(body).unwrap_or_default();
            Bytes(&bytes).counted().map(Vec::from).ok_or(LinkError::Altered)
        }
        None if text.len() < stated_length(text).unwrap_or(CHECKSUM_DIGITS) => Err(LinkError::Cut),
        None => Err(LinkError::Altered),
    }
}

/// How long the whole text is, by what its start says.
fn stated_length(text: &str) -> Option<usize> {
    let start = Base64UrlUnpadded::decode_vec(text.get(1..5)?).ok()?;
    let mut rest = Bytes(&start);
    let bytes = rest.number()? as usize + start.len() - rest.0.len();
    Some(1 + (4 * bytes).div_ceil(3) + CHECKSUM_DIGITS)
}

struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn cell(&mut self) -> Option<Coord> {
        Some(Coord::new(self.byte()?, self.byte()?))
    }

    fn number(&mut self) -> Option<u32> {
        let number;
        (number, self.0) = postcard::take_from_bytes(self.0).ok()?;
        Some(number)
    }

    fn counted(&mut self) -> Option<&'a [u8]> {
        let length = self.number()? as usize;
        self.0.split_off(..length)
    }

    fn board(&mut self) -> Option<Game> {
        let game = Game::from_bytes(self.counted()?).ok()?;
        (game.layout().is_some() && game.status() == Status::Ready).then(|| game.rewound(0))
    }
}
