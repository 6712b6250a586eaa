import { html, type TemplateResult } from 'lit';
import { flightLength } from '../../table/piles/motion.js';
import type { Scene } from '../../ui/game-part.js';
import * as panels from '../../ui/panels/index.js';
import { celebrationStyles } from './celebration.css.js';
import { Celebration } from './celebration.js';
import { resultStyles } from './result.css.js';
import { Result } from './result.js';
import { textToCopy } from '../../ui/fields.js';
import { unsharedText } from './intents.js';

export { phrases } from './phrases.js';
export { intents, rules } from './intents.js';
export const uses = [panels];
export const styles = [celebrationStyles, resultStyles];
export const elements = { 'freecell-win-effect': Celebration, 'freecell-result-card': Result };

export const view = ({ words, snapshot }: Scene): TemplateResult =>
  textToCopy(words.say('copyThis'), unsharedText.get(snapshot));

function overlay({ snapshot: { game, result, flight } }: Scene): unknown {
  if (!result) return;
  // Only the winning move has a flight; a result that was reopened has had its celebration.
  const isFresh = flight && result.id === game?.id;
  return html`<div class="overlay">
    ${isFresh ? html`<freecell-win-effect .delay=${flightLength(flight.length)}></freecell-win-effect>` : ''}
    <freecell-result-card .game=${result}></freecell-result-card>
  </div>`;
}

export const additions = { overlay };
