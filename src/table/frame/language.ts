import type { GameWords } from '../../ui/formats.js';
import { wordsIn } from '../../i18n/languages.js';
import { LANGUAGE_ADDED } from '../../i18n/registry.js';

/** A list of languages, since not every browser's `Intl.Locale` knows the direction. */
export const directionOf = (lang: string): 'ltr' | 'rtl' =>
  /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/.test(lang) ? 'rtl' : 'ltr';

/** The element and the shadow hosts above it, since `closest` stops at each shadow root. */
function hostsOf(element: Element): Element[] {
  const { host } = element.getRootNode() as ShadowRoot;
  return host?.nodeType ? [element, ...hostsOf(host)] : [element];
}

/** The words for an element's `lang`, else its nearest ancestor's, else English. */
export function wordsFor(element: Element): GameWords {
  const tag = hostsOf(element)
    .map((host) => host.closest('[lang]:not([lang=""])')?.getAttribute('lang'))
    .find(Boolean);
  return wordsIn(tag ?? undefined);
}

/** Calls back when a `lang` above the element changes or a language loads, until the signal aborts. */
export function watchLanguage(element: Element, onChange: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(onChange);
  for (const host of hostsOf(element)) {
    observer.observe(host.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  }
  signal.addEventListener('abort', () => observer.disconnect());
  addEventListener(LANGUAGE_ADDED, onChange, { signal });
}
