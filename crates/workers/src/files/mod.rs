//! Reading and writing files. This has a worker of its own, so that no game waits for its download.

mod backups;
pub mod csv;
mod documents;

use minesweeper_model::{
    Timestamp,
    messages::{Reply, files::Request},
};

use crate::answer;

/// Writes a time as `YYYY-MM-DD HH:MM:SS` in the player's zone, which spreadsheets read as a date.
pub type LocalTime = fn(Timestamp) -> String;

/// Does the job in `request`, and posts each reply as it comes.
pub fn serve(
    request: &[u8],
    file: Option<&[u8]>,
    local_time: LocalTime,
    post: &mut dyn FnMut(&[u8]),
) {
    crate::serve(request, post, |request, report| match (request, file) {
        (Request::OpenText(job), _) => answer(job, |job| documents::open_text(&job.text)),
        (Request::ExportGame(job), _) => {
            answer(job, |job| documents::export(job.format, &job.attempt, job.recording))
        }
        (_, None) => Reply::<()>::Unreadable.encode(),
        (Request::OpenFile(job), Some(file)) => {
            answer(job, |job| documents::open_file(&job.name, file))
        }
        (Request::CheckBackup(job), Some(file)) => {
            answer(job, |_| backups::check(file, heartbeat(report)))
        }
        (Request::WriteCsv(job), Some(file)) => {
            answer(job, |_| backups::write_csv(file, local_time, heartbeat(report)))
        }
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
