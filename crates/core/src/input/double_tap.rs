//! A button, a sheet or a cover can go away as soon as it is tapped. The second half of a double
//! tap must not reach whatever has then come under the finger. Likewise, a key that is struck twice on
//! a button must not play the cell that has taken over its focus.

use super::{BoardKey, Point};

pub(crate) const DOUBLE_TAP_MS: f64 = 500.0;
const DOUBLE_TAP_DISTANCE: f64 = 24.0;
/// Somebody who taps one button on and on may not see for this long that it has gone.
const RUN_OF_TAPS_MS: f64 = 1500.0;

/// What is under the pointer, or has the focus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Board,
    /// A button with this label. The same button may be pressed as fast as anyone likes.
    Button(String),
    /// The hint's button, which is tapped on and on, and goes when a hint ends the game.
    Hint,
    Other,
}

#[derive(Debug, Default)]
pub struct DoubleTapGuard {
    last_click: Option<Click>,
    /// The press under way is a second one, whatever count the browser gives its click.
    is_second_press: bool,
    /// When a key pressed a button, unless other input has come since.
    key_click_ms: Option<f64>,
}

#[derive(Debug)]
struct Click {
    target: Target,
    at: Point,
    time_ms: f64,
}

impl DoubleTapGuard {
    /// Takes a press, and returns whether to swallow it.
    pub fn press(&mut self, target: &Target, at: Point, time_ms: f64, is_touch: bool) -> bool {
        self.key_click_ms = None;
        let is_second = self.last_click.as_ref().is_some_and(|first| {
            time_ms - first.time_ms < DOUBLE_TAP_MS
                && (at - first.at).length() <= DOUBLE_TAP_DISTANCE
        });
        let is_stray = is_second && *target == Target::Board;
        self.is_second_press = is_stray || is_second && is_touch;
        is_stray
    }

    /// Takes a click, and returns whether to swallow it. `count` is the click's number in a row,
    /// or 0 for one from the keyboard or a screen reader.
    pub fn click(&mut self, target: Target, at: Point, time_ms: f64, count: i32) -> bool {
        let is_second = std::mem::take(&mut self.is_second_press) || count > 1;
        let is_stray = self.last_click.as_ref().is_some_and(|first| {
            let has_replaced_first =
                target != first.target && matches!(first.target, Target::Button(_));
            let is_meant_for_hint = first.target == Target::Hint
                && matches!(target, Target::Button(_))
                && count > 0
                && time_ms - first.time_ms < RUN_OF_TAPS_MS
                && (at - first.at).length() <= DOUBLE_TAP_DISTANCE;
            is_meant_for_hint || is_second && (target == Target::Board || has_replaced_first)
        });
        if !is_stray {
            let is_guarded = target != Target::Board;
            self.key_click_ms = (is_guarded && count == 0).then_some(time_ms);
            self.last_click = (is_guarded && count > 0).then_some(Click { target, at, time_ms });
        }
        is_stray
    }

    /// Takes a `KeyboardEvent.key` that went down, and returns whether to swallow it.
    pub fn key(&mut self, target: &Target, key: &str, time_ms: f64) -> bool {
        if BoardKey::read(key, false, false) != Some(BoardKey::Open) {
            self.key_click_ms = None;
        }
        *target == Target::Board
            && self.key_click_ms.is_some_and(|first_ms| time_ms - first_ms < DOUBLE_TAP_MS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Point = Point::new(100.0, 100.0);

    fn button(label: &str) -> Target {
        Target::Button(label.into())
    }

    fn after_tap_on(target: Target) -> DoubleTapGuard {
        let mut guard = DoubleTapGuard::default();
        guard.press(&target, HERE, 0.0, true);
        guard.click(target, HERE, 0.0, 1);
        guard
    }

    fn after_key_on(target: Target) -> DoubleTapGuard {
        let mut guard = DoubleTapGuard::default();
        guard.key(&target, "Enter", 0.0);
        guard.click(target, Point::default(), 0.0, 0);
        guard
    }

    #[test]
    fn the_board_gets_no_second_stroke_of_a_key_that_pressed_a_button() {
        for key in ["Enter", " "] {
            assert!(after_key_on(button("Take it back")).key(&Target::Board, key, 130.0));
            assert!(!after_key_on(button("Take it back")).key(&Target::Board, key, 600.0));
            assert!(!after_key_on(button("Next move")).key(&button("Next move"), key, 130.0));
        }
    }

    #[test]
    fn the_board_gets_a_quick_key_after_an_arrow_a_tap_or_a_move() {
        let mut moved_on = after_key_on(button("Play again"));
        assert!(!moved_on.key(&Target::Board, "ArrowDown", 60.0));
        for mut guard in [moved_on, after_tap_on(button("Play again")), after_key_on(Target::Board)]
        {
            assert!(!guard.key(&Target::Board, " ", 130.0));
        }
    }

    #[test]
    fn the_board_gets_no_second_half_of_a_tap_on_anything_else() {
        for first in [button("Resume"), Target::Other] {
            let mut guard = after_tap_on(first);
            assert!(guard.press(&Target::Board, HERE, 130.0, true));
            assert!(guard.click(Target::Board, HERE, 140.0, 1));
        }
    }

    #[test]
    fn the_board_gets_a_later_tap_a_tap_elsewhere_and_its_own_double_tap() {
        let elsewhere = HERE + Point::new(40.0, 0.0);
        assert!(!after_tap_on(Target::Other).press(&Target::Board, HERE, 600.0, true));
        assert!(!after_tap_on(Target::Other).press(&Target::Board, elsewhere, 130.0, true));
        assert!(!after_tap_on(Target::Board).press(&Target::Board, HERE, 130.0, true));
    }

    #[test]
    fn the_button_that_replaces_the_hint_ignores_a_slow_run_of_taps_but_not_a_key() {
        for (time_ms, count, is_swallowed) in
            [(900.0, 1, true), (1600.0, 1, false), (900.0, 0, false)]
        {
            let mut guard = after_tap_on(Target::Hint);
            assert_eq!(guard.click(button("Play again"), HERE, time_ms, count), is_swallowed);
        }
    }

    #[test]
    fn a_button_can_be_tapped_fast_but_not_the_one_that_takes_its_place() {
        for (label, is_swallowed) in [("Why?", false), ("Play it", true)] {
            let mut guard = after_tap_on(button("Why?"));
            guard.press(&button(label), HERE, 130.0, true);
            assert_eq!(guard.click(button(label), HERE, 140.0, 1), is_swallowed);
        }
    }
}
