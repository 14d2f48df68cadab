//! Marking the board's corners on a picture.

use minesweeper_core::PictureAction;
use minesweeper_engine::Side;
use minesweeper_model::messages::reader::Crop;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    i18n::Translator,
    store::Dispatcher,
    ui::{Button, ReformSome, input_of},
};

/// In the order of a [`Crop`].
const SIDES: [Side; 4] = [Side::Left, Side::Top, Side::Right, Side::Bottom];

pub fn corners(crop: Crop, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let onmove = dispatcher.callback(PictureAction::MoveCorners);
    let onpointer = onmove.reform_some(move |event: PointerEvent| {
        let picture = event.target_dyn_into::<Element>().filter(|_| event.buttons() == 1)?;
        let x = f64::from(event.offset_x()) / f64::from(picture.client_width());
        let y = f64::from(event.offset_y()) / f64::from(picture.client_height());
        Some(with_nearest_corner_at(crop, [x, y]))
    });
    // These do the same for the keyboard, and more finely than a finger can.
    let slider = |nth: usize| {
        let oninput = onmove.reform(move |event: InputEvent| {
            let mut crop = crop;
            crop[nth] = input_of(&event).value_as_number() / 100.0;
            crop
        });
        html! {
            <label>
                { t.side(SIDES[nth]) }
                <input type="range" step="0.25" value={(100.0 * crop[nth]).to_string()} {oninput} />
            </label>
        }
    };
    let [left, top, right, bottom] = crop;
    html! {
        <>
            <p class="about">{ t.text("mark-corners-how") }</p>
            <div
                class="corners"
                style={format!("--left:{left};--top:{top};--right:{right};--bottom:{bottom}")}
                onpointerdown={&onpointer}
                onpointermove={onpointer}
            />
            <div class="corner-sliders">{ for [1, 3, 0, 2].map(slider) }</div>
            <Button class="primary wide" label={t.text("read-marked")} onclick={dispatcher.on(PictureAction::ReadMarked)} />
        </>
    }
}

fn with_nearest_corner_at(mut crop: Crop, point: [f64; 2]) -> Crop {
    for (axis, place) in point.into_iter().enumerate() {
        let is_far_side = (place - crop[axis + 2]).abs() < (place - crop[axis]).abs();
        crop[if is_far_side { axis + 2 } else { axis }] = place.clamp(0.0, 1.0);
    }
    crop
}
