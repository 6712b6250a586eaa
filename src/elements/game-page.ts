import type { HostPage } from '../api/host.js';
import { downloadJson, persistStorage } from '../platform/files.js';
import { copyText, shareText } from '../platform/share.js';
import type { Shell } from '../table/frame/shell.js';
import { tokenIn } from '../ui/link-address.js';
import { fetchFeature, useFeature } from '../ui/features.js';

/** The page around a `<freecell-game>`, as the code behind the element sees it. */
export function gamePage(element: HTMLElement, { events, fire, say }: Shell): HostPage {
  return {
    events,
    fire,
    say,
    fetch: fetchFeature,
    download: downloadJson,
    persistStorage,
    reload: () => location.reload(),

    linkToken: () => tokenIn(element.ownerDocument.URL),

    async openLink(token, context) {
      await fetchFeature('challenge');
      return useFeature('challenge')!.openLink(token, context);
    },

    boardReader() {
      const feature = useFeature('board-text');
      return feature && feature.readBoard;
    },

    async share(offered) {
      const detail = { text: offered };
      // Once the state is whole, which is still within the gesture that a share sheet needs.
      const isWanted = await new Promise((resolve) =>
        events.send(() => resolve(fire('share', detail, true))),
      );
      if (!isWanted) return;
      const text = String(detail.text);
      const outcome = await shareText(text);
      return outcome === 'shown'
        ? undefined
        : { text, isCopied: outcome === 'unavailable' && (await copyText(text)) };
    },
  };
}
