//! What a page needs to ask the player about the symbols of a paste.

use super::{Wanted, look::Look, position};
use crate::{
    Size,
    symbols::{Meaning, Total},
};

/// A pasted position with a meaning for each symbol, of which some may be in doubt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedGrid {
    /// Its size and shape.
    pub size: Size,
    /// Each cell's symbol, row by row, as an index into `symbols`.
    pub cells: Vec<usize>,
    /// The symbols that it uses.
    pub symbols: Vec<PastedSymbol>,
    /// What its heading says of the number of mines.
    pub total: Total,
}

/// One symbol of a [`PastedGrid`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedSymbol {
    /// The symbol, in lower case and without its markup.
    pub text: char,
    /// Its likeliest meaning, which is never [`Meaning::Safe`].
    pub meaning: Meaning,
    /// Its other likely meanings. It is in doubt if it has any.
    pub alternatives: Vec<Meaning>,
}

impl PastedGrid {
    /// `text` must be folded.
    pub(crate) fn of_text(text: &str) -> Option<Self> {
        let sheet =
            super::sheet(text, None, None, Wanted::Position).ok().filter(|it| it.has_numbers())?;
        let total = sheet.heading.total();
        let readings = position::readings(&sheet, total);
        let symbol = |(at, &text): (usize, &char)| {
            let mut meanings = Vec::from_iter(readings.iter().map(|it| it.meanings[at]));
            if meanings.is_empty() {
                meanings.extend(match sheet.looks[at] {
                    Look::Number(number) => vec![Meaning::Number(number)],
                    Look::Flag => vec![Meaning::Flag],
                    Look::Covered | Look::Question => vec![Meaning::Covered],
                    look if look.is_mine() => vec![Meaning::Flag, Meaning::Covered],
                    _ => vec![Meaning::Covered, Meaning::Number(0), Meaning::Flag],
                });
            }
            let meaning = meanings[0];
            meanings.retain(|&it| it != meaning);
            meanings.sort_unstable();
            meanings.dedup();
            PastedSymbol { text, meaning, alternatives: meanings }
        };
        let symbols = sheet.symbols.iter().enumerate().map(symbol).collect();
        Some(Self { size: sheet.size(), cells: sheet.cells.values().to_vec(), symbols, total })
    }
}
