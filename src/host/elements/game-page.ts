import type { HostPage } from '../api/host.js';
import type { Shell } from '../../table/frame/shell.js';
import { tokenIn } from '../../ui/link-address.js';
import { fetchFeature, useFeature } from '../../ui/features.js';

/** The page around a `<freecell-game>`, as the code behind the element sees it. */
export function gamePage(element: HTMLElement, { events, fire, say }: Shell): HostPage {
  return {
    events,
    fire,
    say,
    fetch: fetchFeature,
    // The buttons for these, and for `share`, are in the features that do them, which have therefore loaded.
    download: (name, text) => useFeature('backup')!.downloadJson(name, text),
    persistStorage: () => useFeature('backup')!.persistStorage(),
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
      return isWanted ? useFeature('result')!.shareText(String(detail.text)) : undefined;
    },
  };
}
