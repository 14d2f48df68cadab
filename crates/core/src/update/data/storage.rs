//! What comes back from the stores: other copies of our data, and the history's answers.

use std::rc::Rc;

use minesweeper_model::{Attempt, Fault, GameId, Settings, Summary, storage::Entry};

use crate::{
    Command, Entrance, Games, History, Lookup, LookupAnswer, Records, Results, Sheet, State,
    TaskResult, Timer,
    context::Context,
    tasks::Wanted,
    update::{
        shared::{late_boards, results, sheets},
        study::{exercises, puzzles, review},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum StorageEvent {
    Loaded(StoredData),
    /// Another tab has stored this.
    Changed(Entry),
    SettingsChanged(Settings),
    GameRemoved(GameId),
    ErasedElsewhere,
    AddedToHistory(Result<Vec<Attempt>, Fault>),
    LookedUp(Lookup, LookupAnswer),
    ClicksFilledIn(Result<Vec<Summary>, Fault>),
    Fault(Fault),
}

/// All that the stores hold, but for the history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredData {
    pub settings: Option<Settings>,
    pub entries: Vec<Entry>,
    /// The history's copy of each of these games that it has, since one may have ended there.
    pub history_copies: Vec<Attempt>,
}

pub fn update(state: &mut State, cx: &mut Context, event: StorageEvent) {
    match event {
        StorageEvent::Loaded(data) => merge_all(state, cx, data),
        StorageEvent::Changed(entry) => merge_entry(state, cx, &entry),
        StorageEvent::SettingsChanged(settings) => state.settings = settings,
        StorageEvent::GameRemoved(id) => state.games.forget(id),
        StorageEvent::ErasedElsewhere => forget_everything(state, cx),
        StorageEvent::AddedToHistory(Ok(games)) => state.games.confirm_in_history(cx, games),
        StorageEvent::AddedToHistory(Err(fault)) => {
            state.screen.report_fault(cx, fault);
            // A later release will be able to take them all.
            if fault != Fault::Newer {
                state.games.limit_waiting_results(cx);
            }
        }
        StorageEvent::LookedUp(Lookup::Summaries, answer) => take_summaries(state, cx, answer),
        StorageEvent::LookedUp(Lookup::Game(id), answer) => take_game(state, cx, id, answer),
        StorageEvent::ClicksFilledIn(batch) => state.history.summaries.take_batch(batch),
        StorageEvent::Fault(fault) => state.screen.report_fault(cx, fault),
    }
}

pub fn merge_all(state: &mut State, cx: &mut Context, data: StoredData) {
    if let Some(settings) = data.settings {
        state.settings = settings;
    }
    for entry in &data.entries {
        merge_entry(state, cx, entry);
    }
    for copy in &data.history_copies {
        let is_new = state.games.get(copy.id).is_some() && merge_game(state, cx, copy);
        if let Some(game) = state.games.get(copy.id).filter(|game| game.outcome().is_none()) {
            // The history is about to drop what may be the only copy of some moves.
            if is_new {
                cx.save(Entry::Game(game.clone()));
            }
            cx.push(Command::WithdrawFromHistory(copy.id));
        }
    }
}

fn merge_entry(state: &mut State, cx: &mut Context, entry: &Entry) {
    match entry {
        Entry::Game(copy) => _ = merge_game(state, cx, copy),
        Entry::BestTime(time) => state.records.merge_stored_best_time(cx, *time),
        Entry::Progress(progress) => state.records.merge_stored_progress(progress),
        Entry::Dailies(dailies) => state.records.merge_stored_dailies(dailies),
        Entry::Puzzles(stored) => {
            state.records.merge_stored_puzzles(stored);
            puzzles::follow_other_copies(state, cx);
        }
    }
}

/// Returns whether `copy` held anything new.
pub fn merge_game(state: &mut State, cx: &mut Context, copy: &Attempt) -> bool {
    let position = state.games.current().game.clone();
    let is_new = state.games.merge_copy(cx, copy);
    if state.games.current().game != position {
        follow_other_tab(state, cx);
    }
    if let Some(time) = state.games.get(copy.id).and_then(Attempt::best_time).filter(|_| is_new) {
        state.records.add_best_time(cx, time);
    }
    is_new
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

fn take_summaries(state: &mut State, cx: &mut Context, answer: LookupAnswer) {
    match answer {
        LookupAnswer::Summaries { games, skipped } => {
            recover_best_times(state, cx, &games);
            state.history.summaries.set(games, skipped);
        }
        LookupAnswer::Failed(fault) => {
            state.history.summaries.fail(fault);
            state.screen.report_fault(cx, fault);
        }
        LookupAnswer::Game(_) => {}
    }
    // A game may have ended while the history was being read.
    for game in state.games.all() {
        state.history.summaries.add(game);
    }
}

fn take_game(state: &mut State, cx: &mut Context, id: GameId, answer: LookupAnswer) {
    if matches!(state.wanted, Wanted::Mistake(wanted) if wanted == id) {
        state.wanted = Wanted::Nothing;
        match &answer {
            LookupAnswer::Game(lost) => exercises::practise_lost_game(state, cx, id, lost.as_ref()),
            &LookupAnswer::Failed(fault) => {
                state.screen.show_result(cx, TaskResult::StorageFailed(fault))
            }
            LookupAnswer::Summaries { .. } => {}
        }
    }
    state.history.take_answer(id, answer);
    sheets::ask_about_sheet_game(state);
    if state.history.awaits_replay() {
        review::watch_sheet_game(state, cx);
    }
}

/// A record that was won while `localStorage` was full is still in the history.
fn recover_best_times(state: &mut State, cx: &mut Context, games: &[Summary]) {
    let earns_a_place = |time: &_| state.records.best_times().earns_a_place(time);
    let mut times: Vec<_> =
        games.iter().filter_map(Summary::best_time).filter(earns_a_place).collect();
    times.sort_unstable();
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
        cx.push(Command::Remove(Entry::Game(game.clone())));
    }
    state.clear_table(cx, None, Entrance::AsLeft);
    state.results = Results::default();
    late_boards::move_on(state);
    if state.screen.sheet() != Some(Sheet::Files) {
        sheets::close_sheet(state, cx);
    }
    state.settings = Settings::default();
    state.records = Records::default();
    state.history = History::default();
    state.history.summaries.set(Rc::default(), None);
    let category = state.settings.category();
    state.games = Games::new(Attempt::ranked(cx.new_game_id(), category, cx.now.date));
    state.games.save_current(cx);
}
