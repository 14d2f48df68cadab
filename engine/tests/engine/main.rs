//! The engine, tested through its public items.

#![cfg(test)]

mod boards;
mod dealing;
mod levels;
mod mouse;
mod properties;
mod records;
mod rules;
mod stats;
