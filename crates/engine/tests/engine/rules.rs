use minesweeper_engine::{
    Click, Coord, Effect, Game, Layout, Level, Move, MoveKind, Preset, Status, Tile,
};

use crate::boards::Table;

#[test]
fn a_zero_floods_diagonally() {
    let mut table = Table::new(
        "....*.
         ......
         ......
         ......
         *.....
         .....*",
    );
    assert_eq!(table.left(0, 0), Effect::Opened(31));
    table.shows(
        "0001##
         000111
         000000
         110000
         #10011
         #1001#",
    );
}

#[test]
fn a_flood_stops_at_flags_and_opens_question_marks() {
    let mut table = Table::new("......*.");
    table.rules.question_marks = true;
    table.right(1, 0);
    table.right(1, 0);
    table.right(3, 0);
    table.shows("#?#F####");
    table.left(0, 0);
    table.shows("000F####");
}

#[test]
fn a_flagged_cell_never_opens() {
    let mut table = Table::new("*..");
    table.right(0, 0);
    assert_eq!(table.left(0, 0), Effect::Nothing);
    assert_eq!(table.game.status(), Status::Ready);
}

#[test]
fn the_largest_board_floods_in_one_move() {
    let first = Coord::new(254, 254);
    let mut game = Game::with_layout(Layout::deal(Level::new(255, 255, 1).unwrap(), first, 1));
    assert_eq!(game.play(Move::new(MoveKind::Reveal, first), 0), Effect::Opened(65_024));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn flags_from_before_the_deal_stay() {
    let level = Preset::Easy.level();
    let (flag, first) = (Coord::new(5, 5), Coord::new(4, 4));
    let mut game = Game::new(level);
    game.play(Move::new(MoveKind::Flag, flag), 0);
    assert_eq!(game.awaits_deal(Move::new(MoveKind::Reveal, flag)), None);

    let reveal = Move::new(MoveKind::Reveal, first);
    assert_eq!(game.awaits_deal(reveal), Some(first));
    assert_eq!(game.play(reveal, 0), Effect::Nothing);
    game.lay(Layout::deal(level, first, 1));
    game.play(reveal, 0);
    assert_eq!((game.tile(first), game.tile(flag)), (Tile::Open(0), Tile::Flag));
    assert_eq!(game.moves().len(), 2);
}

#[test]
fn flags_are_capped_at_the_mine_count_unless_the_cap_is_off() {
    let mut table = Table::new("*...");
    table.right(1, 0);
    assert_eq!(table.right(2, 0), Effect::Nothing);
    assert_eq!(table.game.moves()[1].played.kind, MoveKind::RefusedFlag);
    assert_eq!(table.game.mines_left(), 0);

    table.rules.flag_cap = false;
    table.right(2, 0);
    table.shows("#FF#");
    assert_eq!(table.game.mines_left(), -1);
}

#[test]
fn a_right_click_cycles_through_the_marks() {
    let mut table = Table::new("*.");
    for (question_marks, shown) in
        [(false, "F#"), (false, "##"), (true, "F#"), (true, "?#"), (true, "##")]
    {
        table.rules.question_marks = question_marks;
        table.right(0, 0);
        table.shows(shown);
        assert_eq!(table.game.mines_left(), i32::from(shown != "F#"));
    }
}

#[test]
fn a_chord_needs_exactly_as_many_flags_as_the_number() {
    let mut table = Table::new("*...*/...../....*");
    table.left(1, 1);
    assert_eq!(table.left(1, 1), Effect::Nothing);
    table.right(0, 0);
    table.right(1, 0);
    assert_eq!(table.left(1, 1), Effect::Nothing);
    table.right(1, 0);
    table.left(1, 1);
    table.shows(
        "F101#
         1102#
         0001#",
    );
}

#[test]
fn without_one_click_chording_only_both_buttons_chord() {
    let mut table = Table::new("*...*.");
    table.rules.one_click_chord = false;
    table.left(1, 0);
    table.right(0, 0);
    assert_eq!(table.left(1, 0), Effect::Nothing);
    table.click(Click::Chord, 1, 0);
    table.shows("F101##");
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_shows_everything() {
    let mut table = Table::new("*...*/...../....*");
    table.left(1, 1);
    table.right(1, 0);
    table.right(4, 0);
    assert_eq!(table.left(1, 1), Effect::Exploded);
    assert_eq!(table.game.status(), Status::Lost);
    table.shows(
        "X!01F
         1102#
         0001*",
    );
}

#[test]
fn a_number_flags_its_certain_neighbours_when_asked_to() {
    let mut table = Table::new("*.*./....");
    for (x, y) in [(0, 1), (1, 1), (2, 1), (1, 0)] {
        table.left(x, y);
    }
    assert_eq!(table.left(1, 0), Effect::Nothing);
    table.rules.flag_around = true;
    assert_eq!(table.left(2, 1), Effect::Nothing);

    table.right(3, 0);
    assert_eq!(table.left(1, 0), Effect::Nothing, "two more flags would pass the cap");
    table.right(3, 0);
    assert_eq!(table.left(1, 0), Effect::Marked(2));
    table.shows("F2F# 121#");
}

#[test]
fn opening_every_safe_cell_wins_and_flags_alone_do_not() {
    let mut table = Table::new("*.*.");
    table.left(1, 0);
    table.right(0, 0);
    table.right(2, 0);
    assert_eq!(table.game.status(), Status::Playing);
    table.right(2, 0);
    table.left(3, 0);
    assert_eq!((table.game.status(), table.game.mines_left()), (Status::Won, 0));
    table.shows("F2F1");
}

#[test]
fn a_finished_board_takes_no_moves() {
    for last in [0, 3] {
        let mut table = Table::new("*.*.");
        table.left(1, 0);
        table.left(last, 0);
        let finished = table.game.clone();
        for x in 0..4 {
            table.left(x, 0);
            table.right(x, 0);
        }
        assert_eq!(table.game, finished);
    }
}

#[test]
fn time_counts_from_the_first_reveal_and_never_runs_backwards() {
    let mut game = Table::new("*.*.*.").game;
    let moves = [(MoveKind::Flag, 0, 70), (MoveKind::Reveal, 1, 90), (MoveKind::Reveal, 3, 1234)];
    for (kind, x, time_ms) in moves.into_iter().chain([(MoveKind::Reveal, 5, 1000)]) {
        game.play(Move::new(kind, Coord::new(x, 0)), time_ms);
    }
    let times: Vec<_> = game.moves().iter().map(|step| step.time_ms).collect();
    assert_eq!(times, [0, 0, 1234, 1234]);
    assert_eq!(game.moves_since_start(), 2);
}

#[test]
fn a_click_off_the_board_is_recorded_and_changes_nothing() {
    let mut table = Table::new("*.");
    assert_eq!(table.left(9, 9), Effect::Nothing);
    assert_eq!(table.game.moves()[0].played, Move { kind: MoveKind::Reveal, cell: None });
}
