#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fuzz::stored::link(&String::from_utf8_lossy(bytes));
    fuzz::stored::sealed_link(bytes);
});
