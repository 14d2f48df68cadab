//! Posting a request and reading its replies.

use minesweeper_model::messages::{Job, Reply, encode_request, files, solver};

pub const BACKUP: &str = include_str!("../../../../tests/frozen/backup-v1.json");

pub fn request(job: impl Job) -> Vec<u8> {
    encode_request(&job.into_request())
}

pub fn solver_replies(request: &[u8]) -> Vec<Vec<u8>> {
    let mut replies = Vec::new();
    minesweeper_workers::solver::serve(request, &mut |reply| replies.push(reply.into()));
    replies
}

/// A date is written as its milliseconds.
pub fn file_replies(request: &[u8], file: Option<&[u8]>) -> Vec<Vec<u8>> {
    let mut replies = Vec::new();
    let post = &mut |reply: &[u8]| replies.push(reply.into());
    minesweeper_workers::files::serve(request, file, |date| date.ms().to_string(), post);
    replies
}

pub fn without_answers(replies: Vec<Vec<u8>>) -> Vec<Reply<()>> {
    replies.iter().map(|reply| Reply::decode(reply).unwrap()).collect()
}

pub fn ask_solver<J: Job<Request = solver::Request>>(job: J) -> J::Answer {
    answer_in::<J>(solver_replies(&request(job)))
}

pub fn ask_file_worker<J: Job<Request = files::Request>>(job: J, file: Option<&[u8]>) -> J::Answer {
    answer_in::<J>(file_replies(&request(job), file))
}

fn answer_in<J: Job>(replies: Vec<Vec<u8>>) -> J::Answer {
    let Some(Reply::Done(answer)) = Reply::decode(replies.last().unwrap()) else {
        panic!("the last reply is no answer")
    };
    answer
}

#[test]
fn a_worker_says_that_it_has_begun_before_it_answers() {
    let replies = without_answers(file_replies(&request(files::CheckBackup {}), None));
    assert_eq!(replies, [Reply::Progress(0), Reply::Unreadable]);
}

#[test]
fn a_request_from_another_release_is_refused() {
    let version = encode_request(&())[0];
    for request in [&[version - 1, 3][..], &[version + 1, 3], &[version, 99], &[]] {
        assert_eq!(without_answers(solver_replies(request)), [Reply::OtherVersion]);
        assert_eq!(without_answers(file_replies(request, None)), [Reply::OtherVersion]);
    }
}

#[test]
fn the_refusal_is_the_byte_that_every_release_reads() {
    assert_eq!(Reply::<()>::OtherVersion.encode(), [0]);
}
