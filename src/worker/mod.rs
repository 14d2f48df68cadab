//! The work that can take longer than a frame. It runs in the worker, and only the messages are
//! part of the page's own wasm.

mod jobs;
mod messages;

pub use messages::{Clash, Job, Percents, Record, Reply, Seen, Source, VERSION, encode};

/// Does the job in `request`, and posts each reply as it comes.
pub fn serve(request: &[u8], post: &mut dyn FnMut(&[u8])) {
    let reply = match postcard::from_bytes(request) {
        Ok((VERSION, job)) => work(job, &mut |percent| post(&encode(&Reply::Progress(percent)))),
        _ => Reply::OtherVersion,
    };
    post(&encode(&reply));
}

pub fn work(job: Job, report: &mut dyn FnMut(u8)) -> Reply {
    jobs::work(job, report).unwrap_or(Reply::Nothing)
}

#[cfg(test)]
mod tests {

    use minesweeper_engine::{Coord, Difficulty, Level};

    use super::*;

    #[test]
    fn a_request_from_another_release_is_refused() {
        let job = Job::Deal {
            level: Level::default(),
            first: Coord::new(0, 0),
            difficulty: Difficulty::Any,
            seed: 1,
        };
        let replies = |request: &[u8]| {
            let mut replies = Vec::new();
            serve(request, &mut |reply| replies.push(reply.to_vec()));
            replies
        };
        assert_eq!(replies(&encode(&(VERSION, &job))), [encode(&work(job.clone(), &mut |_| {}))]);
        assert_eq!(replies(&encode(&(VERSION + 1, &job))), [[0]]);
        assert_eq!(replies(&[VERSION, 99]), [[0]]);
    }
}
