use minesweeper_engine::{Coord, Game, Layout, Move, MoveKind, Status, Tile};
use proptest::{prelude::*, sample::Index};

use crate::boards::{games, layouts, seeded};

/// Sweeps the whole board until nothing more opens.
fn plain_flood(layout: &Layout, flags: &[Coord], first: Coord) -> Vec<Coord> {
    let mut open = vec![first];
    loop {
        let by_zero = |cell: &Coord| {
            open.iter().any(|&zero| layout.number(zero) == Some(0) && zero.touches(*cell))
        };
        let mut covered = layout.size().cells().filter(|cell| !open.contains(cell));
        let next = covered.find(|cell| !flags.contains(cell) && by_zero(cell));
        drop(covered);
        match next {
            Some(cell) => open.push(cell),
            None => return open,
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn numbers_count_adjacent_mines(layout in layouts()) {
        let size = layout.size();
        for cell in size.cells().filter(|&cell| !layout.is_mine(cell)) {
            let mines = size.cells().filter(|&c| c.touches(cell) && layout.is_mine(c)).count();
            prop_assert_eq!(layout.number(cell), Some(mines as u8));
        }
        prop_assert_eq!(layout.to_string().parse(), Ok(layout));
    }

    #[test]
    fn the_flood_matches_a_plain_one(layout in layouts(), first: Index, flags: [Index; 5]) {
        let cells: Vec<_> = layout.size().cells().collect();
        let safe: Vec<_> = cells.iter().copied().filter(|&cell| !layout.is_mine(cell)).collect();
        let first = *first.get(&safe);
        let flags: Vec<_> = flags.iter().map(|i| *i.get(&cells)).filter(|&c| c != first).collect();

        let mut game = Game::with_layout(layout.clone());
        for &flag in &flags {
            game.play(Move::new(MoveKind::Flag, flag), 0);
        }
        game.play(Move::new(MoveKind::Reveal, first), 0);

        let expected = plain_flood(&layout, &flags, first);
        for cell in cells {
            prop_assert_eq!(matches!(game.tile(cell), Tile::Open(_)), expected.contains(&cell));
        }
    }

    #[test]
    fn the_counter_and_status_match_a_recount(game in games()) {
        let count = |test: fn(Tile) -> bool| {
            game.size().cells().filter(|&cell| test(game.tile(cell))).count()
        };
        let flags = count(|tile| matches!(tile, Tile::Flag | Tile::WrongFlag));
        prop_assert_eq!(game.mines_left(), i32::from(game.mines()) - flags as i32);

        let expected = match count(|tile| matches!(tile, Tile::Open(_))) {
            _ if count(|tile| tile == Tile::Exploded) > 0 => Status::Lost,
            0 => Status::Ready,
            open if open + usize::from(game.mines()) == game.size().area() => Status::Won,
            _ => Status::Playing,
        };
        prop_assert_eq!(game.status(), expected);
    }
}
