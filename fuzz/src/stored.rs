//! What must hold for stored values and links: whatever is read can be written and read back the same.

use std::fmt::Debug;

use minesweeper_core::{Launch, Now, StoredData, launch};
use minesweeper_engine::{Game, Status};
use minesweeper_model::{
    Attempt, GameId, Rule, Summary, Timestamp,
    backup::Backup,
    link::{self, Link},
    storage::{Entry, IndexPage, SettingsFile, Stored},
};
use minesweeper_workers::files::csv;

pub fn link(fragment: &str) {
    let _ = Link::find(fragment);
    let (state, _) =
        launch(Launch { link: Some(fragment.into()), ..Launch::default() }, Now::default());

    let shown = state.table.replay().map_or(state.games.current(), |replay| replay.attempt());
    let Some(layout) = shown.game.layout().filter(|_| shown.origin.day().is_none()) else { return };
    let challenge = match Link::read(&link::challenge_fragment(shown)) {
        Ok(Link::Race(board, ghost, _)) => ghost.map(|_| *board),
        other => other,
    };
    assert!(matches!(challenge, Ok(Link::Board { layout: read, .. }) if read == *layout));
    if let Some(replay) = link::replay_fragment(shown) {
        assert!(
            matches!(Link::read(&replay), Ok(Link::Replay { game, .. }) if game == *shown.game)
        );
    }
}

/// Takes the content of a challenge, a replay, a puzzle or a position, since a fuzzer could not get past its checksum.
pub fn sealed_link(content: &[u8]) {
    for name in ["challenge", "replay", "puzzle", "position"] {
        link(&format!("{name}={}", link::seal(content)));
    }
}

pub fn game(text: &str) {
    if let Some(game) = round_trip::<Attempt>(text) {
        assert_eq!(Summary::of(&game).is_some(), csv::row(&game, "").is_some());
    }
}

/// Takes a game's bytes, which a fuzzer would seldom get right through their base64.
pub fn record(bytes: &[u8]) {
    if let Ok(read) = Game::from_bytes(bytes) {
        game(&Attempt::practice(GameId(1), read, Rule::Usual, Timestamp::default()).to_json());
    }
}

/// Settings, and every kind of record.
pub fn preferences(text: &str) {
    if let Ok(file) = SettingsFile::from_json(text) {
        let again = SettingsFile::from_json(&file.to_json()).map(|again| again.settings());
        assert_eq!(again, Ok(file.settings()));
    }
    for key in [
        "best", "puzzle", "daily", "board", "learnt", "drills", "mistake", "progress", "dailies",
        "puzzles",
    ] {
        if let Some(Ok(read)) = Entry::from_json(key, text) {
            entry(read);
        }
    }
}

pub fn backup(text: &str) {
    let _ = Backup::read(text, entry);
}

fn entry(entry: Entry) {
    assert_eq!(Entry::from_json(&entry.key(), &entry.to_json()), Some(Ok(entry.clone())));
    match &entry {
        Entry::Game(read) => game(&read.to_json()),
        Entry::Puzzle(attempt) => assert_ne!(attempt.board().cells().status(), Status::Lost),
        _ => {}
    }
    let stored = StoredData { entries: vec![entry], ..StoredData::default() };
    let _ = launch(Launch { stored, ..Launch::default() }, Now::default());
}

pub fn index(bytes: &[u8]) {
    if let Ok(page) = IndexPage::from_bytes(bytes) {
        assert_eq!(IndexPage::from_bytes(&page.to_bytes()), Ok(page));
    }
}

fn round_trip<T: Stored + Debug + PartialEq>(text: &str) -> Option<T> {
    let value = T::from_json(text).ok()?;
    assert_eq!(T::from_json(&value.to_json()).as_ref(), Ok(&value));
    Some(value)
}
