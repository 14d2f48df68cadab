//! Random designs for digits, flags and mines. Each is drawn in a cell that runs from 0 to 1.

use fastrand::Rng;
use tiny_skia::{Path, PathBuilder, Pixmap, Rect, Transform};

use crate::{
    canvas::{BLACK, Dice, Rgb, WHITE, circle, fill, fitted, polygon, rectangle, stroked},
    fonts::Font,
};

/// Filled shapes, each with its colour.
pub type Design = Vec<(Path, Rgb)>;

/// The shapes of the digits from 0 to 8 and of a question mark, all in one style. They are at
/// least `smallest` high.
pub fn lettering(rng: &mut Rng, font: &Font, smallest: f32) -> Vec<Vec<Path>> {
    let (height, is_blocky) = (rng.between(smallest, 0.84), rng.chance(0.25));
    let widening = if is_blocky { rng.between(0.9, 1.5) } else { rng.between(0.85, 1.2) };
    let centre = [rng.between(0.46, 0.54), rng.between(0.45, 0.55)];
    let emboldening = if rng.chance(0.3) { rng.between(0.02, 0.09) } else { 0.0 };
    let pixels = rng.chance(0.15).then(|| rng.u32(8..13));
    let (weight, cut) = (rng.between(0.6, 2.3), rng.between(0.0, 1.0));
    let letter = |letter: char| {
        let mut paths = match letter.to_digit(10).filter(|_| is_blocky) {
            Some(digit) => blocky(rng, digit, weight, cut),
            None => vec![font.outline(letter).clone()],
        };
        if !is_blocky && emboldening > 0.0 {
            paths.push(stroked(&paths[0], emboldening * paths[0].bounds().height(), true));
        }
        if let Some(rows) = pixels {
            paths = pixelated(&paths, rows).map_or(paths, |path| vec![path]);
        }
        let bounds = bounds(paths.iter());
        let width = (widening * height * bounds.width() / bounds.height()).min(0.82);
        paths
            .into_iter()
            .filter_map(|path| path.transform(fitted(bounds, centre, [width, height])))
            .collect()
    };
    "012345678?".chars().map(letter).collect()
}

/// A digit of straight strokes on a grid of 4 by 8, as old games and displays have them. `cut` is
/// how much of each corner is taken off.
fn blocky(rng: &mut Rng, digit: u32, weight: f32, cut: f32) -> Vec<Path> {
    let (l, r, t, b, c) = (cut, 4.0 - cut, cut, 8.0 - cut, cut);
    let bowl = vec![[r, 4.], [4., 4. + c], [4., b], [r, 8.], [0., 8.]];
    let ring = |top: f32, low: f32| {
        let [under, over] = [top + c, low - c];
        vec![
            [l, top],
            [r, top],
            [4., under],
            [4., over],
            [r, low],
            [l, low],
            [0., over],
            [0., under],
            [l, top],
        ]
    };
    let lines: Vec<Vec<[f32; 2]>> = match (digit, rng.u8(..3)) {
        (0, _) => vec![ring(0., 8.)],
        (1, 0) => vec![vec![[0.8, 1.2], [2., 0.], [2., 8.]]],
        (1, _) => vec![
            vec![[0.7, 1.8], [2., 0.], [2., 8.]],
            vec![[0.3, 8.], [3.7, 8.]],
            vec![[2.4, 0.], [2.4, 8.]],
        ],
        (2, 0) => vec![vec![[0., 0.], [r, 0.], [4., t], [4., 4.], [0., 4.], [0., 8.], [4., 8.]]],
        (2, _) => vec![vec![
            [0., 1.2],
            [l, 0.],
            [r, 0.],
            [4., t],
            [4., 2.7],
            [0., 6.6],
            [0., 8.],
            [4., 8.],
        ]],
        (3, _) => vec![vec![[0., 0.], [r, 0.], [4., t], [4., 4. - c], [r, 4.], [1.5, 4.]], bowl],
        (4, 0) => vec![vec![[3., 8.], [3., 0.], [0., 5.5], [4., 5.5]]],
        (4, _) => vec![vec![[c, 0.], [0., 4.], [4., 4.]], vec![[3.4, 0.], [3.4, 8.]]],
        (5, _) => vec![vec![[4., 0.], [0., 0.], [0., 4.], [r, 4.]], bowl],
        (6, _) => vec![vec![[3.5, 0.], [l, 0.], [0., t], [0., 6.]], ring(4., 8.)],
        (7, 0) => vec![vec![[0., 0.], [4., 0.], [4., 8.]]],
        (7, _) => vec![vec![[0., 0.], [4., 0.], [4., 2.], [1.8, 8.]]],
        _ => vec![ring(0., 4.), ring(4., 8.)],
    };
    let wide = Transform::from_scale(1.3, 1.0);
    lines
        .iter()
        .filter_map(|line| polygon(line).transform(wide))
        .map(|it| stroked(&it, weight, false))
        .collect()
}

/// The same shape in coarse square pixels.
fn pixelated(paths: &[Path], rows: u32) -> Option<Path> {
    let bounds = bounds(paths.iter());
    let columns = (rows as f32 * bounds.width() / bounds.height()).ceil();
    let size = [columns, rows as f32];
    let mut small = Pixmap::new(columns as u32, rows)?;
    for path in paths {
        fill(&mut small, path, BLACK, fitted(bounds, size.map(|side| side / 2.0), size));
    }
    let mut blocks = PathBuilder::new();
    for (index, _) in (0..).zip(small.pixels()).filter(|(_, pixel)| pixel.alpha() > 70) {
        let (x, y) = (index % small.width(), index / small.width());
        blocks.push_rect(Rect::from_xywh(x as f32, y as f32, 1.0, 1.0)?);
    }
    blocks.finish()
}

pub fn flag(rng: &mut Rng, tile: Rgb) -> Design {
    let red = [rng.between(190.0, 255.0), rng.between(0.0, 70.0), rng.between(0.0, 50.0)];
    let is_red = rng.chance(0.6) && (tile[0] - red[0]).abs() + (tile[1] - red[1]).abs() > 120.0;
    let cloth = if is_red { red } else { rng.colour_apart(tile, 55.0) };
    let pole = [cloth, cloth, BLACK, [150.0; 3], rng.colour()][rng.usize(..5)];
    let (w, h, thick) = (rng.between(0.4, 0.95), rng.between(0.42, 0.78), rng.between(0.02, 0.08));
    let (wave, tip) = (rng.between(-0.1, 0.14), rng.between(0.35, 0.7) * h);
    let outline = match rng.u8(..8) {
        0..=3 => vec![[0., 0.], [w, tip], [0., h]],
        4 => vec![[0., 0.], [w, 0.], [0.7 * w, h / 2.], [w, h], [0., h]],
        5 => vec![[0., 0.], [w, 0.], [w, h], [0., h]],
        _ => vec![
            [0., 0.],
            [0.5 * w, 0.],
            [0.6 * w, wave],
            [w, wave],
            [w, h + wave],
            [0.5 * w, h + wave],
            [0.4 * w, h],
            [0., h],
        ],
    };
    let mut design = vec![(rectangle(-thick, rng.between(-0.05, 0.3).min(0.02), thick, 1.0), pole)];
    let is_hollow = rng.chance(0.07);
    let droop =
        Transform::from_skew(0.0, if rng.chance(0.3) { rng.between(-0.2, 0.35) } else { 0.0 });
    let cloth_path = polygon(&outline).transform(droop).expect("a skew keeps a path finite");
    design.push((if is_hollow { stroked(&cloth_path, 0.1, true) } else { cloth_path }, cloth));
    let has_base = rng.chance(0.55);
    if has_base {
        let (half, top, skew) =
            (rng.between(0.15, 0.5), rng.between(0.78, 0.92), rng.between(0.0, 0.08));
        let mound = Transform::from_row(1.4 * half, 0.0, 0.0, rng.between(0.1, 0.25), skew, 0.95);
        design.push(match circle(0.0, 0.0, 1.0).transform(mound).filter(|_| rng.chance(0.3)) {
            Some(mound) => (mound, rng.colour()),
            None => (rectangle(skew - half, top, skew + half, 1.0), pole),
        });
        if rng.bool() {
            design.push((rectangle(skew - half / 2.0, top - 0.1, skew + half / 2.0, 1.0), pole));
        }
    }
    let mirror = if rng.chance(if has_base { 0.6 } else { 0.15 }) { -1.0 } else { 1.0 };
    let tilt = if rng.chance(0.25) { rng.between(-22.0, 22.0) } else { 0.0 };
    centred(rng, design, Transform::from_scale(mirror, 1.0).post_rotate(tilt))
}

pub fn mine(rng: &mut Rng, tile: Rgb) -> Design {
    let (colour, radius) = (rng.colour_apart(tile, 60.0), rng.between(0.6, 0.85));
    let (spikes, thick) = ([0, 2, 3, 4, 4][rng.usize(..5)], rng.between(0.06, 0.2));
    let mut design = vec![(circle(0.0, 0.0, radius), colour)];
    for spike in 0..spikes {
        let turn = Transform::from_rotate(180.0 * spike as f32 / spikes as f32);
        design
            .extend(rectangle(-1.0, -thick, 1.0, thick).transform(turn).map(|path| (path, colour)));
    }
    design.extend(rng.bool().then(|| (circle(-0.25, -0.25, 0.17), WHITE)));
    centred(rng, design, Transform::identity())
}

fn centred(rng: &mut Rng, design: Design, turn: Transform) -> Design {
    let moved = |design: Design, by: Transform| -> Design {
        design
            .into_iter()
            .filter_map(|(path, colour)| Some((path.transform(by)?, colour)))
            .collect()
    };
    let design = moved(design, turn);
    let (bounds, height) = (bounds(design.iter().map(|part| &part.0)), rng.between(0.34, 0.84));
    let size = [(height * bounds.width() / bounds.height()).min(0.76), height];
    moved(design, fitted(bounds, [rng.between(0.45, 0.55), rng.between(0.46, 0.54)], size))
}

fn bounds<'a>(paths: impl Iterator<Item = &'a Path>) -> Rect {
    let points: Vec<_> = paths.flat_map(|path| path.points()).copied().collect();
    Rect::from_points(&points).expect("a design is not empty")
}
