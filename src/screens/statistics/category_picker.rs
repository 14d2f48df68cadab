//! The choice of level and mode at the top of the best times and the statistics.

use minesweeper_engine::Preset;
use minesweeper_model::{Category, Dealing};
use yew::prelude::*;

use crate::{components::ModePicker, i18n::use_translator, ui::Select};

/// In each of these, `None` stands for the games that set no records.
#[derive(Properties, PartialEq)]
pub struct CategoryPickerProps {
    pub chosen: Option<Category>,
    /// These are offered as well as the named levels.
    pub played: Vec<Option<Category>>,
    pub onchange: Callback<Option<Category>>,
}

#[component]
pub fn CategoryPicker(
    &CategoryPickerProps { chosen, ref played, ref onchange }: &CategoryPickerProps,
) -> Html {
    let t = use_translator();
    let name = |option: Option<Category>| {
        option.map_or_else(|| t.text("unranked"), |category| t.level(category.level))
    };
    let options: Vec<_> =
        offered(chosen, played).into_iter().map(|option| (option, name(option))).collect();
    html! {
        <>
            <Select<Option<Category>> label={t.text("level")} {options} {chosen} {onchange} />
            if let Some(chosen) = chosen {
                <ModePicker
                    chosen={chosen.dealing}
                    onchange={onchange.reform(move |dealing| Some(Category { dealing, ..chosen }))}
                />
            }
        </>
    }
}

/// One category for each level, in the chosen mode. A level that has been played only in the other
/// mode opens on those games.
fn offered(chosen: Option<Category>, played: &[Option<Category>]) -> Vec<Option<Category>> {
    let dealing = chosen.map_or(Dealing::NoGuess, |category| category.dealing);
    let mut distinct = Vec::new();
    for &category in played.iter().chain([&chosen]) {
        if !distinct.contains(&category) {
            distinct.push(category);
        }
    }
    let named = Preset::ALL.iter().map(|preset| Some(Category { level: preset.level(), dealing }));
    let level = |category: &Option<Category>| category.map(|category| category.level);
    let mut offered: Vec<Option<Category>> = Vec::new();
    for option in named.chain(distinct.iter().copied()) {
        if !offered.iter().any(|other| level(other) == level(&option)) {
            let in_chosen_mode = option.map(|category| Category { dealing, ..category });
            let in_any_mode = distinct.iter().find(|other| level(other) == level(&option));
            offered.push(match in_any_mode {
                Some(&other) if !distinct.contains(&in_chosen_mode) => other,
                _ => in_chosen_mode,
            });
        }
    }
    offered
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_opens_on_the_mode_that_has_games() {
        let of = |preset: Preset, dealing| Some(Category { level: preset.level(), dealing });
        let played = [
            of(Preset::Hard, Dealing::Random),
            of(Preset::Evil, Dealing::Random),
            of(Preset::Evil, Dealing::NoGuess),
            None,
        ];
        let offered = offered(of(Preset::Easy, Dealing::NoGuess), &played);
        assert_eq!(offered[1..4], [of(Preset::Medium, Dealing::NoGuess), played[0], played[2]]);
        assert_eq!(offered[Preset::ALL.len()..], [None]);
    }
}
