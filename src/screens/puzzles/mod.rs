//! The campaign, and the endless puzzles. A puzzle itself is in the coach's panel.

mod campaign;
mod endless;

pub use campaign::{Campaign, CampaignProps};
pub use endless::{Endless, EndlessProps};
use minesweeper_model::Setting;
use yew::prelude::*;

use crate::{i18n::use_translator, store::use_dispatcher, ui::Switch};

#[derive(Properties, PartialEq)]
pub struct EasyStepsSwitchProps {
    pub checked: bool,
}

#[component]
pub fn EasyStepsSwitch(&EasyStepsSwitchProps { checked }: &EasyStepsSwitchProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    html! {
        <Switch
            label={t.text("easy-steps")}
            note={t.text("easy-steps-note")}
            {checked}
            onchange={dispatcher.callback(Setting::EasySteps)}
        />
    }
}
