//! What differs between ways to play: the referee, the clock, and what is recorded.

use minesweeper_engine::{
    Board, Coord, Effect, Grade, Layout, Mark, Move, Position, Rules, Status,
};
use minesweeper_model::{
    Help, Rule, SavedStudy, Settings,
    messages::solver::{Case, FindHint, Ruling, Seen},
};

use super::Proofs;
use crate::{BoardEvent, Clock, Notice, Records, Story, context::Context};

/// A way to play a board. `update/shared/moves.rs` takes every move along one road, and asks this
/// at each step.
pub(crate) trait Way {
    fn board(&self) -> &Board;

    /// The board as the solver is to see it.
    fn seen(&self) -> Seen {
        Seen::Position(Position::of(self.board()))
    }

    fn takes_moves(&self) -> bool {
        !self.board().status().is_over()
    }

    /// The rules by which a click becomes a move.
    fn rules(&self, settings: &Settings) -> Rules {
        settings.rules()
    }

    fn allows_flags(&self, _: &Settings) -> bool {
        true
    }

    fn referee(&self, played: Move, proofs: &Proofs, settings: &Settings, seed: u64) -> Call;

    /// Whether the referee wants to be told what is proved, so that few moves wait for the solver.
    fn needs_proofs(&self) -> bool {
        false
    }

    /// Plays a turn that the referee has allowed, and records all that follows from it.
    fn play(&mut self, cx: &mut Context, records: &mut Records, turn: Turn) -> Effect;

    /// What is shown, sounded and announced of a turn that was played.
    fn event(&self, played: Move, effect: Effect) -> BoardEvent {
        BoardEvent::Played(played, effect)
    }

    /// Records a move that the referee found wrong, and that was not played. Its reasons are help.
    fn refuse(&mut self, cx: &mut Context, records: &mut Records, _: Move) {
        self.note_help(cx, records);
    }

    /// It is `None` where help costs nothing.
    fn help(&self) -> Option<Help> {
        None
    }

    fn note_help(&mut self, _: &mut Context, _: &mut Records) {}

    fn clock(&self) -> Clock {
        Clock::default()
    }

    fn offers_hint(&self) -> bool {
        self.takes_moves()
    }

    fn offers_odds(&self) -> bool {
        self.board().status() == Status::Playing
    }

    fn hint_job(&self) -> FindHint {
        self.plain_hint(None)
    }

    fn plain_hint(&self, near: Option<Coord>) -> FindHint {
        let flags = self.board().flags().collect();
        FindHint { seen: self.seen(), flags, near, lesson: None, rule: Rule::Usual }
    }

    /// What the coach says while it has nothing else to say.
    fn teaching(&self) -> Option<&Story> {
        None
    }

    /// The cells that are marked while the coach says nothing.
    fn marks(&self) -> Vec<(Coord, Mark)> {
        Vec::new()
    }

    /// Whether the view pans to those.
    fn follows_marks(&self) -> bool {
        true
    }

    /// Whether a panel that takes some of the board's room makes it pan, and not shrink.
    fn keeps_scale(&self) -> bool {
        true
    }

    /// What brings it back after a reload, unless it is a game, which is stored anyway.
    fn saved(&self) -> Option<SavedStudy> {
        None
    }
}

/// What a referee says of a move at once.
pub(crate) enum Call {
    Ruled(Ruling),
    /// The solver must rule on it. Later clicks wait behind it.
    Ask(Case),
    /// It is no move here.
    Ignore,
    Tell(Notice),
    HintNear(Coord),
}

impl Call {
    pub const ALLOWED: Self = Self::Ruled(Ruling::Allowed);
}

/// Moves that are played as one. A click makes one move, and a hint may make several.
pub(crate) struct Turn {
    /// Where the mines go first, with the board's grade if they were dealt with one.
    pub mines: Option<(Layout, Option<Grade>)>,
    /// The last is the one that is announced.
    pub moves: Vec<Move>,
}

impl Turn {
    pub fn of(played: Move) -> Self {
        Self { mines: None, moves: vec![played] }
    }

    /// Hands each move to `play`, and adds up what they did.
    pub fn play_each(&self, play: impl FnMut(Move) -> Effect) -> Effect {
        self.moves.iter().copied().map(play).fold(Effect::Nothing, Effect::and)
    }
}
