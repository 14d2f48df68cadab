//! The main public items that the engine's second release added, with their signatures.
//!
//! The test is that this program compiles. If it does not, a change has broken the engine's users:
//! mend the engine, and leave this file as it is. Each function below checks the type of its name.

#![allow(dead_code, reason = "nothing here needs to run")]
#![allow(clippy::type_complexity, reason = "the signatures are spelled out on purpose")]

use std::{
    borrow::Cow,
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

fn main() {}

fn advice(advice: Advice) {
    implements!(Advice: AutoTraits, Clone, Debug, PartialEq);
    let _: (Vec<Slide>, Vec<Move>, Option<Coord>) =
        (advice.slides, advice.moves, advice.wrong_flag);
}

fn campaign_id() {
    implements!(CampaignId: AutoTraits, Copy, Debug, Display, Hash, Ord, FromStr<Err = NotAPuzzle>);
    let _: fn(u8, u8) -> CampaignId = |chapter, number| CampaignId { chapter, number };
    let _: Vec<CampaignId> = CampaignId::all().collect();
    let _: fn(CampaignId) -> Shape = CampaignId::shape;
    let _: fn(CampaignId) -> Option<Puzzle> = CampaignId::puzzle;
}

fn coach() {
    type Advised = Result<Option<Advice>, Impossible>;
    implements!(Coach: Default);
    let _: fn(Coach) -> Coach = Coach::for_fair_play;
    let _: fn(&mut Coach, &Position, &[Coord], Option<Coord>) -> Advised = Coach::advise;
    let _: fn(&mut Coach, Lesson, &Position, &[Coord], Option<Coord>) -> Advised =
        Coach::advise_in_lesson;
    let _: fn(&mut Coach, &Game, Move) -> (Verdict, Vec<Slide>) = Coach::explain_in_slides;
    let _: fn(&mut Coach, &Game) -> Option<Loss> = Coach::explain_loss;
    let _: fn(&mut Coach, &Position, &[Coord], Coord, bool) -> Option<Slide> = Coach::refute;
}

fn document() {
    let _: fn(&[u8], Option<Format>, Option<u16>) -> Result<Reading, FileError> =
        Document::read_with_flags;
}

fn evf_mode() {
    implements!(EvfMode: AutoTraits, Copy, Debug, Eq);
    let _ = [EvfMode::Standard, EvfMode::Replayed, EvfMode::NoGuess, EvfMode::Fair];
}

fn file_error() {
    let _ = FileError::SeveralReplays;
    let _: fn(&FileError) -> Phrase = FileError::phrase;
}

fn format() {
    let _: fn(Format, Shape) -> bool = Format::holds;
}

fn game() {
    let _: fn(&Game, Coord) -> bool = Game::shows_blank;
    let _: fn(&Game, Move) -> Vec<Coord> = Game::would_open;
    let _: fn(&Game) -> u16 = Game::open_count;
    let _: fn(&Game) -> f64 = Game::share_cleared;
    let _: fn(&Game) -> u32 = Game::clicks;
    let _: fn(&mut Game, Layout) -> bool = Game::move_mines;
}

fn language() {
    use Language::*;
    let _ = [Spanish, BrazilianPortuguese, French, German, Russian, Japanese, Korean];
}

fn layout() {
    let _: fn(Level, Coord, u64) -> Layout = Layout::deal_classic;
    let _: fn(&Layout, Shape) -> Result<Layout, ShapeError> = Layout::with_shape;
    let _: fn(&Layout) -> Vec<Move> = Layout::par;
    let _: fn(&Layout, Option<Coord>) -> String = Layout::to_text_with_start;
}

fn lesson() {
    let _ = [Lesson::Hex, Lesson::Torus, Lesson::Knight];
    let _: fn(Lesson) -> (Game, Vec<Slide>) = Lesson::slides;
    let _: fn(Shape) -> &'static [Lesson] = Lesson::of_shape;
    let _: fn(Lesson) -> Shape = Lesson::shape;
}

fn level() {
    let _: fn(Size, u16) -> Result<Level, LevelError> = Level::of;
    let _: fn(Level, Shape) -> Result<Level, ShapeError> = Level::with_shape;
}

fn loss(loss: Loss) {
    implements!(Loss: AutoTraits, Clone, Debug, PartialEq);
    let _: (Verdict, Option<Slide>, Option<Lesson>) = (loss.verdict, loss.reason, loss.lesson);
}

fn move_kind() {
    let _: fn(MoveKind) -> u8 = MoveKind::code;
    let _: fn(u8) -> Option<MoveKind> = MoveKind::from_code;
}

fn name() {
    let _: fn(&Name) -> String = Name::decoded;
}

fn no_puzzle() {
    implements!(NoPuzzle: AutoTraits, Copy, Eq, Error);
    let _ = [NoPuzzle::Size, NoPuzzle::NotFound];
    let _: fn(u16, u16) -> NoPuzzle = |fewest, most| NoPuzzle::Mines { fewest, most };
}

fn not_a_puzzle() {
    implements!(NotAPuzzle: AutoTraits, Copy, Eq, Error);
}

fn phrase(phrase: Phrase) {
    implements!(Phrase: AutoTraits, Clone, Debug, PartialEq);
    let _: Cow<'static, str> = phrase.id;
    let _: Vec<(Cow<'static, str>, PhraseValue)> = phrase.arguments;
    let _: Phrase = Phrase::new("id", [("variable", PhraseValue::Number(1.0))]);
}

fn phrase_value() {
    implements!(PhraseValue: AutoTraits, Clone, Debug, PartialEq, From<&'static str>, From<String>);
    implements!(PhraseValue: From<u8>, From<u16>, From<u32>, From<i32>, From<usize>);
    let _: fn(f64) -> PhraseValue = PhraseValue::Number;
    let _: fn(Cow<'static, str>) -> PhraseValue = PhraseValue::Text;
}

fn position() {
    let _: fn(&Position, Coord) -> bool = Position::shows_blank;
    let _: fn(&Position, &[Coord]) -> Option<Vec<(Coord, bool)>> = Position::settled_by_one_number;
    let _: fn(&str, Option<u16>, Option<Shape>) -> Result<Position, PositionError> =
        Position::read_on_shape;
}

fn position_error() {
    use PositionError::*;
    let _ = [Board, BoardOrPosition];
    let _: fn(u16, u16) -> PositionError = |found, stated| WrongTotal { found, stated };
    let _: fn(usize, usize) -> PositionError = |line, column| WrongNumber { line, column };
    let _: fn(usize) -> [PositionError; 2] = |line| [Several { line }, UnclearLine { line }];
    let _: fn(char) -> PositionError = |symbol| UnclearSymbol { symbol };
    let _: fn(ShapeError) -> PositionError = PositionError::Shape;
}

fn preset() {
    use Preset::*;
    let _ = [Pocket, Tall, Tower, OldBeginner];
    let _ = [HexEasy, HexMedium, HexHard];
    let _ = [TorusEasy, TorusMedium, TorusHard];
    let _ = [KnightEasy, KnightMedium, KnightHard];
    let _: fn(Shape) -> &'static [Preset] = Preset::of_shape;
}

fn puzzle(puzzle: &Puzzle) {
    implements!(Puzzle: AutoTraits, Clone, Debug, Display, Eq, FromStr<Err = NotAPuzzle>);
    let _: Vec<(CampaignId, Puzzle)> = Puzzle::campaign().collect();
    let _: Vec<Coord> = puzzle.starting_cells().collect();
    let _: Vec<Coord> = puzzle.blanks().collect();
    let _: fn(&Puzzle) -> &Layout = Puzzle::layout;
    let _: fn(&Puzzle) -> bool = Puzzle::is_within_limits;
    let _: fn(&Puzzle) -> Game = Puzzle::game;
    let _: fn(&Puzzle, Coord) -> Option<u8> = Puzzle::number;
    let _: fn(&Puzzle) -> Option<Reasoning> = Puzzle::reasoning;
}

fn puzzle_request(request: PuzzleRequest) {
    implements!(PuzzleRequest: AutoTraits, Copy, Debug, Eq);
    let PuzzleRequest { size, mines, tier, allows_blanks, seed, .. } = request;
    let _: (Size, u16, Tier, bool, u64) = (size, mines, tier, allows_blanks, seed);
    let _: RangeInclusive<u8> = PuzzleRequest::SIDES;
    let _: fn(Size, u16, Tier, u64) -> PuzzleRequest = PuzzleRequest::new;
    let _: fn(Size) -> RangeInclusive<u16> = PuzzleRequest::mine_counts;
    let _: fn(Size) -> u16 = PuzzleRequest::usual_mines;
    let _: fn(PuzzleRequest) -> Result<Puzzle, NoPuzzle> = PuzzleRequest::make;
    let _: fn(PuzzleRequest, &mut dyn FnMut(u8)) -> Result<Puzzle, NoPuzzle> =
        PuzzleRequest::make_with_progress;
}

fn reading(reading: Reading) {
    implements!(Reading: AutoTraits, Clone, Debug, PartialEq);
    let _: (Format, Document, Vec<Coord>) = (reading.format, reading.document, reading.flags);
}

fn reasoning(reasoning: Reasoning) {
    implements!(Reasoning: AutoTraits, Copy, Debug, Default, Eq);
    let _: (u8, u8, bool) = (reasoning.stalls, reasoning.deep_stalls, reasoning.needs_counting);
}

fn replay() {
    let _: fn(&Replay, &str, EvfMode, Option<u64>) -> Option<Vec<u8>> = Replay::to_evf_with;
}

fn shape() {
    implements!(Shape: AutoTraits, Copy, Debug, Default, Display, Hash, Ord, FromStr<Err = ShapeError>);
    let _ = [Shape::Square, Shape::Hex, Shape::Torus, Shape::Knight];
    let _: &'static [Shape] = Shape::ALL;
    let _: fn(Shape) -> &'static str = Shape::name;
    let _: fn(Shape) -> u8 = Shape::code;
    let _: fn(u8) -> Option<Shape> = Shape::from_code;
}

fn shape_error() {
    implements!(ShapeError: AutoTraits, Copy, Eq, Error);
    let _ = [ShapeError::Unknown, ShapeError::TorusTooSmall];
    let _: fn(ShapeError) -> Phrase = ShapeError::phrase;
}

fn size() {
    let _: fn(Size, Shape) -> Result<Size, ShapeError> = Size::with_shape;
    let _: fn(Size) -> Shape = Size::shape;
    let _: fn(Size, Coord, Coord) -> bool = Size::touches;
    let _: fn(Size, Coord, Coord) -> (i16, i16) = Size::offset;
}

fn slide(slide: Slide) {
    implements!(Slide: AutoTraits, Clone, Debug, PartialEq);
    let _: (Option<Phrase>, Vec<Phrase>) = (slide.title, slide.lines);
    let _: (Vec<Coord>, Vec<(Coord, Mark)>) = (slide.named, slide.marks);
}

fn solver() {
    let _: fn(&mut Solver, &Position, &Layout, &[Coord], u64) -> FairRuling = Solver::rule_fairly;
}

fn tier() {
    implements!(Tier: AutoTraits, Copy, Debug, Display, Hash, Ord);
    let _ = [Tier::Pairs, Tier::ManyPairs, Tier::Chains, Tier::Counting, Tier::Everything];
    let _: &'static [Tier] = Tier::ALL;
    let _: fn(u8) -> Option<Tier> = Tier::from_number;
    let _: fn(Tier) -> u8 = Tier::number;
    let _: fn(Size, Reasoning) -> Tier = Tier::of;
}

#[cfg(feature = "serde")]
fn serde_feature() {
    use serde::{Serialize, de::DeserializeOwned};

    implements!(Advice: Serialize, DeserializeOwned);
    implements!(CampaignId: Serialize, DeserializeOwned);
    implements!(Game: Serialize, DeserializeOwned);
    implements!(Layout: Serialize, DeserializeOwned);
    implements!(Level: Serialize, DeserializeOwned);
    implements!(Loss: Serialize, DeserializeOwned);
    implements!(Phrase: Serialize, DeserializeOwned);
    implements!(PhraseValue: Serialize, DeserializeOwned);
    implements!(Position: Serialize, DeserializeOwned);
    implements!(Puzzle: Serialize, DeserializeOwned);
    implements!(Size: Serialize, DeserializeOwned);
    implements!(Slide: Serialize, DeserializeOwned);
    implements!(Tier: Serialize, DeserializeOwned);
}
