//! IndexedDB, in memory. It knows nothing of what it holds.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    future::poll_fn,
    ops::Range,
    rc::Rc,
    task::Poll,
};

use minesweeper_core::storage::{DatabaseTable, Result, Transaction};
use minesweeper_model::{
    Attempt, Fault, GameId, Summary,
    storage::{IndexPage, Stored},
};

#[derive(Default)]
pub struct Database {
    /// Every transaction fails with this.
    pub fault: Cell<Option<Fault>>,
    /// Transactions wait, and are lost if their tab goes away meanwhile.
    pub is_stalled: Cell<bool>,
    /// After this many more writes, every write fails.
    pub writes_left: Cell<Option<usize>>,
    content: RefCell<Content>,
}

#[derive(Clone, Default)]
struct Content {
    texts: BTreeMap<(DatabaseTable, String), Rc<str>>,
    pages: BTreeMap<u32, Rc<[u8]>>,
}

impl Database {
    /// The games in the history's index, oldest first.
    pub fn summaries(&self) -> Vec<Summary> {
        let content = self.content.borrow();
        let mut games = Vec::from_iter(
            content.pages.values().flat_map(|page| IndexPage::from_bytes(page).unwrap().0),
        );
        games.sort_by_key(|game| (game.date, game.id));
        games
    }

    pub fn game(&self, id: GameId) -> Option<Attempt> {
        Some(
            Attempt::from_json(
                self.content.borrow().texts.get(&(DatabaseTable::Games, id.to_string()))?,
            )
            .unwrap(),
        )
    }

    pub fn keys(&self, table: DatabaseTable) -> Vec<String> {
        self.content
            .borrow()
            .texts
            .keys()
            .filter(|(other, _)| *other == table)
            .map(|(_, key)| key.clone())
            .collect()
    }

    pub fn put(&self, table: DatabaseTable, key: &str, text: &str) {
        self.content.borrow_mut().texts.insert((table, key.into()), text.into());
    }

    /// Does what a browser does when it is short of space.
    pub fn evict(&self) {
        self.content.take();
    }

    /// Leaves the summaries as version 1 of the index had them.
    pub fn forget_clicks(&self) {
        for bytes in self.content.borrow_mut().pages.values_mut() {
            let mut page = IndexPage::from_bytes(bytes).unwrap();
            page.0.iter_mut().for_each(|game| game.clicks = None);
            *bytes = page.to_bytes().into();
        }
    }

    pub(super) async fn begin(self: Rc<Self>) -> Result<Draft> {
        poll_fn(|_| if self.is_stalled.get() { Poll::Pending } else { Poll::Ready(()) }).await;
        self.fault.get().map_or(Ok(Draft { content: self.content.clone(), database: self }), Err)
    }
}

/// A transaction works on a copy, which its end puts in place.
pub struct Draft {
    database: Rc<Database>,
    content: RefCell<Content>,
}

impl Draft {
    fn write<T>(&self, change: impl FnOnce(&mut Content) -> T) -> Result<()> {
        if let Some(left) = self.database.writes_left.get() {
            self.database.writes_left.set(Some(left.checked_sub(1).ok_or(Fault::HistoryFailed)?));
        }
        change(&mut self.content.borrow_mut());
        Ok(())
    }
}

impl Transaction for Draft {
    async fn get(&self, table: DatabaseTable, key: &str) -> Result<Option<String>> {
        Ok(self.content.borrow().texts.get(&(table, key.into())).map(|text| text.to_string()))
    }

    async fn batch(
        &self,
        table: DatabaseTable,
        after: &str,
        count: u32,
    ) -> Result<Vec<(String, String)>> {
        let content = self.content.borrow();
        let rest =
            content.texts.iter().filter(|((other, key), _)| *other == table && **key > *after);
        Ok(rest
            .take(count as usize)
            .map(|((_, key), text)| (key.clone(), text.to_string()))
            .collect())
    }

    fn put(&self, table: DatabaseTable, key: &str, text: &str) -> Result<()> {
        self.write(|content| content.texts.insert((table, key.into()), text.into()))
    }

    fn delete(&self, table: DatabaseTable, key: &str) -> Result<()> {
        self.write(|content| content.texts.remove(&(table, key.into())))
    }

    fn clear(&self, table: DatabaseTable) -> Result<()> {
        self.write(|content| {
            content.texts.retain(|(other, _), _| *other != table);
            content.pages.retain(|_, _| table != DatabaseTable::Index);
        })
    }

    async fn pages(&self, numbers: Range<u32>) -> Result<Vec<Vec<u8>>> {
        Ok(self.content.borrow().pages.range(numbers).map(|(_, page)| page.to_vec()).collect())
    }

    fn put_page(&self, number: u32, page: &[u8]) -> Result<()> {
        self.write(|content| content.pages.insert(number, page.into()))
    }

    async fn end(self, fault: Option<Fault>) -> Result<()> {
        fault.map_or(Ok(()), Err)?;
        self.database.content.swap(&self.content);
        Ok(())
    }
}
