//! The real binary, with real arguments and input.

#![cfg(test)]

#[path = "../common/mod.rs"]
mod common;
mod files;
mod games;
mod positions;
mod puzzles;
mod shapes;
mod terminal;
