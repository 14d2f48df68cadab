//! The choice of level and mode at the top of the best times and the statistics.

use minesweeper_engine::Preset;
use yew::prelude::*;

use crate::{
    components::widgets::{segments, select},
    i18n::{Language, Msg},
    state::{Category, Dealing},
};

/// Offers the named levels, and any others that have been `played`. `None` stands for the games
/// that set no records.
pub fn level_picker(
    chosen: Option<Category>,
    played: Vec<Option<Category>>,
    choose: Callback<Option<Category>>,
    language: Language,
) -> Html {
    let dealing = chosen.map_or(Dealing::NoGuess, |category| category.dealing);
    let named = Preset::ALL.iter().map(|preset| Some(preset.level()));
    let others =
        played.iter().chain([&chosen]).map(|category| category.map(|category| category.level));
    // A level that has been played only the other way opens on those games.
    let category_of = |level| {
        let played = || played.iter().flatten().filter(|category| category.level == level);
        let same = Category { level, dealing };
        let has_games = Some(same) == chosen || played().any(|&category| category == same);
        if has_games { same } else { played().next().copied().unwrap_or(same) }
    };
    let (mut levels, mut offered) = (Vec::new(), Vec::new());
    for level in named.chain(others) {
        if !levels.contains(&level) {
            levels.push(level);
            offered.push(level.map(category_of));
        }
    }
    let name = |category: &Option<Category>| {
        category
            .map_or(language.text(Msg::Unranked).into(), |category| language.level(category.level))
    };
    let (names, index) = (
        offered.iter().map(name).collect(),
        offered.iter().position(|&category| category == chosen),
    );
    html! {
        <>
            { select(language.text(Msg::Level), names, index, choose.reform(move |index: usize| offered[index])) }
            if let Some(chosen) = chosen {
                { dealing_picker(dealing, choose.reform(move |dealing| Some(Category { dealing, ..chosen })), language) }
            }
        </>
    }
}

pub fn dealing_picker(chosen: Dealing, choose: Callback<Dealing>, language: Language) -> Html {
    let names = Dealing::ALL.map(|dealing| language.dealing(dealing));
    let chosen = Dealing::ALL.iter().position(|&dealing| dealing == chosen);
    segments(
        language.text(Msg::Mode),
        &names,
        chosen,
        choose.reform(|index: usize| Dealing::ALL[index]),
    )
}
