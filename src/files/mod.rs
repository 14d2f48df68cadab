//! Reading and writing files. It runs in a worker of its own, which is loaded only for such a task,
//! so that no game waits for this code. Only the messages are part of the page's own wasm.

mod backups;
mod documents;
mod messages;

pub use messages::{Answer, Checked, Export, Opened, Task};

use crate::worker::{VERSION, encode};

/// What the tasks need from the browser.
pub struct Host {
    /// Takes an encoding's standard label, and refuses bytes that are not valid in it.
    pub decode: fn(&str, &[u8]) -> Option<String>,
    /// A date as `YYYY-MM-DD HH:MM:SS`.
    pub local_time: fn(u64) -> String,
}

/// Does the task in `request`, and returns the encoded [`Answer`].
pub fn serve(request: &[u8], file: &[u8], host: &Host) -> Vec<u8> {
    match postcard::from_bytes(request) {
        Ok((VERSION, Task::Open { name, language })) => {
            documents::open(&name, file, language, host)
        }
        Ok((VERSION, Task::Export(format, record, guest))) => {
            let written = documents::export(format, &record, guest);
            encode(&written.as_ref().map_or(Answer::OtherVersion, |file| Answer::Written(file, 1)))
        }
        Ok((VERSION, Task::CheckBackup)) => backups::check(file, host),
        Ok((VERSION, Task::WriteCsv)) => backups::write_csv(file, host),
        _ => encode(&Answer::OtherVersion),
    }
}

#[cfg(test)]
mod tests;
