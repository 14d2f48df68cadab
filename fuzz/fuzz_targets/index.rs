#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| minesweeper::round_trip::index(bytes));
