import type { FreecellGame } from 'freecell-game';
import 'freecell-game';
import * as Components from 'freecell-game/react';
import { createRef, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const game = useRef<FreecellGame>(null);
  const [deal, setDeal] = useState(617);
  const [heard, setHeard] = useState('');
  return (
    <>
      <button id="next" onClick={() => setDeal(game.current!.state.dealNumber! + 1)}>
        Next
      </button>
      <button id="bad" onClick={() => setDeal(-1)}>
        Bad
      </button>
      <output>{heard}</output>
      <freecell-game
        ref={game}
        className="game"
        dealNumber={deal}
        daily={false}
        theme="dark"
        storage-key="none"
        time-zone="Europe/Rome"
        without="share"
        onshare={(event) => event.detail.text}
        onmove={(event) => setHeard(event.detail.notation)}
        oninvalid-input={(event) => setHeard(event.detail.attribute)}
      />
      <freecell-solver deal-number="1" onsolve={(event) => event.detail.moves.length} />
    </>
  );
}

createRoot(document.querySelector('#app')!).render(<App />);

export const uses = () => [
  <Components.FreecellGame
    ref={createRef<FreecellGame>()}
    className="game"
    dealNumber="617"
    daily
    puzzle={false}
    storageKey={null}
    onInvalidInput={(event) => event.detail.attribute}
  />,
  <Components.FreecellSolver replay={['8a']} step={1} onSolve={(event) => event.detail.moves.length} />,
];

export const misuses = () => [
  // @ts-expect-error: `state` is read-only
  <Components.FreecellGame state={{}} />,
  // @ts-expect-error: a win has no notation
  <Components.FreecellGame onWin={(event) => event.detail.notation} />,
  // @ts-expect-error: the solver has no daily
  <Components.FreecellSolver daily />,
  // @ts-expect-error: a deal number is no object
  <freecell-game dealNumber={{}} />,
  // @ts-expect-error: a win has no notation
  <freecell-game onwin={(event) => event.detail.notation} />,
  // @ts-expect-error: the solver has no daily
  <freecell-solver daily />,
];
