//! Both workers, asked in bytes as the page asks them.

#![cfg(test)]

mod backups;
mod csv;
mod documents;
mod reader;
mod requests;
mod solver;
