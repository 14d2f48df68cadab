//! Finds a lattice from where the glyphs stand, for skins that draw few lines or none.

use std::f32::consts::TAU;

use crate::{
    lattice::{Lattice, Ruler},
    raster::{Area, Raster, X, Y},
};

/// Above the noise of compression, and below a digit's contrast.
const EDGE: u8 = 24;
/// Every pair of blots is compared.
const MOST_BLOTS: usize = 2_500;
/// A larger area is looked at in every second pixel, or third.
const MOST_POINTS: usize = 3_200_000;

/// Connected edges of about a digit's proportions.
#[derive(Clone, Copy)]
struct Blot {
    centre: [f32; 2],
    height: f32,
}

/// The lattice on which the most blots have a neighbour both beside and below them.
pub fn lattice(raster: &Raster, area: &Area) -> Option<Lattice> {
    let all = blots(raster, area);
    let blots: Vec<Blot> = all.iter().filter(|blot| !is_in_word(blot, &all)).copied().collect();
    let gaps: Vec<[Option<f32>; 2]> =
        blots.iter().map(|blot| [X, Y].map(|axis| gap(blot, &blots, axis))).collect();
    let [across, down] =
        [X, Y].map(|axis| commonest(gaps.iter().filter_map(|gap| gap[axis]).collect()));
    // The axis with more neighbours is trusted, if the two disagree.
    let rough = match (across?, down?) {
        ((x, _), (y, _)) if (x / y).max(y / x) < 1.3 => [x, y],
        ((x, in_rows), (y, in_columns)) => [if in_rows > in_columns { x } else { y }; 2],
    };
    let is_regular = |gaps: &[Option<f32>; 2]| {
        [X, Y].iter().any(|&axis| gaps[axis].is_some_and(|gap| is_near(gap, rough[axis])))
    };
    let regular = || blots.iter().zip(&gaps).filter(|(_, gaps)| is_regular(gaps));
    let places =
        [X, Y].map(|axis| regular().map(|(blot, _)| blot.centre[axis]).collect::<Vec<_>>());
    let focus = [X, Y].map(|axis| {
        let first = places[axis].iter().copied().fold(f32::MAX, f32::min) - rough[axis];
        let last = places[axis].iter().copied().fold(0.0, f32::max) + rough[axis];
        (first as usize).max(area[axis].start)..(last as usize).min(area[axis].end)
    });
    Some(Lattice {
        rulers: [X, Y].map(|axis| ruler(&places[axis], rough[axis], raster.size[axis])),
        focus,
    })
}

fn blots(raster: &Raster, area: &Area) -> Vec<Blot> {
    let step = (area[X].len() * area[Y].len() / MOST_POINTS).isqrt() + 1;
    let [width, height] = [X, Y].map(|axis| area[axis].len() / step);
    // A border of points that are not edges spares the flood any checks.
    let stride = width + 2;
    let mut is_edge = vec![false; stride * (height + 2)];
    for y in 1..height {
        let row =
            |y: usize| raster.row(area[Y].start + y * step)[area[X].clone()].iter().step_by(step);
        let points = row(y).skip(1).zip(row(y)).zip(row(y - 1).skip(1));
        for (is_edge, ((here, left), above)) in
            is_edge[(y + 1) * stride + 2..][..width.saturating_sub(1)].iter_mut().zip(points)
        {
            *is_edge =
                Raster::difference(*here, *left).max(Raster::difference(*here, *above)) > EDGE;
        }
    }
    let (mut blots, mut stack) = (Vec::new(), Vec::new());
    for seed in 0..is_edge.len() {
        if !std::mem::take(&mut is_edge[seed]) {
            continue;
        }
        let (mut first, mut last) = ([usize::MAX; 2], [0; 2]);
        stack.push(seed as u32);
        while let Some(at) = stack.pop().map(|at| at as usize) {
            let point = [at % stride, at / stride];
            first = [X, Y].map(|axis| first[axis].min(point[axis]));
            last = [X, Y].map(|axis| last[axis].max(point[axis]));
            for middle in [at - stride, at, at + stride] {
                let around =
                    (middle - 1..=middle + 1).filter(|&next| std::mem::take(&mut is_edge[next]));
                stack.extend(around.map(|next| next as u32));
            }
        }
        let size = [X, Y].map(|axis| ((last[axis] - first[axis]) * step) as f32);
        if size[Y] >= 6.0 && size[X] < 1.3 * size[Y] && size[X] > 0.1 * size[Y] {
            let start = |axis: usize| (area[axis].start + (first[axis] - 1) * step) as f32;
            blots.push(Blot {
                centre: [X, Y].map(|axis| start(axis) + size[axis] / 2.0),
                height: size[Y],
            });
        }
    }
    if blots.len() > MOST_BLOTS {
        blots.sort_by(|a, b| b.height.total_cmp(&a.height));
        blots.truncate(MOST_BLOTS);
    }
    blots
}

/// Whether a blot stands close beside it. One with the same middle is its hole, or its tile.
fn is_in_word(blot: &Blot, blots: &[Blot]) -> bool {
    blots.iter().any(|other| {
        let [across, down] =
            [X, Y].map(|axis| (other.centre[axis] - blot.centre[axis]).abs() / blot.height);
        down < 0.4 && (0.4..1.0).contains(&across) && other.height > 0.5 * blot.height
    })
}

/// How far the next blot of its size is along `axis`, if that is as far as the next cell could be.
fn gap(blot: &Blot, blots: &[Blot], axis: usize) -> Option<f32> {
    let is_in_line = |other: &&Blot| {
        (other.centre[1 - axis] - blot.centre[1 - axis]).abs() < 0.25 * blot.height
            && (other.height - blot.height).abs() < 0.2 * blot.height
    };
    let gaps = blots.iter().filter(is_in_line).map(|other| other.centre[axis] - blot.centre[axis]);
    let nearest = gaps.filter(|&gap| gap > 0.0).min_by(f32::total_cmp)?;

    (nearest >= 9.0 && (1.0..5.0).contains(&(nearest / blot.height))).then_some(nearest)
}

fn is_near(gap: f32, pitch: f32) -> bool {
    (gap - pitch).abs() < 0.07 * pitch
}

/// The mean of the largest bunch of gaps, and how many it has.
fn commonest(gaps: Vec<f32>) -> Option<(f32, usize)> {
    let bunch = |around: f32| gaps.iter().filter(move |&&gap| is_near(gap, around));
    let best = *gaps.iter().max_by_key(|&&gap| bunch(gap).count())?;
    let count = bunch(best).count();
    Some((bunch(best).sum::<f32>() / count as f32, count))
}

/// The ruler whose cells have the most of `places` at their middles.
fn ruler(places: &[f32], rough: f32, length: usize) -> Ruler {
    let fit = |pitch: f32| {
        let angles = places.iter().map(|place| place * TAU / pitch);
        let (sine, cosine) =
            angles.fold((0.0, 0.0), |(s, c), angle| (s + angle.sin(), c + angle.cos()));
        (f32::hypot(sine, cosine), pitch, f32::atan2(sine, cosine) * pitch / TAU)
    };
    let fits = (-40..=40_i8).map(|step| fit(rough * (1.0 + f32::from(step) / 1000.0)));
    let (_, pitch, middle) = fits.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_else(|| fit(rough));
    Ruler::through(middle - pitch / 2.0, pitch, length)
}
