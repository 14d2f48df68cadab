// Sounds, synthesised with Web Audio. Where the browser refuses them, the game goes on in silence.

/** A running context keeps the audio hardware awake, so it is put to sleep between games. */
const REST_AFTER_MS = 20000;
const SILENT = 0.001;

/**
 * Each note's start (s), length (s), pitch at the start and at the end (Hz), and volume.
 * @type {Record<string, number[][]>}
 */
const NOTES = {
  reveal: [[0, 0.05, 620, 420, 0.1]],
  opening: [
    [0, 0.07, 420, 560, 0.1],
    [0.05, 0.12, 630, 840, 0.08],
  ],
  flag: [[0, 0.09, 520, 980, 0.12]],
  unflag: [[0, 0.08, 760, 440, 0.1]],
  refusal: [
    [0, 0.07, 190, 170, 0.16],
    [0.1, 0.09, 170, 140, 0.16],
  ],
  explosion: [[0, 0.5, 130, 36, 0.45]],
  win: [
    [0, 0.2, 523.3, 523.3, 0.14],
    [0.09, 0.2, 659.3, 659.3, 0.14],
    [0.18, 0.2, 784, 784, 0.14],
    [0.27, 0.6, 1046.5, 1046.5, 0.16],
  ],
};

/** @type {AudioContext | undefined} */
let context;
let restTimer = 0;
/** @type {AudioBuffer | undefined} */
let noiseBuffer;

/** @typedef {[start: number, end: number]} Span */

/**
 * @param {AudioParam} value
 * @param {number} from
 * @param {number} to
 * @param {Span} span
 * @returns {void}
 */
function slide(value, from, to, [start, end]) {
  value.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
}

/**
 * Plays `source`, heard through `output`, dying away from `volume`.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {number} volume
 * @param {Span} span
 * @returns {void}
 */
function fadeOut(source, output, volume, span) {
  const fader = source.context.createGain();
  slide(fader.gain, volume, SILENT, span);
  output.connect(fader).connect(source.context.destination);
  source.start(span[0]);
  source.stop(span[1]);
}

/**
 * @param {AudioContext} audio
 * @returns {AudioBuffer}
 */
function whiteNoise(audio) {
  const buffer = audio.createBuffer(1, 5600, 8000);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  return buffer;
}

/**
 * Noise, muffled more and more.
 * @param {AudioContext} audio
 * @returns {void}
 */
function rumble(audio) {
  const [noise, filter] = [audio.createBufferSource(), audio.createBiquadFilter()];
  noiseBuffer ??= whiteNoise(audio);
  noise.buffer = noiseBuffer;
  /** @type {Span} */
  const span = [audio.currentTime, audio.currentTime + noiseBuffer.duration];
  slide(filter.frequency, 2400, 90, span);
  fadeOut(noise, noise.connect(filter), 0.5, span);
}

/** @returns {void} */
function prepare() {
  if (context) return;
  try {
    const audio = new AudioContext();
    audio.suspend().catch(() => {});
    // After a call on iOS, a context can stay silent although it is resumed, so it is replaced.
    audio.onstatechange = () => {
      if (String(audio.state) !== 'interrupted') return;
      audio.close().catch(() => {});
      context = undefined;
    };
    context = audio;
  } catch {}
}

/**
 * Browsers start audio only during a key press, a click or a finger's release.
 * @returns {void}
 */
export function wake() {
  if (!context) return;
  // Its state is not consulted, since a suspension may be under way.
  context.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = setTimeout(() => context?.suspend().catch(() => {}), REST_AFTER_MS);
}

/**
 * @param {string} cue
 * @returns {void}
 */
export function play(cue) {
  if (context) return sound(cue);
  // The first context takes some 70 ms to make, so the move is drawn first.
  requestAnimationFrame(() =>
    setTimeout(() => {
      prepare();
      sound(cue);
    }),
  );
}

/**
 * @param {string} cue
 * @returns {void}
 */
function sound(cue) {
  wake();
  if (!context) return;
  for (const [delay, length, from, to, volume] of NOTES[cue]) {
    const [tone, start] = [context.createOscillator(), context.currentTime + delay];
    tone.type = 'triangle';
    slide(tone.frequency, from, to, [start, start + length]);
    fadeOut(tone, tone, volume, [start, start + length]);
  }
  if (cue === 'explosion') rumble(context);
}
