//! The work that is kept off the page's thread. The library is plain Rust, and each binary in
//! `bin/` joins one part of it to `assets/worker-start.js`.

pub mod files;
pub mod reader;
pub mod solver;

use minesweeper_model::messages::{Job, Reply, decode_request};
use serde::de::DeserializeOwned;

/// Decodes a request, hands it to `work` with a way to report progress, and posts each reply.
fn serve<Request: DeserializeOwned>(
    request: &[u8],
    post: &mut dyn FnMut(&[u8]),
    work: impl FnOnce(Request, &mut dyn FnMut(u8)) -> Vec<u8>,
) {
    let Some(request) = decode_request(request) else {
        return post(&Reply::<()>::OtherVersion.encode());
    };
    let mut report = |percent| post(&Reply::<()>::Progress(percent).encode());
    report(0);
    let last_reply = work(request, &mut report);
    post(&last_reply);
}

/// The reply that holds what `work` makes of `job`.
fn answer<J: Job>(job: J, work: impl FnOnce(J) -> J::Answer) -> Vec<u8> {
    Reply::Done(work(job)).encode()
}
