//! A move, on the game or on an exercise.

use std::rc::Rc;

use minesweeper_engine::{Click, Coord, Effect, Move, MoveKind};

use super::{Happening, Moment, Notice, State, Study};

impl State {
    pub(super) fn click(&mut self, click: Click, cell: Option<Coord>, moment: Moment) {
        if self.coach.study.is_some() {
            return cell.into_iter().for_each(|cell| self.try_click(click, cell));
        }
        let game = &self.attempt.game;
        if game.status().is_over() {
            return;
        }
        let played = self.settings.rules().interpret(game, click, cell);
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

    /// Changes the board alone. [`State::after_move`] must follow the last of such moves.
    pub(super) fn play_quietly(&mut self, played: Move, moment: Moment) -> Effect {
        match &mut self.coach.study {
            None => self.attempt.play(played, moment),
            Some(Study::Exercise(exercise)) => Rc::make_mut(&mut exercise.game).play(played, 0),
            Some(Study::Review(_)) => Effect::Nothing,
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
        // Whoever has played another game to its end meant to leave the last.
        if self.attempt.game.status().is_over() && self.attempt.game.moves_since_start() > 0 {
            self.unfinished = None;
        }
    }
}
