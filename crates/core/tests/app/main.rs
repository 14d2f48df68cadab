//! The app, played through its public items in a browser that is made of plain data.

#![cfg(test)]

mod any_board;
mod backups;
mod clock;
mod coming_back;
mod daily;
mod dealing;
mod exercises;
mod fair_play;
mod files;
mod guidance;
mod harness;
mod hints;
mod keeping;
mod links;
mod migration;
mod mistakes;
mod pairs;
mod puzzle_rules;
mod puzzles;
mod races;
mod random_play;
mod records;
mod reloads;
mod review;
mod saving;
mod screen;
mod settings;
mod shapes;
mod shelf;
mod slow_database;
mod speed_play;
mod stage;
mod tabs;
mod today;
mod training;
mod true_words;
mod two_devices;
mod two_friends;
mod workers;
mod workouts;
