//! A move, on the game or on an exercise.

use std::rc::Rc;

use minesweeper_engine::{Click, Coord, Effect, Move, MoveKind, Status};

use super::{Attempt, Happening, Moment, Notice, Origin, State, Study};

impl State {
    pub(super) fn click(&mut self, click: Click, cell: Option<Coord>, moment: Moment) {
        match (&self.coach.study, cell.filter(|&cell| self.shown().size().contains(cell))) {
            (None, _) if !self.attempt.game.status().is_over() => {}
            (Some(Study::Exercise(_)), Some(cell)) => return self.try_click(click, cell),
            (Some(Study::Analysis(_)), Some(cell)) => return self.click_in_analysis(click, cell),
            _ => return,
        }
        let game = &self.attempt.game;
        let played = self.settings.rules().interpret(game, click, cell);
        if let Some(start) = self.missed_start(played) {
            return self.click(click, Some(start), moment);
        }
        if let Some((first, level)) = game.awaits_deal(played).zip(game.level()) {
            self.clear_notices();
            self.updating = false;
            if !self.begin_deal(level, first, moment) {
                return;
            }
        }
        let effect = self.play_quietly(played, moment);
        self.after_move(played, effect);
    }

    /// Where everyone starts from one cell, a first reveal anywhere else stands for that cell.
    fn missed_start(&self, played: Move) -> Option<Coord> {
        let Attempt { game, origin, start, .. } = &self.attempt;
        let opens = played.kind == MoveKind::Reveal && game.tile(played.cell?).can_open();
        let is_bound = opens && *origin != Origin::Own && game.status() == Status::Ready;
        start.filter(|&start| is_bound && played.cell != Some(start))
    }

    /// Changes the board alone. [`State::after_move`] must follow the last of such moves.
    pub(super) fn play_quietly(&mut self, played: Move, moment: Moment) -> Effect {
        match &mut self.coach.study {
            None => self.attempt.play(played, moment),
            Some(Study::Exercise(exercise)) => Rc::make_mut(&mut exercise.game).play(played, 0),
            Some(Study::Review(_) | Study::Analysis(_)) => Effect::Nothing,
        }
    }

    pub(super) fn after_move(&mut self, played: Move, effect: Effect) {
        self.signal(Happening::Played(played, effect));
        self.clear_notices();
        self.updating = false;
        if matches!(effect, Effect::Opened(_) | Effect::Exploded) {
            self.position_changed();
        }
        if self.coach.study.is_some() {
            return self.after_exercise_move(effect);
        }
        if played.kind == MoveKind::RefusedFlag {
            self.notify(Notice::NoFlagsLeft);
        }
        if let Some(best) = self.attempt.as_best() {
            Rc::make_mut(&mut self.best_times).add(best);
        }
        // Whoever has played another game to its end meant to abandon the last.
        if self.attempt.game.status().is_over() && self.attempt.game.moves_since_start() > 0 {
            self.left.retain(|left| !left.abandoned);
        }
    }
}
