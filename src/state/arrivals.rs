//! What a link or a file does to the state. Nothing that arrives sets a record.

use minesweeper_engine::{Game, Status};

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
            Ok(Link::Replay(game)) => self.receive(game, Guest::default(), moment),
            Err(error) => self.tell(Report::BadLink(error)),
        }
    }

    pub(super) fn open(&mut self, opened: Opened, moment: Moment) {
        self.report = None;
        match opened {
            Opened::Game { record, start, guest } => match (record.game(), start) {
                (Some(game), None) => self.receive(game, guest, moment),
                (Some(game), start) => self
                    .interrupt_with(Attempt { start, ..Attempt::received(game, moment) }, moment),
                (None, _) => self.notify(Notice::Outdated),
            },
            Opened::Position { numbers, mines } => {
                self.analyse(Analysis::new(numbers.into(), mines))
            }
        }
    }

    /// A game in which nothing was opened is a board to play.
    fn receive(&mut self, game: Game, guest: Guest, moment: Moment) {
        if game.status() == Status::Ready {
            self.interrupt_with(Attempt::received(game.rewound(0), moment), moment);
        } else {
            self.review(Attempt::received(game, moment), Some(guest.into()), 0);
        }
    }
}
