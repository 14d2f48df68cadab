//! The game in play, and the shelf of the others.
//!
//! Every method that changes a game also saves it, so the state and the stores cannot drift apart.

mod clock;
mod shelf;

use std::rc::Rc;

pub use clock::Clock;
use minesweeper_engine::{Coord, Effect, Grade, Layout, Move, Status};
use minesweeper_model::{Attempt, Camera, Dealing, GameId, Ghost, TabState, storage::Entry};
pub(crate) use shelf::Leaving;
pub use shelf::SHELF_SIZE;

use crate::{Command, Timer, context::Context, input::DOUBLE_TAP_MS};

/// A crash between two moves loses at most this much of the clock.
const SAVE_CLOCK_MS: u32 = 500;

#[derive(Debug)]
pub struct Games {
    current: Attempt,
    /// Every other game in storage: those on the shelf, other tabs' fresh boards, and finished
    /// games that the history has yet to take.
    others: Vec<Attempt>,
    /// While the clock runs, the monotonic time up to which `current.time_ms` has been counted.
    running_since: Option<f64>,
    /// The player must resume before the board is shown again.
    paused: bool,
    /// A mode that was chosen after the current board was dealt.
    next_mode: Option<Dealing>,
    flag_mode_games: Vec<GameId>,
    cameras: Vec<(GameId, Camera)>,
    /// The cell and the time of a click that put something else under the finger.
    first_tap: Option<(Coord, f64)>,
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
            first_tap: None,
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
        Clock { counted_ms: self.current.time_ms, running_since: self.running_since }
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(crate) fn next_mode(&self) -> Option<Dealing> {
        self.next_mode
    }

    pub(crate) fn flag_mode(&self) -> bool {
        self.flag_mode_games.contains(&self.current.id)
    }

    pub(crate) fn camera(&self) -> Option<Camera> {
        self.cameras.iter().find(|(id, _)| *id == self.current.id).map(|&(_, camera)| camera)
    }

    pub(crate) fn tab_state(&self) -> TabState {
        let is_held = |id: &GameId| self.get(*id).is_some();
        TabState {
            game: Some(self.current.id),
            paused: self.paused,
            flag_mode_games: self.flag_mode_games.iter().copied().filter(is_held).collect(),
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
    pub(crate) fn set_paused(&mut self, cx: &mut Context, paused: bool) {
        self.paused = paused && self.current.status() == Status::Playing;
        cx.tab_changed = true;
    }

    pub(crate) fn set_flag_mode(&mut self, cx: &mut Context, on: bool) {
        self.flag_mode_games.retain(|&id| id != self.current.id);
        self.flag_mode_games.extend(on.then_some(self.current.id));
        cx.tab_changed = true;
    }

    pub(crate) fn set_camera(&mut self, cx: &mut Context, id: GameId, camera: Camera) {
        let mut cameras = std::mem::take(&mut self.cameras);
        cameras.retain(|&(other, _)| other != id && self.get(other).is_some());
        cameras.push((id, camera));
        self.cameras = cameras;
        cx.tab_changed = true;
    }

    /// A click on `cell` has opened another cell, or brought another board. If it was half of a
    /// double tap, the other half must not play what is now under the finger.
    pub(crate) fn ignore_second_tap(&mut self, cx: &Context, cell: Option<Coord>) {
        self.first_tap = cell.zip(Some(cx.now.monotonic_ms));
    }

    pub(crate) fn is_second_tap(&self, cx: &Context, cell: Option<Coord>) -> bool {
        self.first_tap.zip(cell).is_some_and(|((first, at_ms), second)| {
            let (right, down) = self.current.game.size().offset(first, second);
            cx.now.monotonic_ms - at_ms < DOUBLE_TAP_MS && right.abs().max(down.abs()) <= 1
        })
    }

    pub(crate) fn set_next_mode(&mut self, cx: &mut Context, dealing: Dealing) {
        self.next_mode = Some(dealing);
        cx.tab_changed = true;
    }

    pub(crate) fn set_ghost(&mut self, cx: &mut Context, ghost: Option<Rc<Ghost>>) {
        if self.current.ghost != ghost {
            self.current.ghost = ghost;
            self.save_current(cx);
        }
    }

    /// Lays the mines. The move that opens the first cell must follow.
    pub(crate) fn lay(&mut self, layout: Layout, grade: Option<Grade>) {
        Rc::make_mut(&mut self.current.game).lay(layout);
        self.current.grade = grade;
    }

    /// Moves the mines, in fair play. The move that they were moved for must follow.
    pub(crate) fn move_mines(&mut self, layout: Layout) {
        Rc::make_mut(&mut self.current.game).move_mines(layout);
    }

    pub(crate) fn play(&mut self, cx: &mut Context, played: Move) -> Effect {
        self.count_time(cx);
        keep_playing(cx, &mut self.current);
        let effect = Rc::make_mut(&mut self.current.game).play(played, self.current.time_ms);
        if self.current.status().is_over() {
            self.current.time_ms = self.current.game.time_ms();
            self.current.date = cx.now.date;
            self.save_current(cx);
            cx.push(Command::AddToHistory(vec![self.current.clone()]));
        } else {
            self.save_current(cx);
        }
        effect
    }

    /// Notes that the player has had help with a game, if it can still be played.
    pub(crate) fn mark_assisted(&mut self, cx: &mut Context, id: GameId) {
        if let Some(game) = self.get_mut(id)
            && game.has_hidden_mines()
            && !game.standing.is_assisted()
        {
            game.standing = game.standing.with_help();
            cx.save(Entry::Game(game.clone()));
        }
    }

    pub(crate) fn start_clock(&mut self, cx: &mut Context) {
        self.running_since = Some(cx.now.monotonic_ms);
        cx.set_timer(Timer::SaveClock, SAVE_CLOCK_MS);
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
            cx.set_timer(Timer::SaveClock, SAVE_CLOCK_MS);
        }
    }

    pub(crate) fn save_current(&self, cx: &mut Context) {
        cx.save(Entry::Game(self.current.clone()));
    }

    /// Adds the time since the last count to the game. A fraction of a millisecond carries over.
    fn count_time(&mut self, cx: &Context) {
        if let Some(since) = &mut self.running_since
            && self.current.status() == Status::Playing
        {
            let ms = (cx.now.monotonic_ms - *since) as u32;
            self.current.time_ms = self.current.time_ms.saturating_add(ms);
            *since += f64::from(ms);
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
fn keep_playing(cx: &mut Context, game: &mut Attempt) {
    touch(cx, game);
    if std::mem::take(&mut game.abandoned) {
        cx.push(Command::WithdrawFromHistory(game.id));
    }
}
