//! Minesweeper Arbiter's replays. Parts of them are opaque, and are passed over by searching.

use super::{
    FileError,
    bytes::{Bytes, Result, find, size},
    events::{Event, Playback, Replay},
};
use crate::{Button, Coord, LayoutError};

const QUESTION_MARKS_ON: u8 = 17;
/// The info block follows the mines within this many bytes.
const OPAQUE: usize = 200;

pub fn read(bytes: &[u8]) -> Result<Replay> {
    let mut file = Bytes(bytes);
    let [version, .., level @ 3..=6] = file.array::<6>().map_err(|_| FileError::Foreign)? else {
        return Err(FileError::Foreign);
    };
    let ([width, height], mines) = match level {
        3 => ([7, 7], 10),
        4 => ([15, 15], 40),
        5 => ([29, 15], 99),
        _ => (file.array()?, file.u16()?),
    };
    let is_info = |window: &[u8]| matches!(window, [b'[', b'0'..=b'3', b'|']);
    let after_mines = file.0.get(2 * usize::from(mines)..).unwrap_or_default();
    let info = after_mines
        .windows(3)
        .take(OPAQUE)
        .position(is_info)
        .filter(|&at| at >= 2)
        .ok_or(FileError::Foreign)?;
    let side = |less_one: u8| less_one.checked_add(1).ok_or(LayoutError::TooLarge);
    let layout = file.mines(size(side(width)?, side(height)?)?, mines, |[row, column]| {
        Coord::new(column.wrapping_sub(1), row.wrapping_sub(1))
    })?;
    let question_marks = file.take(info)?[info - 2] == QUESTION_MARKS_ON;

    file.take(find(file.0, b"]").ok_or(FileError::Cut)? + 1)?;
    file.take(
        file.0
            .windows(3)
            .position(|window| matches!(window, [_, 0 | 1, 1]))
            .ok_or(FileError::Cut)?,
    )?;
    let records = file.0.as_chunks::<8>().0;
    let count =
        records.iter().position(|record| record[2] == 0 && record[6] == 0).ok_or(FileError::Cut)?;
    file.take(8 * count)?;

    file.take(find(file.0, b"cs=").ok_or(FileError::Cut)? + 3)?;
    // FreeSweeper adds milliseconds here.
    let extra_ms = file.take(if version == 0 { count } else { 0 })?;
    file.take(17)?;
    let mut footer = file.0.trim_ascii_end().rsplit(|&byte| byte == b'\r');
    let is_program = |last: &&[u8]| version == 0 || find(last, b"Arbiter").is_some();
    let player = footer.next().filter(is_program).and(footer.next()).ok_or(FileError::Cut)?;

    let mut playback = Playback::new(layout, 16, question_marks);
    for (index, &[code, x_high, s_low, x_low, hundredths, y_high, s_high, y_low]) in
        records[..count].iter().enumerate()
    {
        let seconds = i64::from(u16::from_be_bytes([s_high, s_low])) - 1;
        let time_ms = 1000 * seconds
            + 10 * i64::from(hundredths)
            + i64::from(extra_ms.get(index).map_or(0, |extra| extra & 15));
        let [x, y] =
            [[x_high, x_low], [y_high, y_low]].map(|bytes| i16::from_be_bytes(bytes).into());
        playback.feed(event(code).ok_or(FileError::Event)?, time_ms, x, y);
    }
    Ok(playback.finish(player))
}

fn event(code: u8) -> Option<Event> {
    Some(match code {
        1 => Event::Move,
        3 => Event::Press(Button::Left),
        11 => Event::Press(Button::ShiftLeft),
        9 => Event::Press(Button::Right),
        33 => Event::Press(Button::Middle),
        5 | 21 => Event::Release(Button::Left),
        17 | 145 => Event::Release(Button::Right),
        65 | 193 => Event::Release(Button::Middle),
        _ => return None,
    })
}
