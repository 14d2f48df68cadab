use proptest::{prelude::*, test_runner::RngSeed};

use minesweeper_engine::{Board, Position, Size};

use super::*;
use crate::input::Footprint;

fn view(width: u8, height: u8, screen: (f64, f64)) -> Viewport {
    let (board, screen) = (Size::new(width, height).unwrap(), Point::new(screen.0, screen.1));
    let board = Board::showing(&Position::covered(board, 1));
    Viewport::new(Lattice::of(&board, Footprint::of(&board, screen).is_turned), screen)
}

fn cut_off(view: Viewport) -> [bool; 4] {
    Side::ALL.map(|side| view.is_cut_off(side))
}

#[test]
fn a_small_board_is_centred_and_fills_its_room_but_for_the_margin() {
    let view = view(10, 10, (1280.0, 496.0));
    assert_eq!((view.cell_size(), view.origin()), (48.0, Point::new(400.0, 8.0)));
    assert!(!view.is_movable());
}

#[test]
fn expert_is_turned_to_fit_a_portrait_phone() {
    let view = view(30, 16, (390.0, 728.0));
    assert_eq!(
        (view.cell_size(), view.lattice().last_slot()),
        (24.0, Slot { column: 15, row: 29 })
    );
    assert_eq!(view.cell_at(Point::new(5.0, 720.0)), Some(Coord::new(29, 0)));
    assert_eq!(cut_off(view), [false; 4]);
}

#[test]
fn a_board_that_fits_does_not_pan() {
    let mut moved = view(30, 16, (390.0, 728.0));
    moved.pan(Point::new(50.0, 50.0));
    moved.pinch(Point::new(9.0, 9.0), Point::new(90.0, 90.0), 0.5);
    assert_eq!(moved, view(30, 16, (390.0, 728.0)));
}

#[test]
fn each_cut_off_side_is_reported() {
    let mut view = view(100, 100, (400.0, 400.0));
    assert_eq!(cut_off(view), [true; 4]);
    view.pan(Point::new(1e4, -1e4));
    assert_eq!(cut_off(view), [true, true, false, false]);
}

#[test]
fn fit_shows_the_whole_board_when_that_is_few_enough_cells() {
    let mut expert = view(30, 16, (320.0, 452.0));
    expert.fit();
    assert_eq!(cut_off(expert), [false; 4]);
    assert!(!expert.can_zoom_out());

    let mut huge = view(255, 255, (1280.0, 680.0));
    huge.fit();
    let (columns, rows) = huge.window();
    assert!((2000..2800).contains(&(columns.len() * rows.len())));
}

#[test]
fn a_pinch_keeps_the_touched_cell_under_the_fingers() {
    let mut view = view(10, 10, (390.0, 728.0));
    let (from, to) = (view.centre_of(Coord::new(2, 7)), Point::new(120.0, 400.0));
    view.pinch(from, to, 1.8);
    assert!((view.centre_of(Coord::new(2, 7)) - to).length() < 1.5);
}

#[test]
fn resizing_keeps_the_same_cell_in_the_middle() {
    let mut portrait = view(200, 100, (400.0, 700.0));
    portrait.pan(Point::new(333.0, -777.0));
    let landscape = portrait.resized(Point::new(700.0, 400.0), true);
    let middle = portrait.cell_at(Point::new(200.0, 350.0));
    assert_eq!(landscape.cell_at(Point::new(350.0, 200.0)), middle);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_cell_can_be_shown_drawn_and_hit(
        (width, height) in (1..=255u8, 1..=255u8),
        screen in (200.0..2000.0, 200.0..1200.0),
        scale in 0.1..3.0,
        (x, y) in any::<(u8, u8)>(),
    ) {
        let mut view = view(width, height, screen);
        view.pinch(Point::new(100.0, 100.0), Point::new(150.0, 20.0), scale);
        for cell in [Coord::new(x % width, y % height), Coord::new(width - 1, height - 1)] {
            view.show(cell);
            prop_assert_eq!(view.cell_at(view.centre_of(cell)), Some(cell));
            let ((columns, rows), slot) = (view.window(), view.lattice().slot(cell));
            prop_assert!(columns.contains(&slot.column) && rows.contains(&slot.row));
        }
    }
}

#[test]
fn only_a_cell_that_is_out_of_view_is_brought_to_the_middle() {
    let (mut view, far) = (view(255, 255, (400.0, 400.0)), Coord::new(40, 200));
    view.centre_if_out_of_view(far);
    view.centre_if_out_of_view(Coord::new(43, 198));
    assert_eq!(view.cell_at(Point::new(200.0, 200.0)), Some(far));
}

#[test]
fn a_panel_makes_the_board_pan_and_not_shrink() {
    let whole = view(10, 10, (390.0, 390.0));
    let cell = |for_panel| whole.resized(Point::new(390.0, 270.0), for_panel).cell_size();
    assert_eq!([whole.cell_size(), cell(true), cell(false)], [37.0, 37.0, 26.0]);
}

#[test]
fn a_pinch_past_the_edge_springs_back() {
    let mut view = view(100, 100, (400.0, 400.0));
    view.pan(Point::new(1e4, 1e4));
    let corner = view.origin();
    view.pinch(Point::new(100.0, 100.0), Point::new(220.0, 220.0), 1.0);
    assert!(view.is_stretched());
    (0..30).for_each(|_| view.spring_back(0.25));
    assert_eq!((view.is_stretched(), view.origin()), (false, corner));
}

#[test]
fn a_camera_brings_back_the_pan_and_the_zoom_even_on_a_turned_screen() {
    let mut portrait = view(200, 100, (400.0, 700.0));
    portrait.zoom(1.5);
    portrait.pan(Point::new(333.0, -777.0));
    let mut landscape = view(200, 100, (700.0, 400.0));
    landscape.restore(portrait.camera());
    assert_eq!(landscape.cell_size(), portrait.cell_size());
    let middle = portrait.cell_at(Point::new(200.0, 350.0));
    assert_eq!(landscape.cell_at(Point::new(350.0, 200.0)), middle);
}

#[test]
fn the_camera_of_another_board_is_passed_over() {
    let mut other = view(100, 100, (400.0, 400.0));
    other.zoom(2.0);
    let mut restored = view(50, 50, (400.0, 400.0));
    restored.restore(other.camera());
    assert_eq!(restored, view(50, 50, (400.0, 400.0)));
}
