//! The reader on generated screenshots, one in each style. `docs/pictures.md` says how they are made.

#![cfg(test)]

#[path = "../examples/pictures/sample.rs"]
mod sample;

use std::{io::Cursor, path::Path};

use image::{
    ImageEncoder, ImageFormat, Rgba, RgbaImage,
    codecs::jpeg::JpegEncoder,
    imageops::{self, FilterType},
};
use minesweeper_engine::Coord;
use minesweeper_reader::{Corners, Picture, Unreadable, read, read_file};
use sample::{Sample, rows_of};

fn skins() -> Vec<(String, Sample)> {
    Sample::all_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/skins")).unwrap()
}

fn skin(style: &str) -> Sample {
    skins().into_iter().find(|(name, _)| name.starts_with(style)).unwrap().1
}

fn read_image(image: &RgbaImage) -> Result<minesweeper_reader::Reading, Unreadable> {
    read(Picture { width: image.width(), height: image.height(), rgba: image }, None)
}

impl Sample {
    fn find(&self, symbol: char) -> Vec<Coord> {
        let rows = (0..).zip(&self.rows);
        let cells = rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| (x, y, it)));
        cells.filter(|cell| cell.2 == symbol).map(|(x, y, _)| Coord::new(x, y)).collect()
    }

    fn corner_of(&self, cell: Coord) -> [u32; 2] {
        [(0, cell.x), (1, cell.y)]
            .map(|(axis, at)| (self.corners[axis] + f32::from(at) * self.cell()[axis]) as u32)
    }

    fn copy_cell(&mut self, from: Coord, to: Coord) {
        let ([left, top], [x, y], [width, height]) =
            (self.corner_of(from), self.corner_of(to), self.cell());
        let cell =
            imageops::crop_imm(&self.image, left, top, width as u32, height as u32).to_image();
        imageops::replace(&mut self.image, &cell, x.into(), y.into());
    }
}

#[test]
fn every_style_is_read_exactly_and_without_doubt_even_scaled_and_recompressed() {
    for (name, sample) in skins() {
        for sample in [sample.scaled(1.15).recompressed(80).unwrap(), sample] {
            let reading = read(sample.picture(), None).expect(&name);
            assert_eq!(rows_of(&reading), sample.expected(), "{name}");
            assert_eq!((reading.unsure, reading.cut), (vec![], [false; 4]), "{name}");
            let Corners { left, top, right, bottom } = reading.corners;
            for (found, truth) in [left, top, right, bottom].into_iter().zip(sample.corners) {
                assert!((found as f32 - truth).abs() < 0.15 * sample.cell()[0], "{name}");
            }
        }
    }
}

#[test]
fn a_cropped_board_loses_its_half_cells_and_has_those_sides_cut() {
    for (name, sample) in skins() {
        let (sample, cut) = sample.cropped();
        let reading = read(sample.picture(), None).expect(&name);
        assert_eq!((rows_of(&reading), reading.cut), (sample.expected(), cut), "{name}");
    }
}

#[test]
fn a_board_that_goes_on_under_a_toolbar_is_cut_there() {
    let mut sample = skin("lines");
    sample.rows.pop();
    let top = sample.corners[3]
        - 0.55 * (sample.corners[3] - sample.corners[1]) / (sample.rows.len() + 1) as f32;
    let toolbar = RgbaImage::from_pixel(
        sample.image.width(),
        sample.image.height(),
        Rgba([20, 60, 160, 255]),
    );
    imageops::replace(&mut sample.image, &toolbar, 0, top as i64);
    let reading = read(sample.picture(), None).unwrap();
    assert_eq!((rows_of(&reading), reading.cut), (sample.expected(), [false, false, true, false]));
}

#[test]
fn cells_that_look_alike_share_a_symbol() {
    let sample = skin("lines");
    let reading = read(sample.picture(), None).unwrap();
    let symbol = |cell: &Coord| {
        reading.cells[usize::from(cell.y) * sample.rows[0].len() + usize::from(cell.x)]
    };
    let covered = sample.find('.');
    assert!(covered.iter().all(|cell| symbol(cell) == symbol(&covered[0])));
    assert!(reading.symbols.len() < 20);
    assert!(
        reading
            .symbols
            .iter()
            .all(|it| !it.alternatives.is_empty() && !it.alternatives.contains(&it.meaning))
    );
}

#[test]
fn a_digit_that_breaks_the_rules_is_in_doubt() {
    let mut sample = skin("lines");
    let is_by_opening =
        |cell: &&Coord| sample.find('0').iter().filter(|it| it.touches(**cell)).count() >= 5;
    let forged = *sample.find('1').iter().find(is_by_opening).unwrap();
    sample.copy_cell(sample.find('3')[0], forged);
    assert!(read(sample.picture(), None).unwrap().unsure.contains(&forged));
}

#[test]
fn a_cell_under_a_scribble_is_in_doubt() {
    let mut sample = skin("gaps");
    let hidden = sample.find('2')[1];
    let ([left, top], side) = (sample.corner_of(hidden), sample.cell()[0] as u32);
    let scribble = RgbaImage::from_fn(side, side, |x, y| {
        let shade = if (x + 2 * y) * 5 / side % 2 == 0 { 0 } else { 255 };
        Rgba([shade, shade, shade, 255])
    });
    imageops::replace(&mut sample.image, &scribble, left.into(), top.into());
    assert!(read(sample.picture(), None).unwrap().unsure.contains(&hidden));
}

#[test]
fn marked_corners_choose_one_of_two_boards() {
    let (first, second) = (skin("bevel"), skin("checker"));
    let (width, height) = (first.image.width(), first.image.height().max(second.image.height()));
    let mut both = RgbaImage::new(width + second.image.width(), height);
    imageops::replace(&mut both, &first.image, 0, 0);
    imageops::replace(&mut both, &second.image, width.into(), 0);
    for (sample, shift) in [(first, 0), (second, width)] {
        // Roughly, and from the bottom right.
        let [right, bottom, left, top] = sample.corners.map(|side| side as u32 + 3);
        let corners = Corners { left: left + shift, top, right: right + shift, bottom };
        let picture = Picture { width: both.width(), height, rgba: &both };
        assert_eq!(rows_of(&read(picture, Some(corners)).unwrap()), sample.expected());
    }
}

#[test]
fn pictures_of_other_things_are_refused() {
    let mut rng = fastrand::Rng::with_seed(1);
    let noise =
        RgbaImage::from_fn(300, 200, |_, _| Rgba([rng.u8(..), rng.u8(..), rng.u8(..), 255]));
    let clouds = imageops::resize(&noise, 1200, 800, FilterType::Triangle);
    let chessboard =
        RgbaImage::from_fn(320, 320, |x, y| Rgba([[40, 220][(x / 40 + y / 40) as usize % 2]; 4]));
    let out_of_focus = imageops::fast_blur(&skin("lines").image, 12.0);
    for image in [noise, clouds, chessboard, out_of_focus] {
        assert!(matches!(read_image(&image), Err(Unreadable::NoBoard | Unreadable::Unclear)));
    }
}

#[test]
fn odd_sizes_and_corners_are_refused() {
    for (width, height) in [(1, 1), (1, 5000), (5000, 1), (2, 9), (31, 31), (9_100_000, 1)] {
        let image = RgbaImage::from_fn(width, height, |x, y| Rgba([(x * 37 + y * 91) as u8; 4]));
        assert!(read_image(&image).is_err());
    }
    let picture = |width, height| Picture { width, height, rgba: &[0; 16] };
    assert_eq!(read(picture(3, 3), None), Err(Unreadable::Damaged));
    assert_eq!(read(picture(0, 0), None), Err(Unreadable::Damaged));
    assert_eq!(read(picture(u32::MAX, u32::MAX), None), Err(Unreadable::TooLarge));
    let sample = skin("lines");
    for at in [0, 50, u32::MAX] {
        let corners = Corners { left: at, top: at, right: at, bottom: at };
        assert_eq!(read(sample.picture(), Some(corners)), Err(Unreadable::NoBoard));
    }
}

#[test]
fn a_jpeg_is_turned_as_its_exif_says() {
    let sample = skin("gaps");
    let on_its_side = image::DynamicImage::from(imageops::rotate270(&sample.image)).into_rgb8();
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 90);
    // A TIFF header, and one entry: the orientation is 6.
    encoder
        .set_exif_metadata(
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into(),
        )
        .unwrap();
    on_its_side.write_with_encoder(encoder).unwrap();
    assert_eq!(rows_of(&read_file(&bytes).unwrap()), sample.expected());
}

#[test]
fn a_file_is_refused_by_its_header_if_too_large_and_when_cut_short() {
    let file = |format| {
        let mut bytes = Cursor::new(Vec::new());
        image::RgbImage::new(64, 64).write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    };
    let mut jpeg = file(ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice([6400_u16.to_be_bytes(); 2].as_flattened());
    assert_eq!(read_file(&jpeg), Err(Unreadable::TooLarge));
    assert_eq!(read_file(&file(ImageFormat::Png)[..50]), Err(Unreadable::Damaged));
}
