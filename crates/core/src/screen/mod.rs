//! What is on the screen around the board: the open sheet, and the notices.

mod event;
mod notice;
mod sheet;

use std::mem::discriminant;

pub use event::{BoardEvent, LastEvent, Survey};
use minesweeper_model::{Fault, FinishedRace, GameId, game_list::Arrangement};
pub use notice::{Imported, Notice, TaskResult};
pub use sheet::Sheet;

use crate::{Command, Timer, context::Context};

const BRIEF_NOTICE_MS: u32 = 3500;

#[derive(Debug, Default)]
pub struct Screen {
    sheet: Option<Sheet>,
    /// The sheet by which the player came in, not counting the menu.
    entrance: Option<Sheet>,
    /// A sheet would hide a notice, so while one is open a task's result is shown in the sheet.
    sheet_result: Option<TaskResult>,
    /// What [`Sheet::FinishedRace`] is about.
    pub(crate) race: Option<FinishedRace>,
    /// The newest is first, and is the one on show.
    notices: Vec<Notice>,
    /// It is kept here, so that the list is as it was on the way back from one of its games.
    pub game_list: Arrangement,
    /// How often that list has been asked to show more.
    pub list_extensions: usize,
    /// The sheet whose list led to the game that the open sheet is about. Back returns there.
    list: Option<Sheet>,
    faults_reported: Vec<Fault>,
    last_event: LastEvent,
    /// The player has made a move, or turned to another board, since the page opened.
    has_moved_on: bool,
    shows_flag_tip: bool,
    /// The last game in which Space or Enter was pressed.
    played_by_key: Option<GameId>,
    is_hidden: bool,
    /// How many entries the browser's history was last told to keep for Back.
    back_depth: Option<usize>,
    update_accepted: bool,
}

impl Screen {
    pub fn sheet(&self) -> Option<Sheet> {
        self.sheet
    }

    pub fn sheet_result(&self) -> Option<&TaskResult> {
        self.sheet_result.as_ref()
    }

    pub fn last_event(&self) -> LastEvent {
        self.last_event
    }

    pub(crate) fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub(crate) fn has_moved_on(&self) -> bool {
        self.has_moved_on
    }

    pub(crate) fn shows_flag_tip(&self) -> bool {
        self.shows_flag_tip
    }

    pub(crate) fn set_flag_tip(&mut self, is_shown: bool) {
        self.shows_flag_tip = is_shown;
    }

    pub(crate) fn was_played_by_key(&self, game: GameId) -> bool {
        self.played_by_key == Some(game)
    }

    pub(crate) fn note_played_by_key(&mut self, game: GameId) {
        self.played_by_key = Some(game);
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    pub(crate) fn update_accepted(&self) -> bool {
        self.update_accepted
    }

    pub(crate) fn set_sheet(&mut self, sheet: Option<Sheet>) {
        self.list = match (self.sheet, sheet) {
            (Some(list), Some(next)) if list.lists_games() && next.game().is_some() => Some(list),
            (_, next) => self.list.filter(|_| next.and_then(Sheet::game).is_some()),
        };
        let is_inside = !matches!(self.sheet, None | Some(Sheet::Menu)) && sheet.is_some();
        let is_same_kind =
            self.entrance.as_ref().map(discriminant) == sheet.as_ref().map(discriminant);
        if !is_inside || is_same_kind {
            self.entrance = sheet;
        }
        (self.sheet, self.sheet_result) = (sheet, None);
    }

    /// The sheet by which the player came to the open one, if they did.
    pub fn came_from(&self) -> Option<Sheet> {
        self.entrance.filter(|_| self.entrance != self.sheet)
    }

    pub fn finished_race(&self) -> Option<&FinishedRace> {
        self.race.as_ref().filter(|_| self.sheet == Some(Sheet::FinishedRace))
    }

    pub fn list(&self) -> Option<Sheet> {
        self.list
    }

    pub(crate) fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
    }

    pub(crate) fn set_back_depth(&mut self, cx: &mut Context, depth: usize) {
        if self.back_depth.replace(depth) != Some(depth) {
            cx.push(Command::SetBackDepth(depth));
        }
    }

    /// Notes where the player has taken the browser's history by Back or Forward.
    pub(crate) fn note_back_depth(&mut self, depth: usize) {
        self.back_depth = Some(depth);
    }

    pub(crate) fn accept_update(&mut self, cx: &mut Context) {
        self.update_accepted = true;
        self.dismiss(|notice| *notice == Notice::UpdateReady);
        cx.push(Command::SwitchRelease);
    }

    pub(crate) fn announce(&mut self, event: BoardEvent) {
        let serial = self.last_event.serial.wrapping_add(1);
        self.last_event = LastEvent { serial, event: Some(event) };
    }

    /// Call this when another position comes on the board, of which the last event says nothing.
    pub(crate) fn forget_event(&mut self) {
        self.last_event.event = None;
    }

    pub(crate) fn notify(&mut self, cx: &mut Context, notice: Notice) {
        if notice.is_brief() {
            cx.set_timer(Timer::HideBriefNotice, BRIEF_NOTICE_MS);
        }
        self.dismiss(|other| *other == notice);
        self.notices.insert(0, notice);
    }

    pub(crate) fn show_result(&mut self, cx: &mut Context, result: TaskResult) {
        self.clear_result();
        match self.sheet {
            Some(_) => {
                if result == TaskResult::Copied {
                    cx.set_timer(Timer::HideBriefNotice, BRIEF_NOTICE_MS);
                }
                self.sheet_result = Some(result);
            }
            None => self.notify(cx, Notice::Result(result)),
        }
    }

    pub(crate) fn hide_brief_notices(&mut self) {
        self.sheet_result.take_if(|result| *result == TaskResult::Copied);
        self.dismiss(Notice::is_brief);
    }

    pub(crate) fn clear_result(&mut self) {
        self.sheet_result = None;
        self.dismiss(|notice| matches!(notice, Notice::Result(_)));
    }

    /// Tells the player of a fault, once a visit.
    pub(crate) fn report_fault(&mut self, cx: &mut Context, fault: Fault) {
        let is_covered = |reported: &Fault| *reported == fault || *reported == Fault::SafeMode;
        if self.faults_reported.iter().any(is_covered) {
            return;
        }
        let kept_something = self.why_nothing_is_kept().is_none();
        self.faults_reported.push(fault);
        let is_of_one_store = |fault: Fault| fault.stops_local_storage() || fault.stops_history();
        match self.why_nothing_is_kept().filter(|_| is_of_one_store(fault)) {
            None => self.notify(cx, Notice::Fault(fault)),
            Some(cause) if kept_something => {
                // The notice about one store says that the other still keeps the games.
                self.dismiss(
                    |notice| matches!(*notice, Notice::Fault(told) if is_of_one_store(told)),
                );
                self.notify(cx, Notice::NothingKept(cause));
            }
            Some(_) => {}
        }
    }

    fn why_nothing_is_kept(&self) -> Option<Fault> {
        let faults = || self.faults_reported.iter().copied();
        faults()
            .find(|fault| fault.stops_local_storage())
            .filter(|_| faults().any(Fault::stops_history))
    }

    pub(crate) fn dismiss(&mut self, test: impl Fn(&Notice) -> bool) {
        self.notices.retain(|notice| !test(notice));
    }

    /// The player has moved on. That ends most notices, and their consent to a reload.
    pub(crate) fn move_on(&mut self) {
        self.notices.retain(Notice::outlasts_a_move);
        (self.has_moved_on, self.update_accepted) = (true, false);
    }
}
