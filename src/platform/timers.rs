//! The actions that come by the clock. No timer runs unless the state calls for one.

use gloo_timers::callback::Timeout;
use yew::Callback;

use super::clock;
use crate::state::{Action, CoachAction, Sheet, State};

const BRIEF_NOTICE_MS: u32 = 3500;

#[derive(Default)]
pub struct Timers {
    notice: Option<Timeout>,
    replay: Option<Timeout>,
    midnight: Option<Timeout>,
}

impl Timers {
    pub fn follow(&mut self, before: &State, after: &State, send: &Callback<Action>) {
        let later = |ms: u32, action: Action| {
            let send = send.clone();
            Timeout::new(ms, move || send.emit(action))
        };
        let brief = |state: &State| state.notice().filter(|notice| notice.is_brief()).cloned();
        if brief(before) != brief(after) {
            self.notice =
                brief(after).map(|notice| later(BRIEF_NOTICE_MS, Action::Dismiss(notice)));
        }
        let beat = |state: &State| {
            let playing = state.coach.reviewing().filter(|replay| replay.playing);
            playing.map(|replay| (replay.at(), replay.wait_ms()))
        };
        if beat(before) != beat(after) {
            self.replay = beat(after).map(|(_, ms)| later(ms, Action::Coach(CoachAction::Advance)));
        }
        // Only these sheets show the date.
        let dated = |state: &State| {
            matches!(state.sheet, Some(Sheet::Daily(_) | Sheet::NewGame)).then_some(state.today)
        };
        if dated(before) != dated(after) {
            self.midnight = dated(after).map(|_| later(clock::until_tomorrow_ms(), Action::Tick));
        }
    }
}
