// A plain static server for a built site, on loopback.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ARCHIVE = join(ROOT, 'target/minesweeper-site.tar.gz');
export const DIST = process.env.DIST ?? join(ROOT, 'dist');

export const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/** A test may change the result's `folder`, or have some files' line cut or stalled half-way. */
export async function serve(base = '/') {
  const site = { folder: DIST, drops: () => false, stalls: () => false };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://site');
    const file = pathname.slice(base.length) || 'index.html';
    if (site.drops(file)) return request.destroy();
    const body =
      pathname.startsWith(base) && (await readFile(join(site.folder, file)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': TYPES[extname(file)] });
    if (site.stalls(file)) response.write(body.subarray(0, body.length / 2));
    else response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
