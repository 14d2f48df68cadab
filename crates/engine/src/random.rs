//! Random numbers that a seed reproduces on every platform and in every release.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A named generator with our own range code, because `rand` may change its ranges and
/// shuffles in any minor release.
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to 1, and never 1.
    pub fn fraction(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Takes `count` of `items`, each as likely as any other. That is a partial shuffle, with one
    /// draw for each item taken.
    pub fn take<T>(&mut self, mut items: Vec<T>, count: usize) -> impl Iterator<Item = T> {
        (0..count).map(move |_| items.swap_remove(self.below(items.len())))
    }

    /// A number in `0..bound`. Scaling 64 bits needs no retry loop, and for a bound of at most
    /// 255 × 255 no result is off its fair share by more than one part in 2^48.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }
}
