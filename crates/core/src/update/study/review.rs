//! Looking back over a game, and playing on from a moment in it.

use std::rc::Rc;

use minesweeper_engine::{Coord, Habit, MoveKind, Status};
use minesweeper_model::{
    Attempt, Category, GameId, Help, Origin, Pace, Recording,
    messages::solver::{Diagnose, Explain, FindPar, ReviewGame},
};

use crate::{
    BoardEvent, Command, Judgement, Lens, Replay, Sheet, State, StorageCommand, Story, StoryKind,
    Study, TaskResult, Timer,
    context::Context,
    update::shared::{advice, sheets, studies, switching},
};

/// A review sums the game up after its last move.
pub const SUMMARY: usize = usize::MAX;

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewAction {
    /// Reviews the game that the open sheet is about.
    OpenSheetGame,
    /// Plays the replay of a game that the statistics of this category list.
    Watch(GameId, Option<Category>),
    /// Reviews the game that has just ended, from its summary.
    OpenCurrent,
    /// Reviews that game at its last move.
    ShowLastMove,
    /// Shows the position after this many moves.
    Seek(usize),
    SetPlaying(bool),
    ChangeSpeed,
    /// Chooses what the finished board shows.
    LookThrough(Lens),
    /// Goes to the moment at which a habit cost the most.
    SeekWorst(Habit),
    /// Plays the board's par, or goes back from that to the game.
    WatchPar(bool),
    /// Plays the game under review on as practice, from after this many moves.
    PlayOn(usize),
    /// Takes back the move that has just lost.
    Undo,
}

pub fn update(state: &mut State, cx: &mut Context, action: ReviewAction) {
    match action {
        ReviewAction::OpenSheetGame => open_sheet_game(state, cx),
        ReviewAction::Watch(id, category) => {
            // The game's sheet says so if the game is slow to come, or does not come.
            sheets::show_sheet(state, cx, Some(Sheet::Game(id, category)));
            state.history.await_replay();
            watch_sheet_game(state, cx);
        }
        ReviewAction::OpenCurrent => open_current(state, cx, SUMMARY),
        ReviewAction::ShowLastMove => {
            let moves = state.games.current().game.moves().len();
            open_current(state, cx, moves.saturating_sub(1));
        }
        ReviewAction::Seek(moves) => seek(state, cx, moves, false),
        ReviewAction::SetPlaying(playing) => set_playing(state, cx, playing),
        ReviewAction::ChangeSpeed => {
            if let Some(replay) = state.table.replay_mut() {
                replay.change_speed();
                time_next_move(cx, replay);
            }
        }
        ReviewAction::WatchPar(shows_par) => {
            if let Some(replay) = state.table.replay_mut() {
                let place = replay.show_par(shows_par);
                state.screen.forget_event();
                seek(state, cx, place, shows_par);
            }
        }
        ReviewAction::LookThrough(lens) => {
            if let Some(replay) = state.table.replay_mut() {
                replay.look_through(lens);
            }
        }
        ReviewAction::SeekWorst(habit) => seek_worst(state, cx, habit),
        ReviewAction::PlayOn(moves) => play_on(state, cx, moves),
        ReviewAction::Undo => undo(state, cx),
    }
}

fn open_current(state: &mut State, cx: &mut Context, moves_shown: usize) {
    let current = state.games.current().clone();
    if current.status().is_over() {
        begin(state, cx, current, None, moves_shown);
    }
}

fn open_sheet_game(state: &mut State, cx: &mut Context) {
    let Some(game) = state.sheet_game().cloned() else { return };
    if state.replay_of(game.id).is_some() {
        sheets::close_sheet(state, cx);
    } else {
        begin(state, cx, game, None, SUMMARY);
    }
}

pub fn watch_sheet_game(state: &mut State, cx: &mut Context) {
    if state.sheet_game().is_some() {
        open_sheet_game(state, cx);
        set_playing(state, cx, true);
    }
}

pub fn begin(
    state: &mut State,
    cx: &mut Context,
    attempt: Attempt,
    recording: Option<Rc<Recording>>,
    moves_shown: usize,
) {
    state.games.note_mines_shown(cx, &mut state.records, &attempt);
    let (game, rule) = (attempt.game.clone(), attempt.rule());
    let mut replay = Replay::new(attempt, recording);
    replay.list = state.screen.list();
    replay.best = best_other_game(state, replay.attempt()).map(|id| (id, None));
    if let Some((id, _)) = replay.best {
        cx.push(StorageCommand::LookUp(id));
    }
    studies::begin(state, cx, Study::Review(replay));
    seek(state, cx, moves_shown, false);
    // Par needs flags, so it is no measure for a player who does without.
    let has_flags = game.moves().iter().any(|timed| timed.played.kind == MoveKind::Flag);
    let layout = game.layout().filter(|_| has_flags || !state.settings.no_flags).cloned();
    let diagnosis = state.solver.ask(Diagnose { game: game.clone() }, |state, _, diagnosis| {
        if let Some((replay, diagnosis)) = state.table.replay_mut().zip(diagnosis) {
            replay.set_diagnosis(diagnosis);
        }
    });
    let review = state.solver.ask(ReviewGame { game, rule }, |state, cx, review| {
        if review.is_none() {
            state.screen.show_result(cx, TaskResult::CoachFailed);
        }
        if let Some(replay) = state.table.replay_mut() {
            replay.set_judgement(
                review.map_or(Judgement::Failed, |review| Judgement::Given(review.into())),
            );
        }
    });
    let par = layout.map(|layout| {
        state.solver.ask(FindPar { layout }, |state, _, moves| {
            if let Some((replay, moves)) = state.table.replay_mut().zip(moves) {
                replay.set_par(&moves);
            }
        })
    });
    state.table.study_jobs = [diagnosis, review].into_iter().chain(par).collect();
}

fn best_other_game(state: &State, own: &Attempt) -> Option<GameId> {
    let level = own.game.level()?;
    let times = state.records.best_times().all().iter();
    let others = times.filter(|time| time.category.level == level && time.id != own.id);
    others.min_by_key(|time| (time.category.mode != own.mode, time.time_ms)).map(|time| time.id)
}

/// Takes a game from the history, if it is the best that the review waits for.
pub fn take_best(state: &mut State, game: &Attempt) {
    if let Some((id, pace @ None)) =
        state.table.replay_mut().and_then(|replay| replay.best.as_mut())
        && *id == game.id
    {
        *pace = Some(Pace::of_game(&game.game).into());
    }
}

fn seek_worst(state: &mut State, cx: &mut Context, habit: Habit) {
    let Some(replay) = state.table.replay_mut() else { return };
    replay.look_through(Lens::Habit(habit));
    let costs = replay.diagnosis().into_iter().flat_map(|diagnosis| &diagnosis.costs);
    if let Some(&worst) = costs.filter(|cost| cost.habit == habit).max_by_key(|cost| cost.ms) {
        seek(state, cx, worst.before_move, false);
    }
}

/// A click on the finished board leads to the moment at which the player was there.
pub fn seek_cell(state: &mut State, cx: &mut Context, cell: Coord) {
    let summary = state.table.replay().filter(|replay| replay.shows_summary());
    if let Some(moves) = summary.and_then(|replay| replay.move_near(cell)) {
        seek(state, cx, moves, false);
    }
}

fn seek(state: &mut State, cx: &mut Context, moves: usize, is_playing: bool) {
    let Some(replay) = state.table.replay_mut() else { return };
    replay.seek(moves.min(replay.move_count()), is_playing);
    time_next_move(cx, replay);
    let next = replay.next_move().filter(|_| !is_playing && !replay.shows_par());
    let (game, rule) = (replay.position(), replay.attempt().rule());
    let explain = next.map(|next| Explain { game: game.clone(), played: next.played, rule });
    advice::position_changed(state);
    if let Some(job) = explain {
        state.coach.reason_job = state.solver.ask(job, |state, cx, reasons| match reasons {
            Some(reasons) => state.coach.story = Story::new(reasons, StoryKind::Reason),
            None => state.screen.show_result(cx, TaskResult::CoachFailed),
        });
    }
}

fn time_next_move(cx: &mut Context, replay: &Replay) {
    match replay.is_playing() {
        true => cx.set_timer(Timer::NextReplayMove, replay.wait_ms()),
        false => cx.push(Command::CancelTimer(Timer::NextReplayMove)),
    }
}

pub fn play_next_move(state: &mut State, cx: &mut Context) {
    if let Some(replay) = state.table.replay().filter(|replay| replay.is_playing()) {
        seek(state, cx, replay.moves_shown() + 1, true);
    }
}

pub fn set_playing(state: &mut State, cx: &mut Context, playing: bool) {
    if let Some(replay) = state.table.replay().filter(|replay| replay.is_playing() != playing) {
        let from = if playing && replay.is_at_end() { 0 } else { replay.moves_shown() };
        seek(state, cx, from, playing);
    }
}

fn play_on(state: &mut State, cx: &mut Context, moves: usize) {
    let Some(replay) = state.table.replay() else { return };
    let reviewed = replay.attempt();
    let game = reviewed.game.rewound(moves);
    let attempt = match game.status() {
        Status::Won | Status::Lost => return,
        Status::Ready => {
            Attempt { start: reviewed.first_cell(), ..switching::same_board_again(cx, reviewed) }
        }
        Status::Playing => Attempt {
            // Somebody else's moves are help.
            help: replay.recording().is_some().into(),
            undone_at: reviewed.undone_at.iter().copied().filter(|&at| at <= moves).collect(),
            origin: reviewed.origin.day().map_or(Origin::Own, Origin::Daily),
            ..Attempt::practice(cx.new_game_id(), game, reviewed.rule(), cx.now.date)
        },
    };
    switching::start(state, cx, attempt);
}

/// The loss stays on record. The game goes on under another id, and sets no record.
fn undo(state: &mut State, cx: &mut Context) {
    let lost = state.games.current();
    let is_offered = state.table.shows_game() || state.review_offers_undo();
    if lost.status() != Status::Lost || !is_offered {
        return;
    }
    let attempt = Attempt {
        id: cx.new_game_id(),
        game: lost.game.rewound(lost.game.moves().len() - 1).into(),
        // A day has only one first attempt.
        is_practice: lost.is_practice || lost.origin.day().is_some(),
        help: Help::Given,
        date: cx.now.date,
        ghost: None,
        undone_at: [&lost.undone_at[..], &[lost.game.moves().len() - 1]].concat(),
        ..lost.clone()
    };
    let flag_mode = state.games.flag_mode();
    switching::start(state, cx, attempt);
    state.games.set_flag_mode(flag_mode);

    state.screen.announce(BoardEvent::Resumed);
}
