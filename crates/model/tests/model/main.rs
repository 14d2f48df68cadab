//! What is stored and sent, tested through the model's public items.

#![cfg(test)]

mod backups;
mod days;
mod examples;
mod frozen;
mod local_data;
mod merges;
mod settings;
mod streaks;
