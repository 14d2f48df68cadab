//! What every command owes a terminal: a true exit status, and no control characters.

use serde_json::json;

use crate::common::{scratch, sweep, sweep_in};

#[test]
fn misuse_exits_with_2_and_failure_with_1() {
    for (arguments, status, cause) in [
        ("generate --size 30 --mines 9", 2, "like 30x16"),
        ("generate --size 300x16 --mines 9", 2, "width must be from 4 to 255"),
        ("generate --size 9x9 --mines 73", 2, "from 1 to 72 mines"),
        ("generate --level easy --first 10,0", 2, "off a 10x10 board"),
        ("generate --mode random --difficulty tough", 2, "only a no-guess board"),
        ("generate --size 30x16 --mines 400", 1, "try fewer mines or --mode random"),
        ("play --threads 256", 2, "from 1 to 255"),
        ("play --threads 0", 2, "from 1 to 255"),
        ("solve no-such-file", 1, "cannot read no-such-file"),
    ] {
        let ran = sweep(arguments, "");
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{arguments}");
        assert!(ran.errors.contains(cause), "{}", ran.errors);
    }
}

/// A terminal obeys these, or reorders the line around them.
const UNPRINTABLE: &str = "\u{1b}\u{7f}\u{9b}\u{61c}\u{200f}\u{2028}\u{202e}\u{2067}";

#[test]
fn an_id_is_harmless_as_text_and_unchanged_as_json() {
    for id in [json!(UNPRINTABLE), json!([UNPRINTABLE]), json!({ UNPRINTABLE: 1 })] {
        for (command, row) in [("solve", "1."), ("hint", "1."), ("par", "*.")] {
            let line = json!({ "id": id, "rows": [row], "mines": 1 }).to_string();
            let [text, json] = ["-", "- --json"].map(|it| sweep(&format!("{command} {it}"), &line));
            assert_eq!((text.status, &json.objects()[0]["id"]), (0, &id));
            let printed = text.out + &json.out;
            assert!(!printed.contains(|it| UNPRINTABLE.contains(it)), "{printed:?}");
        }
    }
}

#[test]
fn names_arguments_and_errors_are_harmless() {
    let folder = scratch("harmless");
    let replay = format!("Player: a{UNPRINTABLE}b\nBoard:\n*0\nEvents:\n1 lc (24 8)\n1 lr (24 8)");
    for (arguments, status) in [
        ("convert - @.rawvf", 0),
        ("convert - @.rawvf --json", 0),
        ("inspect - @.rawvf", 0),
        ("inspect - @.rawvf --json", 0),
        ("inspect @.avf", 1),
        ("convert - @", 2),
        ("generate --size @", 2),
        ("generate --level @", 2),
        ("generate --@", 2),
        ("@", 2),
    ] {
        let ran = sweep_in(&folder, &arguments.replace('@', UNPRINTABLE), &replay);
        let printed = ran.out + &ran.errors;
        assert_eq!(ran.status, status, "{printed:?}");
        assert!(!printed.contains(|it| UNPRINTABLE.contains(it)), "{printed:?}");
    }
}
