import type { Action } from '../game/house.js';
import { notice } from '../game/message.js';
import type { Session } from '../game/session.js';
import type { Store } from '../game/store.js';
import { copyText, shareText } from '../platform/share.js';
import { sharedText } from '../features/result/summary.js';
import type { Shell } from './frame/shell.js';

/** What the game's buttons and keys act through: the session, and sharing, which needs the page. */
export class Controls {
  readonly store: Store;
  readonly #shell: Shell;
  readonly #host: HTMLElement;

  constructor(
    readonly session: Session,
    shell: Shell,
    host: HTMLElement,
  ) {
    this.store = session.store;
    this.#shell = shell;
    this.#host = host;
  }

  run(action: Action): void {
    if (action === 'share') void this.#share();
    else this.session.run(action);
  }

  async #share(): Promise<void> {
    const { snapshot } = this.store;
    const detail = {
      text: sharedText(this.#shell.words, snapshot, snapshot.result!, this.#host.ownerDocument.URL),
    };
    if (!this.#host.dispatchEvent(new CustomEvent('share', { detail, bubbles: true, cancelable: true })))
      return;
    const text = String(detail.text);
    const outcome = await shareText(text);
    if (outcome === 'shown') return;
    if (outcome === 'unavailable' && (await copyText(text))) this.store.tell(notice({ key: 'copied' }));
    else this.store.offerToCopy(text);
  }
}
