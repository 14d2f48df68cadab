// The little of WebDriver that a game in Firefox or WebKit needs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/** The path of the first of `names` that is installed. */
export function installed(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names
    .flatMap((name) => (name.startsWith('/') ? name : folders.map((folder) => join(folder, name))))
    .find(existsSync);
}

/** Polls until `condition` gives something. */
export async function until(condition) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await pause(50)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`timed out waiting for ${condition}`);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a virtual screen, and returns its `DISPLAY`. */
export async function display(t) {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  t.after(() => screen.kill());
  return `:${String(await once(screen.stdout, 'data')).trim()}`;
}

/** Calls `play` with a function that sends commands to a new browser. */
export async function drive({ driver, capabilities, env }, play) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], {
    stdio: 'ignore',
    env: { ...process.env, ...env },
  });
  const call = async (path, body, method = 'POST') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until(() => call('/status', undefined, 'GET').catch(() => null));
    const { sessionId } = await call('/session', { capabilities: { alwaysMatch: capabilities } });
    try {
      await play((command, body) => call(`/session/${sessionId}/${command}`, body));
    } finally {
      await call(`/session/${sessionId}`, undefined, 'DELETE');
    }
  } finally {
    child.kill();
  }
}
