//! What is stored and sent, tested through the model's public items.

#![cfg(test)]

mod backups;
mod days;
mod examples;
mod frozen;
mod ghosts;
mod insights;
mod merges;
mod personal_bests;
mod settings;
mod streaks;
