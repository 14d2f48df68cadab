//! The app without the browser.
//!
//! [`update`] takes the [`State`], an [`Action`] and the time, and returns the [`Command`]s that the
//! page must carry out. The state is a few parts that each keep their own fields. The code in
//! `update/` has a module for each feature, which works those parts together.

mod board_view;
mod coach;
mod command;
mod context;
mod games;
mod guidance;
mod history;
pub mod input;
mod keeping;
mod outline;
mod records;
mod screen;
mod stage;
mod state;
pub mod storage;
mod table;
mod tasks;
mod update;
mod worker_client;

pub use board_view::{BoardStatus, BoardView, PointerPath, PressScope, is_finished_number};
pub use coach::{Coach, Results, Segment, Story, StoryKind, Strip};
pub use command::{
    Command, Export, ExportKind, FileContent, FileHandle, SoundCue, StorageCommand, Timer,
};
pub use context::Now;
pub use games::{Clock, GIVEN_UP_ON_SHELF, Games};
pub use guidance::{AfterDaily, NextStep, other_levels, usual_ms};
pub use history::{GameIndex, History, Summaries, games_of};
pub use outline::{Outline, OutlineKind};
pub use records::Records;
pub use screen::{BoardEvent, Imported, LastEvent, Notice, Screen, Sheet, Survey, TaskResult};
pub use stage::{OnStage, StageForm};
pub use state::{DealProgress, State};
pub use table::{
    Analysis, Arrival, Entrance, Exercise, Judgement, Lens, Par, Picture, Replay, Solving, Speed,
    Study, Table, TimeMap, WorkingOut,
};
pub use update::{
    Action, AnalysisAction, CoachAction, Fallback, FileAction, GameAction, Launch, LinkAction,
    PictureAction, PuzzleAction, ReviewAction, ScreenAction, StorageEvent, StoredData,
    WorkoutAction, launch, update,
};
pub use worker_client::{Worker, WorkerEvent};
