//! The work that is kept off the page's thread. The library is plain Rust, and each binary in
//! `bin/` joins one half of it to `assets/worker-start.js`.

pub mod files;
pub mod solver;

use minesweeper_model::messages::{Reply, decode_request};
use serde::{Serialize, de::DeserializeOwned};

/// Decodes a request, hands it to `work` with a way to report progress, and posts each reply.
fn serve<Request: DeserializeOwned, Answer: Serialize + DeserializeOwned>(
    request: &[u8],
    post: &mut dyn FnMut(&[u8]),
    work: impl FnOnce(Request, &mut dyn FnMut(u8)) -> Answer,
) {
    let Some(request) = decode_request(request) else {
        return post(&Reply::<Answer>::OtherVersion.encode());
    };
    let mut report = |percent| post(&Reply::<Answer>::Progress(percent).encode());
    report(0);
    let answer = work(request, &mut report);
    post(&Reply::Done(answer).encode());
}
