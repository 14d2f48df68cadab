//! The browser: everything that reads the outside world or changes it.

pub mod clock;
pub mod crash;
pub mod effects;
pub mod haptics;
pub mod navigation;
pub mod offline;
pub mod page;
mod saves;
mod sound;
mod storage;
