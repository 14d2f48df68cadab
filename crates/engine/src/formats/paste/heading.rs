//! What the words around the rows say: the size, the mine total, the first cell and a legend.

use std::collections::BTreeMap;

use super::look::{self, Look, NOTHING, is_gap};
use crate::{Coord, PositionError, Size, symbols::Total};

const MINES: &str =
    "mine mines bomb bombs 💣 minecount minen bomben minas bombas bombes мин мины miny";
/// These make a count the one on a game's counter, which leaves the flags out.
const LEFT: &str = "left remaining remain remains more unflagged unmarked go not \
    noch übrig verbleibend verbleibende restantes reste quedan restam faltan faltam осталось";
/// These make a count one of flags.
const FOUND: &str = "found flagged marked";
const FILLERS: &str = ": total count are is still to";
/// For scripts with no spaces. In this order, the game's own name gives no word for mines.
const TRANSLATED: [(&str, &str); 4] = [
    ("扫雷 掃雷 个 個 颗 顆 总数 總數 总 總 共 개 _", " "),
    ("剩余 剩餘 还剩 還剩 剩下 剩 残り 남은", " left "),
    ("地雷数 地雷數 雷数 雷數 地雷 雷 爆弾 지뢰", " mines "),
    ("、", ","),
];

pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

#[derive(Clone, Default, PartialEq)]
pub struct Heading {
    sizes: Vec<Size>,
    width: Option<u8>,
    height: Option<u8>,
    /// A lone "3 rows" may be prose, so a side counts only with a colon or with the other side.
    has_named_side: bool,
    totals: Vec<u16>,
    left: Vec<i32>,
    flags: Option<u16>,
    /// Whether a line is nothing but `30x16x99`, as JSMinesweeper writes it.
    pub is_bare_level: bool,
    pub first: Option<Coord>,
    /// What a line such as `x = covered` says of a symbol.
    legend: BTreeMap<char, Look>,
}

/// `30x16`, `30x16x99` or `30x16/99`.
pub fn level(word: &str) -> Option<(Size, Option<u16>)> {
    let word = word.trim_matches(['(', ')', ',', ':', '*', '_', '#']);
    let (width, rest) = word.split_once('x')?;
    let (height, mines) = match rest.split_once(['x', '/']) {
        Some((height, mines)) => (height, Some(mines.parse().ok()?)),
        None => (rest, None),
    };
    Some((Size::new(width.parse().ok()?, height.parse().ok()?)?, mines))
}

/// Some programs write the height first.
pub fn is_same_size(stated: Size, width: usize, height: usize) -> bool {
    let stated = (usize::from(stated.width()), usize::from(stated.height()));
    stated == (width, height) || stated == (height, width)
}

impl Heading {
    /// What these lines of words say. They must have no markup.
    pub fn of<'a>(lines: impl IntoIterator<Item = &'a str>) -> Self {
        let mut heading = Self::default();
        lines.into_iter().for_each(|line| heading.read(line));
        heading
    }

    fn read(&mut self, line: &str) {
        let line = &self.take_legend(line);
        self.first = self.first.or_else(|| first_cell(line));
        self.is_bare_level |= line.matches('x').count() == 2 && level(line.trim()).is_some();
        for clause in clauses(line) {
            let words = clause
                .split(|it| is_gap(it) || it == NOTHING)
                .map(|word| word.trim_matches(['.', '*', '!', '?']));
            let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
            (0..words.len()).for_each(|index| self.read_word(&words, index));
        }
    }

    /// Returns the rest of the line, since the 9 of `9 = mine` is no count.
    fn take_legend(&mut self, line: &str) -> String {
        let mut pieces: Vec<&str> = line.split('=').collect();
        for at in 1..pieces.len() {
            let mut before = pieces[at - 1].rsplit(|it| is_gap(it) || it == '(' || it == ':');
            let key = before.find(|it| !it.is_empty());
            let rest = pieces[at].trim_start();
            let word = rest.split(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
            let named = look::of_value(word.trim_end_matches('s')).filter(|_| word.len() > 2);
            if let Some((symbol, named)) = key.and_then(|it| it.parse().ok()).zip(named) {
                self.legend.insert(symbol, Look::of(named));
                pieces[at] = &rest[word.len()..];
            }
        }
        pieces.join("=")
    }

    pub fn look(&self, symbol: char) -> Look {
        let look = Look::of(symbol);
        self.legend.get(&symbol).copied().filter(|_| !look.is_number()).unwrap_or(look)
    }

    pub fn state(&mut self, size: Option<Size>, mines: Option<u16>) {
        self.sizes.extend(size);
        self.totals.extend(mines);
    }

    fn read_word(&mut self, words: &[&str], index: usize) {
        let word = words[index];
        if let Some((size, mines)) = level(word) {
            return self.state(Some(size), mines);
        }
        let is_side = matches!(word, "rows" | "height" | "columns" | "cols" | "width");
        let is_lone_left = matches!(word, "left" | "remaining")
            && words.iter().filter(|&&other| other != ":").count() == 2
            && words.iter().any(|other| other.parse::<i32>().is_ok());
        if !(is_side || is_lone_left || is_among(word, MINES) || matches!(word, "flag" | "flags")) {
            return;
        }
        let Some(Count { number, is_left, is_found }) = Count::of(words, index) else { return };
        self.has_named_side |= is_side && words.get(index + 1) == Some(&":");
        match word {
            "rows" | "height" => self.height = number.try_into().ok(),
            _ if is_side => self.width = number.try_into().ok(),
            _ if is_left || is_lone_left => self.left.push(number),
            _ if is_found || !is_among(word, MINES) => self.flags = number.try_into().ok(),
            _ => self.totals.extend(u16::try_from(number)),
        }
    }

    pub fn has_size(&self) -> bool {
        !self.sizes.is_empty() || self.sides().1.is_some()
    }

    pub fn total(&self) -> Total {
        let is_counter = self.totals.is_empty() && self.flags.is_none();
        let stated = self.totals.first().copied().or(self.mines(0).ok().flatten());
        stated.map_or(Total::Unknown, if is_counter { Total::Left } else { Total::Mines })
    }

    pub fn has_mines(&self) -> bool {
        !self.totals.is_empty() || !self.left.is_empty()
    }

    fn sides(&self) -> (Option<u8>, Option<u8>) {
        let counts = self.has_named_side || self.width.and(self.height).is_some();
        if counts { (self.width, self.height) } else { (None, None) }
    }

    pub fn check_size(&self, found: Size) -> Result<(), PositionError> {
        let (width, height) = self.sides();
        let by_sides = Size::new(width.unwrap_or(found.width()), height.unwrap_or(found.height()));
        let fits = |size| is_same_size(size, found.width().into(), found.height().into());
        let wrong = self.sizes.iter().copied().find(|&size| !fits(size));
        match wrong.or(by_sides.filter(|&size| size != found)) {
            Some(stated) => Err(PositionError::WrongSize { found, stated }),
            None => Ok(()),
        }
    }

    /// The mine total, if it is stated, for rows in which `flags` cells are flagged.
    pub fn mines(&self, flags: usize) -> Result<Option<u16>, PositionError> {
        let drawn = u16::try_from(flags).ok();
        let flags = match self.flags {
            Some(stated) if flags == 0 => [Some(stated), None],
            // Flags that are not drawn cannot be counted, and the total makes them needless.
            None if flags == 0 && !self.totals.is_empty() => [None, None],
            stated => [drawn, stated],
        };
        let from_left = self.left.iter().flat_map(|&left| {
            let totals = flags.into_iter().flatten().map(move |it| left.saturating_add(it.into()));
            totals.filter_map(|total| u16::try_from(total).ok())
        });
        let mut totals = self.totals.iter().copied().chain(from_left);
        let Some(total) = totals.next() else { return Ok(None) };
        match totals.find(|&other| other != total) {
            Some(other) => Err(PositionError::TwoMineTotals(total, other)),
            None => Ok(Some(total)),
        }
    }
}

/// The number that belongs to a noun.
struct Count {
    number: i32,
    is_left: bool,
    is_found: bool,
}

impl Count {
    /// Words further than this from a noun do not speak of it.
    const REACH: usize = 5;

    fn of(words: &[&str], noun: usize) -> Option<Self> {
        let is_passed = |word: &str| [FILLERS, LEFT, FOUND].iter().any(|list| is_among(word, list));
        let after = (noun + 1..words.len()).take(Self::REACH).find(|&at| !is_passed(words[at]));
        let before = (0..noun).rev().take(Self::REACH).find(|&at| !is_passed(words[at]));
        let value = |at: usize| words[at].rsplit('/').next()?.parse::<i32>().ok();
        let is_number = |at: &usize| value(*at).is_some();
        let (before, after) = (before.filter(is_number), after.filter(is_number));
        // In "3 mines 2 flags" it is the one before, and in "flags 2 mines 3" the one after.
        let has_colon = after.is_some_and(|at| words[noun..at].contains(&":"));
        let ends_in_number = is_number(&(words.len() - 1));
        let at = if has_colon || ends_in_number { after.or(before) } else { before.or(after) }?;

        let (start, end) = (at.min(noun), at.max(noun));
        let tail = words[end + 1..].iter().take(Self::REACH).take_while(|word| is_passed(word));
        let tail_end = end + 1 + tail.count();
        // In "mines: 10 left: 3" the next words begin another count, and "left corner" is a place.
        let is_another = tail_end < words.len()
            && (is_number(&tail_end) && ends_in_number
                || ["corner", "side", "edge", "half"].contains(&words[tail_end]));
        let span = &words[start.saturating_sub(1)..if is_another { end + 1 } else { tail_end }];
        // The second number of "3/10" is the total, whatever the first counts.
        let has = |list| !words[at].contains('/') && span.iter().any(|it| is_among(it, list));
        Some(Self { number: value(at)?, is_left: has(LEFT), is_found: has(FOUND) })
    }
}

/// The parts of a line between commas and brackets, with each colon as a word of its own.
fn clauses(line: &str) -> Vec<String> {
    let mut line = line.to_owned();
    for (words, english) in TRANSLATED {
        words.split(' ').for_each(|word| line = line.replace(word, english));
    }
    for (between, joint) in [(" x ", "x"), (" by ", "x"), (" / ", "/"), (" of ", "/")] {
        line = join_numbers(&line, between, joint, |_| true);
    }
    // A comma parts words, unless it groups thousands.
    let line = join_numbers(&line, ",", "", |digits| digits == 3).replace([':', '='], " : ");

    let is_number = |part: &str| part.trim_matches(is_gap).parse::<u16>().is_ok();
    let (mut clauses, mut awaits_noun) = (Vec::<String>::new(), false);
    for part in line.split([',', ';', '|', '(', ')']) {
        // A spreadsheet puts a number and its noun in two fields.
        match clauses.last_mut() {
            Some(last) if awaits_noun || is_number(part) => last.extend([" ", part]),
            _ => clauses.push(part.into()),
        }
        awaits_noun = clauses.len() == 1 && is_number(part) && clauses[0] == part;
    }
    clauses
}

/// Puts `joint` for each `between` that has digits before it and a fitting count of them after.
fn join_numbers(text: &str, between: &str, joint: &str, fits: fn(usize) -> bool) -> String {
    let mut pieces = text.split(between);
    let mut joined = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let digits = piece.bytes().take_while(u8::is_ascii_digit).count();
        let joins = joined.ends_with(|it: char| it.is_ascii_digit()) && digits > 0 && fits(digits);
        joined.extend([if joins { joint } else { between }, piece]);
    }
    joined
}

/// The cell of `first cell 3,4`.
fn first_cell(line: &str) -> Option<Coord> {
    let words = line.split(|symbol| is_gap(symbol) || ":=().*_".contains(symbol));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    // No board reaches 255, so a number out of range stays off the board.
    let place = |word: &str| Some(word.parse::<i64>().ok()?.try_into().unwrap_or(u8::MAX));
    let is_json = line.contains("\"first\"");
    (0..words.len()).find_map(|at| match words[at..] {
        ["first", x, y, ..] if is_json => Some(Coord::new(place(x)?, place(y)?)),
        ["first", "cell", x, y, ..] => Some(Coord::new(place(x)?, place(y)?)),
        _ => None,
    })
}
