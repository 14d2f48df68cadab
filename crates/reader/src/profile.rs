//! How much edge a picture has at each place along one axis, and how that repeats.

use std::ops::Range;

use crate::raster::{Area, Raster};

/// Digits cannot be told apart in smaller cells.
const SMALLEST_PITCH: f32 = 9.0;
const LARGEST_PITCH: f32 = 420.0;
/// A faint grid line is as good a sign as a black one.
const STRONG_STEP: u8 = 40;
/// A profile needs no more lines of pixels than this.
const MOST_LINES: usize = 500;
/// No screen is longer, and the work grows with the length.
const MOST_PLACES: usize = 10_000;

pub struct Profile {
    start: usize,
    values: Vec<f32>,
}

/// A distance at which a profile repeats.
#[derive(Clone, Copy)]
pub struct Period {
    pub pitch: f32,
    pub strength: f32,
}

impl Profile {
    /// Counts only the edges that run straight across `axis` for `run` pixels.
    pub fn of(raster: &Raster, area: &Area, axis: usize, run: f32) -> Self {
        let (along, across) = (&area[axis], &area[1 - axis]);
        // An odd stride sees both phases of a dither, which then cancel.
        let stride = ((run / 7.0) as usize).max(across.len() / MOST_LINES) | 1;
        let depth = ((run / stride as f32).round() as usize).max(2);
        let mut values = vec![0.0; along.len().min(MOST_PLACES)];
        // The steps of the latest `depth` lines.
        let mut recent = vec![vec![0; values.len()]; depth];
        for (count, line) in across.clone().step_by(stride).enumerate() {
            for (step, place) in recent[count % depth].iter_mut().zip(along.clone()) {
                *step = raster.step(axis, place, line, STRONG_STEP);
            }
            let mut weakest = recent[0].clone();
            for steps in &recent[1..] {
                weakest
                    .iter_mut()
                    .zip(steps)
                    .for_each(|(least, &step)| *least = weaker(*least, step));
            }
            values.iter_mut().zip(weakest).for_each(|(sum, step)| *sum += f32::from(step.abs()));
        }
        Self { start: along.start, values }
    }

    /// Keeps what stands out from its surroundings, and tames the long lines of a window's frame.
    pub fn peaks(&self) -> Self {
        let roots: Vec<f32> = self.values.iter().map(|value| value.sqrt()).collect();
        let mean = |place: usize, reach: usize| {
            let near = &roots[place.saturating_sub(reach)..(place + reach + 1).min(roots.len())];
            near.iter().sum::<f32>() / near.len() as f32
        };
        let peak = |place| (2.0 * mean(place, 1) + roots[place]) / 3.0 - mean(place, 7);
        Self { start: self.start, values: (0..roots.len()).map(peak).collect() }
    }

    /// The likeliest pitches, best first.
    pub fn periods(&self) -> Vec<Period> {
        const REPEATS: usize = 4;
        let longest = LARGEST_PITCH.min(self.values.len() as f32 / 2.8);
        let echo = |lag: usize| {
            let later = self.values.iter().skip(lag);
            self.values.iter().zip(later).map(|(a, b)| a * b).sum::<f32>()
        };
        let echoes: Vec<f32> = (0..longest as usize * REPEATS + 2 * REPEATS).map(echo).collect();
        let energy = echoes[0].max(f32::EPSILON);
        let strength = |pitch: f32| {
            let echoes = (1..=REPEATS).map(|repeat| between(&echoes, pitch * repeat as f32));
            // Two strong lines of a frame echo once. A grid echoes at every repeat.
            echoes.map(|echo| echo.signum() * (echo.abs() / energy).sqrt()).sum()
        };
        let all: Vec<Period> = (SMALLEST_PITCH as usize * 8..(longest * 8.0) as usize)
            .map(|eighths| eighths as f32 / 8.0)
            .map(|pitch| Period { pitch, strength: strength(pitch) })
            .collect();
        let mut best: Vec<Period> = Vec::new();
        while best.len() < 6 {
            let is_new = |period: &&Period| {
                best.iter().all(|known| (known.pitch / period.pitch - 1.0).abs() > 0.06)
            };
            let next = all.iter().filter(is_new).max_by(|a, b| a.strength.total_cmp(&b.strength));
            match next {
                Some(&period) if period.strength > 0.0 => best.push(period),
                _ => break,
            }
        }
        best
    }

    /// The stretch that repeats best at `pitch`.
    pub fn repeating(&self, pitch: f32) -> Range<usize> {
        let echo = |place: usize| self.values[place] * between(&self.values, place as f32 + pitch);
        let echoes: Vec<f32> = (0..self.values.len()).map(echo).collect();
        let window = 3 * pitch as usize;
        let best_mean = (0..echoes.len())
            .step_by(pitch as usize / 2)
            .map(|from| echoes.iter().skip(from).take(window).sum::<f32>() / window as f32)
            .fold(0.0, f32::max);
        let (mut best, mut best_sum, mut from, mut sum) = (0..echoes.len(), 0.0, 0, 0.0);
        for (place, echo) in echoes.iter().enumerate() {
            sum += echo - 0.12 * best_mean;
            if sum <= 0.0 {
                (from, sum) = (place + 1, 0.0);
            } else if sum > best_sum {
                (best, best_sum) = (from..place + 1, sum);
            }
        }
        let reach = pitch as usize;
        self.start + best.start.saturating_sub(reach / 2)
            ..self.start + (best.end + reach + reach / 2).min(echoes.len())
    }

    /// The pitch near `rough` at which the repeats lie most exactly on each other.
    pub fn exact_pitch(&self, rough: f32) -> f32 {
        let step = 0.25 * rough / self.values.len().max(1) as f32;
        let steps = (((0.025 * rough).max(0.3) / step) as i32).min(80);
        let sharpness = |pitch: f32| {
            let mut folded = vec![0.0; rough as usize];
            let bins = folded.len();
            for (place, value) in self.values.iter().enumerate() {
                let bin = (place as f32 / pitch).fract() * bins as f32;
                folded[bin as usize % bins] += value * (1.0 - bin.fract());
                folded[(bin as usize + 1) % bins] += value * bin.fract();
            }
            let smooth = |bin: usize| folded[bin] + folded[(bin + 1) % bins];
            (0..bins).map(|bin| smooth(bin).powi(2)).sum::<f32>()
        };
        (-steps..=steps)
            .map(|count| rough + count as f32 * step)
            .map(|pitch| (pitch, sharpness(pitch)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(rough, |(pitch, _)| pitch)
    }

    /// The place, from 0 to `pitch`, around which the edges gather in each repeat. That is the
    /// middle of a grid line, of a gap, or of two bevels.
    pub fn phase(&self, pitch: f32) -> f32 {
        let turn = std::f32::consts::TAU / pitch;
        let (mut sine, mut cosine) = (0.0, 0.0);
        for (place, value) in (self.start..).zip(&self.values) {
            sine += value * (place as f32 * turn).sin();
            cosine += value * (place as f32 * turn).cos();
        }
        (f32::atan2(sine, cosine) / turn).rem_euclid(pitch)
    }
}

/// The one nearer to 0, or 0 if they go opposite ways.
fn weaker(a: i8, b: i8) -> i8 {
    a.min(b).max(a.max(b).min(0))
}

/// The value at a place between two entries, and 0 beyond the last.
fn between(values: &[f32], place: f32) -> f32 {
    let value = |index: usize| values.get(index).copied().unwrap_or(0.0);
    value(place as usize) * (1.0 - place.fract()) + value(place as usize + 1) * place.fract()
}
