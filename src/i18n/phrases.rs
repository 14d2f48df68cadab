//! The app's own values, put into words.

use minesweeper_engine::{
    Coord, Difficulty, Game, Grade, Lesson, Level, LevelError, Preset, Size, Tile,
};

use super::{Language, Msg, decimal};
use crate::state::{Dealing, Fault, Notice, Origin, Outcome, Standing};

impl Language {
    pub fn seconds(self, time_ms: u32) -> String {
        self.fill(Msg::Seconds, &[&decimal(f64::from(time_ms) / 1000.0, 3)])
    }

    pub fn tenths(self, time_ms: u32) -> String {
        self.fill(Msg::Seconds, &[&decimal(f64::from(time_ms) / 1000.0, 1)])
    }

    /// A place among the best times.
    pub fn place(self, place: usize) -> String {
        self.fill(if place == 1 { Msg::NewBest } else { Msg::Place }, &[&place])
    }

    pub fn preset(self, preset: Preset) -> &'static str {
        self.text(match preset {
            Preset::Easy => Msg::Easy,
            Preset::Medium => Msg::Medium,
            Preset::Hard => Msg::Hard,
            Preset::Evil => Msg::Evil,
            Preset::Beginner => Msg::Beginner,
            Preset::Intermediate => Msg::Intermediate,
            Preset::Expert => Msg::Expert,
            _ => Msg::Custom,
        })
    }

    pub fn dealing(self, dealing: Dealing) -> &'static str {
        self.text(match dealing {
            Dealing::NoGuess => Msg::NoGuess,
            Dealing::Random => Msg::Random,
        })
    }

    pub fn difficulty(self, difficulty: Difficulty) -> &'static str {
        self.text(match difficulty {
            Difficulty::Gentle => Msg::Gentle,
            Difficulty::Any => Msg::AnyDifficulty,
            Difficulty::Tough => Msg::Tough,
        })
    }

    pub fn grade(self, grade: Grade) -> &'static str {
        self.text(match grade {
            Grade::OneNumber => Msg::GradeOneNumber,
            Grade::TwoNumbers => Msg::GradeTwoNumbers,
            Grade::Chain => Msg::GradeChain,
            Grade::MineTotal => Msg::GradeMineTotal,
        })
    }

    pub fn size(self, size: Size) -> String {
        format!("{}×{}", size.width(), size.height())
    }

    /// A named level by its name, and any other by its figures.
    pub fn level(self, level: Level) -> String {
        match level.preset() {
            Some(preset) => self.preset(preset).into(),
            None => format!(
                "{} · {}",
                self.size(level.size()),
                self.fill(Msg::MineCount, &[&level.mines()])
            ),
        }
    }

    pub fn board(self, game: &Game) -> String {
        self.fill(Msg::BoardName, &[&game.size().width(), &game.size().height(), &game.mines()])
    }

    pub fn tile(self, tile: Tile) -> &'static str {
        self.text(match tile {
            Tile::Covered => Msg::TileCovered,
            Tile::Flag => Msg::TileFlag,
            Tile::Question => Msg::TileQuestion,
            Tile::Open(0) => Msg::TileEmpty,
            Tile::Open(number) => return super::digit(number),
            Tile::Mine => Msg::TileMine,
            Tile::Exploded => Msg::TileExploded,
            Tile::WrongFlag => Msg::TileWrongFlag,
        })
    }

    pub fn cell(self, tile: Tile, cell: Coord) -> String {
        self.fill(Msg::CellName, &[&self.tile(tile), &(cell.y + 1), &(cell.x + 1)])
    }

    pub fn level_error(self, error: LevelError) -> String {
        match error {
            LevelError::Malformed => self.fill(Msg::WholeNumbers, &[]),
            LevelError::Width => self.fill(Msg::WidthLimit, &[&Level::MIN_SIDE, &Size::MAX_SIDE]),
            LevelError::Height => self.fill(Msg::HeightLimit, &[&Level::MIN_SIDE, &Size::MAX_SIDE]),
            LevelError::Mines { max } => self.fill(Msg::MinesLimit, &[&decimal(max.into(), 0)]),
        }
    }

    pub fn notice(self, notice: &Notice) -> String {
        let msg = match *notice {
            Notice::NoFlagsLeft => Msg::NoFlagsLeft,
            Notice::Report(ref report) => return self.report(report),
            Notice::GameLeft => Msg::GameLeft,
            Notice::NoBoard { difficulty: Difficulty::Tough, .. } => Msg::NoToughBoard,
            Notice::NoBoard { .. } => Msg::NoBoard,
            Notice::DealFailed(_) | Notice::DailyFailed => Msg::DealFailed,
            Notice::WorkerRestarted => Msg::WorkerRestarted,
            Notice::CoachFailed => Msg::CoachFailed,
            Notice::FirstCellIsSafe => Msg::FirstCellIsSafe,
            Notice::Invitation(Origin::Daily(_)) => Msg::DailyInvitation,
            Notice::Invitation(Origin::Challenge(Some(time_ms))) => {
                return self.fill(Msg::ChallengeInvitation, &[&self.seconds(time_ms)]);
            }
            Notice::Invitation(_) | Notice::StartHere => Msg::StartHere,
            Notice::NothingOpen => Msg::NothingOpen,
            Notice::NotInLesson(Lesson::Flags) => Msg::OnlyFlags,
            Notice::NotInLesson(_) => Msg::OnlyChords,
            Notice::NothingToPractise => Msg::NothingToPractise,
            Notice::Outdated => Msg::Outdated,
            Notice::UpdateReady => Msg::UpdateReady,
            Notice::Fault(fault) => return self.fault(fault).into(),
        };
        self.text(msg).into()
    }

    pub fn fault(self, fault: Fault) -> &'static str {
        self.text(match fault {
            Fault::StorageBlocked => Msg::StorageBlocked,
            Fault::StorageFull => Msg::StorageFull,
            Fault::HistoryBlocked => Msg::HistoryBlocked,
            Fault::HistoryFull => Msg::HistoryFull,
            Fault::HistoryFailed => Msg::CauseFailed,
            Fault::Damaged => Msg::Damaged,
            Fault::Newer => Msg::Newer,
            Fault::GameSetAside => Msg::GameSetAside,
            Fault::SafeMode => Msg::SafeMode,
        })
    }

    pub fn outcome(self, outcome: Outcome) -> &'static str {
        self.text(match outcome {
            Outcome::Won | Outcome::WonByFirstClick => Msg::ResultWon,
            Outcome::Lost => Msg::ResultLost,
            Outcome::Abandoned => Msg::ResultAbandoned,
        })
    }

    /// The mark of a game that sets no records.
    pub fn standing(self, standing: Standing) -> Option<&'static str> {
        match standing {
            Standing::Ranked => None,
            Standing::Daily => Some(self.text(Msg::Daily)),
            Standing::Practice => Some(self.text(Msg::Practice)),
            Standing::AssistedPractice => Some(self.text(Msg::AssistedPractice)),
            Standing::Assisted => Some(self.text(Msg::Assisted)),
        }
    }
}
