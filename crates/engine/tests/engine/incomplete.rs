//! Positions with no mine total, or with sides cut.

use minesweeper_engine::{Coach, Coord, Hint, MoveKind, Position, Shape, Side, Size, Solver};
use proptest::prelude::*;

use crate::{
    boards::seeded,
    plain::{self, Sum},
    words::{assert_names_its_cells, plain_text},
};

fn read(text: &str, mines: Option<u16>, cut: &[Side]) -> Position {
    let mut position = Position::read(text, mines, None).unwrap();
    cut.iter().for_each(|&side| position.set_cut(side, true));
    position
}

fn hint(position: &Position, flags: &[Coord]) -> Hint {
    Coach::default().hint(position, flags, None).unwrap().unwrap()
}

/// A 4x4 window on a real 8x8 board, which has no mines beyond the sides that are not cut.
/// The total is at times given, but only where a side is cut, and one number is at times wrong.
fn windows() -> impl Strategy<Value = Position> {
    let cells = prop::collection::vec((prop::bool::weighted(0.25), prop::bool::weighted(0.3)), 64);
    let shape = prop::sample::select(vec![Shape::Square, Shape::Square, Shape::Hex, Shape::Knight]);
    (cells, shape, any::<[bool; 4]>(), prop::option::of(0..9u16), 0..8u8).prop_map(
        |(cells, shape, cut, total, fault)| {
            let size = |side| Size::new(side, side).unwrap().with_shape(shape).unwrap();
            let mut position = Position::covered(size(4), total.filter(|_| cut.contains(&true)));
            Side::ALL.into_iter().zip(cut).for_each(|(side, cut)| position.set_cut(side, cut));
            let drawn = |cell: Coord| cells[usize::from(cell.y * 8 + cell.x)];
            let is_mine = |cell: Coord| drawn(cell).0 && exists(&position, cell);
            let numbers: Vec<_> = size(4)
                .cells()
                .filter(|&cell| !drawn(outer(cell)).0 && !drawn(outer(cell)).1)
                .map(|cell| {
                    (cell, size(8).neighbours(outer(cell)).filter(|&at| is_mine(at)).count())
                })
                .collect();
            numbers.into_iter().for_each(|(cell, number)| position.open(cell, number as u8));
            if fault == 0 {
                position.open(Coord::new(1, 2), 2);
            }
            position
        },
    )
}

fn outer(cell: Coord) -> Coord {
    Coord::new(cell.x + 2, cell.y + 2)
}

/// Whether a cell of the 8x8 board is in the window, or beyond only cut sides.
fn exists(window: &Position, Coord { x, y }: Coord) -> bool {
    let beyond = [y < 2, x > 5, y > 5, x < 2];
    Side::ALL.into_iter().zip(beyond).all(|(side, beyond)| !beyond || window.is_cut(side))
}

/// Whether some layout fits the numbers and has `cell` as given. It is found by backtracking.
fn can_be(window: &Position, given: Option<(Coord, bool)>) -> bool {
    let whole = Size::new(8, 8).unwrap().with_shape(window.size().shape()).unwrap();
    let open = Vec::from_iter(window.size().cells().filter(|&cell| window.number(cell).is_some()));
    let is_covered = |&at: &Coord| exists(window, at) && open.iter().all(|&cell| outer(cell) != at);
    let sum = |&cell: &Coord| Sum {
        cells: whole.neighbours(outer(cell)).filter(is_covered).map(|at| (at.y, at.x)).collect(),
        mines: window.number(cell).unwrap().into(),
    };
    let given = given.map(|(cell, mine)| ((cell.y + 2, cell.x + 2), mine));
    plain::has_solution(&Vec::from_iter(open.iter().map(sum)), &mut given.into_iter().collect())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, ..seeded() })]

    #[test]
    fn exactly_what_every_layout_agrees_on_is_proved(window in windows(), flag in (0..4u8, 0..4u8)) {
        let solved = Solver::new().solve(&window);
        prop_assert_eq!(solved.is_ok(), can_be(&window, None));
        let Ok(odds) = solved else { return Ok(()) };
        for cell in window.size().cells().filter(|&cell| window.number(cell).is_none()) {
            let expected = match [false, true].map(|mine| can_be(&window, Some((cell, mine)))) {
                [true, true] => None,
                [_, is_mine] => Some(f64::from(is_mine)),
            };
            prop_assert_eq!(odds.chance(cell), expected, "at {}", cell);
        }

        let flag = Coord::new(flag.0, flag.1);
        let Some(hint) = Coach::default().hint(&window, &[flag], None).unwrap() else {
            prop_assert_eq!(odds.safe().count(), 0);
            return Ok(());
        };
        prop_assert_eq!(hint.moves.is_empty(), odds.safe().count() == 0);
        prop_assert!(hint.guess.is_none() && hint.steps.iter().all(|step| !step.uses_mine_total));
        for played in &hint.moves {
            let chance = f64::from(played.kind == MoveKind::Flag);
            prop_assert_eq!(odds.chance(played.cell.unwrap()), Some(chance));
        }
        if odds.chance(flag) == Some(0.0) {
            prop_assert!(hint.moves.iter().any(|played| played.cell == Some(flag)));
        }
        for page in &hint.pages {
            assert_names_its_cells(page);
            let grouped = page.groups.iter().flat_map(|group| &group.cells);
            let mut cells = page.marks.iter().map(|(cell, _)| cell).chain(grouped);
            prop_assert!(cells.all(|&cell| window.size().contains(cell)));
        }
    }
}

#[test]
fn nothing_is_proved_from_an_edge_that_is_cut() {
    let safe = |cut| Solver::new().solve(&read("..../11..", Some(2), cut)).unwrap().safe().count();
    assert_eq!((safe(&[]), safe(&[Side::Top]), safe(&[Side::Left])), (2, 2, 0));
}

#[test]
fn a_board_with_no_room_for_a_margin_does_without_the_numbers_at_its_cut_side() {
    let mut position = Position::covered(Size::new(255, 2).unwrap(), None);
    position.set_cut(Side::Left, true);
    for x in [0, 1, 253, 254] {
        position.open(Coord::new(x, 1), 1);
    }
    let safe = Vec::from_iter(Solver::new().solve(&position).unwrap().safe());
    assert_eq!(safe, [Coord::new(252, 0), Coord::new(252, 1)]);
}

#[test]
fn the_coach_says_what_is_missing_only_where_it_could_help() {
    let says = |text, cut| plain_text(&hint(&read(text, None, cut), &[]).pages[0], "en");
    assert!(says("1../...", &[]).contains("The mine total may prove one"));
    assert!(says("1../...", &[Side::Right]).contains("The rest of it may"));
    assert!(says("11/..", &[]).contains("you have to guess"));
}

#[test]
fn a_wrong_flag_is_named_in_the_cells_that_are_shown() {
    let flag = Coord::new(2, 0);
    assert_eq!(hint(&read("..../11..", None, &[Side::Top]), &[flag]).wrong_flag, Some(flag));
}
