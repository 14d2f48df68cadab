//! Trains the reader's network, draws labelled screenshots, and measures the reader on them.

mod canvas;
mod fonts;
mod marks;
mod measure;
mod sample;
mod scene;
mod skin;
mod train;

use std::{collections::BTreeMap, env, fs, path::Path};

use anyhow::{Result, bail};
use fastrand::Rng;
use image::{
    DynamicImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

use crate::{
    sample::{Label, Sample},
    skin::Style,
};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["train"] => Ok(fs::write(
            concat!(env!("CARGO_MANIFEST_DIR"), "/src/network.bin"),
            train::weights()?,
        )?),
        ["draw", folder, count, seed] => draw(Path::new(folder), count.parse()?, seed.parse()?),
        ["measure", folder] => measure::report(&Sample::all_in(Path::new(folder))?),
        _ => bail!("give `train`, `draw FOLDER COUNT SEED` or `measure FOLDER`"),
    }
}

/// Writes screenshots in fonts that training never saw, and their `labels.json`.
fn draw(folder: &Path, count: usize, seed: u64) -> Result<()> {
    let (mut rng, families) = (Rng::with_seed(seed), fonts::families(true)?);
    let mut labels = BTreeMap::new();
    fs::create_dir_all(folder)?;
    for (index, &style) in Style::ALL.iter().cycle().take(count).enumerate() {
        let family = &families[rng.usize(..families.len())];
        let font = &family[rng.usize(..family.len())];
        let Sample { image, rows, corners } = scene::screenshot(&mut rng, style, font);
        let name = format!("{style:?}-{index}.png").to_lowercase();
        let file = fs::File::create(folder.join(&name))?;
        let encoder =
            PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter);
        DynamicImage::from(image).into_rgb8().write_with_encoder(encoder)?;
        labels.insert(name, Label { corners, rows });
    }
    Ok(fs::write(folder.join("labels.json"), serde_json::to_string_pretty(&labels)? + "\n")?)
}
