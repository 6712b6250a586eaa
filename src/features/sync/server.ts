// The host's server, which keeps one text for each account. docs/storage.md gives the protocol.
import type { Message } from '../../engine/message.js';
import type { Account } from '../../game/config.js';

const KEY_HEADER = 'Freecell-Key';

/** The account's text as the server had it. */
export interface Copy {
  /** Missing if the server has none. */
  readonly text?: string;
  readonly etag: string | null;
}

/** A sync that the network or the server has stopped. Any other error is a fault in the program. */
export class SyncFailure extends Error {
  constructor(readonly problem: Message) {
    super(problem.key);
  }
}

export const refusal = (status: number): SyncFailure =>
  new SyncFailure({ key: 'syncRefused', number: status });

export class Server {
  readonly #fetch: typeof fetch;
  readonly #account: Account;
  readonly #signal: AbortSignal;

  /** Once `signal` aborts, every call fails, and no answer is passed on. */
  constructor(send: typeof fetch, account: Account, signal: AbortSignal) {
    this.#fetch = (...request) => send(...request);
    this.#account = account;
    this.#signal = signal;
  }

  /** With `etag`, gives nothing if that is still the server's copy. */
  async get(etag?: string | null): Promise<Copy | undefined> {
    const expected = [200, 204, 404, ...(etag ? [304] : [])];
    const { status, ...copy } = await this.#ask({}, etag ? { 'If-None-Match': etag } : {}, expected);
    if (status !== 304) return status === 200 ? copy : { etag: null };
  }

  /** Gives nothing if another device has written since `replaced` was read. */
  async put(ours: string, { text, etag }: Copy): Promise<Copy | undefined> {
    const condition: Record<string, string> = {};
    if (text === undefined) condition['If-None-Match'] = '*';
    // A proxy that compresses may have weakened the tag, and a weak tag never satisfies `If-Match`.
    else if (etag?.startsWith('"')) condition['If-Match'] = etag;
    // A Blob, because `fetch` blocks the page for longer on a long string.
    const body = new Blob([ours], { type: 'text/plain;charset=utf-8' });
    const answer = await this.#ask({ method: 'PUT', body }, condition, [200, 201, 202, 204, 412]);
    if (answer.status !== 412) return { text: ours, etag: answer.etag };
  }

  async #ask(
    request: RequestInit,
    condition: Record<string, string>,
    expected: readonly number[],
  ): Promise<Copy & { status: number }> {
    const key = encodeURIComponent(this.#account.key);
    const options: RequestInit = {
      ...request,
      headers: { [KEY_HEADER]: key, ...condition },
      cache: 'no-store',
      redirect: 'manual',
      signal: this.#signal,
    };
    const [{ status, headers }, text] = await this.#fetch(this.#account.url, options)
      .then(async (response) => [response, await response.text()] as const)
      .catch(() => {
        throw new SyncFailure({ key: 'syncUnreachable' });
      });
    if (status === 409) throw new SyncFailure({ key: 'syncOtherReader' });
    if (status === 413) throw new SyncFailure({ key: 'syncTooLarge' });
    // A proxy's error page has no header of ours, and its status says more than the lack of one.
    if (status >= 400 && !expected.includes(status)) throw refusal(status);
    if (headers.get(KEY_HEADER) !== key || !expected.includes(status))
      throw new SyncFailure({ key: 'syncForeign' });
    return { status, text, etag: headers.get('ETag') };
  }
}
