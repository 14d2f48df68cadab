//! What goes on the stage. A game's result goes there too, and is `components::GameOverBanner`.

mod best_times;
mod coach;
mod figures_panel;
mod flag_tip;
mod focus;
mod home;
mod puzzle_rules;
mod race;
mod rules;
mod shape_rule;

pub use best_times::{BestTimesCard, BestTimesCardProps};
pub use coach::{CoachPanel, CoachPanelProps};
pub use figures_panel::{FiguresPanel, FiguresPanelProps};
pub use flag_tip::FlagTip;
pub use home::{Home, HomeProps};
pub use puzzle_rules::puzzle_rules;
pub use race::{RaceCard, RaceCardProps};
pub use rules::RulesCard;
pub use shape_rule::ShapeRule;
