//! A puzzle's rules, which stay on the stage whatever the coach says.

use minesweeper_engine::{Board, PuzzleRule};
use yew::prelude::*;

use crate::i18n::Translator;

pub fn puzzle_rules(board: &Board, t: &Translator) -> Html {
    let rules = board.puzzle_rules();
    if rules.is_empty() {
        return Html::default();
    }
    html! {
        <ul class="puzzle-rules" id="puzzle-rules">
            for rule in rules.iter() {
                <li>
                    { picture(rule) }
                    <p><b>{ t.rule(rule) }</b><i class="unseen">{ "." }</i>{ " " }<span>{ t.rule_says(rule) }</span></p>
                </li>
            }
        </ul>
    }
}

/// Cells, those of them that the rule is about, mines, and a figure with its place. It is ten units square.
fn picture(rule: PuzzleRule) -> Html {
    let (cells, picked, mines, (figure, x, y)) = match rule {
        PuzzleRule::Lines => {
            ("M3 2h7.5M3 8h7.5", "M3 5h7.5", "M4.1 5h0m5 0h0", ("2", "1.2", "6.4"))
        }
        PuzzleRule::Colours => (
            "M2.7 1.6h5M.2 4.2h2.5m5 0h2.5",
            "M.2 1.6h2.5m5 0h2.5M2.7 4.2h5",
            "M1.3 1.6h0m5 2.6h0",
            ("2", "5", "9.7"),
        ),
        PuzzleRule::Quad => (
            "M.2 1.2h10M.2 3.7h2.5m5 0h2.5M.2 6.3h2.5m5 0h2.5M.2 8.8h10",
            "M2.7 3.7h5m-5 2.6h5",
            "M6.3 6.3h0",
            ("", "0", "0"),
        ),
        PuzzleRule::Cross => {
            ("", "M0 5h4m2.2 0h4M5 0v4m0 2.2v4", "M.9 5h0M5 7.1h0", ("2", "5", "6.1"))
        }
        PuzzleRule::Liar => ("", "", "", ("±1", "5", "7.2")),
    };
    html! {
        <svg class={rule.name()} viewBox="0 0 10 10" aria-hidden="true">
            <path d={cells} />
            <path class="picked" d={picked} />
            <path class="mines" d={mines} />
            <text {x} {y}>{ figure }</text>
        </svg>
    }
}
