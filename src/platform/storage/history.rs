//! The history: every game that has ended, once, under its id, with an index of summaries.

use idb::KeyRange;
use js_sys::Uint8Array;
use minesweeper_core::{Lookup, LookupAnswer, StorageEvent};
use minesweeper_model::{
    Attempt, Fault, GameId, Outcome, Summary,
    messages::files::EndedGame,
    storage::{IndexPage, Stored},
};
use wasm_bindgen::{JsCast, JsValue};

use super::database::{Result, Stores, text_of, transaction};
use crate::platform::clock;

pub async fn add_games(games: Vec<Attempt>) -> StorageEvent {
    let ended = games.iter().filter_map(EndedGame::of).collect();
    let added = transaction(async |stores| merge_in(stores, ended).await).await;
    StorageEvent::AddedToHistory(added.map(|_| games))
}

/// If this fails, the next launch finds the game in both places and withdraws it then.
pub fn withdraw(id: GameId) {
    wasm_bindgen_futures::spawn_local(async move {
        let is_given_up = |summary: &Summary| summary.outcome == Outcome::Abandoned;
        let _ = transaction(async |stores| remove_if(stores, id, is_given_up).await).await;
    });
}

pub async fn look_up(lookup: Lookup) -> StorageEvent {
    let answer = transaction(async |stores| match lookup {
        Lookup::Summaries => summaries(stores).await,
        Lookup::Game(id) => {
            let game = read_game(stores, id).await?.transpose();
            if matches!(game, Ok(None) | Err(Fault::Damaged)) {
                remove_if(stores, id, |_| true).await?;
            }
            Ok(game.map_or_else(LookupAnswer::Failed, LookupAnswer::Game))
        }
    });
    StorageEvent::LookedUp(lookup, answer.await.unwrap_or_else(LookupAnswer::Failed))
}

/// Works out the summaries of these games again, which gives them their clicks.
pub async fn fill_in_clicks(ids: Vec<GameId>) -> StorageEvent {
    let completed = transaction(async |stores| {
        let mut summaries = Vec::new();
        for ids in
            ids.chunk_by(|&one, &next| IndexPage::number_of(one) == IndexPage::number_of(next))
        {
            let number = IndexPage::number_of(ids[0]);
            let mut page = read_page(stores, number).await?;
            for &id in ids {
                match read_game(stores, id).await?.and_then(|game| Summary::of(&game.ok()?)) {
                    Some(summary) => {
                        page.insert(summary);
                        summaries.push(summary);
                    }
                    None => page.remove(id),
                }
            }
            write_page(stores, number, &page)?;
        }
        Ok(summaries)
    });
    StorageEvent::ClicksFilledIn(completed.await)
}

/// Returns how many of the games changed the history.
///
/// It goes page by page. So the page stays alive, and if a reload cuts the transaction short, the
/// index still lists the games that were written.
pub(super) async fn merge_in(stores: &Stores, games: Vec<EndedGame>) -> Result<usize> {
    let mut by_page = vec![Vec::new(); IndexPage::COUNT as usize];
    for game in games {
        by_page[IndexPage::number_of(game.summary.id) as usize].push(game);
    }
    let mut changed = 0;
    for (number, games) in (0..).zip(by_page).filter(|(_, games)| !games.is_empty()) {
        let mut page = read_page(stores, number).await?;
        let mut changed_games = Vec::new();
        for game in games {
            let merged = match page.get(game.summary.id) {
                Some(listed) if listed.is_same_ending(&game.summary) => None,
                Some(_) => {
                    let stored = read_game(stores, game.summary.id).await?;
                    game.merged_with(stored)
                }
                None => Some(game),
            };
            if let Some(game) = merged {
                page.insert(game.summary);
                changed_games.push(game);
            }
        }
        for game in &changed_games {
            stores.games.put(&game.json.as_str().into(), Some(&key_of(game.summary.id)))?;
        }
        write_page(stores, number, &page)?;
        changed += changed_games.len();
    }
    Ok(changed)
}

/// The history's copy of each of these games that it has.
pub(super) async fn copies_of(stores: &Stores, ids: Vec<GameId>) -> Result<Vec<Attempt>> {
    let mut copies = Vec::new();
    for id in ids {
        copies.extend(read_game(stores, id).await?.and_then(std::result::Result::ok));
    }
    Ok(copies)
}

async fn summaries(stores: &Stores) -> Result<LookupAnswer> {
    // All pages come in one request. Reading them in turn would hold up the writes that wait.
    let numbers = KeyRange::upper_bound(&IndexPage::COUNT.into(), Some(true))?;
    let values = stores.index.get_all(Some(numbers.into()), None)?.await?;
    let (pages, skipped) = match values.iter().map(parse_page).collect::<Option<Vec<_>>>() {
        Some(pages) if pages.len() == IndexPage::COUNT as usize => (pages, None),
        _ => rebuild_index(stores).await?,
    };
    let mut games: Vec<_> = pages.into_iter().flat_map(|page| page.0).collect();
    games.sort_unstable_by_key(|game| (game.date, game.id));
    Ok(LookupAnswer::Summaries { games: games.into(), skipped })
}

async fn remove_if(stores: &Stores, id: GameId, test: impl Fn(&Summary) -> bool) -> Result<()> {
    let number = IndexPage::number_of(id);
    let mut page = read_page(stores, number).await?;
    if page.get(id).is_some_and(test) {
        page.remove(id);
        stores.games.delete(key_of(id))?;
        write_page(stores, number, &page)?;
    }
    Ok(())
}

/// What the history holds of a game. The inner error says why that cannot be read.
type StoredGame = std::result::Result<Attempt, Fault>;

async fn read_game(stores: &Stores, id: GameId) -> Result<Option<StoredGame>> {
    let value = stores.games.get(key_of(id))?.await?;
    value.map(|value| parse_or_set_aside(stores, &key_of(id), &value)).transpose()
}

fn parse_or_set_aside(stores: &Stores, key: &JsValue, value: &JsValue) -> Result<StoredGame> {
    let game = Attempt::from_json(&text_of(value));
    if game == Err(Fault::Damaged) {
        let place = format!("{}:{}", clock::timestamp().ms(), text_of(key));
        stores.damaged.put(value, Some(&place.into()))?;
        stores.games.delete(key.clone())?;
    }
    Ok(game)
}

/// A new database has no pages either, and rebuilding is what gives it them.
async fn read_page(stores: &Stores, number: u32) -> Result<IndexPage> {
    match stores.index.get(JsValue::from(number))?.await?.as_ref().and_then(parse_page) {
        Some(page) => Ok(page),
        None => Ok(rebuild_index(stores).await?.0.swap_remove(number as usize)),
    }
}

fn parse_page(value: &JsValue) -> Option<IndexPage> {
    IndexPage::from_bytes(&value.dyn_ref::<Uint8Array>()?.to_vec()).ok()
}

fn write_page(stores: &Stores, number: u32, page: &IndexPage) -> Result<()> {
    stores.index.put(&Uint8Array::from(&page.to_bytes()[..]), Some(&number.into())).map(drop)
}

/// Returns the pages, and why some games are missing from them, if they are.
async fn rebuild_index(stores: &Stores) -> Result<(Vec<IndexPage>, Option<Fault>)> {
    let (mut pages, mut skipped) = (vec![IndexPage::default(); IndexPage::COUNT as usize], None);
    let list = |key: &JsValue, value: &JsValue| {
        match parse_or_set_aside(stores, key, value)? {
            Ok(game) => pages[IndexPage::number_of(game.id) as usize].0.extend(Summary::of(&game)),
            Err(fault) => skipped = Some(fault),
        }
        Ok(())
    };
    stores.for_each_game(list).await?;
    (0..).zip(&pages).try_for_each(|(number, page)| write_page(stores, number, page))?;
    Ok((pages, skipped))
}

fn key_of(id: GameId) -> JsValue {
    id.to_string().into()
}
