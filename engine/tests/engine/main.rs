//! The engine, tested through its public items.

#![cfg(test)]

mod boards;
mod dealing;
mod levels;
mod mouse;
mod no_guess;
mod plain;
mod positions;
mod properties;
mod records;
mod rules;
mod solver;
mod stats;
