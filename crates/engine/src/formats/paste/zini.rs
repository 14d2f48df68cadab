//! Links to a ZiNi calculator.

use crate::{FileError, Layout, LayoutError, Size};

/// `?b=SIZE&m=BITS`, with five cells to a digit in base 32.
pub fn read(text: &str) -> Option<Result<Layout, FileError>> {
    let part =
        |name| text.split(['?', '&', '#', ' ', '\n']).find_map(|part| part.strip_prefix(name));
    let (board, digits) = (part("b=").filter(|board| board.is_ascii())?, part("m=")?);
    let (width, height) = match board {
        "1" => ("9", "9"),
        "2" => ("16", "16"),
        "3" => ("30", "16"),
        _ => board.split_at(board.len() / 2),
    };
    let Some(size) = Size::new(width.parse().ok()?, height.parse().ok()?) else {
        return Some(Err(LayoutError::Empty.into()));
    };
    let groups: Vec<u32> =
        digits.chars().map_while(|digit| digit.to_digit(32)).take(size.area()).collect();
    let is_mine = |index: usize| groups[index / 5] >> (4 - index % 5) & 1 == 1;
    Some(match groups.len() * 5 < size.area() {
        true => Err(FileError::Cut),
        false => Layout::from_mines(size, size.cells().filter(|&cell| is_mine(size.index(cell))))
            .map_err(FileError::from),
    })
}
