//! Counts of layouts, which on a large board pass the range of `f64` by thousands of digits.

use std::ops::{Add, AddAssign, Mul};

use crate::random::Random;

/// 2^256.
const UNIT: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits × UNIT^scale`, with `digits` from 1 up to `UNIT`. It neither overflows nor underflows,
/// so a count is zero only if there is no such layout, and certainty is decided exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wide {
    digits: f64,
    scale: i32,
}

impl Wide {
    pub const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };
    pub const ONE: Self = Self { digits: 1.0, scale: 0 };

    #[inline]
    fn new(digits: f64, scale: i32) -> Self {
        if digits >= UNIT {
            Self { digits: digits / UNIT, scale: scale + 1 }
        } else if digits >= 1.0 {
            Self { digits, scale }
        } else if digits > 0.0 {
            Self { digits: digits * UNIT, scale: scale - 1 }
        } else {
            Self::ZERO
        }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// `self ÷ whole`, which may round to 0 or to infinity.
    pub fn over(self, whole: Self) -> f64 {
        let ratio = self.digits / whole.digits;
        let gap = (self.scale - whole.scale).clamp(-6, 6);
        (0..gap.abs()).fold(ratio, |ratio, _| if gap > 0 { ratio * UNIT } else { ratio / UNIT })
    }

    /// The chance of `self` against `other`. It is 0 or 1 only if one of them is zero.
    pub fn chance_against(self, other: Self) -> f64 {
        match (self.is_zero(), other.is_zero()) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => self.over(self + other).clamp(f64::MIN_POSITIVE, 1f64.next_down()),
        }
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        match self.scale - other.scale {
            0 => Self::new(self.digits + other.digits, self.scale),
            1 => Self::new(self.digits + other.digits / UNIT, self.scale),
            -1 => Self::new(other.digits + self.digits / UNIT, other.scale),
            2.. => self,
            _ => other,
        }
    }
}

impl AddAssign for Wide {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

/// The factor must be 0, or within 2^±256.
impl Mul<f64> for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.scale)
    }
}

/// The sum of the products of two lists, as far as the shorter goes.
pub fn dot(left: &[Wide], right: &[Wide]) -> Wide {
    left.iter().zip(right).fold(Wide::ZERO, |sum, (&left, &right)| sum + left * right)
}

/// One of the choices, with a chance in proportion to its count. It is `None` if all are zero.
pub fn pick<T>(choices: impl Iterator<Item = (T, Wide)>, random: &mut Random) -> Option<T> {
    let (mut picked, mut sum) = (None, Wide::ZERO);
    for (choice, count) in choices.filter(|(_, count)| !count.is_zero()) {
        sum += count;
        if random.fraction() < count.over(sum) {
            picked = Some(choice);
        }
    }
    picked
}
