// The script of dist/embed.html. Anyone can write the page's query, so nothing in it becomes markup or an address.
import { attributesOf, COLOURS } from './host/attributes.js';
import { GAME_EVENTS } from './host/frameworks/events.js';
import type { FreecellGame } from './index.js';

/** An `action` must be answered within the gesture, which a message cannot do. */
const EVENTS = GAME_EVENTS.filter((type) => type !== 'action');

/**
 * Whether a value is a plain colour. Every property accepts `var()`, whose fallback could be an address, so a value
 * that `order` accepts too is refused.
 */
const isColour = (value: string): boolean => CSS.supports('color', value) && !CSS.supports('order', value);

/** Only the game's own attributes are copied: `onclick` or `style` would hand the page to whoever wrote the link. */
function gameFor(query: URLSearchParams): FreecellGame {
  const game = document.createElement('freecell-game');
  for (const { name, hostOnly } of attributesOf('game')) {
    const value = query.get(name);
    if (value !== null && !hostOnly) game.setAttribute(name, value);
  }
  for (const name of COLOURS) {
    const value = query.get(name) ?? '';
    if (isColour(value)) game.style.setProperty(`--freecell-${name}`, value);
  }
  return game;
}

/**
 * Shared text points to the canonical link, so add one that deals the same game without the reader's storage key.
 */
function addCanonicalLink(game: FreecellGame): void {
  const link = new URL(location.pathname, location.href);
  for (const { name, value } of game.attributes)
    if (name !== 'storage-key' && name !== 'style') link.searchParams.set(name, value);
  document.head.append(Object.assign(document.createElement('link'), { rel: 'canonical', href: link }));
}

/** Going through URL keeps out `*`, which would let any parent listen. */
function postEvents(game: FreecellGame, address: string): void {
  let origin: string;
  try {
    ({ origin } = new URL(new URL(address).origin));
  } catch {
    return console.error(`No events are posted: "${address}" is not an origin such as https://example.com.`);
  }
  for (const type of EVENTS) {
    game.addEventListener(type, (event) => {
      const { detail } = event as CustomEvent;
      parent.postMessage({ source: 'freecell-game', type, detail }, origin);
    });
  }
}

const addScript = (script: Partial<HTMLScriptElement>): void =>
  document.head.append(Object.assign(document.createElement('script'), script));

/** Calls back once the file for a language tag has loaded, or has turned out not to exist. */
function loadLanguage(tag: string, then: () => void): void {
  const language = /^[a-z]{2,3}(?=$|[-_])/.exec(tag.trim().toLowerCase())?.[0];
  if (!language || language === 'en') return then();
  addScript({ src: `locales/${language}.js`, onload: then, onerror: then });
}

// The module build fails where it was not copied beside this page, and in a sandbox, where it would need CORS.
document
  .querySelector('script[src="module/freecell-game.js"]')
  ?.addEventListener('error', () => addScript({ src: 'freecell-game.js' }));

const query = new URLSearchParams(location.search);
const game = gameFor(query);
addCanonicalLink(game);
const parentOrigin = query.get('origin');
if (parentOrigin !== null && parent !== window) postEvents(game, parentOrigin);
loadLanguage(game.lang, () => document.body.append(game));
