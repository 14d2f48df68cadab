//! Games in `localStorage`: those in progress, and those on their way to the history.
//!
//! Each has a key of its own, so two tabs never write over each other's game. One that has ended
//! is removed only after the history has it, so closing the tab at any moment loses no result.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use minesweeper_engine::Status;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::{clock, history, storage::Storage, tab};
use crate::{
    state::{Action, Attempt, Fault, GameId, News, State},
    stored::Stored,
};

const GAME: &str = "game:";
/// A board that nobody has touched is kept this long, for its tab to reload.
const UNTOUCHED_MS: u64 = 24 * 60 * 60 * 1000;
/// This many results wait for a history that stays shut. More would crowd out the game in progress.
const MAX_WAITING: usize = 50;

pub fn key(id: GameId) -> String {
    format!("{GAME}{id}")
}

pub fn keys(storage: &Storage) -> Vec<String> {
    storage.keys(GAME)
}

/// The stored text of every game.
pub fn texts(storage: &Storage) -> Vec<String> {
    storage.texts(GAME)
}

/// What a tab finds when it starts.
#[derive(Default)]
pub struct Found {
    /// The game that this very tab was playing before a reload.
    pub own: Option<Attempt>,
    /// The other unfinished games: those with real play first, and the latest first.
    pub others: Vec<Attempt>,
    /// The last abandoned game, which can still be taken back.
    pub abandoned: Option<Attempt>,
}

/// Also sends on whatever ended without reaching the history.
pub fn find(storage: &Rc<Storage>) -> Found {
    let (own_id, now) = (tab::game(), clock::date());
    let (mut found, mut ended) = (Found::default(), Vec::new());
    let insert = |games: &mut Vec<Attempt>, game: Attempt| {
        let rank = |game: &Attempt| (game.has_progress(), game.date);
        games.insert(games.partition_point(|other| rank(other) > rank(&game)), game);
    };
    for game in keys(storage).iter().filter_map(|key| storage.load::<Attempt>(key)) {
        if Some(game.id) == own_id && !game.game.status().is_over() {
            // Another tab may have abandoned it, but this one has not.
            found.own = Some(Attempt { abandoned: false, ..game });
        } else if game.outcome().is_some() {
            insert(&mut ended, game);
        } else if game.game.moves().is_empty() {
            if now.abs_diff(game.date) > UNTOUCHED_MS {
                storage.remove(&key(game.id));
            }
        } else {
            insert(&mut found.others, game);
        }
    }
    found.abandoned = ended.iter().find(|game| game.abandoned).cloned();
    file(storage, ended, found.abandoned.as_ref().map(|game| game.id));
    found
}

pub fn save(storage: &Storage, attempt: &Attempt) {
    let mut stopped = attempt.clone();
    stopped.clock.set_running(false, clock::now());
    storage.save(&key(attempt.id), &stopped);
}

/// Sends news of what another tab has made of `game`. If it has ended there, only the history has it.
pub fn catch_up(storage: &Storage, game: &Attempt, send: Callback<Action>) {
    let (id, stored) = (game.id, storage.load(&key(game.id)));
    let tell = move |theirs: Attempt| send.emit(News::PlayedElsewhere(theirs).into());
    match stored {
        Some(theirs) => tell(theirs),
        None if game.game.status() == Status::Playing => spawn_local(async move {
            if let Ok(Some(filed)) = history::game(id).await {
                tell(filed);
            }
        }),
        None => {}
    }
}

/// Stores whatever differs between two states.
pub fn keep(storage: &Rc<Storage>, before: &State, after: &State) {
    let (old, new) = (&before.attempt, &after.attempt);
    let has_left = |state: &State, id: GameId| state.left.iter().any(|left| left.id == id);

    let stored = |id| storage.load::<Attempt>(&key(id));
    let drop_if_trifle = |game: &Attempt| {
        // Another tab may have played on in it.
        let is_trifle = |game: &Attempt| game.outcome().is_none() && !game.has_progress();
        if is_trifle(game) && stored(game.id).is_some_and(|stored| is_trifle(&stored)) {
            storage.remove(&key(game.id));
        }
    };

    if let Some(left) = after.left.iter().find(|left| left.id == old.id) {
        save(storage, left);
        file(storage, vec![left.clone()], Some(left.id));
    }
    let disclosed = |state: &State| state.disclosed.as_ref().map(|game| game.id);
    if let Some(shown) = after.disclosed.as_ref().filter(|_| disclosed(before) != disclosed(after))
    {
        tell_of_disclosure(storage, shown);
    }
    if old != new {
        save(storage, new);
        if new.game.status().is_over() {
            // The move that ended the game is drawn first.
            let (storage, ended) = (storage.clone(), new.clone());
            Timeout::new(0, move || file(&storage, vec![ended], None)).forget();
        }
    }
    if old.id != new.id {
        tab::set_game(new.id);
        if !has_left(after, old.id) {
            drop_if_trifle(old);
        }
    }
    for offered in before.left.iter().filter(|left| !has_left(after, left.id)) {
        if offered.id != new.id {
            drop_if_trifle(offered);
            file(storage, stored(offered.id).into_iter().collect(), None);
        } else if offered.abandoned {
            let (storage, id) = (storage.clone(), offered.id);
            spawn_local(async move {
                history::withdraw(id).await.unwrap_or_else(|fault| storage.report(fault))
            });
        }
    }
}

/// Another tab may still be playing a game that this one has abandoned, and seen the mines of.
fn tell_of_disclosure(storage: &Storage, shown: &Attempt) {
    if shown.abandoned {
        let stored: Option<Attempt> = storage.load(&key(shown.id));
        let game = stored.as_ref().unwrap_or(shown);
        if !game.game.status().is_over() {
            save(storage, &Attempt { standing: game.standing.assisted(), ..game.clone() });
        }
        if stored.is_none() {
            storage.remove(&key(shown.id));
        }
    }
}

/// Moves those of `games` that have ended to the history. If it stays shut, the last are the first
/// to be dropped. The one `on_offer` stays here too, so that it can be taken back after a reload.
fn file(storage: &Rc<Storage>, mut games: Vec<Attempt>, on_offer: Option<GameId>) {
    games.retain(|game| game.outcome().is_some());
    if games.is_empty() {
        return;
    }
    let storage = storage.clone();
    spawn_local(async move {
        let texts: Vec<_> = games.iter().map(Stored::write).collect();
        let entries = games
            .iter()
            .zip(&texts)
            .filter_map(|(game, text)| Some((game.summary()?, text.as_str())));
        let waiting = match history::add(&entries.collect::<Vec<_>>()).await {
            Ok(_) => 0,
            Err(fault) => {
                storage.report(fault);
                if fault == Fault::Newer { games.len() } else { MAX_WAITING }
            }
        };
        for game in games.iter().skip(waiting).filter(|game| Some(game.id) != on_offer) {
            // An abandoned game may have been taken back meanwhile.
            let goes_on = game.abandoned
                && storage
                    .load(&key(game.id))
                    .is_some_and(|stored: Attempt| stored.outcome().is_none());
            if !goes_on {
                storage.remove(&key(game.id));
            }
        }
    });
}
