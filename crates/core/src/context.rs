use minesweeper_model::{Day, GameId, Timestamp, storage::Entry};

use crate::{Command, StorageCommand, Timer};

/// Everything from the outside world that an update may need.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Milliseconds on a clock that cannot be set, which times the games.
    pub monotonic_ms: f64,
    /// The time on the wall clock, which only dates them.
    pub date: Timestamp,
    /// The date in the player's time zone.
    pub today: Day,
    pub since_midnight_ms: u32,
    pub until_tomorrow_ms: u32,
    pub entropy: u64,
}

impl Now {
    /// When `day` ends or ended in the player's time zone, to within a change of the clocks.
    pub(crate) fn end_of(&self, day: Day) -> Timestamp {
        let last_midnight_ms = self.date.ms().saturating_sub(self.since_midnight_ms.into());
        let days = i64::from(day.0) + 1 - i64::from(self.today.0);
        Timestamp::from_ms(last_midnight_ms.saturating_add_signed(days * Day::MS as i64))
    }
}

/// One update's view of the outside: it gives the time, and collects the commands.
pub(crate) struct Context {
    pub now: Now,
    commands: Vec<Command>,
    ids_drawn: u64,
}

impl Context {
    pub fn new(now: Now) -> Self {
        Self { now, commands: Vec::new(), ids_drawn: 0 }
    }

    pub fn push(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    /// If this update has saved the entry already, only the later state is written.
    pub fn save(&mut self, entry: impl Into<Entry>) {
        let entry = entry.into();
        let key = entry.key();
        let earlier = self.commands.iter_mut().find_map(|command| match command {
            Command::Storage(StorageCommand::Save(saved)) if saved.key() == key => Some(saved),
            _ => None,
        });
        match earlier {
            Some(saved) => *saved = entry,
            None => self.push(StorageCommand::Save(entry)),
        }
    }

    pub fn set_timer(&mut self, timer: Timer, after_ms: u32) {
        self.push(Command::SetTimer { timer, after_ms });
    }

    /// Any action brings the state's date up to date, so this makes sure of one when the date changes.
    pub fn wake_at_midnight(&mut self) {
        self.set_timer(Timer::Midnight, self.now.until_tomorrow_ms);
    }

    pub fn new_game_id(&mut self) -> GameId {
        self.ids_drawn += 1;
        GameId(self.now.entropy.wrapping_add(self.ids_drawn))
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn into_commands(self) -> Vec<Command> {
        self.commands
    }
}
