//! Reads a sheet as a position. People draw covered cells and zeros with the same symbols, so
//! each way to take them is tried against the numbers.

use super::{
    sheet::Sheet,
    symbols::{Kind, kind},
};
use crate::{Coord, Position, PositionError, grid::Grid};

#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Open(u8),
    Covered,
    /// It may be wrong, so it proves nothing.
    Flag,
    /// A cell drawn as a mine, with which the numbers must agree.
    Mine,
}

/// One way to take the symbols of a sheet.
#[derive(Clone, Copy)]
pub struct View<'a> {
    sheet: &'a Sheet,
    /// The plain symbol that stands for 0. Any other is a covered cell.
    zero: Option<char>,
    /// The mine's symbol that stands for a covered cell. Any other is a marked mine.
    cover: Option<char>,
}

impl<'a> View<'a> {
    /// The way that fits, or `None` if none does. The heading's total counts if `trusts_total`.
    pub fn choose(sheet: &'a Sheet, trusts_total: bool) -> Result<Option<Self>, PositionError> {
        let has_cover = sheet.symbols_of(Kind::Covered).iter().any(|&symbol| symbol != '?');
        let cover = ['x', '*'].into_iter().find(|&symbol| sheet.has(symbol) && !has_cover);
        let plain = sheet.symbols_of(Kind::Plain);
        let zeros = plain.iter().filter(|_| !sheet.has('0')).map(|&symbol| Some(symbol));
        let views: Vec<Self> = (zeros.chain([None]))
            .flat_map(|zero| {
                [None].into_iter().chain(cover.map(Some)).map(move |cover| Self {
                    sheet,
                    zero,
                    cover,
                })
            })
            .filter(|view| view.is_natural())
            .collect();
        let fitting: Vec<Self> = views.iter().copied().filter(|it| it.fits(trusts_total)).collect();

        // A game opens every cell around a 0, and a writer keeps to one symbol for covered cells.
        let likely = fitting.iter().filter(|it| it.zeros_are_cleared() && it.covers().len() <= 1);
        let possible = fitting.iter().filter(|view| view.zero != Some('.'));
        for mut choices in [likely.copied().collect::<Vec<_>>(), possible.copied().collect()] {
            match choices.pop() {
                Some(view) if choices.is_empty() => return Ok(Some(view)),
                Some(view) => {
                    let symbol = choices[0].zero.or(view.cover).unwrap_or('.');
                    return Err(PositionError::UnclearSymbol { symbol });
                }
                None => {}
            }
        }
        // Symbols with one meaning are read even if the numbers clash, for the solver to say where.
        let is_plain = has_cover || !sheet.has_kind(Kind::Mine);
        Ok(views.into_iter().find(|it| is_plain && it.zero.is_none() && it.cover.is_none()))
    }

    /// The position and its flags. `mines` overrides the heading's total.
    pub fn position(self, mines: Option<u16>) -> Result<(Position, Vec<Coord>), PositionError> {
        if let Some(line) = self.sheet.uneven_gaps {
            return Err(PositionError::Gaps { line });
        }
        let mines = if mines.is_some() { mines } else { self.total()? };
        let mut position = Position::covered(self.sheet.size(), mines);
        for cell in self.sheet.size().cells() {
            if let Seen::Open(number) = self.at(cell) {
                position.open(cell, number);
            }
        }
        Ok((position, self.flags().collect()))
    }

    fn seen(self, symbol: char) -> Seen {
        match kind(symbol) {
            _ if Some(symbol) == self.zero => Seen::Open(0),
            Some(Kind::Number(number)) => Seen::Open(number),
            Some(Kind::Flag) => Seen::Flag,
            Some(Kind::Mine) if Some(symbol) != self.cover => Seen::Mine,
            _ => Seen::Covered,
        }
    }

    fn at(self, cell: Coord) -> Seen {
        self.seen(self.sheet.cells[cell])
    }

    fn flags(self) -> impl Iterator<Item = Coord> {
        self.sheet.find(move |symbol| matches!(self.seen(symbol), Seen::Flag | Seen::Mine))
    }

    fn total(self) -> Result<Option<u16>, PositionError> {
        self.sheet.heading.mines(self.flags().count())
    }

    /// The symbols for covered cells, but for `?`, which may be a player's mark on one.
    fn covers(self) -> Vec<char> {
        self.sheet.symbols().filter(|&it| it != '?' && self.seen(it) == Seen::Covered).collect()
    }

    /// Whether anyone would write a position in this way.
    fn is_natural(self) -> bool {
        let covers = self.covers();
        let has_covered = !covers.is_empty() || self.sheet.has('?');
        let mix_well = covers.iter().all(|&it| it == '.' || kind(it) == Some(Kind::Covered));
        // Our own symbol for a covered cell is a 0 only where another has taken its place.
        let needs_covered = self.zero == Some('.') || self.sheet.has_kind(Kind::Mine);
        (covers.len() <= 1 || mix_well)
            && (has_covered || !needs_covered)
            && (self.zero.is_none() || self.sheet.has_numbers())
    }

    fn zeros_are_cleared(self) -> bool {
        let mut zeros = self.sheet.find(|symbol| Some(symbol) == self.zero);
        !zeros.any(|cell| self.sheet.touches(cell, |symbol| self.seen(symbol) == Seen::Covered))
    }

    /// Whether each number and the total can be met. It looks one step ahead, in linear time.
    fn fits(self, trusts_total: bool) -> bool {
        let size = self.sheet.size();
        let may_be_mine = Grid::from_fn(size, |cell| {
            !matches!(self.at(cell), Seen::Open(_))
                && !self.sheet.touches(cell, |symbol| self.seen(symbol) == Seen::Open(0))
        });
        let around = |grid: &Grid<bool>, cell| size.neighbours(cell).filter(|&it| grid[it]).count();
        let number = |cell| match self.at(cell) {
            Seen::Open(number) => Some(usize::from(number)),
            _ => None,
        };
        let is_full = Grid::from_fn(size, |cell| number(cell) == Some(around(&may_be_mine, cell)));
        let is_mine = Grid::from_fn(size, |cell| {
            self.at(cell) == Seen::Mine || may_be_mine[cell] && around(&is_full, cell) > 0
        });
        let count = |grid: &Grid<bool>| grid.values().iter().filter(|&&it| it).count();
        let total = self.total().ok().flatten().filter(|_| trusts_total).map(usize::from);
        total.is_none_or(|total| (count(&is_mine)..=count(&may_be_mine)).contains(&total))
            && size.cells().all(|cell| {
                let allowed = around(&is_mine, cell)..=around(&may_be_mine, cell);
                number(cell).is_none_or(|number| allowed.contains(&number))
            })
    }
}
