import { html } from 'lit';
import { movesLeft } from '../../engine/game.js';
import type { Scene } from '../../ui/game-part.js';
import { figures } from '../../ui/widgets.js';

/** The scoreboard's middle: the goal, and how many of its moves are left. */
export function goal({ words, snapshot: { game } }: Scene): unknown {
  if (!game?.winIn) return '';
  return html`<b class="goal" .textContent=${words.say('puzzleGoal', { number: game.winIn })}></b>
    ${figures([[words.say('movesToGo'), words.number(movesLeft(game))]])}`;
}
