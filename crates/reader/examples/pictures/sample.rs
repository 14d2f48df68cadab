//! A picture with the position that it shows, and what becomes of it on its way to a player.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::Result;
use image::{
    DynamicImage, RgbaImage,
    codecs::jpeg::JpegEncoder,
    imageops::{self, FilterType},
};
use minesweeper_reader::{Meaning, Picture, Reading};
use serde::{Deserialize, Serialize};

#[derive(Clone)]
pub struct Sample {
    pub image: RgbaImage,
    /// `0` to `8`, `.` or `?` for covered, and `F` for a flag.
    pub rows: Vec<String>,
    /// The grid's left, top, right and bottom.
    pub corners: [f32; 4],
}

/// An entry of a folder's `labels.json`.
#[derive(Deserialize, Serialize)]
pub struct Label {
    #[serde(rename = "box")]
    pub corners: [f32; 4],
    pub rows: Vec<String>,
}

/// A reading, in the form of [`Sample::expected`].
pub fn rows_of(reading: &Reading) -> Vec<String> {
    let symbol = |cell| match reading.meaning(cell) {
        Meaning::Number(number) => char::from(b'0' + number),
        Meaning::Flag => 'F',
        _ => '.',
    };
    let symbols: Vec<char> = reading.size.cells().map(symbol).collect();
    symbols.chunks(reading.size.width().into()).map(String::from_iter).collect()
}

impl Sample {
    /// The pictures that the folder's `labels.json` lists, by name.
    pub fn all_in(folder: &Path) -> Result<Vec<(String, Self)>> {
        let labels: BTreeMap<String, Label> =
            serde_json::from_slice(&fs::read(folder.join("labels.json"))?)?;
        let open = |(name, Label { corners, rows })| {
            let image = image::open(folder.join(&name))?.into_rgba8();
            Ok((name, Self { image, rows, corners }))
        };
        labels.into_iter().map(open).collect()
    }

    /// The rows that the reader should give. It takes a question mark for a covered cell.
    pub fn expected(&self) -> Vec<String> {
        self.rows.iter().map(|row| row.replace('?', ".")).collect()
    }

    pub fn picture(&self) -> Picture<'_> {
        Picture { width: self.image.width(), height: self.image.height(), rgba: &self.image }
    }

    /// A cell's width and height.
    pub fn cell(&self) -> [f32; 2] {
        let [left, top, right, bottom] = self.corners;
        [(right - left) / self.rows[0].len() as f32, (bottom - top) / self.rows.len() as f32]
    }

    pub fn scaled(&self, factor: f32) -> Self {
        let old = [self.image.width(), self.image.height()].map(|side| side as f32);
        let new = old.map(|side| (side * factor).round());
        Self {
            image: imageops::resize(
                &self.image,
                new[0] as u32,
                new[1] as u32,
                FilterType::CatmullRom,
            ),
            rows: self.rows.clone(),
            corners: std::array::from_fn(|side| self.corners[side] * new[side % 2] / old[side % 2]),
        }
    }

    /// Saved as a JPEG, with its hues at half size as most programs keep them.
    pub fn recompressed(&self, quality: u8) -> Result<Self> {
        let mut flat =
            RgbaImage::from_pixel(self.image.width(), self.image.height(), [255; 4].into());
        imageops::overlay(&mut flat, &self.image, 0, 0);
        let brightness = |[r, g, b]: [f32; 3]| 0.3 * r + 0.59 * g + 0.11 * b;
        let at = |x: u32, y: u32| {
            let pixel = flat.get_pixel(x.min(flat.width() - 1), y.min(flat.height() - 1));
            [0, 1, 2].map(|channel| f32::from(pixel[channel]))
        };
        let smeared = image::RgbImage::from_fn(flat.width(), flat.height(), |x, y| {
            let block =
                [at(x & !1, y & !1), at(x | 1, y & !1), at(x & !1, y | 1), at(x | 1, y | 1)];
            let mean =
                [0, 1, 2].map(|channel| block.iter().map(|it| it[channel]).sum::<f32>() / 4.0);
            mean.map(|channel| (channel + brightness(at(x, y)) - brightness(mean)).round() as u8)
                .into()
        });
        let mut bytes = Vec::new();
        DynamicImage::from(smeared)
            .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality))?;
        Ok(Self { image: image::load_from_memory(&bytes)?.into_rgba8(), ..self.clone() })
    }

    /// Cut off half-way through a column and a row, to keep the two thirds with the most digits.
    /// Also says whether the top, right, bottom and left side are cut.
    pub fn cropped(&self) -> (Self, [bool; 4]) {
        let (all, cell) = ([self.rows[0].len(), self.rows.len()], self.cell());
        let kept = all.map(|count| count * 2 / 3);
        let part = |from: [usize; 2]| -> Vec<String> {
            self.rows[from[1]..][..kept[1]]
                .iter()
                .map(|row| row[from[0]..][..kept[0]].into())
                .collect()
        };
        let digits =
            |&from: &_| part(from).concat().matches(|it| ('1'..='8').contains(&it)).count();
        let [x, y] = [0, 1].map(|axis| all[axis] - kept[axis]);
        let from =
            [[0, 0], [x, 0], [0, y], [x, y]].into_iter().max_by_key(digits).unwrap_or_default();
        let line = |axis: usize, count: f32| self.corners[axis] + count * cell[axis];
        let [(left, right), (top, bottom)] = [(0, self.image.width()), (1, self.image.height())]
            .map(|(axis, length)| match from[axis] {
                0 => (0, line(axis, kept[axis] as f32 + 0.5) as u32),
                skipped => (line(axis, skipped as f32 - 0.5) as u32, length),
            });
        let corner = |side: usize| {
            let axis = side % 2;
            line(axis, (from[axis] + side / 2 * kept[axis]) as f32) - [left, top][axis] as f32
        };
        let image =
            imageops::crop_imm(&self.image, left, top, right - left, bottom - top).to_image();
        let cut = [from[1] > 0, from[0] == 0, from[1] == 0, from[0] > 0];
        (Self { image, rows: part(from), corners: std::array::from_fn(corner) }, cut)
    }
}
