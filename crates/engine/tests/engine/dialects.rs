//! Random boards and positions, written in random dialects, are read exactly or refused.

use minesweeper_engine::{Coord, Document, Game, Layout, Move, MoveKind, Position, Size};
use proptest::{prelude::*, sample::select, strategy::ValueTree, test_runner::TestRunner};

use crate::boards::seeded;

const CASES: usize = 4_000;
/// A reader that refused everything would never misread.
const FEWEST_READ: usize = CASES * 85 / 100;

const NAMES: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
/// A mine and a safe cell.
const BOARDS: [[&str; 2]; 8] = [
    ["*", "."],
    ["X", "-"],
    ["M", "_"],
    ["B", "o"],
    ["*", "0"],
    ["💣", "⬜"],
    [":bomb:", ":white_large_square:"],
    ["1", "0"],
];
/// A covered cell, a zero and a flag.
const POSITIONS: [[&str; 3]; 11] = [
    [".", "0", "F"],
    [".", "0", "M"],
    ["#", "0", "*"],
    ["#", ".", "F"],
    ["#", "_", "!"],
    ["x", "0", "!"],
    ["X", "-", "F"],
    ["-", "0", "F"],
    ["?", "0", "F"],
    ["■", "□", "⚑"],
    ["⬜", "0", "🚩"],
];
/// What stands before, between and after the cells of a row.
const ROWS: [[&str; 3]; 10] = [
    ["", "", ""],
    ["", " ", ""],
    ["    ", "", "  "],
    ["", ",", ","],
    ["", "\t", ""],
    ["\"", "\";\"", "\""],
    ["| ", " | ", " |"],
    ["||", "||||", "||"],
    ["> ", " ", ""],
    ["'", "", "',"],
];
const HEADINGS: [&str; 8] = [
    "mines: M",
    "M Mines",
    "WxHxM",
    "W x H, M mines",
    "W H M",
    "Minesweeper WxH/M",
    "L mines left",
    "rows: H\ncolumns: W\nbombs = M",
];
const TITLES: [&str; 7] =
    ["", "", "Board\n-----", "Stuck here\n==========", "# Help", "2026-03-14", "第一局"];

#[derive(Clone, Copy, Debug)]
enum Kind {
    Bare([&'static str; 2]),
    Numbered([&'static str; 2]),
    Position([&'static str; 3]),
}

#[derive(Clone, Debug)]
struct Dialect {
    kind: Kind,
    row: [&'static str; 3],
    /// `{}` stands for the digit, and `<>` for its name.
    number: &'static str,
    heading: Option<&'static str>,
    title: &'static str,
    first_label: Option<usize>,
    noted_row: usize,
    has_ruler: bool,
    is_fenced: bool,
    ending: &'static str,
}

fn dialects() -> impl Strategy<Value = Dialect> {
    let kind = prop_oneof![
        select(&BOARDS[..]).prop_map(Kind::Bare),
        select(&BOARDS[..7]).prop_map(Kind::Numbered),
        select(&POSITIONS[..]).prop_map(Kind::Position),
    ];
    let number = select(&["{}", "{}", "{}\u{fe0f}\u{20e3}", ":<>:"][..]);
    let words = (prop::option::weighted(0.7, select(&HEADINGS[..])), select(&TITLES[..]));
    let margins = (prop::option::weighted(0.25, 0..2usize), 0..60usize, any::<[bool; 2]>());
    let ending = select(&["\n", "\r\n", "\r", "\n\n"][..]);
    (kind, select(&ROWS[..]), number, words, margins, ending).prop_map(
        |(kind, row, number, (heading, title), margins, ending)| {
            let (first_label, noted_row, [has_ruler, is_fenced]) = margins;
            Dialect {
                kind,
                row,
                number,
                heading,
                title,
                first_label,
                noted_row,
                has_ruler,
                is_fenced,
                ending,
            }
        },
    )
}

/// A game under way, with the mines that its player has flagged.
fn games() -> impl Strategy<Value = (Game, Vec<Coord>)> {
    let cells = prop::collection::vec(0..100u8, 12 * 12);
    (3..=12u8, 3..=12u8, cells).prop_filter_map("nothing to play", |(width, height, dice)| {
        let size = Size::new(width, height)?;
        let roll = |cell: Coord| dice[usize::from(cell.y) * 12 + usize::from(cell.x)];
        let row = |y| (0..width).map(move |x| if roll(Coord::new(x, y)) < 18 { '*' } else { '.' });
        let rows: Vec<String> = (0..height).map(|y| row(y).collect()).collect();
        let layout = rows.join("/").parse().ok().filter(|it: &Layout| it.mines() > 0)?;
        let mut game = Game::with_layout(layout);
        for cell in size.cells().filter(|&cell| roll(cell) > 88) {
            game.play(Move::new(MoveKind::Reveal, cell), 0);
        }
        let position = Position::of(&game);
        let has_numbers = size.cells().any(|cell| position.number(cell) > Some(0));
        let flags = size.cells().filter(|&cell| roll(cell) < 4).collect();
        (has_numbers && !game.status().is_over()).then_some((game, flags))
    })
}

impl Dialect {
    fn cell(&self, game: &Game, flags: &[Coord], cell: Coord) -> String {
        let layout = game.layout().unwrap();
        let number = |number: u8| {
            self.number.replace("{}", &number.to_string()).replace("<>", NAMES[usize::from(number)])
        };
        match (self.kind, layout.number(cell)) {
            (Kind::Position([covered, zero, flag]), _) => match Position::of(game).number(cell) {
                Some(0) => zero.into(),
                Some(open) => number(open),
                None => if flags.contains(&cell) { flag } else { covered }.into(),
            },
            (Kind::Bare([mine, _]) | Kind::Numbered([mine, _]), None) => mine.into(),
            (Kind::Numbered(_), Some(open @ 1..)) => number(open),
            (Kind::Bare([_, safe]) | Kind::Numbered([_, safe]), Some(_)) => safe.into(),
        }
    }

    fn write(&self, game: &Game, flags: &[Coord]) -> String {
        let (size, [before, between, after]) = (game.size(), self.row);
        let is_position = matches!(self.kind, Kind::Position(_));
        let left = usize::from(game.mines()) - if is_position { flags.len() } else { 0 };
        let heading = self.heading.or(is_position.then_some(HEADINGS[0])).unwrap_or_default();
        let heading = heading.replace("Mine", "mine").replace('M', &game.mines().to_string());
        let heading = heading.replace('W', &size.width().to_string());
        let heading = heading.replace('H', &size.height().to_string());
        let mut lines = vec![self.title.into(), heading.replace('L', &left.to_string())];
        lines.extend(self.is_fenced.then(|| "```".into()));
        let first_label = self.first_label.filter(|_| before != "> ");
        if let Some(first) = first_label.filter(|_| self.has_ruler) {
            lines.push((first..).take(size.width().into()).map(|x| format!(" {x}")).collect());
        }
        for y in 0..size.height() {
            let cells = (0..size.width()).map(|x| self.cell(game, flags, Coord::new(x, y)));
            let label = first_label.map(|first| format!("{:2} ", first + usize::from(y)));
            let note = if usize::from(y) == self.noted_row { " <- here" } else { "" };
            let cells = cells.collect::<Vec<_>>().join(between);
            lines.push(format!("{}{before}{cells}{after}{note}", label.unwrap_or_default()));
        }
        lines.extend(self.is_fenced.then(|| "```".into()));
        lines.join("\n").replace('\n', self.ending)
    }
}

#[test]
fn a_board_or_a_position_in_any_dialect_is_read_exactly_or_refused() {
    let (mut runner, cases) = (TestRunner::new(seeded()), (games(), dialects()));
    let (mut misread, mut refused) = (Vec::new(), Vec::new());
    for _ in 0..CASES {
        let ((game, flags), dialect) = cases.new_tree(&mut runner).unwrap().current();
        let text = dialect.write(&game, &flags);
        let expected = match dialect.kind {
            Kind::Position(_) => (Document::Position(Position::of(&game)), flags),
            _ => (Document::Board { layout: game.layout().unwrap().clone(), first: None }, vec![]),
        };
        match Document::read(text.as_bytes(), None, None) {
            Ok(read) if (&read.document, &read.flags) == (&expected.0, &expected.1) => {}
            Ok(_) => misread.push(text),
            Err(error) => refused.push(format!("{error:?} {text:?}")),
        }
    }
    assert!(misread.is_empty(), "{} are misread: {misread:#?}", misread.len());
    assert!(CASES - refused.len() >= FEWEST_READ, "{}", refused.join("\n"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_mixture_of_symbols_panics(
        parts in prop::collection::vec(select(&[
            "1", "2", "0", ".", "*", "x", "#", "-", "---", "|", "/", ":", ",", " ", "\n", "\n", "[", "]",
            "mines", "left", "<-", "a", "雷", "💣", "…", "[view]", "mine_coords", "3x3", "row ", "}",
        ][..]), 0..24)
    ) {
        let text = parts.concat();
        let _ = (Document::read(text.as_bytes(), None, None), Position::read(&text, Some(1), None));
    }
}
