//! A board from another game: the check of its reading, hints without a total, and its link.

use minesweeper_core::{
    Action, Analysis, AnalysisAction, BoardView, CoachAction, FileAction, PictureAction,
    ScreenAction, Sheet, TaskResult, Worker, WorkerEvent,
};
use minesweeper_engine::{Coord, Mark, Side, Size, Tile};
use minesweeper_model::{link::LinkError, messages::reader::BadPicture};

use crate::harness::{Player, picture};

fn bring(rows: &str) -> Player {
    let mut player = Player::new();
    player.send(PictureAction::Open(picture(rows)));
    player
}

fn analysis(player: &Player) -> &Analysis {
    player.state().table.analysis().unwrap()
}

fn rows(player: &Player) -> String {
    analysis(player).draft().position.to_string()
}

fn marked(player: &Player, mark: Mark) -> Vec<(u8, u8)> {
    let marks = BoardView::of(player.state()).marks.into_iter();
    marks.filter(|it| it.1 == mark).map(|(cell, _)| (cell.x, cell.y)).collect()
}

fn enter(player: &mut Player, number: u8) {
    player.send(AnalysisAction::Enter(None, Tile::Open(number)));
}

#[test]
fn nothing_is_proved_until_every_look_in_doubt_has_been_answered_for() {
    let mut player = bring("...../abba.");
    assert_eq!(marked(&player, Mark::Doubted).len(), 4);
    player.send(AnalysisAction::SetMineTotal(Some(2)));
    for asked in [(0, 1), (1, 1)] {
        player.send(CoachAction::ToggleOdds);
        player.send(AnalysisAction::Share);
        assert_eq!((player.state().story(), player.state().visible_odds()), (None, None));
        assert_eq!(marked(&player, Mark::Ring), [asked]);
        player.send(CoachAction::Hint);
    }
    assert_eq!((marked(&player, Mark::Doubted), player.state().story()), (vec![], None));
    player.send(AnalysisAction::GoOn);
    assert!(!marked(&player, Mark::Safe).is_empty());
}

#[test]
fn a_correction_goes_for_the_cells_that_look_alike_unless_that_is_turned_off() {
    let mut player = bring("..../1aa1");
    enter(&mut player, 2);
    assert_eq!(rows(&player), "..../1221");
    player.send(AnalysisAction::Undo);
    player.send(AnalysisAction::ChangeAlike(false));
    enter(&mut player, 2);
    assert_eq!(
        (rows(&player).as_str(), marked(&player, Mark::Doubted)),
        ("..../1211", vec![(2, 1)])
    );
}

#[test]
fn a_reading_that_no_layout_fits_cannot_be_left_until_it_is_corrected() {
    let mut player = bring("..../17..");
    player.send(AnalysisAction::GoOn);
    assert_eq!(marked(&player, Mark::Wrong), [(1, 1)]);
    player.reveal(1, 1);
    enter(&mut player, 1);
    player.send(AnalysisAction::GoOn);
    assert_eq!(marked(&player, Mark::Safe), [(2, 0), (2, 1)]);
}

#[test]
fn the_numbers_that_were_found_are_asked_for_and_lead_to_the_next_safe_cell() {
    let mut player = bring("...../11...");
    player.send(AnalysisAction::GoOn);
    player.reveal(2, 1);
    enter(&mut player, 1);
    assert_eq!(marked(&player, Mark::Ring), [(2, 0)]);
    enter(&mut player, 1);
    assert_eq!(rows(&player), "..1../111..");
    assert!(player.state().story().is_some_and(|story| story.is_hint()));
}

#[test]
fn an_empty_cell_that_was_found_brings_questions_about_those_around_it() {
    let mut player = bring("...../11...");
    player.send(AnalysisAction::GoOn);
    player.reveal(2, 1);
    enter(&mut player, 0);
    assert_eq!(marked(&player, Mark::Safe), [(2, 0), (1, 0), (3, 0), (3, 1)]);
}

#[test]
fn a_cut_side_proves_nothing_and_gives_no_odds_whatever_the_total() {
    let mut player = bring("..../11..");
    player.send(AnalysisAction::SetMineTotal(Some(1)));
    player.send(AnalysisAction::Cut(Side::Left, true));
    player.send(AnalysisAction::GoOn);
    assert_eq!(player.state().story().unwrap().page().lines[0].id, "coach-needs-rest");
    assert!(!player.state().can_show_odds());
    assert_eq!(analysis(&player).text(), None);
}

#[test]
fn every_wrong_flag_is_framed_and_a_right_one_is_not() {
    let mut player = Player::new();
    player.send(FileAction::OpenText("F.F.\n11F.".into()));
    assert_eq!(marked(&player, Mark::Wrong), [(2, 0), (2, 1)]);
    player.flag(2, 0);
    assert_eq!(marked(&player, Mark::Wrong), [(2, 1)]);
}

#[test]
fn a_board_is_entered_by_hand_cell_after_cell_and_can_change_its_size() {
    let mut player = Player::new();
    player.send(AnalysisAction::Begin(Size::new(3, 3).unwrap()));
    player.reveal(1, 0);
    [1, 2, 3].into_iter().for_each(|number| enter(&mut player, number));
    player.flag(2, 2);
    player.send(AnalysisAction::Resize(Size::new(4, 2).unwrap()));
    assert_eq!(rows(&player), ".12./3...");
    player.send(AnalysisAction::Undo);
    assert_eq!(player.state().board().tile(Coord::new(2, 2)), Tile::Flag);
}

#[test]
fn a_check_outlasts_a_reload_and_back_but_its_picture_does_not() {
    let mut player = bring("...../abba.");
    enter(&mut player, 2);
    let draft = analysis(&player).draft().clone();
    assert!(player.state().picture().is_some());
    player.reload();
    assert_eq!((analysis(&player).draft(), player.state().picture()), (&draft, None));
    assert!(analysis(&player).is_asking());

    player.send(ScreenAction::WentBack { depth: 0 });
    assert!(player.state().table.shows_game());
    player.send(AnalysisAction::Resume);
    assert_eq!(analysis(&player).draft(), &draft);
}

#[test]
fn a_second_tab_is_left_alone() {
    let mut player = bring("..../11..");
    player.browser.open_tab(None);
    assert!(player.state().table.shows_game());
    player.browser.switch_to(0);
    assert_eq!(rows(&player), "..../11..");
}

#[test]
fn a_link_carries_the_flags_the_total_and_the_cut_sides() {
    let mut player = bring("F..../11...");
    player.send(AnalysisAction::SetMineTotal(Some(3)));
    player.send(AnalysisAction::Cut(Side::Right, true));
    player.send(AnalysisAction::GoOn);
    player.send(AnalysisAction::Share);
    let (link, mut friend) = (player.shared_link(), Player::on_another_device());
    friend.follow(&link[..link.len() - 3]);
    assert_eq!(friend.result(), Some(&TaskResult::BadLink(LinkError::Cut)));
    friend.follow(&link);
    let [sent, got] = [&player, &friend].map(|it| analysis(it).draft());
    assert_eq!((&got.position, &got.flags), (&sent.position, &sent.flags));
}

#[test]
fn a_picture_with_no_board_is_kept_only_while_its_corners_can_be_marked() {
    let mut player = bring("");
    assert_eq!(player.state().screen.sheet(), Some(Sheet::Corners));
    assert_eq!(player.result(), Some(&TaskResult::BadPicture(BadPicture::NoBoard)));
    player.send(PictureAction::MoveCorners([0.0, 0.0, 0.5, 0.5]));
    player.browser.held_workers.insert(Worker::Reader);
    player.send(PictureAction::ReadMarked);
    player.send(PictureAction::MoveCorners([0.2, 0.0, 0.5, 0.5]));
    player.browser.release(Worker::Reader);
    assert_eq!(player.result(), Some(&TaskResult::BadPicture(BadPicture::NoBoard)));
    assert_eq!(player.state().picture().unwrap().crop, [0.2, 0.0, 0.5, 0.5]);
    player.send(ScreenAction::CloseSheet);
    assert_eq!(player.state().picture(), None);
}

#[test]
fn a_reading_that_comes_late_does_not_take_the_board_and_a_reader_that_fails_says_so() {
    let mut player = Player::under_way();
    player.browser.held_workers.insert(Worker::Reader);
    player.send(PictureAction::Open(picture("..../11..")));
    player.send(Action::Worker(Worker::Reader, WorkerEvent::Failed));
    assert_eq!(player.result(), Some(&TaskResult::ReaderFailed));
    player.send(PictureAction::Open(picture("..../11..")));
    player.reveal(5, 0);
    player.browser.release(Worker::Reader);
    assert!(player.state().table.shows_game());
}

#[test]
fn a_paste_that_reads_in_two_ways_is_asked_about() {
    let mut player = Player::new();
    player.send(FileAction::OpenText("2 mines left\n??1..\n??1..\n??1..".into()));
    assert_eq!((marked(&player, Mark::Doubted).len(), player.state().can_hint()), (6, false));
    enter(&mut player, 0);
    assert_eq!(
        (rows(&player).as_str(), player.state().mines_left()),
        ("..100/..100/..100", Some(2))
    );
}

#[test]
fn erasing_everything_forgets_the_last_board() {
    let mut player = bring("..../1211");
    player.send(CoachAction::LeaveStudy);
    assert!(player.state().table.has_left_draft());
    player.send(FileAction::Erase);
    assert!(!player.state().table.has_left_draft());
}

#[test]
fn an_empty_board_does_not_push_out_the_last_one() {
    let mut player = bring("..../1211");
    for side in [9, 16] {
        player.send(AnalysisAction::Begin(Size::new(side, side).unwrap()));
    }
    player.send(AnalysisAction::Enter(Some(Coord::new(0, 0)), Tile::Open(1)));
    player.send(AnalysisAction::Resize(Size::new(4, 1).unwrap()));
    for expected in ["..../1211", "1...", "..../1211"] {
        player.send(AnalysisAction::Resume);
        assert_eq!(rows(&player), expected);
    }
}

#[test]
fn back_closes_the_keypad_before_it_leaves_the_board() {
    let mut player = bring("..../1211");
    player.reveal(0, 0);
    player.send(ScreenAction::WentBack { depth: 1 });
    assert_eq!(analysis(&player).selected(), None);
    player.send(ScreenAction::WentBack { depth: 0 });
    assert!(player.state().table.shows_game());
}

#[test]
fn a_draft_that_names_a_cell_off_its_board_is_not_sound() {
    let mut draft = analysis(&bring("F.../1a11")).draft().as_ref().clone();
    assert!(draft.is_sound());
    draft.asked.push(Coord::new(4, 0));
    assert!(!draft.is_sound());
}
