//! The game in play, from a click to its result. A click on a study is passed on to that.

pub mod challenges;
pub mod clicks;
pub mod daily;
pub mod dealing;
pub mod fair_play;
pub mod flag_tip;
pub mod games;
pub mod moves;
pub mod races;
