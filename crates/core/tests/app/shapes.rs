//! A board keeps its shape wherever it goes.

use minesweeper_core::{CoachAction, FileAction, GameAction, LinkAction, Sheet, TaskResult};
use minesweeper_engine::{Shape, ShapeError, Status};
use minesweeper_model::{Setting, link::LinkError, messages::files::ExportFormat};

use crate::harness::Player;

fn won_on(shape: Shape) -> Player {
    let mut player = Player::new();
    player.follow(&format!("new=8x8x14&mode=no-guess&shape={shape}"));
    player.reveal(0, 0);
    player.wait(1000);
    player.reload();
    while player.game().status() == Status::Playing {
        let cell = player.provably_safe_cell();
        player.reveal(cell.x, cell.y);
    }
    player
}

#[test]
fn each_shape_has_records_of_its_own_and_travels_in_a_backup() {
    let mut home = Player::on_another_device();
    for &shape in Shape::ALL {
        let mut player = won_on(shape);
        player.send(FileAction::ExportCsv);
        assert!(player.saved_files()[0].1.ends_with(&format!(",{shape}\r\n")));
        home.send(FileAction::Erase);
        home.import(&player.export_backup());
        home.reload();
        let [best] = home.state().records.best_times().all() else { panic!() };
        assert_eq!(best.category.level.size().shape(), shape);
        assert_eq!(home.browser.database.summaries()[0].category(), Some(best.category));
        assert_eq!(home.browser.database.game(best.id).unwrap().game, player.game().game);
    }
}

#[test]
fn replays_races_and_a_best_time_s_ghost_keep_the_shape() {
    for &shape in &Shape::ALL[1..] {
        let (mut player, mut friend) = (won_on(shape), Player::on_another_device());
        let ghost_wins = |player: &Player, layout| {
            player.game().ghost.as_ref().unwrap().game(layout).status() == Status::Won
        };
        let won = player.game().game.clone();
        player.open(Sheet::Share(player.game().id, None));
        player.send(LinkAction::ShareChallenge(String::new()));
        friend.follow(&player.shared_link());
        assert_eq!(friend.game().game.layout(), won.layout());
        assert!(ghost_wins(&friend, won.layout().unwrap()));
        player.send(LinkAction::ShareReplay);
        friend.follow(&player.shared_link());
        assert_eq!(friend.state().table.replay().unwrap().attempt().game, won);

        player.send(Setting::RaceBest(true));
        player.send(GameAction::NewGame);
        player.make_progress();
        player.reload();
        assert!(ghost_wins(&player, player.game().game.layout().unwrap()));
    }
}

#[test]
fn hints_win_a_game_of_fair_play_on_every_shape() {
    for &shape in Shape::ALL {
        let mut player = Player::new();
        player.follow(&format!("new=7x7x18&mode=fair&shape={shape}"));
        player.reveal(0, 0);
        while player.game().status() == Status::Playing {
            player.send(CoachAction::Hint);
        }
        assert_eq!(player.game().status(), Status::Won, "{shape}");
    }
}

#[test]
fn what_cannot_have_a_shape_is_refused_with_the_reason() {
    let mut player = won_on(Shape::Hex);
    player.open(Sheet::Share(player.game().id, None));
    for format in [ExportFormat::Evf, ExportFormat::Rawvf, ExportFormat::Mbf] {
        player.send(FileAction::ExportGame(format));
        assert!(
            matches!(player.result(), Some(TaskResult::NotExported(why)) if why.id == "file-squares-only")
        );
    }
    assert!(player.saved_files().is_empty());

    for (link, error) in [
        ("new=9x9x10&shape=cube", ShapeError::Unknown),
        ("shape=Torus&new=4x9x5", ShapeError::TorusTooSmall),
        ("board=*../...&shape=torus", ShapeError::TorusTooSmall),
    ] {
        let mut player = Player::new();
        player.follow(link);
        assert_eq!(player.result(), Some(&TaskResult::BadLink(LinkError::Shape(error))), "{link}");
    }
}
