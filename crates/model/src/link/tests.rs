use minesweeper_engine::{Move, MoveKind, Preset, Status, Tile};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{Attempt, GameId, Timestamp, backup::Backup};

const FROZEN: &str = include_str!("../../../../tests/frozen/links-v1.txt");

fn board(text: &str) -> Link {
    Link::Board {
        layout: text.parse().unwrap(),
        start: None,
        origin: Origin::Own,
        rule: Rule::Usual,
    }
}

fn practice(game: Game) -> Attempt {
    Attempt::practice(GameId(1), game, Rule::Usual, Timestamp::default())
}

fn without_pace(link: &str) -> &str {
    link.split("&pace=").next().unwrap()
}

/// The first game of the frozen backup: 4x4, won in 4.25 s from 0,3.
fn won() -> Attempt {
    let mut games = Vec::new();
    let backup = include_str!("../../../../tests/frozen/backup-v1.json");
    Backup::read(backup, |entry| games.extend(entry.as_game().cloned())).unwrap();
    games.remove(0)
}

#[test]
fn links_read_as_people_type_them() {
    for (text, mode) in [
        ("new=30x16x99&mode=no-guess", Some(Mode::NoGuess)),
        ("mode=Random&NEW = 30X16X99 ", Some(Mode::Random)),
        ("new=30x16x99&mode=random&first=safe", Some(Mode::Classic)),
        ("First=Safe&new=30x16x99", Some(Mode::Classic)),
        ("new=30x16x99&from=chat&", None),
    ] {
        assert_eq!(Link::read(text), Ok(Link::New(Preset::Expert.level(), mode)), "{text}");
    }
    assert_eq!(Link::read("board=*./../"), Ok(board("*./..")));
    assert_eq!(Link::read("Daily)."), Ok(Link::Daily(None)));
    assert_eq!(Link::read("daily=2026-01-01。"), Ok(Link::Daily(Some(Day::FIRST))));
    assert_eq!(Link::read("new=10x10x15!"), Ok(Link::New(Preset::Easy.level(), None)));
}

#[test]
fn a_bad_link_names_the_cause() {
    for (text, error) in [
        ("hello", LinkError::Unknown),
        ("new=9x9x10&board=*.", LinkError::TwoGames),
        ("new=9x9x10&mode=lucky", LinkError::Mode),
        ("new=9x9x10&mode=random&mode=no-guess", LinkError::Mode),
        ("new=9x9x10&mode=no-guess&first=safe", LinkError::FirstCell),
        ("new=9x9x10&first=mine", LinkError::FirstCell),
        ("new=9x9x73", LinkError::Level(LevelError::Mines { max: 72 })),
        ("board=", LinkError::Layout(LayoutError::Empty)),
        ("daily=today", LinkError::Date),
        ("daily=1066-10-14", LinkError::Date),
        (&format!("replay={}", "A".repeat(packed::LONGEST + 1)), LinkError::TooLong),
        ("replay=2AA{checksum}", LinkError::Newer),
    ] {
        let text = text.replace("{checksum}", &packed::checksum("2AA"));
        assert_eq!(Link::read(&text), Err(error), "{text:.40}");
    }
}

#[test]
fn a_link_is_found_in_a_message_but_not_in_a_grid() {
    assert_eq!(Link::find("I won!\nhttps://example.org/mines/#daily"), Some(Ok(Link::Daily(None))));
    assert_eq!(Link::find("see #board=*./.."), Some(Ok(board("*./.."))));
    for text in ["01#/1##", "# rows=3\n01#", "https://example.org/mines.html#9x9:4,4,u0040", "#new"]
    {
        assert_eq!(Link::find(text), None, "{text}");
    }
}

#[test]
fn links_of_version_1_open_whole() {
    let (game, frozen) = (won(), Vec::from_iter(FROZEN.lines()));
    assert_eq!(
        [without_pace(&challenge_fragment(&game)), &replay_fragment(&game).unwrap()],
        frozen[..]
    );
    let (layout, start) = (game.game.layout().unwrap().clone(), Some(Coord::new(0, 3)));
    let origin = Origin::Challenge(Some(4250));
    assert_eq!(
        Link::read(&format!("{}).", frozen[0])),
        Ok(Link::Board { layout, start, origin, rule: Rule::Usual })
    );
    assert_eq!(
        Link::read(frozen[1]),
        Ok(Link::Replay { game: Game::clone(&game.game), help: Help::None, rule: Rule::Usual })
    );
}

#[test]
fn every_cut_and_every_changed_character_is_noticed() {
    for link in FROZEN.lines() {
        for place in link.find('=').unwrap() + 1..link.len() {
            assert_eq!(Link::read(&link[..place]), Err(LinkError::Cut), "cut at {place}");
            for other in ('!'..='~').filter(|&other| !link[place..].starts_with(other)) {
                let changed = format!("{}{other}{}", &link[..place], &link[place + 1..]);
                let read = Link::read(&changed);
                assert!(matches!(read, Err(LinkError::Altered | LinkError::Cut)), "{changed}");
            }
        }
    }
}

#[test]
fn expert_links_are_short() {
    for seed in 0..20 {
        // A slow player who flags every mine and opens every cell by itself, column by column.
        let layout = Layout::deal(Preset::Expert.level(), Coord::new(0, 0), seed);
        let mut game = Game::with_layout(layout.clone());
        for cell in (0..30).flat_map(|x| (0..16).map(move |y| Coord::new(x, y))) {
            if game.tile(cell) == Tile::Covered {
                let kind = if layout.is_mine(cell) { MoveKind::Flag } else { MoveKind::Reveal };
                game.play(Move::new(kind, cell), game.time_ms() + 2345);
            }
        }
        let game = practice(game);
        let lengths =
            (without_pace(&challenge_fragment(&game)).len(), replay_fragment(&game).unwrap().len());
        assert!(
            game.game.status() == Status::Won && lengths.0 <= 150 && lengths.1 <= 2000,
            "{lengths:?}"
        );
    }
}

#[test]
fn a_link_opens_with_whatever_a_chat_app_has_stuck_to_its_end() {
    let links = ["new=9x9x10", "daily", "daily=2026-12-25", "board=*./..", "board=../.*"];
    for link in FROZEN.lines().chain(links) {
        for end in [")", "%", ").", ".", "%29", "%20", "。", "%E3%80%82", "%29%"] {
            assert_eq!(
                Link::read(&format!("{link}{end}")),
                Ok(Link::read(link).unwrap()),
                "{link}{end}"
            );
        }
    }
}

#[test]
fn a_replay_link_says_that_the_game_was_assisted() {
    let helped = Attempt { help: Help::Given, ..won() };
    let link = Link::read(&replay_fragment(&helped).unwrap());
    assert_eq!(
        link,
        Ok(Link::Replay { game: Game::clone(&helped.game), help: Help::Given, rule: Rule::Usual })
    );
}

#[test]
fn a_win_with_help_sets_no_time_to_beat() {
    let helped = Attempt { help: Help::Given, ..won() };
    let link = Link::read(&challenge_fragment(&helped));
    assert!(matches!(link, Ok(Link::Board { origin: Origin::Challenge(None), .. })));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_game_comes_back_from_its_link(
        (width, height) in (4..=255_u32, 4..12_u32),
        seed: u64,
        moves in prop::collection::vec((0..7_u8, any::<u8>(), 0..13_u8, 0..32_u32), 0..60),
    ) {
        let level = Level::new(width, height, 3).unwrap();
        let mut game = Game::with_layout(Layout::deal(level, Coord::new(0, 0), seed));
        for (kind, x, y, power) in moves {
            let cell = Coord::new(x >> (power % 8), y);
            game.play(Move::new(MoveKind::from_code(kind).unwrap(), cell), game.time_ms().saturating_add(1_u32 << power));
        }
        let fragment = replay_fragment(&practice(game.clone())).unwrap();
        prop_assert_eq!(Link::read(&fragment), Ok(Link::Replay { game, help: Help::None, rule: Rule::Usual }));
    }
}
