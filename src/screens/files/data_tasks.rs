//! Exporting a table of the games, and protecting or erasing everything that is stored.

use minesweeper_core::FileAction;
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    platform::{page, storage},
    store::use_dispatcher,
    ui::{Button, Icon, MenuItem},
};

#[component]
pub fn DataTasks() -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let (asks_to_erase, tasks) = (use_state_eq(|| false), use_node_ref());
    let ask = {
        let asks_to_erase = asks_to_erase.setter();
        move |_| asks_to_erase.set(true)
    };
    let onanswer = {
        let (asks_to_erase, tasks, dispatcher) =
            (asks_to_erase.setter(), tasks.clone(), dispatcher.clone());
        move |erases: bool| {
            asks_to_erase.set(false);
            // The focus was on a button that now goes, so it returns to the one that asked.
            page::focus(
                tasks.cast::<web_sys::Element>().and_then(|tasks| tasks.last_element_child()),
            );
            if erases {
                dispatcher.send(FileAction::Erase);
            }
        }
    };
    html! {
        <>
            <div class="menu" ref={tasks}>
                <MenuItem
                    icon={Icon::Table}
                    label={t.text("export-csv")}
                    note={t.text("export-csv-note")}
                    onclick={dispatcher.on(FileAction::ExportCsv)}
                />
                if storage::can_protect() {
                    <MenuItem
                        icon={Icon::Shield}
                        label={t.text("protect")}
                        note={t.text("protect-note")}
                        onclick={dispatcher.on(FileAction::Protect)}
                    />
                }
                <MenuItem
                    icon={Icon::Bin}
                    label={t.text("erase")}
                    note={t.text("erase-note")}
                    onclick={ask}
                />
            </div>
            if *asks_to_erase {
                <EraseQuestion {onanswer} />
            }
            <p class="note">{ t.text("separate-storage") }</p>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct EraseQuestionProps {
    /// Gets `true` if the player wants to erase.
    onanswer: Callback<bool>,
}

#[component]
fn EraseQuestion(EraseQuestionProps { onanswer }: &EraseQuestionProps) -> Html {
    let (t, group) = (use_translator(), use_node_ref());
    use_effect_with(group.clone(), |group| page::focus(group.cast()));
    html! {
        <div
            class="question"
            role="group"
            aria-label={t.text("erase-question")}
            tabindex="-1"
            ref={group}
        >
            <p>{ t.text("erase-question") }</p>
            <Button label={t.text("cancel")} onclick={onanswer.reform(|_| false)} />
            <Button
                class="danger"
                label={t.text("erase-confirm")}
                onclick={onanswer.reform(|_| true)}
            />
        </div>
    }
}
