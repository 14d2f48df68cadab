use std::{cell::RefCell, rc::Rc};

use litemap::LiteMap;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::{Icon, IconButton, ReformSome};
use crate::{i18n::use_translator, platform::page};

/// How far each screen has been scrolled, by its title, so that it comes back as it was left.
pub type ScrollPositions = Rc<RefCell<LiteMap<AttrValue, i32>>>;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    /// With this, the dialog has a back arrow in place of its cross.
    pub onback: Option<Callback<MouseEvent>>,
    pub onclose: Callback<()>,
    pub scroll_positions: ScrollPositions,
    pub children: Html,
}

/// A sheet on a phone, and a window on a desktop. It is a modal `<dialog>`, so the browser keeps
/// the focus in it and closes it on Escape.
#[component]
pub fn Dialog(
    DialogProps { title, onback, onclose, scroll_positions, children }: &DialogProps,
) -> Html {
    let t = use_translator();
    let (dialog, heading, body) = (use_node_ref(), use_node_ref(), use_node_ref());
    use_effect_with(dialog.clone(), |dialog| {
        let dialog: HtmlDialogElement = dialog.cast().expect("the dialog has been rendered");
        let _ = dialog.show_modal();
        // Closing it, and not only removing it, is what gives the focus back.
        move || dialog.close()
    });
    // A new title is a new screen, unless it is the same title in a language that was just chosen.
    let shown = use_mut_ref(|| (AttrValue::default(), t.clone()));
    use_effect_with((title.clone(), t.clone()), {
        let (heading, body, positions) = (heading.clone(), body.clone(), scroll_positions.clone());
        move |(title, t)| {
            let (last_title, last_language) = shown.replace((title.clone(), t.clone()));
            if last_title != *title && last_language == *t {
                page::focus(heading.cast());
                let top = positions.borrow().get(title).copied().unwrap_or(0);
                body.cast::<Element>().inspect(|body| body.set_scroll_top(top));
            }
        }
    });
    let onscroll = {
        let (title, positions) = (title.clone(), scroll_positions.clone());
        move |event: Event| {
            let top = event.target_unchecked_into::<Element>().scroll_top();
            positions.borrow_mut().insert(title.clone(), top);
        }
    };

    // Only the backdrop reports the dialog itself as its target. A press that began inside, such
    // as the drag of a slider, is no click on the backdrop.
    let pressed_backdrop = use_mut_ref(|| false);
    let onpointerdown = {
        let pressed_backdrop = pressed_backdrop.clone();
        move |event: PointerEvent| {
            _ = pressed_backdrop.replace(page::target_matches(&event, "dialog"))
        }
    };
    let onclick = onclose.reform_some(move |event: MouseEvent| {
        (pressed_backdrop.take() && page::target_matches(&event, "dialog")).then_some(())
    });

    html! {
        <dialog
            class="sheet"
            ref={dialog}
            aria-labelledby="sheet-title"
            // `cancel` comes at once. `close` comes later, but also when the browser allows no veto.
            oncancel={onclose.reform(drop)}
            onclose={onclose.reform(drop)}
            {onpointerdown}
            {onclick}
        >
            <div class="sheet-head">
                if let Some(onclick) = onback {
                    <IconButton icon={Icon::Back} label={t.text("back")} {onclick} />
                }
                <h2 id="sheet-title" tabindex="-1" ref={heading}>{ title }</h2>
                if onback.is_none() {
                    <IconButton icon={Icon::Close} label={t.text("close")} onclick={onclose.reform(drop)} />
                }
            </div>
            <div class="sheet-body" ref={body} {onscroll}>{ children.clone() }</div>
        </dialog>
    }
}
