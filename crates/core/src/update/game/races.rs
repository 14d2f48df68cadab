//! Giving a game the ghost that it races, and settling a race whose board was played already.

use minesweeper_engine::Status;
use minesweeper_model::{
    Attempt, BoardName, Category, Day, FinishedRace, FriendsWin, GameId, MetBoard, Origin, Rule,
};

use super::daily;
use crate::{
    Notice, Sheet, State, StorageCommand,
    context::Context,
    tasks::Wanted,
    update::shared::{sheets, switching},
};

/// A friend's win at a day's board is raced by the first attempt, and otherwise set beside that.
pub fn race_daily(state: &mut State, cx: &mut Context, day: Day, friend: FriendsWin) {
    let sent = sent_game(state, &BoardName::of_day(day), &friend);
    let first = state.records.dailies().of(day).filter(|_| state.daily_under_way(day).is_none());
    match sent.or(first.map(|result| result.id)) {
        Some(own) => {
            let practice =
                Attempt { is_practice: true, ..Attempt::daily(cx.new_game_id(), day, cx.now.date) };
            compare(state, cx, own, friend, practice);
        }
        None => {
            daily::play(state, cx, day);
            state.games.set_ghost(cx, friend.ghost);
            let current = state.games.current();
            if current.status() == Status::Ready && current.friends_time().is_some() {
                switching::introduce(
                    state,
                    cx,
                    Notice::Invitation(Origin::challenge(friend.time_ms)),
                );
            }
        }
    }
}

/// The player's game that a link answers, or else the one that it was made of, if they sent it.
pub fn sent_game(state: &State, board: &BoardName, friend: &FriendsWin) -> Option<GameId> {
    friend.answers.or(state.records.boards().sent(board, friend.time_ms))
}

/// Fetches the player's `own` game, to settle the race.
pub fn compare(
    state: &mut State,
    cx: &mut Context,
    own: GameId,
    friend: FriendsWin,
    practice: Attempt,
) {
    match state.games.get(own).cloned() {
        Some(game) => settle(state, cx, Some(game), friend, practice),
        None => {
            state.wanted = Wanted::OwnGo { own, friend, practice: practice.into() };
            cx.push(StorageCommand::LookUp(own));
        }
    }
}

/// Shows who won. If there is nothing to compare, the board opens as `practice`.
pub fn settle(
    state: &mut State,
    cx: &mut Context,
    own: Option<Attempt>,
    friend: FriendsWin,
    practice: Attempt,
) {
    let notice = match own.filter(|own| own.first_cell() == practice.start) {
        Some(own) if friend.is(&own) => Notice::OwnLink,
        Some(own) if own.status().is_over() => {
            state.records.add(cx, MetBoard { was_raced: true, ..MetBoard::played(&own) });
            return show(state, cx, FinishedRace { own, friend });
        }
        _ => Notice::BoardSeenBefore { friend_ms: Some(friend.time_ms) },
    };
    switching::start(state, cx, practice);
    state.screen.notify(cx, notice);
}

pub fn show(state: &mut State, cx: &mut Context, race: FinishedRace) {
    state.screen.race = Some(race);
    sheets::show_sheet(state, cx, Some(Sheet::FinishedRace));
}

pub fn rematch(state: &mut State, cx: &mut Context) {
    let own = state.screen.finished_race().map_or(state.games.current(), |race| &race.own);
    // A link does not say how its board was dealt.
    let mode =
        if own.rule() == Rule::Usual && own.is_given() { state.settings.mode } else { own.mode };
    let category = own.game.level().map_or(state.next_category(), |level| Category { level, mode });
    let attempt = Attempt::ranked(cx.new_game_id(), category, cx.now.date);
    switching::start(state, cx, attempt);
    switching::introduce(state, cx, Notice::Rematch);
}

pub fn practise(state: &mut State, cx: &mut Context) {
    if let Some(FinishedRace { own, .. }) = state.screen.finished_race() {
        let again = Attempt { start: own.first_cell(), ..switching::same_board_again(cx, own) };
        switching::start(state, cx, again);
    }
}

/// Keeps a ranked game matched with the ghost of its level's best time, if the player wants that.
pub fn race_own_best(state: &mut State, cx: &mut Context) {
    let current = state.games.current();
    let Some(category) = current.category().filter(|_| !current.status().is_over()) else { return };
    let best = state.records.best_times().of(category).first().filter(|_| state.settings.race_best);
    if best.map(|best| best.time_ms) != current.ghost.as_ref().map(|ghost| ghost.time_ms()) {
        let ghost = best.and_then(|best| state.history.ghost_of_best(cx, best.id));
        state.games.set_ghost(cx, ghost);
    }
}
