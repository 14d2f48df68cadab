//! The browser: everything that reads the outside world or changes it.

mod back_button;
pub mod backups;
pub mod clock;
pub mod crash;
mod database;
mod double_tap;
pub mod effects;
pub mod file_worker;
pub mod haptics;
pub mod history;
pub mod importing;
pub mod incoming;
mod launch;
mod navigation;
pub mod outgoing;
pub mod page;
mod preferences;
mod saved_games;
pub mod scripts;
mod shortcuts;
mod storage;
mod tab;
mod timers;
mod worker;
