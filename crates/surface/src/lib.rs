//! What the page's board and the starter's have in common: how they hear pointers, and how they mark
//! their cells.

mod marks;
mod pointers;

pub use marks::{digit_or_sign, is_sunk, state_name, status_name};
pub use pointers::{Surface, is_from_voice_over, target_cell};

/// What our keys in `localStorage` and `sessionStorage` begin with. Other apps may share the origin.
pub const KEY_PREFIX: &str = "minesweeper:";
