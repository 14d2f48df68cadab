//! The game in play as a way to play, with a referee for each [`Rule`].

use std::rc::Rc;

use minesweeper_engine::{Board, Coord, Effect, Mark, Move, Position, Status};
use minesweeper_model::{
    Help, Rule, Settings,
    messages::solver::{Case, FindHint},
};

use super::{Clock, Games, keep_playing};
use crate::{
    Records,
    context::Context,
    table::{Call, Proofs, Turn, Way},
};

impl Way for Games {
    fn board(&self) -> &Board {
        &self.current.game
    }

    fn allows_flags(&self, settings: &Settings) -> bool {
        !settings.no_flags
    }

    fn referee(&self, played: Move, proofs: &Proofs, _: &Settings, seed: u64) -> Call {
        match self.current.rule() {
            Rule::Usual => Call::ALLOWED,
            Rule::FairPlay => fair_play(self.board(), played, proofs, seed),
        }
    }

    fn needs_proofs(&self) -> bool {
        self.current.rule() == Rule::FairPlay
    }

    fn play(&mut self, cx: &mut Context, records: &mut Records, mut turn: Turn) -> Effect {
        self.count_time(cx);
        let current = &mut self.current;
        keep_playing(cx, current);
        let game = Rc::make_mut(&mut current.game);
        match turn.mines.take() {
            Some((layout, grade)) if game.layout().is_none() => {
                game.lay(layout);
                current.grade = grade;
            }
            Some((layout, _)) => _ = game.move_mines(layout),
            None => {}
        }
        let effect = turn.play_each(|played| game.play(played, current.time_ms));
        if game.status().is_over() {
            (current.time_ms, current.date) = (game.time_ms(), cx.now.date);
        }
        self.save_current(cx);

        self.record(cx, records);
        effect
    }

    fn help(&self) -> Option<Help> {
        Some(self.current.help)
    }

    fn note_help(&mut self, cx: &mut Context, records: &mut Records) {
        self.note_help_with(cx, records, self.current.id);
    }

    fn clock(&self) -> Clock {
        Games::clock(self)
    }

    fn hint_job(&self) -> FindHint {
        let game = &self.current.game;
        FindHint { rule: self.current.rule(), ..self.plain_hint(game.last_cell()) }
    }

    /// The marked start, unless that would hide a flag.
    fn marks(&self) -> Vec<(Coord, Mark)> {
        let board = self.board();
        let is_shown =
            |&start: &Coord| board.status() == Status::Ready && board.tile(start).can_open();
        Vec::from_iter(self.current.start.filter(is_shown).zip(Some(Mark::Safe)))
    }

    fn keeps_scale(&self) -> bool {
        false
    }
}

/// Before a guess is played, the mines move to spare it or to punish it.
fn fair_play(board: &Board, played: Move, proofs: &Proofs, seed: u64) -> Call {
    let Some(layout) = board.layout() else { return Call::ALLOWED };
    let cells = board.would_open(played);
    let is_plain = match board.status() {
        Status::Ready => cells.iter().all(|&cell| !layout.is_mine(cell)),
        _ => proofs.are_safe(board, &cells),
    };
    if is_plain {
        return Call::ALLOWED;
    }
    Call::Ask(Case::Guess { position: Position::of(board), layout: layout.clone(), cells, seed })
}
