//! `sweep`: the engine, for scripts and benchmarks.

mod arguments;
mod boards;
mod convert;
mod documents;
mod drawing;
mod generate;
mod hint;
mod input;
mod inspect;
mod json_lines;
mod output;
mod par;
mod pictures;
mod play;
mod positions;
mod puzzle;
mod review;
mod solve;
mod whole_file;
mod words;

use std::{env, io, process::ExitCode};

use clap::{Parser, Subcommand};

use crate::output::{Output, harmless};

/// Deals, solves, explains and plays Minesweeper boards, makes puzzles, and reads, reviews and converts replays.
///
/// A cell is written X,Y: its column and its row, from 0 at the top left.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object a line, in place of text for people
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    Generate(generate::Generate),
    Puzzle(puzzle::MakePuzzles),
    Solve(solve::Solve),
    Hint(hint::Advise),
    Play(play::Play),
    Par(par::Par),
    Inspect(inspect::Inspect),
    Review(review::Review),
    Convert(convert::Convert),
}

/// clap quotes a bad argument as it is, so its message is made again from harmless copies.
fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        let copies = env::args_os().map(|argument| harmless(&argument.to_string_lossy()));
        Arguments::try_parse_from(copies).err().unwrap_or(error).exit()
    })
}

fn main() -> ExitCode {
    let Arguments { command, json } = parse_arguments();
    let mut output = Output::new(json);
    let done = match command {
        Command::Generate(generate) => generate.run(&mut output),
        Command::Hint(advise) => advise.run(&mut output),
        Command::Inspect(inspect) => inspect.run(&mut output),
        Command::Convert(convert) => convert.run(&mut output),
        Command::Par(par) => par.run(&mut output),
        Command::Play(play) => play.run(&mut output),
        Command::Puzzle(puzzles) => puzzles.run(&mut output),
        Command::Review(review) => review.run(&mut output),
        Command::Solve(solve) => solve.run(&mut output),
    };
    if let Err(error) = done.and_then(|()| Ok(output.flush()?)) {
        // A reader such as `head` has had enough.
        if error
            .downcast_ref()
            .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        output.complain(&error);
        if error.is::<arguments::Misuse>() {
            return ExitCode::from(2);
        }
    }
    if output.has_complained() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
