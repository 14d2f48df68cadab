use super::{Lesson, Line, percent};

fn mines(count: i32) -> String {
    format!("{count} {}", if count == 1 { "mine" } else { "mines" })
}

fn are(count: i32) -> &'static str {
    if count == 1 { "is" } else { "are" }
}

fn what(mine: bool) -> &'static str {
    if mine { "a mine" } else { "safe" }
}

/// "other cell is safe", "other cells would be mines" and so on.
fn others(count: usize, mine: bool, supposed: bool) -> String {
    let verb = if supposed { "would be" } else { are(count as i32) };
    match (count, mine) {
        (1, _) => format!("other cell {verb} {}", what(mine)),
        (_, true) => format!("other cells {verb} mines"),
        (_, false) => format!("other cells {verb} safe"),
    }
}

fn its_mines(number: i32) -> String {
    match number {
        1 => "its mine".into(),
        2 => "both its mines".into(),
        _ => format!("all {number} of its mines"),
    }
}

pub fn line(line: Line) -> String {
    use Line::*;
    match line {
        Look(1) => "Look at the ringed number, and the cells that it touches.".into(),
        Look(2) => "Compare the two ringed numbers. Which covered cells do they share?".into(),
        Look(_) => "Look at the ringed numbers together. Try a mine beside them, and see what follows.".into(),
        LookAtCount => "The numbers alone are not enough here. Count the mines that are left.".into(),
        WrongFlag => "The flag at [A] is wrong. Can you see why?".into(),

        Full { number: 1 } => "The 1 at [A] touches only one covered cell, so that cell is a mine.".into(),
        Full { number: 2 } => "The 2 at [A] touches only two covered cells, so both are mines.".into(),
        Full { number } => format!("The {number} at [A] touches only {number} covered cells, so all of them are mines."),
        EasyMines => "First, the easy mines. Each ringed number touches only as many covered cells as it shows, so those are all mines.".into(),
        Satisfied { number: 0, .. } => "[A] touches no mine, so every cell around it is safe.".into(),
        Satisfied { number, safe } => format!("The {number} at [A] already has {}, so its {}.", its_mines(number), others(safe, false, false)),
        Reduce([a, b]) => {
            let needs = |(number, need), at| match number - need {
                0 => format!("{number} at {at} needs {need}"),
                _ => format!("{number} at {at} needs only {need} more"),
            };
            let pattern = match (a.1, b.1) { (1, 1) => " That is a 1-1 in disguise.", (2, 1) => " That is a 1-2 in disguise.", _ => "" };
format!("Take away the mines that you know: the {}, and the {}.{pattern}", needs(a, "[A]"), needs(b, "[B]"))
}
Inside { need, safe } => format!("The {} that [A] needs must be in the cells it shares with [B]. That gives [B] all it needs, so [B]’s {}.", if need == 1 { "mine".into() } else { mines(need) }, others(safe, false, false)),
Outside { need, most, mines: count } => format!("[A] needs {}. The cells it shares with [B] can hold only {most}, or [B] would have too many. So [A]’s {}.", mines(need), others(count, true, false)),
Wall { twos: 1 } => "Worth remembering: along a wall, a 1-2-1 always has its mines facing the 1s.".into(),
Wall { .. } => "Worth remembering: along a wall, a 1-2-2-1 always has its mines facing the 2s.".into(),
UsedUp { most, safe } => format!("[A] still needs {} from the shared cells. That gives [B] all it needs, so [B]’s {}.", mines(most), others(safe, false, false)),
        MinesLeft { found: 0, left } => format!("The whole board has {}.", mines(left)),
        MinesLeft { found, left: 0 } => format!("The board has {}, and none is left to find.", mines(found)),
        MinesLeft { found, left } => format!("Of the board’s {}, {found} {} known. That leaves {left} to find.", mines(found + left), are(found)),
        AddsUp { numbers: 0, mine: false, .. } => "So every other covered cell is safe.".into(),
        AddsUp { numbers: 0, mine: true, .. } => "Just that many cells are left, so they are all mines.".into(),
        AddsUp { numbers, need, others: count, mine } => {
            let who = match numbers {
                1 => format!("The ringed number needs {need}"),
                _ => format!("The ringed numbers share no cells, and need {need} between them"),
            };
            match mine {
                true => format!("{who}. That leaves {} for as many other cells.", mines(count as i32)),
                false => format!("{who}. That leaves no mine for anywhere else, so the {}.", others(count, false, false)),
            }
        }

        Suppose { mine, nested: false } => format!("Suppose that [A] were {}…", what(mine)),
        Suppose { mine, nested: true } => format!("That does not settle it yet. Suppose also that [A] were {}…", what(mine)),
        Would { number, mine: false, cells } => format!("Then the {number} at [B] would have {}, so its {}.", its_mines(number), others(cells, false, true)),
        Would { number, mine: true, cells: 1 } => format!("Then the {number} at [B] would need a mine in its last cell."),
        Would { number, mine: true, cells } => format!("Then the {number} at [B] would need mines in its last {cells} cells."),
        WouldPair { need, mines: 0, safe, .. } => format!("Then [B] would get its {} from cells it shares with [C]. That would give [C] all it needs, so [C]’s {}.", if need == 1 { "mine".into() } else { mines(need) }, others(safe, false, true)),
        WouldPair { need, most, mines: count, safe } => {
            let also = if safe == 0 { String::new() } else { format!(", and [C]’s {}", others(safe, false, true)) };
            format!("Then [B] would need {}, with only {most} in the cells that it shares with [C]. So [B]’s {}{also}.", mines(need), others(count, true, true))
        }
        Breaks { number, too_many: true } => format!("But then the {number} at [B] would touch too many mines."),
        Breaks { number, too_many: false } => format!("But then the {number} at [B] would have too few cells left for its {}.", if number == 1 { "mine" } else { "mines" }),
        PairBreaks { need, most, own: 0 } => format!("But then [B] would need {} from cells that [C] touches too, and [C] has room for only {most}.", mines(need)),
        PairBreaks { need, most, own } => format!("But then [B] would need {}. It could get only {most} from the cells that it shares with [C], and {own} from the rest.", mines(need)),
        TooFewLeft { need: 0, .. } => "But that would take more mines than the board has.".into(),
        TooFewLeft { need, left: ..=0 } => format!("But then no mine would be left, and the ringed numbers would still need {need}."),
        TooFewLeft { need, left } => format!("But then only {} would be left, and the ringed numbers would need {need}.", mines(left)),
        TooManyLeft { room: 0, left } => format!("But then {} would be left over, with nowhere to go.", mines(left)),
        TooManyLeft { room, left } => format!("But then {} would be left, and the numbers would leave room for only {room}.", mines(left)),
        WouldHaveTo { mine } => format!("So [A] would have to be {}.", what(mine)),
        EveryWay { mine, total: false } => format!("Suppose that [A] were {}. Then every way to place mines in the striped cells breaks a ringed number.", what(mine)),
        EveryWay { mine, total: true } => format!("Suppose that [A] were {}. Then every way to satisfy the ringed numbers gives the wrong number of mines.", what(mine)),
        So { mine } => format!("That cannot be, so [A] is {}.", what(mine)),
        Likewise { others: 1 } => "The same goes for the other marked cell.".into(),
        Likewise { .. } => "The same goes for the other marked cells.".into(),

        MustGuess => "No cell can be proved safe here, so you have to guess.".into(),
        TooTangled => "This position is too tangled to work out in full, and no short proof was found.".into(),
        BestGuess { chance: 0.0, .. } => "[A] is safe, but the proof is too long to tell.".into(),
BestGuess { chance, exact } => format!("[A] is the best bet, with {}a {}% chance of a mine.", if exact { "" } else { "about " }, percent(chance)),
        NotSafest => "Another cell is safer for one move, but this one is likelier to lead somewhere.".into(),

        WasProved { mine } => format!("[A] can be proved {}.", what(mine)),
        WasProvable { mine: true } => "[A] is a mine, and the numbers prove it.".into(),
        WasProvable { mine: false } => "[A] is no mine: the numbers prove it safe.".into(),
        UnprovedFlag { chance } => format!("Nothing proves a mine at [A] yet. The chance is {}%.", percent(chance)),
        Misled { provable: true } => "The flag at [B] is wrong, so the chord on [A] opens the real mine. The numbers prove [B] safe.".into(),
        Misled { provable: false } => "The flag at [B] was a guess, and it is wrong. So the chord on [A] opens the real mine.".into(),
        Needless { risk } => format!("[A] is a guess, with a {}% chance of a mine. There is no need: [B] is safe.", percent(risk)),
        Forced { risk, best: None } => format!("No cell is safe here. [A] is the best guess, with a {}% chance of a mine.", percent(risk)),
        Forced { risk, best: Some(best) } => format!("No cell is safe here. [A] has a {}% chance of a mine; the best guess is [B], at {}%.", percent(risk), percent(best)),
    }
}

pub fn lesson(lesson: Lesson) -> &'static [&'static str] {
    match lesson {
        Lesson::Numbers => &[
            "A number counts the mines in the cells that it touches, corners included.",
            "The 1 at [A] touches only one covered cell, so that cell is its mine.",
            "The 1 at [B] touches the same mine, so its other cell is safe. Open it, then clear the board the same way.",
        ],
        Lesson::Flags => &[
            "A flag marks a mine, so that you need not work it out again. Hold a cell, right-click it, or press F.",
            "When a number touches only as many covered cells as it shows, like [A], they are all mines. Flag every mine on this board.",
        ],
        Lesson::Chords => &[
            "The 1 at [A] has its flag, so all its other cells are safe. A chord opens them in one move.",
            "Tap or click [A] itself to chord. Then clear the board with flags and chords alone.",
        ],
        Lesson::OneOne => &[
            "No number here is enough alone, so compare two. [A]’s mine is in one of the striped cells.",
            "[B] touches both of those, so that is its mine too. Its other cell must be safe: open it, and clear the board.",
        ],
        Lesson::OneTwo => &[
            "[A] needs two mines. The striped cells can hold only one, because they both touch the 1 at [B].",
            "So [A]’s third cell is a mine, and its other mine is a striped cell. That is [B]’s one mine, so [C] is safe. Clear the board.",
        ],
        Lesson::OneTwoOne => &[
            "This is a 1-2 from both sides. Each 1 pushes one of [A]’s mines to the far end.",
            "Along a wall, a 1-2-1 always has its mines facing the 1s, and a safe cell facing the 2. Clear the board.",
        ],
        Lesson::OneTwoTwoOne => &[
            "Here are two 1-2s, back to back. Each 1 pushes a mine to face the far 2.",
            "Along a wall, a 1-2-2-1 always has its mines facing the 2s, and safe cells facing the 1s. Clear the board.",
        ],
        Lesson::Reduction => &[
            "Take away the mines that you know, and a big number becomes a small one.",
            "Less their flags, [A] and [B] each need just one mine. That is a 1-1 in disguise: use it, and clear the board.",
        ],
        Lesson::Holes => &[
            "The 1-1 works in any direction. [A]’s mine is in one of the striped cells.",
            "[B], in the hole, touches them too. So the whole row behind it is safe. Clear the board.",
        ],
        Lesson::Chains => &[
            "When no two numbers help, suppose that a cell is a mine, and follow the numbers until one breaks.",
            "Try it with [A]. If a mine there breaks one of the ringed numbers, it is safe. Then clear the board.",
        ],
        Lesson::Counting => &[
            "Near the end, the mine counter is a clue too. See how many mines are left.",
            "Two mines are left. [A] needs one of them, and [B] the other. So every covered cell that is not striped is safe. Clear the board.",
        ],
        Lesson::WholeBoard => &[
            "Now a whole board. Try single numbers first, then pairs, and count at the end.",
            "You never need to guess here. If you are stuck, ask for a hint.",
        ],
    }
}
