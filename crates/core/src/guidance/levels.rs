//! Which levels to offer.

use minesweeper_engine::{Level, Preset};

use crate::State;

/// A level that has not been played in this many games is no longer one that the player uses.
const RECENT_GAMES: usize = 50;

const USUAL: [Preset; 4] = [Preset::Easy, Preset::Medium, Preset::Hard, Preset::Evil];
const UPRIGHT: [Preset; 4] = [Preset::Easy, Preset::Pocket, Preset::Tall, Preset::Tower];
const CLASSIC: [Preset; 4] = [Preset::Beginner, Preset::Intermediate, Preset::Expert, Preset::Evil];

/// The three levels to offer beside Easy, Medium and Hard, from the smallest: those that the player uses,
/// and then those that suit the screen.
pub fn other_levels(state: &State, is_upright_phone: bool) -> Vec<Level> {
    let games = state.history.summaries.games().into_iter().flat_map(|games| games.iter().rev());
    let used = games.take(RECENT_GAMES).filter_map(|game| Some(game.category()?.level));
    let suited = if is_upright_phone { UPRIGHT } else { CLASSIC }.map(Preset::level);

    let mut levels = Vec::from_iter(USUAL[..3].iter().map(|preset| preset.level()));
    for level in [state.next_category().level].into_iter().chain(used).chain(suited) {
        if levels.len() < 6 && !levels.contains(&level) {
            levels.push(level);
        }
    }
    let mut others = levels.split_off(3);
    tiny_sort::stable::sort_by_key(&mut others, |level| level.size().area());
    others
}

/// The next named level up from `level`.
pub(super) fn larger_than(level: Level, is_upright_phone: bool) -> Option<Level> {
    let of_shape = &Preset::of_shape(level.size().shape())[..3];
    let first: &[Preset] = if is_upright_phone { &UPRIGHT } else { &USUAL };
    let mut steps = [first, &UPRIGHT[1..], &USUAL, &CLASSIC, of_shape]
        .into_iter()
        .flat_map(|path| path.windows(2));
    steps.find(|step| step[0].level() == level).map(|step| step[1].level())
}
