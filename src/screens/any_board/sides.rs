//! The size of the position that is being checked, and which of its sides are cut.

use minesweeper_core::{Analysis, AnalysisAction, PictureAction, ScreenAction, Sheet};
use minesweeper_engine::{Shape, Side, Size};
use yew::prelude::*;

use crate::{
    i18n::{Translator, typed_number},
    store::Dispatcher,
    ui::{Button, NumberField, Switch},
};

pub fn sides(analysis: &Analysis, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let position = &analysis.draft().position;
    let size = position.size();
    let (min, max) = (1, Size::MAX_SIDE);
    let length = |axis: usize, label: String, refusal: String| {
        let (t, dispatcher, lengths) =
            (t.clone(), dispatcher.clone(), [size.width(), size.height()]);
        let take = move |typed: String| {
            let mut lengths = lengths;
            lengths[axis] = typed_number(&typed).parse().unwrap_or(0);
            match Size::new(lengths[0], lengths[1]).map(|new| new.with_shape(size.shape())) {
                Some(Ok(size)) => dispatcher.send(AnalysisAction::Resize(size)),
                Some(Err(error)) => return Some(t.phrase(&error.phrase())),
                None => return Some(refusal.clone()),
            }
            None
        };
        html! { <NumberField {label} value={i32::from(lengths[axis])} {take} /> }
    };
    let cut = |side: Side| {
        let onchange = dispatcher.callback(move |is_cut| AnalysisAction::Cut(side, is_cut));
        html! { <Switch label={t.side(side)} checked={position.is_cut(side)} {onchange} /> }
    };
    html! {
        <>
            <div class="custom">
                { length(0, t.text("width"), t.format("width-limit", [("min", min.into()), ("max", max.into())])) }
                { length(1, t.text("height"), t.format("height-limit", [("min", min.into()), ("max", max.into())])) }
            </div>
            if size.shape() != Shape::Torus {
                <h3>{ t.text("cut-sides") }</h3>
                <p class="note">{ t.text("cut-sides-note") }</p>
                <div class="cut-sides">{ for [Side::Top, Side::Bottom, Side::Left, Side::Right].map(cut) }</div>
            }
            <div class="buttons">
                if analysis.picture().is_some() {
                    <Button label={t.sheet_title(Sheet::Corners)} onclick={dispatcher.on(PictureAction::MarkCorners)} />
                }
                <Button class="primary" label={t.text("hint-done")} onclick={dispatcher.on(ScreenAction::CloseSheet)} />
            </div>
        </>
    }
}
