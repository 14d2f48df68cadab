//! One row of cells on screen.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    components::cell::{Cell, Face},
    i18n::Language,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub row: u8,
    pub faces: Rc<[Face]>,
    pub language: Language,
}

#[component]
pub fn Row(&Props { row, ref faces, language }: &Props) -> Html {
    html! {
        <div role="row" class="row" style={format!("top:calc({row}*var(--cell))")} aria-rowindex={(row + 1).to_string()}>
            {for faces.iter().map(|&face| html! { <Cell key={face.column} {face} {language} /> })}
        </div>
    }
}
