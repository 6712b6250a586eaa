import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { dist } from '../../../scripts/paths.js';
import { staticFiles } from '../../../scripts/static-files.js';

/** Serves on a free local port, noting the paths asked for. */
export async function serve(handler) {
  const requests = [];
  const server = createServer((request, response) => {
    if (request.url === '/favicon.ico') return response.writeHead(204).end();
    requests.push(request.url);
    handler(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

const packed = new Map();

/** Packs each file once, so that no request waits for that. */
function gzipped(body, path) {
  if (!packed.has(path)) packed.set(path, gzipSync(body));
  return { body: packed.get(path), headers: { 'content-encoding': 'gzip' } };
}

export const gameTag = (attributes = 'deal-number="1"') => `<freecell-game ${attributes}></freecell-game>`;

/**
 * A website, and the build on a second origin that sends CORS headers only with the modules.
 * Each site is a new origin, and so starts with empty storage.
 */
export async function startSite({ gzip = false } = {}) {
  const files = new Map();
  const build = staticFiles({ '/': dist }, gzip ? gzipped : undefined);
  const cdn = await serve((request, response) => {
    // Unlike a classic script, a module cannot be loaded from another origin without this.
    if (request.url.startsWith('/module/')) response.setHeader('access-control-allow-origin', '*');
    build(request, response);
  });
  const host = await serve((request, response) => {
    const file = files.get(request.url);
    if (file) response.writeHead(200, file.headers).end(file.content);
    else response.writeHead(404).end();
  });
  const scriptUrl = `${cdn.origin}/freecell-game.js`;
  const scriptTag = `<script src="${scriptUrl}"></script>`;

  return {
    host,
    cdn,
    scriptUrl,
    scriptTag,
    moduleTag: `<script type="module" src="${cdn.origin}/module/freecell-game.js"></script>`,

    /** Adds a file to the site, and returns its address. */
    addFile(path, content, headers) {
      files.set(path, { content, headers });
      return host.origin + path;
    },

    /** Adds a page, by default the script and a game of deal 1, and returns its address. */
    addPage({ head = scriptTag, body = gameTag(), css, headers } = {}) {
      const html = `<!doctype html><html lang="en"><head><title>Host</title>
        <meta name="viewport" content="width=device-width, initial-scale=1">
        ${css ? `<style>${css}</style>` : ''}${head}</head><body>${body}</body></html>`;
      return this.addFile(`/page-${files.size}.html`, html, {
        'content-type': 'text/html; charset=utf-8',
        ...headers,
      });
    },

    close() {
      host.close();
      cdn.close();
    },
  };
}
