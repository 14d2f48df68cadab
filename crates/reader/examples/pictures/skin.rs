//! A random look for a board.

use fastrand::Rng;
use tiny_skia::{Pixmap, Transform};

use crate::{
    canvas::{
        BLACK, Dice, Rgb, WHITE, brightness, circle, fill, mix, polygon, rectangle, shifted,
        stroked,
    },
    fonts::Font,
    marks::{self, Design},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Raised covered tiles, and lines between the open ones.
    Bevel,
    /// Flat tiles with lines between them.
    Lines,
    /// Rounded tiles with the page between them.
    Gaps,
    /// Two shades, and no lines.
    Checker,
    /// Covered tiles with gaps, and digits straight on the page.
    Floating,
    /// Covered cells that run together, and digits straight on the page.
    Slab,
    /// Tiles with a gradient and an outline.
    Glossy,
}

impl Style {
    pub const ALL: [Self; 7] = [
        Self::Bevel,
        Self::Lines,
        Self::Gaps,
        Self::Checker,
        Self::Floating,
        Self::Slab,
        Self::Glossy,
    ];
}

pub struct Skin {
    pub style: Style,
    pub page: Rgb,
    covered: Rgb,
    /// The tile under each digit.
    open: [Rgb; 9],
    line: Rgb,
    /// Of a bevel, a gap or a line, as a share of the cell.
    rim: f32,
    rounding: f32,
    shade: f32,
    shows_zeros: bool,
    has_shadows: bool,
    /// What lies on a covered tile: a shine, a texture or nothing.
    finish: Design,
    /// The digits from 0 to 8, and then a question mark.
    letters: Vec<Design>,
    flag: Design,
    mine: Design,
}

impl Skin {
    /// For cells of `pitch` pixels.
    pub fn random(rng: &mut Rng, style: Style, font: &Font, pitch: f32) -> Self {
        let plain =
            mix(rng.colour(), if rng.chance(0.65) { WHITE } else { BLACK }, rng.between(0.4, 0.9));
        let is_grey = style == Style::Bevel && rng.chance(0.6);
        let plain = if is_grey { [rng.between(70.0, 215.0); 3] } else { plain };
        let covered = if is_grey { plain } else { rng.colour_apart(plain, 22.0) };
        let page = match style {
            Style::Floating | Style::Slab => plain,
            Style::Bevel if rng.bool() => covered,
            _ => rng.colour_apart(covered, 15.0),
        };
        let is_tinted = style == Style::Gaps && rng.chance(0.2);
        let open: [Rgb; 9] = std::array::from_fn(|digit| {
            if is_tinted && digit > 0 { mix(plain, rng.colour(), 0.25) } else { plain }
        });
        let one_ink = rng.chance(0.25).then(|| rng.colour_apart(plain, 80.0));
        let letters = marks::lettering(rng, font, (8.0 / pitch).clamp(0.2, 0.5))
            .into_iter()
            .enumerate()
            .map(|(index, paths)| {
                let ink = match open.get(index) {
                    Some(&tile) => one_ink.unwrap_or_else(|| rng.colour_apart(tile, 45.0)),
                    None => rng.colour_apart(covered, 70.0),
                };
                paths.into_iter().map(|path| (path, ink)).collect()
            });
        let letters = letters.collect();
        Self {
            style,
            page,
            covered,
            open,
            line: if is_grey {
                mix(plain, BLACK, 0.35)
            } else {
                shifted(plain, rng.between(15.0, 90.0))
            },
            rim: if style == Style::Bevel {
                rng.between(0.06, 0.2)
            } else {
                rng.between(0.02, 0.08)
            },
            rounding: if rng.bool() { rng.between(0.05, 0.5).min(0.415) } else { 0.01 },
            shade: rng.between(6.0, 20.0),
            shows_zeros: rng.chance(0.06),
            has_shadows: rng.chance(0.12),
            finish: finish(rng, covered, style, pitch),
            letters,
            flag: marks::flag(rng, covered),
            mine: marks::mine(rng, plain),
        }
    }

    pub fn shows_zeros(&self) -> bool {
        self.shows_zeros
    }

    /// Draws a cell, which is a digit or one of `.F?*`. `place` maps the unit square onto it, and
    /// `fade` is how far its glyph is dimmed.
    pub fn draw(&self, canvas: &mut Pixmap, cell: char, is_odd: bool, fade: f32, place: Transform) {
        let digit = cell.to_digit(10).map(|digit| digit as usize);
        let is_covered = digit.is_none() && cell != '*';
        let face = if is_covered { self.covered } else { self.open[digit.unwrap_or(0)] };
        self.draw_tile(canvas, face, is_covered, is_odd, place);
        for (path, colour) in self.finish.iter().filter(|_| is_covered) {
            fill(canvas, path, *colour, place);
        }
        let design = match cell {
            'F' => &self.flag,
            '*' => &self.mine,
            '?' => &self.letters[9],
            '.' => return,
            '0' if !self.shows_zeros => return,
            _ => &self.letters[digit.unwrap_or(0)],
        };
        for (path, _) in design.iter().filter(|_| self.has_shadows) {
            fill(
                canvas,
                path,
                mix(face, BLACK, 0.4 * (1.0 - fade)),
                place.pre_translate(0.03, 0.03),
            );
        }
        for (path, colour) in design {
            fill(canvas, path, mix(*colour, face, fade), place);
        }
    }

    fn draw_tile(
        &self,
        canvas: &mut Pixmap,
        face: Rgb,
        is_covered: bool,
        is_odd: bool,
        place: Transform,
    ) {
        let mut paint = |path: &_, colour| fill(canvas, path, colour, place);
        let square = |inset: f32| rectangle(inset, inset, 1.0 - inset, 1.0 - inset);
        let hairline = 1.0 / place.sx;
        match self.style {
            Style::Bevel if is_covered => {
                paint(&square(0.0), mix(face, BLACK, 0.4));
                paint(&polygon(&[[0., 0.], [1., 0.], [0., 1.]]), mix(face, WHITE, 0.8));
                paint(&square(self.rim), face);
            }
            Style::Bevel | Style::Lines => {
                let width = (self.rim / 2.0).max(hairline);
                let is_hidden = (brightness(self.line) - brightness(face)).abs() < 10.0;
                paint(&square(0.0), if is_hidden { shifted(face, 30.0) } else { self.line });
                paint(&rectangle(width, width, 1.0, 1.0), face);
            }
            Style::Floating | Style::Slab if !is_covered => {}
            Style::Gaps | Style::Floating => {
                let (near, far) = (self.rim + self.rounding, 1.0 - self.rim - self.rounding);
                paint(&rectangle(self.rim, near, 1.0 - self.rim, far), face);
                paint(&rectangle(near, self.rim, far, 1.0 - self.rim), face);
                for [x, y] in [[near, near], [near, far], [far, near], [far, far]] {
                    paint(&circle(x, y, self.rounding), face);
                }
            }
            Style::Checker if is_odd => paint(&square(0.0), shifted(face, self.shade)),
            Style::Checker | Style::Slab => paint(&square(0.0), face),
            Style::Glossy => {
                let depth = if is_covered { 5.0 * self.shade } else { 0.5 * self.shade };
                for band in 0..24_u8 {
                    let (top, slant) = (f32::from(band) / 24.0, self.rounding > 0.05);
                    let colour = face.map(|channel| channel + depth * (0.5 - top));
                    paint(&rectangle(if slant { top } else { 0.0 }, top, 1.0, 1.0), colour);
                }
                let width = self.rim.max(hairline);
                let outline = polygon(&[[0., 0.], [1., 0.], [1., 1.], [0., 1.], [0., 0.]]);
                paint(&stroked(&outline, width, false), shifted(face, 60.0));
            }
        }
    }
}

fn finish(rng: &mut Rng, tile: Rgb, style: Style, pitch: f32) -> Design {
    let tint = if rng.bool() { WHITE } else { BLACK };
    let (strength, [x, y]) = (rng.between(0.1, 0.5), [(); 2].map(|()| rng.between(0.42, 0.55)));
    let drift = rng.between(-0.1, 0.3).max(0.0);
    let shade = |share: f32| mix(tile, tint, strength * share);
    let steps = (1..=10_u8).map(|step| f32::from(step) / 10.0);
    match rng.u8(..if style == Style::Glossy { 6 } else { 24 }) {
        _ if style == Style::Slab => Vec::new(),
        // A round shine, a bright upper half, speckles, and a dither.
        0 => steps
            .map(|step| {
                (circle(x - drift * step, y - drift * step, 0.44 - 0.38 * step), shade(1.6 * step))
            })
            .collect(),
        1 => steps
            .map(|step| {
                (rectangle(0.12, 0.1, 0.88, y + 0.04 - 0.4 * step), shade(0.3 + 0.7 * step))
            })
            .collect(),
        2 => {
            let mut speckle = |_| {
                let [x, y] = [(); 2].map(|()| rng.between(0.15, 0.85));
                (circle(x, y, rng.between(0.02, 0.07)), shade(0.6 * rng.f32()))
            };
            (0..40).map(&mut speckle).collect()
        }
        3 => {
            let side = pitch as u16;
            let dots =
                (2..side - 2).flat_map(|y| (2 + y % 2..side - 2).step_by(2).map(move |x| [x, y]));
            let mut path = tiny_skia::PathBuilder::new();
            for [x, y] in dots.map(|dot| dot.map(f32::from)) {
                path.push_path(&rectangle(
                    x / pitch,
                    y / pitch,
                    (x + 1.0) / pitch,
                    (y + 1.0) / pitch,
                ));
            }
            path.finish().map(|path| (path, shade(1.5))).into_iter().collect()
        }
        _ => Vec::new(),
    }
}
