//! Parts that any screen can use. They know nothing of the game.

mod buttons;
mod callbacks;
mod dialog;
mod fields;
mod file_picker;
mod focus_rescue;
mod icon;
mod progress_card;
mod read_on_arrival;
mod stage_form;
mod text;
mod window_size;

pub use buttons::{Button, IconButton, MenuItem};
pub use callbacks::ReformSome;
pub use dialog::{Dialog, ScrollPositions};
pub use fields::{NumberField, Switch, input_of, segments, select};
pub use file_picker::{picked_file, use_file_picker};
pub use focus_rescue::use_focus_rescue;
pub use icon::Icon;
pub use progress_card::ProgressCard;
pub use read_on_arrival::ReadOnArrival;
pub use stage_form::use_stage_form;
pub use text::{Fold, explained, pair};
pub use window_size::use_window_size;
