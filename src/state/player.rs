//! For tests: a player, a clock and a worker around the reducer.

use minesweeper_engine::{Click, Coord, Level, Status};

use super::{Action, BestTimes, Link, Moment, News, Settings, State};
use crate::{i18n::Language, worker};

pub struct Player {
    pub state: State,
    pub moment: Moment,
}

impl Player {
    pub fn new() -> Self {
        let moment = Moment { today: "2026-12-25".parse().unwrap(), ..Moment::default() };
        Self {
            state: State::new(Settings::default(), BestTimes::default(), Language::English, moment),
            moment,
        }
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.moment.entropy += 1;
        self.moment.date += 1;
        self.state.apply(action.into(), self.moment);
    }

    pub fn wait(&mut self, ms: f64) {
        self.moment.now += ms;
    }

    /// The worker answers at once.
    pub fn click(&mut self, click: Click, x: u8, y: u8) {
        self.send(Action::Click(click, Some(Coord::new(x, y))));
        if let Some(answer) = self.answer() {
            self.send(answer);
        }
    }

    pub fn answer(&self) -> Option<Action> {
        let request = self.state.requests.all().first()?;
        Some(News::Heard(request.id, worker::work((*request.job).clone(), &mut |_| {})).into())
    }

    /// Makes a first click, and returns the id of its request.
    pub fn begin_deal(&mut self) -> u32 {
        self.send(Action::Click(Click::Left, Some(Coord::new(4, 4))));
        self.state.requests.all()[0].id
    }

    pub fn follow(&mut self, fragment: &str) {
        self.send(News::Link(Link::read(fragment)));
    }

    pub fn elapsed_ms(&self) -> u32 {
        self.state.attempt.clock.elapsed_ms(self.moment.now)
    }

    pub fn finish(&mut self) {
        let layout = self.state.attempt.game.layout().unwrap().clone();
        for cell in layout.size().cells().filter(|&cell| !layout.is_mine(cell)) {
            self.click(Click::Left, cell.x, cell.y);
        }
        assert_eq!(self.state.attempt.game.status(), Status::Won);
    }

    /// Returns the place that the win took.
    pub fn win_in(&mut self, level: Level, ms: f64) -> Option<usize> {
        self.send(Action::ChooseLevel(level));
        self.click(Click::Left, 1, 1);
        self.wait(ms);
        self.finish();
        self.state.best_times.place(self.state.attempt.id)
    }

    /// A practice game, two moves in.
    pub fn under_way() -> Self {
        let mut player = Self::new();
        player.follow("board=*.*.*.*.");
        player.click(Click::Left, 1, 0);
        player.wait(1000.0);
        player.click(Click::Left, 3, 0);
        player
    }
}
