//! Every language that the coach speaks.

use minesweeper_engine::Language;

pub const LANGUAGES: [Language; 10] = {
    use Language::*;
    [
        English,
        Simplified,
        Traditional,
        Spanish,
        BrazilianPortuguese,
        French,
        German,
        Russian,
        Japanese,
        Korean,
    ]
};
