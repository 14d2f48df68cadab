//! What a link or a file does to the state. Nothing that arrives sets a record.

use minesweeper_engine::{Coord, Game, Status};

use super::{Analysis, Attempt, Guest, Link, LinkError, Moment, Notice, Report, State};
use crate::files::Opened;

impl State {
    pub(super) fn follow(&mut self, link: Result<Link, LinkError>, moment: Moment) {
        match link {
            Ok(Link::New(level, dealing)) => {
                let dealing = dealing.unwrap_or(self.settings.dealing);
                (self.settings.level, self.settings.dealing) = (level, dealing);
                self.interrupt_with(Attempt::new(level, dealing, moment), moment);
            }
            Ok(Link::Board { layout, start, origin }) => {
                let attempt = Attempt { origin, ..Attempt::practice(layout, start, moment) };
                self.interrupt_with(attempt, moment);
            }
            Ok(Link::Daily(Some(day))) if day > moment.today => {
                self.tell(Report::BadLink(LinkError::NotYet))
            }
            Ok(Link::Daily(day)) => self.play_daily(day.unwrap_or(moment.today), moment),
            Ok(Link::Replay(game)) => self.receive(game, None, Guest::default(), moment),
            Err(error) => self.tell(Report::BadLink(error)),
        }
    }

    pub(super) fn open(&mut self, opened: Opened, moment: Moment) {
        self.report = None;
        match opened {
            Opened::Game { record, start, guest } => match record.game() {
                Some(game) => self.receive(game, start, guest, moment),
                None => self.notify(Notice::Outdated),
            },
            Opened::Position { numbers, mines } => {
                self.analyse(Analysis::new(numbers.into(), mines))
            }
        }
    }

    /// A game in which nothing was opened is a board to play.
    fn receive(&mut self, game: Game, start: Option<Coord>, guest: Guest, moment: Moment) {
        if game.status() == Status::Ready {
            let board = Attempt { start, ..Attempt::received(game.rewound(0), moment) };
            self.interrupt_with(board, moment);
        } else {
            self.review(Attempt::received(game, moment), Some(guest.into()), 0);
        }
    }
}
