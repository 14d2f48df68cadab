//! Evenly spaced lines over the whole picture, some of which may be the board's.

use std::{ops::Range, rc::Rc};

use crate::{
    profile::Profile,
    raster::{Area, Raster, X, Y},
};

/// Some programs stretch their cells to fill the window.
const MOST_STRETCH: f32 = 1.6;
/// The share of a cell that may be outside the picture.
const OVERHANG: f32 = 0.2;

/// The lines along one axis.
#[derive(Clone, Copy, Debug)]
pub struct Ruler {
    /// Where the first cell that is in the picture begins.
    pub start: f32,
    pub pitch: f32,
    /// How many cells are in the picture.
    pub count: usize,
}

impl Ruler {
    /// The ruler that has a line at `line`, in a picture that is `length` long.
    pub fn through(line: f32, pitch: f32, length: usize) -> Self {
        let start = (line + OVERHANG * pitch).rem_euclid(pitch) - OVERHANG * pitch;
        Self { start, pitch, count: ((length as f32 - start) / pitch + OVERHANG) as usize }
    }

    pub fn line(self, index: usize) -> f32 {
        self.start + index as f32 * self.pitch
    }

    /// The cells whose middles are among `pixels`.
    pub fn cells(self, pixels: &Range<usize>) -> Range<usize> {
        let nearest = |pixel: usize| ((pixel as f32 - self.start) / self.pitch).round() as usize;
        nearest(pixels.start).min(self.count)..nearest(pixels.end).min(self.count)
    }
}

#[derive(Clone, Debug)]
pub struct Lattice {
    pub rulers: [Ruler; 2],
    /// The pixels to which it was fitted.
    pub focus: Area,
}

impl Lattice {
    /// The lattices that the edges in `area` suggest, likeliest first.
    pub fn guesses(raster: &Raster, area: &Area) -> impl Iterator<Item = Self> {
        // Text has short strokes, and a board's lines are long unless its tiles are small or round.
        let long = (area[X].len().min(area[Y].len()) as f32 / 28.0).clamp(14.0, 45.0);
        let mut tried: Vec<[f32; 2]> = Vec::new();
        let is_new = move |(pitch, _): &([f32; 2], _)| {
            let is_new = !tried.iter().any(|known| is_same_pitch(known, pitch));
            tried.push(*pitch);
            is_new
        };
        let sizes = [(long, 3), (6.0, 5)].into_iter().flat_map(|(run, count)| {
            let peaks = Rc::new([X, Y].map(|axis| Profile::of(raster, area, axis, run).peaks()));
            pitches(&peaks, count).into_iter().map(move |pitch| (pitch, Rc::clone(&peaks)))
        });
        sizes.filter(is_new).map(move |(pitch, peaks)| {
            let mut focus = [X, Y].map(|axis| peaks[axis].repeating(pitch[axis]));
            // The longer stretch is the likelier to be the board. Outside it, there is only noise.
            let surer = if focus[X].len() > focus[Y].len() { X } else { Y };
            for axis in [1 - surer, surer] {
                focus[axis] = area[axis].clone();
                let strip = Profile::of(raster, &focus, axis, 0.4 * pitch[1 - axis]);
                focus[axis] = strip.peaks().repeating(pitch[axis]);
            }
            Self::fit(raster, focus, pitch)
        })
    }

    /// Lays cells of about the given size on the edges in `focus`.
    pub fn fit(raster: &Raster, focus: Area, rough: [f32; 2]) -> Self {
        let rulers = [X, Y].map(|axis| {
            let edges = |run: f32| Profile::of(raster, &focus, axis, run * rough[1 - axis]);
            let pitch = edges(0.3).peaks().exact_pitch(rough[axis]);
            // A tile's side is longer than a digit's stroke.
            Ruler::through(edges(0.65).phase(pitch), pitch, raster.size[axis])
        });
        Self { rulers, focus }
    }

    /// Whether the two have the same lines in this one's focus, to a fiftieth of a cell.
    pub fn is_like(&self, other: &Self) -> bool {
        [X, Y].into_iter().all(|axis| {
            let (ours, theirs) = (self.rulers[axis], other.rulers[axis]);
            let cells = ours.cells(&self.focus[axis]);
            let is_shared = |line| (ours.line(line) - theirs.line(line)).abs() < 0.02 * ours.pitch;
            is_shared(cells.start) && is_shared(cells.end)
        })
    }

    pub fn pitch(&self) -> [f32; 2] {
        self.rulers.map(|ruler| ruler.pitch)
    }

    pub fn cells(&self, pixels: &Area) -> Area {
        [X, Y].map(|axis| self.rulers[axis].cells(&pixels[axis]))
    }

    /// The pixels of `cells`, with the lines around them.
    pub fn pixels(&self, raster: &Raster, cells: &Area) -> Area {
        [X, Y].map(|axis| {
            let ruler = self.rulers[axis];
            let pixel = |place: f32| (place as usize).min(raster.size[axis]);
            pixel(ruler.line(cells[axis].start) - 0.2 * ruler.pitch)
                ..pixel(ruler.line(cells[axis].end) + 0.2 * ruler.pitch)
        })
    }
}

fn is_same_pitch(a: &[f32; 2], b: &[f32; 2]) -> bool {
    [X, Y].iter().all(|&axis| (a[axis] / b[axis] - 1.0).abs() < 0.02)
}

/// Pairs the axes' periods into cell sizes, likeliest first.
fn pitches(peaks: &[Profile; 2], count: usize) -> Vec<[f32; 2]> {
    let [across, down] = [X, Y].map(|axis| peaks[axis].periods());
    let mut pairs: Vec<([f32; 2], f32)> = Vec::new();
    for x in &across {
        for y in &down {
            let stretch = (x.pitch / y.pitch).max(y.pitch / x.pitch);
            if stretch < MOST_STRETCH {
                let weight = if stretch < 1.04 { 1.0 } else { 0.75 };
                pairs.push(([x.pitch, y.pitch], weight * (x.strength + y.strength)));
            }
        }
    }
    // Text or a second window may hide the board's period along one axis.
    pairs.extend(across.iter().chain(&down).map(|one| ([one.pitch; 2], 1.2 * one.strength)));
    pairs.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut best: Vec<[f32; 2]> = Vec::new();
    for (pitch, _) in pairs {
        if best.len() < count && !best.iter().any(|known| is_same_pitch(known, &pitch)) {
            best.push(pitch);
        }
    }
    best
}
