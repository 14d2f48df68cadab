//! Opening puzzles, and sharing them.

use minesweeper_engine::{CampaignId, Puzzle, Size, Tier};
use minesweeper_model::{Merge, PuzzleAttempt, PuzzleId, link, messages::solver::Job};

use super::puzzle_moves;
use crate::{
    Command, Sheet, Solving, State, Study,
    context::Context,
    update::shared::{advice, late_boards, sheets, studies},
};

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleAction {
    Open(CampaignId),
    /// Goes on with an endless puzzle that was left half done.
    Resume(Tier, Puzzle),
    Make(Tier, Size),
    CancelMaking,
    /// Once a puzzle is solved, goes on to the next of the campaign, or to another of its tier.
    Next,
    StartAgain,
    Share,
    TogglePencil,
    ClearPencilMarks,
    Undo,
}

pub fn update(state: &mut State, cx: &mut Context, action: PuzzleAction) {
    let attempt = state.coach.puzzle().map(|solving| solving.attempt().clone());
    match (action, attempt) {
        (PuzzleAction::Open(id), _) => open_in_campaign(state, cx, id),
        (PuzzleAction::Resume(tier, puzzle), _) => open(state, cx, PuzzleId::Endless(tier), puzzle),
        (PuzzleAction::Make(tier, size), _) => make(state, cx, tier, size),
        (PuzzleAction::CancelMaking, _) => late_boards::cancel_puzzle(state),
        (_, None) => {}
        (PuzzleAction::Next, Some(attempt)) => next(state, cx, &attempt),
        (PuzzleAction::StartAgain, Some(attempt)) => {
            // Undo mends a slip, but must not bring a helped board back with a new star.
            let can_undo = !attempt.is_solved() && !attempt.was_helped();
            let earlier = Vec::from_iter(can_undo.then(|| attempt.snapshot().clone()));
            begin(state, cx, Solving::new(attempt.again(), earlier, None));
            puzzle_moves::save(state, cx);
        }
        (PuzzleAction::Share, Some(attempt)) => {
            let fragment = link::puzzle_fragment(&attempt);
            cx.push(Command::ShareLink { text: String::new(), fragment });
        }
        (PuzzleAction::TogglePencil, _) => puzzle_moves::toggle_pencil(state, cx),
        (PuzzleAction::ClearPencilMarks, _) => puzzle_moves::clear_pencil_marks(state, cx),
        (PuzzleAction::Undo, _) => puzzle_moves::undo(state, cx),
    }
}

pub fn open_in_campaign(state: &mut State, cx: &mut Context, id: CampaignId) {
    if let Some(puzzle) = id.puzzle() {
        open(state, cx, PuzzleId::Campaign(id), puzzle);
    }
}

/// A puzzle opens as it was left, and a solved one from its start.
pub fn open(state: &mut State, cx: &mut Context, id: PuzzleId, puzzle: Puzzle) {
    let shown = state.coach.puzzle().map(Solving::attempt);
    if shown.is_some_and(|shown| *shown.puzzle() == puzzle && !shown.is_solved()) {
        return sheets::close_sheet(state, cx);
    }
    let attempt = match state.records.puzzles().get(&puzzle) {
        Some(earlier) if earlier.is_solved() => earlier.again(),
        Some(earlier) => earlier.clone(),
        None => PuzzleAttempt::new(id, puzzle),
    };
    let left = state.coach.take_left_puzzle(&attempt);
    begin(state, cx, left.unwrap_or_else(|| Solving::new(attempt, Vec::new(), None)));
}

pub fn begin(state: &mut State, cx: &mut Context, solving: Solving) {
    studies::begin(state, cx, Study::Puzzle(solving));
    follow_other_copies(state, cx);
}

fn next(state: &mut State, cx: &mut Context, attempt: &PuzzleAttempt) {
    match attempt.id() {
        _ if !attempt.is_solved() => {}
        PuzzleId::Endless(tier) => make(state, cx, tier, attempt.puzzle().layout().size()),
        PuzzleId::Campaign(id) => match state.records.progress().unsolved_puzzle_from(Some(id)) {
            Some(next) => open_in_campaign(state, cx, next),
            None => sheets::show_sheet(state, cx, Some(Sheet::EndlessPuzzles)),
        },
    }
}

fn make(state: &mut State, cx: &Context, tier: Tier, size: Size) {
    late_boards::cancel_puzzle(state);
    state.solver.ask(Job::MakePuzzle { tier, size, seed: cx.now.entropy });
}

/// Takes in what another tab or a backup has done with the puzzle on the board.
pub fn follow_other_copies(state: &mut State, cx: &mut Context) {
    let Some(solving) = state.coach.puzzle() else { return };
    let Some(copy) = state.records.puzzles().get(solving.attempt().puzzle()) else { return };
    let mut merged = solving.attempt().clone();
    merged.merge(copy);
    if merged != *solving.attempt() {
        let solving = Solving::new(merged, Vec::new(), solving.pencil());
        advice::clear(state, cx, Some(Study::Puzzle(solving)));
    }
}
