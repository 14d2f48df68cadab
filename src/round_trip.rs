//! For the fuzzers in `fuzz/`: each function reads outside data, and panics unless whatever was read
//! can be written and read back the same.

use std::fmt::Debug;

use minesweeper_engine::Game;

use crate::{
    i18n::Language,
    state::{Attempt, Best, BestTimes, Dailies, Link, Moment, News, Progress, Settings, State},
    stored::{Backup, Page, Stored, csv},
};

pub fn link(fragment: &str) {
    let link = Link::find(fragment).unwrap_or_else(|| Link::read(fragment));
    let moment = Moment::default();
    let mut state =
        State::new(Settings::default(), BestTimes::default(), Language::English, moment);
    state.apply(News::Link(link).into(), moment);

    let shown = state.coach.reviewing().map_or(&state.attempt, |reviewing| &reviewing.of);
    if let Some(layout) = shown.game.layout() {
        let challenge = Link::read(&shown.challenge_fragment());
        assert!(matches!(challenge, Ok(Link::Board { layout: read, .. }) if read == *layout));
        let replay = shown.replay_fragment().map(|fragment| Link::read(&fragment));
        assert!(replay.is_none_or(|replay| replay == Ok(Link::Replay((*shown.game).clone()))));
    }
}

/// The same for the content of a challenge or a replay, which a fuzzer could not get past its
/// checksum.
pub fn sealed_link(content: &[u8]) {
    for name in ["challenge", "replay"] {
        link(&format!("{name}={}", crate::state::seal(content)));
    }
}

pub fn game(text: &str) {
    if let Some(game) = stored::<Attempt>(text) {
        assert_eq!(game.summary().is_some(), csv::row(&game, "").is_some());
    }
}

/// The same for a game's bytes, which a fuzzer would seldom get right through their base64.
pub fn record(bytes: &[u8]) {
    if let Ok(read) = Game::from_bytes(bytes) {
        game(&Attempt::received(read, Moment::default()).write());
    }
}

/// Settings, progress, best times and daily results.
pub fn preferences(text: &str) {
    stored::<Settings>(text);
    stored::<Progress>(text);
    stored::<Best>(text);
    stored::<Dailies>(text);
}

pub fn backup(text: &str) {
    if let Ok(backup) = Backup::read(text, &mut |read| game(&read.write())) {
        assert_eq!(stored(&backup.settings.write()), Some(backup.settings));
        assert_eq!(stored(&backup.progress.write()), Some(backup.progress));
        assert_eq!(stored(&backup.dailies.write()), Some(backup.dailies));
    }
}

pub fn index(bytes: &[u8]) {
    if let Ok(page) = Page::from_bytes(bytes) {
        assert_eq!(page.to_bytes(), bytes);
    }
}

fn stored<T: Stored + Debug + PartialEq>(text: &str) -> Option<T> {
    let value = T::read(text).ok()?;
    assert_eq!(T::read(&value.write()).as_ref(), Ok(&value));
    Some(value)
}
