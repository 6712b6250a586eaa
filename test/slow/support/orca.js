// Chromium and the Orca screen reader on a display of their own. Keys go in through X, and speech is read from Orca's log.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import puppeteer from 'puppeteer-core';
import { chromeOptions } from '../../../scripts/browser.js';
import { eventually, until } from '../../browser/support/until.js';

/** Orca runs this as it starts. Its own `--debug-file` is buffered, and would hold back the latest speech. */
const customizations = (log) => `
import orca.debug, orca.speech
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open(${JSON.stringify(log)}, 'a', buffering=1)
orca.speech.init = lambda: None  # No synthesiser: there may be no sound card.
`;

/** Prints the name of what is at a point of the screen. Chromium's first answer is a guess from boxes, so it asks twice. */
const NAME_AT = `
import pyatspi, sys, time
app = next(each for each in pyatspi.Registry.getDesktop(0) if each and 'Chrom' in each.name)
page = pyatspi.findDescendant(app, lambda each: each.getRole() == pyatspi.ROLE_DOCUMENT_WEB).queryComponent()
ask = lambda: page.getAccessibleAtPoint(int(sys.argv[1]), int(sys.argv[2]), pyatspi.DESKTOP_COORDS)
ask()
time.sleep(1)
print(ask().name)
`;

/** Returns a function that gives every utterance so far. The log grows to megabytes, so each line is read once. */
function speechIn(log) {
  const utterances = [];
  const file = openSync(log);
  let unfinished = '';
  return () => {
    const lines = (unfinished + readFileSync(file, 'utf8')).split('\n');
    unfinished = lines.pop();
    for (const line of lines) {
      const text = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{.*|None)?$/.exec(line)?.[1].trim();
      if (text) utterances.push(text);
    }
    return utterances;
  };
}

/** Starts an X display with a session bus, in a process group of its own so that all of it ends together. */
async function startDesktop(folder) {
  const env = {
    ...process.env,
    LANG: 'C.UTF-8',
    LANGUAGE: 'en',
    GSETTINGS_BACKEND: 'memory',
    XDG_RUNTIME_DIR: folder,
  };
  const script = `echo "desktop $DISPLAY $XAUTHORITY $DBUS_SESSION_BUS_ADDRESS"
    exec orca --user-prefs "$0" --disable braille`;
  const desktop = spawn(
    'xvfb-run',
    [
      '--auto-servernum',
      '--server-args=-screen 0 1000x800x24',
      'dbus-run-session',
      'sh',
      '-c',
      script,
      folder,
    ],
    { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const ended = once(desktop, 'exit');
  const stop = async () => {
    if (desktop.exitCode === null) process.kill(-desktop.pid);
    await ended;
  };
  // Ctrl+C does not reach another group.
  process.once('SIGINT', () => stop().finally(() => process.exit(130)));
  for await (const line of createInterface(desktop.stdout)) {
    const [word, DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS] = line.split(' ');
    if (word !== 'desktop') continue;
    desktop.stdout.resume();
    return { env: { ...env, DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS }, stop };
  }
  throw new Error('The display or its session bus did not start.');
}

/** Opens a page with Orca listening, in its default settings, but for not echoing keys or reading a new page aloud. */
export async function openWithOrca(url) {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-orca-'));
  const log = join(folder, 'orca.log');
  writeFileSync(log, '');
  writeFileSync(join(folder, 'orca-customizations.py'), customizations(log));
  const general = { enableKeyEcho: false, sayAllOnLoad: false };
  const profiles = { default: { profile: ['Default', 'default'], ...general } };
  writeFileSync(
    join(folder, 'user-settings.conf'),
    JSON.stringify({ general, profiles, pronunciations: {}, keybindings: {} }),
  );
  const { env, stop } = await startDesktop(folder);
  const xdotool = (...args) => promisify(execFile)('xdotool', args, { env });
  const spoken = speechIn(log);
  let browser;
  let heardCount = 0;

  async function close() {
    await browser?.close();
    await stop();
    // The desktop's document portal mounts a folder here, and unmounts it a moment after the desktop has ended.
    await eventually(() => rmSync(folder, { recursive: true, force: true }));
  }

  try {
    await until(() => spoken().includes('Screen reader on.'));
    browser = await puppeteer.launch({
      ...chromeOptions([
        '--force-renderer-accessibility',
        '--force-prefers-reduced-motion',
        '--window-position=0,0',
        '--window-size=1000,800',
        '--disable-gpu',
      ]),
      headless: false,
      defaultViewport: null,
      timeout: 0,
      env: { ...env, ACCESSIBILITY_ENABLED: '1' },
    });
    const [page] = await browser.pages();
    // There is no window manager to give the window the keyboard.
    await eventually(() => xdotool('search', '--onlyvisible', '--name', 'Chrom', 'windowfocus'));
    await until(() => spoken().some((text) => text.includes('frame')));
    await page.goto(url, { timeout: 0 });
    await page.bringToFront();
    await until(() => spoken().some((text) => text.startsWith('Finished loading')));
    return {
      page,
      log,
      close,
      press: (...keys) => xdotool('key', ...keys),
      /** What a screen reader finds under a finger. */
      nameAt: async ({ x, y }) =>
        (await promisify(execFile)('/usr/bin/python3', ['-c', NAME_AT, x, y], { env })).stdout,
      /** What has been spoken since the last call. */
      news() {
        const all = spoken();
        return all.slice(heardCount, (heardCount = all.length));
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}
