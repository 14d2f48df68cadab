//! A slow and obvious player of puzzles, which reads their text and shares no code with the engine.

/// One of these counts of mines lies in these cells, which are numbered row by row.
#[derive(Clone, Debug)]
pub struct Sum {
    pub cells: Vec<usize>,
    pub counts: Vec<usize>,
}

/// By cell, whether it is a mine, where that is known.
pub type Known = Vec<Option<bool>>;

#[derive(Debug, Default, PartialEq)]
pub struct Stalls {
    pub all: u8,
    pub deep: u8,
}

pub struct PlainPuzzle {
    /// The name of its shape, or those of its rules.
    kind: String,
    pub width: usize,
    symbols: Vec<u8>,
    lines: String,
    colours: Vec<u8>,
}

impl Sum {
    /// What it says of the cells that are not known.
    pub fn given(&self, known: &Known) -> Self {
        let found = self.cells.iter().filter(|&&cell| known[cell] == Some(true)).count();
        let cells =
            Vec::from_iter(self.cells.iter().copied().filter(|&cell| known[cell].is_none()));
        let left = self.counts.iter().filter_map(|count| count.checked_sub(found));
        Self { counts: left.filter(|&count| count <= cells.len()).collect(), cells }
    }
}

impl PlainPuzzle {
    pub fn read(text: &str) -> Self {
        let mut parts = Vec::from_iter(text.split(':'));
        let kind = if parts.len() > 1 { parts.remove(0) } else { "" };
        let bytes = |rows: &str| rows.replace('/', "").into_bytes();
        Self {
            kind: kind.into(),
            width: parts[0].find('/').unwrap(),
            symbols: bytes(parts[0]),
            lines: if kind.contains("lines") { parts[1] } else { "" }.into(),
            colours: bytes(if kind.contains("colours") { parts[parts.len() - 1] } else { "" }),
        }
    }

    pub fn area(&self) -> usize {
        self.symbols.len()
    }

    fn cells(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.area()).filter(|&cell| self.symbols[cell] != b'_' && is_wanted(cell)).collect()
    }

    fn exactly(&self, cells: Vec<usize>) -> Sum {
        Sum {
            counts: vec![cells.iter().filter(|&&cell| self.symbols[cell] == b'*').count()],
            cells,
        }
    }

    pub fn total(&self) -> Sum {
        self.exactly(self.cells(|_| true))
    }

    pub fn row(&self, y: usize) -> Option<Sum> {
        self.lines
            .contains(&format!("r{y}"))
            .then(|| self.exactly(self.cells(|cell| cell / self.width == y)))
    }

    pub fn column(&self, x: usize) -> Option<Sum> {
        self.lines
            .contains(&format!("c{x}"))
            .then(|| self.exactly(self.cells(|cell| cell % self.width == x)))
    }

    pub fn colour(&self, nth: usize) -> Option<Sum> {
        let letter = b"abc".get(nth).filter(|letter| self.colours.contains(letter))?;
        Some(self.exactly(self.cells(|cell| self.colours[cell] == *letter)))
    }

    pub fn block(&self, corner: usize) -> Option<Sum> {
        let cells = self.cells(|cell| {
            [0, 1, self.width, self.width + 1].map(|step| corner + step).contains(&cell)
        });
        let is_whole = cells.len() == 4 && !(corner + 1).is_multiple_of(self.width);
        (is_whole && self.kind.contains("quad")).then(|| Sum { cells, counts: vec![1, 2, 3, 4] })
    }

    /// What `cell` says once it is open.
    pub fn number(&self, cell: usize) -> Option<Sum> {
        let (width, height) = (self.width, self.area() / self.width);
        let is_near = |other: usize| {
            let (across, down) =
                ((cell % width).abs_diff(other % width), (cell / width).abs_diff(other / width));
            let in_half_cells = |cell: usize| 2 * (cell % width) + cell / width % 2;
            match self.kind.as_str() {
                "hex" => {
                    down <= 1 && in_half_cells(cell).abs_diff(in_half_cells(other)) + down <= 2
                }
                "torus" => across.min(width - across) <= 1 && down.min(height - down) <= 1,
                "knight" => across * down == 2,
                rules if rules.contains("cross") => across * down == 0 && across + down <= 2,
                _ => across <= 1 && down <= 1,
            }
        };
        let mut sum = self.exactly(self.cells(|other| other != cell && is_near(other)));
        let truth = sum.counts[0];
        if self.kind.contains("liar") {
            let is_high = truth == 0 || b"+O".contains(&self.symbols[cell]);
            sum.counts.extend(if is_high { Some(truth + 2) } else { truth.checked_sub(2) });
        }
        b".o+O".contains(&self.symbols[cell]).then_some(sum)
    }

    /// What the rules say from the start, but for the rule that is `ignored`.
    pub fn rule_sums(&self, ignored: &str) -> Vec<Sum> {
        let lines = (0..10).flat_map(|nth| [self.row(nth), self.column(nth)]).flatten();
        let colours = (0..3).filter_map(|nth| self.colour(nth));
        let blocks = (0..self.area()).filter_map(|corner| self.block(corner));
        let all: [(_, Vec<_>); 3] = [
            ("lines", lines.collect()),
            ("colours", colours.collect()),
            ("quad", blocks.collect()),
        ];
        all.into_iter().filter(|(rule, _)| *rule != ignored).flat_map(|(_, sums)| sums).collect()
    }

    /// Returns `None` if logic does not solve the puzzle without what is `ignored`: a rule, "total" or nothing.
    pub fn solve(&self, ignored: &str) -> Option<Stalls> {
        let mut known: Known =
            self.symbols.iter().map(|symbol| b"oOb".contains(symbol).then_some(false)).collect();
        let (mut stalls, rule_sums) = (Stalls::default(), self.rule_sums(ignored));
        let numbers = Vec::from_iter((0..self.area()).map(|cell| self.number(cell)));
        loop {
            let total = self.total().given(&known);
            if total.counts == [0] || total.counts == [total.cells.len()] {
                return Some(stalls);
            }
            let shown = numbers.iter().zip(&known).filter(|(_, known)| **known == Some(false));
            let sums = shown
                .filter_map(|(number, _)| number.as_ref())
                .chain(&rule_sums)
                .map(|sum| sum.given(&known));
            let sums = Vec::from_iter(sums.filter(|sum| sum.counts.len() <= sum.cells.len()));

            let certain = |sums: &[Sum]| self.certainties(sums);
            let mut found: Vec<_> = sums.chunks(1).flat_map(certain).collect();
            if found.is_empty() {
                stalls.all += 1;
                for (nth, one) in sums.iter().enumerate() {
                    let overlaps =
                        |other: &&Sum| one.cells.iter().any(|cell| other.cells.contains(cell));
                    found.extend(
                        sums[..nth]
                            .iter()
                            .filter(overlaps)
                            .flat_map(|other| certain(&[one.clone(), other.clone()])),
                    );
                }
            }
            if found.is_empty() {
                stalls.deep += 1;
                found = certain(&Vec::from_iter(
                    sums.into_iter().chain((ignored != "total").then_some(total)),
                ));
            }
            found.first()?;
            for (cell, is_mine) in found {
                assert_eq!(is_mine, self.symbols[cell] == b'*');
                known[cell] = Some(is_mine);
            }
        }
    }
}

impl PlainPuzzle {
    /// Each cell of the sums that can be only one thing, with whether that is a mine.
    pub fn certainties(&self, sums: &[Sum]) -> Vec<(usize, bool)> {
        let mut cells: Vec<usize> = sums.iter().flat_map(|sum| sum.cells.clone()).collect();
        cells.sort_unstable();
        cells.dedup();
        // Each way that is found to meet the sums shows what all of its cells can be.
        let (mut ways, mut certain) = (Vec::<Vec<bool>>::new(), Vec::new());
        for (cell, is_mine) in cells.into_iter().flat_map(|cell| [(cell, true), (cell, false)]) {
            if ways.iter().all(|way| way[cell] != is_mine) {
                let mut supposed = vec![None; self.area()];
                supposed[cell] = Some(is_mine);
                // The last sum is often the total, and most cells that are certain are so without it.
                let way = self.way_to_meet(&sums[..sums.len() - 1], supposed.clone());
                match way.and_then(|_| self.way_to_meet(sums, supposed)) {
                    Some(way) => ways.push(way),
                    None => certain.push((cell, !is_mine)),
                }
            }
        }
        certain
    }

    /// Backtracks. A cell that is not supposed is taken to be as it really is, for as long as no sum objects.
    pub fn way_to_meet(&self, sums: &[Sum], mut supposed: Known) -> Option<Vec<bool>> {
        let is_mine =
            |supposed: &Known, cell: usize| supposed[cell].unwrap_or(self.symbols[cell] == b'*');
        let mut objector = None;
        for sum in sums {
            let count = |value| sum.cells.iter().filter(|&&cell| supposed[cell] == value).count();
            let (found, room) = (count(Some(true)), count(None));
            let needs = sum.counts.iter().filter_map(|count| count.checked_sub(found));
            let ways = needs.filter(|&need| need <= room).map(|need| 1 + need * (room - need));
            let ways = ways.reduce(|one, other| one + other)?;
            let mines = sum.cells.iter().filter(|&&cell| is_mine(&supposed, cell)).count();
            if !sum.counts.contains(&mines) {
                let helps = |cell| {
                    sum.counts.iter().any(|&count| (count < mines) == is_mine(&supposed, cell))
                };
                let cell = sum.cells.iter().find(|&&cell| supposed[cell].is_none() && helps(cell));
                objector = objector.into_iter().chain([(ways, *cell?)]).min();
            }
        }
        let Some((_, cell)) = objector else {
            return Some((0..self.area()).map(|cell| is_mine(&supposed, cell)).collect());
        };
        let is_real = is_mine(&supposed, cell);
        [!is_real, is_real].into_iter().find_map(|is_mine| {
            supposed[cell] = Some(is_mine);
            self.way_to_meet(sums, supposed.clone())
        })
    }
}
