use super::*;
use crate::i18n::Language;

/// It knows one Chinese name, and no other bytes.
const HOST: Host = Host {
    decode: |label, bytes| (label == "gbk" && bytes == b"\xc0\xd7").then(|| "雷".into()),
    local_time: |date| date.to_string(),
};

fn open(name: &str, file: &[u8]) -> Result<Opened, String> {
    let task = Task::Open { name: name.into(), language: Language::English };
    match postcard::from_bytes(&serve(&encode(&(VERSION, task)), file, &HOST)).unwrap() {
        Answer::Opened(opened) => Ok(opened),
        Answer::NotOpened(why) => Err(why.into()),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_position_opens_with_or_without_its_total() {
    for (text, total) in [("01.\n01.", None), ("mines: 1\n01.\n01.", Some(1))] {
        assert!(
            matches!(open("", text.as_bytes()), Ok(Opened::Position { mines, .. }) if mines == total)
        );
    }
}

#[test]
fn a_name_in_a_code_page_is_decoded_by_the_host() {
    let file = b"RawVF_Version: Rev6\nPlayer: \xc0\xd7\nWidth: 2\nHeight: 1\nMines: 1\nBoard:\n0*\nEvents:\n0.00 lc (8 8)\n0.00 lr (8 8)\n";
    let Ok(Opened::Game { guest, .. }) = open("game.RAWVF", file) else { panic!() };
    assert_eq!(guest.player, "雷");
}

#[test]
fn a_refusal_names_the_cause() {
    let backup = include_bytes!("../../tests/frozen/backup-v1.json");
    for (name, file, words) in [
        ("games.json", &backup[..], "It is a backup"),
        ("board.MBF", &[4, 3, 0, 2, 3], "cut short"),
        ("", b"01.\n0.", "Line 2 has 2 cells"),
        ("", b" \n", "empty"),
        ("", b"3.14", "any known format"),
        ("", b"box", "any known format"),
        ("photo.avf", b"\x89PNG\r\n\x1a\n\0\0", "any known format"),
    ] {
        assert!(open(name, file).is_err_and(|why| why.contains(words)), "{words}");
    }
}

#[test]
fn a_task_from_another_release_is_refused() {
    assert_eq!(serve(&encode(&(VERSION + 1, Task::CheckBackup)), &[], &HOST), [0]);
}
