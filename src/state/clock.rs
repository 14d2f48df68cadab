//! A stopwatch that adds up stretches of monotonic time.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    banked_ms: u32,
    running_since: Option<f64>,
}

impl Clock {
    pub fn stopped_at(elapsed_ms: u32) -> Self {
        Self { banked_ms: elapsed_ms, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed_ms(self, now: f64) -> u32 {
        self.banked_ms.saturating_add(self.running_since.map_or(0, |since| (now - since) as u32))
    }

    pub fn run(&mut self, now: f64) {
        self.running_since.get_or_insert(now);
    }
}
