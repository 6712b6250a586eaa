// Stands in for the paper's own sign-in: each browser is a reader, known by a cookie.
import { createHash, randomUUID } from 'node:crypto';

const YEAR_IN_SECONDS = 365 * 86_400;

/** The reader's id. Pages may show it, so it is not the cookie itself. */
export function signIn(request, response) {
  let secret = /\bpatience-prize=([\w-]+)/.exec(request.headers.cookie ?? '')?.[1];
  if (!secret) {
    secret = randomUUID();
    response.setHeader(
      'set-cookie',
      `patience-prize=${secret}; Max-Age=${YEAR_IN_SECONDS}; Path=/; HttpOnly; SameSite=Lax`,
    );
  }
  return createHash('sha256').update(secret).digest('hex').slice(0, 16);
}
