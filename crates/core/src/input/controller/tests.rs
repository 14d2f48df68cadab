use minesweeper_engine::{Game, Level, Move, MoveKind, Rules, Side};

use super::*;
use crate::input::{InputDevice, Press};
use FingerEvent::{Cancel, Move as Slide, Up};

const DOWN: FingerEvent = FingerEvent::Down { first: true };
const ALSO_DOWN: FingerEvent = FingerEvent::Down { first: false };
const A: Coord = Coord::new(0, 0);
const B: Coord = Coord::new(1, 0);

struct Rig {
    controller: Controller,
    game: Game,
    handling: Handling,
    time: f64,
    clicks: Vec<(Click, Coord)>,
    cell_size: Option<u8>,
}

impl Rig {
    fn new(game: Game) -> Self {
        let controller = Controller::new(&game, false, Point::new(400.0, 400.0), None, None);
        let handling = Handling {
            flag_mode: false,
            allows_flags: true,
            hold_ms: 350,
            rules: Rules::default(),
            keys_everywhere: true,
            keeps_scale: false,
        };
        Self { controller, game, handling, time: 0.0, clicks: vec![], cell_size: None }
    }

    /// Cells of 72 px; `A` is covered, and `B` is an open number.
    fn small() -> Self {
        let mut game = Game::with_layout("*.../...*".parse().unwrap());
        game.play(Move::new(MoveKind::Reveal, B), 0);
        Self::new(game)
    }

    fn huge() -> Self {
        Self::new(Game::new(Level::new(255, 255, 99).unwrap()))
    }

    fn feed(&mut self, input: Input) {
        let situation = Situation { board: &self.game, handling: self.handling };
        for action in self.controller.feed(input, situation) {
            match action {
                GameAction::Click(click, Some(cell)) => self.clicks.push((click, cell)),
                GameAction::SetCellSize(size) => self.cell_size = size.map(CellSize::pixels),
                _ => {}
            }
        }
    }

    fn appearance(&self) -> Appearance {
        self.controller.appearance(&self.game)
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
        self.fingers(self.appearance().viewport.centre_of(cell), events);
    }

    fn hold(&mut self, cell: Coord) {
        self.on(cell, &[(1, DOWN, 0.0)]);
        self.feed(Input::HoldElapsed);
        self.on(cell, &[(1, Up, 0.0)]);
    }

    fn point_at(&mut self, cell: Coord) {
        let at = self.appearance().viewport.centre_of(cell);
        self.feed(Input::MouseMoved { at, any_held: false });
    }

    fn press(&mut self, key: &str) {
        self.feed(Input::Key(BoardKey::read(key, false, false).unwrap()));
    }

    fn mouse(&mut self, cell: Coord, held: Buttons) {
        self.feed(Input::MouseButtons { at: self.appearance().viewport.centre_of(cell), held });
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
    assert_eq!(clicks(&[(1, DOWN, 34.0), (1, Up, 37.0)]), [(Click::Left, A)]);
    assert_eq!(clicks(&[(1, DOWN, 32.0), (1, Up, 40.0)]), []);
}

#[test]
fn a_hold_flags_once_while_the_finger_is_down() {
    let mut rig = Rig::small();
    rig.on(A, &[(1, DOWN, 0.0)]);
    assert!(rig.appearance().hold.is_some());
    rig.feed(Input::HoldElapsed);
    assert_eq!((&rig.clicks[..], rig.appearance().hold), (&[(Click::Right, A)][..], None));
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
    let mut rig = Rig::small();
    rig.handling.flag_mode = true;
    rig.on(A, &[(1, DOWN, 0.0), (1, Up, 0.0)]);
    rig.hold(A);
    rig.on(B, &[(1, DOWN, 0.0), (1, Up, 0.0)]);
    assert_eq!(rig.clicks, [(Click::Right, A), (Click::Left, A), (Click::Left, B)]);
}

#[test]
fn without_one_click_chording_a_hold_or_enter_chords() {
    let mut rig = Rig::small();
    rig.handling.rules.one_click_chord = false;
    rig.hold(B);
    rig.feed(Input::Focused { cell: B, show: false });
    rig.feed(Input::Key(BoardKey::Open));
    assert_eq!(rig.clicks, [(Click::Chord, B); 2]);
}

#[test]
fn a_drag_keeps_the_cell_under_the_finger_and_a_pause_prevents_a_glide() {
    let (mut rig, cell) = (Rig::huge(), Coord::new(127, 127));
    let start = rig.appearance().viewport.centre_of(cell);
    rig.fingers(start, &[(1, DOWN, 0.0), (1, Slide, 6.0), (1, Slide, 30.0), (1, Slide, 80.0)]);
    rig.time += 200.0;
    rig.fingers(start, &[(1, Up, 80.0)]);
    assert_eq!(rig.appearance().viewport.centre_of(cell), start + Point::new(80.0, 0.0));
    assert!(rig.clicks.is_empty() && !rig.controller.is_gliding());
}

const FLICK: [(i32, FingerEvent, f64); 4] =
    [(1, DOWN, 0.0), (1, Slide, 20.0), (1, Slide, 52.0), (1, Up, 52.0)];

#[test]
fn a_flick_glides_to_a_stop() {
    let mut rig = Rig::huge();
    rig.fingers(Point::new(100.0, 100.0), &FLICK);
    let released = rig.appearance().viewport.origin();
    (1..100).for_each(|frame| rig.feed(Input::Frame(rig.time + 16.0 * f64::from(frame))));
    assert!(!rig.controller.is_gliding());
    assert!((250.0..280.0).contains(&(rig.appearance().viewport.origin() - released).x));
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
    assert_eq!(
        (rig.appearance().viewport.cell_size(), rig.appearance().laid_out_cell),
        (64.0, 32.0)
    );
    rig.fingers(start, &[(3, Up, 200.0), (2, Up, 100.0), (1, Up, 0.0)]);
    assert_eq!((rig.appearance().laid_out_cell, rig.clicks.len()), (64.0, 0));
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
        assert_eq!(rig.appearance().sunk, Some((A, Sunk::Cell)));
        rig.feed(loss);
        assert_eq!(rig.appearance().sunk, None);
        rig.mouse(A, Buttons::default());
        assert_eq!(rig.clicks, []);
    }
}

#[test]
fn arrows_follow_the_screen_on_a_turned_board() {
    let mut rig = Rig::new(Game::new(Level::new(30, 16, 99).unwrap()));
    rig.controller = Controller::new(&rig.game, true, Point::new(390.0, 728.0), None, None);
    for (key, ctrl, x, y) in
        [("ArrowDown", false, 1, 0), ("End", false, 1, 15), ("End", true, 29, 15)]
    {
        rig.feed(Input::Key(BoardKey::read(key, ctrl, false).unwrap()));
        assert_eq!(rig.appearance().cursor, Coord::new(x, y));
    }
}

#[test]
fn a_click_beside_the_board_is_no_move_but_one_dragged_off_it_is_wasted() {
    let mut rig = Rig::small();
    let situation = Situation { board: &rig.game, handling: rig.handling };
    let (beside, on) = (Point::new(1.0, 1.0), Point::new(200.0, 200.0));
    for (from, expected) in [(beside, vec![]), (on, vec![GameAction::Click(Click::Left, None)])] {
        let left = Buttons { left: true, ..Buttons::default() };
        rig.controller.feed(Input::MouseButtons { at: from, held: left }, situation);
        let release = Input::MouseButtons { at: beside, held: Buttons::default() };
        assert_eq!(rig.controller.feed(release, situation), expected);
    }
}

#[test]
fn keys_act_under_the_mouse_and_not_on_the_last_clicked_cell() {
    let mut rig = Rig::small();
    rig.feed(Input::Focused { cell: B, show: false });
    rig.point_at(A);
    rig.press("f");
    rig.point_at(Coord::new(3, 0));
    rig.press(" ");
    assert_eq!(rig.clicks, [(Click::Right, A), (Click::Left, Coord::new(3, 0))]);
}

#[test]
fn an_arrow_key_takes_the_lead_from_the_mouse_until_that_moves_again() {
    let mut rig = Rig::small();
    rig.point_at(A);
    rig.press("ArrowDown");
    // The browser reports a resting mouse again when the page changes under it.
    rig.point_at(A);
    rig.press("f");
    rig.point_at(Coord::new(3, 0));
    rig.press("f");
    assert_eq!(rig.clicks, [(Click::Right, Coord::new(0, 1)), (Click::Right, Coord::new(3, 0))]);
}

#[test]
fn keys_act_on_the_focused_cell_once_the_mouse_has_left() {
    let mut rig = Rig::small();
    rig.point_at(Coord::new(3, 0));
    rig.feed(Input::MouseLeft);
    rig.press("f");
    assert_eq!(rig.clicks, [(Click::Right, A)]);
}

#[test]
fn a_key_shows_a_cell_that_is_off_the_screen_before_it_plays_it() {
    let mut rig = Rig::huge();
    rig.feed(Input::Focused { cell: A, show: false });
    rig.press("Enter");
    assert_eq!(rig.clicks, []);
    rig.press("Enter");
    assert_eq!(rig.clicks, [(Click::Left, A)]);
}

#[test]
fn a_hold_on_a_number_chords_in_dig_mode() {
    let mut rig = Rig::small();
    rig.hold(B);
    let (click, cell) = rig.clicks[0];
    let played = rig.handling.rules.interpret(&rig.game, click, Some(cell));
    assert_eq!(played, Move::new(MoveKind::Chord, B));
}

#[test]
fn enter_flags_from_a_number_without_one_click_chording() {
    let mut game = Game::with_layout("*..*.".parse().unwrap());
    for x in [1, 2] {
        game.play(Move::new(MoveKind::Reveal, Coord::new(x, 0)), 0);
    }
    let mut rig = Rig::new(game);
    rig.handling.rules.one_click_chord = false;
    rig.handling.rules.flag_around = true;
    rig.feed(Input::Focused { cell: B, show: false });
    rig.press("Enter");
    let (click, cell) = rig.clicks[0];
    let played = rig.handling.rules.interpret(&rig.game, click, Some(cell));
    assert_eq!(played, Move::new(MoveKind::FlagAround, B));
}

#[test]
fn a_screen_reader_plays_the_cell_that_it_names_wherever_the_pointer_is() {
    let mut rig = Rig::small();
    rig.point_at(Coord::new(3, 1));
    rig.feed(Input::Activated(A));
    rig.feed(Input::Activated(Coord::new(9, 9)));
    assert_eq!(rig.clicks, [(Click::Left, A)]);
}

#[test]
fn an_arrow_at_the_edge_pans_and_plays_nothing() {
    let mut rig = Rig::huge();
    let before = rig.appearance().viewport.origin();
    rig.feed(Input::PanToward(Side::Right));
    assert_eq!(rig.appearance().viewport.origin(), before - Point::new(200.0, 0.0));
    assert_eq!(rig.clicks, []);
}

#[test]
fn the_keys_set_the_cell_size_within_its_range() {
    let mut rig = Rig::huge();
    for (zoom, presses, size) in [
        (Zoom::In, 1, Some(36)),
        (Zoom::In, 20, Some(64)),
        (Zoom::Out, 20, Some(16)),
        (Zoom::Fit, 1, None),
    ] {
        (0..presses).for_each(|_| rig.feed(Input::Key(BoardKey::Zoom(zoom))));
        assert_eq!(
            (rig.cell_size, rig.appearance().viewport.cell_size()),
            (size, size.unwrap_or(32).into())
        );
    }
}

#[test]
fn small_turns_of_the_wheel_add_up_about_the_pointer() {
    let (mut rig, at) = (Rig::huge(), Point::new(50.0, 310.0));
    let pointed = rig.appearance().viewport.cell_at(at);
    (0..30).for_each(|_| rig.feed(Input::Wheel { at, by: Point::new(0.0, -1.0), zoom: true }));
    assert_eq!((rig.cell_size, rig.appearance().viewport.cell_at(at)), (Some(41), pointed));
}

#[test]
fn the_zoom_buttons_leave_the_setting_alone() {
    let mut rig = Rig::huge();
    rig.feed(Input::ZoomButton(Zoom::In));
    assert_eq!((rig.cell_size, rig.appearance().viewport.cell_size()), (None, 40.0));
}

#[test]
fn without_flags_a_hold_opens() {
    let mut rig = Rig::small();
    rig.handling.allows_flags = false;
    rig.hold(A);
    assert_eq!(rig.clicks, [(Click::Left, A)]);
}

#[test]
fn each_instruction_for_a_finger_does_what_it_says_under_any_settings() {
    for switches in 0..8 {
        let [flag_mode, no_flags, one_click_chord] = [1, 2, 4].map(|bit| switches & bit != 0);
        let mut rules = Rules::default();
        rules.one_click_chord = one_click_chord;
        let handling = Handling {
            flag_mode: flag_mode && !no_flags,
            allows_flags: !no_flags,
            rules,
            ..Rig::small().handling
        };
        let move_by = |press: Option<Press>, cell| {
            let mut rig = Rig { handling, ..Rig::small() };
            match press? {
                Press::Hold => rig.hold(cell),
                _ => rig.on(cell, &[(1, DOWN, 0.0), (1, Up, 0.0)]),
            }
            Some(rules.interpret(&rig.game, rig.clicks[0].0, Some(cell)).kind)
        };
        let with_flags = |kind| Some(kind).filter(|_| !no_flags);
        assert_eq!(move_by(handling.press_to_open(InputDevice::Touch), A), Some(MoveKind::Reveal));
        assert_eq!(
            move_by(handling.press_to_flag(InputDevice::Touch), A),
            with_flags(MoveKind::Flag)
        );
        let chord = move_by(handling.press_to_chord(InputDevice::Touch), B);
        assert_eq!(chord, with_flags(MoveKind::Chord));
    }
}
