// Wins that the solver has found, and the player's place on them.
import type { Game } from '../../engine/game.js';
import type { Position } from '../../engine/rules/position.js';
import { rulesKey } from '../../engine/rules/rules.js';
import { positionAfter } from '../../engine/rules/step.js';
import { Field } from '../../game/field.js';
import type { Line } from '../../game/state.js';

/** The wins that hints keep to: the one that par comes from, and the last one found. */
export const knownWins = new Field<{ readonly parLine?: Line; readonly hintLine?: Line }>('visit', {});

const keyOf = ({ rules, piles }: Position): string => rulesKey(rules) + piles.join('/');

/** The steps that are left of a line, if the position lies on it. */
export function restOf(line: Line | undefined, position: Position): Line['steps'] | undefined {
  const key = keyOf(position);
  if (!line) return;
  const done = line.steps.findIndex(
    (_, index) => keyOf(positionAfter(line.start, line.steps, index)) === key,
  );
  return done < 0 ? undefined : line.steps.slice(done);
}

/**
 * The game at the point where its solution starts. A puzzle's answer is shown whole, wherever the player has got
 * to.
 */
export const solutionStart = (game: Game): Game => (game.winIn ? { ...game, moveCount: 0 } : game);
