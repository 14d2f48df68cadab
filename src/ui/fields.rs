use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{Explained, ReformSome};

/// The `<input>` that an event came from.
pub fn input_of(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

/// A field for a whole number, which is taken on Enter or on leaving it. `take` gets what was typed,
/// and may give the reason for refusing it.
pub fn number_field(
    label: String,
    value: Option<i32>,
    placeholder: String,
    take: Callback<String, Option<String>>,
) -> Html {
    let onchange = move |event: Event| {
        let input = input_of(&event);
        input.set_custom_validity(&take.emit(input.value()).unwrap_or_default());
        input.report_validity();
    };
    let value = value.map(|value| value.to_string()).unwrap_or_default();
    html! {
        <label>
            { label }
            <input inputmode="numeric" autocomplete="off" {value} {placeholder} {onchange} />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct SwitchProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub note: Option<AttrValue>,
    pub checked: bool,
    pub onchange: Callback<bool>,
}

#[component]
pub fn Switch(SwitchProps { label, note, checked, onchange }: &SwitchProps) -> Html {
    let onchange = onchange.reform(|event: Event| input_of(&event).checked());
    html! {
        <label class="field">
            <Explained {label} note={note.clone()} />
            <input type="checkbox" role="switch" checked={*checked} {onchange} />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct ChoiceProps<T: PartialEq> {
    pub label: AttrValue,
    /// Each value, with its name.
    pub options: Vec<(T, String)>,
    pub chosen: T,
    pub onchange: Callback<T>,
}

/// A drop-down list. The browser remembers which element was picked, so the options have keys.
#[component]
pub fn Select<T: Clone + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    let options = props.options.clone();
    let onchange = props.onchange.reform_some(move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        options.get(usize::try_from(index).ok()?).map(|(value, _)| value.clone())
    });
    html! {
        <label class="field">
            <span>{ &props.label }</span>
            <select {onchange}>
                for (value, name) in &props.options {
                    <option key={name.as_str()} selected={*value == props.chosen}>{ name }</option>
                }
            </select>
        </label>
    }
}

/// A few choices side by side.
#[component]
pub fn Segments<T: Copy + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    html! {
        <div class="segments" role="radiogroup" aria-label={&props.label}>
            for (value, name) in props.options.clone() {
                <label>
                    <input
                        type="radio"
                        name={&props.label}
                        checked={value == props.chosen}
                        onchange={props.onchange.reform(move |_| value)}
                    />
                    <span>{ name }</span>
                </label>
            }
        </div>
    }
}
