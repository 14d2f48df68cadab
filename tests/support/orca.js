// Orca, the Linux screen reader, on a screen and a session bus of its own, reading a real Chromium.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const PROGRAMS = ['orca', 'Xvfb', 'dbus-daemon', 'openbox', 'xdotool'];
const PATIENCE_MS = 40_000;
const POLL_MS = 50;

export const hasOrca = PROGRAMS.every((name) => spawnSync('which', [name]).status === 0);

/** Orca's own log is written only when it stops, so this has it note each utterance at once. It echoes no keys. */
const noteSpeech = (log) => `
import orca.debug, orca.settings
orca.settings.sayAllOnLoad = orca.settings.enableKeyEcho = False
log = open(${JSON.stringify(log)}, 'a', buffering=1)
def println(level, text='', *rest, **more):
    if text.startswith('SPEECH OUTPUT'):
        print(text, file=log)
orca.debug.println = println
`;

/** Starts everything, and stops it after the test. `url` opens in a window with no browser bars. */
export async function listen(t, url) {
  const home = mkdtempSync(join(tmpdir(), 'minesweeper-orca-'));
  const log = join(home, 'speech');
  for (const [file, text] of Object.entries({
    speech: '',
    '.libao': 'default_driver=null\n',
    '.config/speech-dispatcher/speechd.conf': 'AudioOutputMethod "libao"\nTimeout 1\n',
    // The desktop's document portal would mount a file system in this folder.
    '.local/share/dbus-1/services/org.freedesktop.portal.Documents.service':
      '[D-BUS Service]\nName=org.freedesktop.portal.Documents\nExec=/bin/false\n',
    '.local/share/orca/orca-customizations.py': noteSpeech(log),
  })) {
    mkdirSync(dirname(join(home, file)), { recursive: true });
    writeFileSync(join(home, file), text);
  }
  const env = { PATH: '/usr/bin:/bin', HOME: home, XDG_RUNTIME_DIR: home, LANG: 'C.UTF-8' };
  // D-Bus takes no notice of HOME.
  env.XDG_DATA_HOME = join(home, '.local/share');
  const running = [];
  const start = (program, ...args) => {
    const stdio = ['ignore', 'pipe', 'ignore'];
    running.push(spawn(program, args, { env, stdio, detached: true }));
    return running.at(-1);
  };
  const firstLine = async (child) => String((await once(child.stdout, 'data'))[0]).trim();
  t.after(() => {
    for (const child of running.reverse())
      if (child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  let heard = 0;
  /** Waits until Orca says `words`, and returns all that it has said since the last time. */
  async function until(words) {
    for (const end = Date.now() + PATIENCE_MS; ; await setTimeout(POLL_MS)) {
      const lines = readFileSync(log, 'utf8').split('\n').slice(heard, -1);
      const said = lines.map(
        (line) => line.match(/^SPEECH OUTPUT: '(.*?)' ?(voice|\{|$)/)?.[1] ?? '',
      );
      const text = said.join(' ').replace(/\s+/g, ' ').trim();
      if (words.test(text)) {
        heard += lines.length;
        return text;
      }
      if (Date.now() > end) throw new Error(`Orca did not say ${words}, but: ${text}`);
    }
  }

  env.DISPLAY = `:${await firstLine(start('Xvfb', '-displayfd', '1', '-screen', '0', '1280x800x24'))}`;
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
    start('dbus-daemon', '--session', '--print-address'),
  );
  start('openbox');
  start('orca');
  await until(/Screen reader on/);
  env.ACCESSIBILITY_ENABLED = '1';
  start(
    process.env.CHROMIUM,
    ...(process.getuid() === 0 ? ['--no-sandbox', '--test-type'] : []),
    ...[
      'no-first-run',
      'disable-gpu',
      'disable-background-networking',
      'disable-component-update',
      'disable-sync',
      'force-renderer-accessibility',
      'force-prefers-reduced-motion',
      `app=${url}`,
    ].map((flag) => `--${flag}`),
  );
  /** Presses real keys, given by their X names, and waits as `until` does. */
  const press = (keys, words) => {
    execFileSync('xdotool', ['key', '--delay', '60', ...keys.split(' ')], { env });
    return until(words);
  };
  return { until, press };
}
