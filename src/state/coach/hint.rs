//! Hints and the odds overlay.

use minesweeper_engine::{Coord, Effect, Move, MoveKind, Page, Status, Tile};

use super::{Analysis, Story, StoryKind, Study, Topic};
use crate::{
    state::{Moment, Notice, State},
    worker::{Job, Seen},
};

impl State {
    /// Whether a hint would be of use now.
    pub fn can_hint(&self) -> bool {
        let is_done = self.coach.exercise().is_some_and(|exercise| exercise.done);
        !self.shown().status().is_over()
            && self.coach.reviewing().is_none()
            && !is_done
            && self.is_solvable()
    }

    fn is_solvable(&self) -> bool {
        self.coach.analysis().is_none_or(Analysis::is_solvable)
    }

    /// Whether a hint is on screen, or on its way.
    pub fn has_hint(&self) -> bool {
        matches!(self.coach.story, Some(Story { kind: StoryKind::Hint(_), .. }))
            || self.requests.has(is_hint)
    }

    pub(super) fn press_hint(&mut self, moment: Moment) {
        if self.is_covered() {
            // The player sees the board again before paying for a hint with the game's standing.
            self.paused = false;
            return;
        }
        match &mut self.coach.story {
            Some(Story { kind: StoryKind::Hint(_), at: at @ 0, .. }) => *at = 1,
            Some(_) if matches!(self.coach.study, Some(Study::Analysis(_))) => self.close_hint(),
            Some(Story { kind: StoryKind::Hint(moves), .. }) => {
                let moves = moves.clone();
                self.play_hint(&moves, moment);
            }
            _ => self.ask_hint(None),
        }
    }

    /// Of equally easy hints it picks the nearest to `near`, or else to the last move.
    pub(super) fn ask_hint(&mut self, near: Option<Coord>) {
        let game = self.shown();
        if !self.can_hint() || self.requests.has(is_hint) {
            return;
        } else if game.status() == Status::Ready {
            let notice = match (self.attempt.start, game.layout()) {
                (Some(_), _) => Notice::StartHere,
                (None, None) => Notice::FirstCellIsSafe,
                (None, Some(_)) => Notice::NothingOpen,
            };
            return self.notify(notice);
        }
        // A drill is made so that the hint with no last move is its own pattern.
        let is_drill =
            self.coach.exercise().is_some_and(|exercise| matches!(exercise.topic, Topic::Drill(_)));
        let last =
            game.moves().iter().rev().find_map(|timed| timed.played.cell).filter(|_| !is_drill);
        let job = Job::Hint {
            seen: Seen::of(game),
            flags: game.flags().collect(),
            near: near.or(last),
            language: self.language().for_coach(),
        };
        self.requests.ask(job);
    }

    pub(super) fn show_hint(&mut self, pages: Vec<Page>, moves: Vec<Move>) {
        self.coach.story = Story::new(pages, StoryKind::Hint(moves.into()));
        self.note_help();
    }

    pub(super) fn close_hint(&mut self) {
        self.requests.withdraw(is_hint);
        self.coach.story = self.coach.exercise().and_then(|exercise| exercise.teaching.clone());
    }

    /// The player may have made some of the moves while reading.
    fn play_hint(&mut self, moves: &[Move], moment: Moment) {
        let mut opened = 0;
        for &played in moves {
            let Some(cell) = played.cell else { continue };
            if self.shown().tile(cell) == Tile::Flag && played.kind == MoveKind::Reveal {
                self.play_quietly(Move::new(MoveKind::Unmark, cell), moment);
            }
            if self.shown().tile(cell).can_open()
                && let Effect::Opened(cells) = self.play_quietly(played, moment)
            {
                opened += cells;
            }
        }
        if let Some(&last) = moves.last() {
            let lost = self.shown().status() == Status::Lost;
            self.after_move(last, if lost { Effect::Exploded } else { Effect::Opened(opened) });
        }
    }

    pub(super) fn toggle_odds(&mut self) {
        self.requests.withdraw(|job| matches!(job, Job::Odds(_)));
        self.coach.odds = None;
        self.coach.odds_on = !self.coach.odds_on && self.can_show_odds();
        if self.wants_odds() {
            self.requests.ask(Job::Odds(Seen::of(self.shown())));
            self.note_help();
        }
        self.sheet = None;
    }

    pub fn can_show_odds(&self) -> bool {
        self.shown().status() == Status::Playing && self.is_solvable()
            || self.coach.reviewing().is_some()
    }

    pub(super) fn wants_odds(&self) -> bool {
        self.coach.odds_on && self.shown().status() == Status::Playing
    }

    fn note_help(&mut self) {
        match &mut self.coach.study {
            None => self.attempt.standing = self.attempt.standing.assisted(),
            Some(Study::Exercise(exercise)) => exercise.unaided = false,
            Some(Study::Review(_) | Study::Analysis(_)) => {}
        }
    }
}

fn is_hint(job: &Job) -> bool {
    matches!(job, Job::Hint { .. })
}
