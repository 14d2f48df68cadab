//! The campaign, checked against a plain solver.

use minesweeper_engine::{CampaignId, Coord, Puzzle, PuzzleRule, PuzzleRules};

use crate::{
    puzzles::{all_rules, prove},
    trick::{Trick, hardest, is_untold, steps_of},
};

fn chapter(number: u8) -> Vec<(CampaignId, Puzzle)> {
    Puzzle::campaign().filter(|(id, _)| id.chapter == number).collect()
}

#[test]
fn every_plain_puzzle_is_proved_and_each_chapter_rises() {
    let tiers = [1..=1, 1..=1, 2..=2, 3..=3, 4..=4, 5..=5, 1..=4, 1..=4, 1..=3];
    for (chapter, tiers) in (1..).map(chapter).zip(tiers) {
        assert_eq!(chapter.len(), 20);
        for (number, (id, puzzle)) in (1..).zip(&chapter) {
            let (mines, area) = (usize::from(puzzle.layout().mines()), puzzle.figure().area());
            assert!(id.number == number && tiers.contains(&prove(puzzle).number()), "{id}");
            assert!((30 * area..=40 * area).contains(&(100 * mines)), "{id}");
            assert_eq!(puzzle.blanks().next().is_some(), id.chapter > 1, "{id}");
        }
        let reasonings = chapter.iter().filter_map(|(_, puzzle)| puzzle.reasoning());
        assert!(reasonings.is_sorted_by_key(|one| one.stalls + 2 * one.deep_stalls));
    }
}

#[test]
fn every_puzzle_with_rules_is_proved_and_has_a_figure_and_each_chapter_rises() {
    for (number, length) in (10..).zip([16, 16, 16, 16, 16, 20, 10]) {
        let puzzles = Vec::from_iter(chapter(number).into_iter().map(|(_, puzzle)| puzzle));
        let tiers = Vec::from_iter(puzzles.iter().map(prove));
        assert!(puzzles.len() == length && tiers[3..].is_sorted(), "chapter {number}");
        assert!(puzzles.iter().all(|puzzle| puzzle.figure().holes().count() > 0));
        let has = |rules| puzzles.iter().filter(|puzzle| puzzle.rules() == rules).count();
        match PuzzleRule::ALL.get(usize::from(number - 10)) {
            Some(&rule) => assert_eq!(has(PuzzleRules::only(rule)), length),
            None => assert_eq!(all_rules().into_iter().filter(|&rules| has(rules) > 0).count(), 10),
        }
    }
}

#[test]
fn hints_tell_every_step_and_no_two_neighbours_with_rules_turn_on_one_trick() {
    let mut last = None;
    for (id, puzzle) in Puzzle::campaign() {
        let steps = steps_of(&puzzle);
        assert!(!steps.iter().any(is_untold), "{id}");
        let trick = Some((id.chapter, Trick::of(hardest(&steps))));
        assert!(id.chapter < 10 || trick != last, "{id}");
        last = trick;
    }
}

#[test]
fn the_path_has_every_puzzle_and_ends_on_the_hardest() {
    let mut path = Vec::from_iter(CampaignId::path());
    assert!(
        path.iter().rev().take(30).all(|id| id.puzzle().unwrap().tier().unwrap().number() == 5)
    );
    path.sort();
    assert_eq!(path, Vec::from_iter(CampaignId::all()));
}

#[test]
fn no_two_plain_puzzles_are_near_twins() {
    let mines_of = |puzzle: &Puzzle| {
        let layout = puzzle.layout();
        Vec::from_iter(layout.size().cells().filter(|&cell| layout.is_mine(cell)))
    };
    let campaign: Vec<_> =
        Puzzle::campaign().filter(|(_, puzzle)| puzzle.rules().is_empty()).collect();
    for (index, (id, puzzle)) in campaign.iter().enumerate() {
        let (size, mut mines) = (puzzle.layout().size(), mines_of(puzzle));
        // Mirroring and transposing in turn goes through all eight symmetries of a square.
        for turn in 0..8 {
            for Coord { x, y } in &mut mines {
                (*x, *y) = if turn % 2 == 0 { (size.width() - 1 - *x, *y) } else { (*y, *x) };
            }
            for (_, other) in
                campaign[..index].iter().filter(|(_, other)| other.figure().size() == size)
            {
                let theirs = mines_of(other);
                let shared = mines.iter().filter(|mine| theirs.contains(mine)).count();
                assert!(4 * shared <= 3 * mines.len().min(theirs.len()), "{id}");
            }
        }
    }
}
