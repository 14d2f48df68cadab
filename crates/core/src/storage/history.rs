//! The history's index, which is kept in step with its games.

use minesweeper_model::{
    GameId, Summary,
    messages::files::EndedGame,
    storage::{Entry, IndexPage},
};

use super::{
    copies::parse,
    database::Database,
    host::{DatabaseTable, Result, Transaction},
};

impl<T: Transaction> Database<'_, T> {
    /// They are oldest first.
    pub async fn summaries(&self) -> Result<Vec<Summary>> {
        // All pages come in one request. Reading them in turn would hold up the writes that wait.
        let pages = self.tables.pages(0..IndexPage::COUNT).await?;
        let pages = match pages
            .iter()
            .map(|page| IndexPage::from_bytes(page))
            .collect::<Result<Vec<_>>>()
        {
            Ok(pages) if pages.len() == IndexPage::COUNT as usize => pages,
            _ => self.rebuild_index().await?,
        };
        let mut games: Vec<_> = pages.into_iter().flat_map(|page| page.0).collect();
        tiny_sort::stable::sort_by_key(&mut games, |game| (game.date, game.id));
        Ok(games)
    }

    /// Gives a game this summary in the index, or none.
    pub async fn list(&self, id: GameId, summary: Option<Summary>) -> Result<()> {
        let number = IndexPage::number_of(id);
        let mut page = self.page(number).await?;
        match (page.get(id), summary) {
            (None, None) => return Ok(()),
            (Some(listed), Some(summary)) if listed.is_same_ending(&summary) => return Ok(()),
            (_, Some(summary)) => page.insert(summary),
            (_, None) => page.remove(id),
        }
        self.tables.put_page(number, &page.to_bytes())
    }

    /// Works out the summaries of these games again, which gives them their clicks.
    pub async fn fill_in_clicks(&self, ids: &[GameId]) -> Result<Vec<Summary>> {
        let mut summaries = Vec::new();
        for ids in
            ids.chunk_by(|&one, &next| IndexPage::number_of(one) == IndexPage::number_of(next))
        {
            let number = IndexPage::number_of(ids[0]);
            let mut page = self.page(number).await?;
            for &id in ids {
                match self.game_in_history(id).await?.as_ref().and_then(summary_of) {
                    Some(summary) => {
                        page.insert(summary);
                        summaries.push(summary);
                    }
                    None => page.remove(id),
                }
            }
            self.tables.put_page(number, &page.to_bytes())?;
        }
        Ok(summaries)
    }

    /// Merges in a backup's games, and returns how many of them changed the history. It reads only
    /// those of which there is another copy, since reading thousands would take long.
    pub async fn import_games(&self, games: Vec<EndedGame>) -> Result<usize> {
        let unfinished: Vec<_> =
            self.records().await?.iter().filter_map(Entry::as_game).map(|game| game.id).collect();
        let mut by_page = vec![Vec::new(); IndexPage::COUNT as usize];
        for game in games {
            by_page[IndexPage::number_of(game.summary.id) as usize].push(game);
        }

        let (mut changed, mut other_copies) = (0, Vec::new());
        for (number, games) in (0..).zip(by_page).filter(|(_, games)| !games.is_empty()) {
            let mut page = self.page(number).await?;
            for EndedGame { summary, json } in games {
                match page.get(summary.id) {
                    Some(listed)
                        if listed.is_same_ending(&summary)
                            && listed.standing == summary.standing => {}
                    None if !unfinished.contains(&summary.id) => {
                        self.tables.put(DatabaseTable::Games, &summary.id.to_string(), &json)?;
                        page.insert(summary);
                        changed += 1;
                    }
                    _ => other_copies.push(json),
                }
            }
            self.tables.put_page(number, &page.to_bytes())?;
        }
        for json in other_copies {
            changed += usize::from(
                self.save(&parse("game", &json)?).await?.is_some_and(|saved| saved.is_new),
            );
        }
        Ok(changed)
    }

    /// A new database has no pages either, and rebuilding is what gives it them.
    async fn page(&self, number: u32) -> Result<IndexPage> {
        match self
            .tables
            .pages(number..number + 1)
            .await?
            .first()
            .map(|page| IndexPage::from_bytes(page))
        {
            Some(Ok(page)) => Ok(page),
            _ => Ok(self.rebuild_index().await?.swap_remove(number as usize)),
        }
    }

    async fn rebuild_index(&self) -> Result<Vec<IndexPage>> {
        let mut pages = vec![IndexPage::default(); IndexPage::COUNT as usize];
        let list = |key: &str, text: &str| {
            if let Some(summary) =
                self.read(DatabaseTable::Games, key, text)?.as_ref().and_then(summary_of)
            {
                pages[IndexPage::number_of(summary.id) as usize].0.push(summary);
            }
            Ok(())
        };
        self.for_each(DatabaseTable::Games, list).await?;
        (0..)
            .zip(&pages)
            .try_for_each(|(number, page)| self.tables.put_page(number, &page.to_bytes()))?;
        Ok(pages)
    }
}

fn summary_of(entry: &Entry) -> Option<Summary> {
    Summary::of(entry.as_game()?)
}
