//! Small parts that many screens use. They are plain functions, which weigh less than components.

use web_sys::{File, HtmlElement, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{
    icon::Icon,
    tag::{Handler, On, Tag, group, list, tag},
};
use crate::{i18n::Language, state::Report};

/// A button that is yet to be given its content.
pub fn pressable(class: &'static str, on_click: Handler) -> Tag {
    tag("button").attr("type", "button").attr("class", class).on_click(on_click)
}

pub fn button(class: &'static str, label: &str, on_click: Handler) -> Html {
    pressable(class, on_click).text(label).end()
}

fn round(icon: Icon, label: &'static str, on_click: Handler) -> Tag {
    pressable("button round", on_click)
        .attr("aria-label", label)
        .attr("title", label)
        .child(icon.html())
}

pub fn icon_button(icon: Icon, label: &'static str, on_click: Handler) -> Html {
    round(icon, label, on_click).end()
}

/// An icon button that may be of no use just now. It is not `disabled`, which would drop the focus.
pub fn tool_button(icon: Icon, label: &'static str, of_use: bool, on_click: Handler) -> Html {
    round(icon, label, on_click).attr_if("aria-disabled", (!of_use).then_some("true")).end()
}

pub fn toggle_button(icon: Icon, label: &'static str, on: bool, on_click: Handler) -> Html {
    round(icon, label, on_click).state("aria-pressed", on).end()
}

/// A row of a menu, with a line of explanation if it needs one.
pub fn menu_item(icon: Icon, label: &str, why: Option<&str>, on_click: Handler) -> Html {
    pressable("", on_click).child(icon.html()).child(explained(label, why)).end()
}

pub fn explained(label: &str, why: Option<&str>) -> Html {
    let note = why.map(|why| group([" ".into(), tag("small").text(why).end()]));
    tag("span").text(label).maybe(note).end()
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    tag("p").attr("class", class).text(text).end()
}

pub fn heading(text: &str) -> Html {
    tag("h3").text(text).end()
}

pub fn block(class: &'static str, content: Html) -> Html {
    tag("div").attr("class", class).child(content).end()
}

/// A name and its value, for a `<dl>`.
pub fn pair(name: Html, value: Html) -> Html {
    tag("div").with(tag("dt").child(name)).with(tag("dd").child(value)).end()
}

/// A section that can be folded away.
pub fn fold(title: &str, open: bool, content: Html) -> Html {
    let summary = tag("summary").text(title).child(Icon::More.html());
    tag("details fold").flag("open", open).with(summary).child(content).end()
}

/// What came of a task. Text that could not be copied is there to be selected.
pub fn report(report: &Report, language: Language) -> Html {
    let words = language.report(report);
    match report {
        Report::CopyByHand(text) => group([paragraph("", &words), paragraph("by-hand", text)]),
        Report::Working => paragraph("working", &words),
        _ => paragraph(if report.is_bad() { "error" } else { "" }, &words),
    }
}

pub fn input(kind: &'static str) -> Tag {
    tag("input").attr("type", kind)
}

pub fn number_input() -> Tag {
    tag("input").attr("inputmode", "numeric").attr("autocomplete", "off")
}

pub fn input_of(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

/// A labelled drop-down list, which reports the index of the choice.
pub fn select(
    label: &str,
    options: &[String],
    chosen: Option<usize>,
    choose: Callback<usize>,
) -> Html {
    let on_change = move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        index.try_into().into_iter().for_each(|index| choose.emit(index));
    };
    let mut options = options.iter().enumerate().map(|(index, text)| {
        tag("option").flag("selected", Some(index) == chosen).text(text).end()
    });
    let select = tag("select").on(On::Change, on_change.into()).child(list(&mut options));
    tag("label field").with(tag("span").text(label)).with(select).end()
}

/// A few choices side by side, of which one is on.
pub fn segments(
    label: &'static str,
    options: &[&str],
    chosen: Option<usize>,
    choose: Callback<usize>,
) -> Html {
    let mut options = options.iter().enumerate().map(|(index, text)| {
        let radio = input("radio").attr("name", label).checked(Some(index) == chosen);
        let radio = radio.on(On::Change, choose.reform(move |_| index));
        tag("label").with(radio).with(tag("span").text(text)).end()
    });
    let segments = tag("div segments").attr("role", "radiogroup").attr("aria-label", label);
    segments.child(list(&mut options)).end()
}

/// A hidden file input, and a handler that opens the system's picker for it.
pub fn file_picker(take: Callback<File>) -> (Html, Handler) {
    let on_change = move |event: Event| {
        let input = input_of(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            take.emit(file);
        }
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };
    let picker = NodeRef::default();
    let input = input("file").flag("hidden", true).node(&picker).on(On::Change, on_change.into());
    let open = move |_| picker.cast::<HtmlElement>().iter().for_each(HtmlElement::click);
    (input.end(), open.into())
}
