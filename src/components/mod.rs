//! The game screen.
//!
//! A component that shows part of the state has `Props::of(&State)`, which picks that part out.
//! Yew then renders the component again only when that part has changed.

mod announcer;
mod board;
mod cell;
mod controls;
mod game_over_banner;
mod header;
mod notices;
mod page_text;
mod pause_cover;
mod places;
mod small_board;
mod solver_progress;
mod task_status;
mod verdict_strip;
mod week;

pub use announcer::{Announcer, AnnouncerProps};
pub use board::Board;
pub use controls::{Controls, ControlsProps};
pub use game_over_banner::{GameOverBanner, GameOverBannerProps};
pub use header::{Header, HeaderProps};
pub use notices::{Notices, NoticesProps};
pub use page_text::{page_text, story_text};
pub use pause_cover::pause_cover;
pub use places::{Places, PlacesProps};
pub use small_board::{size_picture, small_board, thumbnail};
pub use solver_progress::solver_progress;
pub use task_status::{task_result, working};
pub use verdict_strip::{strip_as_text, verdict_strip};
pub use week::{Earned, Week, earned};
