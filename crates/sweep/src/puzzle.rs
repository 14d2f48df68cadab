//! `sweep puzzle`.

use anyhow::Result;
use clap::{Args, value_parser};
use minesweeper_engine::{
    CampaignId, Coord, NoPuzzle, Place, Puzzle, PuzzleRequest, PuzzleRule, PuzzleRules, Shape,
    Size, Tier,
};
use serde::Serialize;

use crate::{
    arguments::{Misuse, read_size},
    boards::{nth_seed, seed_or_random},
    drawing,
    output::{Output, counted},
};

/// Make puzzles, or print the campaign's
///
/// A puzzle is a small, dense board that starts partly open, and that logic alone solves. Some of
/// its cells may be blank: safe, but with no number.
#[derive(Args)]
#[command(after_help = "Examples:
  sweep puzzle --size 8x8 --mines 26 --tier 5 --seed 1 --count 10
  sweep puzzle --rules lines,liar --tier 2
  sweep puzzle --campaign --json")]
pub struct MakePuzzles {
    /// From 5 to 10 a side
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = read_size, default_value = "8x8")]
    size: (u32, u32),
    /// From 30 to 40% of the cells [default: 35%]
    #[arg(long)]
    mines: Option<u16>,
    /// 1 a few pairs of numbers, 2 many pairs, 3 chains, 4 the mine count, 5 all of these
    #[arg(long, value_parser = value_parser!(u8).range(1..=5), default_value_t = 3)]
    tier: u8,
    /// square, hex, torus or knight
    #[arg(long, default_value = "square")]
    shape: Shape,
    /// One or two of lines, colours, quad, cross and liar, with a comma between
    #[arg(long, value_name = "RULE[,RULE]")]
    rules: Option<PuzzleRules>,
    /// The same seed gives the same puzzles [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// How many puzzles
    #[arg(long, default_value_t = 1)]
    count: u32,
    /// Print the campaign's puzzles, in order
    #[arg(long, conflicts_with_all = ["size", "mines", "tier", "shape", "rules", "seed", "count"])]
    campaign: bool,
}

#[derive(Serialize)]
struct Made {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    width: u8,
    height: u8,
    mines: u16,
    shape: &'static str,
    tier: u8,
    stalls: u8,
    deep_stalls: u8,
    rows: Vec<String>,
    open: Vec<[u8; 2]>,
    blank: Vec<[u8; 2]>,
    rules: Vec<&'static str>,
    holes: Vec<[u8; 2]>,
    numbers: Vec<Vec<Option<u8>>>,
    row_counts: Vec<Option<u8>>,
    column_counts: Vec<Option<u8>>,
    colours: Vec<Colour>,
}

#[derive(Serialize)]
struct Colour {
    cells: Vec<[u8; 2]>,
    mines: u8,
}

enum Source {
    Campaign(CampaignId),
    Seed(u64),
}

impl MakePuzzles {
    pub fn run(self, output: &mut Output) -> Result<()> {
        if self.campaign {
            return Puzzle::campaign()
                .try_for_each(|(id, puzzle)| print(&puzzle, Source::Campaign(id), output));
        }
        let sides = self.size.0.try_into().ok().zip(self.size.1.try_into().ok());
        let size =
            sides.and_then(|(width, height)| Size::new(width, height)?.with_shape(self.shape).ok());
        let size = size.ok_or_else(|| Misuse(NoPuzzle::Size.to_string()))?;

        let tier = Tier::from_number(self.tier).expect("the flag takes only a tier's number");
        let (seed, progress) = (seed_or_random(self.seed)?, output.progress(self.count.into()));
        for seed in (0..self.count).map(|index| nth_seed(seed, index)) {
            let usual = PuzzleRequest::new(size, tier, seed);
            let (mines, rules) =
                (self.mines.unwrap_or(usual.mines), self.rules.unwrap_or_default());
            match (PuzzleRequest { mines, rules, ..usual }).make() {
                Ok(puzzle) => print(&puzzle, Source::Seed(seed), output)?,
                Err(error @ NoPuzzle::NotFound) => Err(error)?,
                Err(error) => Err(Misuse(error.to_string()))?,
            }
            progress.inc(1);
        }
        Ok(())
    }
}

fn print(puzzle: &Puzzle, source: Source, output: &mut Output) -> Result<()> {
    let (layout, size) = (puzzle.layout(), puzzle.figure().size());
    let reasoning = puzzle.reasoning().expect("logic solves every puzzle that is made");
    let (tier, pair) = (Tier::of(puzzle.figure().area(), reasoning), |Coord { x, y }| [x, y]);
    let (id, seed, name) = match source {
        Source::Campaign(id) => (Some(id.to_string()), None, format!("puzzle {id}")),
        Source::Seed(seed) => (None, Some(seed), format!("seed {seed}")),
    };
    let colour = |nth| {
        let cells =
            size.cells().filter(|&cell| puzzle.colour(cell) == Some(nth)).map(pair).collect();
        Some(Colour { cells, mines: puzzle.shown_count(Place::Colour(nth))? })
    };
    let numbers = |y| (0..size.width()).map(|x| puzzle.number(Coord::new(x, y))).collect();
    let made = Made {
        id,
        seed,
        width: size.width(),
        height: size.height(),
        mines: layout.mines(),
        shape: size.shape().name(),
        tier: tier.number(),
        stalls: reasoning.stalls,
        deep_stalls: reasoning.deep_stalls,
        rows: layout.to_string().split('/').map(String::from).collect(),
        open: puzzle.starting_cells().map(pair).collect(),
        blank: puzzle.blanks().map(pair).collect(),
        rules: puzzle.rules().iter().map(PuzzleRule::name).collect(),
        holes: puzzle.figure().holes().map(pair).collect(),
        numbers: (0..size.height()).map(numbers).collect(),
        row_counts: (0..size.height()).map(|y| puzzle.shown_count(Place::Row(y))).collect(),
        column_counts: (0..size.width()).map(|x| puzzle.shown_count(Place::Column(x))).collect(),
        colours: (0..).map_while(colour).collect(),
    };
    let mines = counted(layout.mines().into(), "mine");
    let rules = if made.rules.is_empty() {
        String::new()
    } else {
        format!(", rules: {}", made.rules.join(", "))
    };
    Ok(output.result(&made, || {
        format!(
            "{size}, {mines}, tier {tier}, {name}{}{rules}\n{}",
            drawing::shape_note(size),
            drawing::puzzle(puzzle)
        )
    })?)
}
