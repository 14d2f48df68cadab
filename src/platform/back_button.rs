//! The browser's Back button.

use std::cell::Cell;

use super::page::window;

/// Keeps an entry in the browser's history for each open sheet or study, so that Back closes that
/// instead of leaving the app. An entry's state is its depth.
#[derive(Default)]
pub struct BackButton {
    wanted_depth: Cell<usize>,
    /// The app has gone back by itself, and the browser has yet to say so.
    is_going_back: Cell<bool>,
}

impl BackButton {
    pub fn set_depth(&self, wanted: usize) {
        self.wanted_depth.set(wanted);
        let Ok(history) = window().history() else { return };
        if self.is_going_back.get() {
            return;
        }
        let depth = current_depth();
        for entry in depth + 1..=wanted {
            let _ = history.push_state(&(entry as u32).into(), "");
        }
        if depth > wanted {
            self.is_going_back.set(history.go_with_delta(wanted as i32 - depth as i32).is_ok());
        }
    }

    /// Call this on `popstate`. Returns the new depth, unless it was the app that went back.
    pub fn player_moved_to(&self) -> Option<usize> {
        if self.is_going_back.take() {
            self.set_depth(self.wanted_depth.get());
            return None;
        }
        Some(current_depth())
    }
}

fn current_depth() -> usize {
    let state = window().history().and_then(|history| history.state());
    state.ok().and_then(|state| state.as_f64()).unwrap_or(0.0) as usize
}
