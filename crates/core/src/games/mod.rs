//! The game in play, and the shelf of the others.
//!
//! Every method that changes a game also saves it, so the state and the stores cannot drift apart.

mod clock;
mod help;
mod record;
mod shelf;
mod way;

use std::rc::Rc;

pub use clock::Clock;
use minesweeper_engine::Status;
use minesweeper_model::{Attempt, Camera, GameId, Ghost, Mode, TabState};
pub use shelf::GIVEN_UP_ON_SHELF;
pub(crate) use shelf::Leaving;

use crate::{Command, Timer, context::Context};

#[derive(Debug)]
pub struct Games {
    current: Attempt,
    /// The games on the shelf, and other tabs' fresh boards.
    others: Vec<Attempt>,
    /// While the clock runs, the monotonic time up to which `current.time_ms` has been counted.
    running_since: Option<f64>,
    /// The player must resume before the board is shown again.
    paused: bool,
    /// A mode that was chosen after the current board was dealt.
    next_mode: Option<Mode>,
    flag_mode_games: Vec<GameId>,
    cameras: Vec<(GameId, Camera)>,
}

impl Games {
    pub(crate) fn new(current: Attempt) -> Self {
        Self {
            current,
            others: Vec::new(),
            running_since: None,
            paused: false,
            next_mode: None,
            flag_mode_games: Vec::new(),
            cameras: Vec::new(),
        }
    }

    pub fn current(&self) -> &Attempt {
        &self.current
    }

    pub fn all(&self) -> impl Iterator<Item = &Attempt> {
        [&self.current].into_iter().chain(&self.others)
    }

    pub fn get(&self, id: GameId) -> Option<&Attempt> {
        self.all().find(|game| game.id == id)
    }

    pub fn clock(&self) -> Clock {
        Clock::new(self.current.time_ms, self.running_since)
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(crate) fn next_mode(&self) -> Option<Mode> {
        self.next_mode
    }

    pub(crate) fn flag_mode(&self) -> bool {
        self.flag_mode_games.contains(&self.current.id)
    }

    pub(crate) fn camera(&self) -> Option<Camera> {
        self.cameras.iter().find(|(id, _)| *id == self.current.id).map(|&(_, camera)| camera)
    }

    pub(crate) fn tab_state(&self) -> TabState {
        TabState {
            game: Some(self.current.id),
            paused: self.paused,
            flag_mode_games: self.flag_mode_games.clone(),
            camera: self.camera(),
            other_cameras: self
                .cameras
                .iter()
                .copied()
                .filter(|(id, _)| *id != self.current.id)
                .collect(),
            next_mode: self.next_mode,
            ..TabState::default()
        }
    }

    pub(crate) fn restore_tab_state(&mut self, tab: TabState) {
        (self.flag_mode_games, self.cameras) = (tab.flag_mode_games, tab.other_cameras);
        self.cameras.extend(tab.game.zip(tab.camera));
        if tab.game == Some(self.current.id) {
            self.paused = tab.paused && self.current.status() == Status::Playing;
            self.next_mode = tab.next_mode;
        }
    }

    /// Only a game that is under way can be paused.
    pub(crate) fn set_paused(&mut self, paused: bool) {
        self.paused = paused && self.current.status() == Status::Playing;
    }

    pub(crate) fn set_flag_mode(&mut self, on: bool) {
        self.flag_mode_games.retain(|&id| self.others.iter().any(|game| game.id == id));
        self.flag_mode_games.extend(on.then_some(self.current.id));
    }

    pub(crate) fn set_camera(&mut self, id: GameId, camera: Camera) {
        let mut cameras = std::mem::take(&mut self.cameras);
        cameras.retain(|&(other, _)| other != id && self.get(other).is_some());
        cameras.push((id, camera));
        self.cameras = cameras;
    }

    pub(crate) fn set_next_mode(&mut self, mode: Mode) {
        self.next_mode = Some(mode);
    }

    pub(crate) fn set_ghost(&mut self, cx: &mut Context, ghost: Option<Rc<Ghost>>) {
        if self.current.ghost != ghost {
            self.current.ghost = ghost;
            touch(cx, &mut self.current);
            self.save_current(cx);
        }
    }

    pub(crate) fn start_clock(&mut self, cx: &mut Context) {
        self.running_since = Some(cx.now.monotonic_ms);
        cx.set_timer(Timer::SaveClock, Clock::SAVE_EVERY_MS);
    }

    pub(crate) fn stop_clock(&mut self, cx: &mut Context) {
        self.count_time(cx);
        if self.running_since.take().is_some() {
            cx.push(Command::CancelTimer(Timer::SaveClock));
            if self.current.status() == Status::Playing {
                self.save_current(cx);
            }
        }
    }

    pub(crate) fn save_running_clock(&mut self, cx: &mut Context) {
        if self.running_since.is_some() {
            self.count_time(cx);
            self.save_current(cx);
            cx.set_timer(Timer::SaveClock, Clock::SAVE_EVERY_MS);
        }
    }

    pub(crate) fn save_current(&self, cx: &mut Context) {
        cx.save(self.current.clone());
    }

    /// Adds the time since the last count to the game.
    fn count_time(&mut self, cx: &Context) {
        if let Some(since) = &mut self.running_since
            && self.current.status() == Status::Playing
        {
            self.current.time_ms = self.current.time_ms.saturating_add(Clock::take_ms(since, cx));
        }
    }

    fn get_mut(&mut self, id: GameId) -> Option<&mut Attempt> {
        [&mut self.current].into_iter().chain(&mut self.others).find(|game| game.id == id)
    }
}

/// Dates a game as the latest copy.
fn touch(cx: &Context, game: &mut Attempt) {
    game.date = game.date.advanced_to(cx.now.date);
}

/// Playing a game takes it back, if it was given up here or in another tab.
fn keep_playing(cx: &Context, game: &mut Attempt) {
    touch(cx, game);
    game.abandoned = false;
}
