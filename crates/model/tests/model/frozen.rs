//! The files in `tests/frozen` are what released versions stored. Add to them; never change one.

use crc::{CRC_32_ISO_HDLC, Crc};
use minesweeper_engine::{
    CampaignId, Coord, Difficulty, Game, Grade, Lesson, Pattern, Preset, Puzzle, Shape, Side, Size,
    Tier, Tile,
};
use minesweeper_model::{
    Attempt, BestTime, Boards, Camera, CellSize, Dailies, DailyEnd, Day, Digests, Draft, Ending,
    Fault, GameId, Ghost, Help, MetBoard, Mode, Origin, Outcome, Progress, PuzzleAttempt, PuzzleId,
    PuzzleResult, Puzzles, Rule, Setting, Settings, Standing, Summary, TabState, Theme, Workout,
    backup::Backup,
    baseline::{Calendar, Counts, PuzzleList},
    link::{Link, LinkError, position_fragment, seal},
    storage::{Entry, IndexPage, SettingsFile, Stored},
};
use serde_json::Value;

use crate::examples::{BACKUP, copy_with, frozen, games_in, records_in};

const GAME: &str = frozen!("game-v1.json");
const SETTINGS: &str = frozen!("settings-v1.json");

/// Reads a value, and checks that it is written back whole, in the latest version.
fn open<T: Stored>(text: &str) -> T {
    let value = T::from_json(text).unwrap();
    let latest = format!(r#"{{"version":{}"#, T::LATEST_VERSION);
    assert_eq!(value.to_json(), text.trim().replacen(r#"{"version":1"#, &latest, 1));
    value
}

fn dailies(text: &str) -> Dailies {
    let mut dailies = Dailies::default();
    dailies.add_baseline(&open(text));
    dailies
}

fn backup() -> Backup {
    Backup::read(BACKUP, drop).unwrap()
}

#[test]
fn settings_of_version_1_open_whole() {
    let settings = SettingsFile::from_json(SETTINGS).unwrap().settings();
    assert_eq!((settings.level, settings.mode), (Preset::Expert.level(), Mode::Random));
    assert_eq!((settings.difficulty, settings.theme), (Difficulty::Tough, Theme::Dark));
    assert_eq!((settings.language.as_deref(), settings.hold_ms.ms()), (Some("en"), 500));
    let Settings { sound, vibration, flag_cap, one_click_chord, letter_shortcuts, .. } = settings;
    assert_eq!([sound, vibration, flag_cap, one_click_chord, letter_shortcuts], [false; 5]);
    assert!(settings.question_marks && settings.flag_around);

    // Later settings are written beside these.
    let fields = |json: &str| serde_json::from_str::<Value>(json).unwrap();
    let written = fields(&SettingsFile::of(&settings).to_json());
    for (name, value) in fields(SETTINGS).as_object().unwrap() {
        assert!(name == "version" || written[name] == *value, "{name}");
    }
}

#[test]
fn settings_that_list_what_was_chosen_open_whole() {
    let mut expected = Settings::default();
    expected.choose(Setting::Theme(Theme::System));
    expected.choose(Setting::Sound(false));
    let file = SettingsFile::from_json(frozen!("settings-chosen-v1.json")).unwrap();
    assert_eq!(file.settings(), expected);
}

#[test]
fn settings_of_version_2_open_whole() {
    let settings = open::<SettingsFile>(frozen!("settings-v2.json")).settings();
    assert_eq!((settings.language.as_deref(), settings.mode), (Some("pt-BR"), Mode::Fair));
    assert_eq!(settings.level, Preset::of_shape(Shape::Hex)[0].level());
    assert!(settings.easy_steps);
}

#[test]
fn progress_of_version_1_opens_whole() {
    let (counts, mut progress) = (open::<Counts>(frozen!("progress-v1.json")), Progress::default());
    progress.add_baseline(&counts);
    assert!(progress.has_finished(Lesson::OneTwoOne));
    assert_eq!(
        (progress.drills_solved(Pattern::Counting), progress.next_mistake()),
        (12, Some(GameId(2)))
    );
    assert!(records_in(BACKUP).contains(&counts.into()));
}

#[test]
fn progress_that_names_boards_opens_whole() {
    let counts: Counts = open(frozen!("progress-boards-v1.json"));
    let (mut progress, mut boards, lost) =
        (Progress::default(), Boards::default(), copy_with(&[1, 2]));
    progress.add_baseline(&counts);
    boards.add_baseline(&counts);
    assert!(
        boards.has_seen(&lost.game) && !boards.has_seen(&Game::with_layout("*.".parse().unwrap()))
    );
    assert_eq!(progress.new_mistake(&lost), None, "that move is listed already");
}

#[test]
fn a_best_time_of_version_1_opens_whole() {
    let best: BestTime = open(frozen!("best-v1.json"));
    assert_eq!((best.category.level.to_string(), best.time_ms), ("4x4x2".into(), 4250));
    assert_eq!(Some(best), games_in(BACKUP).unwrap()[0].best_time());
}

#[test]
fn a_game_of_version_1_opens_whole() {
    let attempt: Attempt = open(GAME);
    assert_eq!((attempt.time_ms, attempt.outcome()), (42_000, None));
    assert_eq!((attempt.mode, attempt.grade), (Mode::NoGuess, Some(Grade::TwoNumbers)));
    assert_eq!([0, 1].map(|y| attempt.game.tile(Coord::new(0, y))), [Tile::Flag, Tile::Open(1)]);
}

#[test]
fn a_daily_and_a_challenge_of_version_1_open_whole() {
    let day: Day = "2026-12-21".parse().unwrap();
    let game @ Attempt { origin, start, .. } = open(frozen!("game-daily-v1.json"));
    let standing = game.standing();
    assert_eq!((origin, standing, start), (Origin::Daily(day), Standing::Daily, Some(day.start())));
    let game @ Attempt { origin, start, .. } = open(frozen!("game-challenge-v1.json"));
    let standing = game.standing();
    assert_eq!((origin, standing), (Origin::Challenge(Some(4250)), Standing::Practice));
    assert_eq!(start, Some(Coord::new(0, 3)));
}

#[test]
fn a_game_that_could_not_have_been_stored_is_damaged() {
    for text in [
        frozen!("game-daily-v1.json").replace("-21", "-26"),
        frozen!("game-challenge-v1.json").replace("[0,3]", "[0,4]"),
        GAME.replace("\"date\":1", "\"date\":9991"),
        GAME.replace("\"AQ", "\"!Q"),
    ] {
        assert_eq!(Attempt::from_json(&text), Err(Fault::Damaged), "{text}");
    }
}

#[test]
fn a_game_or_its_record_from_a_later_release_is_not_damaged() {
    for text in [GAME.replace("\"version\":1", "\"version\":99"), GAME.replace("\"AQ", "\"/w")] {
        assert_eq!(Attempt::from_json(&text), Err(Fault::Newer), "{text}");
    }
}

#[test]
fn daily_results_of_version_1_open_whole() {
    use DailyEnd::*;
    let dailies = dailies(frozen!("dailies-v1.json"));
    let ends = dailies
        .all()
        .into_iter()
        .map(|day| (day.end, day.time_ms, day.on_the_day, day.help.is_given()));
    assert_eq!(
        ends.collect::<Vec<_>>(),
        [(Lost, 9000, false, false), (Won, 61_500, true, true), (Unfinished, 0, true, false)]
    );
    assert!(records_in(BACKUP).contains(&open::<Calendar>(frozen!("dailies-v1.json")).into()));
}

#[test]
fn a_day_that_was_cleared_at_a_later_attempt_opens_as_finished() {
    let dailies = dailies(frozen!("dailies-retried-v1.json"));
    let [result] = dailies.all()[..] else { panic!("{dailies:?}") };
    assert_eq!(
        (result.end, dailies.streak(result.day), result.has_star()),
        (DailyEnd::Lost, 1, false)
    );
}

#[test]
fn an_index_page_of_version_1_opens_whole() {
    let bytes = include_bytes!("../../../../tests/frozen/index-v1.bin");
    let games = games_in(BACKUP).unwrap();
    let page = IndexPage::from_bytes(bytes).unwrap();
    assert_eq!(page.0, [Summary { clicks: None, ..Summary::of(&games[0]).unwrap() }]);
    assert_eq!(IndexPage::from_bytes(&page.to_bytes()), Ok(page));
    assert_eq!(IndexPage::from_bytes(&bytes[..bytes.len() - 1]), Err(Fault::Damaged));

    let all = IndexPage(games.iter().filter_map(Summary::of).collect());
    assert_eq!(IndexPage::from_bytes(&all.to_bytes()), Ok(all));
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    use {Outcome::*, Standing::*};
    assert_eq!(backup().settings, SettingsFile::from_json(SETTINGS).unwrap().settings());
    assert_eq!(backup().best_times, [open(frozen!("best-v1.json"))]);
    let games = games_in(BACKUP).unwrap();
    let kinds: Vec<_> = games.iter().map(|game| (game.standing(), game.outcome())).collect();
    let ended =
        [(Ranked, Won), (Ranked, Lost), (Ranked, Abandoned), (Practice, Won), (Assisted, Won)];
    assert_eq!(kinds[..5], ended.map(|(standing, outcome)| (standing, Some(outcome))));
    assert_eq!(kinds[5..], [(Ranked, None)]);
    let upgraded = BACKUP.replace(r#""version":1"#, r#""version":2"#);
    assert!(games.iter().all(|game| upgraded.contains(&game.to_json())));
}

#[test]
fn a_link_to_an_assisted_replay_opens_whole() {
    let game = Game::clone(&games_in(BACKUP).unwrap()[0].game);
    let link = Link::read(frozen!("link-assisted-v1.txt"));
    assert_eq!(link, Ok(Link::Replay { game, help: Help::Given, rule: Rule::Usual }));
}

#[test]
fn the_state_of_a_tab_opens_whole() {
    let camera = Camera {
        board: Size::new(30, 16).unwrap(),
        zoom: Some(40.0),
        centre: [12.5, 8.0],
        corner: Coord::new(0, 0),
    };
    let expected = TabState {
        game: Some(GameId(6)),
        paused: true,
        flag_mode_games: vec![GameId(6)],
        camera: Some(camera),
        next_mode: None,
        review_move: 2,
        ..TabState::default()
    };
    assert_eq!(serde_json::from_str::<TabState>(frozen!("tab-v1.json")).unwrap(), expected);
}

#[test]
fn a_classic_start_opens_whole_as_a_game_a_best_time_and_a_page_of_version_2() {
    let game: Attempt = open(frozen!("game-classic-v2.json"));
    assert_eq!(game, Attempt { mode: Mode::Classic, ..games_in(BACKUP).unwrap().remove(0) });
    assert_eq!(game.best_time(), Some(open(frozen!("best-classic-v2.json"))));
    let bytes = include_bytes!("../../../../tests/frozen/index-v2.bin");
    assert_eq!(IndexPage::from_bytes(bytes).unwrap().0, [Summary::of(&game).unwrap()]);
}

#[test]
fn a_speed_players_settings_open_whole() {
    let mut settings =
        SettingsFile::from_json(frozen!("settings-classic-v1.json")).unwrap().settings();
    assert_eq!(
        (settings.mode, settings.cell_size.map(CellSize::pixels)),
        (Mode::Classic, Some(20))
    );
    assert!(
        settings.no_flags && settings.restart_on_loss && settings.race_best && !settings.motion
    );
    settings.to_switch_classic(false).into_iter().for_each(|setting| settings.choose(setting));
    assert_eq!((settings.mode, settings.theme), (Mode::NoGuess, Theme::System));
}

#[test]
fn a_race_opens_whole_as_a_link_and_as_a_game() {
    let won = games_in(BACKUP).unwrap().remove(0).game;
    let Ok(Link::Race(_, ghost, _)) = Link::read(frozen!("link-race-v1.txt")) else { panic!() };
    assert_eq!(ghost.ok(), Ghost::of(&won));

    let text = frozen!("game-race-v1.json");
    assert_eq!(open::<Attempt>(text).ghost.as_deref(), Ghost::of_own_best(&won).as_ref());
    let damaged = Attempt::from_json(&text.replace(r#""ghost":"1"#, r#""ghost":"!"#));
    assert_eq!(damaged, Ok(games_in(BACKUP).unwrap().remove(5)), "the game outlives its ghost");
}

#[test]
fn a_game_of_fair_play_opens_whole() {
    let game: Attempt = open(frozen!("game-fair-v2.json"));
    assert_eq!(game, Attempt { mode: Mode::Fair, ..games_in(BACKUP).unwrap().remove(0) });
}

#[test]
fn puzzles_open_whole_with_their_marks_their_results_and_their_links() {
    let mut puzzles = Puzzles::default();
    puzzles.add_baseline_list(&PuzzleList::from_json(frozen!("puzzles-v1.json")).unwrap());
    let [half_done, solved] = puzzles.latest_first()[..] else { panic!() };
    let (board, first) = (half_done.board(), CampaignId { chapter: 1, number: 1 });
    assert_eq!(
        (half_done.id(), half_done.help().is_given()),
        (PuzzleId::Endless(Tier::Pairs), true)
    );
    assert_eq!(Vec::from_iter(board.cells().flags()), [Coord::new(0, 0)]);
    assert_eq!(board.pencil_mark(Coord::new(4, 2)), Some(true));
    assert!(board.cells().tile(Coord::new(1, 3)) == Tile::Blank);
    assert_eq!(
        (solved.id(), solved.result()),
        (PuzzleId::Campaign(first), Some(PuzzleResult::Star))
    );
    assert_eq!(
        Link::read(frozen!("link-puzzle-v1.txt")),
        Ok(Link::Puzzle(half_done.puzzle().clone()))
    );

    puzzles.add_baseline(&open(frozen!("progress-puzzles-v1.json")));
    assert_eq!(puzzles.campaign_result(first), Some(PuzzleResult::Star));
    assert_eq!(puzzles.next_in_campaign(), Some(CampaignId { number: 3, ..first }));
    assert_eq!(puzzles.endless_results(Tier::Chains), [4, 3]);

    let open_mine = frozen!("puzzles-v1.json").replace(r#""cells":"F"#, r#""cells":"o"#);
    assert_eq!(PuzzleList::from_json(&open_mine), Err(Fault::Damaged));
}

#[test]
fn a_puzzle_with_rules_opens_whole_with_its_pencilled_groups_and_its_link() {
    let attempt: PuzzleAttempt = open(frozen!("puzzle-rules-v1.json"));
    let (board, puzzle) = (attempt.board(), attempt.puzzle());
    assert_eq!(
        (puzzle.rules().to_string(), puzzle.shown_counts().len()),
        ("colours+liar".into(), 2)
    );
    assert_eq!([0, 1, 2, 3].map(|group| board.group(group).len()), [2, 0, 0, 1]);
    assert_eq!(Link::read(frozen!("link-puzzle-rules-v1.txt")), Ok(Link::Puzzle(puzzle.clone())));
}

/// Links and stars name a puzzle by its place.
#[test]
fn each_place_in_the_campaign_keeps_its_puzzle() {
    let lines = Vec::from_iter(Puzzle::campaign().map(|(id, puzzle)| format!("{id} {puzzle}\n")));
    for (places, expected) in [
        (0..120, frozen!("campaign-v1.crc32")),
        (120..180, frozen!("campaign-shapes-v1.crc32")),
        (180..290, frozen!("campaign-rules-v1.crc32")),
    ] {
        let checksum =
            Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(lines[places].concat().as_bytes());
        assert_eq!(format!("{checksum:08x}"), expected.trim());
    }
}

#[test]
fn other_shapes_open_whole_as_a_game_a_best_time_and_a_page() {
    let Attempt { game, .. } = open(frozen!("game-hex-v2.json"));
    assert_eq!((game.size().shape(), game.tile(Coord::new(0, 0))), (Shape::Hex, Tile::Flag));
    let best: BestTime = open(frozen!("best-torus-v2.json"));
    assert_eq!(best.category.level, Preset::TorusEasy.level());
    let bytes = include_bytes!("../../../../tests/frozen/index-knight-v2.bin");
    let [row] = IndexPage::from_bytes(bytes).unwrap().0[..] else { panic!() };
    assert_eq!((row.size.shape(), row.mode), (Shape::Knight, Mode::Classic));
}

#[test]
fn a_game_with_an_undone_mine_opens_whole() {
    let plain: Attempt = open(frozen!("game-v1.json"));
    let expected = Attempt { help: Help::Given, undone_at: vec![1], ..plain };
    assert_eq!(open::<Attempt>(frozen!("game-undone-v2.json")), expected);
}

#[test]
fn a_board_that_was_raced_opens_whole() {
    let board: MetBoard = open(frozen!("board-raced-v1.json"));
    assert_eq!((board.was_raced, board.first_go.map(|(_, id)| id)), (true, Some(GameId(1))));
}

/// It has a sample of version 1 of each kind of record.
#[test]
fn a_backup_of_version_2_opens_whole() {
    let text = frozen!("backup-v2.json");
    let records = records_in(text);
    let kinds = ["progress", "puzzle:", "daily:", "board:", "learnt:", "drills:", "mistake:"];
    assert_eq!(records.len(), kinds.len());
    for (record, kind) in records.iter().zip(kinds) {
        assert!(
            record.key().starts_with(kind)
                && text.contains(&format!("\"{}\":{}", record.key(), record.to_json()))
        );
    }
    let [_, Entry::Puzzle(puzzle), Entry::Daily(daily), Entry::Board(board), ..] = &records[..]
    else {
        panic!()
    };
    assert_eq!(
        (puzzle.best_result(), daily.has_star(), board.sent[&4250]),
        (Some(PuzzleResult::Star), true, GameId(1))
    );
    assert_eq!(games_in(text).unwrap(), games_in(BACKUP).unwrap()[..1]);
}

#[test]
fn a_race_that_is_sent_back_opens_whole() {
    let Ok(Link::Race(_, Ok(_), Some(answered))) = Link::read(frozen!("link-reply-v1.txt")) else {
        panic!()
    };
    assert_eq!(answered.time_ms, 5100);
}

#[test]
fn version_1_of_workouts_digests_and_run_links_opens_whole() {
    let run = open::<Workout>(frozen!("workout-v1.json"));
    assert_eq!(
        (run.seed, run.score(), run.misses().len(), run.is_over(), run.to_beat),
        (20261231, 3, 1, true, Some(9))
    );
    let drill = open::<Workout>(frozen!("workout-drill-v1.json"));
    assert_eq!((drill.drill, drill.reaction_ms()), (Some(Pattern::OneTwoOne), Some(1500)));
    let digests = open::<Digests>(frozen!("digests-v1.json"));
    assert_eq!(
        (digests.games[0].ending, digests.games[0].slowest_move),
        (Ending::MissedPattern, Some(41))
    );
    let link = Link::read(frozen!("link-run-v1.txt"));
    assert_eq!(link, Ok(Link::Run { seed: Some(20261231), to_beat: Some(23) }));
}

#[test]
fn a_position_from_a_link_of_version_1_opens_and_is_written_the_same() {
    let text = frozen!("link-position-v1.txt").trim();
    let Ok(Link::Position(position, flags)) = Link::read(text) else { panic!("it is no position") };
    assert_eq!((position.to_string().as_str(), position.mines()), ("...../11...", Some(3)));
    assert_eq!(Side::ALL.map(|side| position.is_cut(side)), [false, true, false, false]);
    assert_eq!(flags, [Coord::new(0, 0)]);
    assert_eq!(position_fragment(&Draft::sure(position, flags)), text);
}

#[test]
fn a_position_whose_bytes_make_no_board_is_refused() {
    let (no_width, bad_cell, short) =
        ([0, 1, 0, 0, 0, 0x11], [2, 1, 0, 0, 0, 0x1b], [9, 9, 0, 0, 0, 0x11]);
    for bytes in [no_width, bad_cell, short, [2, 1, 99, 0, 0, 0x11], [2, 1, 0, 16, 0, 0x11]] {
        assert_eq!(Link::read(&format!("position={}", seal(&bytes))), Err(LinkError::Altered));
    }
}
