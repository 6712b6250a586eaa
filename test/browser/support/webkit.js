// Just enough of puppeteer's page for a Player, over WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { serve } from './site.js';
import { eventually } from './until.js';

async function freePort() {
  const { origin, close } = await serve();
  close();
  return new URL(origin).port;
}

function pageOf(command) {
  const act = (...actions) =>
    command('POST', '/actions', {
      actions: [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }],
    });
  const moveTo = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  const down = { type: 'pointerDown', button: 0 };
  const up = { type: 'pointerUp', button: 0 };

  return {
    goto: (url) => command('POST', '/url', { url }),
    reload: () => command('POST', '/refresh', {}),
    $eval: (selector, action, ...args) =>
      command('POST', '/execute/sync', {
        script: `const [selector, ...args] = arguments;
          return (${action})(document.querySelector(selector), ...args);`,
        args: [selector, ...args],
      }),
    mouse: {
      move: (x, y) => act(moveTo(x, y)),
      down: () => act(down),
      up: () => act(up),
      click: (x, y) => act(moveTo(x, y), down, up),
    },
    keyboard: {
      press: (value) =>
        command('POST', '/actions', {
          actions: [
            { type: 'key', id: 'keys', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) },
          ],
        }),
    },
    // With no window manager, a request to resize the window is never answered.
    setViewport() {},
    screenshot: async ({ path }) => writeFileSync(path, await command('GET', '/screenshot'), 'base64'),
  };
}

export async function launchWebKit() {
  const port = await freePort();
  // A process group of its own, so that the display, the driver and the browser end together.
  const driver = spawn(
    'xvfb-run',
    ['--auto-servernum', '--server-args=-screen 0 1400x1200x24', 'WebKitWebDriver', `--port=${port}`],
    { detached: true, stdio: 'ignore' },
  );
  // Ctrl+C does not reach another group.
  process.once('SIGINT', () => stop().finally(() => process.exit(130)));
  const ended = once(driver, 'exit');
  const stop = async () => {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await ended;
  };

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(120_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await eventually(() => send('GET', '/status'));
    const { sessionId, capabilities } = await send('POST', '/session', { capabilities: {} });
    const command = (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
    return {
      version: () => `WebKitGTK ${capabilities.browserVersion}`,
      newPage: () => pageOf(command),
      close: () => command('DELETE', '').finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
