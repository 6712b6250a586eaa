// A host's side of `sync-url`, as docs/storage.md gives it. The cookie `reader` says who is signed in.
import { text as readText } from 'node:stream/consumers';

export class AccountServer {
  /** By reader, `{ text, etag }`. */
  accounts = new Map();
  /** Each request that has been answered, as "GET 304", with `conditions` holding its If-… header. */
  log = [];
  conditions = [];
  /** `strong`, `weak` or `none`. */
  etags = 'strong';
  mostBytes = Infinity;
  /** Runs before each request is handled. It may wait, or answer in the server's place. */
  intercept;
  #writes = 0;

  handler = async (request, response) => {
    const { method, headers } = request;
    const body = await readText(request).catch(() => {});
    if (body === undefined) return;
    await this.intercept?.(request, response);
    if (!response.writableEnded) this.#answer(request, body, response);
    this.log.push(`${method} ${response.statusCode}`);
    this.conditions.push(headers['if-match'] ?? headers['if-none-match']);
  };

  write(reader, text) {
    this.accounts.set(reader, { text, etag: `"${++this.#writes}"` });
  }

  /** The games that the server keeps for a reader. */
  gamesOf = (reader) => JSON.parse(this.accounts.get(reader)?.text ?? '{"games":[]}').games;

  /** The requests since this was last asked. */
  news() {
    this.conditions = [];
    return this.log.splice(0);
  }

  #answer({ method, headers }, body, response) {
    const reader = /reader=([^;]+)/.exec(headers.cookie ?? '')?.[1];
    if (!reader || headers['freecell-key'] !== reader) return response.writeHead(409).end();
    const key = decodeURIComponent(reader);
    const send = (status, text) => {
      const etag = this.accounts.get(key)?.etag;
      if (etag && this.etags !== 'none')
        response.setHeader('ETag', this.etags === 'weak' ? `W/${etag}` : etag);
      response.writeHead(status, { 'Freecell-Key': reader, 'Cache-Control': 'private, no-store' }).end(text);
    };
    const kept = this.accounts.get(key);
    const { 'if-match': match, 'if-none-match': noneMatch } = headers;
    if (method === 'GET') {
      if (!kept) return send(404);
      return noneMatch?.replace('W/', '') === kept.etag ? send(304) : send(200, kept.text);
    }
    if ((match && match !== kept?.etag) || (noneMatch && kept)) return send(412);
    if (body.length > this.mostBytes) return send(413);
    this.write(key, body);
    send(204);
  }
}
