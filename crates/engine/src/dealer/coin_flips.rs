//! Spots the commonest forced guesses on squares, straight from the mines, a row at a time.
//! That is far cheaper than playing up to them, and it turns away only boards that the solver would.

/// The widest board whose rows fit, with a wall on each side.
pub const WIDEST: u8 = 62;

/// `walls` has a bit for each mine and for all that lies off the board, which is from bit 1 of
/// the second row to the last row but one.
pub fn has_coin_flip(walls: &[u64], width: u8) -> bool {
    let board = ((1 << width) - 1) << 1;
    let has_right = board & board >> 1;
    let three = |row: u64| row & row << 1 & row >> 1;
    let ends = |row: u64| row << 1 & row >> 2;

    // A mine and a safe cell side by side, which no number can tell apart.
    let across = walls
        .windows(3)
        .map(|rows| (rows[1] ^ rows[1] >> 1) & has_right & ends(rows[0] & rows[1] & rows[2]));
    let taller = walls.windows(4).map(|rows| {
        let differ = (rows[1] ^ rows[2]) & board;
        let down = differ & three(rows[0] & rows[3]);
        // Two mines on either diagonal of a square, with walls at its corners.
        let square = differ & differ >> 1 & (rows[1] ^ rows[1] >> 1) & ends(rows[0] & rows[3]);
        down | square
    });
    across.chain(taller).fold(0, |found, flips| found | flips) != 0
}
