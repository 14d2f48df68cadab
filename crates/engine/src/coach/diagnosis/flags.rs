//! Which flags a chord used.

use std::collections::{HashMap, HashSet};

use crate::{Coord, Effect, Game, MoveKind, Tile};

struct Flag {
    cell: Coord,
    planted_by: usize,
    removed_by: Option<usize>,
    is_used: bool,
}

pub struct FlagUse {
    /// In the order in which they were planted.
    flags: Vec<Flag>,
    /// For each move that planted or removed flags, whether all of those went unused.
    in_vain: HashMap<usize, bool>,
}

impl FlagUse {
    pub fn of(game: &Game) -> Self {
        let (mut replayed, mut flags) = (game.rewound(0), Vec::<Flag>::new());
        // The place in `flags` of the one that stands on each cell.
        let mut standing = HashMap::<Coord, usize>::new();
        for (index, timed) in game.moves().iter().enumerate() {
            let effect = replayed.play(timed.played, timed.time_ms);
            let Some(at) = timed.played.cell else { continue };
            let around = game.size().neighbours(at);
            match effect {
                Effect::Opened(_) | Effect::Exploded if timed.played.kind == MoveKind::Chord => {
                    around
                        .filter_map(|cell| standing.get(&cell))
                        .for_each(|&nth| flags[nth].is_used = true);
                }
                Effect::Marked(_) => {
                    for cell in around.chain([at]) {
                        if replayed.tile(cell) == Tile::Flag {
                            standing.entry(cell).or_insert_with(|| {
                                flags.push(Flag {
                                    cell,
                                    planted_by: index,
                                    removed_by: None,
                                    is_used: false,
                                });
                                flags.len() - 1
                            });
                        } else if let Some(nth) = standing.remove(&cell) {
                            flags[nth].removed_by = Some(index);
                        }
                    }
                }
                _ => {}
            }
        }

        let mut in_vain = HashMap::new();
        for flag in &flags {
            for index in [flag.planted_by].into_iter().chain(flag.removed_by) {
                *in_vain.entry(index).or_insert(true) &= !flag.is_used;
            }
        }
        Self { flags, in_vain }
    }

    /// Whether the move at this place did nothing but plant or remove flags that no chord used.
    pub fn was_in_vain(&self, index: usize) -> bool {
        self.in_vain.get(&index) == Some(&true)
    }

    /// The cells that had a flag, and never one that was used.
    pub fn unused_cells(&self) -> Vec<Coord> {
        let mut done: HashSet<Coord> =
            self.flags.iter().filter(|flag| flag.is_used).map(|flag| flag.cell).collect();
        self.flags.iter().map(|flag| flag.cell).filter(|&cell| done.insert(cell)).collect()
    }
}
