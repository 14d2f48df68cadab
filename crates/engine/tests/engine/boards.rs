//! Boards as text, and generators of them.
//!
//! A position uses `#` covered, `F` flag, `?` question mark, digits, `*` mine, `X` exploded
//! and `!` wrong flag.

use minesweeper_engine::{
    Click, Coord, Effect, Game, Layout, Move, MoveKind, Position, Rules, Tile,
};
use proptest::{prelude::*, test_runner::RngSeed};

pub struct Table {
    pub game: Game,
    pub rules: Rules,
}

impl Table {
    pub fn new(layout: &str) -> Self {
        Self { game: Game::with_layout(layout.parse().unwrap()), rules: Rules::default() }
    }

    pub fn click(&mut self, click: Click, x: u8, y: u8) -> Effect {
        let played = self.rules.interpret(&self.game, click, Some(Coord::new(x, y)));
        self.game.play(played, self.game.time_ms() + 1000)
    }

    pub fn left(&mut self, x: u8, y: u8) -> Effect {
        self.click(Click::Left, x, y)
    }

    pub fn right(&mut self, x: u8, y: u8) -> Effect {
        self.click(Click::Right, x, y)
    }

    #[track_caller]
    pub fn shows(&self, expected: &str) {
        let expected: Vec<_> = expected.split_whitespace().collect();
        assert_eq!(draw(&self.game), expected);
    }
}

fn draw(game: &Game) -> Vec<String> {
    let symbol = |tile| match tile {
        Tile::Covered => '#',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Blank => '-',
        Tile::Hole => '_',
        Tile::Mine => '*',
        Tile::Exploded => 'X',
        Tile::WrongFlag => '!',
    };
    let size = game.size();
    let row = |y| (0..size.width()).map(|x| symbol(game.tile(Coord::new(x, y)))).collect();
    (0..size.height()).map(row).collect()
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn layouts() -> impl Strategy<Value = Layout> {
    (1..12usize, 1..12usize, 0.02..0.3)
        .prop_flat_map(|(width, height, density)| {
            let cell = prop::bool::weighted(density).prop_map(|mine| if mine { "*" } else { "." });
            let row = prop::collection::vec(cell, width).prop_map(|row| row.concat());
            prop::collection::vec(row, height)
        })
        .prop_filter_map("no safe cell", |rows| rows.join("/").parse().ok())
}

/// Games of any moves, mostly sparing the mines so that they last.
pub fn games() -> impl Strategy<Value = Game> {
    use MoveKind::*;
    let kinds = vec![Reveal, Reveal, Chord, Flag, Question, Unmark, FlagAround, RefusedFlag];
    let step = (prop::sample::select(kinds), 0..12u8, 0..12u8, 0..40_000u32, 0..20);
    (layouts(), prop::collection::vec(step, 0..200)).prop_map(|(layout, steps)| {
        let mut game = Game::with_layout(layout.clone());
        for (kind, x, y, wait, luck) in steps {
            let cell = Coord::new(x, y);
            let fatal = kind == Reveal && layout.size().contains(cell) && layout.is_mine(cell);
            if !fatal || luck == 0 {
                game.play(Move::new(kind, cell), game.time_ms() + wait);
            }
        }
        game
    })
}

/// A board dealt from `seed`, with about `percent` of its safe cells open here and there.
pub fn scattered(level: &str, percent: u64, seed: u64) -> (Position, Layout) {
    let layout = Layout::deal(level.parse().unwrap(), Coord::new(0, 0), seed);
    let mut position = Position::covered(layout.size(), layout.mines());
    let mut noise = seed;
    for cell in layout.size().cells() {
        noise = noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        if let Some(number) = layout.number(cell).filter(|_| (noise >> 33) % 100 < percent) {
            position.open(cell, number);
        }
    }
    (position, layout)
}
