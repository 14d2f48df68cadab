//! What a player does and sees, in the tab that is in front.

use minesweeper_core::{
    Action, BoardStatus, BoardView, CoachAction, Command, Export, FileAction, FileContent,
    GameAction, LinkAction, Notice, ReviewAction, ScreenAction, Sheet, State, TaskResult,
    storage::KeyValueStore,
};
use minesweeper_engine::{Click, Coord, Lesson, Proved, Status};
use minesweeper_model::{
    Attempt, GameId, Outcome, Topic,
    storage::{Entry, Stored},
};

use super::{Browser, content_of, file};

/// A board on which each click opens one cell: those with an odd x are safe.
pub const ROW: &str = "*.*.*.*.*.*.";

pub struct Player {
    pub browser: Browser,
}

impl Player {
    pub fn new() -> Self {
        Self { browser: Browser::new(0) }
    }

    pub fn on_another_device() -> Self {
        Self { browser: Browser::new(1) }
    }

    /// Begins on a level that is not a named one, and so is dealt by the solver's worker.
    pub fn on_custom_level() -> Self {
        let mut player = Self::new();
        player.follow("new=10x10x16");
        player
    }

    /// Begins on a given board, whose rows are parted by `/`.
    pub fn on(board: &str) -> Self {
        let mut player = Self::new();
        player.follow(&format!("board={}", board.replace(' ', "")));
        player
    }

    /// Begins on [`ROW`], with 1,0 and 3,0 open and one second on the clock.
    pub fn under_way() -> Self {
        let mut player = Self::on(ROW);
        player.reveal(1, 0);
        player.wait(1000);
        player.reveal(3, 0);
        player
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.browser.send(action);
    }

    pub fn wait(&mut self, ms: u32) {
        self.browser.wait(ms);
    }

    pub fn reload(&mut self) {
        self.browser.reload();
    }

    /// Opens the app anew, with a database that answers only at [`Self::let_database_answer`].
    pub fn reopen_with_slow_database(&mut self) {
        self.wait(1000);
        self.browser.database.is_stalled.set(true);
        self.browser.close_tab();
    }

    pub fn let_database_answer(&mut self) {
        self.browser.database.is_stalled.set(false);
        self.browser.settle();
    }

    pub fn follow(&mut self, fragment: &str) {
        self.send(LinkAction::Follow(fragment.into()));
    }

    pub fn open(&mut self, sheet: Sheet) {
        self.send(ScreenAction::OpenSheet(sheet));
    }

    pub fn reveal(&mut self, x: u8, y: u8) {
        self.send(GameAction::Click(Click::Left, Some(Coord::new(x, y))));
    }

    pub fn flag(&mut self, x: u8, y: u8) {
        self.send(GameAction::Click(Click::Right, Some(Coord::new(x, y))));
    }

    pub fn resume(&mut self) {
        self.send(GameAction::SetPaused(false));
    }

    /// Makes a first click and flags a mine, so that the game has real play in it.
    pub fn make_progress(&mut self) -> GameId {
        self.reveal(1, 1);
        let mine = self.covered_mines()[0];
        self.flag(mine.x, mine.y);
        assert!(self.game().has_progress());
        self.game().id
    }

    /// Plays enough for the game to be offered back when it is left.
    pub fn play_a_while(&mut self) -> GameId {
        let mine = self.covered_mines()[0];
        for _ in 0..4 {
            self.flag(mine.x, mine.y);
        }
        self.game().id
    }

    pub fn win(&mut self) {
        for cell in self.covered_safe_cells() {
            if self.state().board().tile(cell).can_open() {
                self.reveal(cell.x, cell.y);
            }
        }
        assert_eq!(self.state().board().status(), Status::Won);
    }

    pub fn lose(&mut self) {
        let mine = self.covered_mines()[0];
        self.reveal(mine.x, mine.y);
        assert_eq!(self.game().status(), Status::Lost);
    }

    pub fn begin_lesson(&mut self, lesson: Lesson) {
        self.send(CoachAction::Practise(Topic::Lesson(lesson)));
    }

    /// Opens the review of a game, as from the statistics.
    pub fn review(&mut self, id: GameId) {
        self.open(Sheet::Game(id, None));
        self.send(ReviewAction::OpenSheetGame);
    }

    /// Plays a puzzle or an exercise through by logic.
    pub fn solve(&mut self) {
        for _ in 0..self.state().board().size().area() {
            if !self.state().can_hint() {
                return;
            }
            self.open_a_safe_cell();
        }
        panic!("the board takes no moves");
    }

    pub fn open_a_safe_cell(&mut self) {
        let cell = self.provably_safe_cell();
        self.reveal(cell.x, cell.y);
    }

    pub fn export_backup(&mut self) -> String {
        self.send(FileAction::ExportBackup);
        self.saved_files().pop().unwrap().1
    }

    pub fn import(&mut self, backup: &str) {
        self.send(FileAction::ImportBackup(file("backup.json", backup)));
    }

    pub fn state(&self) -> &State {
        &self.browser.tab().state
    }

    /// The game in play, even if a study hides it.
    pub fn game(&self) -> &Attempt {
        self.state().games.current()
    }

    pub fn daily_stars(&self) -> usize {
        self.state().records.dailies().all().iter().filter(|result| result.has_star()).count()
    }

    pub fn board_status(&self) -> BoardStatus {
        BoardView::of(self.state()).status
    }

    pub fn clock_ms(&self) -> u32 {
        self.state().games.clock().elapsed_ms(self.browser.monotonic_ms())
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.state().notice()
    }

    /// What the last task came to, whether that is shown in a sheet or as a notice.
    pub fn result(&self) -> Option<&TaskResult> {
        match self.notice() {
            Some(Notice::Result(result)) => Some(result),
            _ => self.state().screen.sheet_result(),
        }
    }

    pub fn shelf(&self) -> Vec<GameId> {
        self.state().games.shelf().iter().map(|game| game.id).collect()
    }

    /// How each game in the history ended, oldest first.
    pub fn history(&self) -> Vec<Outcome> {
        self.browser.database.summaries().iter().map(|game| game.outcome).collect()
    }

    /// The copy of a game that `localStorage` holds.
    pub fn stored(&self, id: GameId) -> Option<Attempt> {
        let json = self.browser.local_storage.text(&Entry::game_key(id))?;
        Some(Attempt::from_json(&json).unwrap())
    }

    pub fn covered_safe_cells(&self) -> Vec<Coord> {
        self.covered_cells(false)
    }

    pub fn covered_mines(&self) -> Vec<Coord> {
        self.covered_cells(true)
    }

    pub fn provably_safe_cell(&self) -> Coord {
        Proved::on(self.state().board()).safe[0]
    }

    /// The commands that `act` leads to in this tab.
    pub fn commands_of(&mut self, act: impl FnOnce(&mut Self)) -> Vec<Command> {
        let earlier = self.browser.tab().commands.len();
        act(self);
        self.browser.tab().commands[earlier..].to_vec()
    }

    /// The name and the text of each file that this tab has handed over.
    pub fn saved_files(&self) -> Vec<(String, String)> {
        let saved = |command: &Command| {
            let Command::SaveFile(Export { name, content, .. }) = command else { return None };
            let bytes = match content {
                FileContent::Bytes(bytes) => bytes,
                FileContent::File(file) => content_of(file),
            };
            Some((name.clone(), String::from_utf8_lossy(bytes).into()))
        };
        self.browser.tab().commands.iter().filter_map(saved).collect()
    }

    /// The fragment of the link that this tab shared last.
    pub fn shared_link(&self) -> String {
        let shared = self.browser.tab().commands.iter().rev().find_map(|command| match command {
            Command::ShareLink { fragment, .. } => Some(fragment.clone()),
            _ => None,
        });
        shared.unwrap()
    }

    fn covered_cells(&self, are_mines: bool) -> Vec<Coord> {
        let game = self.state().board();
        let is_wanted = |&cell: &Coord| {
            game.tile(cell).can_open()
                && game.layout().is_some_and(|layout| layout.is_mine(cell) == are_mines)
        };
        game.size().cells().filter(is_wanted).collect()
    }
}
