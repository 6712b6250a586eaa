// A server component, which renders the solver itself.
import { FreecellSolver } from 'freecell-game/react';
import { PrivateGame } from './private-game';

export default function Page() {
  return (
    <>
      <PrivateGame />
      <FreecellSolver dealNumber={617} />
    </>
  );
}
