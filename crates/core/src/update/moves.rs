//! A click on the board, and all that follows from a move.

use minesweeper_engine::{Click, Coord, Effect, Game, Move, MoveKind, Status, Tile};
use minesweeper_model::Origin;

use super::{
    analysis, assistance, coach, daily, dealing, exercises, fair_play, flag_tip, games, hints,
    links, referee, results, screen, solving,
};
use crate::{BoardEvent, Command, Notice, Solving, SoundCue, State, Study, context::Context};

/// An opening of more cells than this has a sound of its own.
const LARGEST_PLAIN_REVEAL: u16 = 8;

pub fn click(state: &mut State, cx: &mut Context, click: Click, cell: Option<Coord>) {
    if state.coach.puzzle().is_some_and(Solving::has_pencil) {
        solving::pencil(state, cx, click, cell);
    } else {
        click_to_play(state, cx, click, cell);
    }
}

/// A click that is meant as a move stays one, even if the pencil is taken up while it waits.
pub fn click_to_play(state: &mut State, cx: &mut Context, click: Click, cell: Option<Coord>) {
    let on_board = cell.filter(|&cell| state.shown_game().size().contains(cell));
    if referee::holds_back(state, click, cell) {
        return;
    }
    match (state.coach.study(), on_board) {
        // The player cannot have meant it for a board that is not there yet.
        _ if state.deal().is_some() => {}
        (None, _) => click_in_game(state, cx, click, cell),
        (Some(Study::Exercise(_)), Some(cell)) => exercises::click(state, cx, click, cell),
        (Some(Study::Analysis(_)), Some(cell)) => analysis::click(state, cx, click, cell),
        (Some(Study::Puzzle(_)), Some(cell)) => solving::click(state, cx, click, cell),
        (Some(_), _) => {}
    }
}

pub fn click_in_game(state: &mut State, cx: &mut Context, click: Click, cell: Option<Coord>) {
    if state.games.current().status().is_over()
        || daily::was_begun_elsewhere(state, cx)
        || links::was_challenge_seen_elsewhere(state, cx)
    {
        return;
    }
    let game = &state.games.current().game;
    let played = from_shared_start(state, state.settings.rules().interpret(game, click, cell));
    if !state.allows_flags() && click == Click::Right && !takes_mark_off(game, cell) {
        return;
    }
    if let Some(first) = game.awaits_deal(played) {
        dealing::begin(state, cx, first);
    } else if !fair_play::asks_for_ruling(state, cx, played) {
        play_in_game(state, cx, played);
    }
}

pub fn play_in_game(state: &mut State, cx: &mut Context, played: Move) {
    let was_ready = state.games.current().status() == Status::Ready;
    let effect = state.games.play(cx, played);
    if was_ready && matches!(effect, Effect::Opened(_) | Effect::Exploded) {
        remember_challenge(state, cx);
    }
    after_move(state, cx, played, effect);
}

/// A flag from before flags were turned off must not block its cell for good.
fn takes_mark_off(game: &Game, cell: Option<Coord>) -> bool {
    let tile = cell.filter(|&cell| game.size().contains(cell)).map(|cell| game.tile(cell));
    matches!(tile, Some(Tile::Flag | Tile::Question))
}

/// Where everyone starts from one cell, a first reveal anywhere else stands for that cell.
fn from_shared_start(state: &State, played: Move) -> Move {
    let current = state.games.current();
    let opens = played.kind == MoveKind::Reveal
        && played.cell.is_some_and(|cell| current.game.tile(cell).can_open());
    match current.start {
        Some(start) if opens && current.origin != Origin::Own => match current.status() {
            Status::Ready => Move::new(MoveKind::Reveal, start),
            _ => played,
        },
        _ => played,
    }
}

fn remember_challenge(state: &mut State, cx: &mut Context) {
    let current = state.games.current();
    if let Origin::Challenge(_) = current.origin {
        state.records.change_progress(cx, |progress| progress.record_seen_board(&current.game));
    }
}

/// Changes the board that is on show, and nothing else. [`after_move`] must follow.
pub fn play(state: &mut State, cx: &mut Context, played: Move) -> Effect {
    if let Some(exercise) = state.coach.exercise_mut() {
        exercise.play(played)
    } else if let Some(solving) = state.coach.puzzle_mut() {
        solving.board_mut().play(played)
    } else {
        state.games.play(cx, played)
    }
}

pub fn after_move(state: &mut State, cx: &mut Context, played: Move, effect: Effect) {
    screen::move_on(state);
    if state.coach.puzzle().is_some() {
        return solving::after_move(state, cx, played, effect);
    }
    report(state, cx, BoardEvent::Played(played, effect));
    match effect {
        Effect::Opened(_) | Effect::Exploded => coach::position_changed(state),
        Effect::Marked(_) => hints::flags_changed(state),
        Effect::Nothing => {}
    }
    if state.coach.study().is_some() {
        return exercises::after_move(state, cx);
    }

    if played.kind == MoveKind::RefusedFlag {
        state.screen.notify(cx, Notice::NoFlagsLeft);
    }
    if let Some(time) = state.games.current().best_time() {
        state.records.add_best_time(cx, time);
    }
    flag_tip::after_move(state, cx);
    daily::record_result(state, cx);
    let current = state.games.current();
    if current.counted_day().is_none() && current.status() != Status::Ready {
        assistance::mark_daily_on_board_of(state, cx, &current.game.clone());
    }
    let is_given = state.games.current().dealt_as().is_none();
    if effect == Effect::Exploded && !is_given && state.settings.restart_on_loss {
        // The loss goes unjudged, since the next deal would have to wait for the solver.
        games::new_game(state, cx, state.next_category());
    } else {
        results::judge_current(state);
    }
}

/// Shows, sounds and announces what has happened.
pub fn report(state: &mut State, cx: &mut Context, event: BoardEvent) {
    state.screen.announce(event);
    let Some(cue) = sound_of(event, state.shown_game().status()) else { return };
    if state.settings.sound {
        cx.push(Command::PlaySound(cue));
    }
    if let Some(pattern) = vibration_of(cue).filter(|_| state.settings.vibration) {
        cx.push(Command::Vibrate(pattern));
    }
}

fn sound_of(event: BoardEvent, status: Status) -> Option<SoundCue> {
    let (played, effect) = match event {
        BoardEvent::Played(played, effect) => (played, effect),
        BoardEvent::Refused(_) => return Some(SoundCue::Refusal),
        BoardEvent::Pencilled(_) | BoardEvent::PencilMarksCleared | BoardEvent::Undone => {
            return Some(SoundCue::Unflag);
        }
        _ => return None,
    };
    Some(match (effect, played.kind) {
        (Effect::Exploded, _) => SoundCue::Explosion,
        (Effect::Opened(_), _) if status == Status::Won => SoundCue::Win,
        (Effect::Opened(..=LARGEST_PLAIN_REVEAL), _) => SoundCue::Reveal,
        (Effect::Opened(_), _) => SoundCue::Opening,
        (Effect::Marked(_), MoveKind::Flag | MoveKind::FlagAround) => SoundCue::Flag,
        (Effect::Marked(_), _) => SoundCue::Unflag,
        (Effect::Nothing, MoveKind::RefusedFlag) => SoundCue::Refusal,
        (Effect::Nothing, _) => return None,
    })
}

fn vibration_of(cue: SoundCue) -> Option<&'static [u8]> {
    match cue {
        SoundCue::Reveal | SoundCue::Opening => None,
        SoundCue::Flag => Some(&[24]),
        SoundCue::Unflag => Some(&[14]),
        SoundCue::Refusal => Some(&[14, 60, 14]),
        SoundCue::Explosion => Some(&[180]),
        SoundCue::Win => Some(&[30, 60, 30, 60, 90]),
    }
}
