//! The choice of level and mode at the top of the best times and the statistics.

use minesweeper_engine::Preset;
use yew::prelude::*;

use crate::{
    components::{
        Props,
        tag::group,
        widgets::{segments, select},
    },
    i18n::{Language, Msg},
    state::{Action, Category, Dealing, Sheet},
};

/// Offers the named levels, and any others that have been `played`. `None` stands for the games
/// that set no records. A choice opens its `sheet`.
pub fn level_picker(
    chosen: Option<Category>,
    played: &mut dyn Iterator<Item = Option<Category>>,
    sheet: fn(Option<Category>) -> Sheet,
    props: &Props,
) -> Html {
    let language = props.state.language();
    let offered = offered(chosen, played);
    let name = |category: &Option<Category>| {
        category.map_or(props.text(Msg::Unranked).into(), |category| language.level(category.level))
    };
    let names: Vec<_> = offered.iter().map(name).collect();
    let index = offered.iter().position(|&category| category == chosen);
    let choose =
        props.dispatch.callback().reform(move |category| Action::OpenSheet(sheet(category)));
    let dealings = chosen.map(|chosen| {
        let choose = choose.reform(move |dealing| Some(Category { dealing, ..chosen }));
        dealing_picker(chosen.dealing, choose, language)
    });
    let levels = select(
        props.text(Msg::Level),
        &names,
        index,
        choose.reform(move |index: usize| offered[index]),
    );
    group([levels, dealings.unwrap_or_default()])
}

/// One category for each level. A level that has been played only the other way opens on those games.
fn offered(
    chosen: Option<Category>,
    played: &mut dyn Iterator<Item = Option<Category>>,
) -> Vec<Option<Category>> {
    let dealing = chosen.map_or(Dealing::NoGuess, |category| category.dealing);
    let level = |category: &Option<Category>| category.map(|category| category.level);
    let named = |preset: &Preset| Some(Category { level: preset.level(), dealing });
    let mut offered: Vec<_> = Preset::ALL.iter().map(named).collect();
    let mut seen = Vec::new();
    for category in played.chain([chosen]) {
        let is_first = !seen.contains(&level(&category));
        seen.extend(is_first.then(|| level(&category)));
        let is_same_way = category.is_none_or(|category| category.dealing == dealing);
        match offered.iter_mut().find(|other| level(other) == level(&category)) {
            Some(other) if is_first || is_same_way => *other = category,
            Some(_) => {}
            None => offered.push(category),
        }
    }
    offered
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
