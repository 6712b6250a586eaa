import type { FreecellGame } from 'freecell-game';
import 'freecell-game';
import { useRef, useState } from 'react';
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

export const misuses = () => [
  // @ts-expect-error: a deal number is no object
  <freecell-game dealNumber={{}} />,
  // @ts-expect-error: a win has no notation
  <freecell-game onwin={(event) => event.detail.notation} />,
  // @ts-expect-error: the solver has no daily
  <freecell-solver daily />,
];
