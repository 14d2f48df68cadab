//! Both workers, asked in bytes as the page asks them.

#![cfg(test)]

mod backups;
mod csv;
mod documents;
mod requests;
mod solver;
