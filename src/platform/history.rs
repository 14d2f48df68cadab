//! The history: every game that has ended, once, under its id.

use idb::TransactionMode::{ReadOnly, ReadWrite};
use js_sys::{JSON, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

use super::{
    clock,
    database::{Database, for_each, transact},
};
use crate::{
    state::{Attempt, Fault, GameId, Outcome, Summary},
    stored::{Page, Stored},
};

/// A long import waits for the database after this many writes, so that the page stays alive.
const WRITES_AT_ONCE: usize = 200;

/// Files games with their stored text, all or none. Returns how many were news.
pub async fn add(games: &[(Summary, &str)]) -> Result<usize, Fault> {
    transact(ReadWrite, async |database| {
        let mut index = Index::new(database);
        let mut added = 0;
        for &(summary, text) in games {
            if index.page_of(summary.id).await?.add(summary) {
                let write = database.games.put(&text.into(), Some(&key(summary.id)))?;
                added += 1;
                if added % WRITES_AT_ONCE == 0 {
                    write.await?;
                }
            }
        }
        index.save().map(|()| added)
    })
    .await
}

/// Takes an abandoned game out again, because it is being played on.
pub async fn withdraw(id: GameId) -> Result<(), Fault> {
    let abandoned = |filed: &Summary| filed.outcome == Outcome::Abandoned;
    transact(ReadWrite, async |database| remove_if(database, id, abandoned).await).await
}

/// Oldest first, and why some games are missing, if the index had to be rebuilt without them.
pub async fn summaries() -> Result<(Vec<Summary>, Option<Fault>), Fault> {
    transact(ReadWrite, async |database| {
        let mut index = Index::new(database);
        for number in 0..Page::COUNT {
            index.page(number).await?;
        }
        if index.rebuilt {
            index.save()?;
        }
        let mut all: Vec<_> =
            index.pages.iter().flatten().flat_map(|page| &page.0).copied().collect();
        all.sort_unstable_by_key(|game| (game.date, game.id));
        Ok((all, index.skipped))
    })
    .await
}

/// A damaged game is set aside, and reported as `Fault::Damaged`.
pub async fn game(id: GameId) -> Result<Option<Attempt>, Fault> {
    transact(ReadWrite, async |database| {
        let value = database.games.get(key(id))?.await?;
        let game = value.map(|value| read(database, &key(id), &value)).transpose()?.transpose();
        if matches!(game, Ok(None) | Err(Fault::Damaged)) {
            remove_if(database, id, |_| true).await?;
        }
        Ok(game)
    })
    .await?
}

/// Calls `visit` with the text of every game, and returns the text of those that were set aside.
pub async fn export(visit: &mut dyn FnMut(String)) -> Result<Vec<String>, Fault> {
    transact(ReadOnly, async |database| {
        for_each(&database.games, &mut |_, value| {
            visit(text(&value));
            Ok(())
        })
        .await?;
        Ok(database.damaged.get_all(None, None)?.await?.iter().map(text).collect())
    })
    .await
}

pub async fn erase() -> Result<(), Fault> {
    transact(ReadWrite, async |database| {
        for store in [&database.games, &database.index, &database.damaged] {
            store.clear()?;
        }
        Ok(())
    })
    .await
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
    if game == Err(Fault::Damaged) {
        let place = format!("{}:{}", clock::date(), text(key));
        database.damaged.put(value, Some(&place.into()))?;
        database.games.delete(key.clone())?;
    }
    Ok(game)
}

async fn remove_if(
    database: &Database,
    id: GameId,
    test: fn(&Summary) -> bool,
) -> Result<(), Fault> {
    let mut index = Index::new(database);
    let page = index.page_of(id).await?;
    if let Some(place) = page.0.iter().position(|filed| filed.id == id && test(filed)) {
        page.0.swap_remove(place);
        database.games.delete(key(id))?;
    }
    index.save()
}

/// The pages of the index that a transaction has touched.
struct Index<'a> {
    database: &'a Database,
    pages: Vec<Option<Page>>,
    rebuilt: bool,
    skipped: Option<Fault>,
}

impl<'a> Index<'a> {
    fn new(database: &'a Database) -> Self {
        Self {
            database,
            pages: (0..Page::COUNT).map(|_| None).collect(),
            rebuilt: false,
            skipped: None,
        }
    }

    async fn page_of(&mut self, id: GameId) -> Result<&mut Page, Fault> {
        self.page(Page::number_of(id)).await
    }

    async fn page(&mut self, number: usize) -> Result<&mut Page, Fault> {
        if self.pages[number].is_none() {
            // A new database has no pages either, and rebuilding is what gives it them.
            let value = self.database.index.get(JsValue::from(number as u32))?.await?;
            let bytes =
                value.and_then(|value| value.dyn_ref().map(Uint8Array::to_vec)).unwrap_or_default();
            match Page::from_bytes(&bytes) {
                Ok(page) => self.pages[number] = Some(page),
                Err(_) => self.rebuild().await?,
            }
        }
        Ok(self.pages[number].get_or_insert_default())
    }

    async fn rebuild(&mut self) -> Result<(), Fault> {
        let Self { database, pages, rebuilt, skipped } = self;
        pages.fill_with(|| Some(Page::default()));
        *rebuilt = true;
        for_each(&database.games, &mut |key, value| {
            match read(database, key, &value)?.map(|game| game.summary()) {
                Ok(Some(summary)) => {
                    pages[Page::number_of(summary.id)].get_or_insert_default().0.push(summary)
                }
                Ok(None) => {}
                Err(fault) => *skipped = Some(fault),
            }
            Ok(())
        })
        .await
    }

    fn save(&self) -> Result<(), Fault> {
        for (number, page) in (0_u32..).zip(&self.pages) {
            if let Some(page) = page {
                self.database
                    .index
                    .put(&Uint8Array::from(&page.to_bytes()[..]), Some(&number.into()))?;
            }
        }
        Ok(())
    }
}
