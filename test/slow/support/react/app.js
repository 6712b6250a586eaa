// A page of both components, whose props a test can change. Bundled for the server and for the browser.
import { FreecellGame, FreecellSolver } from 'freecell-game/react';
import { createElement as h, StrictMode, useEffect, useRef, useState } from 'react';

function Page({ game: firstGame, solver: firstSolver, holds }) {
  const [{ game, solver }, setProps] = useState({ game: firstGame, solver: firstSolver });
  const ref = useRef(null);
  useEffect(() => void Object.assign(window, { setProps, gameRef: ref }), []);

  const listeners = (...names) =>
    Object.fromEntries(names.map((name) => [name, ({ detail }) => window.heard.push({ name, detail })]));
  function onAction(event) {
    if (event.detail.name !== holds) return;
    event.preventDefault();
    window.heard.push({ name: 'onAction', detail: event.detail });
  }
  return h(
    'main',
    null,
    h(
      FreecellGame,
      { ref, onAction, ...listeners('onDeal', 'onMove', 'onWin', 'onInvalidInput'), ...game },
      h('a', { slot: 'footer', href: '/' }, 'More games'),
    ),
    solver && h(FreecellSolver, { ...listeners('onSolve'), ...solver }),
  );
}

export const app = (props) => h(StrictMode, null, h(Page, props));
