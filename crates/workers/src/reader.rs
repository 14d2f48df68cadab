//! Reading a picture. This has a worker of its own, which is fetched only when it is wanted.

use minesweeper_model::{
    Draft,
    messages::{
        Reply,
        reader::{BadPicture, Crop, Request},
    },
};
use minesweeper_reader::{Corners, MOST_PIXELS, Meaning, Picture, Reading, Unreadable};

use crate::answer;

/// Does the job in `request`, and posts each reply as it comes. `file` is the start of the picture's
/// file, and `picture` is what the browser has decoded from all of it.
pub fn serve(
    request: &[u8],
    file: Option<&[u8]>,
    picture: Option<Picture>,
    post: &mut dyn FnMut(&[u8]),
) {
    crate::serve(request, post, |Request::ReadPicture(job), _| {
        let Some(file) = file else { return Reply::<()>::Unreadable.encode() };
        answer(job, |job| {
            check_size(file)?;
            read(picture.ok_or(BadPicture::Damaged)?, job.corners)
        })
    });
}

/// Goes by the header alone, since a small file can decode to more pixels than a phone has room for.
pub fn check_size(file: &[u8]) -> Result<(), BadPicture> {
    let size = imagesize::blob_size(file).or(Err(BadPicture::Damaged))?;
    let pixels = (size.width as u64).saturating_mul(size.height as u64);
    if pixels > MOST_PIXELS { Err(BadPicture::TooLarge) } else { Ok(()) }
}

fn read(picture: Picture, marked: Option<Crop>) -> Result<(Draft, Crop), BadPicture> {
    let (width, height) = (f64::from(picture.width), f64::from(picture.height));
    let marked = marked.map(|[left, top, right, bottom]| Corners {
        left: (left * width) as u32,
        top: (top * height) as u32,
        right: (right * width) as u32,
        bottom: (bottom * height) as u32,
    });
    let reading = minesweeper_reader::read(picture, marked).map_err(|why| match why {
        Unreadable::TooLarge => BadPicture::TooLarge,
        Unreadable::Damaged => BadPicture::Damaged,
        Unreadable::NoBoard => BadPicture::NoBoard,
        Unreadable::Unclear => BadPicture::Unclear,
    })?;
    let Corners { left, top, right, bottom } = reading.corners;
    let [left, top, right, bottom] = [left, top, right, bottom].map(f64::from);
    Ok((draft(reading), [left / width, top / height, right / width, bottom / height]))
}

fn draft(reading: Reading) -> Draft {
    let flags = reading.size.cells().filter(|&cell| reading.meaning(cell) == Meaning::Flag);
    Draft {
        position: reading.position(),
        flags: flags.collect(),
        looks: reading.cells.iter().map(|&look| look as u16).collect(),
        symbols: Vec::new(),
        asked: reading.unsure,
        is_being_checked: true,
    }
}
