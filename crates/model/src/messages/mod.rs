//! What the page and its two workers say to each other.

pub mod files;
pub mod solver;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The first byte of every request. A tab that outlives an update can meet the next release's
/// worker, so raise this with any change to the messages, or to the types and phrases in them.
const VERSION: u8 = 7;

/// A worker replies with progress any number of times, and then with one of the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply<Answer> {
    /// The request is from another release. This stays first, so that every release can read it.
    OtherVersion,
    /// How far the work has got, in percent. A worker says 0 as it begins.
    Progress(u8),
    Done(Answer),
}

pub fn encode_request(request: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(&(VERSION, request)).expect("messages are plain data")
}

/// Returns `None` for a request from another release.
pub fn decode_request<Request: DeserializeOwned>(bytes: &[u8]) -> Option<Request> {
    postcard::from_bytes(bytes.strip_prefix(&[VERSION])?).ok()
}

impl<Answer: Serialize + DeserializeOwned> Reply<Answer> {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("messages are plain data")
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
