// The pictures that lead Records. Each is a list, so a screen reader gets what the eye does.
import { html, type TemplateResult } from 'lit';
import type { GameWords } from '../../ui/formats.js';
import { BAND_ENDS, bandOf, type Outcome, type Progress } from './progress.js';
import { MOST_TRIES } from './tries.js';

/** The scale of the latest games is no shorter than this, so that one move over par does not look like a peak. */
const LEAST_SCALE = 10;

/** Fewer games than this show no trend, only a stray bar or two. */
export const FEWEST_FOR_TREND = 5;

function bandName(words: GameWords, band: number): string {
  if (!band) return words.say('parOrBetter');
  const [first, last] = [BAND_ENDS[band - 1] + 1, BAND_ENDS[band]];
  return last === Infinity ? words.say('farOverPar', { first }) : words.say('overParBand', { first, last });
}

/** A named bar for each count. The bar at index `latest` holds the latest win, and is highlighted. */
function bars(
  words: GameWords,
  caption: string,
  names: readonly string[],
  counts: readonly number[],
  latest: number,
  note = '',
): TemplateResult {
  const most = Math.max(1, ...counts);
  const bar = (count: number, index: number): TemplateResult =>
    html`<li class=${index === latest ? 'latest-win' : ''}>
      <span .textContent=${names[index]}></span> <i .style=${`--share:${count / most}`}></i>
      <b translate="no" .textContent=${words.number(count)}></b>
    </li>`;
  return html`<figure class="chart">
    <figcaption>${caption}</figcaption>
    <ul class="bands">
      ${counts.map(bar)}
    </ul>
    <p class="note" .textContent=${note}></p>
  </figure>`;
}

/** A bar for each band of moves over par. `meaning` tells what par is. */
export function winsByPar(
  words: GameWords,
  { bands, unrated, latest }: Progress,
  meaning: string,
): TemplateResult | '' {
  if (!bands.some(Boolean) && !unrated) return '';
  const lastWin = latest.filter(({ won }) => won).at(-1)?.overPar ?? null;
  const names = bands.map((_, band) => bandName(words, band));
  // The second line keeps its room, since a win is unrated until its par is found, and the buttons must not jump.
  const note = `${meaning}\n${unrated ? words.say('winsUnrated', { number: unrated }) : '\u00a0'}`;
  return bars(words, words.say('winsByPar'), names, bands, lastWin === null ? -1 : bandOf(lastWin), note);
}

/**
 * A bar for each number of tries, and one for puzzles solved with help. `rows` has each win's row, newest first.
 */
export function solvedByTries(words: GameWords, rows: readonly number[]): TemplateResult | '' {
  if (!rows.length) return '';
  const names = [
    ...Array.from({ length: MOST_TRIES }, (_, row) => words.say('tryCount', { count: row + 1 })),
    words.say('moreTries'),
    words.say('solvedWithHelp'),
  ];
  const counts = names.map((_, index) => rows.filter((row) => row === index).length);
  return bars(words, words.say('solvedByTries'), names, counts, rows[0]);
}

function describe(words: GameWords, { won, overPar }: Outcome): string {
  if (overPar === null) return words.say(won ? 'latestWon' : 'latestUnfinished');
  return overPar > 0 ? words.say('latestOverPar', { number: overPar }) : words.say('latestAtPar');
}

/** A mark for each game, and above a win, a bar as tall as its moves over par. */
export function latestGames(words: GameWords, { latest }: Progress, showsPar: boolean): TemplateResult | '' {
  if (latest.length < FEWEST_FOR_TREND) return '';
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
  return html`<figure class="chart">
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
