//! The first game: an ordinary ranked one, which is stored where a reload looks for it.

use std::{iter::repeat_with, rc::Rc};

use gloo_utils::{document, window};
use minesweeper_core::storage::GAME_KEY;
use minesweeper_engine::{Board, Difficulty, Move, NoGuess, Status};
use minesweeper_model::{
    Attempt, Category, GameId, Timestamp,
    storage::{Entry, Stored},
};
use minesweeper_surface::KEY_PREFIX;

pub struct FirstGame {
    attempt: Attempt,
    /// While the clock runs, the monotonic time up to which it has been counted.
    running_since: Option<f64>,
}

impl FirstGame {
    pub fn new(category: Category) -> Self {
        Self { attempt: Attempt::ranked(GameId(entropy()), category, now()), running_since: None }
    }

    pub fn board(&self) -> &Board {
        &self.attempt.game
    }

    pub fn time_ms(&self) -> u32 {
        self.attempt.time_ms
    }

    pub fn to_json(&self) -> String {
        self.attempt.to_json()
    }

    pub fn play(&mut self, played: Move) {
        if self.attempt.status().is_over() {
            return;
        }
        self.count_time();
        let game = Rc::make_mut(&mut self.attempt.game);
        if let Some((first, level)) = game.awaits_deal(played).zip(game.level()) {
            let order = |seed| NoGuess { level, first, difficulty: Difficulty::default(), seed };
            let dealt = repeat_with(entropy).find_map(|seed| order(seed).deal_quickly());
            let (layout, grade) = dealt.expect("the seeds do not end");
            game.lay(layout);
            self.attempt.grade = Some(grade);
        }
        game.play(played, self.attempt.time_ms);
        self.attempt.date = now();
        self.count_time();
        self.save();
    }

    pub fn keep_time(&mut self) {
        self.count_time();
        if self.attempt.status() == Status::Playing {
            self.save();
        }
    }

    /// The clock runs while the game is under way and can be seen.
    fn count_time(&mut self) {
        let now_ms = window().performance().map_or(0.0, |clock| clock.now().floor());
        let is_playing = self.attempt.status() == Status::Playing;
        if let Some(since) = self.running_since.filter(|_| is_playing) {
            self.attempt.time_ms += (now_ms - since) as u32;
        }
        self.running_since = (is_playing && !document().hidden()).then_some(now_ms);
    }

    /// If that fails, the page gets the game all the same, and tells the player.
    fn save(&self) {
        let id = self.attempt.id;
        for (store, key, text) in [
            (window().local_storage(), Entry::game_key(id), self.to_json()),
            (window().session_storage(), GAME_KEY.into(), id.to_string()),
        ] {
            if let Ok(Some(store)) = store {
                let _ = store.set_item(&format!("{KEY_PREFIX}{key}"), &text);
            }
        }
    }
}

fn now() -> Timestamp {
    Timestamp::from_ms(js_sys::Date::now() as u64)
}

fn entropy() -> u64 {
    getrandom::u64().expect("every browser with wasm has `crypto`")
}
