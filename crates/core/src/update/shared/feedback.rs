//! The sound, the vibration and the announcement of what happens on the board.

use minesweeper_engine::{Effect, MoveKind, Status};

use crate::{BoardEvent, Command, SoundCue, State, context::Context};

/// An opening of more cells than this has a sound of its own.
const LARGEST_PLAIN_REVEAL: u16 = 8;

/// Shows, sounds and announces what has happened.
pub fn report(state: &mut State, cx: &mut Context, event: BoardEvent) {
    state.screen.announce(event);
    let Some(cue) = sound_of(event, state.board().status()) else { return };
    if state.settings.sound {
        cx.push(Command::PlaySound(cue));
    }
    if let Some(pattern) = vibration_of(cue).filter(|_| state.settings.vibration) {
        cx.push(Command::Vibrate(pattern));
    }
}

fn sound_of(event: BoardEvent, status: Status) -> Option<SoundCue> {
    let (played, effect) = match event {
        BoardEvent::Played(played, effect) => (played, effect),
        BoardEvent::Refused(_) | BoardEvent::Answered { is_right: false } => {
            return Some(SoundCue::Refusal);
        }
        BoardEvent::Answered { is_right: true } => return Some(SoundCue::Opening),
        BoardEvent::WorkoutOver => return Some(SoundCue::Win),
        BoardEvent::Pencilled(_)
        | BoardEvent::Grouped(_)
        | BoardEvent::PencilMarksCleared
        | BoardEvent::Undone => {
            return Some(SoundCue::Unflag);
        }
        _ => return None,
    };
    Some(match (effect, played.kind) {
        (Effect::Exploded, _) => SoundCue::Explosion,
        (Effect::Opened(_), _) if status == Status::Won => SoundCue::Win,
        (Effect::Opened(..=LARGEST_PLAIN_REVEAL), _) => SoundCue::Reveal,
        (Effect::Opened(_), _) => SoundCue::Opening,
        (Effect::Marked(_), MoveKind::Flag | MoveKind::FlagAround) => SoundCue::Flag,
        (Effect::Marked(_), _) => SoundCue::Unflag,
        (Effect::Nothing, MoveKind::RefusedFlag) => SoundCue::Refusal,
        (Effect::Nothing, _) => return None,
    })
}

fn vibration_of(cue: SoundCue) -> Option<&'static [u8]> {
    match cue {
        SoundCue::Reveal | SoundCue::Opening => None,
        SoundCue::Flag => Some(&[24]),
        SoundCue::Unflag => Some(&[14]),
        SoundCue::Refusal => Some(&[14, 60, 14]),
        SoundCue::Explosion => Some(&[180]),
        SoundCue::Win => Some(&[30, 60, 30, 60, 90]),
    }
}
