//! Posting a request and reading its replies.

use minesweeper_model::messages::{Reply, encode_request, files, solver};
use serde::{Serialize, de::DeserializeOwned};

pub const BACKUP: &str = include_str!("../../../../tests/frozen/backup-v1.json");

pub fn solver_replies(request: &[u8]) -> Vec<Reply<solver::Answer>> {
    let mut replies = Vec::new();
    minesweeper_workers::solver::serve(request, &mut |reply| replies.push(decode(reply)));
    replies
}

/// A date is written as its milliseconds.
pub fn file_replies(request: &[u8], file: Option<&[u8]>) -> Vec<Reply<files::Answer>> {
    let mut replies = Vec::new();
    let post = &mut |reply: &[u8]| replies.push(decode(reply));
    minesweeper_workers::files::serve(request, file, |date| date.ms().to_string(), post);
    replies
}

pub fn ask_solver(job: solver::Job) -> solver::Answer {
    answer_in(solver_replies(&encode_request(&job)))
}

pub fn ask_file_worker(task: files::Task, file: Option<&[u8]>) -> files::Answer {
    answer_in(file_replies(&encode_request(&task), file))
}

fn decode<Answer: Serialize + DeserializeOwned>(reply: &[u8]) -> Reply<Answer> {
    Reply::decode(reply).unwrap()
}

fn answer_in<Answer>(mut replies: Vec<Reply<Answer>>) -> Answer {
    let Some(Reply::Done(answer)) = replies.pop() else { panic!("the last reply is no answer") };
    answer
}

#[test]
fn a_worker_says_that_it_has_begun_before_it_answers() {
    let replies = file_replies(&encode_request(&files::Task::CheckBackup), None);
    assert_eq!(replies, [Reply::Progress(0), Reply::Done(files::Answer::Unreadable)]);
}

#[test]
fn a_request_from_another_release_is_refused() {
    let version = encode_request(&())[0];
    for request in [&[version - 1, 3][..], &[version + 1, 3], &[version, 99], &[]] {
        assert_eq!(solver_replies(request), [Reply::OtherVersion]);
        assert_eq!(file_replies(request, None), [Reply::OtherVersion]);
    }
}

#[test]
fn the_refusal_is_the_byte_that_every_release_reads() {
    assert_eq!(Reply::<solver::Answer>::OtherVersion.encode(), [0]);
}
