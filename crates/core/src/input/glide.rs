//! The slide after a flick.

use super::Point;

/// The speed falls to 1/e in this many milliseconds.
const DECAY_MS: f64 = 280.0;
/// Speeds, in pixels a millisecond.
const START_SPEED: f64 = 0.25;
const STOP_SPEED: f64 = 0.04;
const TOP_SPEED: f64 = 6.0;

#[derive(Clone, Copy, Debug)]
pub struct Glide {
    velocity: Point,
    time: f64,
}

impl Glide {
    /// A slow release stays where it is.
    pub fn start(velocity: Point, time: f64) -> Option<Self> {
        let speed = velocity.length();
        (speed >= START_SPEED)
            .then(|| Self { velocity: velocity * (TOP_SPEED / speed).min(1.0), time })
    }

    /// The distance covered up to `time`, which does not depend on the frame rate.
    pub fn advance(&mut self, time: f64) -> Point {
        let kept = ((self.time - time).min(0.0) / DECAY_MS).exp();
        let distance = self.velocity * (DECAY_MS * (1.0 - kept));
        *self = Self { velocity: self.velocity * kept, time: time.max(self.time) };
        distance
    }

    pub fn is_moving(self) -> bool {
        self.velocity.length() > STOP_SPEED
    }
}
