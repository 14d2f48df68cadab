//! What just happened, and how it sounds and feels.

use minesweeper_engine::{Coord, Effect, Move, MoveKind, Status};

use super::State;

/// The last thing that happened, for sounds, motion and announcements.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feedback {
    /// Tells two equal happenings apart.
    pub serial: u32,
    pub happening: Option<Happening>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Played(Move, Effect),
    /// A wrong move in an exercise, which was not played.
    Refused(Move),
    NewGame,
    Paused,
    Resumed,
    Neighbours(Coord),
}

impl Feedback {
    /// The last move, if nothing has happened since.
    pub fn played(self) -> Option<(Move, Effect)> {
        match self.happening? {
            Happening::Played(played, effect) => Some((played, effect)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Reveal,
    Opening,
    Flag,
    Unflag,
    Refusal,
    Explosion,
    Win,
}

impl Cue {
    /// Its name in `speaker.js`.
    pub fn sound(self) -> &'static str {
        match self {
            Self::Reveal => "reveal",
            Self::Opening => "opening",
            Self::Flag => "flag",
            Self::Unflag => "unflag",
            Self::Refusal => "refusal",
            Self::Explosion => "explosion",
            Self::Win => "win",
        }
    }

    /// Milliseconds of buzz and of rest, in turn.
    pub fn vibration(self) -> &'static [u8] {
        match self {
            Self::Reveal | Self::Opening => &[],
            Self::Flag => &[24],
            Self::Unflag => &[14],
            Self::Refusal => &[14, 60, 14],
            Self::Explosion => &[180],
            Self::Win => &[30, 60, 30, 60, 90],
        }
    }
}

impl State {
    pub fn cue(&self) -> Option<Cue> {
        if let Some(Happening::Refused(_)) = self.feedback.happening {
            return Some(Cue::Refusal);
        }
        let (played, effect) = self.feedback.played()?;
        Some(match (effect, played.kind) {
            (Effect::Exploded, _) => Cue::Explosion,
            (Effect::Opened(_), _) if self.shown().status() == Status::Won => Cue::Win,
            (Effect::Opened(..=8), _) => Cue::Reveal,
            (Effect::Opened(_), _) => Cue::Opening,
            (Effect::Marked(_), MoveKind::Flag | MoveKind::FlagAround) => Cue::Flag,
            (Effect::Marked(_), _) => Cue::Unflag,
            (Effect::Nothing, MoveKind::RefusedFlag) => Cue::Refusal,
            (Effect::Nothing, _) => return None,
        })
    }
}
