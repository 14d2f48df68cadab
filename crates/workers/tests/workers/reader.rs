//! The reader's worker, up to where it needs a picture of a board.

use minesweeper_model::messages::{
    Job, Reply, encode_request,
    reader::{BadPicture, ReadPicture},
};
use minesweeper_reader::Picture;

fn png_header(width: u32, height: u32) -> Vec<u8> {
    [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &width.to_be_bytes(), &height.to_be_bytes()].concat()
}

fn refusal(file: &[u8], picture: Option<Picture>, corners: Option<[f64; 4]>) -> BadPicture {
    let (request, mut last) = (encode_request(&ReadPicture { corners }.into_request()), Vec::new());
    minesweeper_workers::reader::serve(&request, Some(file), picture, &mut |reply| {
        last = reply.into()
    });
    match Reply::<<ReadPicture as Job>::Answer>::decode(&last) {
        Some(Reply::Done(Err(why))) => why,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_header_alone_says_whether_a_picture_is_too_large() {
    assert_eq!(refusal(&png_header(8000, 5001), None, None), BadPicture::TooLarge);
    assert_eq!(refusal(&png_header(u32::MAX, u32::MAX), None, None), BadPicture::TooLarge);
    assert_eq!(refusal(&png_header(8000, 5000), None, None), BadPicture::Damaged);
    assert_eq!(refusal(b"<svg/>", None, None), BadPicture::Damaged);
}

#[test]
fn a_plain_picture_has_no_board_wherever_its_corners_are_marked() {
    let picture = Picture { width: 200, height: 100, rgba: &[255; 200 * 100 * 4] };
    for corners in
        [None, Some([0.5; 4]), Some([1.0, 1.0, 0.0, 0.0]), Some([-1.0, f64::NAN, 9.0, 9.0])]
    {
        assert_eq!(refusal(&png_header(200, 100), Some(picture), corners), BadPicture::NoBoard);
    }
}
