import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram, installFromDebian, isFile } from './programs.js';

const NO_CHROME = `The tests need Chrome or Chromium, and found neither. Install one:
  Debian    sudo apt-get install chromium
  Ubuntu    sudo snap install chromium
  Fedora    sudo dnf install chromium
  macOS     brew install --cask google-chrome
  Windows   winget install Google.Chrome
or set CHROME_PATH to the browser's program file.`;

function usualPlaces() {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': programFilesX86, LOCALAPPDATA } = process.env;
  const mac = ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    ['Google Chrome', 'Chromium'].map((name) => join(folder, `${name}.app`, 'Contents/MacOS', name)),
  );
  const windows = [PROGRAMFILES, programFilesX86, LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((folder) =>
      ['Google/Chrome', 'Chromium'].map((name) => join(folder, name, 'Application/chrome.exe')),
    );
  return [...mac, ...windows];
}

function searchForChrome() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !isFile(chosen)) throw new Error(`CHROME_PATH is "${chosen}", which is not a file.`);
  return (
    chosen ||
    findProgram('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome') ||
    usualPlaces().find(isFile)
  );
}

/** The path of Chrome or Chromium. Throws, saying what to install, if there is none. */
export function findChrome({ install = false } = {}) {
  const path = searchForChrome() ?? (install && installFromDebian(['chromium']) && searchForChrome());
  if (!path) throw new Error(NO_CHROME);
  return path;
}

/** Options for puppeteer's `launch`, which Web Test Runner takes too. */
export const chromeOptions = (extraArgs = []) => ({
  executablePath: findChrome(),
  headless: true,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    // Even headless, each window would load the address bar's pop-ups as pages.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
    // Chromium will not start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...extraArgs,
  ],
});

export const findFirefox = () => findProgram('firefox-esr', 'firefox');
