use minesweeper_engine::{Level, Move, MoveKind};

use super::*;
use FingerEvent::{Cancel, Move as Slide, Up};

const DOWN: FingerEvent = FingerEvent::Down { first: true };
const ALSO_DOWN: FingerEvent = FingerEvent::Down { first: false };
const A: Coord = Coord::new(0, 0);
const B: Coord = Coord::new(1, 0);

struct Rig {
    controller: Controller,
    game: Game,
    settings: Settings,
    flag_mode: bool,
    time: f64,
    clicks: Vec<(Click, Coord)>,
}

impl Rig {
    fn new(game: Game) -> Self {
        let controller = Controller::new(game.size(), Point::new(400.0, 400.0));
        Self {
            controller,
            game,
            settings: Settings::default(),
            flag_mode: false,
            time: 0.0,
            clicks: vec![],
        }
    }

    /// Cells of 48 px; `A` is covered, and `B` is an open number.
    fn small() -> Self {
        let mut game = Game::with_layout("*.../...*".parse().unwrap());
        game.play(Move::new(MoveKind::Reveal, B), 0);
        Self::new(game)
    }

    fn huge() -> Self {
        Self::new(Game::new(Level::new(255, 255, 99).unwrap()))
    }

    fn feed(&mut self, input: Input) {
        let now = Situation {
            game: &self.game,
            settings: &self.settings,
            flag_mode: self.flag_mode,
            panel_open: false,
        };
        for action in self.controller.feed(input, now) {
            if let Action::Click(click, Some(cell)) = action {
                self.clicks.push((click, cell));
            }
        }
    }

    fn look(&self) -> Look {
        self.controller.look(&self.game)
    }

    /// Events 16 ms apart, each with its finger and its offset from `start`.
    fn fingers(&mut self, start: Point, events: &[(i32, FingerEvent, f64)]) {
        for &(id, event, right) in events {
            self.time += 16.0;
            self.feed(Input::Finger {
                id,
                event,
                at: start + Point::new(right, 0.0),
                time: self.time,
            });
        }
    }

    fn on(&mut self, cell: Coord, events: &[(i32, FingerEvent, f64)]) {
        self.fingers(self.look().viewport.centre_of(cell), events);
    }

    fn hold(&mut self, cell: Coord) {
        self.on(cell, &[(1, DOWN, 0.0)]);
        self.feed(Input::HoldElapsed);
        self.on(cell, &[(1, Up, 0.0)]);
    }

    fn mouse(&mut self, cell: Coord, held: Buttons) {
        self.feed(Input::MouseButtons { at: self.look().viewport.centre_of(cell), held });
    }
}

fn clicks(events: &[(i32, FingerEvent, f64)]) -> Vec<(Click, Coord)> {
    let mut rig = Rig::small();
    rig.on(A, events);
    rig.feed(Input::HoldElapsed);
    rig.clicks
}

#[test]
fn a_tap_counts_with_jitter_and_however_fast_it_repeats() {
    let tap = [(1, DOWN, 0.0), (1, Slide, 7.0), (1, Up, -5.0)];
    assert_eq!(clicks(&tap.repeat(3)), [(Click::Left, A); 3]);
}

#[test]
fn jitter_across_an_edge_counts_where_it_landed_but_a_slide_to_the_next_cell_does_not() {
    assert_eq!(clicks(&[(1, DOWN, 22.0), (1, Up, 25.0)]), [(Click::Left, A)]);
    assert_eq!(clicks(&[(1, DOWN, 20.0), (1, Up, 28.0)]), []);
}

#[test]
fn a_hold_flags_once_while_the_finger_is_down() {
    let mut rig = Rig::small();
    rig.on(A, &[(1, DOWN, 0.0)]);
    assert!(rig.look().hold.is_some());
    rig.feed(Input::HoldElapsed);
    assert_eq!((&rig.clicks[..], rig.look().hold), (&[(Click::Right, A)][..], None));
    rig.feed(Input::HoldElapsed);
    rig.time += 500.0;
    rig.on(A, &[(1, Up, 0.0)]);
    assert_eq!(rig.clicks.len(), 1);
}

#[test]
fn a_release_that_overtakes_the_timer_is_still_a_hold() {
    let mut rig = Rig::small();
    rig.on(A, &[(1, DOWN, 0.0)]);
    rig.time += 350.0;
    rig.on(A, &[(1, Up, 0.0)]);
    assert_eq!(rig.clicks, [(Click::Right, A)]);
}

#[test]
fn moving_a_second_finger_or_a_cancel_abandons_the_press() {
    assert_eq!(clicks(&[(1, DOWN, 0.0), (1, Slide, 12.0)]), []);
    assert_eq!(clicks(&[(1, DOWN, 0.0), (1, Slide, 12.0), (1, Slide, 0.0), (1, Up, 0.0)]), []);
    assert_eq!(clicks(&[(1, DOWN, 0.0), (1, Up, 15.0)]), []);
    assert_eq!(clicks(&[(1, DOWN, 0.0), (2, ALSO_DOWN, 90.0), (2, Up, 90.0)]), []);
    assert_eq!(clicks(&[(1, DOWN, 0.0), (2, ALSO_DOWN, 9.0), (1, Up, 0.0), (2, Up, 9.0)]), []);
    assert_eq!(clicks(&[(2, ALSO_DOWN, 0.0), (2, Up, 0.0)]), []);
    assert_eq!(clicks(&[(1, DOWN, 0.0), (1, Cancel, 0.0), (1, Up, 0.0)]), []);
}

#[test]
fn a_lost_release_does_not_block_later_taps() {
    assert_eq!(clicks(&[(1, DOWN, 90.0), (2, DOWN, 0.0), (2, Up, 0.0)]), [(Click::Left, A)]);
}

#[test]
fn flag_mode_swaps_tap_and_hold_but_numbers_still_chord() {
    let mut rig = Rig { flag_mode: true, ..Rig::small() };
    rig.on(A, &[(1, DOWN, 0.0), (1, Up, 0.0)]);
    rig.hold(A);
    rig.on(B, &[(1, DOWN, 0.0), (1, Up, 0.0)]);
    assert_eq!(rig.clicks, [(Click::Right, A), (Click::Left, A), (Click::Left, B)]);
}

#[test]
fn without_one_click_chording_a_hold_or_enter_chords() {
    let mut rig = Rig::small();
    rig.settings.one_click_chord = false;
    rig.hold(B);
    rig.feed(Input::Focused { cell: B, show: false });
    rig.feed(Input::Key(BoardKey::Open));
    assert_eq!(rig.clicks, [(Click::Chord, B); 2]);
}

#[test]
fn a_drag_keeps_the_cell_under_the_finger_and_a_pause_prevents_a_glide() {
    let (mut rig, cell) = (Rig::huge(), Coord::new(127, 127));
    let start = rig.look().viewport.centre_of(cell);
    rig.fingers(start, &[(1, DOWN, 0.0), (1, Slide, 6.0), (1, Slide, 30.0), (1, Slide, 80.0)]);
    rig.time += 200.0;
    rig.fingers(start, &[(1, Up, 80.0)]);
    assert_eq!(rig.look().viewport.centre_of(cell), start + Point::new(80.0, 0.0));
    assert!(rig.clicks.is_empty() && !rig.controller.is_gliding());
}

const FLICK: [(i32, FingerEvent, f64); 4] =
    [(1, DOWN, 0.0), (1, Slide, 20.0), (1, Slide, 52.0), (1, Up, 52.0)];

#[test]
fn a_flick_glides_to_a_stop() {
    let mut rig = Rig::huge();
    rig.fingers(Point::new(100.0, 100.0), &FLICK);
    let released = rig.look().viewport.origin();
    (1..100).for_each(|frame| rig.feed(Input::Frame(rig.time + 16.0 * f64::from(frame))));
    assert!(!rig.controller.is_gliding());
    assert!((250.0..280.0).contains(&(rig.look().viewport.origin() - released).x));
}

#[test]
fn the_tap_that_stops_a_glide_plays_nothing() {
    let mut rig = Rig::huge();
    rig.fingers(Point::new(100.0, 100.0), &FLICK);
    rig.fingers(Point::new(100.0, 100.0), &[(1, DOWN, 0.0), (1, Up, 0.0)]);
    assert!(rig.clicks.is_empty() && !rig.controller.is_gliding());
}

#[test]
fn a_pinch_is_laid_out_again_only_when_it_ends() {
    let (mut rig, start) = (Rig::huge(), Point::new(100.0, 100.0));
    rig.fingers(start, &[(1, DOWN, 0.0), (2, ALSO_DOWN, 50.0), (3, ALSO_DOWN, 70.0)]);
    rig.fingers(start, &[(2, Slide, 100.0), (3, Slide, 200.0)]);
    assert_eq!((rig.look().viewport.cell(), rig.look().laid_out_cell), (64.0, 32.0));
    rig.fingers(start, &[(3, Up, 200.0), (2, Up, 100.0), (1, Up, 0.0)]);
    assert_eq!((rig.look().laid_out_cell, rig.clicks.len()), (64.0, 0));
}

#[test]
fn ctrl_click_flags_and_never_also_reveals() {
    let mut rig = Rig::small();
    rig.mouse(A, Buttons { left: true, ctrl: true, ..Buttons::default() });
    rig.mouse(A, Buttons::default());
    assert_eq!(rig.clicks, [(Click::Right, A)]);
}

#[test]
fn a_lost_mouse_release_plays_nothing() {
    for loss in
        [Input::MouseMoved { at: Point::new(200.0, 200.0), any_held: false }, Input::Interrupted]
    {
        let mut rig = Rig::small();
        rig.mouse(A, Buttons { left: true, ..Buttons::default() });
        assert_eq!(rig.look().sunk, Some((A, Sunk::Cell)));
        rig.feed(loss);
        assert_eq!(rig.look().sunk, None);
        rig.mouse(A, Buttons::default());
        assert_eq!(rig.clicks, []);
    }
}

#[test]
fn arrows_follow_the_screen_on_a_turned_board() {
    let mut rig = Rig::new(Game::new(Level::new(30, 16, 99).unwrap()));
    rig.controller = Controller::new(rig.game.size(), Point::new(390.0, 728.0));
    for (key, ctrl, x, y) in
        [("ArrowDown", false, 1, 0), ("End", false, 1, 15), ("End", true, 29, 15)]
    {
        rig.feed(Input::Key(BoardKey::read(key, ctrl, false).unwrap()));
        assert_eq!(rig.look().cursor, Coord::new(x, y));
    }
}

#[test]
fn a_click_beside_the_board_is_no_move_but_one_dragged_off_it_is_wasted() {
    let mut rig = Rig::small();
    let now =
        Situation { game: &rig.game, settings: &rig.settings, flag_mode: false, panel_open: false };
    let (beside, on) = (Point::new(1.0, 1.0), Point::new(200.0, 200.0));
    for (from, expected) in [(beside, vec![]), (on, vec![Action::Click(Click::Left, None)])] {
        let left = Buttons { left: true, ..Buttons::default() };
        rig.controller.feed(Input::MouseButtons { at: from, held: left }, now);
        let release = Input::MouseButtons { at: beside, held: Buttons::default() };
        assert_eq!(rig.controller.feed(release, now), expected);
    }
}
