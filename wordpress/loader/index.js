// Runs inline at the foot of every page, and fetches what the page's FreeCell elements need.
/* global freecellSite */
import { followAccount } from './account.js';

const { folder, version, lang, languages, accountUrl } = freecellSite;

/** Each entry of the build, and the elements that it defines. */
const ENTRIES = { 'freecell-game': 'freecell-game, freecell-solver', 'freecell-teaser': 'freecell-teaser' };

/** The game waits this long for its language and its reader, and otherwise takes them when they come. */
const PATIENCE_MS = 3000;

const urlOf = (name) => `${folder}${name}.min.js?ver=${version}`;

const addToHead = (tag, properties) =>
  document.head.append(Object.assign(document.createElement(tag), properties));

/** Resolves whether or not the script has loaded. */
const addScript = (name) =>
  new Promise((done) => addToHead('script', { src: urlOf(name), onload: done, onerror: done }));

/** A module cannot come from a CDN that sends no CORS headers. A classic script can. */
function fallBack(entry) {
  addScript(entry);
  if (entry === 'freecell-game' && document.querySelector('freecell-solver'))
    addScript('freecell-screenshots');
}

function languageOf(element) {
  if (!element.closest('[lang]:not([lang=""])')) element.lang = lang;
  return /^\s*([a-z]*)/.exec(element.closest('[lang]:not([lang=""])').lang.toLowerCase())[1];
}

async function load(elements) {
  const entries = Object.keys(ENTRIES).filter((entry) =>
    elements.some((each) => each.matches(ENTRIES[entry])),
  );
  for (const entry of entries) addToHead('link', { rel: 'modulepreload', href: urlOf(`module/${entry}`) });
  // The server cannot add the style sheet for a tag in a template.
  if (!document.querySelector('link[href*="freecell-game.css"]'))
    addToHead('link', { rel: 'stylesheet', href: `${folder}freecell-game.css?ver=${version}` });
  const spoken = elements.map(languageOf);
  const waits = languages.filter((code) => spoken.includes(code)).map((code) => addScript(`locales/${code}`));
  if (accountUrl) waits.push(followAccount(accountUrl));
  await Promise.race([Promise.all(waits), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  for (const entry of entries) import(urlOf(`module/${entry}`)).catch(() => fallBack(entry));
}

function start() {
  const elements = [...document.querySelectorAll(Object.values(ENTRIES).join())];
  if (elements.length) load(elements);
  else if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', start);
}

start();
