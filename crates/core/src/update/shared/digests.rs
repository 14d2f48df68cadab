//! Has the solver digest a level's last games, one at a time, while no clock is running.

use minesweeper_model::{
    Attempt, Category, Digests, GameId, Merge, Outcome, Summary, messages::solver::DigestGame,
};

use crate::{State, StorageCommand, context::Context};

/// A game on a larger board would keep the solver from a hint for too long.
const MOST_CELLS: usize = 1000;

/// Lists those of the level's last games that have no digest yet.
pub fn catch_up(state: &mut State, category: Category) {
    let games =
        state.history.summaries.games().filter(|_| category.level.size().area() <= MOST_CELLS);
    let counts = |game: &&Summary| {
        matches!(game.outcome, Outcome::Won | Outcome::Lost) && game.category() == Some(category)
    };
    let last =
        games.into_iter().flat_map(|games| games.iter().rev()).filter(counts).take(Digests::GAMES);
    let known = state.records.training().digests(category);
    let missing = last.map(|game| game.id).filter(|&id| known.iter().all(|digest| digest.id != id));
    state.results.to_digest = missing.collect();
}

pub fn go_on(state: &mut State, cx: &mut Context) {
    let is_idle =
        !state.is_in_play() && state.table.working_out().is_none() && state.solver.is_idle();
    if is_idle
        && state.results.digest_lookup.is_none()
        && let Some(id) = state.results.to_digest.pop_front()
    {
        state.results.digest_lookup = Some(id);
        cx.push(StorageCommand::LookUp(id));
    }
}

/// Takes the history's answer, if it is the game that was asked for.
pub fn take_game(state: &mut State, id: GameId, game: Option<&Attempt>) {
    let game = state.results.digest_lookup.take_if(|asked| *asked == id).and(game);
    let Some((attempt, category)) = game.and_then(|game| Some((game.clone(), game.category()?)))
    else {
        return;
    };
    state.results.digest_job =
        state.solver.ask(DigestGame { attempt }, move |state, cx, digest| {
            let Some(digest) = digest else { return state.results.to_digest.clear() };
            let mut digests = Digests { category, games: vec![digest] };
            let games = state.records.training().digests(category).to_vec();
            digests.merge(&Digests { category, games });
            state.records.add(cx, digests);
        });
}
