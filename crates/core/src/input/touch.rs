//! Fingers in, gestures out.

use super::Point;

/// A finger that strays further than this from where it landed is dragging.
const DRAG_DISTANCE: f64 = 10.0;
/// A flick's speed is measured over this many milliseconds before the finger lifts.
const FLICK_WINDOW_MS: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FingerEvent {
    /// `first` is set when no other finger is on the screen.
    Down {
        first: bool,
    },
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap {
        landed: Point,
        lifted: Point,
    },
    Hold(Point),
    Pan(Point),
    Pinch {
        from: Point,
        to: Point,
        scale: f64,
    },
    /// In pixels a millisecond.
    Flick(Point),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    /// One finger is down and still: it may become a tap or a hold.
    Pressing {
        since: f64,
    },
    /// Nothing more can be played until every finger has lifted.
    #[default]
    Spent,
    Dragging,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: i32,
    /// Where it landed until it drags, so that the board then catches up with it.
    at: Point,
}

#[derive(Debug, Default)]
pub struct Touch {
    phase: Phase,
    fingers: Vec<Finger>,
    /// The recent places of a dragging finger, with their times.
    trail: Vec<(Point, f64)>,
}

impl Touch {
    /// Where a finger is down that may yet become a hold, and since when.
    pub fn press(&self) -> Option<(Point, f64)> {
        match self.phase {
            Phase::Pressing { since } => Some((self.fingers.first()?.at, since)),
            _ => None,
        }
    }

    pub fn is_down(&self) -> bool {
        !self.fingers.is_empty()
    }

    pub fn is_pinching(&self) -> bool {
        self.fingers.len() > 1
    }

    /// The press can no longer play a move, but can still drag.
    pub fn abandon_press(&mut self) {
        if self.press().is_some() {
            self.phase = Phase::Spent;
        }
    }

    pub fn hold_elapsed(&mut self) -> Option<Gesture> {
        let (at, _) = self.press()?;
        self.abandon_press();
        Some(Gesture::Hold(at))
    }

    pub fn feed(
        &mut self,
        id: i32,
        event: FingerEvent,
        at: Point,
        time: f64,
        hold_ms: f64,
    ) -> Option<Gesture> {
        if let FingerEvent::Down { first } = event {
            // A release can get lost, and its finger must not turn every later tap into a pinch.
            self.fingers.retain(|finger| !first && finger.id != id);
            self.fingers.push(Finger { id, at });
            self.phase = match first {
                true => Phase::Pressing { since: time },
                false if self.is_pinching() => Phase::Dragging,
                // The first finger is off the board.
                false => Phase::Spent,
            };
            self.trail.clear();
            return None;
        }
        let index = self.fingers.iter().position(|finger| finger.id == id)?;
        if event == FingerEvent::Move {
            return self.moved(index, at, time);
        }

        let landed = self.fingers.remove(index).at;
        if !self.fingers.is_empty() {
            return None;
        }
        match std::mem::take(&mut self.phase) {
            _ if event == FingerEvent::Cancel => None,
            Phase::Pressing { .. } if (at - landed).length() > DRAG_DISTANCE => None,
            // On a busy page the release can overtake the hold's timer.
            Phase::Pressing { since } if time - since >= hold_ms => Some(Gesture::Hold(landed)),
            Phase::Pressing { .. } => Some(Gesture::Tap { landed, lifted: at }),
            Phase::Dragging => self.flick(at, time),
            Phase::Spent => None,
        }
    }

    fn moved(&mut self, index: usize, at: Point, time: f64) -> Option<Gesture> {
        let from = self.fingers[index].at;
        if self.phase != Phase::Dragging && (at - from).length() <= DRAG_DISTANCE {
            return None;
        }
        self.phase = Phase::Dragging;
        self.fingers[index].at = at;
        if !self.is_pinching() {
            self.trail.retain(|&(_, then)| time - then <= FLICK_WINDOW_MS);
            self.trail.push((at, time));
            return Some(Gesture::Pan(at - from));
        }
        // A third finger is ignored.
        let other = self.fingers[1_usize.checked_sub(index)?].at;
        let spread = |finger: Point| (finger - other).length().max(1.0);
        let (scale, from, to) =
            (spread(at) / spread(from), (from + other) * 0.5, (at + other) * 0.5);
        Some(Gesture::Pinch { from, to, scale })
    }

    fn flick(&self, at: Point, time: f64) -> Option<Gesture> {
        let &(from, then) = self.trail.iter().find(|(_, then)| time - then <= FLICK_WINDOW_MS)?;
        (time > then).then(|| Gesture::Flick((at - from) * (1.0 / (time - then))))
    }
}
