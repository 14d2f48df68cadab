//! Sounds, synthesised with Web Audio.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioNode, AudioScheduledSourceNode, OscillatorType};

use crate::state::Cue;

/// A running context keeps the audio hardware awake, so it is put to sleep between games.
const REST_AFTER_MS: u32 = 20_000;
const SILENT: f32 = 0.001;

/// Start (s), length (s), pitch at the start and at the end (Hz), and volume.
struct Note(f64, f64, f32, f32, f32);

fn notes(cue: Cue) -> &'static [Note] {
    match cue {
        Cue::Reveal => &[Note(0.0, 0.05, 620.0, 420.0, 0.10)],
        Cue::Opening => {
            &[Note(0.0, 0.07, 420.0, 560.0, 0.10), Note(0.05, 0.12, 630.0, 840.0, 0.08)]
        }
        Cue::Flag => &[Note(0.0, 0.09, 520.0, 980.0, 0.12)],
        Cue::Unflag => &[Note(0.0, 0.08, 760.0, 440.0, 0.10)],
        Cue::Refusal => &[Note(0.0, 0.07, 190.0, 170.0, 0.16), Note(0.1, 0.09, 170.0, 140.0, 0.16)],
        Cue::Explosion => &[Note(0.0, 0.5, 130.0, 36.0, 0.45)],
        Cue::Win => &[
            Note(0.00, 0.20, 523.3, 523.3, 0.14),
            Note(0.09, 0.20, 659.3, 659.3, 0.14),
            Note(0.18, 0.20, 784.0, 784.0, 0.14),
            Note(0.27, 0.60, 1046.5, 1046.5, 0.16),
        ],
    }
}

/// Sound is a garnish: where the browser refuses it, the game is silent and goes on.
#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
    rest: Option<Timeout>,
}

impl Speaker {
    /// The first context takes some 70 ms to make, which the first click should not wait for.
    pub fn prepare(&mut self) {
        if self.context.is_none() {
            self.context = AudioContext::new().ok().inspect(|context| drop(context.suspend()));
        }
    }

    /// Browsers start audio only during a key press, a click or a finger's release.
    pub fn wake(&mut self) {
        self.context = self.context.take().or_else(|| AudioContext::new().ok());
        let Some(context) = self.context.clone() else { return };
        // Whatever its state says: a suspension may be under way, and iOS has a state of its own.
        let _ = context.resume();
        self.rest = Some(Timeout::new(REST_AFTER_MS, move || drop(context.suspend())));
    }

    pub fn play(&mut self, cue: Cue) {
        self.wake();
        if let Some(context) = &self.context {
            let _ = perform(context, cue);
        }
    }
}

fn perform(context: &AudioContext, cue: Cue) -> Result<(), JsValue> {
    let now = context.current_time();
    for &Note(start, length, from, to, volume) in notes(cue) {
        let (start, end) = (now + start, now + start + length);
        let tone = context.create_oscillator()?;
        tone.set_type(OscillatorType::Triangle);
        tone.frequency()
            .set_value_at_time(from, start)?
            .exponential_ramp_to_value_at_time(to, end)?;
        fade_out(context, &tone, &tone, start..end, volume)?;
    }
    if cue == Cue::Explosion { rumble(context, now) } else { Ok(()) }
}

/// Noise, muffled more and more.
fn rumble(context: &AudioContext, now: f64) -> Result<(), JsValue> {
    const RATE: f32 = 8000.0;
    const SAMPLES: u32 = 5600;
    let end = now + f64::from(SAMPLES as f32 / RATE);
    let hiss = std::iter::successors(Some(1_u32), |n| {
        Some(n.wrapping_mul(1_664_525).wrapping_add(1_013_904_223))
    });
    let samples: Vec<f32> =
        hiss.take(SAMPLES as usize).map(|n| n as i32 as f32 / i32::MAX as f32).collect();
    let buffer = context.create_buffer(1, SAMPLES, RATE)?;
    buffer.copy_to_channel(&samples, 0)?;

    let (noise, filter) = (context.create_buffer_source()?, context.create_biquad_filter()?);
    noise.set_buffer(Some(&buffer));
    noise.connect_with_audio_node(&filter)?;
    filter
        .frequency()
        .set_value_at_time(2400.0, now)?
        .exponential_ramp_to_value_at_time(90.0, end)?;
    fade_out(context, &noise, &filter, now..end, 0.5)
}

/// Plays `source`, heard through `output`, dying away from `volume`.
fn fade_out(
    context: &AudioContext,
    source: &AudioScheduledSourceNode,
    output: &AudioNode,
    time: std::ops::Range<f64>,
    volume: f32,
) -> Result<(), JsValue> {
    let fader = context.create_gain()?;
    fader
        .gain()
        .set_value_at_time(volume, time.start)?
        .exponential_ramp_to_value_at_time(SILENT, time.end)?;
    output.connect_with_audio_node(&fader)?.connect_with_audio_node(&context.destination())?;
    source.start_with_when(time.start)?;
    source.stop_with_when(time.end)
}
