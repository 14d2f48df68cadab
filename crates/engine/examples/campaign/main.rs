//! Makes the campaign: `cargo run --release --example campaign > new.txt`, then move that file to
//! `crates/engine/campaign.txt`. With chapter numbers from 10 on as arguments, it makes only those.
//!
//! Links and stored progress name puzzles by their places, so once a puzzle is released it must keep
//! its place.

mod figures;
mod plain;
mod trick;
mod with_rules;

fn main() {
    let chapters: Vec<u8> =
        std::env::args().skip(1).map(|word| word.parse().expect("a chapter")).collect();
    if chapters.is_empty() {
        plain::print();
    }
    with_rules::print(|chapter| chapters.is_empty() || chapters.contains(&chapter));
}
