use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{ReformSome, explained};
use crate::platform::page;

/// The `<input>` that an event came from.
pub fn input_of(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

#[derive(Properties, PartialEq)]
pub struct NumberFieldProps {
    pub label: String,
    pub value: Option<i32>,
    #[prop_or_default]
    pub placeholder: String,
    /// Gets what was typed, and may give the reason for refusing it.
    pub take: Callback<String, Option<String>>,
}

/// A field for a whole number, which is taken on Enter or on leaving it.
#[component]
pub fn NumberField(
    NumberFieldProps { label, value, placeholder, take }: &NumberFieldProps,
) -> Html {
    // Yew writes `value` into the field at every render, which would wipe out what is being typed.
    let typed = use_state_eq(|| None);
    let field = use_node_ref();
    // A value that was changed by other means, such as Undo, replaces what was left in the field.
    use_effect_with(*value, {
        let (typed, field) = (typed.setter(), field.clone());
        move |_| {
            if let Some(input) = field.cast::<HtmlInputElement>()
                && !page::holds_focus(field.get())
            {
                typed.set(None);
                input.set_custom_validity("");
            }
        }
    });
    let oninput = {
        let typed = typed.setter();
        move |event: InputEvent| typed.set(Some(input_of(&event).value()))
    };
    let onchange = {
        let (typed, take) = (typed.setter(), take.clone());
        move |event: Event| {
            let input = input_of(&event);
            input.set_custom_validity(&take.emit(input.value()).unwrap_or_default());
            if input.report_validity() {
                typed.set(None);
            }
        }
    };
    let shown = Option::clone(&typed).or(value.map(|value| value.to_string())).unwrap_or_default();
    html! {
        <label>
            { label }
            <input
                ref={field}
                inputmode="numeric"
                autocomplete="off"
                value={shown}
                placeholder={placeholder.clone()}
                {oninput}
                {onchange}
            />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct SwitchProps {
    pub label: String,
    #[prop_or_default]
    pub note: Option<String>,
    pub checked: bool,
    pub onchange: Callback<bool>,
}

#[component]
pub fn Switch(SwitchProps { label, note, checked, onchange }: &SwitchProps) -> Html {
    let onchange = onchange.reform(|event: Event| input_of(&event).checked());
    html! {
        <label class="field">
            { explained(label.clone(), note.clone()) }
            <input type="checkbox" role="switch" checked={*checked} {onchange} />
        </label>
    }
}

/// A drop-down list of values, each with its name.
pub fn select<T: Clone + PartialEq + 'static>(
    label: String,
    options: Vec<(T, String)>,
    chosen: T,
    onchange: Callback<T>,
) -> Html {
    Choice::of(options, chosen, onchange).select(label)
}

/// A few values side by side, each with its name.
pub fn segments<T: Clone + PartialEq + 'static>(
    label: String,
    options: Vec<(T, String)>,
    chosen: T,
    onchange: Callback<T>,
) -> Html {
    Choice::of(options, chosen, onchange).segments(label)
}

/// Knows its options by their indexes, so that one copy of the markup's code serves every type.
struct Choice {
    names: Vec<String>,
    chosen: Option<usize>,
    onchange: Callback<usize>,
}

impl Choice {
    fn of<T: Clone + PartialEq + 'static>(
        options: Vec<(T, String)>,
        chosen: T,
        onchange: Callback<T>,
    ) -> Self {
        Self {
            names: options.iter().map(|(_, name)| name.clone()).collect(),
            chosen: options.iter().position(|(value, _)| *value == chosen),
            onchange: onchange.reform_some(move |index: usize| Some(options.get(index)?.0.clone())),
        }
    }

    /// The browser remembers which element was picked, so the options have keys.
    fn select(self, label: String) -> Html {
        let onchange = self.onchange.reform_some(|event: Event| {
            event.target_unchecked_into::<HtmlSelectElement>().selected_index().try_into().ok()
        });
        html! {
            <label class="field">
                <span>{ label }</span>
                <select {onchange}>
                    for (index, name) in self.names.iter().enumerate() {
                        <option key={name.as_str()} selected={Some(index) == self.chosen}>{ name }</option>
                    }
                </select>
            </label>
        }
    }

    fn segments(self, label: String) -> Html {
        html! {
            <div class="segments" role="radiogroup" aria-label={label.clone()}>
                for (index, name) in self.names.iter().enumerate() {
                    <label>
                        <input
                            type="radio"
                            name={label.clone()}
                            checked={Some(index) == self.chosen}
                            onchange={self.onchange.reform(move |_| index)}
                        />
                        <span>{ name }</span>
                    </label>
                }
            </div>
        }
    }
}
