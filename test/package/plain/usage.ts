import { FreecellGame } from 'freecell-game';
import 'freecell-game/locales/fr';
import {
  deal,
  type Effort,
  formatBoard,
  type Layout,
  parseBoard,
  type Position,
  solve,
  type SolveStatus,
} from 'freecell-game/engine';

const game = document.createElement('freecell-game');
game.dealNumber = 617;
game.addEventListener('win', ({ detail }) => detail.moves satisfies readonly string[]);
game.addEventListener('click', ({ clientX }) => clientX satisfies number);
// @ts-expect-error: a move has no hints
game.addEventListener('move', ({ detail }) => detail.hints);
// @ts-expect-error: the state is read-only
game.state = { ...game.state };

game.timeZone = 'Europe/Rome';
game.addEventListener('share', ({ detail }) => (detail.text += game.state.par));
game.openPanel('records') satisfies boolean;
// @ts-expect-error: there is no such panel
game.openPanel('shop');
FreecellGame.addPhrases('en', { hint: 'Nudge', moveCount: { one: 'a turn', other: '{count} turns' } });
// @ts-expect-error: there is no such phrase
FreecellGame.addPhrases('en', { nudge: 'Nudge' });

const solver = document.createElement('freecell-solver');
solver.step = 1;
solver.addEventListener('step', ({ detail }) => detail.step satisfies number);

export const judge = (text: string, layout: Layout, effort: Effort): SolveStatus =>
  solve(parseBoard(text, { layout }), { effort }).status;
formatBoard(deal(1) satisfies Position);
// @ts-expect-error: a position is opaque
formatBoard({});
