//! Every public item of the engine's first release, c458028, with its signature.
//!
//! The test is that this program compiles. If it does not, a change has broken the engine's users:
//! mend the engine, and leave this file as it is. Each function below checks the type of its name.

#![allow(dead_code, reason = "nothing here needs to run")]
#![allow(clippy::type_complexity, reason = "the signatures are spelled out on purpose")]

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::RangeInclusive,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use minesweeper_engine::*;

/// The traits that the compiler gives a type, and takes away when a private field lacks them.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

/// Checks that a type has the listed traits.
macro_rules! implements {
    ($type:ty: $($bound:path),+) => {{
        fn check<T: $($bound +)+>() {}
        check::<$type>();
    }};
}

/// Checks that an enum has no other variants, and that `as` numbers them in this order.
macro_rules! exactly_these_variants {
    ($type:ident: $($variant:ident),+) => {{
        enum Released { $($variant),+ }
        let _ = |value: $type| match value { $($type::$variant => {})+ };
        $(const _: () = assert!($type::$variant as u8 == Released::$variant as u8);)+
    }};
}

fn main() {}

fn budget() {
    implements!(Budget: AutoTraits, Copy, Debug, Default, Eq);
    let _: fn(u64, u32) -> Budget = Budget::new;
}

fn button() {
    implements!(Button: AutoTraits, Copy, Debug, Eq);
    exactly_these_variants!(Button: Left, ShiftLeft, Middle, Right);
}

fn click() {
    implements!(Click: AutoTraits, Copy, Debug, Eq);
    exactly_these_variants!(Click: Left, Right, Chord);
}

fn coach() {
    implements!(Coach: RefUnwindSafe, Unpin, UnwindSafe);
    let _: fn(&mut Coach, Pattern, u64) -> Game = Coach::drill;
    let _: fn(&mut Coach, &Game) -> Option<Game> = Coach::second_chance;
    let _: fn(&mut Coach, &Position, &[Coord], Option<Coord>) -> Result<Hint, Impossible> =
        Coach::hint;
    let _: fn(&Coach, &Hint) -> Vec<Page> = Coach::why;
    let _: fn(&Coach, Lesson) -> (Game, Vec<Page>) = Coach::lesson;
    let _: fn(&mut Coach, &Game, &mut dyn FnMut(u8)) -> Review = Coach::review;
    let _: fn(&mut Coach, &Game, Move) -> Verdict = Coach::judge;
    let _: fn(&mut Coach, &Game, Move) -> (Verdict, Vec<Page>) = Coach::explain;
    let _: fn(Language) -> Coach = Coach::new;
}

fn code_page() {
    implements!(CodePage: AutoTraits, Copy, Debug, Eq);
    let _ = [CodePage::Gbk, CodePage::Windows1252];
    let _: fn(CodePage) -> &'static str = CodePage::label;
}

fn coord() {
    implements!(Coord: AutoTraits, Copy, Debug, Default, Display, Eq, Hash);
    let _: fn(u8, u8) -> Coord = |x, y| Coord { x, y };
    let _: fn(Coord, Coord) -> bool = Coord::touches;
    const fn new(x: u8, y: u8) -> Coord {
        Coord::new(x, y)
    }
}

fn difficulty() {
    implements!(Difficulty: AutoTraits, Copy, Debug, Default, Eq, Hash);
    exactly_these_variants!(Difficulty: Gentle, Any, Tough);
    const _: [Difficulty; 3] = Difficulty::ALL;
    let _: fn(Difficulty) -> &'static str = Difficulty::name;
    let _: fn(Difficulty) -> RangeInclusive<Grade> = Difficulty::grades;
}

fn document() {
    implements!(Document: AutoTraits, Clone, Debug, PartialEq);
    let _ = |value: Document| match value {
        Document::Replay(..) | Document::Board { .. } | Document::Position(..) => {}
    };
    let _: fn(Replay) -> Document = Document::Replay;
    let _: fn(Layout, Option<Coord>) -> Document =
        |layout, first| Document::Board { layout, first };
    let _: fn(Position) -> Document = Document::Position;
    const _: usize = Document::MOST_BYTES;
    let _: fn(&[u8], Option<Format>, Option<u16>) -> Result<(Format, Document), FileError> =
        Document::read;
    let _: fn(&Document) -> Size = Document::size;
    let _: fn(&Document) -> Option<&Layout> = Document::layout;
}

fn effect() {
    implements!(Effect: AutoTraits, Copy, Debug, Eq);
    let _ = |value: Effect| match value {
        Effect::Nothing | Effect::Opened(..) | Effect::Marked(..) | Effect::Exploded => {}
    };
    let _: fn(u16) -> Effect = Effect::Opened;
    let _: fn(u8) -> Effect = Effect::Marked;
}

fn file_error() {
    implements!(FileError: AutoTraits, Copy, Eq, Error, From<LayoutError>);
    let _ = [
        FileError::TooLarge,
        FileError::Empty,
        FileError::Foreign,
        FileError::Cut,
        FileError::Mines,
        FileError::Event,
        FileError::NoLayout,
    ];
    let _: fn(u16) -> FileError = FileError::Version;
    let _: fn(usize) -> FileError = FileError::Line;
    let _: fn(&'static str) -> FileError = FileError::Rule;
    let _: fn(LayoutError) -> FileError = FileError::Layout;
    let _: fn(PositionError) -> FileError = FileError::Position;
}

fn format() {
    implements!(Format: AutoTraits, Copy, Debug, Eq);
    let _ = [
        Format::Avf,
        Format::Evf,
        Format::Mvf,
        Format::Rawvf,
        Format::Rmv,
        Format::Mbf,
        Format::Tatham,
        Format::Text,
    ];
    let _: fn(&str) -> Option<Format> = Format::of_extension;
    let _: fn(Format) -> &'static str = Format::name;
}

fn game() {
    implements!(Game: AutoTraits, Clone, Debug, Eq);
    let _: fn(Level) -> Game = Game::new;
    let _: fn(Layout) -> Game = Game::with_layout;
    let _: fn(&Position) -> Game = Game::showing;
    let _: fn(&Game) -> Size = Game::size;
    let _: fn(&Game) -> u16 = Game::mines;
    let _: fn(&Game) -> Option<Level> = Game::level;
    let _: fn(&Game) -> i32 = Game::mines_left;
    let _: fn(&Game) -> Status = Game::status;
    let _: fn(&Game, Coord) -> Tile = Game::tile;
    let _: fn(&Game, usize) -> Game = Game::rewound;
    let _: fn(&Game) -> Option<&Layout> = Game::layout;
    let _: fn(&Game) -> &[TimedMove] = Game::moves;
    let _: fn(&Game) -> u32 = Game::moves_since_start;
    let _: fn(&Game) -> u32 = Game::time_ms;
    let _: fn(&Game, Move) -> Option<Coord> = Game::awaits_deal;
    let _: fn(&mut Game, Layout) = Game::lay;
    let _: fn(&mut Game, Move, u32) -> Effect = Game::play;
    let _: fn(&Game) -> Vec<u8> = Game::to_bytes;
    let _: fn(&[u8]) -> Result<Game, RecordError> = Game::from_bytes;
    let _: fn(&Game) -> Option<Stats> = Game::stats;
    fn flags(game: &Game) -> impl Iterator<Item = Coord> + Send + Sync {
        Game::flags(game)
    }
}

fn grade() {
    implements!(Grade: AutoTraits, Copy, Debug, Display, Hash, Ord);
    exactly_these_variants!(Grade: OneNumber, TwoNumbers, Chain, MineTotal);
    const _: [Grade; 4] = Grade::ALL;
    let _: fn(Grade) -> &'static str = Grade::name;
}

fn hint() {
    implements!(Hint: AutoTraits, Clone, Debug, PartialEq);
    let _ = |value: Hint| match value {
        Hint::Safe { .. } | Hint::WrongFlag { .. } | Hint::Guess { .. } | Hint::Cleared => {}
    };
    let _: fn(Vec<Step>, Page) -> Hint = |steps, look| Hint::Safe { steps, look };
    let _: fn(Coord, Vec<Step>, Page) -> Hint =
        |cell, steps, look| Hint::WrongFlag { cell, steps, look };
    let _: fn(Coord, f64, bool, Page, Page) -> Hint =
        |cell, chance, exact, look, why| Hint::Guess { cell, chance, exact, look, why };
}

fn impossible() {
    implements!(Impossible: AutoTraits, Clone, Eq, Error);
    let _: fn(Vec<Coord>) -> Impossible = Impossible::Numbers;
    let _: fn(u16, usize, usize) -> Impossible =
        |mines, fewest, most| Impossible::Total { mines, fewest, most };
}

fn language() {
    implements!(Language: AutoTraits, Copy, Debug, Default, Eq);
    let _ = [Language::English, Language::Simplified, Language::Traditional];
}

fn layout() {
    implements!(Layout: AutoTraits, Clone, Debug, Display, Eq, FromStr<Err = LayoutError>);
    let _: fn(&Layout, Coord) -> Option<Grade> = Layout::grade;
    let _: fn(&Layout) -> String = Layout::to_text;
    let _: fn(&Layout) -> Vec<u8> = Layout::to_mbf;
    let _: fn(Level, Coord, u64) -> Layout = Layout::deal;
    let _: fn(&Layout) -> Size = Layout::size;
    let _: fn(&Layout) -> u16 = Layout::mines;
    let _: fn(&Layout, Coord) -> bool = Layout::is_mine;
    let _: fn(&Layout, Coord) -> Option<u8> = Layout::number;
    let _: fn(&Layout) -> u32 = Layout::zini;
}

fn layout_error() {
    implements!(LayoutError: AutoTraits, Copy, Eq, Error);
    let _ = |value: LayoutError| match value {
        LayoutError::Empty
        | LayoutError::TooLarge
        | LayoutError::Symbol { .. }
        | LayoutError::Ragged { .. }
        | LayoutError::NoSafeCell => {}
    };
    let _: fn(usize, char) -> LayoutError = |row, symbol| LayoutError::Symbol { row, symbol };
    let _: fn(usize, usize, usize) -> LayoutError =
        |row, found, expected| LayoutError::Ragged { row, found, expected };
}

fn lesson() {
    implements!(Lesson: AutoTraits, Copy, Debug, Eq, Hash);
    let _ = [
        Lesson::Numbers,
        Lesson::Flags,
        Lesson::Chords,
        Lesson::OneOne,
        Lesson::OneTwo,
        Lesson::OneTwoOne,
        Lesson::OneTwoTwoOne,
        Lesson::Reduction,
        Lesson::Holes,
        Lesson::Chains,
        Lesson::Counting,
        Lesson::WholeBoard,
    ];
    const _: &[Lesson] = Lesson::ALL;
    let _: fn(Lesson) -> &'static str = Lesson::name;
    let _: fn(Lesson, MoveKind) -> bool = Lesson::allows;
    let _: fn(Lesson, &Game) -> bool = Lesson::is_done;
}

fn level() {
    implements!(Level: AutoTraits, Copy, Debug, Default, Display, FromStr<Err = LevelError>, Hash, Ord);
    const _: u8 = Level::MIN_SIDE;
    let _: fn(u32, u32, u32) -> Result<Level, LevelError> = Level::new;
    let _: fn(Level) -> Size = Level::size;
    let _: fn(Level) -> u16 = Level::mines;
    let _: fn(Level) -> Option<Preset> = Level::preset;
}

fn level_error() {
    implements!(LevelError: AutoTraits, Copy, Eq, Error);
    let _ = |value: LevelError| match value {
        LevelError::Malformed
        | LevelError::Width
        | LevelError::Height
        | LevelError::Mines { .. } => {}
    };
    let _: fn(u16) -> LevelError = |max| LevelError::Mines { max };
}

fn mark() {
    implements!(Mark: AutoTraits, Copy, Debug, Eq);
    exactly_these_variants!(Mark: Ring, Group, Safe, Mine, SupposedSafe, SupposedMine, Wrong);
}

fn mouse() {
    implements!(Mouse: AutoTraits, Copy, Debug, Default, Eq);
    let _: fn(&mut Mouse, Button, Option<Coord>, &Game) -> Option<(Click, Option<Coord>)> =
        Mouse::press;
    let _: fn(&mut Mouse, Button, Option<Coord>) -> Option<(Click, Option<Coord>)> = Mouse::release;
    let _: fn(Mouse) -> Option<Sunk> = Mouse::sunk;
}

fn r#move() {
    implements!(Move: AutoTraits, Copy, Debug, Eq);
    let _: fn(MoveKind, Option<Coord>) -> Move = |kind, cell| Move { kind, cell };
    let _: fn(MoveKind, Coord) -> Move = Move::new;
}

fn move_kind() {
    implements!(MoveKind: AutoTraits, Copy, Debug, Eq);
    exactly_these_variants!(MoveKind: Reveal, Chord, Flag, Question, Unmark, FlagAround, RefusedFlag);
    let _: fn(MoveKind) -> Click = MoveKind::click;
}

fn name() {
    implements!(Name: AutoTraits, Clone, Debug, Default, Eq);
    let _: fn(Vec<u8>) -> Name = Name;
    fn text(name: &Name, decode: impl Fn(CodePage, &[u8]) -> Option<String>) -> String {
        Name::text(name, decode)
    }
}

fn no_board() {
    implements!(NoBoard: AutoTraits, Copy, Eq, Error);
    let _: NoBoard = NoBoard;
}

fn no_guess() {
    implements!(NoGuess: AutoTraits, Copy, Debug, Eq);
    let _: fn(Level, Coord, Difficulty, u64) -> NoGuess =
        |level, first, difficulty, seed| NoGuess { level, first, difficulty, seed };
    let _: fn(NoGuess) -> Result<(Layout, Grade), NoBoard> = NoGuess::deal;
    let _: fn(NoGuess, &mut dyn FnMut(u8)) -> Result<(Layout, Grade), NoBoard> =
        NoGuess::deal_with_progress;
}

fn odds() {
    implements!(Odds: AutoTraits, Clone, Debug, PartialEq);
    let _: fn(&Odds, Coord) -> Option<f64> = Odds::chance;
    let _: fn(&Odds) -> bool = Odds::is_exact;
    fn safe(odds: &Odds) -> impl Iterator<Item = Coord> + Send + Sync {
        Odds::safe(odds)
    }
    fn mines(odds: &Odds) -> impl Iterator<Item = Coord> + Send + Sync {
        Odds::mines(odds)
    }
}

fn page() {
    implements!(Page: AutoTraits, Clone, Debug, Default, Eq);
    let _: fn(Option<String>, String, Vec<Coord>, Vec<(Coord, Mark)>) -> Page =
        |title, text, named, marks| Page { title, text, named, marks };
    const _: [char; 3] = Page::LETTERS;
    let _: fn(&Page) -> String = Page::plain_text;
}

fn pattern() {
    implements!(Pattern: AutoTraits, Copy, Debug, Eq, Hash);
    let _ = [
        Pattern::OneNumber,
        Pattern::OneOne,
        Pattern::OneTwo,
        Pattern::OneTwoOne,
        Pattern::OneTwoTwoOne,
        Pattern::Reduction,
        Pattern::TwoNumbers,
        Pattern::Chain,
        Pattern::Counting,
    ];
}

fn pointer() {
    implements!(Pointer: AutoTraits, Copy, Debug, PartialEq);
    let _: fn(u32, f32, f32) -> Pointer = |time_ms, x, y| Pointer { time_ms, x, y };
}

fn position() {
    implements!(Position: AutoTraits, Clone, Debug, Display, Eq);
    let _: fn(&str, Option<u16>) -> Result<Position, PositionError> = Position::read;
    let _: fn(Size, u16) -> Position = Position::covered;
    let _: fn(&Game) -> Position = Position::of;
    let _: fn(&mut Position, Coord, u8) = Position::open;
    let _: fn(&Position) -> Size = Position::size;
    let _: fn(&Position) -> u16 = Position::mines;
    let _: fn(&Position, Coord) -> Option<u8> = Position::number;
}

fn position_error() {
    implements!(PositionError: AutoTraits, Copy, Eq, Error);
    let _ = [PositionError::Empty, PositionError::TooLarge, PositionError::NoMineTotal];
    let _: fn(usize, char) -> PositionError = |line, symbol| PositionError::Symbol { line, symbol };
    let _: fn(usize) -> PositionError = |line| PositionError::Gaps { line };
    let _: fn(usize, usize, usize) -> PositionError =
        |line, found, expected| PositionError::Ragged { line, found, expected };
    let _: fn(usize) -> PositionError = |line| PositionError::Interrupted { line };
    let _: fn(Size, Size) -> PositionError =
        |found, stated| PositionError::WrongSize { found, stated };
    let _: fn(u16, u16) -> PositionError = PositionError::TwoMineTotals;
}

fn preset() {
    implements!(Preset: AutoTraits, Copy, Debug, Eq, Hash);
    let _ = [
        Preset::Easy,
        Preset::Medium,
        Preset::Hard,
        Preset::Beginner,
        Preset::Intermediate,
        Preset::Expert,
        Preset::Evil,
    ];
    const _: &[Preset] = Preset::ALL;
    let _: fn(Preset) -> Level = Preset::level;
}

fn record_error() {
    implements!(RecordError: AutoTraits, Copy, Eq, Error);
    let _ = [RecordError::Newer, RecordError::Damaged];
}

fn replay() {
    implements!(Replay: AutoTraits, Clone, Debug, From<Game>, PartialEq);
    let _: fn(Replay) -> Game = |replay| replay.game;
    let _: fn(Replay) -> Name = |replay| replay.player;
    let _: fn(Replay) -> Vec<Pointer> = |replay| replay.path;
    let _: fn(&Replay, &str) -> Option<Vec<u8>> = Replay::to_evf;
    let _: fn(&Replay, &str) -> Option<String> = Replay::to_rawvf;
}

fn review() {
    implements!(Review: AutoTraits, Clone, Debug, PartialEq);
    let _: fn(Review) -> Vec<Verdict> = |review| review.verdicts;
    let _: fn(Review) -> Vec<usize> = |review| review.hesitations;
}

fn rules() {
    implements!(Rules: AutoTraits, Copy, Debug, Default, Eq);
    let _: fn(Rules) -> bool = |rules| rules.question_marks;
    let _: fn(Rules) -> bool = |rules| rules.flag_cap;
    let _: fn(Rules) -> bool = |rules| rules.one_click_chord;
    let _: fn(Rules) -> bool = |rules| rules.flag_around;
    let _: fn(Rules, &Game, Click, Option<Coord>) -> Move = Rules::interpret;
}

fn size() {
    implements!(Size: AutoTraits, Copy, Debug, Display, Hash, Ord);
    const _: u8 = Size::MAX_SIDE;
    let _: fn(Size, Coord) -> bool = Size::contains;
    const fn new(width: u8, height: u8) -> Option<Size> {
        Size::new(width, height)
    }
    const fn width(size: Size) -> u8 {
        Size::width(size)
    }
    const fn height(size: Size) -> u8 {
        Size::height(size)
    }
    const fn area(size: Size) -> usize {
        Size::area(size)
    }
    fn cells(size: Size) -> impl Iterator<Item = Coord> + Send + Sync {
        Size::cells(size)
    }
    fn neighbours(size: Size, cell: Coord) -> impl Iterator<Item = Coord> + Send + Sync {
        Size::neighbours(size, cell)
    }
}

fn solver() {
    implements!(Solver: Default, RefUnwindSafe, Unpin, UnwindSafe);
    let _: fn(&mut Solver, Level, Start, u64) -> bool = Solver::play;
    let _: fn() -> Solver = Solver::new;
    let _: fn(Budget) -> Solver = Solver::with_budget;
    let _: fn(&mut Solver, &Position) -> Result<Odds, Impossible> = Solver::solve;
}

fn start() {
    implements!(Start: AutoTraits, Copy, Debug, Eq);
    let _ = [Start::Safe, Start::Opening];
}

fn stats() {
    implements!(Stats: AutoTraits, Copy, Debug, Default, Eq);
    let _: fn(Stats) -> u32 = |stats| stats.time_ms;
    let _: fn(Stats) -> u16 = |stats| stats.bbbv;
    let _: fn(Stats) -> u16 = |stats| stats.solved_bbbv;
    let _: fn(Stats) -> u16 = |stats| stats.openings;
    let _: fn(Stats) -> u16 = |stats| stats.islands;
    let _: fn(Stats) -> u32 = |stats| stats.left;
    let _: fn(Stats) -> u32 = |stats| stats.right;
    let _: fn(Stats) -> u32 = |stats| stats.chords;
    let _: fn(Stats) -> u32 = |stats| stats.effective;
    let _: fn(Stats) -> bool = |stats| stats.used_flags;
    let _: fn(&Stats) -> u32 = Stats::clicks;
    let _: fn(&Stats) -> Option<f64> = Stats::bbbv_per_second;
    let _: fn(&Stats) -> Option<f64> = Stats::efficiency;
    let _: fn(&Stats) -> Option<f64> = Stats::correctness;
    let _: fn(&Stats) -> Option<f64> = Stats::throughput;
    let _: fn(&Stats) -> Option<f64> = Stats::estimated_time_ms;
}

fn status() {
    implements!(Status: AutoTraits, Copy, Debug, Eq);
    exactly_these_variants!(Status: Ready, Playing, Won, Lost);
    let _: fn(Status) -> bool = Status::is_over;
}

fn step() {
    implements!(Step: AutoTraits, Clone, Debug, PartialEq);
    let _: fn(Step) -> Pattern = |step| step.pattern;
    let _: fn(Step) -> Vec<Coord> = |step| step.clues;
    let _: fn(Step) -> bool = |step| step.uses_mine_total;
    let _: fn(Step) -> Vec<Coord> = |step| step.safe;
    let _: fn(Step) -> Vec<Coord> = |step| step.mines;
    let _: fn(Step) -> bool = |step| step.flagged;
    let _: fn(Step) -> Vec<Page> = |step| step.pages;
}

fn sunk() {
    implements!(Sunk: AutoTraits, Copy, Debug, Eq);
    exactly_these_variants!(Sunk: Cell, Block);
}

fn tile() {
    implements!(Tile: AutoTraits, Copy, Debug, Eq);
    let _ = |value: Tile| match value {
        Tile::Covered
        | Tile::Flag
        | Tile::Question
        | Tile::Open(..)
        | Tile::Mine
        | Tile::Exploded
        | Tile::WrongFlag => {}
    };
    let _: fn(u8) -> Tile = Tile::Open;
    let _: fn(Tile) -> bool = Tile::can_open;
    let _: fn(Tile) -> bool = Tile::can_mark;
}

fn timed_move() {
    implements!(TimedMove: AutoTraits, Copy, Debug, Eq);
    let _: fn(Move, u32) -> TimedMove = |played, time_ms| TimedMove { played, time_ms };
}

fn verdict() {
    implements!(Verdict: AutoTraits, Copy, Debug, PartialEq);
    let _ = |value: Verdict| match value {
        Verdict::FirstMove
        | Verdict::Proved
        | Verdict::NeedlessGuess { .. }
        | Verdict::ForcedGuess { .. }
        | Verdict::GuessedFlag
        | Verdict::Mistake
        | Verdict::MisledChord
        | Verdict::Wasted
        | Verdict::Unjudged => {}
    };
    let _: fn(f64) -> Verdict = |risk| Verdict::NeedlessGuess { risk };
    let _: fn(f64, f64) -> Verdict = |risk, least| Verdict::ForcedGuess { risk, least };
    let _: fn(Verdict) -> bool = Verdict::is_key;
}

fn free_functions() {
    let _: fn(f64) -> u8 = whole_percent;
}

#[cfg(feature = "serde")]
fn serde_feature() {
    use serde::{Serialize, de::DeserializeOwned};

    implements!(Coord: Serialize, DeserializeOwned);
    implements!(Difficulty: Serialize, DeserializeOwned);
    implements!(Grade: Serialize, DeserializeOwned);
    implements!(Language: Serialize, DeserializeOwned);
    implements!(Lesson: Serialize, DeserializeOwned);
    implements!(Mark: Serialize, DeserializeOwned);
    implements!(Move: Serialize, DeserializeOwned);
    implements!(MoveKind: Serialize, DeserializeOwned);
    implements!(Page: Serialize, DeserializeOwned);
    implements!(Pattern: Serialize, DeserializeOwned);
    implements!(Pointer: Serialize, DeserializeOwned);
    implements!(Review: Serialize, DeserializeOwned);
    implements!(Verdict: Serialize, DeserializeOwned);
}
