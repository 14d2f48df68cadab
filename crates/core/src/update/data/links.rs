//! Following a link, and sharing one. No board that arrives sets a record.

use std::rc::Rc;

use minesweeper_engine::{Game, Status};
use minesweeper_model::{
    Attempt, BoardName, Category, Day, Draft, FriendsWin, Ghost, Help, MetBoard, Origin, Recording,
    Rule,
    link::{self, Answered, Link, LinkError},
};

use crate::{
    Command, Sheet, State, TaskResult,
    context::Context,
    update::{
        game::{
            challenges::{self, Challenge},
            daily, races,
        },
        shared::{sheets, switching},
        study::{analysis, puzzles, review, workouts},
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
    /// Answers the race whose result is on show, under this text.
    SendBack(String),
}

pub fn update(state: &mut State, cx: &mut Context, action: LinkAction) {
    match action {
        LinkAction::Follow(fragment) => follow(state, cx, Link::read(&fragment)),
        LinkAction::ShareChallenge(text) => {
            if let Some(game) = state.sheet_game().cloned() {
                // A daily board goes by its date, which shows no mine.
                if game.origin.day().is_none() {
                    note_mines_shared(state, cx, &game);
                }
                share_challenge(state, cx, game, text);
            }
        }
        LinkAction::ShareReplay => share_replay(state, cx),
        LinkAction::ShareDaily { day, text } => {
            match state.sheet_game().filter(|game| game.counted_day() == Some(day)).cloned() {
                Some(game) => share_challenge(state, cx, game, text),
                None => {
                    cx.push(Command::ShareLink { text, fragment: link::daily_fragment(day, None) })
                }
            }
        }
        LinkAction::SendBack(text) => {
            let game = state.screen.finished_race().map_or(state.games.current(), |race| &race.own);
            if game.race_result().is_some() {
                share_challenge(state, cx, game.clone(), text);
            }
        }
    }
}

/// A game that raced a friend names that race, whichever button sends it.
fn share_challenge(state: &mut State, cx: &mut Context, mut game: Attempt, text: String) {
    let boards = state.records.boards();
    // The first go has shown the mines, so a later one must not turn the race's result round.
    if boards.is_settled_before(&game) {
        game.help = Help::Given;
    }
    let fragment = match game.race_result().and(game.friends_time()) {
        Some(time_ms) => {
            link::reply_fragment(&game, &Answered { board: boards.name_at_start(&game), time_ms })
        }
        None => link::challenge_fragment(&game),
    };
    share(state, cx, &game, text, fragment);
}

fn share_replay(state: &mut State, cx: &mut Context) {
    let Some(game) = state.sheet_game().cloned() else { return };
    match link::replay_fragment(&game) {
        Some(fragment) => {
            note_mines_shared(state, cx, &game);
            share(state, cx, &game, String::new(), fragment);
        }
        None => state.screen.show_result(cx, TaskResult::TooLongForLink),
    }
}

/// Passing on an untouched board tells the player no more than its own link did.
fn note_mines_shared(state: &mut State, cx: &mut Context, game: &Attempt) {
    if game.status() != Status::Ready {
        state.games.note_mines_shown(cx, &mut state.records, game);
    }
}

/// The board is noted with the player's game on it, so that it is known when it comes back.
fn share(state: &mut State, cx: &mut Context, game: &Attempt, text: String, fragment: String) {
    if game.status() != Status::Ready && state.recording_of(game.id).is_none() {
        state.records.add(cx, MetBoard::sent(game));
    }
    cx.push(Command::ShareLink { text, fragment });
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
        Ok(link) if link.day() > Some(Day::latest_on_earth(cx.now.date).max(cx.now.today)) => {
            state.screen.show_result(cx, TaskResult::BadLink(LinkError::NotYet));
        }
        Ok(board @ Link::Board { .. }) => follow_challenge(state, cx, board, None, None),
        Ok(Link::Race(board, ghost, answered)) => {
            follow_challenge(state, cx, *board, ghost.clone().ok(), answered);
            if let Err(error) = ghost {
                state.screen.show_result(cx, TaskResult::BadPace(error));
            }
        }
        Ok(Link::Daily(day)) => daily::play(state, cx, day.unwrap_or(cx.now.today)),
        Ok(Link::DailyPuzzle(day)) => puzzles::open_daily(state, cx, day.unwrap_or(cx.now.today)),
        Ok(Link::Replay { game, help, rule }) => {
            open_replay(state, cx, game, help, rule, Recording::default())
        }
        Ok(Link::Campaign(None)) => sheets::show_sheet(state, cx, Some(Sheet::Puzzles)),
        Ok(Link::Campaign(Some(id))) => puzzles::open_in_campaign(state, cx, id),
        Ok(Link::Run { seed, to_beat }) => workouts::open_run(state, cx, seed, to_beat),
        Ok(Link::Position(position, flags)) => {
            analysis::begin(state, cx, Draft::sure(position, flags).into())
        }
        Ok(Link::Puzzle(puzzle)) => puzzles::open_from_link(state, puzzle),
        Err(error) => state.screen.show_result(cx, TaskResult::BadLink(error)),
    }
}

fn follow_challenge(
    state: &mut State,
    cx: &mut Context,
    board: Link,
    ghost: Option<Ghost>,
    answered: Option<Answered>,
) {
    let answers = answered.and_then(|race| state.records.boards().sent(&race.board, race.time_ms));
    let ghost = ghost.map(Rc::new);
    let win = |time_ms| FriendsWin { time_ms, ghost: ghost.clone(), answers };
    match (board, &ghost) {
        (Link::Board { layout, start, origin: Origin::Challenge(time_ms), rule }, _) => {
            challenges::follow(
                state,
                cx,
                Challenge { layout, start, rule, friend: time_ms.map(win) },
            );
        }
        (Link::Daily(Some(day)), Some(ghost)) => {
            races::race_daily(state, cx, day, win(ghost.time_ms()))
        }
        (Link::Daily(Some(day)), None) => daily::play(state, cx, day),
        _ => {}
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
    state.records.add(cx, MetBoard::seen(BoardName::of_mines(&game)));
    let attempt = Attempt {
        help,
        abandoned: game.status() == Status::Playing,
        ..Attempt::practice(cx.new_game_id(), game, rule, cx.now.date)
    };
    review::begin(state, cx, attempt, Some(Rc::new(recording)), review::SUMMARY);
}
