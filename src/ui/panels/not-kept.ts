import { html, type TemplateResult } from 'lit';
import type { Snapshot } from '../../game/state.js';
import { NO_STORAGE } from '../../storage/storage-key.js';
import type { Scene } from '../game-part.js';

export function whyNotKept({
  storageKey,
  isSaving,
}: Snapshot): 'notKeptByPage' | 'notKeptByBrowser' | undefined {
  if (storageKey === NO_STORAGE) return 'notKeptByPage';
  return isSaving ? undefined : 'notKeptByBrowser';
}

/** For the head of a panel whose games will be gone on the next visit. */
export function notKeptWarning({ words, snapshot }: Scene): TemplateResult | '' {
  const reason = whyNotKept(snapshot);
  return reason ? html`<p class="not-kept">${words.say(reason)}</p>` : '';
}
