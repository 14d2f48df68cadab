//! Opening a board that was given, as practice or as a friend's challenge.

use minesweeper_engine::{Coord, Game, Layout, Status};
use minesweeper_model::{Attempt, BoardName, Day, FriendsWin, Origin, Rule};

use super::{daily, races};
use crate::{Notice, State, context::Context, update::shared::switching};

/// All that a friend's link says.
pub struct Challenge {
    pub layout: Layout,
    pub start: Option<Coord>,
    pub rule: Rule,
    pub friend: Option<FriendsWin>,
}

pub fn open_board(
    state: &mut State,
    cx: &mut Context,
    layout: Layout,
    start: Option<Coord>,
    rule: Rule,
) {
    let attempt = Attempt::practice(cx.new_game_id(), Game::with_layout(layout), rule, cx.now.date);
    switching::start(state, cx, Attempt { start, ..attempt });
}

/// A challenge may be a daily board without its date.
pub fn follow(state: &mut State, cx: &mut Context, challenge: Challenge) {
    let level = Game::with_layout(challenge.layout.clone())
        .level()
        .filter(|_| challenge.rule == Rule::Usual);
    let days = level
        .zip(challenge.start)
        .map(|(level, start)| Day::latest_on_earth(cx.now.date).with_start(level, start));
    let day = days.into_iter().flatten().find(|day| day.layout() == challenge.layout);
    match (day, challenge.friend.clone()) {
        (Some(day), Some(friend)) => races::race_daily(state, cx, day, friend),
        (Some(day), None) => daily::play(state, cx, day),
        (None, _) => open(state, cx, challenge),
    }
}

/// Only the first go at a challenge races the sender's time.
fn open(state: &mut State, cx: &mut Context, challenge: Challenge) {
    let Challenge { layout, start, rule, friend } = challenge;
    let (time_ms, ghost) =
        friend.clone().map_or((None, None), |win| (Some(win.time_ms), win.ghost));
    let origin = Origin::Challenge(time_ms);
    let is_under_way = |game: &&Attempt| {
        let is_same_board = match game.game.layout() {
            // The mines may have moved since.
            Some(own) if game.rule() == rule && rule == Rule::FairPlay => {
                (own.size(), own.mines(), game.start, game.origin)
                    == (layout.size(), layout.mines(), start, origin)
            }
            own => own == Some(&layout) && matches!(game.origin, Origin::Challenge(_)),
        };
        game.status() == Status::Playing && is_same_board
    };
    let under_way = state.games.all().find(is_under_way).map(|game| (game.id, game.origin));
    if let Some((id, own_origin)) = under_way {
        switching::take_back(state, cx, id);
        if own_origin == origin && ghost.is_some() {
            state.games.set_ghost(cx, ghost);
        }
        return;
    }

    let practice = Attempt {
        start,
        ..Attempt::practice(cx.new_game_id(), Game::with_layout(layout), rule, cx.now.date)
    };
    let name = BoardName::of(&practice);
    let met = state.records.boards().get(&name);
    let own = friend.as_ref().and_then(|friend| {
        races::sent_game(state, &name, friend).or_else(|| Some(met?.first_go?.1))
    });
    if let Some((own, friend)) = own.zip(friend) {
        races::compare(state, cx, own, friend, practice);
    } else if met.is_some() {
        switching::start(state, cx, practice);
        switching::introduce(state, cx, Notice::BoardSeenBefore { friend_ms: time_ms });
    } else {
        switching::start(state, cx, Attempt { origin, ghost, ..practice });
        if start.is_some() {
            switching::introduce(state, cx, Notice::Invitation(origin));
        }
    }
}

/// Another tab may have played the challenge since its untouched board was opened here. If so,
/// this turns to that go or to its result, and returns `true`: the click plays nothing.
pub fn switch_if_seen_elsewhere(state: &mut State, cx: &mut Context) -> bool {
    let current = state.games.current().clone();
    // An undo of the first click also leaves an untouched board, but that one counts as assisted.
    let is_untouched = current.status() == Status::Ready && !current.help.is_given();
    if let Origin::Challenge(time_ms) = current.origin
        && is_untouched
        && state.records.boards().has_seen(&current.game)
        && let Some(layout) = current.game.layout().cloned()
    {
        let (start, rule) = (current.start, current.rule());
        open_board(state, cx, layout.clone(), start, rule);
        let friend =
            time_ms.map(|time_ms| FriendsWin { time_ms, ghost: current.ghost, answers: None });
        open(state, cx, Challenge { layout, start, rule, friend });
        return true;
    }
    false
}
