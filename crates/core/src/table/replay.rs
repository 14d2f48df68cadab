use std::rc::Rc;

use minesweeper_engine::{
    Board, Coord, Diagnosis, Effect, Game, Mark, Move, Review, Stats, TimedMove, Verdict,
};
use minesweeper_model::{Attempt, GameId, Pace, Recording, SavedStudy, Settings};

use super::{Call, Lens, Par, Proofs, TimeMap, Turn, Way};
use crate::{Clock, Records, Sheet, context::Context};

/// A replay waits no longer than this between two moves, before its speed is applied.
const LONGEST_PAUSE_MS: u32 = 4000;

/// A game under review, stopped before one of its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    attempt: Attempt,
    recording: Option<Rc<Recording>>,
    stats: Stats,
    /// The game before the move that is being looked at, or all of it at the end.
    position: Rc<Game>,
    judgement: Judgement,
    diagnosis: Option<Rc<Diagnosis>>,
    lens: Lens,
    time_map: Option<Rc<TimeMap>>,
    pace: Rc<Pace>,
    /// The player's best other game on this level, and its pace once the history has given that.
    pub(crate) best: Option<(GameId, Option<Rc<Pace>>)>,
    par: Option<Rc<Par>>,
    /// While par is on show, this is the player's place in their own game.
    place_before_par: Option<usize>,
    is_playing: bool,
    speed: Speed,
    /// The sheet whose list the review was opened from.
    pub(crate) list: Option<Sheet>,
}

/// The solver's verdicts on the moves.
#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Awaited,
    Given(Rc<Review>),
    Failed,
}

/// A speed of playback, in halves of the speed at which the game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(u32);

impl Speed {
    pub fn factor(self) -> f64 {
        f64::from(self.0) / 2.0
    }

    fn next(self) -> Self {
        Self(if self.factor() < 8.0 { self.0 * 2 } else { 1 })
    }
}

impl Replay {
    pub(crate) fn new(attempt: Attempt, recording: Option<Rc<Recording>>) -> Self {
        Self {
            stats: attempt.game.stats().unwrap_or_default(),
            position: attempt.game.rewound(0).into(),
            pace: Pace::of_game(&attempt.game).into(),
            attempt,
            recording,
            judgement: Judgement::Awaited,
            diagnosis: None,
            lens: Lens::default(),
            time_map: None,
            best: None,
            par: None,
            place_before_par: None,
            is_playing: false,
            speed: Speed(2),
            list: None,
        }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// There is a recording only if the game came from a link or a file.
    pub fn recording(&self) -> Option<&Rc<Recording>> {
        self.recording.as_ref()
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    pub fn position(&self) -> &Rc<Game> {
        &self.position
    }

    pub fn judgement(&self) -> &Judgement {
        &self.judgement
    }

    /// There is a diagnosis once the solver has worked it out.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.as_deref()
    }

    /// The end of the game, which sums it up.
    pub fn shows_summary(&self) -> bool {
        self.is_at_end() && !self.shows_par()
    }

    pub fn lens(&self) -> Lens {
        self.lens
    }

    pub fn time_map(&self) -> Option<&Rc<TimeMap>> {
        self.time_map.as_ref().filter(|_| self.shows_summary())
    }

    pub fn pace(&self) -> &Pace {
        &self.pace
    }

    pub fn best_pace(&self) -> Option<&Pace> {
        self.best.as_ref()?.1.as_deref()
    }

    /// There is a par once the solver has worked it out.
    pub fn par(&self) -> Option<&Par> {
        self.par.as_deref()
    }

    pub fn par_on_show(&self) -> Option<&Par> {
        self.place_before_par.and(self.par())
    }

    pub fn shows_par(&self) -> bool {
        self.par_on_show().is_some()
    }

    fn game_on_show(&self) -> &Rc<Game> {
        self.par_on_show().map_or(&self.attempt.game, Par::game)
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// How many moves are on the board.
    pub fn moves_shown(&self) -> usize {
        self.position.moves().len()
    }

    pub fn move_count(&self) -> usize {
        self.game_on_show().moves().len()
    }

    pub fn is_at_end(&self) -> bool {
        self.moves_shown() == self.move_count()
    }

    pub fn next_move(&self) -> Option<TimedMove> {
        self.game_on_show().moves().get(self.moves_shown()).copied()
    }

    pub fn time_ms(&self) -> u32 {
        self.next_move().map_or(self.position.time_ms(), |next| next.time_ms)
    }

    /// How long the player took over the next move.
    pub fn thinking_ms(&self) -> u32 {
        self.time_ms() - self.position.time_ms()
    }

    /// How long playback waits for the next move.
    pub fn wait_ms(&self) -> u32 {
        self.thinking_ms().min(LONGEST_PAUSE_MS) * 2 / self.speed.0
    }

    pub fn verdicts(&self) -> &[Verdict] {
        match &self.judgement {
            Judgement::Given(review) if self.place_before_par.is_none() => &review.verdicts,
            _ => &[],
        }
    }

    /// Whether the move came after a stall, or after one of the game's longest pauses.
    pub fn is_hesitation(&self, index: usize) -> bool {
        let stalls = self.diagnosis().map_or(&[][..], |diagnosis| &diagnosis.stalls);
        stalls.binary_search_by_key(&index, |stall| stall.before_move).is_ok()
            || matches!(&self.judgement, Judgement::Given(review) if review.hesitations.contains(&index))
    }

    /// The moments of the habit on show, or else the guesses, the mistakes and the hesitations, in order.
    pub fn key_moments(&self) -> Vec<usize> {
        let verdicts = self.verdicts();
        match (self.lens, self.diagnosis()) {
            (Lens::Habit(habit), Some(diagnosis)) if !self.shows_par() => diagnosis
                .costs
                .iter()
                .filter(|cost| cost.habit == habit)
                .map(|cost| cost.before_move)
                .collect(),
            _ => (0..verdicts.len())
                .filter(|&index| verdicts[index].is_key() || self.is_hesitation(index))
                .collect(),
        }
    }

    /// Shows the position after this many moves. Playback stops at the end.
    pub(crate) fn seek(&mut self, moves: usize, is_playing: bool) {
        match self.next_move() {
            _ if moves == self.moves_shown() => {}
            Some(next) if moves == self.moves_shown() + 1 => {
                Rc::make_mut(&mut self.position).play(next.played, next.time_ms);
            }
            _ => self.position = self.game_on_show().rewound(moves).into(),
        }
        self.is_playing = is_playing && !self.is_at_end();
    }

    pub(crate) fn set_judgement(&mut self, judgement: Judgement) {
        self.judgement = judgement;
    }

    pub(crate) fn set_diagnosis(&mut self, diagnosis: Diagnosis) {
        self.diagnosis = Some(diagnosis.into());
        self.look_through(self.lens);
    }

    pub(crate) fn look_through(&mut self, lens: Lens) {
        let map = self
            .diagnosis()
            .map(|diagnosis| TimeMap::of(&self.attempt.game, diagnosis, lens).into());
        (self.lens, self.time_map) = (lens, map);
    }

    /// The move at or nearest to `cell`. Of equally near ones, it is the one that took longest.
    pub(crate) fn move_near(&self, cell: Coord) -> Option<usize> {
        let (moves, size) = (self.attempt.game.moves(), self.attempt.game.size());
        let closeness = |nth: usize| {
            let (right, down) = size.offset(cell, moves[nth].played.cell?);
            let wait_ms = moves[nth].time_ms - moves[nth.saturating_sub(1)].time_ms;
            // A spot of heat is wider than its cell.
            Some((-right.abs().max(down.abs()).max(1), wait_ms, nth))
        };
        (0..moves.len()).filter_map(closeness).max().map(|(.., nth)| nth)
    }

    pub(crate) fn set_par(&mut self, moves: &[Move]) {
        self.par = Some(Par::new(&self.attempt.game, moves).into());
    }

    /// Turns to par or back to the player's game, and returns the move to go to there.
    pub(crate) fn show_par(&mut self, shows_par: bool) -> usize {
        let place = self.place_before_par.unwrap_or(self.moves_shown());
        self.place_before_par = (shows_par && self.par.is_some()).then_some(place);
        self.position = self.attempt.game.rewound(0).into();
        if self.place_before_par.is_some() { 0 } else { place }
    }

    pub(crate) fn change_speed(&mut self) {
        self.speed = self.speed.next();
    }
}

impl Way for Replay {
    fn board(&self) -> &Board {
        &self.position
    }

    fn takes_moves(&self) -> bool {
        false
    }

    fn referee(&self, _: Move, _: &Proofs, _: &Settings, _: u64) -> Call {
        Call::Ignore
    }

    fn play(&mut self, _: &mut Context, _: &mut Records, _: Turn) -> Effect {
        Effect::Nothing
    }

    /// Par has no time of its own.
    fn clock(&self) -> Clock {
        Clock::stopped_at(if self.shows_par() { 0 } else { self.time_ms() })
    }

    /// A review can go on to a position that has odds.
    fn offers_odds(&self) -> bool {
        true
    }

    fn keeps_scale(&self) -> bool {
        false
    }

    fn marks(&self) -> Vec<(Coord, Mark)> {
        let extra_clicks = self.par_on_show().into_iter().flat_map(Par::extra_clicks);
        let next = self.next_move().and_then(|next| next.played.cell);
        extra_clicks.map(|&cell| (cell, Mark::Wrong)).chain(next.zip(Some(Mark::Ring))).collect()
    }

    fn saved(&self) -> Option<SavedStudy> {
        Some(SavedStudy::Review {
            attempt: self.attempt.clone(),
            recording: self.recording.clone(),
        })
    }
}
