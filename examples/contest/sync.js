// The server's side of `sync-url`: one text for each reader. A real one would keep them in a database.
import { randomUUID } from 'node:crypto';
import { readBody } from './read-body.js';

const LONGEST_TEXT = 5_000_000;
const accounts = new Map();

/** Returns `[status, headers, body]`. `reader` is who is signed in, and the page's `storage-key`. */
export async function answerSync(request, reader) {
  const { 'freecell-key': key, 'if-match': match, 'if-none-match': noneMatch } = request.headers;
  if (key !== encodeURIComponent(reader)) return [409];
  const headers = { 'freecell-key': key, 'cache-control': 'private, no-store' };
  const text = await readBody(request, LONGEST_TEXT);
  const kept = accounts.get(reader);

  if (request.method !== 'PUT') {
    if (!kept) return [404, headers];
    return noneMatch === kept.etag ? [304, headers] : [200, { ...headers, etag: kept.etag }, kept.text];
  }
  if (text === undefined) return [413, headers];
  if ((match && match !== kept?.etag) || (noneMatch && kept)) return [412, headers];
  const etag = `"${randomUUID()}"`;
  accounts.set(reader, { text, etag });
  return [204, { ...headers, etag }];
}
