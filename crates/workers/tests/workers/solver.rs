//! The solver's jobs.

use std::rc::Rc;

use minesweeper_engine::{
    Coord, Difficulty, Game, Lesson, Level, Move, MoveKind, Position, Preset, Status, Verdict,
};
use minesweeper_model::{
    Rule,
    messages::{
        Reply,
        solver::{
            Case, CellOdds, CheckPosition, Contradiction, DealNoGuess, ExerciseSource, Explain,
            FindHint, FindOdds, FindZini, JudgeLoss, MakeExercise, ReviewGame, RuleOn, Ruling,
            Seen,
        },
    },
};

use crate::requests::{ask_solver, request, solver_replies, without_answers};

/// Once 4,2 is open, the numbers prove both mines and that 1,0 is safe.
const PROVABLE: &str = "*.*../...../.....";
/// Once 0,0 is open, either of the last two cells could be the mine.
const COIN_FLIP: &str = "..*/...";

fn reveal(x: u8, y: u8) -> Move {
    Move::new(MoveKind::Reveal, Coord::new(x, y))
}

fn played(board: &str, moves: &[Move]) -> Rc<Game> {
    let mut game = Game::with_layout(board.parse().unwrap());
    moves.iter().for_each(|&next| _ = game.play(next, 0));
    game.into()
}

#[test]
fn a_deal_needs_no_guess_from_its_first_cell_and_follows_its_seed() {
    let (level, first) = (Preset::Medium.level(), Coord::new(3, 4));
    let deal = |seed| ask_solver(DealNoGuess { level, first, difficulty: Difficulty::Any, seed });
    let (layout, grade) = deal(1).unwrap();
    assert_eq!((layout.mines(), layout.grade(first)), (level.mines(), Some(grade)));
    assert_eq!(deal(1), Some((layout, grade)));
    assert_ne!(deal(1), deal(2));
}

#[test]
fn a_deal_that_cannot_be_done_gives_nothing() {
    let (level, first) = (Level::new(6, 6, 1).unwrap(), Coord::new(0, 0));
    let job = DealNoGuess { level, first, difficulty: Difficulty::Tough, seed: 1 };
    assert_eq!(ask_solver(job), None);
}

#[test]
fn odds_are_whole_percents_row_by_row() {
    let position = Position::of(&played(COIN_FLIP, &[reveal(0, 0)]));
    let odds = CellOdds { percents: vec![0, 0, 50, 0, 0, 50], exact: true };
    assert_eq!(ask_solver(FindOdds { position }), Some(odds));
}

#[test]
fn a_position_with_no_total_has_no_odds() {
    let position = Position::read("01.\n01.", None, None).unwrap();
    assert_eq!(ask_solver(FindOdds { position }), None);
}

#[test]
fn a_position_that_no_layout_fits_names_the_number_at_fault() {
    let mut position = Position::covered(played(COIN_FLIP, &[]).size(), 4);
    position.open(Coord::new(0, 0), 4);
    let contradiction = Contradiction::Numbers(vec![Coord::new(0, 0)]);
    assert_eq!(ask_solver(CheckPosition { position, flags: vec![] }), Err(contradiction));
}

#[test]
fn a_hint_opens_the_safe_cell_unless_the_lesson_is_about_flags() {
    let position = Position::of(&played(PROVABLE, &[reveal(4, 2)]));
    let advised = |lesson| {
        let job = FindHint {
            seen: Seen::Position(position.clone()),
            flags: vec![],
            near: None,
            lesson,
            rule: Rule::Usual,
        };
        ask_solver(job).unwrap().moves
    };
    assert_eq!(advised(None).last(), Some(&reveal(1, 0)));
    assert_eq!(advised(Some(Lesson::Flags)).last().unwrap().kind, MoveKind::Flag);
}

#[test]
fn a_loss_is_worth_practising_only_if_logic_could_have_saved_it() {
    let judge = |game| {
        let judged = ask_solver(JudgeLoss { game, rule: Rule::Usual }).unwrap();
        (judged.loss.verdict, judged.was_avoidable)
    };
    let blunder = played(PROVABLE, &[reveal(4, 2), reveal(0, 0)]);
    assert_eq!(judge(blunder), (Verdict::Mistake, true));
    let bad_luck = played(COIN_FLIP, &[reveal(0, 0), reveal(2, 0)]);
    let verdict = Verdict::ForcedGuess { risk: 0.5, least: 0.5 };
    assert_eq!(judge(bad_luck), (verdict, false));
}

#[test]
fn a_review_reports_its_progress_and_judges_every_move() {
    let game = played(PROVABLE, &[reveal(4, 2), reveal(1, 0)]);
    let job = ReviewGame { game, rule: Rule::Usual };
    let replies = without_answers(solver_replies(&request(job.clone())));
    assert_eq!(replies, [Reply::Progress(0), Reply::Progress(50), Reply::Done(())]);
    let review = ask_solver(job);
    assert_eq!(review.verdicts, [Verdict::FirstMove, Verdict::Proved]);
}

#[test]
fn a_wrong_move_is_explained_with_reasons() {
    let (game, played) = (played(PROVABLE, &[reveal(4, 2)]), reveal(0, 0));
    let reasons = ask_solver(Explain { game: game.clone(), played, rule: Rule::Usual });
    assert!(!reasons.is_empty());
    assert_eq!(
        ask_solver(RuleOn { case: Case::Exercise { game, played } }),
        Ruling::Wrong(reasons)
    );
}

#[test]
fn every_exercise_is_a_game_under_way_and_only_a_lesson_has_teaching() {
    let lost = played(PROVABLE, &[reveal(4, 2), reveal(0, 0)]);
    for (source, is_taught) in [
        (ExerciseSource::Lesson(Lesson::OneTwoOne), true),
        (ExerciseSource::SecondChance(lost), false),
    ] {
        let (game, teaching) = ask_solver(MakeExercise { source }).unwrap();
        assert_eq!((game.status(), !teaching.is_empty()), (Status::Playing, is_taught));
    }
}

#[test]
fn zini_is_that_of_the_board() {
    assert_eq!(ask_solver(FindZini { layout: COIN_FLIP.parse().unwrap() }), 2);
}
