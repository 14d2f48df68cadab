use minesweeper_engine::Shape;
use yew::prelude::*;

use crate::i18n::use_translator;

#[derive(Properties, PartialEq)]
pub struct ShapeRuleProps {
    pub shape: Shape,
}

/// Says which cells a number counts. A knight's board looks just like a square one.
#[component]
pub fn ShapeRule(&ShapeRuleProps { shape }: &ShapeRuleProps) -> Html {
    let t = use_translator();
    html! {
        <div class="card shape-rule">
            <p class="eyebrow">{ t.shape(shape) }</p>
            <p>{ t.shape_rule(shape) }</p>
        </div>
    }
}
