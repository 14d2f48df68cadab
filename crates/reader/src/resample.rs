//! Which old pixels make up each new one, when a stretch is scaled.

use std::ops::Range;

/// For each of `count` new pixels, the old ones and their shares. Those outside `0..length` are
/// replaced by the nearest inside.
pub fn shares(stretch: Range<f32>, count: usize, length: usize) -> Vec<Vec<(usize, f32)>> {
    let step = (stretch.end - stretch.start) / count as f32;
    // New pixels overlap a little, which evens out a dithered grey.
    let reach = (1.25 * step).max(1.0) / 2.0;
    let pixel = |index: usize| {
        let middle = stretch.start + (index as f32 + 0.5) * step;
        let (from, to) = (middle - reach, middle + reach);
        let share = |old: i32| {
            let overlap = to.min(old as f32 + 1.0) - from.max(old as f32);
            ((old.max(0) as usize).min(length - 1), overlap / (2.0 * reach))
        };
        (from.floor() as i32..to.ceil() as i32).map(share).collect()
    };
    (0..count).map(pixel).collect()
}
