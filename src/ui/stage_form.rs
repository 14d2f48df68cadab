use minesweeper_core::StageForm;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use crate::platform::page;

/// The form that suits the room of `stage`. The component renders again when that changes.
#[hook]
pub fn use_stage_form(stage: &NodeRef, first: StageForm) -> StageForm {
    let form = use_state_eq(|| first);
    let setter = form.setter();
    use_effect_with(stage.clone(), |stage| {
        let stage: Element = stage.cast().expect("the stage has been rendered");
        let measured = stage.clone();
        let on_resize = Closure::<dyn Fn()>::new(move || setter.set(form_of(&measured)));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref())
            .expect("the callback is a function");
        observer.observe(&stage);
        // This one changes with the size of the text, which can leave the stage's own size alone.
        if let Ok(Some(one_em)) = stage.query_selector(".one-em") {
            observer.observe(&one_em);
        }
        move || {
            observer.disconnect();
            drop(on_resize);
        }
    });
    *form
}

fn form_of(stage: &Element) -> StageForm {
    StageForm::of(page::size_in_em(stage).unwrap_or_default())
}
