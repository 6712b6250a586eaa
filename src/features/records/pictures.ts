// The two pictures that lead Records. Each is a list, so a screen reader gets what the eye does.
import { html, type TemplateResult } from 'lit';
import type { GameWords } from '../../ui/formats.js';
import { BAND_ENDS, bandOf, type Outcome, type Progress } from './progress.js';

/** The scale of the latest games is no shorter than this, so that one move over par does not look like a peak. */
const LEAST_SCALE = 10;

function bandName(words: GameWords, band: number): string {
  if (!band) return words.say('parOrBetter');
  const [first, last] = [BAND_ENDS[band - 1] + 1, BAND_ENDS[band]];
  return last === Infinity ? words.say('farOverPar', { first }) : words.say('overParBand', { first, last });
}

/** A bar for each band of moves over par. That of the latest win stands out. */
export function winsByPar(words: GameWords, { bands, unrated, latest }: Progress): TemplateResult | '' {
  const most = Math.max(...bands);
  if (!most && !unrated) return '';
  const lastWin = latest.filter(({ won }) => won).at(-1)?.overPar ?? null;
  const bar = (count: number, band: number): TemplateResult =>
    html`<li class=${lastWin !== null && band === bandOf(lastWin) ? 'latest-win' : ''}>
      <span .textContent=${bandName(words, band)}></span> <i .style=${`--share:${count / (most || 1)}`}></i>
      <b translate="no" .textContent=${words.number(count)}></b>
    </li>`;
  return html`<figure class="picture">
    <figcaption>${words.say('winsByPar')}</figcaption>
    <ul class="par-bands">
      ${bands.map(bar)}
    </ul>
    <p class="note unrated">${unrated ? words.say('winsUnrated', { number: unrated }) : '\u00a0'}</p>
  </figure>`;
}

function describe(words: GameWords, { won, overPar }: Outcome): string {
  if (overPar === null) return words.say(won ? 'latestWon' : 'latestUnfinished');
  return overPar > 0 ? words.say('latestOverPar', { number: overPar }) : words.say('latestAtPar');
}

/** A mark for each game, and above a win, a bar as tall as its moves over par. */
export function latestGames(words: GameWords, { latest }: Progress, showsPar: boolean): TemplateResult | '' {
  if (!latest.length) return '';
  const games = showsPar ? latest : latest.map(({ won }) => ({ won, overPar: null }));
  const heights = games.map(({ overPar }) => Math.max(overPar ?? 0, 0));
  const scale = Math.max(LEAST_SCALE, ...heights);
  const hasBars = showsPar && games.some(({ won }) => won);
  const column = (game: Outcome, index: number): TemplateResult =>
    html`<li class=${game.won ? 'won' : ''} title=${describe(words, game)}>
      ${hasBars ? html`<i .style=${`--share:${heights[index] / scale}`}></i>` : ''}
      <span class="unseen" .textContent=${describe(words, game)}></span>
    </li>`;
  const count = games.filter(({ won }) => won).length;
  return html`<figure class="picture">
    <figcaption>${words.say('latestGames', { number: count, total: games.length })}</figcaption>
    <div class="latest-games">
      ${
        hasBars
          ? html`<div aria-hidden="true">
              <span dir="ltr">+${words.number(scale)}</span><span>${words.say('par')}</span>
            </div>`
          : ''
      }
      <ol>
        ${games.map(column)}
      </ol>
    </div>
    <p class="note latest-key" aria-hidden="true">
      <span class="won">${words.say('latestWon')}</span><span>${words.say('latestUnfinished')}</span>
    </p>
  </figure>`;
}
