//! The files in `tests/frozen` are what released versions stored. Add to them; never change one.

use minesweeper_engine::{Coord, Difficulty, Grade, Lesson, Pattern, Preset, Tile};

use super::*;
use crate::{
    i18n::Language,
    state::{
        Attempt, Best, BestTimes, Dailies, DailyEnd, Day, Dealing, GameId, Moment, Origin, Outcome,
        Progress, Settings, Standing, State, Summary, Theme, Topic,
    },
};

const SETTINGS: &str = include_str!("../../tests/frozen/settings-v1.json");
const BEST: &str = include_str!("../../tests/frozen/best-v1.json");
const GAME: &str = include_str!("../../tests/frozen/game-v1.json");
const BACKUP: &str = include_str!("../../tests/frozen/backup-v1.json");
const INDEX: &[u8] = include_bytes!("../../tests/frozen/index-v1.bin");

fn games(text: &str) -> Result<Vec<Attempt>, BackupError> {
    let mut games = Vec::new();
    Backup::read(text, &mut |game| games.push(game)).map(|_| games)
}

fn backup() -> Backup {
    Backup::read(BACKUP, &mut drop).unwrap()
}

#[test]
fn settings_of_version_1_open_whole() {
    let expected = Settings {
        dealing: Dealing::Random,
        difficulty: Difficulty::Tough,
        level: Preset::Expert.level(),
        theme: Theme::Dark,
        language: Some(Language::English),
        sound: false,
        vibration: false,
        hold_ms: 500,
        question_marks: true,
        flag_cap: false,
        one_click_chord: false,
        flag_around: true,
        letter_shortcuts: false,
    };
    assert_eq!(Settings::read(SETTINGS), Ok(expected));
    assert_eq!(Settings::read(&expected.write()), Ok(expected));
    assert_eq!(Settings::read(r#"{"version":1}"#), Ok(Settings::default()));
}

#[test]
fn progress_of_version_1_opens_whole() {
    let progress = Progress::read(include_str!("../../tests/frozen/progress-v1.json")).unwrap();
    let counts = [Topic::Lesson(Lesson::OneTwoOne), Topic::Drill(Pattern::Counting)]
        .map(|topic| progress.count(topic));
    assert_eq!((counts, progress.mistakes().collect()), ([1, 12], vec![GameId(2)]));
    assert_eq!(Progress::read(&progress.write()), Ok(backup().progress));
}

#[test]
fn a_best_time_of_version_1_opens_whole() {
    let best = Best::read(BEST).unwrap();
    assert_eq!((best.category.level.to_string(), best.time_ms), ("4x4x2".into(), 4250));
    assert_eq!(Some(best), games(BACKUP).unwrap()[0].as_best());
    assert_eq!(Best::read(&best.write()), Ok(best));
}

#[test]
fn a_game_of_version_1_opens_whole() {
    let attempt = Attempt::read(GAME).unwrap();
    assert_eq!((attempt.clock.banked_ms(), attempt.outcome()), (42_000, None));
    assert_eq!((attempt.dealing, attempt.grade), (Dealing::NoGuess, Some(Grade::TwoNumbers)));
    let tiles = [0, 1].map(|y| attempt.game.tile(Coord::new(0, y)));
    assert_eq!(tiles, [Tile::Flag, Tile::Open(1)]);
    assert_eq!(Attempt::read(&attempt.write()), Ok(attempt));
}

#[test]
fn a_daily_and_a_challenge_of_version_1_open_whole() {
    let day: Day = "2026-12-21".parse().unwrap();
    for (text, origin, standing, start) in [
        (
            include_str!("../../tests/frozen/game-daily-v1.json"),
            Origin::Daily(day),
            Standing::Daily,
            day.start(),
        ),
        (
            include_str!("../../tests/frozen/game-challenge-v1.json"),
            Origin::Challenge(Some(4250)),
            Standing::Practice,
            Coord::new(0, 3),
        ),
    ] {
        let attempt = Attempt::read(text).unwrap();
        assert_eq!(
            (attempt.origin, attempt.standing, attempt.start),
            (origin, standing, Some(start))
        );
        assert_eq!(attempt.write(), text.trim());
        // Saturday's board could not be laid on either.
        let moved =
            text.replace("-21", "-26").replace("\"challenge_ms\":4250", "\"daily\":\"2026-12-26\"");
        assert_eq!(Attempt::read(&moved), Err(Fault::Damaged));
    }
}

#[test]
fn daily_results_of_version_1_open_whole() {
    let text = include_str!("../../tests/frozen/dailies-v1.json");
    let dailies = Dailies::read(text).unwrap();
    let ends: Vec<_> = dailies
        .all()
        .iter()
        .map(|day| (day.end, day.time_ms, day.on_the_day, day.assisted))
        .collect();
    use DailyEnd::*;
    assert_eq!(
        ends,
        [(Lost, 9000, false, false), (Won, 61_500, true, true), (Unfinished, 0, true, false)]
    );
    assert_eq!((dailies.write().as_str(), &dailies), (text.trim(), &backup().dailies));
}

#[test]
fn json_keeps_any_text_and_refuses_a_field_that_is_there_twice() {
    let name = "\"\\\n\0\u{7f}雷💣";
    let progress = Progress(vec![(name.into(), 1)]);
    assert_eq!(Progress::read(&progress.write()), Ok(progress));
    assert_eq!(Settings::read(r#"{"version":1,"sound":true,"sound":false}"#), Err(Fault::Damaged));
    assert_eq!(Settings::read(&"[".repeat(100_000)), Err(Fault::Damaged));
}

#[test]
fn an_index_page_of_version_1_opens_whole() {
    let page = Page::from_bytes(INDEX).unwrap();
    assert_eq!(page.0, [games(BACKUP).unwrap()[0].summary().unwrap()]);
    assert_eq!(Page::from_bytes(&INDEX[..INDEX.len() - 1]), Err(Fault::Damaged));

    let all = Page(games(BACKUP).unwrap().iter().filter_map(Attempt::summary).collect());
    assert_eq!(Page::from_bytes(&all.to_bytes()), Ok(all));
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    use {Outcome::*, Standing::*};
    let backup = backup();
    assert_eq!((Ok(backup.settings), backup.best_times.len()), (Settings::read(SETTINGS), 1));
    let games = games(BACKUP).unwrap();
    let kinds: Vec<_> = games.iter().map(|game| (game.standing, game.outcome())).collect();
    let ended =
        [(Ranked, Won), (Ranked, Lost), (Ranked, Abandoned), (Practice, Won), (Assisted, Won)];
    assert_eq!(kinds[..5], ended.map(|(standing, outcome)| (standing, Some(outcome))));
    assert_eq!(kinds[5..], [(Ranked, None)]);
    assert_eq!(games.iter().filter_map(Attempt::as_best).count(), 1);
}

#[test]
fn newer_is_told_from_damaged() {
    assert_eq!(Settings::read(r#"{"version":2,"theme":{"hue":9}}"#), Err(Fault::Newer));
    for text in ["", "[]", "{}", r#"{"version":1,"hold_ms":5}"#, r#"{"version":1,"level":"1x1x1"}"#]
    {
        assert_eq!(Settings::read(text), Err(Fault::Damaged), "{text}");
    }
    assert_eq!(Attempt::read(&GAME.replace("\"AQ", "\"Ag")), Err(Fault::Newer));
    assert_eq!(Attempt::read(&GAME.replace("\"date\":1", "\"date\":9991")), Err(Fault::Damaged));
}

#[test]
fn a_backup_reads_as_people_save_it() {
    let pretty = BACKUP.replace(",\"", ",\n\t\"").replace("\":", "\" : ");
    for text in [
        BACKUP.replace('\n', "\r\n\r\n"),
        format!("\u{feff}My games\n```json\n{BACKUP}```\n"),
        pretty,
    ] {
        assert_eq!(games(&text), games(BACKUP));
    }
}

#[test]
fn a_refused_backup_names_the_cause() {
    for (text, error) in [
        (String::new(), BackupError::Foreign),
        (GAME.into(), BackupError::Foreign),
        (BACKUP.replace("\"games\"", "\"plays\""), BackupError::Foreign),
        (BACKUP.replacen("\"version\":1", "\"version\":2", 1), BackupError::Newer),
        (BACKUP.replace("\"best_times\":[", "\"best_times\":[,"), BackupError::Broken { line: 3 }),
        (BACKUP.replace("\"dark\"", "\"pink\""), BackupError::Settings),
        (BACKUP.replace(",12]", ",-1]"), BackupError::Progress),
        (BACKUP.replace("4x4x2", "4x4x0"), BackupError::BestTime(1)),
        (BACKUP.replace("\"practice\"", "7"), BackupError::Game(4)),
    ] {
        assert_eq!(games(&text), Err(error));
    }
    for end in 40..BACKUP.trim_end().len() {
        assert_eq!(games(&BACKUP[..end]), Err(BackupError::Cut), "cut at {end}");
    }
}

#[test]
fn a_written_backup_comes_back_without_its_unreadable_games() {
    let (mut writer, mut text) = BackupWriter::begin(&State::new(
        Settings::default(),
        BestTimes::default(),
        Language::English,
        Moment::default(),
    ));
    for game in ["\"}] broken", GAME, GAME] {
        text += &writer.game(game.into());
    }
    text += &writer.end().0;
    assert_eq!(games(&text), Ok(vec![Attempt::read(GAME).unwrap(); 2]));
    assert!(text.contains("}] broken"));
}

#[test]
fn a_game_has_one_result_unless_it_was_abandoned_and_played_on() {
    let abandoned = games(BACKUP).unwrap()[2].summary().unwrap();
    let [won, lost] = [Outcome::Won, Outcome::Lost].map(|outcome| Summary { outcome, ..abandoned });
    let mut page = Page::default();
    let added = [abandoned, abandoned, lost, won, abandoned].map(|summary| page.add(summary));
    assert_eq!((added, page.0), ([true, false, true, false, false], vec![lost]));
}

#[test]
fn csv_rows_hold_the_figures() {
    let games = games(BACKUP).unwrap();
    let rows: Vec<_> = games.iter().filter_map(|game| csv::row(game, "DATE")).collect();
    assert_eq!(
        rows[0],
        "g0000000000000001,DATE,Custom,4,4,2,random,ranked,won,4.250,3,3,0.706,2,1,1,0.750,1.000,0.750,1,2,3,,no,\r\n"
    );
    assert_eq!(
        rows[1],
        "g0000000000000002,DATE,Custom,4,4,2,random,ranked,lost,2.000,3,2,1.000,3,0,0,0.667,0.667,1.000,1,2,3,3.000,yes,\r\n"
    );
    assert_eq!((rows.len(), csv::HEAD.split(',').count()), (5, rows[0].split(',').count()));
}
