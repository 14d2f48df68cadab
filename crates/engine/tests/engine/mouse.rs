use minesweeper_engine::{Button, Click, Coord, Mouse, Sunk};

use crate::boards::Table;

const NUMBER: Option<Coord> = Some(Coord::new(1, 0));
const COVERED: Option<Coord> = Some(Coord::new(0, 0));

/// Plays words such as `L+` (left down) and `R-` (right up). `number`, `covered` and `off` move
/// the pointer.
fn run(events: &str) -> (Vec<(Click, Option<Coord>)>, Option<Sunk>) {
    let mut table = Table::new("*.*.");
    table.left(1, 0);
    let (mut mouse, mut cell, mut clicks) = (Mouse::default(), COVERED, Vec::new());
    for word in events.split(' ') {
        let button = match &word[..1] {
            "L" => Button::Left,
            "S" => Button::ShiftLeft,
            "M" => Button::Middle,
            _ => Button::Right,
        };
        match word {
            "number" => cell = NUMBER,
            "covered" => cell = COVERED,
            "off" => cell = None,
            _ if word.ends_with('+') => clicks.extend(mouse.press(button, cell, &table.game)),
            _ => clicks.extend(mouse.release(button, cell)),
        }
    }
    (clicks, mouse.sunk())
}

#[test]
fn left_reveals_where_it_is_released() {
    assert_eq!(run("L+"), (vec![], Some(Sunk::Cell)));
    assert_eq!(run("number L+ covered L-"), (vec![(Click::Left, COVERED)], None));
    assert_eq!(run("L+ off L-").0, [(Click::Left, None)]);
}

#[test]
fn right_marks_on_press() {
    assert_eq!(run("R+"), (vec![(Click::Right, COVERED)], None));
    assert_eq!(run("R+ R+ R-").0, [(Click::Right, COVERED)]);
}

#[test]
fn a_wasted_right_click_marks_nothing_where_it_is_released() {
    assert_eq!(run("number R+ covered R-").0, [(Click::Right, None)]);
}

#[test]
fn every_way_to_chord_is_one_click() {
    for events in ["L+ R+ L- R-", "L+ R+ R- L-", "R+ L+ L- R-", "R+ L+ R- L-", "M+ M-", "S+ L-"] {
        assert_eq!(run(&format!("number {events}")), (vec![(Click::Chord, NUMBER)], None));
    }
    for events in ["L+ R+", "M+", "S+"] {
        assert_eq!(run(events), (vec![], Some(Sunk::Block)));
    }
    assert_eq!(run("L+ R+ R-").1, None);
    assert_eq!(run("L+ R+ off R- L-").0, []);
}

#[test]
fn the_one_and_a_half_click_flags_then_chords() {
    assert_eq!(run("R+ number L+ L- R-").0, [(Click::Right, COVERED), (Click::Chord, NUMBER)]);
}

#[test]
fn a_held_right_button_chords_with_every_left_click() {
    assert_eq!(run("number R+ L+ L- L+ L- L+ L- R-").0, [(Click::Chord, NUMBER); 3]);
}
