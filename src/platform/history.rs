//! The history: every game that has ended, once, under its id.

use js_sys::{Array, JSON, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::{
    clock,
    database::{Database, answer},
};
use crate::{
    state::{Action, Attempt, Fault, Found, GameId, Lookup, News, Outcome, Summary, sorted},
    stored::{Page, Stored},
};

/// A long import waits for the database after this many writes, so that the page stays alive.
const WRITES_AT_ONCE: usize = 200;

/// Files games with their stored text, all or none. Returns how many were news.
pub async fn add(games: &[(Summary, &str)]) -> Result<usize, Fault> {
    let mut index = Index::open(if let [(game, _)] = games { Some(game.id) } else { None }).await?;
    let mut added = 0;
    for &(summary, text) in games {
        if index.page_of(summary.id).add(summary) {
            let write = index.database.games.put_with_key(&text.into(), &key(summary.id))?;
            added += 1;
            if added % WRITES_AT_ONCE == 0 {
                answer(&write).await?;
            }
        }
    }
    index.save()?.commit().await.map(|()| added)
}

/// Takes an abandoned game out again, because it is being played on.
pub async fn withdraw(id: GameId) -> Result<(), Fault> {
    remove(id, Some(Outcome::Abandoned)).await
}

/// With an outcome, only a game that has it.
async fn remove(id: GameId, outcome: Option<Outcome>) -> Result<(), Fault> {
    let mut index = Index::open(Some(id)).await?;
    let page = &mut index.page_of(id).0;
    let is_it = |filed: &Summary| filed.id == id && outcome.is_none_or(|end| end == filed.outcome);
    if let Some(place) = page.iter().position(is_it) {
        page.swap_remove(place);
        index.database.games.delete(&key(id))?;
    }
    index.save()?.commit().await
}

pub fn look_up(lookup: Lookup, send: Callback<Action>) {
    spawn_local(async move {
        let found = match lookup {
            Lookup::Game(id) => game(id).await.map(Found::Game),
            Lookup::Summaries => {
                summaries().await.map(|(all, skipped)| Found::Summaries(all.into(), skipped))
            }
        };
        send.emit(News::LookedUp(lookup, found).into());
    });
}

/// Oldest first, and why some games are missing, if the index had to be rebuilt without them.
pub async fn summaries() -> Result<(Vec<Summary>, Option<Fault>), Fault> {
    let index = Index::open(None).await?;
    let mut all = Vec::new();
    index.pages.iter().flatten().for_each(|page| all.extend_from_slice(&page.0));
    let skipped = index.skipped;
    if index.rebuilt { index.save()? } else { index.database }.commit().await?;
    Ok((sorted(all), skipped))
}

/// A damaged game is set aside, and reported as `Fault::Damaged`.
pub async fn game(id: GameId) -> Result<Option<Attempt>, Fault> {
    let database = Database::open().await?;
    let value = answer(&database.games.get(&key(id))?).await?;
    let game =
        if value.is_undefined() { Ok(None) } else { read(&database, &key(id), &value)?.map(Some) };
    database.commit().await?;
    if matches!(game, Ok(None) | Err(Fault::Damaged)) {
        remove(id, None).await?;
    }
    game
}

/// Calls `visit` with the text of every game, and returns the text of those that were set aside.
pub async fn export(visit: &mut dyn FnMut(String)) -> Result<Vec<String>, Fault> {
    let database = Database::open().await?;
    let mut visit = |_: &JsValue, value: &JsValue| {
        visit(text(value));
        Ok(())
    };
    database.for_each_game(&mut visit).await?;
    let damaged: Array = answer(&database.damaged.get_all()?).await?.unchecked_into();
    Ok(damaged.iter().map(|value| text(&value)).collect())
}

pub async fn erase() -> Result<(), Fault> {
    let database = Database::open().await?;
    for store in [&database.games, &database.index, &database.damaged] {
        store.clear()?;
    }
    database.commit().await
}

fn key(id: GameId) -> JsValue {
    id.to_string().into()
}

fn text(value: &JsValue) -> String {
    value.as_string().or_else(|| JSON::stringify(value).ok()?.as_string()).unwrap_or_default()
}

/// Reads a value of `games`, and moves it to `damaged` if it is. The outer error is the database's.
fn read(
    database: &Database,
    key: &JsValue,
    value: &JsValue,
) -> Result<Result<Attempt, Fault>, Fault> {
    let game = Attempt::read(&text(value));
    if matches!(game, Err(Fault::Damaged)) {
        let place = format!("{}:{}", clock::date(), text(key));
        database.damaged.put_with_key(value, &place.into())?;
        database.games.delete(key)?;
    }
    Ok(game)
}

/// A transaction, with the pages of the index that it needs.
struct Index {
    database: Database,
    pages: Vec<Option<Page>>,
    rebuilt: bool,
    skipped: Option<Fault>,
}

impl Index {
    /// With the page of one game, or else with all of them.
    async fn open(only: Option<GameId>) -> Result<Self, Fault> {
        let database = Database::open().await?;
        let mut index = Self { database, pages: Vec::new(), rebuilt: false, skipped: None };
        for number in 0..Page::COUNT {
            if only.is_some_and(|id| Page::number_of(id) != number) {
                index.pages.push(None);
                continue;
            }
            let value = answer(&index.database.index.get(&(number as u32).into())?).await?;
            match value.dyn_ref().map(|bytes| Page::from_bytes(&Uint8Array::to_vec(bytes))) {
                Some(Ok(page)) => index.pages.push(Some(page)),
                // A new database has no pages either, and rebuilding is what gives it them.
                _ => return index.rebuild().await.map(|()| index),
            }
        }
        Ok(index)
    }

    fn page_of(&mut self, id: GameId) -> &mut Page {
        self.pages[Page::number_of(id)].as_mut().expect("it was opened for this game")
    }

    async fn rebuild(&mut self) -> Result<(), Fault> {
        let Self { database, pages, rebuilt, skipped } = self;
        pages.clear();
        (0..Page::COUNT).for_each(|_| pages.push(Some(Page::default())));
        *rebuilt = true;
        let mut visit = |key: &JsValue, value: &JsValue| {
            match read(database, key, value)?.map(|game| game.summary()) {
                Ok(Some(summary)) => {
                    pages[Page::number_of(summary.id)].get_or_insert_default().0.push(summary)
                }
                Ok(None) => {}
                Err(fault) => *skipped = Some(fault),
            }
            Ok(())
        };
        database.for_each_game(&mut visit).await
    }

    fn save(self) -> Result<Database, Fault> {
        for (number, page) in (0_u32..).zip(&self.pages) {
            if let Some(page) = page {
                let bytes = Uint8Array::from(&page.to_bytes()[..]);
                self.database.index.put_with_key(&bytes, &number.into())?;
            }
        }
        Ok(self.database)
    }
}
