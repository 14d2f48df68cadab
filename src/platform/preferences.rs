//! Settings, best times, learning progress and daily results in `localStorage`.

use super::storage::Storage;
use crate::state::{Action, Best, BestTimes, Dailies, News, Progress, Settings, State};

const SETTINGS: &str = "settings";
const PROGRESS: &str = "progress";
const DAILIES: &str = "dailies";
/// Each time has a key of its own, so that two tabs never write over each other's.
const BEST: &str = "best:";

pub fn settings(storage: &Storage) -> Settings {
    storage.load(SETTINGS).unwrap_or_default()
}

pub fn progress(storage: &Storage) -> Progress {
    storage.load(PROGRESS).unwrap_or_default()
}

pub fn dailies(storage: &Storage) -> Dailies {
    storage.load(DAILIES).unwrap_or_default()
}

pub fn best_times(storage: &Storage) -> BestTimes {
    let mut best_times = BestTimes::default();
    best_times.extend(storage.keys(BEST).iter().filter_map(|key| storage.load::<Best>(key)));
    best_times
}

pub fn best_key(best: &Best) -> String {
    format!("{BEST}{}", best.id)
}

/// Stores whatever differs between two states.
pub fn keep(storage: &Storage, before: &State, after: &State) {
    if before.settings != after.settings {
        storage.replace(SETTINGS, &after.settings);
    }
    if before.progress != after.progress && !after.progress.0.is_empty() {
        // Another tab may have stored more than this one has heard of.
        let mut merged = Progress::clone(&after.progress);
        merged.merge(&progress(storage));
        storage.replace(PROGRESS, &merged);
    }
    if before.dailies != after.dailies && !after.dailies.all().is_empty() {
        let mut merged = dailies(storage);
        merged.merge(&after.dailies);
        storage.replace(DAILIES, &merged);
    }
    if before.best_times != after.best_times {
        let (old, new) = (before.best_times.all(), after.best_times.all());
        // A beaten time goes only once the time that beat it is safe.
        if new
            .iter()
            .filter(|best| !old.contains(best))
            .all(|best| storage.save(&best_key(best), best))
        {
            old.iter()
                .filter(|best| !new.contains(best))
                .for_each(|best| storage.remove(&best_key(best)));
        }
    }
}

/// What to do about another tab's change to `key`.
pub fn changed_elsewhere(storage: &Storage, key: &str) -> Option<Action> {
    match key {
        SETTINGS => Some(Action::ChangeSettings(storage.load(SETTINGS)?)),
        PROGRESS => Some(News::Learnt(storage.load(PROGRESS)?).into()),
        DAILIES => Some(News::Dailies(storage.load(DAILIES)?).into()),
        _ => key.starts_with(BEST).then(|| News::BestTimes(best_times(storage)).into()),
    }
}
