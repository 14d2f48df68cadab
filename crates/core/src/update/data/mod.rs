//! What comes in and goes out: links, files, backups and the stores.

pub mod backups;
pub mod file_task;
pub mod files;
pub mod keeping;
pub mod links;
pub mod pictures;
pub mod storage;
