//! Game IDs from Simon Tatham's Mines: alone, in a link, or in a saved game.

use sha1_smol::Sha1;

use super::{Document, FileError, bytes::Result};
use crate::{Coord, Layout, LayoutError, PositionError, Size};

/// `None` if the text holds no ID. It must be in lower case.
pub fn read(text: &str) -> Option<Result<Document>> {
    let saved = |key| {
        text.lines()
            .filter_map(|line| line.trim().strip_prefix(key))
            .find_map(|rest| rest.splitn(3, ':').nth(2))
    };
    if let Some((parameters, description)) = saved("cparams").zip(saved("desc")) {
        return read_id(&format!("{parameters}:{description}"));
    }
    let words = text
        .lines()
        .zip(1..)
        .flat_map(|(line, number)| line.split_whitespace().map(move |word| (word, number)));
    let mut ids =
        words.filter(|(word, _)| word.contains([':', '#', '%'])).filter_map(|(word, line)| {
            let id =
                word.split_once(".html#").map_or(word, |(_, id)| id).trim_matches(['`', '"', '.']);
            Some((read_id(&id.replace("%3a", ":").replace("%2c", ",").replace("%23", "#"))?, line))
        });
    let (first, _) = ids.next()?;
    Some(first.and_then(
        |first| match ids.find(|(id, _)| id.as_ref().is_ok_and(|id| *id != first)) {
            Some((_, line)) => Err(FileError::Position(PositionError::Several { line })),
            None => Ok(first),
        },
    ))
}

fn read_id(id: &str) -> Option<Result<Document>> {
    let (parameters, description) = id.split_once([':', '#'])?;
    let number = |text: &'_ str| {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        Some((text[..digits].parse::<u32>().ok()?, digits))
    };
    let (width, digits) = number(parameters)?;
    let stated_height =
        parameters[digits..].strip_prefix('x').and_then(number).map(|(height, _)| height);
    // A time of day and a title such as "9x9:" have this shape too.
    let is_plain =
        |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b',');
    // So has a row with `#` for a covered cell.
    let is_row = parameters.contains(',') || stated_height.is_none() && id.contains('#');
    if is_row
        || !is_plain(parameters)
        || !is_plain(description)
        || description.is_empty()
        || stated_height.is_none() && description.len() < 8
    {
        return None;
    }
    Some(match id.as_bytes()[parameters.len()] {
        b':' if !description.starts_with('r') => {
            board(width, stated_height.unwrap_or(width), description)
        }
        _ => Err(FileError::NoLayout),
    })
}

fn board(width: u32, height: u32, description: &str) -> Result<Document> {
    let side = |side| u8::try_from(side).map_err(|_| LayoutError::TooLarge);
    let size = Size::new(side(width)?, side(height)?).ok_or(LayoutError::Empty)?;
    let (first, digits) = match description.splitn(3, ',').collect::<Vec<_>>()[..] {
        [x, y, digits] => (
            Some(Coord::new(
                x.parse().or(Err(FileError::Mines))?,
                y.parse().or(Err(FileError::Mines))?,
            )),
            digits,
        ),
        [digits] => (None, digits),
        _ => return Err(FileError::Cut),
    };
    let is_masked = digits.starts_with('m');
    let digits = digits.strip_prefix(['m', 'u']).unwrap_or(digits);
    match digits.len().cmp(&size.area().div_ceil(4)) {
        std::cmp::Ordering::Less => return Err(FileError::Cut),
        std::cmp::Ordering::Greater => return Err(FileError::Mines),
        std::cmp::Ordering::Equal => {}
    }
    let nibbles: Vec<u8> = digits
        .chars()
        .map(|digit| Some(digit.to_digit(16)? as u8))
        .collect::<Option<_>>()
        .ok_or(FileError::Mines)?;
    let mut bitmap: Vec<u8> =
        nibbles.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect();
    if is_masked {
        let half = bitmap.len() / 2;
        let (front, back) = bitmap.split_at_mut(half);
        unmask(back, front);
        back[back.len() - 1] &= u8::MAX << (size.area().wrapping_neg() % 8);
        unmask(front, back);
    }
    let layout = Layout::from_bitmap(size, &bitmap)?;
    // A masked ID with a slip in it unmasks to noise, which is unlikely to leave the first cell clear.
    if first.is_some_and(|first| !size.contains(first) || layout.is_mine(first)) {
        return Err(FileError::Mines);
    }
    Ok(Document::Board { layout, first })
}

fn unmask(part: &mut [u8], key: &[u8]) {
    let keyed = Sha1::from(key);
    for (chunk, counter) in part.chunks_mut(20).zip(0..) {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        chunk.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, mask)| *byte ^= mask);
    }
}
