//! Hints and refusals in puzzles, under every rule, checked by brute force.

use minesweeper_engine::{
    Board, CampaignId, Coach, Coord, Figure, Mark, Move, MoveKind, Page, Place, Proved, Puzzle,
    PuzzleRequest, PuzzleRules, Size, Step, Tier,
};

use crate::{
    plain_puzzles::{Known, PlainPuzzle, Sum},
    puzzles::all_rules,
    words::{assert_letters_are_steady, plain_text},
};

fn puzzles() -> impl Iterator<Item = Puzzle> {
    let requests =
        all_rules().into_iter().chain([PuzzleRules::NONE]).zip(0..).flat_map(|(rules, seed)| {
            let figure = Figure::symmetric(Size::new(6, 6).unwrap(), seed);
            [Tier::Chains, Tier::Everything]
                .map(|tier| PuzzleRequest { rules, ..PuzzleRequest::new(figure, tier, seed) })
        });
    let shapes = ["5-20", "7-20", "8-12", "9-20"]
        .map(|id| id.parse::<CampaignId>().unwrap().puzzle().unwrap());
    requests.map(|request| request.make().unwrap()).chain(shapes)
}

/// A board as the plain solver sees it.
struct Seen<'a> {
    board: &'a Board,
    plain: PlainPuzzle,
}

impl<'a> Seen<'a> {
    fn of(board: &'a Board) -> Self {
        Self { board, plain: PlainPuzzle::read(&board.puzzle().unwrap().to_string()) }
    }

    fn index(&self, cell: Coord) -> usize {
        usize::from(cell.y) * self.plain.width + usize::from(cell.x)
    }

    fn open_cells(&self) -> Known {
        self.board
            .size()
            .cells()
            .map(|cell| self.board.tile(cell).is_open().then_some(false))
            .collect()
    }

    /// Panics unless the board shows a clue there.
    fn sum(&self, place: Place) -> Sum {
        let sum = match place {
            Place::Cell(cell) => {
                self.plain.number(self.index(cell)).filter(|_| self.board.tile(cell).is_open())
            }
            Place::Row(y) => self.plain.row(y.into()),
            Place::Column(x) => self.plain.column(x.into()),
            Place::Colour(nth) => self.plain.colour(nth.into()),
            Place::Block(corner) => self.plain.block(self.index(corner)),
            Place::Board => Some(self.plain.total()),
        };
        sum.unwrap()
    }

    fn sums(&self) -> Vec<Sum> {
        let open = self.open_cells();
        let numbers = (0..open.len())
            .filter(|&cell| open[cell].is_some())
            .filter_map(|cell| self.plain.number(cell));
        numbers
            .chain(self.plain.rule_sums(""))
            .chain([self.plain.total()])
            .map(|sum| sum.given(&open))
            .collect()
    }

    fn certain(&self) -> Vec<(usize, bool)> {
        self.plain.certainties(&self.sums())
    }

    /// The open cells, and whatever `page` has marked as proved or supposed.
    fn as_marked(&self, page: &Page) -> Known {
        let mut known = self.open_cells();
        for &(cell, mark) in &page.marks {
            match mark {
                Mark::Mine | Mark::SupposedMine => known[self.index(cell)] = Some(true),
                Mark::Safe | Mark::SupposedSafe => known[self.index(cell)] = Some(false),
                _ => {}
            }
        }
        known
    }

    /// The step follows from its own clues, and from mines that were `known` before it.
    fn check_step(&self, step: &Step, known: &mut Known) {
        let places = step.places().chain(step.uses_mine_total.then_some(Place::Board));
        let sums = Vec::from_iter(places.map(|place| self.sum(place).given(known)));
        let certain = self.plain.certainties(&sums);
        for (cell, is_mine) in step
            .safe
            .iter()
            .map(|&cell| (cell, false))
            .chain(step.mines.iter().map(|&cell| (cell, true)))
        {
            let index = self.index(cell);
            assert!(
                certain.contains(&(index, is_mine)) || known[index] == Some(is_mine),
                "{step:?}"
            );
            known[index] = Some(is_mine);
        }
        let proved = step.pages.iter().flat_map(|page| &page.marks);
        for &(cell, mark) in proved.filter(|(_, mark)| matches!(mark, Mark::Mine | Mark::Safe)) {
            assert_eq!(
                known[self.index(cell)],
                Some(mark == Mark::Mine),
                "{cell} is marked and not proved: {step:?}"
            );
        }
    }

    /// What a page of a story adds follows from the clues that it points at, or those cannot be met.
    fn check_story(&self, step: &Step) -> usize {
        let mut beats = 0;
        for [before, page] in step.pages.array_windows() {
            let (known, said) = (self.as_marked(before), &page.lines.last().unwrap().id);
            let is_supposing = before
                .marks
                .iter()
                .any(|(_, mark)| matches!(mark, Mark::SupposedMine | Mark::SupposedSafe));
            if !is_supposing
                || ["suppose", "have-to-be", "conclusion"].iter().any(|word| said.contains(word))
            {
                continue;
            }
            let numbers =
                page.marks.iter().filter(|(_, mark)| matches!(mark, Mark::Ring | Mark::Wrong));
            let blocks = step
                .areas
                .iter()
                .filter(|area| matches!(area, Place::Block(_)) && !page.groups.is_empty());
            let total = before.lines[0].id == "coach-would-be-left"
                || said == "coach-breaks-total"
                || said == "coach-breaks-no-room";
            let places = numbers
                .map(|&(cell, _)| Place::Cell(cell))
                .chain(page.areas.iter().chain(blocks).copied());
            let sums = Vec::from_iter(
                places
                    .chain(total.then_some(Place::Board))
                    .map(|place| self.sum(place).given(&known)),
            );
            if said.contains("breaks") || said.contains("cannot") {
                assert_eq!(self.plain.way_to_meet(&sums, known), None, "{page:?}");
            } else {
                let certain = self.plain.certainties(&sums);
                for (cell, now) in self
                    .as_marked(page)
                    .into_iter()
                    .enumerate()
                    .filter(|&(cell, now)| now != known[cell])
                {
                    assert!(certain.contains(&(cell, now.unwrap())), "{page:?}");
                }
            }
            beats += 1;
        }
        beats
    }
}

#[test]
fn every_step_and_every_page_of_a_hint_follows_from_the_clues_that_it_shows() {
    let (mut beats, mut sums) = (0, 0);
    for (puzzle, plants_flags) in puzzles().zip([true, true, false].into_iter().cycle()) {
        let mut board = puzzle.board();
        while let Some(hint) = Coach::hint_in_puzzle(&board, None) {
            let seen = Seen::of(&board);
            let mut known = seen.open_cells();
            board.flags().for_each(|flag| known[seen.index(flag)] = Some(true));
            for step in &hint.steps {
                seen.check_step(step, &mut known);
                beats += seen.check_story(step);
            }
            assert_letters_are_steady(&hint.pages);
            for groups in
                hint.pages.iter().map(|page| &page.groups).filter(|groups| groups.len() > 1)
            {
                let cells = Vec::from_iter(groups.iter().flat_map(|group| &group.cells));
                assert!(cells.iter().enumerate().all(|(nth, cell)| !cells[..nth].contains(cell)));
                sums += 1;
            }
            let moves =
                hint.moves.iter().filter(|played| plants_flags || played.kind == MoveKind::Reveal);
            moves.for_each(|&played| _ = board.play(played));
        }
        assert!(board.status().is_over(), "{puzzle}");
    }
    assert!(beats > 100 && sums > 20, "{beats} {sums}");
}

#[test]
fn just_the_cells_that_are_not_proved_are_refused_and_by_a_few_that_fit_both_ways() {
    let (mut refusals, mut shown) = (0, 0);
    for puzzle in puzzles() {
        let mut board = puzzle.board();
        for _ in 0..2 {
            let (seen, proved) = (Seen::of(&board), Proved::on(&board));
            let (certain, sums) = (seen.certain(), seen.sums());
            assert_eq!(proved.safe.len() + proved.mines.len(), certain.len(), "{puzzle}");
            let covered = board.size().cells().filter(|&cell| board.tile(cell).can_open());
            for (cell, claims_mine) in covered.zip([false, false, true].into_iter().cycle()) {
                let page = Coach::refute(&board, &[cell], claims_mine);
                assert_eq!(
                    page.is_none(),
                    certain.contains(&(seen.index(cell), claims_mine)),
                    "{puzzle} at {cell}"
                );
                let Some(page) = page.filter(|page| page.lines[0].id == "coach-could-be") else {
                    continue;
                };
                assert!(page.marks.contains(&(cell, Mark::supposing(!claims_mine))));
                for is_as_drawn in [true, false] {
                    let mut layout = Known::from_iter(
                        board.size().cells().map(|cell| Some(puzzle.is_mine(cell))),
                    );
                    for &(cell, mark) in &page.marks {
                        layout[seen.index(cell)] =
                            Some((mark == Mark::SupposedMine) == is_as_drawn);
                    }
                    assert!(seen.plain.way_to_meet(&sums, layout).is_some(), "{puzzle} at {cell}");
                }
                (refusals, shown) = (refusals + 1, shown + page.marks.len());
            }
            proved.safe.iter().for_each(|&cell| _ = board.play(Move::new(MoveKind::Reveal, cell)));
        }
    }
    assert!(refusals > 500 && shown < 5 * refusals, "{shown} cells in {refusals} refusals");
}

#[test]
fn a_wrong_flag_is_proved_wrong_whatever_that_takes_and_keeps_its_letter() {
    for puzzle in puzzles() {
        let mut board = puzzle.board();
        let flag = *Proved::on(&board).safe.last().unwrap();
        board.play(Move::new(MoveKind::Flag, flag));
        let (hint, seen) = (Coach::hint_in_puzzle(&board, None).unwrap(), Seen::of(&board));
        let mut known = seen.open_cells();
        hint.steps.iter().for_each(|step| seen.check_step(step, &mut known));
        assert_eq!((hint.wrong_flag, known[seen.index(flag)]), (Some(flag), Some(false)));
        assert_letters_are_steady(&hint.pages);
    }
}

#[test]
fn a_line_and_a_number_are_told_in_words() {
    let board = "lines:*..../o_*_*/_____:r0".parse::<Puzzle>().unwrap().board();
    let told = Vec::from_iter(
        Coach::hint_in_puzzle(&board, None)
            .unwrap()
            .pages
            .iter()
            .map(|page| plain_text(page, "en")),
    );
    assert_eq!(
        told,
        [
            "Compare the two marked clues. Which covered cells do they share?",
            "Row A holds 1 mine.",
            "A and (0,1) share the striped cells. (0,1) must put 1 of its mines in the stripes. So A can be right only if its other cells are safe.",
        ]
    );
}
