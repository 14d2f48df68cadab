//! Metasweeper's replays: versions 0 to 4 are read, and version 4 is written.

use super::{
    FileError,
    bytes::{Bytes, Result},
    clicks::{self, CELL_PX},
    error,
    events::{Event, Playback, Replay},
    name::printable,
};
use crate::{Button, Layout, Size, Status};

const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
const NO_QUESTION_MARKS: u8 = 0x80;
const WAIT: u8 = 255;

/// How a board was dealt, as EVF records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EvfMode {
    /// The mines were laid at random, on a board that the player had not seen.
    Standard,
    /// A known board was played again.
    Replayed,
    /// The board was dealt so that logic alone clears it.
    NoGuess,
    /// A guess was safe when nothing was provable, and a mine otherwise.
    Fair,
}

impl EvfMode {
    fn code(self) -> u16 {
        match self {
            Self::Standard => 0,
            Self::Replayed => 1,
            Self::NoGuess => 5,
            Self::Fair => 7,
        }
    }
}

pub fn read(bytes: &[u8]) -> Result<Replay> {
    let version = *bytes.first().filter(|&&version| version <= 4).ok_or(FileError::Foreign)?;
    match read_as(bytes, version) {
        // One converter writes version 2 under the number 0.
        Err(error) if version == 0 => read_as(bytes, 2)
            .map_err(|second| if second == FileError::Cut { second } else { error }),
        read => read,
    }
}

fn read_as(bytes: &[u8], version: u8) -> Result<Replay> {
    let mut file = Bytes(&bytes[1..]);
    let summary = file.take(if version >= 3 { 2 } else { 1 }).map_err(|_| FileError::Foreign)?[0];
    // With no signature, only a header that makes sense tells this format from any other.
    let [height, width, mines_high, mines_low, cell_px @ 5..=255, mode_high, mode_low] =
        file.array().map_err(|_| FileError::Foreign)?
    else {
        return Err(FileError::Foreign);
    };
    let mines = u16::from_be_bytes([mines_high, mines_low]);
    let size = Size::new(width, height)
        .filter(|size| usize::from(mines) < size.area())
        .ok_or(FileError::Foreign)?;
    match u16::from_be_bytes([mode_high, mode_low]) {
        0..=10 | u16::MAX => {}
        11..=16 => return Err(FileError::Rule(error::RECURSION)),
        _ => return Err(FileError::Foreign),
    }

    let player = if version == 4 {
        player_of_4(&mut file, summary)?
    } else {
        player_before_4(&mut file, version)?
    };
    let layout = Layout::from_bitmap(size, file.take(size.area().div_ceil(8))?)?;
    if layout.mines() != mines {
        return Err(FileError::Mines);
    }
    let mut playback = Playback::new(layout, cell_px, false);
    if version == 4 {
        play_4(&mut file, &mut playback)?
    } else {
        play_before_4(&mut file, &mut playback)?
    }
    // Read by the wrong version, a file can seem to end before its first event.
    let replay = playback.finish(player);
    if summary & WON != 0 && replay.game.status() == Status::Ready {
        Err(FileError::Cut)
    } else {
        Ok(replay)
    }
}

/// Tokens, tags and device identifiers are passed over, and never kept.
fn player_before_4<'a>(file: &mut Bytes<'a>, version: u8) -> Result<&'a [u8]> {
    file.take(5)?;
    file.until_zero()?;
    let player = file.until_zero()?;
    skip_texts(file, if version >= 2 { 6 } else { 5 })?;
    Ok(player)
}

fn player_of_4<'a>(file: &mut Bytes<'a>, summary: u8) -> Result<&'a [u8]> {
    // The 3BV, the time, the country and two dates.
    file.take(24)?;
    skip_texts(file, if summary & CONVERTED == 0 { 1 } else { 3 })?;
    let player = file.until_zero()?;
    skip_texts(file, 2)?;
    skip_counted(file)?;
    Ok(player)
}

fn skip_texts(file: &mut Bytes, count: u16) -> Result<()> {
    (0..count).try_for_each(|_| file.until_zero().map(drop))
}

fn skip_counted(file: &mut Bytes) -> Result<()> {
    let length = file.u16()?;
    file.take(length.into()).map(drop)
}

fn event(code: u8) -> Result<Event> {
    Ok(match code {
        8 => Event::EarlyFlag,
        9 => Event::Both,
        10 => Event::Toggle(Button::Left),
        11 => Event::Toggle(Button::Right),
        12 => Event::Toggle(Button::Middle),
        _ => Event::of_code(code).ok_or(FileError::Event)?,
    })
}

fn play_before_4(file: &mut Bytes, playback: &mut Playback) -> Result<()> {
    loop {
        match file.u8()? {
            0 => return file.take(32).map(drop),
            255 => return Ok(()),
            code => playback.feed(
                event(code)?,
                file.u24()?.into(),
                file.u16()?.into(),
                file.u16()?.into(),
            ),
        }
    }
}

fn play_4(file: &mut Bytes, playback: &mut Playback) -> Result<()> {
    let statistics = file.u16()?;
    skip_texts(file, statistics)?;
    let (mut time_ms, mut x, mut y) = (0, 0i32, 0i32);
    loop {
        let code = file.u8()?;
        time_ms += match code {
            0 => return skip_counted(file),
            WAIT => i64::from(file.u16()?),
            _ => i64::from(file.u8()?),
        };
        match code {
            WAIT | 81..=83 | 99 => {}
            100..=108 | 110 | 111 | 114..=116 | 118 | 120 | 121 => _ = file.take(2)?,
            200 => _ = file.take(10)?,
            201 => _ = (file.take(2)?, file.until_zero()?),
            _ => {
                let event = event(code)?;
                (x, y) = (x.saturating_add(file.i16()?), y.saturating_add(file.i16()?));
                playback.feed(event, time_ms, x, y);
            }
        }
    }
}

impl Replay {
    /// The game as EVF version 4, or `None` before its deal or on any shape but the square. It
    /// claims to be neither official nor fair, and has no checksum: rankings take only the programs
    /// that they have approved.
    ///
    /// `ended_ms` counts from 1970 UTC, and the game is taken to have started its playing time
    /// before that. Without it, both dates are written as 0.
    pub fn to_evf(&self, player: &str, mode: EvfMode, ended_ms: Option<u64>) -> Option<Vec<u8>> {
        let (layout, stats) = (self.square_layout()?, self.game.stats()?);
        let summary = if self.game.status() == Status::Won { WON } else { 0 }
            | if stats.used_flags { 0 } else { NO_FLAGS };
        let mut file =
            vec![4, summary, NO_QUESTION_MARKS, layout.size().height(), layout.size().width()];
        file.extend(layout.mines().to_be_bytes());
        file.push(CELL_PX);
        file.extend(mode.code().to_be_bytes());
        file.extend(stats.bbbv.to_be_bytes());
        file.extend(stats.time_ms.to_be_bytes());
        file.extend(b"XX");
        let ended_ms = ended_ms.unwrap_or(0);
        for date_ms in [ended_ms.saturating_sub(stats.time_ms.into()), ended_ms] {
            let microseconds = date_ms.saturating_mul(1000);
            file.extend(microseconds.to_be_bytes());
        }
        // The program and the player, then an empty token, tag and device identifier.
        file.extend(format!("{}\0{}\0\0\0\0\0", super::rawvf::PROGRAM, printable(player)).bytes());
        file.extend(layout.bitmap());
        file.extend([0, 0]);

        let (mut last_ms, mut last) = (0, [0, 0]);
        for (event, time_ms, pixel) in clicks::events(self) {
            let mut gap = time_ms - std::mem::replace(&mut last_ms, time_ms);
            while gap > 255 {
                let wait = gap.min(u16::MAX.into());
                file.push(WAIT);
                file.extend((wait as u16).to_be_bytes());
                gap -= wait;
            }
            file.extend([(1..=9).find(|&code| self::event(code) == Ok(event))?, gap as u8]);
            file.extend((0..2).flat_map(|axis| ((pixel[axis] - last[axis]) as i16).to_be_bytes()));
            last = pixel;
        }
        file.extend([0, 0, 0]);
        Some(file)
    }
}
