// `freecell-game/teaser` and the teaser's two scripts. It needs no game on its page.
import { FreecellTeaser } from './host/teaser/freecell-teaser.js';

export { FreecellTeaser };
export type { FreecellTeaserEventMap } from './host/teaser/freecell-teaser.js';
export type { TeaserState } from './host/teaser/watcher.js';

declare global {
  interface HTMLElementTagNameMap {
    'freecell-teaser': FreecellTeaser;
  }
}

// A page may load the script twice, and a server has no registry.
if (globalThis.customElements && !customElements.get('freecell-teaser')) {
  customElements.define('freecell-teaser', FreecellTeaser);
}
