//! Looking back over a game, and playing on from a moment in it.

use std::rc::Rc;

use minesweeper_engine::{Game, Pointer, Review, Stats, Status, TimedMove, Verdict};
use serde::{Deserialize, Serialize};

use super::{Study, Topic};
use crate::{
    state::{Attempt, GameId, Happening, Moment, Standing, State},
    worker::{Job, Record},
};

/// In halves of the speed at which the game was played.
pub const SPEEDS: [u32; 5] = [2, 4, 8, 16, 1];
/// A replay waits no longer than this, before its speed is applied.
const LONGEST_PAUSE_MS: u32 = 4000;

/// What a replay from outside brings beside its game. A link brings neither.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    /// Text from a stranger.
    pub player: String,
    pub path: Vec<Pointer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reviewing {
    pub of: Attempt,
    pub guest: Option<Rc<Guest>>,
    pub stats: Stats,
    /// The game before the move that is being looked at, or all of it at the end.
    pub shown: Rc<Game>,
    /// Until the worker has judged the game, there is none.
    pub review: Option<Rc<Review>>,
    pub playing: bool,
    /// A place in [`SPEEDS`].
    pub speed: usize,
}

impl Reviewing {
    pub fn at(&self) -> usize {
        self.shown.moves().len()
    }

    pub fn end(&self) -> usize {
        self.of.game.moves().len()
    }

    pub fn next_move(&self) -> Option<TimedMove> {
        self.of.game.moves().get(self.at()).copied()
    }

    pub fn time_ms(&self) -> u32 {
        self.next_move().map_or(self.shown.time_ms(), |next| next.time_ms)
    }

    /// How long the player took over the next move.
    pub fn pause_ms(&self) -> u32 {
        self.time_ms() - self.shown.time_ms()
    }

    pub fn wait_ms(&self) -> u32 {
        self.pause_ms().min(LONGEST_PAUSE_MS) * 2 / SPEEDS[self.speed]
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict_on(self.at())
    }

    pub fn verdict_on(&self, at: usize) -> Option<Verdict> {
        self.review.as_ref()?.verdicts.get(at).copied()
    }

    pub fn is_hesitation(&self, at: usize) -> bool {
        self.review.as_ref().is_some_and(|review| review.hesitations.contains(&at))
    }

    /// Guesses, mistakes and the longest hesitations, in order.
    pub fn key_moments(&self) -> impl DoubleEndedIterator<Item = usize> {
        let verdicts = self.review.as_ref().map_or(&[][..], |review| &review.verdicts);
        (0..verdicts.len()).filter(|&at| verdicts[at].is_key() || self.is_hesitation(at))
    }
}

impl State {
    fn reviewing_mut(&mut self) -> Option<&mut Reviewing> {
        if let Some(Study::Review(replay)) = &mut self.coach.study { Some(replay) } else { None }
    }

    pub(in crate::state) fn review(&mut self, of: Attempt, guest: Option<Rc<Guest>>, at: usize) {
        if guest.is_none() {
            self.disclose(&of);
        }
        let (shown, job) = (of.game.rewound(0).into(), Job::Review(Record::of(&of.game)));
        self.begin_study(Study::Review(Reviewing {
            stats: of.game.stats().unwrap_or_default(),
            of,
            guest,
            shown,
            review: None,
            playing: false,
            speed: 0,
        }));
        self.seek(at, false);
        self.requests.ask(job);
    }

    pub(super) fn take_review(&mut self, review: Review) {
        if let Some(replay) = self.reviewing_mut() {
            replay.review = Some(review.into());
        }
    }

    pub(super) fn seek(&mut self, at: usize, playing: bool) {
        let language = self.language().for_coach();
        let Some(replay) = self.reviewing_mut() else { return };
        match replay.next_move() {
            Some(next) if at == replay.at() + 1 => {
                _ = Rc::make_mut(&mut replay.shown).play(next.played, next.time_ms)
            }
            _ if at == replay.at() => {}
            _ => replay.shown = replay.of.game.rewound(at).into(),
        }
        replay.playing = playing && at < replay.end();
        let explain = replay
            .next_move()
            .filter(|_| !playing)
            .map(|next| Job::Explain(Record::of(&replay.shown), next.played, language));
        self.position_changed();
        explain.into_iter().for_each(|job| self.requests.ask(job));
    }

    pub(super) fn advance(&mut self) {
        if let Some(replay) = self.coach.reviewing().filter(|replay| replay.playing) {
            self.seek(replay.at() + 1, true);
        }
    }

    pub(in crate::state) fn set_playing(&mut self, playing: bool) {
        if let Some(replay) = self.coach.reviewing().filter(|replay| replay.playing != playing) {
            self.seek(
                if playing && replay.at() == replay.end() { 0 } else { replay.at() },
                playing,
            );
        }
    }

    pub(super) fn next_speed(&mut self) {
        if let Some(replay) = self.reviewing_mut() {
            replay.speed = (replay.speed + 1) % SPEEDS.len();
        }
    }

    /// Whether playing on from the review's moment takes back the move that has just lost.
    pub fn would_undo(&self) -> bool {
        let is_ours =
            |replay: &Reviewing| replay.of.id == self.attempt.id && replay.at() + 1 >= replay.end();
        self.attempt.game.status() == Status::Lost && self.coach.reviewing().is_some_and(is_ours)
    }

    pub(super) fn play_on(&mut self, at: usize, moment: Moment) {
        let Some(Reviewing { of, guest, .. }) = self.coach.reviewing() else { return };
        let game = of.game.rewound(at);
        let attempt = match game.status() {
            Status::Ready => {
                of.again(moment).map(|again| Attempt { start: of.first_cell(), ..again })
            }
            // Somebody else's moves are help.
            Status::Playing if guest.is_some() => {
                Some(Attempt::of(game, Standing::AssistedPractice, moment))
            }
            Status::Playing => Some(Attempt::of(game, Standing::Practice, moment)),
            Status::Won | Status::Lost => None,
        };
        match (attempt, guest) {
            (Some(attempt), Some(_)) => self.interrupt_with(attempt, moment),
            (Some(attempt), None) => self.start(attempt, moment),
            (None, _) => {}
        }
    }

    /// The loss stays on record. The game goes on under another id, and sets no record.
    pub(super) fn undo(&mut self, moment: Moment) {
        let lost = &self.attempt;
        if lost.game.status() != Status::Lost || self.coach.study.is_some() && !self.would_undo() {
            return;
        }
        let attempt = Attempt {
            id: GameId(moment.entropy),
            game: lost.game.rewound(lost.game.moves().len() - 1).into(),
            standing: lost.standing.assisted(),
            date: moment.date,
            ..lost.clone()
        };
        self.start(attempt, moment);
        self.signal(Happening::Resumed);
    }

    pub(super) fn take_loss(&mut self, verdict: Verdict) {
        self.coach.loss = Some(verdict);
        if matches!(
            verdict,
            Verdict::Mistake | Verdict::NeedlessGuess { .. } | Verdict::MisledChord
        ) {
            Rc::make_mut(&mut self.progress).raise(Topic::Mistake(self.attempt.id), 0);
        }
    }
}
