//! PNG and JPEG files, for programs that have no browser to decode them.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage,
    metadata::Orientation,
};

use crate::{MOST_PIXELS, Picture, Reading, Unreadable, read};

/// Enough for the largest picture at 16 bits a channel.
const MOST_BYTES: u64 = 8 * MOST_PIXELS;

/// `png` or `jpeg`, if the bytes begin as such a file does.
pub fn format_of(bytes: &[u8]) -> Option<&'static str> {
    match image::guess_format(bytes).ok()? {
        ImageFormat::Png => Some("png"),
        ImageFormat::Jpeg => Some("jpeg"),
        _ => None,
    }
}

/// Reads the board in a PNG or JPEG file, turned upright as its EXIF data says.
///
/// # Errors
///
/// As for [`read`]. A picture that is too large is refused by its header, before it is decoded.
pub fn read_file(bytes: &[u8]) -> Result<Reading, Unreadable> {
    let image = decode(bytes)?;
    read(Picture { width: image.width(), height: image.height(), rgba: &image }, None)
}

fn decode(bytes: &[u8]) -> Result<RgbaImage, Unreadable> {
    let format = image::guess_format(bytes).map_err(refusal)?;
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(Unreadable::TooLarge);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(refusal)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

fn refusal(error: ImageError) -> Unreadable {
    match error {
        ImageError::Limits(_) => Unreadable::TooLarge,
        _ => Unreadable::Damaged,
    }
}
