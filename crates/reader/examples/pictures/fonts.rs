//! The machine's fonts, split into those for training and those that training never sees.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use tiny_skia::{PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

/// The starts of the names of the fonts that are kept for measuring.
const UNSEEN: [&str; 8] =
    ["Lato", "Cabin", "Karla", "Hack", "Oxygen", "Play", "URWBookman", "Tuffy"];
/// These have dingbats, script or hairlines in place of ordinary digits.
const UNFIT: [&str; 7] =
    ["D050000L", "StandardSymbols", "Z003", "Hairline", "Thin", "Math", "Emoji"];
pub const LETTERS: &str = "0123456789?MinesFlagTRKEHW:%#+=";

/// The outlines of [`LETTERS`], with y pointing down.
#[derive(Clone)]
pub struct Font(Vec<tiny_skia::Path>);

impl Font {
    pub fn outline(&self, letter: char) -> &tiny_skia::Path {
        &self.0[LETTERS.find(letter).expect("only known letters are drawn")]
    }
}

/// The fonts under `/usr/share/fonts`, a list for each folder so that no large family prevails.
pub fn families(unseen: bool) -> Result<Vec<Vec<Font>>> {
    let mut families = Vec::new();
    gather(Path::new("/usr/share/fonts"), unseen, &mut families)?;
    ensure!(!families.is_empty(), "no fonts; docs/pictures.md lists those to install");
    Ok(families)
}

fn gather(folder: &Path, unseen: bool, families: &mut Vec<Vec<Font>>) -> Result<()> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    let mut family = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            gather(&path, unseen, families)?;
        } else if UNSEEN.iter().any(|it| name.starts_with(it)) == unseen
            && !UNFIT.iter().any(|it| name.contains(it))
            && (name.ends_with(".ttf") || name.ends_with(".otf"))
        {
            family.extend(font(&fs::read(&path)?));
        }
    }
    families.extend((!family.is_empty()).then_some(family));
    Ok(())
}

fn font(bytes: &[u8]) -> Option<Font> {
    let face = Face::parse(bytes, 0).ok()?;
    let outline = |letter| {
        let mut pen = Pen(PathBuilder::new());
        face.outline_glyph(face.glyph_index(letter)?, &mut pen)?;
        pen.0.finish()?.transform(Transform::from_scale(1.0, -1.0))
    };
    LETTERS.chars().map(outline).collect::<Option<_>>().map(Font)
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
