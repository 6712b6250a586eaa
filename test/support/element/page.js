// The page around the elements. Whatever a test changes here is put back after it.
import { executeServerCommand } from '@web/test-runner-commands';

export const DESKTOP = { width: 1100, height: 900 };
export const PHONE = { width: 360, height: 740 };

const PATIENCE_MS = 30_000;
const cleanUps = [];

export const afterTest = (cleanUp) => cleanUps.push(cleanUp);

before(() => executeServerCommand('viewport', DESKTOP));

afterEach(async () => {
  while (cleanUps.length) await cleanUps.pop()();
  scrollTo(0, 0);
});

/** Rendering takes only microtasks, so it is over by the next task. After a player's move it first waits for a frame. */
export async function rendered() {
  await Promise.all(
    [...document.querySelectorAll('freecell-game')]
      .filter((game) => game.hasUpdated)
      .map((game) => game.updateComplete),
  );
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

export async function painted(count = 3) {
  for (let frames = 0; frames < count; frames++) await new Promise(requestAnimationFrame);
}

/** Resolves with the first truthy value of `read`. */
export async function until(read) {
  const start = new Date();
  for (;;) {
    await rendered();
    const value = await read();
    if (value) return value;
    if (new Date() - start > PATIENCE_MS) throw new Error(`Never came true: ${read}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

export async function setViewport(viewport) {
  afterTest(() => executeServerCommand('viewport', DESKTOP));
  await executeServerCommand('viewport', viewport);
  await until(() => innerWidth === viewport.width && innerHeight === viewport.height);
  await painted();
}

/** Takes media features, such as `{ 'forced-colors': 'active' }`. */
export async function emulateMedia(features) {
  afterTest(() => executeServerCommand('media', {}));
  await executeServerCommand('media', features);
  await until(() =>
    Object.entries(features).every(([name, value]) => matchMedia(`(${name}:${value})`).matches),
  );
}

export async function setTimeZone(timezoneId) {
  afterTest(() => executeServerCommand('timeZone', { timezoneId: '' }));
  await executeServerCommand('timeZone', { timezoneId });
}

/** Replaces a property, even one that is read-only or absent. */
export function stub(object, name, value) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true, writable: true });
  afterTest(() => (original ? Object.defineProperty(object, name, original) : delete object[name]));
}

export function addToPage(markup) {
  const holder = document.createElement('div');
  holder.innerHTML = markup;
  document.body.append(holder);
  afterTest(() => holder.remove());
  return holder;
}

export function setHidden(hidden) {
  stub(document, 'hidden', hidden);
  stub(document, 'visibilityState', hidden ? 'hidden' : 'visible');
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Stops the calendar and the steady clock, and returns a function that moves both on. */
export function freezeTime(instant = '2024-03-15T12:00:00Z') {
  const steadyStart = Math.ceil(performance.now());
  let passedMs = 0;
  stub(Date, 'now', () => Date.parse(instant) + passedMs);
  stub(performance, 'now', () => steadyStart + passedMs);
  return (ms) => (passedMs += ms);
}

/** Returns the list of texts copied from now on. */
export function stubClipboard() {
  const copied = [];
  stub(navigator, 'clipboard', { writeText: async (text) => void copied.push(text) });
  return copied;
}

export const refuseClipboard = () =>
  stub(navigator, 'clipboard', { writeText: () => Promise.reject(new DOMException('', 'NotAllowedError')) });

export function loadScript(src) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${src} did not load.`));
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}
