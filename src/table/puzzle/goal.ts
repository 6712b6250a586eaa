import { html } from 'lit';
import { movesLeft } from '../../engine/game.js';
import type { Scene } from '../../ui/game-part.js';
import { figures } from '../../ui/widgets.js';

/** The scoreboard's middle: the goal, a dot for each of its moves, and how many are left. */
export function goal({ words, snapshot: { game } }: Scene): unknown {
  if (!game) return '';
  const { winIn, moveCount } = game;
  return html`<div class="goal">
      <b .textContent=${words.say('puzzleGoal', { number: winIn! })}></b>
      <span class="move-dots" aria-hidden="true">
        ${Array.from({ length: winIn! }, (_, move) => html`<i ?data-played=${move < moveCount}></i>`)}
      </span>
    </div>
    ${figures([[words.say('movesToGo'), words.number(movesLeft(game))]])}`;
}
