//! A store that several tabs write to.

use minesweeper_model::{
    Attempt, Fault, Help, Progress, Setting, Standing, Timestamp,
    storage::{Entry, KeyValueStore, LocalData, MemoryStore, Stored},
};

use crate::examples::copy_with;

const KEY: &str = "game:0000000000000001";

fn holding(key: &str, text: &str) -> LocalData<MemoryStore> {
    LocalData::new(MemoryStore([(key.into(), text.into())].into()), Timestamp::from_ms(7))
}

fn game(columns: &[u8]) -> Entry {
    Entry::Game(copy_with(columns))
}

#[test]
fn a_save_never_undoes_what_another_tab_has_stored() {
    let mut data = holding(KEY, &copy_with(&[1, 3, 5]).to_json());
    for _ in 0..2 {
        assert_eq!(data.save(&game(&[1, 3])), game(&[1, 3, 5]));
    }
    assert_eq!(data.entries(), [game(&[1, 3, 5])]);
}

#[test]
fn a_write_by_another_tab_between_two_saves_is_noticed() {
    let mut data = holding("other", "");
    data.save(&game(&[1]));
    let helped = Attempt { help: Help::Given, ..copy_with(&[1]) };
    data.store.set_text(KEY, &helped.to_json()).unwrap();
    assert_eq!(data.save(&game(&[1, 3])).as_game().unwrap().standing(), Standing::Assisted);
}

#[test]
fn a_game_is_removed_only_by_a_tab_that_has_seen_all_of_it() {
    let mut data = holding(KEY, &copy_with(&[1, 3]).to_json());
    data.remove(&game(&[1]));
    assert_eq!(data.entries(), [game(&[1, 3])]);
    data.remove(&game(&[1, 3, 4]));
    assert_eq!(data.entries(), []);
}

#[test]
fn a_damaged_value_is_set_aside_and_makes_way() {
    let mut data = holding(KEY, "{broken");
    data.save(&game(&[1]));
    assert_eq!((data.entries(), data.take_faults()), (vec![game(&[1])], vec![Fault::Damaged]));
    assert_eq!(data.store.text(&format!("damaged:7:{KEY}")).as_deref(), Some("{broken"));
    assert_eq!(data.unreadable_texts(), ["{broken"]);
}

#[test]
fn a_value_from_a_later_release_is_neither_read_nor_overwritten() {
    for key in [KEY, "settings"] {
        let mut data = holding(key, r#"{"version":99}"#);
        data.save(&game(&[1]));
        data.remove(&game(&[1]));
        data.save_setting(&Setting::Sound(false));
        assert_eq!(data.store.text(key).as_deref(), Some(r#"{"version":99}"#));
        assert_eq!((data.entries(), data.take_faults()[0]), (vec![], Fault::Newer));
    }
}

#[test]
fn a_topic_from_a_later_release_is_kept_whatever_its_name() {
    let stored = r#"{"version":1,"counts":[["puzzle:\"\\\n雷💣",3]]}"#;
    let mut data = holding("progress", stored);
    data.save(&Entry::Progress(Progress::default()));
    assert_eq!(data.store.text("progress").as_deref(), Some(stored));
}
