//! Getting changes into the database, and getting the browser to keep them.

use minesweeper_engine::Status;
use minesweeper_model::{Day, storage::Entry};

use crate::{
    Command, Notice, State, StorageCommand, Timer, context::Context, update::shared::digests,
};

/// Chromium writes `localStorage` to disk only about once a minute, so a change waits no longer than this.
const COMMIT_MS: u32 = 250;
/// With this many wins and solved puzzles, the player has something to lose.
const WORTH_PROTECTING: usize = 3;
const ASK_AGAIN_MS: u64 = 30 * Day::MS;

/// Sees to it that what this update has saved reaches the history's list at once, and the database soon.
pub fn follow_changes(state: &mut State, cx: &mut Context) {
    let (mut has_changes, mut is_urgent, mut ended) = (false, false, None);
    for command in cx.commands() {
        match command {
            Command::Storage(StorageCommand::Save(Entry::Game(game))) => {
                has_changes = true;
                if state.history.summaries.follow(game) {
                    is_urgent = true;
                    ended = game.category().filter(|_| game.status().is_over()).or(ended);
                }
            }
            Command::Storage(StorageCommand::Save(_)) => has_changes = true,
            // A reload must not find what the player has just thrown away.
            Command::Storage(StorageCommand::Remove(_)) => is_urgent = true,
            _ => {}
        }
    }
    if let Some(category) = ended {
        digests::catch_up(state, category);
    }
    // A hidden page can be killed at any moment.
    if is_urgent || state.screen.is_hidden() && (has_changes || state.keeping.is_commit_due) {
        commit(state, cx);
    } else if has_changes && !std::mem::replace(&mut state.keeping.is_commit_due, true) {
        cx.set_timer(Timer::Commit, COMMIT_MS);
    }
}

/// The journal keeps the games that a reload or a new tab would open on.
pub fn commit(state: &mut State, cx: &mut Context) {
    if std::mem::take(&mut state.keeping.is_commit_due) {
        cx.push(Command::CancelTimer(Timer::Commit));
    }
    let games = [
        Some(state.games.current()),
        state.games.latest_unfinished(state.keeping.device.set_aside),
    ];
    let keep =
        games.into_iter().flatten().filter(|game| !game.status().is_over()).map(|game| game.id);
    cx.push(StorageCommand::Commit { keep: keep.collect() });
}

/// After a win, asks the browser not to clear the data. Firefox puts that to the player, so it is rare.
pub fn protect_after_win(state: &mut State, cx: &mut Context) {
    let is_due =
        state.keeping.device.protected.is_none_or(|last| last.distance(cx.now.date) > ASK_AGAIN_MS);
    if !is_due || state.board().status() != Status::Won || state.table.replay().is_some() {
        return;
    }
    let games = state.history.summaries.games().into_iter().flat_map(|games| games.iter());
    let wins = games.filter(|game| game.outcome.is_win()).take(WORTH_PROTECTING).count();
    if wins.saturating_add(state.records.puzzles().solved()) >= WORTH_PROTECTING {
        state.keeping.device.protected = Some(cx.now.date);
        cx.push(StorageCommand::SaveDevice(state.keeping.device));
        cx.push(Command::ProtectStorageQuietly);
        if state.keeping.is_short_lived {
            state.screen.notify(cx, Notice::ShortLivedData);
        }
    }
}
