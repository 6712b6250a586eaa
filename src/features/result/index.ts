import { html, type TemplateResult } from 'lit';
import { flightLength } from '../../table/piles/motion.js';
import type { Scene } from '../../ui/game-part.js';
import * as panels from '../../ui/panels/index.js';
import { celebrationStyles } from './celebration.css.js';
import { Celebration } from './celebration.js';
import { resultStyles } from './result.css.js';
import { Result } from './result.js';

export { phrases } from './phrases.js';
export { shareText } from './share.js';
export const uses = [panels];
export const styles = [celebrationStyles, resultStyles];
export const elements = { 'freecell-celebration': Celebration, 'freecell-result': Result };

export function view({ snapshot: { game, result, flight } }: Scene): TemplateResult {
  // Only the winning move has a flight; a result that was reopened has had its celebration.
  const isFresh = flight && result!.id === game?.id;
  return html`<div class="overlay">
    ${isFresh ? html`<freecell-celebration .delay=${flightLength(flight.length)}></freecell-celebration>` : ''}
    <freecell-result .game=${result}></freecell-result>
  </div>`;
}
