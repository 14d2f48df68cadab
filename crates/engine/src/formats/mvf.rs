//! Minesweeper Clone's replays, which hold samples of the mouse in place of events.

use super::{
    FileError,
    bytes::{Bytes, Result},
    events::{Event, Playback, Replay},
};
use crate::Button;

const LONGEST_LAST_PRESS_MS: i64 = 10_000;
const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

#[derive(Clone, Copy, Default)]
struct Sample {
    time_ms: i64,
    x: i32,
    y: i32,
    /// In the order of [`BUTTONS`].
    held: [bool; 3],
}

/// Without `is_named`, a file with no banner is taken only at a classic size.
pub fn read(bytes: &[u8], is_named: bool) -> Result<Replay> {
    let body = |offset| bytes.get(offset..).map(Bytes).ok_or(FileError::Cut);
    match bytes {
        [0x11, b'M', ..] => match *bytes.get(27).ok_or(FileError::Cut)? {
            b'5' | b'8' => read_shuffled(body(74)?, false),
            b'6' | b'7' => read_shuffled(body(71)?, true),
            _ => Err(FileError::Foreign),
        },
        [0, 0, ..] if is_named => read_shuffled(body(7)?, false),
        [0, 0, ..] => {
            read_shuffled(body(7).or(Err(FileError::Foreign))?, false).or(Err(FileError::Foreign))
        }
        [8, 8, ..] | [16, 16, ..] | [30, 16, ..] => read_plain(Bytes(bytes)),
        _ if is_named => read_plain(Bytes(bytes)).or(Err(FileError::Foreign)),
        _ => Err(FileError::Foreign),
    }
}

/// Versions 0.97, 2006 and 2007. The last two are `is_wide`, with six bytes to a sample.
fn read_shuffled(mut file: Bytes, is_wide: bool) -> Result<Replay> {
    // The date, the level and the mode, then the figures.
    file.take(9 + if is_wide { 3 } else { 13 })?;
    let question_marks = file.u8()? != 0;
    let (layout, player) = (file.layout(1)?, file.counted()?);
    let order = bit_order(file.u16()?, if is_wide { 6 } else { 5 });
    let count = file.u24()? as usize;

    let decode = |bytes: &[u8]| {
        let bits = order
            .iter()
            .rev()
            .fold(0u64, |bits, &at| bits << 1 | u64::from(bytes[at / 8] >> (at % 8) & 1));
        let field = |from: u32, to: u32| (bits >> from & ((2 << (to - from)) - 1)) as i32;
        let held = [2, 0, 1].map(|bit| field(bit, bit) == 1);
        match is_wide {
            true => Sample {
                time_ms: field(25, 46).into(),
                x: field(14, 24) - 32,
                y: field(3, 13) - 32,
                held,
            },
            false => Sample {
                time_ms: (1000 * field(28, 37) + 10 * field(21, 27)).into(),
                x: field(12, 20),
                y: field(3, 11),
                held,
            },
        }
    };
    let samples = file.take(count * order.len() / 8)?.chunks(order.len() / 8).map(decode);
    Ok(play(Playback::new(layout, 16, question_marks), samples).finish(player))
}

/// For each bit of a sample, where the key has put it.
fn bit_order(key: u16, bytes: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let waves =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let eight_digits = |wave: &f64| {
        format!("{:08}", (wave.abs() * 1e8).round() as u32).into_bytes().into_iter().take(8)
    };
    let digits: Vec<u8> = waves[..bytes].iter().flat_map(eight_digits).collect();
    (b'0'..=b'9')
        .flat_map(|digit| (0..digits.len()).filter(|&at| digits[at] == digit).collect::<Vec<_>>())
        .collect()
}

/// Versions up to 0.96.
fn read_plain(mut file: Bytes) -> Result<Replay> {
    let layout = file.layout(0)?;
    let [question_marks, _] = file.array()?;
    let from_end = |nth: usize| file.0.len().checked_sub(nth).map(|index| file.0[index]);
    let is_digit = |nth| from_end(nth).is_some_and(|byte| byte.is_ascii_digit());
    let (trailer_length, name_length) = match () {
        _ if !is_digit(1) && !is_digit(22) => (125, 100),
        _ if (11..=13).all(|nth| from_end(nth) == Some(b' ')) => (113, 100),
        _ => (13, 0),
    };
    let records = file.take(file.0.len().checked_sub(trailer_length).ok_or(FileError::Cut)?)?;
    let end_ms = 1000 * i64::from(file.u16()?) + 10 * i64::from(file.u8()?);
    let player = file.take(name_length)?.trim_ascii_end();

    let mut last = Sample::default();
    let samples = records.as_chunks().0.iter().map_while(
        |&[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _]| {
            let [x, y] =
                [[x_high, x_low], [y_high, y_low]].map(|bytes| i16::from_be_bytes(bytes).into());
            let time_ms = 1000 * i64::from(seconds) + 10 * i64::from(hundredths);
            // Stray bytes can follow the last sample.
            (last.time_ms..=end_ms).contains(&time_ms).then(|| {
                last = Sample { time_ms, x, y, held: [1, 4, 2].map(|bit| buttons & bit != 0) };
                last
            })
        },
    );
    let mut samples: Vec<Sample> = samples.collect();
    // The trailer is found from the end of the file, so in a cut one its time is noise.
    if end_ms - last.time_ms > LONGEST_LAST_PRESS_MS {
        return Err(FileError::Cut);
    }
    samples.push(Sample { time_ms: end_ms, held: [false; 3], ..last });
    let playback = play(Playback::new(layout, 16, question_marks != 0), samples.into_iter());
    // Nothing in the file gives its length, but the program saves only finished games.
    if playback.is_over() { Ok(playback.finish(player)) } else { Err(FileError::Cut) }
}

fn play(mut playback: Playback, samples: impl Iterator<Item = Sample>) -> Playback {
    let mut before = [false; 3];
    for Sample { time_ms, x, y, held } in samples {
        let changed = |to: bool| {
            (0..3)
                .filter(move |&index| held[index] == to && before[index] != to)
                .map(|index| BUTTONS[index])
        };
        for event in [Event::Move]
            .into_iter()
            .chain(changed(true).map(Event::Press))
            .chain(changed(false).map(Event::Release))
        {
            playback.feed(event, time_ms, x, y);
        }
        before = held;
    }
    playback
}
