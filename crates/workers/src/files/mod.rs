//! Reading and writing files. This has a worker of its own, so that no game waits for its download.

mod backups;
pub mod csv;
mod documents;

use minesweeper_model::{
    Timestamp,
    messages::files::{Answer, Task},
};

/// Writes a time as `YYYY-MM-DD HH:MM:SS` in the player's zone, which spreadsheets read as a date.
pub type LocalTime = fn(Timestamp) -> String;

/// Does the task in `request`, and posts each reply as it comes.
pub fn serve(
    request: &[u8],
    file: Option<&[u8]>,
    local_time: LocalTime,
    post: &mut dyn FnMut(&[u8]),
) {
    crate::serve(request, post, |task, report| match (task, file) {
        (Task::OpenText(text), _) => documents::open_text(&text),
        (Task::Export { format, attempt, recording }, _) => {
            documents::export(format, &attempt, recording)
        }
        (_, None) => Answer::Unreadable,
        (Task::OpenFile { name }, Some(file)) => documents::open_file(&name, file),
        (Task::CheckBackup, Some(file)) => backups::check(file, heartbeat(report)),
        (Task::WriteCsv, Some(file)) => backups::write_csv(file, local_time, heartbeat(report)),
    });
}

/// Returns a function to call for each game, which now and then tells the page that work goes on.
fn heartbeat(report: &mut dyn FnMut(u8)) -> impl FnMut() {
    const GAMES_PER_BEAT: usize = 1000;
    let mut games = 0;
    move || {
        games += 1;
        if games % GAMES_PER_BEAT == 0 {
            report(0);
        }
    }
}
