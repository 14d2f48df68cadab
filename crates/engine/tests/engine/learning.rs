use minesweeper_engine::{
    Coach, Coord, Game, Hint, Lesson, Mark, Move, MoveKind, Pattern, Position, Shape, Solver,
    Status, Step, Tile, Verdict,
};

use crate::{
    checks::assert_proves,
    plain::{self, Cell, Sum},
    words::assert_names_its_cells,
};

fn proof(coach: &mut Coach, game: &Game) -> Vec<Step> {
    match coach.hint(&Position::of(game), &game.flags().collect::<Vec<_>>(), None) {
        Ok(Some(Hint { steps, wrong_flag: None, guess: None, .. })) => steps,
        other => panic!("{}: {other:?}", Position::of(game)),
    }
}

/// Each lesson with the cells that its words call safe, and the hardest pattern that it may take.
const TAUGHT: [(Lesson, &[Cell], Pattern); 12] = [
    (Lesson::Numbers, &[], Pattern::OneNumber),
    (Lesson::Flags, &[], Pattern::OneNumber),
    (Lesson::Chords, &[(1, 2), (2, 2), (3, 2), (3, 3), (3, 4)], Pattern::OneNumber),
    (Lesson::OneOne, &[(2, 0)], Pattern::OneOne),
    (Lesson::OneTwo, &[(0, 0)], Pattern::OneTwo),
    (Lesson::OneTwoOne, &[(0, 0), (2, 0), (4, 0)], Pattern::OneTwoOne),
    (Lesson::OneTwoTwoOne, &[(1, 0), (2, 0), (5, 0), (6, 0)], Pattern::OneTwoTwoOne),
    (Lesson::Reduction, &[(2, 0)], Pattern::Reduction),
    (Lesson::Holes, &[(1, 0), (2, 0), (3, 0)], Pattern::Reduction),
    (Lesson::Chains, &[(3, 1)], Pattern::Chain),
    (Lesson::Counting, &[(3, 2), (4, 2)], Pattern::Counting),
    (Lesson::WholeBoard, &[], Pattern::Reduction),
];

/// What the ringed numbers alone prove safe, given the flags.
fn safe_by_rings(game: &Game, marks: &[(Coord, Mark)], count: bool) -> Vec<(u8, u8)> {
    let (size, position) = (game.size(), Position::of(game));
    let covered = |cell: &Coord| game.tile(*cell).can_open();
    let sum = |&(at, _): &(Coord, Mark)| Sum {
        cells: size.neighbours(at).filter(covered).map(|cell| (cell.x, cell.y)).collect(),
        mines: usize::from(position.number(at).unwrap())
            - game.flags().filter(|flag| flag.touches(at)).count(),
    };
    let sums: Vec<Sum> = marks
        .iter()
        .filter(|(cell, mark)| *mark == Mark::Ring && !covered(cell))
        .map(sum)
        .collect();
    let undecided: Vec<_> = size.cells().filter(covered).map(|cell| (cell.x, cell.y)).collect();
    let proved = if count {
        plain::proved_with_total(&sums, &undecided, game.mines_left() as usize)
    } else {
        plain::proved_by(&sums)
    };
    proved.into_iter().filter(|(_, mine)| !mine).map(|(cell, _)| cell).collect()
}

#[test]
fn every_lesson_is_solvable_as_taught() {
    assert_eq!(TAUGHT.map(|(lesson, ..)| lesson), Lesson::of_shape(Shape::Square));
    let mut coach = Coach::default();
    for (lesson, safe, hardest) in TAUGHT {
        let (mut game, taught) = lesson.pages();
        taught.iter().for_each(assert_names_its_cells);

        assert!(game.status() == Status::Playing && !lesson.is_done(&game), "{lesson:?}");
        assert_eq!(
            safe_by_rings(&game, &taught[0].marks, lesson == Lesson::Counting),
            safe,
            "{lesson:?}"
        );
        let needs_more =
            proof(&mut coach, &game).iter().any(|step| step.pattern != Pattern::OneNumber);
        assert!(
            needs_more == (hardest != Pattern::OneNumber) || lesson == Lesson::WholeBoard,
            "{lesson:?}"
        );

        // Then the easiest proved move that the lesson allows, until it is done.
        while !lesson.is_done(&game) {
            let mut moves = Vec::new();
            for step in proof(&mut coach, &game) {
                assert!(
                    step.flagged || step.pattern as u8 <= hardest as u8,
                    "{lesson:?} takes {step:?}"
                );
                moves.extend(step.mines.iter().map(|&cell| Move::new(MoveKind::Flag, cell)));
                moves.extend(step.safe.iter().flat_map(|&cell| {
                    [Move::new(MoveKind::Reveal, cell), Move::new(MoveKind::Chord, step.clues[0])]
                }));
            }
            let odds = Solver::new().solve(&Position::of(&game)).unwrap();
            moves.extend(
                odds.mines()
                    .filter(|_| lesson == Lesson::Flags)
                    .map(|cell| Move::new(MoveKind::Flag, cell)),
            );
            let before = game.moves_since_start();
            for played in moves.into_iter().filter(|played| lesson.allows(played.kind)) {
                assert!(matches!(
                    coach.explain(&game, played).0,
                    Verdict::Proved | Verdict::Wasted
                ));
                game.play(played, 0);
            }
            assert!(game.moves_since_start() > before, "{lesson:?} is stuck");
        }
    }
}

#[test]
fn hints_finish_every_lesson_with_moves_that_it_allows() {
    let mut coach = Coach::default();
    for &lesson in Lesson::of_shape(Shape::Square) {
        let (start, _) = lesson.pages();
        // Each covered cell in turn has a flag, right or wrong, and is where the player last was.
        let covered = start.size().cells().filter(|&cell| start.tile(cell).can_open());
        for near in covered.map(Some).chain([None]) {
            let mut game = start.clone();
            game.play(Move { kind: MoveKind::Flag, cell: near }, 0);
            while !lesson.is_done(&game) {
                let (position, flags) = (Position::of(&game), game.flags().collect::<Vec<_>>());
                let hint = coach.hint_in_lesson(lesson, &position, &flags, near).unwrap();
                let hint = hint.unwrap_or_else(|| panic!("{lesson:?} is stuck at {position}"));
                for advised in hint.moves {
                    assert!(lesson.allows(advised.kind), "{lesson:?} refuses {advised:?}");
                    if advised.kind == MoveKind::Reveal {
                        game.play(Move { kind: MoveKind::Unmark, ..advised }, 0);
                    }
                    game.play(advised, 0);
                }
                assert_ne!(game.status(), Status::Lost);
                assert_ne!((Position::of(&game), game.flags().collect()), (position, flags));
            }
        }
    }
}

#[test]
fn a_drill_needs_its_pattern() {
    let mut coach = Coach::default();
    for pattern in Pattern::ALL {
        let games: Vec<Game> = (0..10).map(|nth| coach.drill(pattern, 1, nth).game).collect();
        assert_ne!(games[0], games[1]);
        for game in games {
            let steps = proof(&mut coach, &game);
            assert_proves(&Position::of(&game), &steps);
            assert!(steps.iter().any(|step| step.pattern == pattern && !step.flagged));
        }
    }
}

#[test]
fn a_second_chance_drops_unproved_flags_and_needs_a_safe_cell() {
    let lost = |layout: &str, moves: &[(MoveKind, u8, u8)]| {
        let mut game = Game::with_layout(layout.parse().unwrap());
        moves.iter().for_each(|&(kind, x, y)| _ = game.play(Move::new(kind, Coord::new(x, y)), 0));
        assert_eq!(game.status(), Status::Lost);
        Coach::default().second_chance(&game)
    };
    use MoveKind::*;
    let game =
        lost(".*..*./....../......", &[(Reveal, 0, 2), (Flag, 4, 0), (Flag, 2, 0), (Chord, 1, 1)])
            .unwrap();
    assert_eq!(
        [1, 2, 4].map(|x| game.tile(Coord::new(x, 0))),
        [Tile::Covered, Tile::Covered, Tile::Flag]
    );
    assert_eq!(lost("*.../....", &[(Reveal, 3, 0), (Reveal, 0, 0)]), None);
}

#[test]
fn eight_positions_of_a_drill_face_every_way() {
    let mut coach = Coach::default();
    let mut walls = Vec::new();
    for nth in 0..8 {
        let game = coach.drill(Pattern::OneTwo, 3, nth).game;
        let last = proof(&mut coach, &game).pop().unwrap();
        let (right, down) = game.size().offset(last.clues[0], last.safe[0]);
        walls.push((right.signum(), down.signum(), down.abs() > right.abs()));
    }
    for side in [-1, 1] {
        assert!(
            walls.iter().any(|wall| wall.0 == side) && walls.iter().any(|wall| wall.1 == side),
            "{walls:?}"
        );
    }
    assert!(walls.iter().any(|wall| wall.2) && walls.iter().any(|wall| !wall.2), "{walls:?}");
}

#[test]
fn a_run_grows_from_one_number_to_chains_and_takes_every_provable_answer() {
    let mut coach = Coach::default();
    for (seed, nth) in (0..4).flat_map(|seed| (0..26).map(move |nth| (seed, nth))) {
        let quiz = coach.run_position(seed, nth);
        let steps = proof(&mut coach, &quiz.game);
        let has = |is_wanted: fn(Pattern) -> bool| steps.iter().any(|step| is_wanted(step.pattern));
        let found = (
            has(|pattern| pattern != Pattern::OneNumber),
            has(|pattern| pattern == Pattern::Chain),
        );
        assert_eq!(found, (nth >= 8, nth >= 22), "{seed}, {nth}");

        let numbers = quiz.game.size().cells().filter(|&cell| quiz.game.tile(cell).is_open());
        let rings = Vec::from_iter(numbers.map(|cell| (cell, Mark::Ring)));
        let mut safe = safe_by_rings(&quiz.game, &rings, true);
        safe.sort_by_key(|&(x, y)| (y, x));
        assert_eq!(safe, Vec::from_iter(quiz.safe.iter().map(|cell| (cell.x, cell.y))));
    }
}

#[test]
fn a_seed_gives_the_run_that_it_always_has() {
    let mut coach = Coach::default();
    let lines = [0, 7, 20261231, u64::MAX]
        .into_iter()
        .flat_map(|seed| [0, 5, 9, 17, 23, 40].map(|nth| (seed, nth)));
    let made = String::from_iter(lines.map(|(seed, nth)| {
        let game = coach.run_position(seed, nth).game;
        format!(
            "{seed} {nth} {} {} {}\n",
            game.layout().unwrap(),
            Position::of(&game),
            game.mines_left()
        )
    }));
    assert_eq!(made, include_str!("../../../../tests/frozen/runs.txt"));
}
