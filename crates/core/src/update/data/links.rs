//! Following a link, and sharing one. No board that arrives sets a record.

use std::rc::Rc;

use minesweeper_engine::{Game, Status};
use minesweeper_model::{
    Attempt, Category, Day, Help, Origin, Recording, Rule,
    link::{self, Link, LinkError},
};

use crate::{
    Command, Sheet, State, TaskResult,
    context::Context,
    update::{
        game::{challenges, daily, races},
        shared::{sheets, switching},
        study::{puzzles, review},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum LinkAction {
    /// Follows the page's `#fragment`.
    Follow(String),
    /// Shares the board of the game that the open sheet is about, under this text.
    ShareChallenge(String),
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
        LinkAction::ShareChallenge(text) => {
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
                state.games.note_mines_shown(cx, &mut state.records, &game);
            }
            cx.push(Command::ShareLink { text, fragment });
        }
        None => state.screen.show_result(cx, TaskResult::TooLongForLink),
    }
}

pub fn follow(state: &mut State, cx: &mut Context, link: Result<Link, LinkError>) {
    match link {
        Ok(Link::New(level, mode)) => {
            let category = Category { level, mode: mode.unwrap_or(state.settings.mode) };
            switching::remember_choice(state, cx, category);
            let attempt = Attempt::ranked(cx.new_game_id(), category, cx.now.date);
            switching::start(state, cx, attempt);
        }
        Ok(Link::Board { layout, start, origin: Origin::Own, rule }) => {
            challenges::open_board(state, cx, layout, start, rule);
        }
        Ok(Link::Board { layout, start, origin, rule }) => {
            challenges::open_challenge(state, cx, layout, start, origin, rule);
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
        Ok(Link::Replay { game, help, rule }) => {
            open_replay(state, cx, game, help, rule, Recording::default())
        }
        Ok(Link::Campaign(None)) => sheets::show_sheet(state, cx, Some(Sheet::Puzzles)),
        Ok(Link::Campaign(Some(id))) => puzzles::open_in_campaign(state, cx, id),
        Ok(Link::Puzzle(puzzle)) => puzzles::open_from_link(state, puzzle),
        Err(error) => state.screen.show_result(cx, TaskResult::BadLink(error)),
    }
}

/// A replay in which nothing was opened is a board to play.
pub fn open_replay(
    state: &mut State,
    cx: &mut Context,
    game: Game,
    help: Help,
    rule: Rule,
    recording: Recording,
) {
    if let Some(layout) = game.layout().filter(|_| game.status() == Status::Ready) {
        return challenges::open_board(state, cx, layout.clone(), None, rule);
    }
    state.records.change_progress(cx, |progress| progress.record_seen_board(&game));
    let attempt = Attempt {
        help,
        abandoned: game.status() == Status::Playing,
        ..Attempt::practice(cx.new_game_id(), game, rule, cx.now.date)
    };
    review::begin(state, cx, attempt, Some(Rc::new(recording)), 0);
}
