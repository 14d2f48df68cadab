//! Puzzles with rules: their refusals, pencil, hints, stars, links and backups.

use minesweeper_core::{BoardView, CoachAction, OutlineKind, PuzzleAction, Solving};
use minesweeper_engine::{
    CampaignId, Clue, Coord, Mark, Place, PuzzleRule, PuzzleRules, Size, Status, Tier, Tile,
};
use minesweeper_model::{PuzzleResult, Setting};

use crate::harness::Player;

/// One puzzle of each rule, and one of a pair.
const IDS: [&str; 6] = ["10-5", "11-5", "12-5", "13-5", "14-5", "15-6"];

fn in_puzzle(id: &str) -> Player {
    let mut player = Player::new();
    player.follow(&format!("puzzle={id}"));
    player
}

fn solving(player: &Player) -> &Solving {
    player.state().table.puzzle().unwrap()
}

fn covered(player: &Player) -> Vec<Coord> {
    let board = player.state().board();
    board.size().cells().filter(|&cell| board.tile(cell) == Tile::Covered).collect()
}

#[test]
fn logic_earns_the_star_under_every_rule_and_it_travels_in_a_backup() {
    for id in IDS {
        let mut player = in_puzzle(id);
        player.solve();
        let mut elsewhere = Player::on_another_device();
        elsewhere.import(&player.export_backup());
        let result = elsewhere.state().records.puzzles().campaign_result(id.parse().unwrap());
        assert_eq!(result, Some(PuzzleResult::Star), "{id}");
    }
}

#[test]
fn a_mine_is_refused_and_hints_alone_solve_under_every_rule_with_easy_steps_or_without() {
    for (id, easy_steps) in IDS.into_iter().flat_map(|id| [(id, false), (id, true)]) {
        let mut player = in_puzzle(id);
        player.send(Setting::EasySteps(easy_steps));
        let mine = player
            .covered_mines()
            .into_iter()
            .find(|mine| covered(&player).contains(mine))
            .unwrap();
        player.reveal(mine.x, mine.y);
        assert!(
            player.state().story().is_some() && player.state().board().tile(mine) == Tile::Covered
        );
        assert!(!player.state().can_show_odds());
        for _ in 0..200 {
            player.send(CoachAction::Hint);
        }
        assert_eq!(player.state().board().status(), Status::Won, "{id}");
        assert_eq!(solving(&player).attempt().result(), Some(PuzzleResult::Solved));
    }
}

#[test]
fn an_endless_puzzle_keeps_its_rules_in_a_link_and_for_the_next_one() {
    let (mut player, rules) =
        (Player::new(), PuzzleRules::pair(PuzzleRule::Colours, PuzzleRule::Liar));
    player.send(PuzzleAction::Make(Tier::Chains, Size::new(6, 6).unwrap(), rules));
    player.send(PuzzleAction::Share);
    let mut friend = Player::on_another_device();
    friend.follow(&player.shared_link());
    assert_eq!(friend.state().board(), player.state().board());
    assert_eq!(solving(&friend).attempt().id(), solving(&player).attempt().id());
    friend.solve();
    friend.send(PuzzleAction::Next);
    assert_ne!(solving(&friend).attempt().puzzle(), solving(&player).attempt().puzzle());
    assert_eq!(friend.state().board().puzzle_rules(), rules);
}

#[test]
fn pencilled_groups_overlap_outlast_a_reload_and_are_undone() {
    let mut player = in_puzzle("12-5");
    let cells = covered(&player);
    let groups = |player: &Player| {
        Vec::from_iter(
            BoardView::of(player.state()).outlines.into_iter().map(|one| (one.kind, one.cells)),
        )
    };
    player.send(PuzzleAction::TogglePencil);
    for (group, chosen) in [(0, &cells[..2]), (3, &cells[1..4])] {
        player.send(PuzzleAction::TogglePencilGroup(group));
        chosen.iter().for_each(|cell| player.reveal(cell.x, cell.y));
    }
    player.reload();
    let drawn = [
        (OutlineKind::Pencilled(0), cells[..2].to_vec()),
        (OutlineKind::Pencilled(3), cells[1..4].to_vec()),
    ];
    assert_eq!((groups(&player), covered(&player)), (drawn.to_vec(), cells));
    player.send(PuzzleAction::ClearPencilMarks);
    assert_eq!(groups(&player), []);
    player.send(PuzzleAction::Undo);
    assert_eq!(groups(&player), drawn);
}

#[test]
fn a_line_lights_when_it_is_pressed_and_gets_a_frame_when_the_pencil_breaks_it() {
    let mut player = in_puzzle("10-5");
    let board = player.state().board().clone();
    let is_open_line =
        |clue: &_| matches!(clue, Clue { place: Place::Row(_), counts, .. } if counts.least > 0);
    let line = board.clues().into_iter().find(is_open_line).unwrap();
    player.send(PuzzleAction::ToggleLight(line.place));
    assert_eq!(BoardView::of(player.state()).lit, board.cells_of(line.place));
    player.send(PuzzleAction::TogglePencil);
    line.cells.iter().for_each(|cell| player.reveal(cell.x, cell.y));
    let view = BoardView::of(player.state());
    assert!(view.marks.contains(&(line.cells[0], Mark::SupposedSafe)));
    assert!(view.outlines.iter().any(|outline| outline.kind == OutlineKind::Broken(line.place)));
}

#[test]
fn the_next_puzzle_follows_the_path() {
    let mut player = in_puzzle("2-20");
    player.solve();
    assert_eq!(
        player.state().records.puzzles().next_in_campaign(),
        Some(CampaignId { chapter: 10, number: 1 })
    );
}

#[test]
fn the_easy_steps_solve_no_puzzle_of_the_campaign_by_themselves() {
    let mut player = Player::new();
    player.send(Setting::EasySteps(true));
    for id in CampaignId::all().filter(|id| id.number <= 4) {
        player.follow(&format!("puzzle={id}"));
        assert_eq!(player.state().board().status(), Status::Playing, "{id}");
    }
}

#[test]
fn a_tap_on_a_number_is_no_chord_under_any_rule() {
    for id in IDS {
        let mut player = in_puzzle(id);
        let start = player.state().board().clone();
        let around =
            |cell| Vec::from_iter(start.counted_by(cell).filter(|&it| start.tile(it).can_open()));
        let (cell, number) = (start.size().cells())
            .find_map(|cell| match start.tile(cell) {
                Tile::Open(number @ 1..) if around(cell).len() > number.into() => {
                    Some((cell, number))
                }
                _ => None,
            })
            .unwrap();
        around(cell).iter().take(number.into()).for_each(|flag| player.flag(flag.x, flag.y));
        player.reveal(cell.x, cell.y);
        assert_eq!(player.state().board().open_count(), start.open_count(), "{id}");
        assert!(!solving(&player).attempt().help().is_given(), "{id}");
    }
}
