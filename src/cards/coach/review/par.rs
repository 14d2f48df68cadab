//! The player's clicks against par, and the panel while par is watched.

use minesweeper_core::{Par, Replay, ReviewAction};
use minesweeper_engine::{Mark, Status};
use yew::prelude::*;

use crate::{cards::coach::parts::Parts, i18n::Translator, store::Dispatcher, ui::Icon};

pub fn against_par(replay: &Replay, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let Some(par) = replay.par() else { return Html::default() };
    html! {
        <button type="button" class="against-par watch-par" onclick={dispatcher.on(ReviewAction::WatchPar(true))}>
            <span>{ comparison(replay, par, t) }</span>{ " " }
            <span class="onward">{ t.text("watch-par") }{ Icon::Next.html() }</span>
        </button>
    }
}

pub fn parts(replay: &Replay, par: &Par, t: &Translator) -> Parts {
    Parts {
        class: Some("reviewing"),
        ..Parts::saying(
            t.moment(replay),
            html! {
                <>
                    if let Some(cell) = replay.next_move().and_then(|next| next.played.cell) {
                        <span class="unseen">{ t.cell_place(t.mark(Mark::Ring), cell) }</span>
                    }
                    <p class="headline">{ comparison(replay, par, t) }</p>
                    <p>{ t.text(if par.extra_clicks().is_empty() { "par-note" } else { "par-extra-clicks" }) }</p>
                </>
            },
        )
    }
}

/// Par is for the whole board, so only a win is set against it.
fn comparison(replay: &Replay, par: &Par, t: &Translator) -> String {
    let (own, par) = (&replay.attempt().game, par.game().clicks());
    if own.status() == Status::Won {
        t.format("clicks-against-par", [("clicks", own.clicks().into()), ("par", par.into())])
    } else {
        t.format("par-alone", [("par", par.into())])
    }
}
