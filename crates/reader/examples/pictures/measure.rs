//! Scores the reader on labelled pictures, as they are and spoilt in several ways.

use std::time::{Duration, Instant};

use anyhow::Result;
use minesweeper_reader::{Reading, read};

use crate::sample::{Sample, rows_of};

const WAYS: [&str; 6] =
    ["as taken", "scaled 0.75", "scaled 1.4", "JPEG 70", "scaled 0.85, JPEG 80", "cropped"];

#[derive(Default)]
struct Tally {
    exact: usize,
    exact_and_sure: usize,
    /// Wrong, with some doubt but not on every wrong cell.
    wrong_outside_doubt: usize,
    wrong_and_sure: usize,
    refused: usize,
    slowest: Duration,
}

/// Prints a table in Markdown, and each fault on standard error.
pub fn report(samples: &[(String, Sample)]) -> Result<()> {
    println!(
        "| {} pictures | Exact | Exact, no doubt | Wrong, no doubt | Wrong, doubt elsewhere | Refused | Slowest |",
        samples.len()
    );
    println!("|---|---|---|---|---|---|---|");
    for (index, way) in WAYS.iter().enumerate() {
        let mut tally = Tally::default();
        for (name, sample) in samples {
            let (sample, cut) = match index {
                0 => (sample.clone(), [false; 4]),
                1 => (sample.scaled(0.75), [false; 4]),
                2 => (sample.scaled(1.4), [false; 4]),
                3 => (sample.recompressed(70)?, [false; 4]),
                4 => (sample.scaled(0.85).recompressed(80)?, [false; 4]),
                _ => sample.cropped(),
            };
            if let Some(fault) = tally.add(&sample, cut) {
                eprintln!("{name}, {way}: {fault}");
            }
        }
        let Tally { exact, exact_and_sure, wrong_and_sure, wrong_outside_doubt, refused, slowest } =
            tally;
        let slowest = slowest.as_millis();
        println!(
            "| {way} | {exact} | {exact_and_sure} | {wrong_and_sure} | {wrong_outside_doubt} | {refused} | {slowest} ms |"
        );
    }
    Ok(())
}

impl Tally {
    /// Reads the sample, and says what fell short.
    fn add(&mut self, sample: &Sample, cut: [bool; 4]) -> Option<String> {
        let start = Instant::now();
        let reading = read(sample.picture(), None);
        self.slowest = self.slowest.max(start.elapsed());
        let reading = match reading {
            Ok(reading) => reading,
            Err(error) => {
                self.refused += 1;
                return Some(format!("refused: {error:?}"));
            }
        };
        let doubts = reading.unsure.len();
        let Some((fault, is_in_doubt)) = fault(&reading, sample, cut) else {
            self.exact += 1;
            self.exact_and_sure += usize::from(doubts == 0);
            let first = reading.unsure.first()?;
            return Some(format!("exact; {doubts} in doubt, from {},{}", first.x, first.y));
        };
        self.wrong_and_sure += usize::from(doubts == 0);
        self.wrong_outside_doubt += usize::from(doubts > 0 && !is_in_doubt);
        Some(format!(
            "{fault}; {}",
            if doubts == 0 { "SURE".into() } else { format!("{doubts} in doubt") }
        ))
    }
}

/// What is wrong with a reading, and whether all of that is in doubt. A cut side that is read as an
/// edge is wrong. The reverse is not, since it only proves less.
fn fault(reading: &Reading, sample: &Sample, cut: [bool; 4]) -> Option<(String, bool)> {
    let (width, height) = (sample.rows[0].len(), sample.rows.len());
    if [reading.size.width(), reading.size.height()].map(usize::from) != [width, height] {
        let (size, found, truth) = (reading.size, reading.corners, sample.corners);
        return Some((format!("{size} at {found:?} for {width}x{height} at {truth:.0?}"), false));
    }
    let (found, truth) = (rows_of(reading).concat(), sample.expected().concat());
    let cells = reading.size.cells().zip(found.chars().zip(truth.chars()));
    let wrong: Vec<_> = cells.filter(|(_, (found, truth))| found != truth).collect();
    if let Some(&(cell, (found, truth))) = wrong.first() {
        let count = wrong.len();
        let is_in_doubt = wrong.iter().all(|(cell, _)| reading.unsure.contains(cell));
        return Some((
            format!("{count} wrong, from {found} for {truth} at {},{}", cell.x, cell.y),
            is_in_doubt,
        ));
    }
    let is_missed = |side: usize| cut[side] && !reading.cut[side];
    (0..4).any(is_missed).then(|| ("a cut side is read as an edge".into(), false))
}
