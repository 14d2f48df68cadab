//! One row of cells on screen.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    components::{
        cell::{Cell, Face, Pose},
        tag::list,
    },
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
    let first = faces.iter().find(|face| face.pose != Pose::Stray).map_or(0, |face| face.column);
    let style = format!("top:calc({row}*var(--cell));left:calc({first}*var(--cell))");
    let cell = |&face: &Face| html! { <Cell key={usize::from(face.column)} {face} {language} /> };
    html! {
        <div role="row" class="row" {style} aria-rowindex={(row + 1).to_string()}>
            { list(&mut faces.iter().map(cell)) }
        </div>
    }
}
