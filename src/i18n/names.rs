//! The game's own values, put into words.

use std::cmp::Ordering;

use minesweeper_core::Sheet;
use minesweeper_engine::{
    Board, Coord, Difficulty, Game, Grade, Lesson, Level, Mark, Pattern, Preset, Shape, Side, Size,
    Tile,
};
use minesweeper_model::{
    Dailies, DailyEnd, Day, Mode, Outcome, RaceResult, Rival, Standing, Theme, Topic, Trophy,
    personal_bests::Record,
};

use super::{Translator, dotted};

impl Translator {
    pub fn sheet_title(&self, sheet: Sheet) -> String {
        self.text(match sheet {
            Sheet::NewGame => "new-game",
            Sheet::Shape(shape) => return self.shape(shape),
            Sheet::CustomLevel(shape) => return self.on_shape(shape, self.text("custom-level")),
            Sheet::Menu => "menu",
            Sheet::Shelf => "shelf",
            Sheet::Daily(_) => "today",
            Sheet::DailyStatistics => "daily-boards",
            Sheet::Puzzles => "puzzles",
            Sheet::EndlessPuzzles => "endless-puzzles",
            Sheet::Learn => "learn",
            Sheet::Statistics => "statistics",
            Sheet::Level(None) => "unranked",
            Sheet::Level(Some(category)) => {
                return dotted([Some(self.level(category.level)), Some(self.mode(category.mode))]);
            }
            Sheet::Game(..) => "game-figures",
            Sheet::Share(..) => "share",
            Sheet::Race(..) => "replay-both",
            Sheet::FinishedRace => "race",
            Sheet::Settings => "settings",
            Sheet::Files => "files",
            Sheet::Help => "help",
            Sheet::AnyBoard => "any-board",
            Sheet::Sides => "size-and-sides",
            Sheet::Corners => "mark-corners",
        })
    }

    pub fn theme(&self, theme: Theme) -> String {
        self.text(match theme {
            Theme::System => "theme-system",
            Theme::Light => "theme-light",
            Theme::Dark => "theme-dark",
            Theme::Contrast => "theme-contrast",
            Theme::Classic => "theme-classic",
        })
    }

    /// A place among the best times.
    pub fn place(&self, place: usize) -> String {
        match place {
            1 => self.text("new-best"),
            _ => self.format("best-time-place", [("place", place.into())]),
        }
    }

    /// A level with no preset is a custom one.
    pub fn preset(&self, preset: Option<Preset>) -> String {
        self.text(match preset {
            Some(Preset::Easy | Preset::HexEasy | Preset::TorusEasy | Preset::KnightEasy) => {
                "level-easy"
            }
            Some(
                Preset::Medium | Preset::HexMedium | Preset::TorusMedium | Preset::KnightMedium,
            ) => "level-medium",
            Some(Preset::Hard | Preset::HexHard | Preset::TorusHard | Preset::KnightHard) => {
                "level-hard"
            }
            Some(Preset::Evil) => "level-evil",
            Some(Preset::Beginner) => "level-beginner",
            Some(Preset::Intermediate) => "level-intermediate",
            Some(Preset::Expert) => "level-expert",
            Some(Preset::Pocket) => "level-pocket",
            Some(Preset::Tall) => "level-tall",
            Some(Preset::Tower) => "level-tower",
            Some(Preset::OldBeginner) => "level-old-beginner",
            None => "level-custom",
        })
    }

    /// A named level by its name, and any other by its figures.
    pub fn level(&self, level: Level) -> String {
        let name = match level.preset() {
            Some(preset) => self.preset(Some(preset)),
            None => dotted([Some(self.size(level.size())), Some(self.mine_count(level.mines()))]),
        };
        self.on_shape(level.size().shape(), name)
    }

    /// A given board can be too small or too dense to be a level.
    pub fn level_of(&self, game: &Game) -> String {
        game.level().map_or_else(|| self.size_and_shape(game.size()), |level| self.level(level))
    }

    pub fn size_and_shape(&self, size: Size) -> String {
        self.on_shape(size.shape(), self.size(size))
    }

    pub fn size(&self, size: Size) -> String {
        format!("{}×{}", size.width(), size.height())
    }

    pub fn mine_count(&self, mines: u16) -> String {
        self.format("mine-count", [("mines", mines.into())])
    }

    pub fn mode(&self, mode: Mode) -> String {
        self.text(match mode {
            Mode::NoGuess => "mode-no-guess",
            Mode::Random => "mode-random",
            Mode::Classic => "mode-classic",
            Mode::Fair => "mode-fair",
        })
    }

    pub fn record(&self, record: Record) -> String {
        self.text(match record {
            Record::Time => "best-time",
            Record::NoFlagTime => "no-flag-time",
            Record::Speed => "speed",
            Record::Efficiency => "efficiency",
            Record::Streak => "best-streak",
            Record::Mastery => "mastery",
        })
    }

    /// With no rival, it is the player.
    pub fn racer(&self, rival: Option<Rival>) -> String {
        self.text(match rival {
            None => "racer-you",
            Some(Rival::Friend) => "racer-friend",
            Some(Rival::OwnBest) => "racer-best",
        })
    }

    /// The text that goes with a race that is sent back.
    pub fn sent_back(&self, result: RaceResult) -> String {
        let [own, rival] = [result.own_ms, result.rival_ms].map(|ms| self.seconds(ms));
        self.format("sent-back", [("own", own.into()), ("rival", rival.into())])
    }

    pub fn winner(&self, result: RaceResult) -> String {
        let margin = self.margin(result.margin_ms());
        match result.order() {
            Ordering::Less => self.format("you-won-by", [("time", margin.into())]),
            Ordering::Equal => self.text("dead-heat"),
            Ordering::Greater => self.format("friend-won-by", [("time", margin.into())]),
        }
    }

    pub fn difficulty(&self, difficulty: Difficulty) -> String {
        self.text(match difficulty {
            Difficulty::Gentle => "difficulty-gentle",
            Difficulty::Any => "difficulty-any",
            Difficulty::Tough => "difficulty-tough",
        })
    }

    pub fn grade(&self, grade: Grade) -> String {
        self.text(match grade {
            Grade::OneNumber => "grade-one-number",
            Grade::TwoNumbers => "grade-two-numbers",
            Grade::Chain => "grade-chain",
            Grade::MineTotal => "grade-mine-total",
        })
    }

    pub fn board(&self, game: &Board, has_mine_total: bool) -> String {
        let (width, height, mines) = (game.size().width(), game.size().height(), game.mines());
        let name = match has_mine_total {
            true => self.format(
                "board-name",
                [("width", width.into()), ("height", height.into()), ("mines", mines.into())],
            ),
            false => self.format(
                "board-name-no-total",
                [("width", width.into()), ("height", height.into())],
            ),
        };
        let shape = Some(game.size().shape()).filter(|&shape| shape != Shape::Square);
        dotted([Some(name), shape.map(|shape| self.shape(shape))])
    }

    pub fn tile(&self, tile: Tile) -> String {
        self.text(match tile {
            Tile::Blank => "tile-blank",
            Tile::Hole => "tile-hole",
            Tile::Covered => "tile-covered",
            Tile::Flag => "tile-flag",
            Tile::Question => "tile-question",
            Tile::Open(0) => "tile-empty",
            Tile::Open(number) => return number.to_string(),
            Tile::Mine => "tile-mine",
            Tile::Exploded => "tile-exploded",
            Tile::WrongFlag => "tile-wrong-flag",
        })
    }

    /// A 0 that `lies` is no empty cell.
    pub fn shown_tile(&self, tile: Tile, lies: bool) -> String {
        if lies && tile == Tile::Open(0) { "0".into() } else { self.tile(tile) }
    }

    pub fn cell(&self, tile: String, cell: Coord) -> String {
        let (row, column) = (cell.y + 1, cell.x + 1);
        self.format(
            "cell-name",
            [("tile", tile.into()), ("row", row.into()), ("column", column.into())],
        )
    }

    pub fn row_and_column(&self, cell: Coord) -> String {
        self.format(
            "row-and-column",
            [("row", (cell.y + 1).into()), ("column", (cell.x + 1).into())],
        )
    }

    /// A sentence that says where `what` is.
    pub fn cell_place(&self, what: String, cell: Coord) -> String {
        format!("{what}: {}.", self.row_and_column(cell))
    }

    pub fn mark(&self, mark: Mark) -> String {
        self.text(match mark {
            Mark::Ring => "mark-ring",
            Mark::Group => "mark-group",
            Mark::Safe => "mark-safe",
            Mark::Mine => "mark-mine",
            Mark::SupposedSafe => "mark-supposed-safe",
            Mark::SupposedMine => "mark-supposed-mine",
            Mark::Wrong => "mark-wrong",
            Mark::Doubted => "mark-doubted",
        })
    }

    pub fn side(&self, side: Side) -> String {
        self.text(match side {
            Side::Top => "side-top",
            Side::Right => "side-right",
            Side::Bottom => "side-bottom",
            Side::Left => "side-left",
        })
    }

    pub fn outcome(&self, outcome: Outcome) -> String {
        self.text(match outcome {
            Outcome::Won | Outcome::WonByFirstClick => "result-won",
            Outcome::Lost => "result-lost",
            Outcome::Abandoned => "result-abandoned",
        })
    }

    /// The mark of a game that sets no records.
    pub fn standing(&self, standing: Standing) -> Option<String> {
        Some(self.text(match standing {
            Standing::Ranked => return None,
            Standing::Daily => "daily",
            Standing::Practice => "practice",
            Standing::AssistedPractice => "assisted-practice",
            Standing::Assisted => "assisted",
        }))
    }

    pub fn day_result(&self, dailies: &Dailies, day: Day) -> String {
        let Some(result) = dailies.of(day) else { return self.text("daily-unplayed") };
        let time = self.tenths(result.time_ms);
        let end = match result.end {
            DailyEnd::Unfinished => self.text("daily-unfinished"),
            DailyEnd::Won => self.format("cleared-in", [("time", time.into())]),
            DailyEnd::Lost => self.format("daily-lost", [("time", time.into())]),
        };
        let was_retried = result.end != DailyEnd::Won && dailies.is_finished(day);
        dotted([
            Some(if result.has_star() { format!("★ {end}") } else { end }),
            result.help.is_given().then(|| self.text("with-help")),
            (!result.on_the_day).then(|| self.text("played-later")),
            was_retried.then(|| self.text("cleared-on-retry")),
        ])
    }

    pub fn trophy(&self, trophy: Trophy) -> String {
        self.text(match trophy {
            Trophy::Bronze => "trophy-bronze",
            Trophy::Silver => "trophy-silver",
            Trophy::Gold => "trophy-gold",
        })
    }

    pub fn topic(&self, topic: Topic) -> String {
        match topic {
            Topic::Lesson(lesson) => self.lesson(lesson),
            Topic::Drill(pattern) => self.pattern(pattern),
            Topic::Slow(_) => self.text("your-slow-positions"),
            Topic::Mistake(_) => self.text("your-mistakes"),
        }
    }

    fn lesson(&self, lesson: Lesson) -> String {
        self.text(match lesson {
            Lesson::Numbers => "topic-numbers",
            Lesson::Flags => "topic-flags",
            Lesson::Chords => "lesson-chords",
            Lesson::OneOne => "lesson-one-one",
            Lesson::OneTwo => "lesson-one-two",
            Lesson::OneTwoOne => "lesson-one-two-one",
            Lesson::OneTwoTwoOne => "lesson-one-two-two-one",
            Lesson::Reduction => "lesson-reduction",
            Lesson::Holes => "lesson-holes",
            Lesson::Chains => "lesson-chains",
            Lesson::Counting => "lesson-counting",
            Lesson::WholeBoard => "topic-whole-board",
            Lesson::Hex | Lesson::Torus | Lesson::Knight => return self.shape(lesson.shape()),
        })
    }

    /// What players call the lesson's subject, as the hints and the drills do.
    pub fn lesson_term(&self, lesson: Lesson) -> Option<String> {
        Some(self.pattern(match lesson {
            Lesson::Chords => return Some(self.text("topic-chords")),
            Lesson::Holes => return Some(self.text("topic-holes")),
            Lesson::OneOne => Pattern::OneOne,
            Lesson::OneTwo => Pattern::OneTwo,
            Lesson::OneTwoOne => Pattern::OneTwoOne,
            Lesson::OneTwoTwoOne => Pattern::OneTwoTwoOne,
            Lesson::Reduction => Pattern::Reduction,
            Lesson::Chains => Pattern::Chain,
            Lesson::Counting => Pattern::Counting,
            _ => return None,
        }))
    }

    pub fn pattern(&self, pattern: Pattern) -> String {
        self.text(match pattern {
            Pattern::OneNumber => "grade-one-number",
            Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
                return pattern.name().into();
            }
            Pattern::Reduction => "topic-reduction",
            Pattern::TwoNumbers => "grade-two-numbers",
            Pattern::Chain => "topic-chains",
            Pattern::Counting => "topic-counting",
        })
    }
}
