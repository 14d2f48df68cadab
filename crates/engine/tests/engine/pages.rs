use minesweeper_engine::{
    Coach, Coord, Game, Hint, Lesson, Mark, Move, MoveKind, Page, Phrase, Position, Shape, Size,
    Verdict,
};

use crate::words::{assert_letters_are_steady, assert_names_its_cells, text};

fn hint(rows: &str, mines: u16, flags: &[Coord]) -> Option<Hint> {
    Coach::default().hint(&Position::read(rows, Some(mines), None).unwrap(), flags, None).unwrap()
}

fn named(page: &Page, nth: usize) -> Coord {
    page.named[nth].place.cell().unwrap()
}

fn at(x: u8) -> Coord {
    Coord::new(x, 0)
}

#[test]
fn a_hint_says_where_to_look_and_why_and_then_makes_the_moves() {
    let hint = hint("1.1..", 2, &[]).unwrap();
    assert_eq!(
        hint.pages.iter().map(|page| page.lines.clone()).collect::<Vec<_>>(),
        [
            vec![
                Phrase::new("coach-look", [("numbers", 1.into())]),
                Phrase::new("coach-mine-comes-first", [])
            ],
            vec![Phrase::new("coach-all-mines", [("number", 1.into())])],
            vec![Phrase::new("coach-satisfied", [("number", 1.into()), ("safe", 1.into())])],
        ]
    );
    assert_eq!(hint.moves, [Move::new(MoveKind::Flag, at(1)), Move::new(MoveKind::Reveal, at(3))]);
    assert_eq!(hint.wrong_flag, None);
    assert_eq!(
        hint.pages[0].marks,
        [(at(0), Mark::Ring)],
        "it rings the number that it explains first"
    );
}

#[test]
fn a_hint_skips_a_right_flag_and_points_out_a_wrong_one() {
    let hint = hint("1.1..", 2, &[at(1), at(3)]).unwrap();
    assert_eq!(hint.wrong_flag, Some(at(3)));
    assert_eq!(hint.pages[0].marks, [(at(3), Mark::Wrong)]);
    assert_eq!(hint.moves, [Move::new(MoveKind::Reveal, at(3))]);
}

#[test]
fn a_hint_opens_the_guess_that_it_names_and_ends_when_the_board_is_clear() {
    let guess = hint(".1.", 1, &[]).unwrap();
    assert_eq!(guess.moves, [Move::new(MoveKind::Reveal, named(&guess.pages[1], 0))]);
    assert_eq!(hint(".2.", 2, &[]), None);
}

#[test]
fn a_move_is_explained_in_pages() {
    let mut game = Game::with_layout("*.../....".parse().unwrap());
    game.play(Move::new(MoveKind::Reveal, at(3)), 0);
    let (verdict, pages) = Coach::default().explain(&game, Move::new(MoveKind::Flag, at(0)));
    assert_eq!((verdict, pages.len()), (Verdict::GuessedFlag, 1));
    assert_eq!(
        pages[0].lines,
        [Phrase::new("coach-verdict-guessed-flag", [("percent", 50.into())])]
    );
}

#[test]
fn no_two_pages_of_the_lessons_say_the_same() {
    let mut ids = std::collections::HashSet::new();
    for page in
        Shape::ALL.iter().copied().flat_map(Lesson::of_shape).flat_map(|lesson| lesson.pages().1)
    {
        assert!(ids.insert(page.lines[0].id.clone()), "{page:?}");
    }
}

#[test]
fn a_chance_takes_the_article_that_its_sound_needs() {
    let mut coach = Coach::default();
    for percent in 1..=99 {
        let position = Position::covered(Size::new(10, 10).unwrap(), percent);
        let hint = coach.hint(&position, &[], None).unwrap().unwrap();
        let article = if matches!(percent, 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
        assert_eq!(
            text(&hint.pages[1], "en"),
            format!("[A] is the best guess, with {article} {percent}% chance of a mine.")
        );
    }
}

#[test]
fn a_guess_that_is_not_the_safest_is_given_its_real_reason() {
    for (rows, mines, reason) in [
        ("02.../02.4./122../..111", 5, "it is in a 50/50 that you must face"),
        ("002.3./003.../113.../..2.../1111..", 7, "much of its extra risk is a 50/50"),
        ("1..10/...21/2.3../.....", 5, "the safest cell can show only one number"),
        ("01..../012.../111.../..12../.2.1..", 7, "what it shows may spare you a later guess"),
    ] {
        let why = &hint(rows, mines, &[]).unwrap().pages[1];
        assert!(text(why, "en").contains(reason), "{rows}");
        assert_names_its_cells(why);
    }
}

#[test]
fn the_best_guess_and_the_safest_cell_are_told_apart() {
    let rows = "..*..**./......*./...*..../*.*.*.../...*..*./......*./......../.....*..";
    let mut game = Game::with_layout(rows.parse().unwrap());
    for cell in [at(0), Coord::new(2, 2)] {
        game.play(Move::new(MoveKind::Reveal, cell), 0);
    }
    let explain = |cell| {
        let first = Coach::default().explain(&game, Move::new(MoveKind::Reveal, cell)).1.remove(0);
        assert_names_its_cells(&first);
        first
    };
    let why = "is likelier to win the game, because what it shows may spare you a later guess.";

    let hint = Coach::default().hint(&Position::of(&game), &[], None).unwrap().unwrap();
    let best = explain(named(&hint.pages[1], 0));
    let comparison = format!("19% chance of a mine. [B] is the safest cell, at 14%. But [A] {why}");
    assert_eq!(
        text(&best, "en"),
        format!("No cell can be proved safe. [A] is the best guess, with a {comparison}")
    );
    assert_eq!(text(&hint.pages[1], "en"), format!("[A] is the best guess, with a {comparison}"));

    let (safest, neither) = (named(&best, 1), Coord::new(2, 1));
    for (cell, said) in
        [(safest, "[A] is the safest cell."), (neither, "[C] is the safest cell, at 14%.")]
    {
        let text = text(&explain(cell), "en");
        assert!(
            text.ends_with(&format!("the best guess is [B], at 19%. {said} But [B] {why}")),
            "{text}"
        );
    }
}

#[test]
fn a_lesson_shows_no_letter_before_it_speaks_of_it() {
    for lesson in Shape::ALL.iter().copied().flat_map(Lesson::of_shape) {
        assert_letters_are_steady(&lesson.pages().1);
    }
}
