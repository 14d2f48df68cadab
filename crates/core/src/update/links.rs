//! Following a link, and sharing one. No board that arrives sets a record.

use std::rc::Rc;

use minesweeper_engine::{Coord, Game, Layout, Status};
use minesweeper_model::{
    Attempt, Category, Day, Dealing, Origin, Recording, Standing,
    link::{self, Link, LinkError},
    messages::solver::Job,
};

use super::{assistance, daily, games, puzzles, races, review, screen};
use crate::{Command, Notice, Sheet, State, TaskResult, context::Context};

#[derive(Clone, Debug, PartialEq)]
pub enum LinkAction {
    /// Follows the page's `#fragment`.
    Follow(String),
    /// Shares the board of the game that the open sheet is about.
    ShareChallenge,
    /// Shares the same link under this text, which tells how the game went.
    ShareResult(String),
    /// Shares the moves of that game.
    ShareReplay,
    ShareDaily {
        day: Day,
        text: String,
    },
    /// Answers the race that has just been finished, under this text.
    SendBack(String),
}

pub fn update(state: &mut State, cx: &mut Context, action: LinkAction) {
    match action {
        LinkAction::Follow(fragment) => follow(state, cx, Link::read(&fragment)),
        LinkAction::ShareChallenge => {
            share_game(state, cx, String::new(), |game| Some(link::challenge_fragment(game)));
        }
        LinkAction::ShareResult(text) => {
            share_game(state, cx, text, |game| Some(link::challenge_fragment(game)));
        }
        LinkAction::ShareReplay => share_game(state, cx, String::new(), link::replay_fragment),
        LinkAction::ShareDaily { day, text } => {
            let attempt = state.sheet_game().filter(|game| game.counted_day() == Some(day));
            cx.push(Command::ShareLink { text, fragment: link::daily_fragment(day, attempt) });
        }
        LinkAction::SendBack(text) => send_back(state.games.current(), cx, text),
    }
}

fn send_back(game: &Attempt, cx: &mut Context, text: String) {
    if game.race_result().is_some() {
        let fragment = match game.origin.day() {
            Some(day) => link::daily_fragment(day, Some(game)),
            None => link::challenge_fragment(game),
        };
        cx.push(Command::ShareLink { text, fragment });
    }
}

fn share_game(
    state: &mut State,
    cx: &mut Context,
    text: String,
    write: fn(&Attempt) -> Option<String>,
) {
    let Some(game) = state.sheet_game().cloned() else { return };
    match write(&game) {
        Some(fragment) => {
            // Passing on an untouched board tells the player no more than its own link did.
            if game.status() != Status::Ready {
                assistance::mines_shown(state, cx, &game);
            }
            cx.push(Command::ShareLink { text, fragment });
        }
        None => state.screen.show_result(cx, TaskResult::TooLongForLink),
    }
}

pub fn follow(state: &mut State, cx: &mut Context, link: Result<Link, LinkError>) {
    match link {
        Ok(Link::New(level, mode)) => {
            let category = Category { level, dealing: mode.unwrap_or(state.settings.dealing) };
            games::remember_choice(state, cx, category);
            let attempt = Attempt::ranked(cx.new_game_id(), category, cx.now.date);
            games::start(state, cx, attempt);
        }
        Ok(Link::Board { layout, start, origin: Origin::Own, dealing }) => {
            open_board(state, cx, layout, start, dealing);
        }
        Ok(Link::Board { layout, start, origin, dealing }) => {
            open_challenge(state, cx, layout, start, origin, dealing);
        }
        Ok(link) if link.day().is_some_and(|day| day > cx.now.today) => {
            state.screen.show_result(cx, TaskResult::BadLink(LinkError::NotYet));
        }
        Ok(Link::Race(board, ghost)) => {
            follow(state, cx, Ok(*board));
            match ghost {
                Ok(ghost) => races::race_friend(state, cx, ghost),
                Err(error) => state.screen.show_result(cx, TaskResult::BadPace(error)),
            }
        }
        Ok(Link::Daily(day)) => daily::play(state, cx, day.unwrap_or(cx.now.today)),
        Ok(Link::Replay { game, assisted, dealing }) => {
            let standing = if assisted { Standing::AssistedPractice } else { Standing::Practice };
            open_replay(state, cx, game, standing, dealing, Recording::default());
        }
        Ok(Link::Campaign(None)) => screen::show_sheet(state, cx, Some(Sheet::Puzzles)),
        Ok(Link::Campaign(Some(id))) => puzzles::open_in_campaign(state, cx, id),
        Ok(Link::Puzzle(puzzle)) => state.solver.ask(Job::GradePuzzle(puzzle)),
        Err(error) => state.screen.show_result(cx, TaskResult::BadLink(error)),
    }
}

pub fn open_board(
    state: &mut State,
    cx: &mut Context,
    layout: Layout,
    start: Option<Coord>,
    dealing: Dealing,
) {
    let attempt = Attempt::practice(cx.new_game_id(), Game::with_layout(layout), cx.now.date);
    games::start(state, cx, Attempt { start, dealing, ..attempt });
}

/// Only the first go at a challenge races the sender's time.
fn open_challenge(
    state: &mut State,
    cx: &mut Context,
    layout: Layout,
    start: Option<Coord>,
    origin: Origin,
    dealing: Dealing,
) {
    let is_under_way = |game: &&Attempt| {
        let is_same_board = match game.game.layout() {
            // The mines may have moved since.
            Some(own) if game.is_fair() && dealing == Dealing::Fair => {
                (own.size(), own.mines(), game.start) == (layout.size(), layout.mines(), start)
            }
            own => own == Some(&layout),
        };
        game.origin == origin && game.status() == Status::Playing && is_same_board
    };
    let under_way = state.games.all().find(is_under_way).map(|game| game.id);
    let game = Game::with_layout(layout.clone());
    if let Some(id) = under_way {
        games::take_back(state, cx, id);
    } else if state.records.progress().has_seen_board(&game) {
        open_board(state, cx, layout, start, dealing);
        games::introduce(state, cx, Notice::BoardSeenBefore);
    } else {
        let attempt = Attempt::practice(cx.new_game_id(), game, cx.now.date);
        games::start(state, cx, Attempt { start, origin, dealing, ..attempt });
        if start.is_some() {
            games::introduce(state, cx, Notice::Invitation(origin));
        }
    }
}

/// Another tab may have played the challenge since its untouched board was opened here. If so,
/// this turns to that go or to practice, and returns `true`: the click plays nothing.
pub fn was_challenge_seen_elsewhere(state: &mut State, cx: &mut Context) -> bool {
    let Attempt { ref game, start, origin, standing, dealing, .. } = *state.games.current();
    // An undo of the first click also leaves an untouched board, but that one counts as assisted.
    let is_untouched = game.status() == Status::Ready && !standing.is_assisted();
    if matches!(origin, Origin::Challenge(_))
        && is_untouched
        && state.records.progress().has_seen_board(game)
        && let Some(layout) = game.layout().cloned()
    {
        open_challenge(state, cx, layout, start, origin, dealing);
        return true;
    }
    false
}

/// A replay in which nothing was opened is a board to play.
pub fn open_replay(
    state: &mut State,
    cx: &mut Context,
    game: Game,
    standing: Standing,
    dealing: Dealing,
    recording: Recording,
) {
    if let Some(layout) = game.layout().filter(|_| game.status() == Status::Ready) {
        return open_board(state, cx, layout.clone(), None, dealing);
    }
    state.records.change_progress(cx, |progress| progress.record_seen_board(&game));
    let attempt = Attempt {
        standing,
        dealing,
        abandoned: game.status() == Status::Playing,
        ..Attempt::practice(cx.new_game_id(), game, cx.now.date)
    };
    review::begin(state, cx, attempt, Some(Rc::new(recording)), 0);
}
