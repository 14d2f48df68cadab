use minesweeper_model::Dealing;
use yew::prelude::*;

use crate::{i18n::use_translator, ui::Segments};

#[derive(Properties, PartialEq)]
pub struct ModePickerProps {
    pub chosen: Dealing,
    pub onchange: Callback<Dealing>,
}

/// The choice between no-guess and random boards.
#[component]
pub fn ModePicker(ModePickerProps { chosen, onchange }: &ModePickerProps) -> Html {
    let t = use_translator();
    let options = [Dealing::NoGuess, Dealing::Random].map(|mode| (mode, t.dealing(mode))).to_vec();
    html! { <Segments<Dealing> label={t.text("mode")} {options} chosen={*chosen} {onchange} /> }
}
