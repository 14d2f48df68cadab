//! Why a file was not opened, in English, Simplified and Traditional Chinese (model-translated).
//! These are apart from the other messages so that only the file worker carries them.

use std::fmt::Display;

use minesweeper_engine::{Document, FileError as F, LayoutError as L, PositionError as P, Size};

use super::{Language, fill};

pub fn backup(language: Language) -> &'static str {
    let texts = [
        "It is a backup. Import it under “Backup and data” in the menu.",
        "这是备份文件，请在菜单的“备份与数据”中导入。",
        "這是備份檔案，請在選單的「備份與資料」中匯入。",
    ];
    texts[language as usize]
}

pub fn file(error: F, language: Language) -> String {
    let say =
        |texts: [&str; 3], arguments: &[&dyn Display]| fill(texts[language as usize], arguments);
    let printable = |symbol: char| if symbol.is_control() { '?' } else { symbol };
    match error {
        F::TooLarge => say(
            ["It is larger than {0} MB.", "文件大于 {0} MB。", "檔案大於 {0} MB。"],
            &[&(Document::MOST_BYTES / 1_000_000)],
        ),
        F::Empty => say(["It is empty.", "内容是空的。", "內容是空的。"], &[]),
        F::Cut => say(["It has been cut short.", "内容不完整。", "內容不完整。"], &[]),
        F::Version(version) => say(
            [
                "It is in version {0} of its format, which this app does not know.",
                "其格式为第 {0} 版，目前尚不支持。",
                "其格式為第 {0} 版，目前尚不支援。",
            ],
            &[&version],
        ),
        F::Mines => say(
            ["Its mines do not fit its board.", "其中的地雷与棋盘不符。", "其中的地雷與棋盤不符。"],
            &[],
        ),
        F::Event => say(
            [
                "One of its mouse events is damaged.",
                "其中有鼠标事件已损坏。",
                "其中有滑鼠事件已損壞。",
            ],
            &[],
        ),
        F::Line(line) => {
            say(["Line {0} is damaged.", "第 {0} 行已损坏。", "第 {0} 行已損壞。"], &[&line])
        }
        F::Rule(rule) => say(
            [
                "It was played with {0}, which cannot be replayed here.",
                "该局使用了无法回放的规则：{0}。",
                "該局使用了無法回放的規則：{0}。",
            ],
            &[&rule],
        ),
        F::NoLayout => say(
            [
                "This game ID holds no mines. Copy the ID after the first click.",
                "此游戏 ID 不含地雷位置，请在第一次点击之后再复制。",
                "此遊戲 ID 不含地雷位置，請在第一次點選之後再複製。",
            ],
            &[],
        ),
        F::Layout(L::Empty) => {
            say(["Its board has no cells.", "棋盘没有格子。", "棋盤沒有格子。"], &[])
        }
        F::Layout(L::TooLarge) | F::Position(P::TooLarge) => say(
            [
                "A board has at most {0} cells a side.",
                "棋盘每边最多 {0} 格。",
                "棋盤每邊最多 {0} 格。",
            ],
            &[&Size::MAX_SIDE],
        ),
        F::Layout(L::NoSafeCell) => {
            say(["Its board has no safe cell.", "棋盘没有安全格。", "棋盤沒有安全格。"], &[])
        }
        F::Layout(L::Symbol { row: line, symbol }) | F::Position(P::Symbol { line, symbol }) => {
            say(
                [
                    "Line {0} has “{1}”, which is no kind of cell.",
                    "第 {0} 行的“{1}”不是任何一种格子。",
                    "第 {0} 行的「{1}」不是任何一種格子。",
                ],
                &[&line, &printable(symbol)],
            )
        }
        F::Layout(L::Ragged { row, found, expected }) => say(
            [
                "Row {0} has {1} {1|cell|cells}, but the first has {2}.",
                "棋盘第 {0} 行有 {1} 格，但第一行有 {2} 格。",
                "棋盤第 {0} 行有 {1} 格，但第一行有 {2} 格。",
            ],
            &[&row, &found, &expected],
        ),
        F::Position(P::Ragged { line, found, expected }) => say(
            [
                "Line {0} has {1} {1|cell|cells}, but the first row has {2}.",
                "第 {0} 行有 {1} 格，但棋盘第一行有 {2} 格。",
                "第 {0} 行有 {1} 格，但棋盤第一行有 {2} 格。",
            ],
            &[&line, &found, &expected],
        ),
        F::Position(P::Gaps { line }) => say(
            [
                "Line {0} has gaps between some cells only. Write an empty cell as 0.",
                "第 {0} 行只有部分格子之间有空格。空白格请写成 0。",
                "第 {0} 行只有部分格子之間有空格。空白格請寫成 0。",
            ],
            &[&line],
        ),
        F::Position(P::Interrupted { line }) => say(
            [
                "Line {0} is not a row of cells, but has rows above and below it.",
                "第 {0} 行不是格子，但上下都是格子。",
                "第 {0} 行不是格子，但上下都是格子。",
            ],
            &[&line],
        ),
        F::Position(P::WrongSize { found, stated }) => say(
            [
                "The heading says {0}, but the rows are {1}.",
                "标题写的是 {0}，实际却是 {1}。",
                "標題寫的是 {0}，實際卻是 {1}。",
            ],
            &[&stated, &found],
        ),
        F::Position(P::TwoMineTotals(one, other)) => say(
            [
                "The mine total is given as both {0} and {1}.",
                "地雷总数既写了 {0}，又写了 {1}。",
                "地雷總數既寫了 {0}，又寫了 {1}。",
            ],
            &[&one, &other],
        ),
        _ => say(
            [
                "It is not a replay, a board or a position in any known format.",
                "这不是任何已知格式的回放、棋盘或局面。",
                "這不是任何已知格式的回放、棋盤或局面。",
            ],
            &[],
        ),
    }
}
