//! The choice of level at the top of the best times and the statistics.

use minesweeper_engine::Preset;
use yew::prelude::*;

use crate::{
    components::widgets::select,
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
    let named = Preset::ALL
        .iter()
        .map(|preset| Some(Category { level: preset.level(), dealing: Dealing::Random }));
    let mut offered = Vec::new();
    for category in named.chain(played).chain([chosen]) {
        if !offered.contains(&category) {
            offered.push(category);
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
    select(
        language.text(Msg::Level),
        names,
        index,
        choose.reform(move |index: usize| offered[index]),
    )
}
