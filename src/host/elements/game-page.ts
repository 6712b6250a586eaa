import type { Shell } from '../../table/frame/shell.js';
import type { HostPage } from '../api/host.js';
import { whenListening } from '../frameworks/hydration.js';
import { baseOf } from '../../ui/page-address.js';

/** The page around a `<freecell-game>`, as the code behind the element sees it. */
export const gamePage = (element: HTMLElement, { events, fire, say }: Shell): HostPage => ({
  events,
  fire,
  say,
  whenListening: (callback) => whenListening(element, callback),
  address: () => element.ownerDocument.URL,
  base: () => baseOf(element),
  reload: () => location.reload(),
});

/** Calls back when the address changes with no page load. A step onward, as against Back, comes with the last address. */
export function watchAddress(view: Window, onChange: (cameFrom?: string) => void, signal: AbortSignal): void {
  for (const type of ['hashchange', 'popstate']) view.addEventListener(type, () => onChange(), { signal });
  // Only the Navigation API tells of a router's `pushState`.
  view.navigation?.addEventListener(
    'currententrychange',
    ({ navigationType, from }) => onChange((navigationType === 'push' && from.url) || undefined),
    { signal },
  );
}
