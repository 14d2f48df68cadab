//! A fresh puzzle of any tier, and those that were left half done.

use std::rc::Rc;

use minesweeper_core::{PuzzleAction, State};
use minesweeper_engine::{PuzzleRule, PuzzleRules, Shape, Size, Tier};
use minesweeper_model::{PuzzleAttempt, PuzzleId, Puzzles};
use yew::prelude::*;

use crate::{
    components::{solver_progress, thumbnail},
    i18n::{Translator, dotted, use_translator},
    store::use_dispatcher,
    ui::{Icon, explained, segments, select},
};

const SIDES: [u8; 3] = [6, 8, 10];

#[derive(Properties, PartialEq)]
pub struct EndlessProps {
    begun: Rc<Puzzles>,
    /// The percent that is done, while a puzzle is slow to be made.
    making: Option<u8>,
}

impl EndlessProps {
    pub fn of(state: &State) -> Self {
        Self { begun: state.records.puzzles().clone(), making: state.puzzle_progress() }
    }
}

#[component]
pub fn Endless(EndlessProps { begun, making }: &EndlessProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let attempts = || {
        begun.latest_first().into_iter().filter_map(|attempt| match attempt.id() {
            PuzzleId::Endless(tier) => Some((tier, attempt)),
            PuzzleId::Campaign(_) | PuzzleId::Daily(_) => None,
        })
    };
    let size = use_state(|| {
        let mut played = attempts().map(|(_, attempt)| attempt.puzzle().figure().size());
        played
            .find(|size| sizes_of(size.shape()).contains(size))
            .unwrap_or(sizes_of(Shape::Square)[1])
    });
    let rules = use_state(|| {
        attempts().next().map_or(PuzzleRules::NONE, |(_, latest)| latest.puzzle().rules())
    });
    // Rules are for squares, and the latest puzzle may have had a size that is not on offer.
    let kind =
        (size.shape(), if size.shape() == Shape::Square { *rules } else { PuzzleRules::NONE });
    let fresh = |tier: Tier| {
        let note = match begun.endless_results(tier) {
            [0, _] => None,
            [count, stars] => Some(dotted([
                Some(t.format("solved", [("count", count.into())])),
                (stars > 0).then(|| format!("★ {}", t.count(stars as usize))),
            ])),
        };
        html! {
            <button type="button" onclick={dispatcher.on(PuzzleAction::Make(tier, *size, kind.1))}>
                <i>{ t.count(tier.number().into()) }</i>{ " " }
                { explained(t.tier(tier), note) }
                { Icon::Next.html() }
            </button>
        }
    };
    let half_done = |(tier, attempt): (Tier, &PuzzleAttempt)| {
        let onclick = dispatcher.on(PuzzleAction::Resume(attempt.id(), attempt.puzzle().clone()));
        html! {
            <li>
                <button type="button" {onclick}>
                    { thumbnail(attempt.board().cells()) }
                    <span>{ t.tier_number(tier) }</span>
                </button>
            </li>
        }
    };
    let unsolved = || attempts().filter(|(_, attempt)| !attempt.is_solved());
    let (choose_size, handle) = (size.setter(), size.clone());
    let choose_kind = move |(shape, chosen)| {
        handle.set(handle.with_shape(shape).unwrap_or(*handle));
        rules.set(chosen);
    };
    html! {
        <>
            <div class="tiers">
                { select(t.text("puzzle-kind"), kinds(&t), kind, Callback::from(choose_kind)) }
                { segments(
                    t.text("puzzle-size"),
                    sizes_of(size.shape()).map(|size| (size, t.size(size))).to_vec(),
                    *size,
                    Callback::from(move |size| choose_size.set(size)),
                ) }
                <div class="menu">{ for Tier::ALL.iter().copied().map(fresh) }</div>
                if let Some(percent) = *making {
                    { solver_progress(
                        percent,
                        t.text("making-puzzle"),
                        dispatcher.on(PuzzleAction::CancelMaking),
                        &t,
                    ) }
                }
            </div>
            if unsolved().next().is_some() {
                <h3>{ t.text("half-done") }</h3>
                <ul class="puzzle-tiles">{ for unsolved().map(half_done) }</ul>
            }
        </>
    }
}

/// Each shape, then each rule, and then each pair of rules.
fn kinds(t: &Translator) -> Vec<((Shape, PuzzleRules), String)> {
    let mut kinds = Vec::from_iter(
        Shape::ALL.iter().map(|&shape| ((shape, PuzzleRules::NONE), t.shape(shape))),
    );
    let mut add = |rules| kinds.push(((Shape::Square, rules), t.rules(rules)));
    PuzzleRule::ALL.into_iter().for_each(|rule| add(PuzzleRules::only(rule)));
    for (nth, &one) in PuzzleRule::ALL.iter().enumerate() {
        PuzzleRule::ALL[nth + 1..].iter().for_each(|&other| add(PuzzleRules::pair(one, other)));
    }
    kinds
}

fn sizes_of(shape: Shape) -> [Size; 3] {
    let size = |side| Size::new(side, side)?.with_shape(shape).ok();
    SIDES.map(|side| size(side).expect("every shape comes in these sides"))
}
