//! Sounds, which `speaker.js` synthesises.

use minesweeper_core::SoundCue;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page/speaker.js")]
extern "C" {
    pub fn wake();
    #[wasm_bindgen(catch, js_name = play)]
    fn play_named(cue: &str) -> Result<(), JsValue>;
}

/// Where the browser refuses a sound, the game goes on in silence.
pub fn play(cue: SoundCue) {
    let _ = play_named(match cue {
        SoundCue::Reveal => "reveal",
        SoundCue::Opening => "opening",
        SoundCue::Flag => "flag",
        SoundCue::Unflag => "unflag",
        SoundCue::Refusal => "refusal",
        SoundCue::Explosion => "explosion",
        SoundCue::Win => "win",
    });
}
