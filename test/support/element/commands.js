// Runs in Node: what the tests can ask of the browser itself, over the DevTools protocol.

const TOUCH_TYPES = { down: 'touchStart', move: 'touchMove', up: 'touchEnd', cancel: 'touchCancel' };
const MOUSE_TYPES = { down: 'mousePressed', move: 'mouseMoved', up: 'mouseReleased' };
const BUTTON_BITS = { none: 0, left: 1, right: 2 };

/** Further apart than any double-tap, and closer than any. */
const BETWEEN_GESTURES_S = 0.7;
const WITHIN_GESTURE_S = 0.02;

function sendPointerEvent(tab, device, { type, x, y, button = 'left', clickCount = 1, others = [] }) {
  const timestamp = (tab.time += WITHIN_GESTURE_S);
  if (device === 'touch') {
    const fingers = type === 'up' || type === 'cancel' ? [] : [{ x, y }, ...others];
    const touchPoints = fingers.map((point, id) => ({ ...point, id }));
    return tab.cdp.send('Input.dispatchTouchEvent', { type: TOUCH_TYPES[type], touchPoints, timestamp });
  }
  if (type !== 'move') tab.held = type === 'down' ? button : 'none';
  return tab.cdp.send('Input.dispatchMouseEvent', {
    type: MOUSE_TYPES[type],
    pointerType: device,
    button: type === 'move' ? tab.held : button,
    buttons: BUTTON_BITS[tab.held],
    clickCount: type === 'move' ? 0 : clickCount,
    x,
    y,
    timestamp,
  });
}

const COMMANDS = {
  /** Events carry their own times, so a double-tap is one however slow the machine, and two taps never are. */
  async pointer(tab, { device, events, quickly }) {
    if (!quickly) tab.time = Math.max(tab.time + BETWEEN_GESTURES_S, Date.now() / 1000);
    for (const event of events) await sendPointerEvent(tab, device, event);
  },

  async keys({ page: { keyboard } }, { chords }) {
    for (const chord of chords) {
      const keys = chord.split('+');
      for (const key of keys) await keyboard.down(key);
      for (const key of keys.reverse()) await keyboard.up(key);
    }
  },

  async holdKey({ page: { keyboard } }, { key, repeats }) {
    for (let sent = 0; sent <= repeats; sent++) await keyboard.down(key);
    await keyboard.up(key);
  },

  insertText: ({ cdp }, { text }) => cdp.send('Input.insertText', { text }),

  viewport: ({ page }, viewport) => page.setViewport(viewport),

  media: ({ cdp }, { media = '', ...features }) =>
    cdp.send('Emulation.setEmulatedMedia', {
      media,
      features: Object.entries(features).map(([name, value]) => ({ name, value })),
    }),

  timeZone: ({ cdp }, { timezoneId }) => cdp.send('Emulation.setTimezoneOverride', { timezoneId }),

  screenshot: ({ page }) =>
    page.screenshot({ encoding: 'base64', optimizeForSpeed: true, captureBeyondViewport: false }),

  /** What a screen reader is given, in reading order. */
  async accessibilityTree({ cdp }) {
    const { nodes } = await cdp.send('Accessibility.getFullAXTree');
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const walk = (node) => [node, ...(node.childIds ?? []).flatMap((id) => walk(byId.get(id) ?? {}))];
    return walk(nodes[0])
      .filter(({ ignored, role }) => role && !ignored && role.value !== 'InlineTextBox')
      .map(({ backendDOMNodeId, role, name, description, properties = [] }) => ({
        ...Object.fromEntries(properties.map((property) => [property.name, property.value.value])),
        id: backendDOMNodeId,
        role: role.value,
        name: name?.value.trim() ?? '',
        description: description?.value.trim() ?? '',
      }));
  },

  /** A node's default action, as assistive technology performs it: a click with no pointer or key behind it. */
  async activate({ cdp }, { id }) {
    const { object } = await cdp.send('DOM.resolveNode', { backendNodeId: id });
    await cdp.send('Runtime.callFunctionOn', {
      objectId: object.objectId,
      functionDeclaration: 'function () { this.click(); }',
    });
  },
};

export function browserCommands() {
  const tabs = new WeakMap();
  return {
    name: 'browser-commands',
    async executeCommand({ command, payload, session }) {
      if (!Object.hasOwn(COMMANDS, command)) return;
      const page = session.browser.getPage(session.id);
      if (!tabs.has(page))
        tabs.set(page, { page, cdp: await page.createCDPSession(), time: 0, held: 'none' });
      // The runner takes a missing result for an unknown command.
      return (await COMMANDS[command](tabs.get(page), payload)) ?? true;
    },
  };
}
