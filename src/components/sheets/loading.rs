//! Reading from the history when a sheet opens.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    components::widgets::paragraph,
    i18n::{Language, Msg},
    state::Fault,
};

/// Runs `load` once. Until it has succeeded, the error is what to show instead.
#[hook]
pub fn use_loaded<T, F>(load: F, language: Language) -> Result<Rc<T>, Html>
where
    T: 'static,
    F: Future<Output = Result<T, Fault>> + 'static,
{
    let loaded = use_state(|| None);
    let setter = loaded.setter();
    use_effect_with((), move |()| {
        spawn_local(async move { setter.set(Some(load.await.map(Rc::new))) })
    });
    match &*loaded {
        Some(Ok(value)) => Ok(Rc::clone(value)),
        Some(Err(fault)) => Err(paragraph("empty", language.fault(*fault))),
        None => Err(paragraph("empty loading", language.text(Msg::Loading))),
    }
}
