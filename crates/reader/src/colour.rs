//! Colours, in a space where distance is roughly what the eye sees and what JPEG keeps.

use std::ops::{Add, Mul, Sub};

/// Brightness from 0 to 255, then how blue and how red.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    pub fn from_rgb([red, green, blue]: [f32; 3]) -> Self {
        let brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
        // JPEG smears hue over several pixels, so it counts for less.
        Self([brightness, 0.35 * (blue - brightness), 0.45 * (red - brightness)])
    }

    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    /// Black if there are no colours.
    pub fn mean(colours: impl IntoIterator<Item = Self>) -> Self {
        let start = (Self::default(), 0.0_f32);
        let (sum, count) = colours.into_iter().fold(start, |(sum, n), next| (sum + next, n + 1.0));
        sum * count.max(1.0).recip()
    }
}

impl Add for Colour {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
    }
}

impl Sub for Colour {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1], self.0[2] - other.0[2]])
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }
}
