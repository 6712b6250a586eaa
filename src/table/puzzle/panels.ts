// The parts of the game's panels that are different for puzzles.
import { html, type TemplateResult } from 'lit';
import { winInOf } from '../../engine/puzzles/numbers.js';
import type { Scene } from '../../ui/game-part.js';
import { button, figures } from '../../ui/widgets.js';

const LENGTHS = [1, 2, 3, 4, 5, 6, 7].map(winInOf);

/** For New puzzle: a button that deals a random one of each length. */
export function lengthButtons({ words, snapshot, dispatch }: Scene): TemplateResult {
  const { choice } = snapshot.config;
  return html`<p class="note" id="puzzle-length">${words.say('puzzleLength')}</p>
    <div class="puzzle-lengths" role="group" aria-labelledby="puzzle-length">
      ${LENGTHS.map((winIn) =>
        button(
          words.say('puzzleGoal', { number: winIn }),
          () => dispatch({ type: 'deal', request: { choice, winIn, afresh: true } }),
          { look: 'round', badge: words.number(winIn) },
        ),
      )}
    </div>`;
}

/** For Records. Each try is a game played. Moves and times tell nothing here, as the thinking comes before both. */
export const recordFigures = ({ words, snapshot: { stats } }: Scene): TemplateResult =>
  figures([
    [words.say('puzzlesSolved'), words.number(stats.won)],
    [words.say('tries'), words.number(stats.played)],
    [words.say('winStreak'), words.number(stats.winStreak)],
  ]);
