//! The page. Data comes down as properties, and actions go up through one [`Dispatch`].

mod after_game;
mod app;
mod board;
mod cell;
mod coach;
mod controls;
mod deal_progress;
mod dispatch;
mod game_over_banner;
mod header;
mod icon;
mod notices;
mod pause_cover;
mod props;
mod sheets;
mod tag;
mod widgets;

pub use app::App;
use dispatch::Dispatch;
use props::Props;
