//! The reader's worker finds a board in a picture.

use serde::{Deserialize, Serialize};

use crate::Draft;

// The picture goes beside the message, and the browser decodes it in the worker.
jobs! {
    /// `corners` is where the player says that the board is.
    ReadPicture { corners: Option<Crop> } -> Result<(Draft, Crop), BadPicture>;
}

/// A box in a picture: its left, top, right and bottom, as shares of the picture's width and height.
pub type Crop = [f64; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BadPicture {
    TooLarge,
    /// The browser cannot decode it.
    Damaged,
    NoBoard,
    /// It has a grid, but most of the cells cannot be made out.
    Unclear,
}
