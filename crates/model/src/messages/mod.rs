//! What the page and its workers say to each other.

/// Declares a worker's jobs, each as `Name { fields } -> Answer;`. That gives a struct for each, and
/// the `Request` that holds any of them.
macro_rules! jobs {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* } -> $answer:ty;)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Request {
            $($name($name),)*
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            pub struct $name {
                $(pub $field: $type,)*
            }

            impl super::Job for $name {
                type Request = Request;
                type Answer = $answer;

                fn into_request(self) -> Request {
                    Request::$name(self)
                }
            }
        )*
    };
}

pub mod files;
pub mod reader;
pub mod solver;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The first byte of every request. A tab that outlives an update can meet the next release's
/// worker, so raise this with any change to the messages, or to the types and phrases in them.
const VERSION: u8 = 11;

/// Something for a worker to do, which has its own type of answer.
pub trait Job {
    /// It says which worker that is.
    type Request: Serialize;
    type Answer: Serialize + DeserializeOwned;

    fn into_request(self) -> Self::Request;
}

/// A worker replies with progress any number of times, and then with one of the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply<Answer> {
    /// The request is from another release. This stays first, so that every release can read it.
    OtherVersion,
    /// How far the work has got, in percent. A worker says 0 as it begins.
    Progress(u8),
    Done(Answer),
    /// The browser would not hand over the job's file, as happens with a folder.
    Unreadable,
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

    /// A `Reply<()>` reads any reply, and passes over its answer.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
