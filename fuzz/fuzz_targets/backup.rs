#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| minesweeper::round_trip::backup(text));
