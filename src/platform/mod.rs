//! The browser: everything that reads the outside world or changes it.

pub mod backups;
pub mod clock;
pub mod crash;
mod database;
mod double_tap;
pub mod effects;
mod files;
pub mod haptics;
pub mod history;
mod launch;
mod navigation;
mod offline;
pub mod page;
mod preferences;
mod saved_games;
mod sound;
mod storage;
mod tab;
mod worker;
