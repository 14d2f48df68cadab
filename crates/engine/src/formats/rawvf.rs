//! Replays as text. Names are copied into them byte for byte, so the lines are bytes.

use std::fmt::Write;

use super::{
    FileError,
    bytes::Result,
    clicks::{self, CELL_PX},
    error,
    events::{Event, Playback, Replay},
    name::printable,
};
use crate::{Button, Layout, LayoutError, Size, Status};

pub const PROGRAM: &str = concat!("minesweeper-engine ", env!("CARGO_PKG_VERSION"));

const NAMES: [(&str, Event); 9] = [
    ("mv", Event::Move),
    ("lc", Event::Press(Button::Left)),
    ("lr", Event::Release(Button::Left)),
    ("rc", Event::Press(Button::Right)),
    ("rr", Event::Release(Button::Right)),
    ("mc", Event::Press(Button::Middle)),
    ("mr", Event::Release(Button::Middle)),
    ("sc", Event::Press(Button::ShiftLeft)),
    ("mt", Event::SwitchQuestionMarks),
];
const OTHER_RULES: [&str; 5] =
    ["Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"];

/// The value on a `Key: value` line with that key.
fn value<'a>(line: &'a [u8], key: &str) -> Option<&'a [u8]> {
    let (name, value) = line.split_at(line.iter().position(|&byte| byte == b':')?);
    trimmed(name).eq_ignore_ascii_case(key.as_bytes()).then(|| trimmed(&value[1..]))
}

/// A replay that was copied from a web page may have no-break spaces.
fn trimmed(bytes: &[u8]) -> &[u8] {
    str::from_utf8(bytes).map_or(bytes.trim_ascii(), |text| text.trim().as_bytes())
}

/// Each line that is not blank, with its number.
fn lines(text: &[u8]) -> impl Iterator<Item = (&[u8], usize)> {
    let ending = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    text.split(move |&byte| byte == ending)
        .map(trimmed)
        .zip(1..)
        .filter(|(line, _)| !line.is_empty())
}

/// A pasted grid may stand under "Board:" too, but without these.
pub fn is_one(text: &[u8]) -> bool {
    let has = |key| lines(text).any(|(line, _)| value(line, key).is_some());
    has("RawVF_Version") || has("Board") && (has("Events") || has("Width"))
}

struct Header<'a>(Vec<&'a [u8]>);

impl<'a> Header<'a> {
    fn get(&self, key: &str) -> Option<&'a [u8]> {
        self.0.iter().find_map(|line| value(line, key)).filter(|value| !value.is_empty())
    }

    fn is(&self, key: &str, words: &[&str]) -> bool {
        self.get(key).is_some_and(|value| {
            words.iter().any(|word| value.eq_ignore_ascii_case(word.as_bytes()))
        })
    }

    fn number(&self, key: &str) -> Option<usize> {
        str::from_utf8(self.get(key)?).ok()?.parse().ok()
    }

    fn check_rules(&self) -> Result<()> {
        let rule = OTHER_RULES
            .into_iter()
            .find(|rule| self.get(rule).is_some() && !self.is(rule, &["off", "0", "no", "false"]));
        let lives = self.number("Lives").filter(|&lives| lives > 1).map(|_| "Lives");
        let marathon = self.is("Level", &["Marathon"]).then_some("Marathon");
        rule.or(lives).or(marathon).map_or(Ok(()), |rule| Err(FileError::Rule(rule)))
    }

    /// The grid decides, but one that is smaller than stated has lost something.
    fn check(&self, layout: &Layout, has_ended: bool) -> Result<()> {
        let (width, height) = (layout.size().width().into(), layout.size().height().into());
        let differs = |key, found: usize| self.number(key).is_some_and(|stated| stated != found);
        if has_ended {
            Err(FileError::Cut)
        } else if differs("Width", width)
            || differs("Height", height)
            || differs("Mines", layout.mines().into())
        {
            Err(FileError::Mines)
        } else {
            Ok(())
        }
    }
}

pub fn read(text: &[u8]) -> Result<Replay> {
    let mut lines = lines(text).peekable();
    let header = Header(
        lines
            .by_ref()
            .map(|(line, _)| line)
            .take_while(|line| value(line, "Board").is_none())
            .collect(),
    );
    header.check_rules()?;
    let mut rows = String::new();
    while let Some((row, _)) =
        lines.next_if(|(line, _)| line.iter().all(|byte| b"*0".contains(byte)))
    {
        if row.len() > Size::MAX_SIDE.into() || rows.len() > 256 * 256 {
            return Err(LayoutError::TooLarge.into());
        }
        rows.extend(row.iter().map(|&byte| if byte == b'*' { '*' } else { '.' }).chain(['/']));
    }
    let has_ended = lines.peek().is_none();
    let layout = rows
        .parse()
        .map_err(|error| if has_ended { FileError::Cut } else { FileError::Layout(error) })?;
    header.check(&layout, has_ended)?;

    let cell_px =
        header.number("SquareSize").map_or(Ok(16), u8::try_from).ok().filter(|&size| size > 0);
    let question_marks = header.is("Marks", &["on"]) || header.is("QuestionMarks", &["on"]);
    let mut playback = Playback::new(layout, cell_px.ok_or(FileError::Event)?, question_marks)
        .with_one_click_chords(header.is("SuperClick", &["on"]));
    let mut last_ms = 0;
    while let Some((line, number)) =
        lines.next().filter(|(line, _)| value(line, "Description").is_none() && !playback.is_over())
    {
        if value(line, "Board").is_some() {
            return Err(FileError::Rule(error::CHANGING_BOARD));
        }
        let Some((time_ms, event, rest)) = str::from_utf8(line).ok().and_then(mouse_event) else {
            continue;
        };
        let damaged = if lines.peek().is_none() { FileError::Cut } else { FileError::Line(number) };
        let [x, y] = pixel(rest)
            .or((event == Event::SwitchQuestionMarks).then_some([0, 0]))
            .ok_or(damaged)?;
        playback.feed(event, time_ms, x, y);
        last_ms = time_ms;
    }

    // Text has no end mark. But a header that promises an end, or far more time, shows a cut.
    let stated_ms = header.get("Time").and_then(|time| milliseconds(str::from_utf8(time).ok()?));
    let promises_more = header.is("Status", &["won", "lost", "loss"])
        || stated_ms.is_some_and(|stated| stated > last_ms + 10);
    if promises_more && !playback.is_over() {
        return Err(FileError::Cut);
    }
    Ok(playback.finish(header.get("Player").unwrap_or_default()))
}

/// The time, the event, and the rest of the line.
fn mouse_event(line: &str) -> Option<(i64, Event, &str)> {
    let (time, rest) = line.split_once(char::is_whitespace)?;
    let (name, rest) = rest.trim_start().split_at_checked(2)?;
    let (_, event) = NAMES.into_iter().find(|(known, _)| name.eq_ignore_ascii_case(known))?;
    (!rest.starts_with(char::is_alphabetic)).then_some((milliseconds(time)?, event, rest))
}

/// As text, because a float would turn 3.07 into 3069.
fn milliseconds(seconds: &str) -> Option<i64> {
    let (sign, seconds) = seconds.strip_prefix('-').map_or((1, seconds), |rest| (-1, rest));
    let (whole, fraction) = seconds.split_once(['.', ',']).unwrap_or((seconds, ""));
    let digits = fraction.chars().chain(['0'; 3]).take(3).map(|digit| digit.to_digit(10));
    let thousandths = digits.into_iter().try_fold(0, |sum, digit| Some(10 * sum + digit?))?;
    Some(sign * (1000 * i64::from(whole.parse::<u32>().ok()?) + i64::from(thousandths)))
}

fn pixel(rest: &str) -> Option<[i32; 2]> {
    let (x, y) =
        rest.split_once('(')?.1.split_once(')')?.0.trim().split_once(char::is_whitespace)?;
    Some([x.parse().ok()?, y.trim().parse().ok()?])
}

impl Replay {
    /// The game as RAWVF, or `None` before its deal or on any shape but the square.
    pub fn to_rawvf(&self, player: &str) -> Option<String> {
        let layout = self.square_layout()?;
        let seconds = |ms: u32| format!("{}.{:03}", ms / 1000, ms % 1000);
        let outcome = match self.game.status() {
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Ready | Status::Playing => "unfinished",
        };
        let mut text = format!(
            "RawVF_Version: Rev6.1\nProgram: {PROGRAM}\nPlayer: {}\nWidth: {}\nHeight: {}\nMines: {}\nMarks: Off\n\
             SquareSize: {CELL_PX}\nTime: {}\nStatus: {outcome}\nBoard:\n{}\nEvents:\n",
            printable(player),
            layout.size().width(),
            layout.size().height(),
            layout.mines(),
            seconds(self.game.time_ms()),
            layout.to_string().replace('.', "0").replace('/', "\n"),
        );
        for (event, time_ms, [x, y]) in clicks::events(self) {
            let event = if event == Event::Both { Event::Press(Button::Right) } else { event };
            let (name, _) = NAMES.into_iter().find(|&(_, named)| named == event)?;
            let [column, row] = [x, y].map(|pixel| pixel / i32::from(CELL_PX) + 1);
            let _ = writeln!(text, "{} {name} {column} {row} ({x} {y})", seconds(time_ms));
        }
        Some(text)
    }
}
