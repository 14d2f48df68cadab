//! The things that can happen in an evening of play.

use minesweeper_core::{
    AnalysisAction, CoachAction, GameAction, LinkAction, PictureAction, PuzzleAction, ReviewAction,
    ScreenAction, Sheet, Worker,
};
use minesweeper_engine::{Coord, Lesson, Pattern, PuzzleRules, Side, Size, Tier, Tile};
use minesweeper_model::{Fault, GameId, Topic, link};
use proptest::{prelude::*, sample::Index};

use crate::harness::{Player, ROW, picture};

const LINKS: [&str; 8] = [
    "new=6x6x8&mode=random",
    "new=6x6x6&mode=no-guess&shape=hex",
    "new=6x6x8&mode=fair",
    "puzzle=2-1",
    "puzzle=15-1",
    "daily",
    "run=7",
    "nonsense",
];

#[derive(Clone, Debug)]
pub enum Step {
    Reveal(Index),
    Flag(Index),
    HitMine,
    Win,
    /// Begins and gives up this many games, to crowd the shelf.
    GiveUpGames(usize),
    Game(GameAction),
    TakeBack(Index),
    Follow(&'static str),
    FollowChallenge(Index),
    FollowReplay(Index),
    Coach(CoachAction),
    BringPicture(&'static str),
    Analysis(AnalysisAction),
    /// Clicks a cell of the board in play, whatever it shows.
    Pick(Index),
    Puzzle(PuzzleAction),
    BeginLesson,
    SolveDrill,
    MakePuzzle {
        solves: bool,
    },
    Share,
    ReviewOlderGame(Index),
    Review(ReviewAction),
    Screen(ScreenAction),
    Wait(u32),
    Reload,
    OpenTab(Option<&'static str>),
    OpenWindow,
    SwitchTab {
        to: Index,
        sleeps: bool,
    },
    CloseTab,
    Kill,
    Export,
    Import(Index),
    Storage(Trouble),
    HoldSolver(bool),
}

/// Only one store is in trouble at a time. With both, a reload has nothing to come back to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    None,
    LocalStorageFull,
    DatabaseFails,
    DatabaseStalls,
}

pub fn any_step() -> impl Strategy<Value = Step> {
    use prop::sample::select;
    let index = any::<Index>;
    let troubles = [Trouble::LocalStorageFull, Trouble::DatabaseFails, Trouble::DatabaseStalls];
    prop_oneof![
        12 => index().prop_map(Step::Reveal),
        6 => index().prop_map(Step::Flag),
        2 => select(vec![Step::HitMine, Step::Win]),
        1 => (1..12_usize).prop_map(Step::GiveUpGames),
        5 => select(vec![
            GameAction::NewGame,
            GameAction::PlayAgain,
            GameAction::SpaceOrEnter,
            GameAction::SwitchClassic(true),
            GameAction::SetPaused(true),
            GameAction::SetPaused(false),
        ]).prop_map(Step::Game),
        4 => index().prop_map(Step::TakeBack),
        2 => select(LINKS.to_vec()).prop_map(Step::Follow),
        1 => index().prop_map(Step::FollowChallenge),
        1 => index().prop_map(Step::FollowReplay),
        3 => select(vec![CoachAction::Hint, CoachAction::ToggleOdds, CoachAction::LeaveStudy])
            .prop_map(Step::Coach),
        4 => select(vec![Step::BeginLesson, Step::SolveDrill, Step::Share, Step::MakePuzzle { solves: true }, Step::MakePuzzle { solves: false }]),
        2 => select(vec!["F..../abba.", "..../11..", ""]).prop_map(Step::BringPicture),
        6 => select(vec![
            AnalysisAction::Begin(Size::new(3, 3).unwrap()),
            AnalysisAction::Resume,
            AnalysisAction::Check,
            AnalysisAction::GoOn,
            AnalysisAction::Enter(None, Tile::Open(0)),
            AnalysisAction::Enter(Some(Coord::new(3, 1)), Tile::Open(2)),
            AnalysisAction::SetMineTotal(Some(2)),
            AnalysisAction::Resize(Size::new(2, 4).unwrap()),
            AnalysisAction::Cut(Side::Left, true),
            AnalysisAction::Undo,
        ]).prop_map(Step::Analysis),
        2 => index().prop_map(Step::Pick),
        2 => select(vec![PuzzleAction::TogglePencil, PuzzleAction::TogglePencilGroup(1), PuzzleAction::Undo])
            .prop_map(Step::Puzzle),
        1 => index().prop_map(Step::ReviewOlderGame),
        3 => select(vec![ReviewAction::PlayOn(0), ReviewAction::PlayOn(2), ReviewAction::Undo])
            .prop_map(Step::Review),
        2 => select(vec![ScreenAction::OpenSheet(Sheet::Statistics), ScreenAction::CloseSheet])
            .prop_map(Step::Screen),
        6 => (1..1500_u32).prop_map(Step::Wait),
        3 => Just(Step::Reload),
        1 => prop::option::of(select(LINKS.to_vec())).prop_map(Step::OpenTab),
        3 => select(vec![Step::OpenWindow, Step::CloseTab, Step::Kill]),
        4 => (index(), any::<bool>()).prop_map(|(to, sleeps)| Step::SwitchTab { to, sleeps }),
        2 => Just(Step::Export),
        2 => index().prop_map(Step::Import),
        2 => select(troubles.to_vec()).prop_map(Step::Storage),
        2 => Just(Step::Storage(Trouble::None)),
        1 => prop::bool::weighted(0.3).prop_map(Step::HoldSolver),
    ]
}

/// A player, with the backups that they have made.
pub struct Evening {
    pub player: Player,
    pub backups: Vec<String>,
    pub trouble: Trouble,
    /// The games that `GiveUpGames` has begun and left.
    pub given_up: Vec<GameId>,
}

impl Evening {
    pub fn new() -> Self {
        Self::of(Player::new())
    }

    pub fn of(mut player: Player) -> Self {
        player.follow(LINKS[0]);
        Self { player, backups: Vec::new(), trouble: Trouble::None, given_up: Vec::new() }
    }

    /// A step that makes no sense just now does nothing.
    pub fn take(&mut self, step: &Step) {
        let player = &mut self.player;
        let older_games = player.browser.database.summaries();
        let older_game = |index| player.browser.database.game(pick(&older_games, index)?.id);
        match *step {
            Step::Reveal(index) => {
                let cell = pick(&player.covered_safe_cells(), index).unwrap_or(Coord::new(1, 0));
                player.reveal(cell.x, cell.y);
            }
            Step::Flag(index) => {
                let cell = pick(&player.covered_mines(), index).unwrap_or_default();
                player.flag(cell.x, cell.y);
            }
            Step::HitMine => {
                if let Some(mine) = player.covered_mines().pop() {
                    player.reveal(mine.x, mine.y);
                }
            }
            Step::Win => {
                for cell in player.covered_safe_cells() {
                    player.reveal(cell.x, cell.y);
                }
            }
            Step::GiveUpGames(count) => {
                for _ in 0..count {
                    player.follow(&format!("board={ROW}"));
                    player.reveal(1, 0);
                    player.reveal(3, 0);
                    self.given_up.push(player.game().id);
                    player.send(GameAction::NewGame);
                }
            }
            Step::Game(ref action) => player.send(action.clone()),
            Step::TakeBack(index) => {
                if let Some(id) = pick(&player.shelf(), index) {
                    player.send(GameAction::TakeBack(id));
                }
            }
            Step::Follow(link) => player.follow(link),
            Step::FollowChallenge(index) => {
                if let Some(game) = older_game(index) {
                    player.follow(&link::challenge_fragment(&game));
                }
            }
            Step::FollowReplay(index) => {
                if let Some(game) = older_game(index) {
                    player.follow(&link::replay_fragment(&game).unwrap());
                }
            }
            Step::Coach(ref action) => player.send(action.clone()),
            Step::BringPicture(rows) => player.send(PictureAction::Open(picture(rows))),
            Step::Analysis(ref action) => player.send(action.clone()),
            Step::Pick(index) => {
                let cell = *index.get(&Vec::from_iter(player.state().board().size().cells()));
                player.reveal(cell.x, cell.y);
            }
            Step::Puzzle(ref action) => player.send(action.clone()),
            Step::BeginLesson => player.begin_lesson(Lesson::OneOne),
            // These wait for the solver at each step.
            Step::SolveDrill | Step::MakePuzzle { .. }
                if !player.browser.held_workers.is_empty() => {}
            Step::SolveDrill => {
                player.send(CoachAction::Practise(Topic::Drill(Pattern::OneNumber)));
                player.open_a_safe_cell();
            }
            Step::MakePuzzle { solves } => {
                player.send(PuzzleAction::Make(
                    Tier::Pairs,
                    Size::new(5, 5).unwrap(),
                    PuzzleRules::NONE,
                ));
                if solves {
                    player.solve();
                }
            }
            Step::Share if player.game().game.layout().is_none() => {}
            Step::Share => {
                player.open(Sheet::Share(player.game().id, None));
                player.send(LinkAction::ShareChallenge(String::new()));
            }
            Step::ReviewOlderGame(index) => {
                if let Some(game) = older_game(index) {
                    player.review(game.id);
                }
            }
            Step::Review(ref action) => player.send(action.clone()),
            Step::Screen(ref action) => player.send(action.clone()),
            Step::Wait(ms) => player.wait(ms),
            // A page that goes away may drop its last write to the database, so a kill has to wait
            // until the other copy is on disk.
            Step::Reload => {
                player.reload();
                player.browser.local_storage.write_to_disk();
            }
            Step::CloseTab => {
                player.browser.close_tab();
                player.browser.local_storage.write_to_disk();
            }
            Step::OpenTab(link) => player.browser.open_tab(link),
            Step::OpenWindow => player.browser.open_window(None),
            Step::SwitchTab { to, sleeps } => {
                let left = player.browser.front;
                player.browser.switch_to(to.index(player.browser.tabs.len()));
                // No browser puts a tab to sleep the moment that it is hidden.
                player.wait(if sleeps { 1000 } else { 0 });
                let left = &mut player.browser.tabs[left];
                left.is_asleep = sleeps && left.is_hidden;
            }
            Step::Kill => {
                // The last second may be lost, and without the database so may the last minute.
                player.wait(1000);
                if matches!(self.trouble, Trouble::DatabaseFails | Trouble::DatabaseStalls) {
                    player.browser.local_storage.write_to_disk();
                }
                player.browser.kill();
            }
            Step::Export if self.trouble == Trouble::DatabaseStalls => {}
            Step::Export => self.backups.push(player.export_backup()),
            Step::Import(index) => {
                if let Some(backup) = pick(&self.backups, index) {
                    player.import(&backup);
                }
            }
            Step::Storage(trouble) => self.set_trouble(trouble),
            Step::HoldSolver(true) => _ = player.browser.held_workers.insert(Worker::Solver),
            Step::HoldSolver(false) => player.browser.release(Worker::Solver),
        }
        // The last moment may be lost if only the database can take it, since that is written late.
        if self.trouble == Trouble::LocalStorageFull {
            self.player.wait(250);
        }
    }

    fn set_trouble(&mut self, trouble: Trouble) {
        let browser = &mut self.player.browser;
        // The store that has worked so far gets the time to finish its writes.
        browser.wait(1000);
        browser.local_storage.write_to_disk();
        browser.local_storage.set_full(trouble == Trouble::LocalStorageFull);
        browser
            .database
            .fault
            .set((trouble == Trouble::DatabaseFails).then_some(Fault::HistoryFailed));
        browser.database.is_stalled.set(trouble == Trouble::DatabaseStalls);
        browser.settle();
        self.trouble = trouble;
    }
}

fn pick<T: Clone>(items: &[T], index: Index) -> Option<T> {
    (!items.is_empty()).then(|| index.get(items).clone())
}
