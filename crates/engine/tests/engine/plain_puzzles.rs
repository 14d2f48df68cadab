//! A slow and obvious player of puzzles, which reads their text and shares no code with the engine.

/// So many mines lie in these cells, which are numbered row by row.
#[derive(Clone)]
struct Sum {
    cells: Vec<usize>,
    mines: usize,
}

/// By cell, whether it is a mine, where that is known.
type Known = Vec<Option<bool>>;

#[derive(Debug, Default, PartialEq)]
pub struct Stalls {
    pub all: u8,
    pub deep: u8,
}

/// Returns `None` if logic does not solve the puzzle, with or without the mine total.
pub fn solve(text: &str, uses_total: bool) -> Option<Stalls> {
    let (shape, text) = text.split_once(':').unwrap_or(("square", text));
    let (width, symbols) = (text.find('/')?, text.replace('/', "").into_bytes());
    let around = |cell: usize| -> Vec<usize> {
        let is_near = |&other: &usize| {
            let (across, down) =
                ((cell % width).abs_diff(other % width), (cell / width).abs_diff(other / width));
            let in_half_cells = |cell: usize| 2 * (cell % width) + cell / width % 2;
            match shape {
                "hex" => {
                    down <= 1 && in_half_cells(cell).abs_diff(in_half_cells(other)) + down <= 2
                }
                "torus" => {
                    across.min(width - across) <= 1 && down.min(symbols.len() / width - down) <= 1
                }
                "knight" => across * down == 2,
                _ => across <= 1 && down <= 1,
            }
        };
        (0..symbols.len()).filter(is_near).filter(|&other| other != cell).collect()
    };
    let mut known: Known =
        symbols.iter().map(|symbol| b"ob".contains(symbol).then_some(false)).collect();
    let mut stalls = Stalls::default();
    loop {
        let undecided = |cells: Vec<usize>| {
            let cells: Vec<_> = cells.into_iter().filter(|&cell| known[cell].is_none()).collect();
            Sum { mines: cells.iter().filter(|&&cell| symbols[cell] == b'*').count(), cells }
        };
        let total = undecided((0..symbols.len()).collect());
        if total.mines == 0 || total.mines == total.cells.len() {
            return Some(stalls);
        }
        let numbers = (0..symbols.len())
            .filter(|&cell| known[cell] == Some(false) && b".o".contains(&symbols[cell]));
        let sums: Vec<Sum> = numbers
            .map(|cell| undecided(around(cell)))
            .filter(|sum| !sum.cells.is_empty())
            .collect();

        let certain = |sums: &[Sum]| certainties(sums, symbols.len());
        let mut found: Vec<_> = sums.chunks(1).flat_map(certain).collect();
        if found.is_empty() {
            stalls.all += 1;
            let pairs =
                sums.iter().flat_map(|one| sums.iter().map(|other| [one.clone(), other.clone()]));
            let overlaps =
                |[one, other]: &[Sum; 2]| one.cells.iter().any(|cell| other.cells.contains(cell));
            found = pairs.filter(overlaps).flat_map(|pair| certain(&pair)).collect();
        }
        if found.is_empty() {
            stalls.deep += 1;
            found =
                certain(&sums.into_iter().chain(uses_total.then_some(total)).collect::<Vec<_>>());
        }
        found.first()?;
        for (cell, is_mine) in found {
            assert_eq!(is_mine, symbols[cell] == b'*');
            known[cell] = Some(is_mine);
        }
    }
}

/// Each cell of the sums that can be only one thing, with whether that is a mine.
fn certainties(sums: &[Sum], area: usize) -> Vec<(usize, bool)> {
    let mut cells: Vec<usize> = sums.iter().flat_map(|sum| sum.cells.clone()).collect();
    cells.sort_unstable();
    cells.dedup();
    // Each way that is found to meet the sums shows what all of its cells can be.
    let (mut ways, mut certain) = (Vec::<Known>::new(), Vec::new());
    for (cell, is_mine) in cells.into_iter().flat_map(|cell| [(cell, true), (cell, false)]) {
        if ways.iter().all(|way| way[cell] != Some(is_mine)) {
            let mut supposed = vec![None; area];
            supposed[cell] = Some(is_mine);
            match way_to_meet(sums, supposed) {
                Some(way) => ways.push(way),
                None => certain.push((cell, !is_mine)),
            }
        }
    }
    certain
}

/// Backtracks, always on the sum that has the fewest ways left.
fn way_to_meet(sums: &[Sum], supposed: Known) -> Option<Known> {
    let mut tightest = None;
    for sum in sums {
        let count = |value| sum.cells.iter().filter(|&&cell| supposed[cell] == value).count();
        let mines = sum.mines.checked_sub(count(Some(true)))?;
        let safe = count(None).checked_sub(mines)?;
        if let Some(&cell) = sum.cells.iter().find(|&&cell| supposed[cell].is_none()) {
            tightest = tightest.into_iter().chain([(mines * safe, cell)]).min();
        }
    }
    let Some((_, cell)) = tightest else { return Some(supposed) };
    [false, true].into_iter().find_map(|is_mine| {
        let mut supposed = supposed.clone();
        supposed[cell] = Some(is_mine);
        way_to_meet(sums, supposed)
    })
}
