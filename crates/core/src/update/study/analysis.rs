//! A position from outside: checking it, correcting it, and going on after a hint.

use std::rc::Rc;

use minesweeper_engine::{Click, Coord, Mark, MoveKind, Side, Size, Tile};
use minesweeper_model::{Draft, link, messages::solver::CheckPosition};

use crate::{
    Analysis, BoardEvent, Command, Entrance, Picture, State, StoryKind, Study,
    context::Context,
    update::shared::{advice, moves, studies},
};

#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisAction {
    /// Opens an empty board, to be filled in by hand.
    Begin(Size),
    /// Opens the position that was left last.
    Resume,
    /// Goes back to checking the position.
    Check,
    /// Confirms the cell in doubt, or turns to the next. With none left, it shows a safe cell.
    GoOn,
    CloseKeypad,
    /// Says what the selected cell shows. With none, it is for the cell on which it was typed.
    Enter(Option<Coord>, Tile),
    ChangeAlike(bool),
    SetMineTotal(Option<u16>),
    Resize(Size),
    Cut(Side, bool),
    Undo,
    TogglePicture,
    Share,
}

pub fn update(state: &mut State, cx: &mut Context, action: AnalysisAction) {
    match (action, state.table.analysis_mut()) {
        (AnalysisAction::Begin(size), _) => begin(state, cx, Draft::empty(size).into()),
        (AnalysisAction::Resume, _) => {
            if let Some(draft) = state.table.take_left_draft() {
                begin(state, cx, draft);
            }
        }

        (_, None) => {}
        (AnalysisAction::Check, _) => revise(state, cx, &|draft| {
            if !draft.is_being_checked {
                (draft.is_being_checked, draft.asked) = (true, Vec::new());
            }
        }),
        (AnalysisAction::GoOn, _) => go_on(state, cx),
        (AnalysisAction::CloseKeypad, Some(analysis)) if analysis.is_being_checked() => {
            analysis.select(None)
        }
        (AnalysisAction::CloseKeypad, _) => revise(state, cx, &|draft| draft.asked.clear()),
        (AnalysisAction::Enter(cell, tile), _) => enter(state, cx, cell, tile),
        (AnalysisAction::ChangeAlike(is_on), Some(analysis)) => analysis.changes_alike = is_on,
        (AnalysisAction::SetMineTotal(mines), _) => {
            state.coach.wants_odds = true;
            revise(state, cx, &|draft| draft.position.set_mines(mines));
        }
        (AnalysisAction::Resize(size), _) => revise(state, cx, &|draft| draft.resize(size)),
        (AnalysisAction::Cut(side, is_cut), _) => {
            revise(state, cx, &|draft| draft.position.set_cut(side, is_cut));
        }
        (AnalysisAction::Undo, Some(analysis)) if analysis.can_undo() => {
            let size = analysis.draft().position.size();
            analysis.undo();
            follow_change(state, cx, size);
            state.screen.announce(BoardEvent::Undone);
        }
        (AnalysisAction::TogglePicture, Some(analysis)) => analysis.shows_picture ^= true,
        (AnalysisAction::Share, Some(analysis)) if !analysis.is_being_checked() => {
            let fragment = link::position_fragment(analysis.draft());
            cx.push(Command::ShareLink { text: String::new(), fragment });
        }
        (AnalysisAction::Undo | AnalysisAction::Share, _) => {}
    }
}

pub fn begin(state: &mut State, cx: &mut Context, draft: Rc<Draft>) {
    studies::begin(state, cx, Study::Analysis(Analysis::new(draft)));
    advice::toggle_odds(state);
    ask_for_verdict(state);
}

pub fn click(state: &mut State, cx: &mut Context, click: Click, cell: Coord) {
    let is_advised = advised_cells(state).contains(&cell);
    let Some(analysis) = state.table.analysis_mut() else { return };
    let is_asked = analysis.draft().asked.contains(&cell);
    if click != Click::Right && (analysis.is_being_checked() || is_asked) {
        analysis.select(Some(cell));
    } else if click != Click::Right && is_advised {
        ask_what_was_found(state, cx, Some(cell));
    } else if !analysis.is_being_checked() {
        moves::click(state, cx, click, Some(cell));
        if click == Click::Right {
            ask_for_verdict(state);
        }
    } else if state.board().size().contains(cell) {
        // As in a game, this plants a flag or takes one off.
        match state.board().tile(cell) {
            Tile::Covered => set(state, cx, &[cell], Tile::Flag),
            Tile::Flag => set(state, cx, &[cell], Tile::Covered),
            _ => self::click(state, cx, Click::Left, cell),
        }
    }
}

fn enter(state: &mut State, cx: &mut Context, typed_on: Option<Coord>, tile: Tile) {
    let (size, Some(analysis)) = (state.board().size(), state.table.analysis()) else { return };
    let selected = analysis.selected().map(|(cell, _)| cell);
    let Some(cell) = selected.or(typed_on).filter(|&cell| size.contains(cell)) else { return };
    let has_company = selected.is_some() && analysis.changes_alike;
    let cells = if has_company { analysis.alike() } else { vec![cell] };
    let is_by_hand = analysis.is_being_checked() && analysis.draft().looks.is_empty();
    let was_asking = analysis.is_asking();
    set(state, cx, &cells, tile);

    let Some(analysis) = state.table.analysis_mut() else { return };
    if is_by_hand && selected.is_some() {
        analysis.select(size.cells().skip_while(|&other| other != cell).nth(1));
    } else if was_asking && !analysis.is_being_checked() && !analysis.is_asking() {
        show_safe_cell(state);
    }
}

fn set(state: &mut State, cx: &mut Context, cells: &[Coord], tile: Tile) {
    let around = Vec::from_iter(state.board().size().neighbours(cells[0]));
    revise(state, cx, &|draft| {
        draft.set(cells, tile);
        // In the player's game, an empty cell has opened those around it too.
        for &next in around.iter().filter(|_| tile == Tile::Open(0) && !draft.is_being_checked) {
            if draft.position.number(next).is_none() && !draft.asked.contains(&next) {
                draft.asked.push(next);
            }
        }
    });
    state.screen.announce(BoardEvent::Entered(cells[0]));
}

fn go_on(state: &mut State, cx: &mut Context) {
    let Some(analysis) = state.table.analysis_mut().filter(|it| it.is_being_checked()) else {
        return;
    };
    if let Some((_, tile)) = analysis.selected().filter(|_| analysis.is_asking()) {
        enter(state, cx, None, tile);
    } else if let Some(&doubted) = analysis.draft().asked.first() {
        analysis.select(Some(doubted));
    } else if analysis.contradiction().is_some() {
        analysis.select(None);
    } else {
        revise(state, cx, &|draft| draft.is_being_checked = false);
        state.table.study_flag_mode = false;
        show_safe_cell(state);
    }
}

/// The cells that the hint on show says to open, once it has marked them.
fn advised_cells(state: &State) -> Vec<Coord> {
    let Some(story) = state.story() else { return Vec::new() };
    let is_told = story.index() > 0 || story.page().marks.iter().any(|it| it.1 == Mark::Safe);
    match story.kind() {
        StoryKind::Hint { moves, .. } if is_told => moves
            .iter()
            .filter(|one| one.kind == MoveKind::Reveal)
            .flat_map(|one| one.cell)
            .collect(),
        _ => Vec::new(),
    }
}

/// Closes the hint on show, and asks what its cells turned out to be.
pub fn ask_what_was_found(state: &mut State, cx: &mut Context, first: Option<Coord>) {
    let cells = advised_cells(state);
    revise(state, cx, &|draft| draft.asked = cells.clone());
    if let Some(analysis) = state.table.analysis_mut().filter(|_| first.is_some()) {
        analysis.select(first);
    }
}

fn show_safe_cell(state: &mut State) {
    state.coach.hint_job = state.solver.ask(state.way().hint_job(), |state, cx, mut hint| {
        if let Some(Some(hint)) = &mut hint {
            hint.begin_with_answer();
        }
        advice::show_hint(state, cx, hint);
    });
}

fn revise(state: &mut State, cx: &mut Context, change: &dyn Fn(&mut Draft)) {
    let Some(analysis) = state.table.analysis_mut() else { return };
    let mut draft = Draft::clone(analysis.draft());
    let size = draft.position.size();
    change(&mut draft);
    analysis.revise(draft);
    follow_change(state, cx, size);
}

/// Whatever was said of the last position, which had `size`, no longer holds.
fn follow_change(state: &mut State, cx: &mut Context, size: Size) {
    let Some(analysis) = state.table.analysis_mut() else { return };
    analysis.verdict = Ok(Vec::new());
    if analysis.draft().position.size() != size {
        let now = analysis.draft().position.size();
        if let Some(Picture { crop: [left, top, right, bottom], .. }) = &mut analysis.picture {
            *right = *left + (*right - *left) * f64::from(now.width()) / f64::from(size.width());
            *bottom = *top + (*bottom - *top) * f64::from(now.height()) / f64::from(size.height());
        }
        let resized = analysis.clone();
        state.clear_table(cx, Some(Study::Analysis(resized)), Entrance::InPlace);
    }
    state.coach.odds = None;
    advice::position_changed(state);
    ask_for_verdict(state);
}

fn ask_for_verdict(state: &mut State) {
    let Some(draft) = state.table.analysis().map(Analysis::draft) else { return };
    let job = CheckPosition { position: draft.position.clone(), flags: draft.flags.clone() };
    state.table.study_jobs = vec![state.solver.ask(job, |state, _, verdict| {
        if let Some((analysis, verdict)) = state.table.analysis_mut().zip(verdict) {
            analysis.verdict = verdict;
        }
    })];
}
