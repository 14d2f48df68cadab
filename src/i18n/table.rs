//! Each language's messages, joined into one string while compiling. A `match` at run time would
//! ship an address and a length for every message, which do not compress.

use strum::VariantArray;

use super::{Language, Msg, english, simplified, traditional};

const MESSAGES: usize = Msg::VARIANTS.len();
const END: u8 = 0;

/// The texts in order, through the languages one after another.
const fn nth(place: usize) -> Option<&'static [u8]> {
    let msg = Msg::VARIANTS[place % MESSAGES];
    Some(match place / MESSAGES {
        0 => english::text(msg).as_bytes(),
        1 => simplified::text(msg).as_bytes(),
        2 => traditional::text(msg).as_bytes(),
        _ => return None,
    })
}

const LENGTH: usize = {
    let (mut place, mut length) = (0, 0);
    while let Some(text) = nth(place) {
        (place, length) = (place + 1, length + text.len() + 1);
    }
    length
};

static JOINED: [u8; LENGTH] = {
    let (mut joined, mut place, mut end) = ([END; LENGTH], 0, 0);
    while let Some(text) = nth(place) {
        joined.split_at_mut(end).1.split_at_mut(text.len()).0.copy_from_slice(text);
        (place, end) = (place + 1, end + text.len() + 1);
    }
    joined
};

pub fn text(language: Language, msg: Msg) -> &'static str {
    thread_local! {
        static TEXTS: Vec<&'static str> =
            JOINED.split(|&byte| byte == END).filter_map(|text| str::from_utf8(text).ok()).collect();
    }
    TEXTS.with(|texts| texts[language as usize * MESSAGES + msg as usize])
}

#[test]
fn the_table_holds_what_each_language_says() {
    for &msg in Msg::VARIANTS {
        let written = [english::text(msg), simplified::text(msg), traditional::text(msg)];
        assert_eq!(Language::ALL.map(|language| text(language, msg)), written);
    }
}
