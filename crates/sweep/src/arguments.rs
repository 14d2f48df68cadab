//! The parsers of flags that several commands share, and the error for flags that clash.

use std::{error::Error, fmt};

use minesweeper_engine::Coord;

/// Flags that are each well formed, and do not fit together.
#[derive(Debug)]
pub struct Misuse(pub String);

impl fmt::Display for Misuse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Misuse {}

pub fn read_size(text: &str) -> Result<(u32, u32), &'static str> {
    read_pair(text, &['x', 'X', '×']).ok_or("a size is written like 30x16")
}

pub fn read_cell(text: &str) -> Result<Coord, &'static str> {
    let (x, y) =
        read_pair(text, &[',']).ok_or("a cell is written like 3,3, with each from 0 to 254")?;
    Ok(Coord::new(x, y))
}

fn read_pair<T: std::str::FromStr>(text: &str, between: &[char]) -> Option<(T, T)> {
    let (one, other) = text.split_once(between)?;
    Some((one.trim().parse().ok()?, other.trim().parse().ok()?))
}
