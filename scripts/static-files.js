import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

/** A request handler that serves folders under URL prefixes, such as `{ '/dist/': dist }`. `encode` may compress a file. */
export const staticFiles =
  (folders, encode = (body) => ({ body })) =>
  async (request, response) => {
    try {
      // URL resolves any "..", and nothing is decoded after it, so the path stays inside its folder.
      const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
      const prefix = Object.keys(folders).find((prefix) => path.startsWith(prefix));
      const { body, headers } = encode(
        await readFile(join(folders[prefix], path.slice(prefix.length))),
        path,
      );
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache', ...headers }).end(body);
    } catch {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    }
  };
