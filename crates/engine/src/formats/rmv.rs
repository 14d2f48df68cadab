//! Viennasweeper's replays, versions 1 and 2.

use super::{
    FileError,
    bytes::{Bytes, Result},
    error,
    events::{Event, Playback, Replay},
};
use crate::Button;

/// Version 1 gives places in the window, in which the board starts here.
const WINDOW_OFFSET: [i32; 2] = [12, 56];

pub fn read(bytes: &[u8]) -> Result<Replay> {
    let mut head = Bytes(bytes.strip_prefix(b"*rmv").ok_or(FileError::Foreign)?);
    let is_first = match head.u16()? {
        version @ (1 | 2) => version == 1,
        version => return Err(FileError::Version(version)),
    };
    // The stated size of the file is sometimes wrong, so it is passed over.
    head.take(if is_first { 4 } else { 6 })?;
    let mut lengths = Bytes(head.take(18)?);
    let mut section = |is_there: bool, is_long: bool| {
        let length = match (is_there, is_long) {
            (false, _) => 0,
            (_, false) => lengths.u16()?.into(),
            (_, true) => lengths.u32()?,
        };
        head.take(length as usize).map(Bytes)
    };
    let (_result, _program) = (section(is_first, false)?, section(true, false)?);
    let (mut player, mut board) = (section(true, false)?, section(true, false)?);
    let (early_flags, properties) = (section(true, false)?.0, section(true, false)?.0);
    let (_extensions, events, _checksum) =
        (section(!is_first, false)?, section(true, true)?, section(true, false)?);

    // Only the first of the player's fields is read. The last is a token.
    let name = if player.u16()? > 0 { player.counted()? } else { &[] };
    board.take(4)?;
    let layout = board.layout(0)?;
    let cell_px = if is_first {
        16
    } else {
        *properties.get(6).filter(|&&size| size > 0).ok_or(FileError::Event)?
    };
    if let Some(11..=16) = properties.get(2) {
        return Err(FileError::Rule(error::RECURSION));
    }
    let mut playback =
        Playback::new(layout, cell_px, properties.first().is_some_and(|&on| on != 0));
    for flag in early_flags.as_chunks::<2>().0.iter().skip(1) {
        let [x, y] = flag.map(|cell| i32::from(cell) * i32::from(cell_px));
        playback.feed(Event::EarlyFlag, 0, x, y);
    }
    play(events, is_first, &mut playback)?;
    Ok(playback.finish(name))
}

fn play(mut events: Bytes, is_first: bool, playback: &mut Playback) -> Result<()> {
    let (mut time_ms, mut x, mut y, mut has_begun) = (0, 0i32, 0i32, false);
    loop {
        match events.u8()? {
            0 if is_first => _ = events.u32()?,
            9..=14 | 18..=27 => _ = events.u16()?,
            15..=17 => return Ok(()),
            28 if !is_first => {
                let [wait, steps] = events.array()?;
                time_ms += i64::from(wait);
                (x, y) = (
                    x.saturating_add((steps as i8 >> 4).into()),
                    y.saturating_add(((steps << 4) as i8 >> 4).into()),
                );
                playback.feed(Event::Move, time_ms, x, y);
            }
            code => {
                let event = Event::of_code(code).ok_or(FileError::Event)?;
                time_ms = events.u24()?.into();
                events.u8()?;
                let [left, top] = if is_first { WINDOW_OFFSET } else { [0, 0] };
                (x, y) = (events.i16()? - left, events.i16()? - top);
                // The recording begins with the release of the first click.
                if event == Event::Release(Button::Left) && !std::mem::replace(&mut has_begun, true)
                {
                    playback.feed(Event::Press(Button::Left), time_ms, x, y);
                }
                playback.feed(event, time_ms, x, y);
            }
        }
    }
}
