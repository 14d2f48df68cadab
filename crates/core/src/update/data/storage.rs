//! What comes back from the stores: other copies of our data, and the history's answers.

use std::rc::Rc;

use minesweeper_engine::Status;
use minesweeper_model::{Attempt, Fault, GameId, Settings, Summary, storage::Entry};

use super::keeping;
use crate::{
    Command, Entrance, GameIndex, Games, History, Notice, PuzzleAction, Records, Results, Sheet,
    State, StorageCommand, TaskResult, Timer,
    context::Context,
    games::Leaving,
    history::LookupAnswer,
    keeping::Reading,
    tasks::{Postponed, Wanted},
    update::{
        game::{first_move, races},
        shared::{digests, flag_tip, late_boards, results, sheets},
        study::{exercises, puzzles, review, workouts},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum StorageEvent {
    Loaded(StoredData),
    /// Another tab has stored these, or a store had more of them than this tab.
    Changed(Vec<Entry>),
    SettingsChanged(Settings),
    ImportedElsewhere,
    ErasedElsewhere,
    LookedUp(GameId, LookupAnswer),
    ClicksFilledIn(Result<Vec<Summary>, Fault>),
    Fault(Fault),
}

/// What was read from the stores.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredData {
    pub settings: Option<Settings>,
    pub entries: Vec<Entry>,
    /// There is none if only the journal was read.
    pub index: Option<Result<GameIndex, Fault>>,
    pub import_was_interrupted: bool,
}

pub fn update(state: &mut State, cx: &mut Context, event: StorageEvent) {
    match event {
        StorageEvent::Loaded(data) => {
            take_loaded(state, cx, data);
            do_postponed(state, cx);
        }
        StorageEvent::Changed(entries) => merge_entries(state, cx, &entries),
        StorageEvent::SettingsChanged(settings) => state.settings = settings,
        StorageEvent::ImportedElsewhere => load(state, cx),
        StorageEvent::ErasedElsewhere => forget_everything(state, cx),
        StorageEvent::LookedUp(id, answer) => take_game(state, cx, id, answer),
        StorageEvent::ClicksFilledIn(batch) => state.history.summaries.take_batch(batch),
        StorageEvent::Fault(fault) => state.screen.report_fault(cx, fault),
    }
}

pub fn load(state: &State, cx: &mut Context) {
    cx.push(StorageCommand::Load { games: state.games.all().map(|game| game.id).collect() });
}

fn take_loaded(state: &mut State, cx: &mut Context, data: StoredData) {
    if !state.keeping.has_read_database() && !state.screen.has_moved_on() {
        return catch_up(state, cx, data);
    }
    let was_awaited = !state.has_records();
    merge_all(state, cx, data);
    // The moves so far were made before it was known whether the player needs the tip.
    if was_awaited && state.table.shows_game() {
        flag_tip::after_move(state, cx);
    }
}

fn do_postponed(state: &mut State, cx: &mut Context) {
    match std::mem::take(&mut state.wanted) {
        Wanted::Records(Postponed::OpenPuzzle(id, puzzle)) => puzzles::open(state, cx, id, puzzle),
        Wanted::Records(Postponed::NextPuzzle) => puzzles::update(state, cx, PuzzleAction::Next),
        Wanted::Records(Postponed::FirstClick(id, click, cell)) => {
            // The database may have brought another game, or further moves of this one.
            let current = state.games.current();
            if current.id == id && current.status() == Status::Ready {
                first_move::click(state, cx, click, Some(cell));
            }
        }
        other => state.wanted = other,
    }
}

/// The page has started from the journal, which a killed browser leaves up to a minute behind. The
/// player has yet to move, so this turns to the game that the launch would have chosen.
fn catch_up(state: &mut State, cx: &mut Context, data: StoredData) {
    let (was_paused, set_aside) = (state.games.is_paused(), state.keeping.device.set_aside);
    let known = Vec::from_iter(state.games.all().map(|game| game.id));
    merge_all(state, cx, data);
    state.games.set_paused(was_paused);
    if !state.keeping.takes_latest_game || !state.table.shows_game() {
        return;
    }

    let current = state.games.current();
    let is_spent = current.status().is_over() || current.abandoned;
    let is_better = |game: &&Attempt| {
        is_spent
            || !known.contains(&game.id)
                && (current.game.moves().is_empty() || game.date > current.date)
    };
    let latest = state.games.latest_unfinished(set_aside).filter(is_better).cloned();
    let fresh = || Attempt::ranked(cx.new_game_id(), state.next_category(), cx.now.date);
    if let Some(next) = latest.or_else(|| is_spent.then(fresh)) {
        let leaving = if current.abandoned { Leaving::GivenUp } else { Leaving::Waiting };
        state.games.switch_to(cx, next, leaving);
        state.clear_table(cx, None, Entrance::AsLeft);
    }
}

pub fn merge_all(state: &mut State, cx: &mut Context, data: StoredData) {
    if let Some(settings) = data.settings {
        state.settings = settings;
    }
    if data.import_was_interrupted {
        state.screen.notify(cx, Notice::ImportInterrupted);
    }
    let Some(index) = data.index else { return merge_entries(state, cx, &data.entries) };
    match index.clone() {
        Ok(index) => state.history.summaries.set(index),
        Err(fault) => {
            state.history.summaries.fail(fault);
            state.screen.report_fault(cx, fault);
        }
    }
    merge_entries(state, cx, &data.entries);
    if let Ok(index) = index {
        recover_best_times(state, cx, &index.games);
    }
    state.keeping.reading = Reading::Done;
    // The journal may hold what a closed tab had no time to commit.
    keeping::commit(state, cx);
}

fn merge_entries(state: &mut State, cx: &mut Context, entries: &[Entry]) {
    let position = state.games.current().game.clone();
    for entry in entries {
        if let Entry::Workout(copy) = entry {
            workouts::follow_other_copies(state, cx, copy);
        }
        match entry {
            Entry::Game(copy) => merge_game(state, cx, copy),
            record => state.records.merge_stored(cx, record),
        }
    }
    // Only now are all the stored best times known.
    for copy in entries.iter().filter_map(Entry::as_game) {
        if let Some(time) = state.games.get(copy.id).and_then(Attempt::best_time) {
            state.records.add_best_time(cx, time);
        }
    }
    state.games.tidy(cx);
    puzzles::follow_other_copies(state, cx);
    if state.games.current().game != position {
        follow_other_tab(state, cx);
    }
}

fn merge_game(state: &mut State, cx: &Context, copy: &Attempt) {
    if copy.status().is_over() || !state.history.summaries.has_ended(copy.id) {
        state.games.merge_copy(cx, copy);
    }
    if let Some(merged) = state.games.get(copy.id) {
        state.history.summaries.follow(merged);
    }
}

/// The game in play has gone further somewhere else. The player is there, so it pauses here.
fn follow_other_tab(state: &mut State, cx: &mut Context) {
    state.games.set_paused(true);
    if state.table.shows_game() {
        state.clear_table(cx, None, Entrance::InPlace);
        state.screen.move_on();
    }
    results::judge_current(state);
}

fn take_game(state: &mut State, cx: &mut Context, id: GameId, answer: LookupAnswer) {
    match (std::mem::take(&mut state.wanted), &answer) {
        (Wanted::SecondChance(topic), Ok(game)) if topic.game() == Some(id) => {
            exercises::practise_game(state, cx, topic, game.as_ref())
        }
        (Wanted::SecondChance(topic), &Err(fault)) if topic.game() == Some(id) => {
            state.screen.show_result(cx, TaskResult::StorageFailed(fault))
        }
        (Wanted::OwnGo { own, friend, practice }, _) if own == id => {
            races::settle(state, cx, answer.clone().ok().flatten(), friend, *practice);
        }
        (other, _) => state.wanted = other,
    }
    // Nobody has asked for this game, but it has just gone from the list.
    if state.results.digest_lookup == Some(id) && answer == Err(Fault::Damaged) {
        state.screen.show_result(cx, TaskResult::StorageFailed(Fault::Damaged));
    }
    let game = answer.as_ref().ok().and_then(Option::as_ref);
    digests::take_game(state, id, game);
    game.into_iter().for_each(|game| review::take_best(state, game));
    state.history.take_answer(id, answer);
    if state.sheet_game_id() == Some(id) {
        sheets::ask_about_sheet_game(state);
    }
    if state.history.awaits_replay() {
        review::watch_sheet_game(state, cx);
    }
}

/// A record that was won while `localStorage` was full is still in the history.
fn recover_best_times(state: &mut State, cx: &mut Context, games: &[Summary]) {
    let earns_a_place = |time: &_| state.records.best_times().earns_a_place(time);
    let mut times: Vec<_> =
        games.iter().filter_map(Summary::best_time).filter(earns_a_place).collect();
    tiny_sort::stable::sort(&mut times);
    for time in times {
        state.records.add_best_time(cx, time);
    }
}

/// Starts afresh, after this tab or another has erased the stores.
pub fn forget_everything(state: &mut State, cx: &mut Context) {
    // Stopping the clock in the usual way would save the game, and so hand it to the other tabs.
    cx.push(Command::CancelTimer(Timer::SaveClock));
    // This tab may have saved again while the stores were being erased.
    for game in state.games.all() {
        cx.push(StorageCommand::Remove(game.clone().into()));
    }

    state.clear_table(cx, None, Entrance::AsLeft);
    state.table.forget_left_boards();
    state.results = Results::default();
    late_boards::move_on(state);
    if state.screen.sheet() != Some(Sheet::Files) {
        sheets::close_sheet(state, cx);
    }
    state.settings = Settings::default();
    state.records = Records::new(cx);
    state.history = History::default();
    state.history.summaries.set(GameIndex { games: Rc::default(), skipped: None });
    let category = state.settings.category();
    state.games = Games::new(Attempt::ranked(cx.new_game_id(), category, cx.now.date));
    state.games.save_current(cx);
}
