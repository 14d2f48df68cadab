//! The state that the app opens on.

use std::rc::Rc;

use super::{clock, crash, navigation, page, preferences, saved_games, storage::Storage, tab};
use crate::state::{Action, Attempt, Fault, MOST_LEFT, News, Notice, State};

/// Returns the state that storage holds, and that state after the link in the address.
pub fn launch(storage: &Rc<Storage>) -> (State, State) {
    if crash::in_safe_mode() {
        storage.report(Fault::SafeMode);
    } else if let Some(id) = tab::game().filter(|_| crash::suspects_the_saved_game()) {
        storage.set_aside(&saved_games::key(id));
        storage.report(Fault::GameSetAside);
    }
    let (settings, best_times) = (preferences::settings(storage), preferences::best_times(storage));
    let mut stored = State::new(settings, best_times, page::browser_language(), clock::moment());
    stored.progress = preferences::progress(storage).into();
    stored.dailies = preferences::dailies(storage).into();
    let (found, link) = (saved_games::find(storage), navigation::take_link());
    let (new_tab, mut others) = (tab::game().is_none(), found.others.into_iter());

    // A tab opened for a link leaves the latest game as it is: another tab may be playing it.
    let for_link = matches!(link, Some(Ok(_)));
    match found.own.or_else(|| (new_tab && !for_link).then(|| others.next())?) {
        Some(attempt) => stored.attempt = attempt,
        None => saved_games::save(storage, &stored.attempt),
    }
    stored.left = others.filter(Attempt::has_progress).take(MOST_LEFT - 1).collect();
    stored.left.reverse();
    let offered = stored.left.last().cloned().filter(|_| new_tab && for_link);
    stored.left.extend(found.abandoned);
    tab::set_game(stored.attempt.id);

    let mut first = stored.clone();
    let pause = page::document().hidden().then_some(Action::SetPaused(true));
    for action in [link.map(News::Link).map(Action::from), pause].into_iter().flatten() {
        first.apply(action, clock::moment());
    }
    // The link may have been for that very game, or may have a complaint to show.
    if let Some(offered) = offered.filter(|game| {
        game.id != first.attempt.id && !matches!(first.notice(), Some(Notice::Report(_)))
    }) {
        first.apply(News::Offer(offered).into(), clock::moment());
    }
    (stored, first)
}
