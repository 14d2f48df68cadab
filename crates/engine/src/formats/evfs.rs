//! Metasweeper's container for a run of EVF replays.

use super::{
    FileError,
    bytes::{Bytes, Result},
    events::Replay,
    evf,
};

/// The replay in a container that holds only one, or `None` if the file is no such container.
pub fn read(bytes: &[u8]) -> Option<Result<Replay>> {
    let mut file = Bytes(bytes.strip_prefix(&[0])?);
    let checksum_length = file.u16().ok()?;
    file.until_zero().ok()?;
    let length = file.u32().ok()?;
    // It has no signature, so only a replay in the right place tells it from any other file.
    let replay = evf::read(file.take(length.try_into().ok()?).ok()?).ok()?;
    let holds_more = file.0.len() > usize::from(checksum_length);
    Some(if holds_more { Err(FileError::SeveralReplays) } else { Ok(replay) })
}
