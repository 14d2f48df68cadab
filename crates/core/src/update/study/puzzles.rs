//! Opening puzzles and sharing them, and their pencil and undo.

use std::rc::Rc;

use minesweeper_engine::{CampaignId, Click, Coord, Place, Puzzle, PuzzleRules, Size, Tier};
use minesweeper_model::{
    Day, Merge, Pencil, PuzzleAttempt, PuzzleBoard, PuzzleId,
    link::{self, LinkError},
    messages::solver::{GradePuzzle, MakeDailyPuzzle, MakePuzzle},
};

use crate::{
    BoardEvent, Command, Entrance, Sheet, Solving, State, Study, TaskResult,
    context::Context,
    table::Proofs,
    tasks::{Postponed, Wanted},
    update::shared::{advice, feedback, sheets, studies},
};

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleAction {
    Open(CampaignId),
    OpenDaily(Day),
    /// Goes on with a puzzle that was left half done.
    Resume(PuzzleId, Puzzle),
    Make(Tier, Size, PuzzleRules),
    CancelMaking,
    /// Once a puzzle is solved, goes on to the next of the campaign, to another of its tier, or back to its day.
    Next,
    StartAgain,
    Share,
    /// Lights the cells of a row, a column or a colour, or puts them out again.
    ToggleLight(Place),
    TogglePencil,
    /// Has the pencil mark this group, or else go back to supposing.
    TogglePencilGroup(u8),
    ClearPencilMarks,
    Undo,
}

pub fn update(state: &mut State, cx: &mut Context, action: PuzzleAction) {
    let attempt = state.table.puzzle().map(|solving| solving.attempt().clone());
    match (action, attempt) {
        (PuzzleAction::Open(id), _) => open_in_campaign(state, cx, id),
        (PuzzleAction::OpenDaily(day), _) => open_daily(state, cx, day),
        (PuzzleAction::Resume(id, puzzle), _) => open(state, cx, id, puzzle),
        (PuzzleAction::Make(tier, size, rules), _) => make(state, cx, tier, size, rules),
        (PuzzleAction::CancelMaking, _) => state.wanted = Wanted::Nothing,
        (_, None) => {}
        (PuzzleAction::Next, Some(attempt)) => next(state, cx, &attempt),
        (PuzzleAction::StartAgain, Some(attempt)) => {
            // Undo mends a slip, but must not bring a helped board back with a new star.
            let can_undo = !attempt.is_solved() && !attempt.help().is_given();
            let earlier = Vec::from_iter(can_undo.then(|| attempt.snapshot().clone()));
            begin(state, cx, Solving::new(attempt.again(), earlier.into(), None));
            if let Some(solving) = state.table.unsolved_puzzle_mut() {
                solving.save(cx, &mut state.records);
            }
        }
        (PuzzleAction::Share, Some(attempt)) => {
            let fragment = link::puzzle_fragment(&attempt);
            cx.push(Command::ShareLink { text: String::new(), fragment });
        }
        (PuzzleAction::TogglePencil, _) => {
            set_pencil(state, state.table.pencil().xor(Some(Pencil::Safe)))
        }
        (PuzzleAction::TogglePencilGroup(group), _) => {
            let is_chosen = state.table.pencil() == Some(Pencil::Group(group));
            set_pencil(state, Some(if is_chosen { Pencil::Safe } else { Pencil::Group(group) }));
        }
        (PuzzleAction::ToggleLight(place), _) => {
            if let Some(solving) = state.table.unsolved_puzzle_mut() {
                solving.lit = (solving.lit != Some(place)).then_some(place);
            }
        }
        (PuzzleAction::ClearPencilMarks, _) => {
            if state.table.puzzle().is_some_and(|solving| solving.pencilled().has_pencil_marks()) {
                change_pencil_marks(state, cx, |board| {
                    board.clear_pencil_marks();
                    BoardEvent::PencilMarksCleared
                });
            }
        }
        (PuzzleAction::Undo, _) => undo(state, cx),
    }
}

pub fn open_from_link(state: &mut State, puzzle: Puzzle) {
    let job =
        state.solver.ask(GradePuzzle { puzzle: puzzle.clone() }, |state, cx, tier| match tier {
            Some(Some(tier)) => open(state, cx, PuzzleId::Endless(tier), puzzle),
            Some(None) => state.screen.show_result(cx, TaskResult::BadLink(LinkError::Unsolvable)),
            None => state.screen.show_result(cx, TaskResult::PuzzleFailed),
        });
    state.wanted = Wanted::Board(job);
}

pub fn open_daily(state: &mut State, cx: &mut Context, day: Day) {
    let id = PuzzleId::Daily(day);
    if let Some(begun) = state.records.puzzles().daily(day) {
        return open(state, cx, id, begun.puzzle().clone());
    }
    state.wanted = Wanted::Board(state.solver.ask(
        MakeDailyPuzzle { day },
        move |state, cx, made| match made {
            Some(puzzle) => open(state, cx, id, puzzle),
            None => state.screen.show_result(cx, TaskResult::PuzzleFailed),
        },
    ));
}

pub fn open_in_campaign(state: &mut State, cx: &mut Context, id: CampaignId) {
    if let Some(puzzle) = id.puzzle() {
        open(state, cx, PuzzleId::Campaign(id), puzzle);
    }
}

/// Waits for the database, which may hold the puzzle half done.
pub fn open(state: &mut State, cx: &mut Context, id: PuzzleId, puzzle: Puzzle) {
    match state.keeping.has_read_database() {
        true => open_at_once(state, cx, id, puzzle),
        false => state.wanted = Wanted::Records(Postponed::OpenPuzzle(id, puzzle)),
    }
}

/// A puzzle opens as it was left, and a solved one from its start.
fn open_at_once(state: &mut State, cx: &mut Context, id: PuzzleId, puzzle: Puzzle) {
    let shown = state.table.puzzle().map(Solving::attempt);
    if shown.is_some_and(|shown| *shown.puzzle() == puzzle && !shown.is_solved()) {
        return sheets::close_sheet(state, cx);
    }
    let attempt = match state.records.puzzles().get(&puzzle) {
        Some(earlier) if earlier.is_solved() => earlier.again(),
        Some(earlier) => earlier.clone(),
        None => PuzzleAttempt::new(id, puzzle),
    };
    let left = state.table.take_left_puzzle(&attempt);
    let mut solving = left.unwrap_or_else(|| Solving::new(attempt, Rc::default(), None));
    // An endless puzzle cannot be found again unless it is kept from the start.
    if matches!(id, PuzzleId::Endless(_))
        && state.records.puzzles().get(solving.attempt().puzzle()).is_none()
    {
        solving.save(cx, &mut state.records);
    }
    begin(state, cx, solving);
}

pub fn begin(state: &mut State, cx: &mut Context, solving: Solving) {
    studies::begin(state, cx, Study::Puzzle(solving));
    follow_other_copies(state, cx);
}

fn next(state: &mut State, cx: &mut Context, attempt: &PuzzleAttempt) {
    match attempt.id() {
        _ if !attempt.is_solved() => {}
        PuzzleId::Campaign(_) if !state.keeping.has_read_database() => {
            state.wanted = Wanted::Records(Postponed::NextPuzzle)
        }
        PuzzleId::Daily(day) => sheets::show_sheet(state, cx, Some(Sheet::Daily(day))),
        PuzzleId::Endless(tier) => {
            make(state, cx, tier, attempt.puzzle().figure().size(), attempt.puzzle().rules())
        }
        PuzzleId::Campaign(id) => match state.records.puzzles().unsolved_from(Some(id)) {
            Some(next) => open_in_campaign(state, cx, next),
            None => sheets::show_sheet(state, cx, Some(Sheet::EndlessPuzzles)),
        },
    }
}

fn make(state: &mut State, cx: &Context, tier: Tier, size: Size, rules: PuzzleRules) {
    let job = MakePuzzle { tier, size, rules, seed: cx.now.entropy };
    state.wanted = Wanted::NewPuzzle(state.solver.ask(job, move |state, cx, made| match made {
        Some(Some(puzzle)) => open_at_once(state, cx, PuzzleId::Endless(tier), puzzle),
        Some(None) => state.screen.show_result(cx, TaskResult::NoPuzzleFound),
        None => state.screen.show_result(cx, TaskResult::PuzzleFailed),
    }));
}

/// Takes in what another tab or a backup has done with the puzzle on the board.
pub fn follow_other_copies(state: &mut State, cx: &mut Context) {
    let Some(solving) = state.table.puzzle() else { return };
    let Some(copy) = state.records.puzzles().get(solving.attempt().puzzle()) else { return };
    let mut merged = solving.attempt().clone();
    merged.merge(copy);
    if merged != *solving.attempt() {
        let solving = Solving::new(merged, Rc::default(), solving.pencil());
        state.clear_table(cx, Some(Study::Puzzle(solving)), Entrance::InPlace);
    }
}

pub fn turn_pencil(state: &mut State) {
    set_pencil(state, Some(if state.flag_mode() { Pencil::Safe } else { Pencil::Mine }));
}

fn set_pencil(state: &mut State, pencil: Option<Pencil>) {
    if let Some(solving) = state.table.unsolved_puzzle_mut() {
        solving.pencil = pencil;
    }
}

/// What would open a cell supposes it safe or puts it in the chosen group, and what would flag it
/// supposes a mine.
pub fn pencil(state: &mut State, cx: &mut Context, click: Click, cell: Option<Coord>) {
    let (board, pencil) = (state.board(), state.table.pencil());
    let Some(cell) = cell.filter(|&cell| board.size().contains(cell)) else { return };
    match (click, pencil) {
        (Click::Left, Some(Pencil::Group(group))) if board.tile(cell).can_mark() => {
            change_pencil_marks(state, cx, |board| match board.toggle_in_group(cell, group) {
                true => BoardEvent::Grouped(group),
                false => BoardEvent::Pencilled(None),
            });
        }
        (Click::Left | Click::Right, _) if board.tile(cell).can_open() => {
            change_pencil_marks(state, cx, |board| {
                board.toggle_pencil_mark(cell, click == Click::Right);
                BoardEvent::Pencilled(board.pencil_mark(cell))
            });
        }
        _ => {}
    }
}

fn change_pencil_marks(
    state: &mut State,
    cx: &mut Context,
    change: impl FnOnce(&mut PuzzleBoard) -> BoardEvent,
) {
    if let Some(solving) = state.table.unsolved_puzzle_mut() {
        let event = solving.step(cx, &mut state.records, change);
        // Whatever the coach shows hides the pencil marks.
        state.coach.close_story();
        feedback::report(state, cx, event);
    }
}

fn undo(state: &mut State, cx: &mut Context) {
    if state.table.ruling.cell().is_some() {
        // The last move is the one that still waits.
        state.table.drop_waiting_moves();
    } else if let Some(solving) = state.table.unsolved_puzzle_mut().filter(|one| one.can_undo()) {
        solving.undo(cx, &mut state.records);
        state.table.proofs = Proofs::default();
        advice::position_changed(state);
        feedback::report(state, cx, BoardEvent::Undone);
    }
}
