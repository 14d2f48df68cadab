//! Notations whose symbols or blank cells only the rules can explain.

use minesweeper_engine::{
    Document, FileError, PastedGrid, PositionError, Size,
    symbols::{Meaning, Total},
};

use crate::pastes::assert_reads;

#[test]
fn a_board_reads_in_notations_that_have_no_rule_of_their_own() {
    let texts = [
        "0 0 1 9\n1 1 2 1\n1 9 1 0",
        "..1@\n1121\n1@1.",
        "..1#\n1121\n1#1.",
        "~~1¤\n1121\n1¤1~",
        "мин: 2\nПППМ\nПППП\nПМПП",
        "2 Minen\nL L L M\nL L L L\nL M L L",
        "空空空雷\n空空空空\n空雷空空",
        "mines: 2\n🌱🌱🌱🐍\n🌱🌱🌱🌱\n🌱🐍🌱🌱",
        "@ = mine, . = empty\n...@\n....\n.@..",
        "1 = mine, 0 = safe\n0001\n0000\n0100",
        "🟦🟦1️⃣💣\n1️⃣1️⃣2️⃣1️⃣\n1️⃣💣1️⃣🟦",
        "💣 2\n⬜⬜⬜💣\n⬜⬜⬜⬜\n⬜💣⬜⬜",
        "2\n. . . *\n. . . .\n. * . .",
        "3 4\n2\n...*\n....\n.*..",
        "  1*\n1121\n1*1",
        "    1 *\n1 1 2 1\n1 * 1  ",
        ",,1,*\n1,1,2,1\n1,*,1,",
        "Export,,,,\n,,,,\n,,1,*,\n1,1,2,1,\n1,*,1,,",
        "\t\t\tx\n\t\t\t\n\tx\t\t",
        "+----+\n|  1*|\n|1121|\n|1*1 |\n+----+",
        "0,0,1,-1\n1,1,2,1\n1,-1,1,0",
        "0.0 0.0 1.0 -1.0\n1.0 1.0 2.0 1.0\n1.0 -1.0 1.0 0.0",
        "safe;safe;safe;mine\nsafe;safe;safe;safe\nsafe;mine;safe;safe",
        ",0,1,2,3\n0,0,0,1,-1\n1,1,1,2,1\n2,1,-1,1,0",
        "|   | A | B | C | D |\n|---|---|---|---|---|\n| **1** | | | 1 | * |\n| **2** | 1 | 1 | 2 | 1 |\n| **3** | 1 | * | 1 | |",
        ". . . * | 1\n. . . . | 2\n. * . . | 3\na b c d",
        "[[False, False, False, True], [False, False, False, False], [False, True, False, False]]",
        "array([[ 0.,  0.,  1., -1.],\n       [ 1.,  1.,  2.,  1.],\n       [ 1., -1.,  1.,  0.]])",
        "[[' ', ' ', '1', '*'], ['1', '1', '2', '1'], ['1', '*', '1', ' ']]",
        "int field[3][4] = {{0,0,0,1},{0,0,0,0},{0,1,0,0}};",
        "((0, 0, 0, 1), (0, 0, 0, 0), (0, 1, 0, 0))",
        r#"{"num_mines": 2, "board": ["...*", "....", ".*.."]}"#,
        "[\n  \"  1*\",\n  \"1121\",\n  \"1*1 \"\n]",
        "<table>\n<tr><td></td><td>&nbsp;</td>\n<td>1</td><td class=\"mine\"></td></tr>\n<tr><td>1</td><td>1</td><td><b>2</b></td><td>1</td></tr><tr><td>1</td><td>💣</td><td>1</td><td></td></tr></table>",
        "[code]...*\n....\n.*..[/code]",
        ">!0!< >!0!< >!1!< >!💣!<\n>!1!< >!1!< >!2!< >!1!<\n>!1!< >!💣!< >!1!< >!0!<",
        "<:ms0:11><:ms0:11><:ms1:12><:mine:13>\n<:ms1:12><:ms1:12><:ms2:14><:ms1:12>\n<:ms1:12><:mine:13><:ms1:12><:ms0:11>",
        "0 & 0 & 1 & * \\\\\n1 & 1 & 2 & 1 \\\\\n1 & * & 1 & 0",
        "On Monday, Ann wrote:\n> > Hi all, I made this one.\n> > ...*\n> > ....\n> > .*..\n\nok\n-- \nAnn",
    ];
    assert_reads(texts.map(|text| (text, Ok("...*/..../.*..".into()))));
}

#[test]
fn a_position_reads_in_notations_that_have_no_rule_of_their_own() {
    let texts = [
        "mines: 3\n//1..\n112..\n.....",
        "mines: 3\n  1##\n112##\n#####",
        "mines: 3\n    1 ? ?\n1 1 2 ? ?\n? ? ? ? ?",
        "mines: 3\n|001  |\n|112  |\n|     |",
        "mines: 3\n0,0,1,,\n1,1,2,,\n,,,,",
        "3\n0 0 1 . .\n1 1 2 . .\n. . . . .",
        "Minen: 3\n001VV\n112VV\nVVVVV",
        "Осталось мин: 2\n001ЗЗ\n112ЗЗ\nЗ§ЗЗЗ\n§ = flag",
        "mines: 3\n00199\n11299\n99999",
        "mines: 3\n..1++\n112++\n+++++",
        "mines: 3\n[[0, 0, 1, None, None], [1, 1, 2, None, None], [None, None, None, None, None]]",
        "mines: 3\n[[0, 0, 1, -1, -1], [1, 1, 2, -1, -1], [-1, -1, -1, -1, -1]]",
        r#"mines: 3 [["B","B","1","E","E"],["1","1","2","E","E"],["E","E","E","E","E"]]"#,
        "Hi! I am stuck, and there are 3 mines in all.\n\n001..\n112..\n.....\n\nIs the 1-2 any help? Thanks :)",
    ];
    assert_reads(texts.map(|text| (text, Ok("001../112../..... 3".into()))));
    assert_reads([
        ("mines: 2\n*1??\n12??\n01??", Ok(".1../12../01.. 2".into())),
        ("mines: 2\n*1..1.\n11..11\n......", Ok(".1..1./11..11/...... 2".into())),
        ("mines: 2\n//1..\n//1..\n//2..\n//1..", Ok("001../001../002../001.. 2".into())),
        ("mines: 1\n..1//\n..1//\n..1//", Ok("..100/..100/..100 1".into())),
        ("mines: 1\n/ / 1 . .\n/ / 1 . .", Ok("001../001.. 1".into())),
        ("mines: 2\n# 1   1 #\n# 1   1 #", Ok(".101./.101. 2".into())),
        ("mines: 2\n|11100|\n|*F100|\n|**211|\n|*****|", Ok("11100/..100/..211/..... 2".into())),
        ("mines: 1\n01+.\n011.\n000.", Ok("01../011./000. 1".into())),
        ("mines: 3\n1P1..\n111..\n.....", Ok("1.1../111../..... 3".into())),
    ]);
}

#[test]
fn what_the_rules_cannot_settle_is_refused() {
    use PositionError::*;
    let cases = [
        // The spaces may be zeros or an indent.
        ("mines: 2\n  1..\n  1..\n  2..\n  1..", Gaps { line: 2 }),
        // Nothing shows where the covered cells end.
        ("mines: 3\n001\n112  1\n 1", Ragged { line: 3, found: 4, expected: 3 }),
        ("mines: 1\n#,1,,\n#,1,,", Gaps { line: 2 }),
        // The number may be the side or the total.
        ("3\n. . .\n. . .\n1 2 1", UnclearLine { line: 1 }),
        ("mines: 1\n|  1.|\n|  1.|\n|  1.|", Gaps { line: 2 }),
        ("?1  \n11  \n  11\n  1?", Gaps { line: 1 }),
        ("0-1-?\n0-1-?", UnclearSymbol { symbol: '-' }),
        ("#REF!,,1,#\n1,1,2,#\n#,#,#,#", UnclearLine { line: 1 }),
        ("0,0,0,1\n0,0,0,0\n0,inf,0,0", UnclearLine { line: 3 }),
        ("2x1, 1 mine, tier 1, seed 1, rules: cross, liar\n1.", PuzzleRule),
        // A `B` may be a blank or a bomb.
        ("B2EEEE\nB2EE2E\n12EEEE\nEEEEEE", UnclearSymbol { symbol: 'b' }),
        ("aaa\nbbb", Symbol { line: 1, symbol: 'a' }),
        ("@..\n..@", Symbol { line: 1, symbol: '@' }),
        ("mines: 1\n0l.\n01.\n01.", Symbol { line: 2, symbol: 'l' }),
    ];
    assert_reads(cases.map(|(text, error)| (text, Err(FileError::Position(error)))));
}

#[test]
fn a_position_with_every_mine_marked_is_no_board_while_it_has_covered_cells() {
    assert_reads([
        ("mines: 2\n001_\n002M\n002M\n0011", Ok("001./002./002./0011 2".into())),
        ("mines: 1\n01XO\n0111\n0000", Ok("01../0111/0000 1".into())),
        ("//1*..\n//12..\n///1*.", Ok("001.../0012../0001.. 0".into())),
        // Our own symbols always make a board.
        ("mines: 2\n001.\n002*\n002*\n0011", Ok("..../...*/...*/....".into())),
        ("mines: 2\n001M\n1121\n1M10", Ok("...*/..../.*..".into())),
    ]);
}

#[test]
fn a_blank_last_column_is_padding_only_if_the_numbers_have_no_use_for_it() {
    assert_reads([
        ("mines: 2\n0,1,F,\n0,1,2,\n0,0,1,", Ok("01../012./001. 2".into())),
        ("mines: 2\n01F \n012 \n001 ", Ok("01../012./001. 2".into())),
        ("mines: 1\n0,1,F,\n0,1,1,", Ok("01./011 1".into())),
        ("mines: 1\n1,?,\n?,?,", Ok("1./.. 1".into())),
        ("4x2\n1,*,1,\n1,1,1,", Ok(".*../....".into())),
        ("1*1 \n111 ", Ok(".*./...".into())),
        ("1,*,1,\n1,1,1,", Err(FileError::Position(PositionError::Gaps { line: 1 }))),
    ]);
}

#[test]
fn an_empty_row_of_a_spreadsheet_is_zeros_unless_it_may_set_off_a_title() {
    let [found, stated] = [(4, 2), (5, 3)].map(|(width, height)| Size::new(width, height).unwrap());
    let short = PositionError::WrongSize { found, stated };
    let unclear = |line| Err(FileError::Position(PositionError::UnclearLine { line }));
    assert_reads([
        ("Export,,,,\n,,,,\n*,1,,1,*\n1,1,,1,1\n,,,,", Ok("*...*/...../.....".into())),
        ("#,#,#\n1,1,1\n,,\n1,1,1\n#,#,#", Ok(".../111/000/111/... 0".into())),
        ("# # #\n1 1 1\n     \n1 1 1\n# # #", Ok(".../111/000/111/... 0".into())),
        ("#,#,#\n,,\n1,1,1", Ok(".../111 0".into())),
        ("Export,,,,\n,,,,\n1,1,,1,1\n*,1,,1,*", unclear(2)),
        ("*,1,,1,*\n1,1,,1,1\n,,,,\nmines,2,,,", unclear(3)),
        ("5x3,,,,\n,,,,\n1,1,,1,1\n*,1,,1,*", Ok("...../...../*...*".into())),
        ("5x3\n,,,,\n*,1,,1,*\n1,1,,1,1\n,,,,", Err(FileError::Position(short))),
        ("mines: 2\n,,,,\n1,1,,1,1\n*,1,,1,*", Ok("...../...../*...*".into())),
    ]);
}

#[test]
fn a_wall_is_not_taken_for_covered_cells() {
    let unclear = |line| Err(FileError::Position(PositionError::UnclearLine { line }));
    assert_reads([
        ("mines: 3\n#######\n#001..#\n#112..#\n#.....#\n#######", unclear(2)),
        ("mines: 3\n#001..#\n#112..#\n#.....#", unclear(2)),
        ("mines: 3\n001..\n112..\n.....\n#####", unclear(5)),
        ("######\n#001*#\n#1121#\n#1*10#\n######", unclear(1)),
        ("5x4\n001..\n112..\n.....\n#####", Ok("001../112../...../..... 0".into())),
        ("mines: 2\n#####\n1M211", Ok("...../1.211 2".into())),
        (
            "mines: 3\n#####\n#111#\n#1.1#\n#111#\n#####",
            Ok("...../.111./.101./.111./..... 3".into()),
        ),
    ]);
}

#[test]
fn a_few_symbols_among_spaces_need_a_size_if_they_may_be_spaced_out() {
    let gaps = || Err(FileError::Position(PositionError::Gaps { line: 2 }));
    assert_reads([
        ("3 mines\n*   \n    \n*   \n  * ", gaps()),
        ("2 mines\n  1  \n2    \n1    ", gaps()),
        ("2 mines\n\"  1 \",\n\"2   \",\n\"    \"", gaps()),
        ("3x3, 2 mines\n  1  \n2    \n1    ", Ok(".1./2../1.. 2".into())),
    ]);
}

#[test]
fn a_symbol_in_doubt_comes_with_its_grid_and_its_meanings() {
    let text = b"2 mines left\n??1..\n??1..\n??1..";
    assert!(Document::read(text, None, None).is_err());
    let grid = PastedGrid::in_doubt(text).unwrap();
    assert_eq!((grid.size.to_string(), grid.total), ("5x3".into(), Total::Left(2)));
    let row = grid.cells[..5].iter().map(|&symbol| grid.symbols[symbol].text);
    assert_eq!(row.collect::<String>(), "??1..");
    let doubtful: Vec<_> = grid.symbols.iter().filter(|it| !it.alternatives.is_empty()).collect();
    let [dot] = doubtful[..] else { panic!("{doubtful:?}") };
    assert_eq!((dot.text, dot.meaning), ('.', Meaning::Covered));
    assert_eq!(dot.alternatives, [Meaning::Number(0)]);
    assert_eq!(PastedGrid::in_doubt(b"mines: 1\n1.\n.."), None);
}
