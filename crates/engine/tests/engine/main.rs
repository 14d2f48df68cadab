//! The engine, tested through its public items.

#![cfg(test)]

mod boards;
mod campaign;
mod checks;
mod dealing;
mod diagnosis;
mod dialects;
mod fair_play;
mod formats;
mod guesses;
mod hints;
mod incomplete;
mod learning;
mod levels;
mod losses;
mod made_files;
mod mouse;
mod no_guess;
mod notations;
mod pages;
mod par;
mod pastes;
mod plain;
mod plain_puzzles;
mod positions;
mod properties;
mod puzzle_proofs;
mod puzzles;
mod records;
mod review;
mod rules;
mod shapes;
mod solver;
mod stats;
mod symbols;
#[path = "../../examples/campaign/trick.rs"]
mod trick;
mod words;
