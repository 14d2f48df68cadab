use crate::context::Context;

/// A stopwatch as it stands, for a view that ticks by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    counted_ms: u32,
    /// While it runs, the monotonic time up to which it has been counted.
    running_since: Option<f64>,
}

impl Clock {
    /// A crash between two moves loses at most this much of a running clock.
    pub(crate) const SAVE_EVERY_MS: u32 = 500;

    /// Moves `since` on to now, and gives the whole milliseconds between. A fraction carries over.
    pub(crate) fn take_ms(since: &mut f64, cx: &Context) -> u32 {
        let ms = (cx.now.monotonic_ms - *since) as u32;
        *since += f64::from(ms);
        ms
    }

    pub fn stopped_at(elapsed_ms: u32) -> Self {
        Self { counted_ms: elapsed_ms, running_since: None }
    }

    pub(crate) fn new(counted_ms: u32, running_since: Option<f64>) -> Self {
        Self { counted_ms, running_since }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed_ms(self, monotonic_ms: f64) -> u32 {
        let uncounted_ms = self.running_since.map_or(0, |since| (monotonic_ms - since) as u32);
        self.counted_ms.saturating_add(uncounted_ms)
    }
}
