//! Replays record the mouse. This plays it through the same [`Mouse`] as a live game.

use super::Name;
use crate::{
    Button, Click, Coord, Game, Layout, Mouse, Move, MoveKind, Rules, Shape, Status, Tile,
};

/// A game from a file. Its figures come from its events, never from its header.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The game.
    pub game: Game,
    /// Who played it.
    pub player: Name,
    /// The pointer's path, from the first reveal to the end.
    pub path: Vec<Pointer>,
}

/// Where the pointer was, in cells from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pointer {
    /// On the game's clock.
    pub time_ms: u32,
    /// To the right.
    pub x: f32,
    /// Downward.
    pub y: f32,
}

impl From<Game> for Replay {
    /// With no name and no path.
    fn from(game: Game) -> Self {
        Self { game, player: Name::default(), path: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move,
    Press(Button),
    Release(Button),
    /// A release if the button is held, and otherwise a press.
    Toggle(Button),
    /// Left and right are both held now.
    Both,
    /// A flag that was there when the recording began.
    EarlyFlag,
    SwitchQuestionMarks,
}

impl Event {
    /// The codes 1 to 7, which EVF and RMV share.
    pub fn of_code(code: u8) -> Option<Self> {
        let button = *[Button::Left, Button::Right, Button::Middle]
            .get(usize::from(code.saturating_sub(2) / 2))?;
        match code {
            0 => None,
            1 => Some(Self::Move),
            _ if code.is_multiple_of(2) => Some(Self::Press(button)),
            _ => Some(Self::Release(button)),
        }
    }
}

pub struct Playback {
    replay: Replay,
    mouse: Mouse,
    cell_px: i32,
    rules: Rules,
    /// The file's time of the first reveal.
    start_ms: i64,
}

impl Playback {
    /// `cell_px` must not be 0.
    pub fn new(layout: Layout, cell_px: u8, question_marks: bool) -> Self {
        let rules =
            Rules { question_marks, flag_cap: false, one_click_chord: false, flag_around: false };
        Self {
            replay: Game::with_layout(layout).into(),
            mouse: Mouse::default(),
            cell_px: cell_px.into(),
            rules,
            start_ms: 0,
        }
    }

    pub fn with_one_click_chords(mut self, on: bool) -> Self {
        self.rules.one_click_chord = on;
        self
    }

    pub fn is_over(&self) -> bool {
        self.replay.game.status().is_over()
    }

    /// Takes an event at a pixel. Time may start anywhere, and may step back a little.
    pub fn feed(&mut self, event: Event, time_ms: i64, x: i32, y: i32) {
        if self.is_over() {
            return;
        }
        let Replay { game, path, .. } = &mut self.replay;
        if game.status() == Status::Ready {
            self.start_ms = time_ms;
        }
        let latest = path.last().map_or(0, |last| last.time_ms);
        let time_ms = (time_ms - self.start_ms).clamp(latest.into(), u32::MAX.into()) as u32;
        let along = |pixel: i32| u8::try_from(pixel.div_euclid(self.cell_px)).ok();
        let cell = along(x)
            .zip(along(y))
            .map(|(x, y)| Coord::new(x, y))
            .filter(|&cell| game.size().contains(cell));

        let click = match event {
            Event::Move => None,
            Event::Toggle(button) if !self.mouse.is_held(button) => {
                self.mouse.press(button, cell, game)
            }
            Event::Press(button) => self.mouse.press(button, cell, game),
            // A recording may begin with the middle button held.
            Event::Release(Button::Middle) => self
                .mouse
                .press(Button::Middle, cell, game)
                .or(self.mouse.release(Button::Middle, cell)),
            Event::Release(button) | Event::Toggle(button) => self.mouse.release(button, cell),
            Event::Both => {
                self.mouse.hold_both();
                None
            }
            Event::EarlyFlag => {
                game.play(Move { kind: MoveKind::Flag, cell }, time_ms);
                None
            }
            Event::SwitchQuestionMarks => return self.rules.question_marks ^= true,
        };
        if let Some((click, cell)) = click {
            // Where other programs chord by one click, they count it so on an empty cell too.
            let chords = self.rules.one_click_chord
                && click == Click::Left
                && cell.is_some_and(|cell| game.tile(cell) == Tile::Open(0));
            game.play(
                self.rules.interpret(game, if chords { Click::Chord } else { click }, cell),
                time_ms,
            );
        }
        let [x, y] = [x, y].map(|pixel| pixel as f32 / self.cell_px as f32);
        if game.status() != Status::Ready && path.last() != Some(&Pointer { time_ms, x, y }) {
            path.push(Pointer { time_ms, x, y });
        }
    }

    pub fn finish(mut self, player: &[u8]) -> Replay {
        // A right click that marked nothing is counted on its release, which may be missing.
        if let Some((Click::Right, cell)) = self.mouse.release(Button::Right, None) {
            let time_ms = self.replay.path.last().map_or(0, |last| last.time_ms);
            self.replay.game.play(Move { kind: MoveKind::Unmark, cell }, time_ms);
        }
        Replay { player: Name(player.into()), ..self.replay }
    }
}

impl Replay {
    /// The mines, if they are dealt on the one shape that a replay file can hold.
    pub(super) fn square_layout(&self) -> Option<&Layout> {
        self.game.layout().filter(|layout| layout.size().shape() == Shape::Square)
    }
}
