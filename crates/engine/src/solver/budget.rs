//! Limits on work. They count steps and not time, so that every machine gives the same answer.

/// How much the solver may spend on one position before it settles for an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(super) steps: u64,
    pub(super) bytes: u64,
}

/// The budget does not cover the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooHard;

impl Budget {
    /// A step is a few nanoseconds of work. Memory is held to 256 MB whatever is asked for.
    pub fn new(steps: u64, megabytes: u32) -> Self {
        // A growing list briefly holds its old room and its new, so only half is handed out.
        Self { steps, bytes: u64::from(megabytes.min(256)) * 500_000 }
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    /// Pays for work that is done already.
    pub(crate) fn charge(&mut self, steps: usize) {
        self.steps = self.steps.saturating_sub(steps as u64);
    }

    pub(super) fn spend(&mut self, steps: usize) -> Result<(), TooHard> {
        self.steps = self.steps.checked_sub(steps as u64).ok_or(TooHard)?;
        Ok(())
    }

    pub(super) fn fits(&self, bytes: u64) -> Result<(), TooHard> {
        if bytes <= self.bytes { Ok(()) } else { Err(TooHard) }
    }
}

impl Default for Budget {
    /// About a second, and 256 MB.
    fn default() -> Self {
        Self::new(200_000_000, 256)
    }
}
