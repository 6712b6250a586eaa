// What How to play says, apart from how it looks. Every point holds for the rules that it is given.
import type { PhraseKey } from '../../engine/message.js';
import type { Rules } from '../../engine/rules/rules.js';
import type { GameWords } from '../../ui/formats.js';

/** The points of those phrases that apply. A phrase with `|` in it gives several. */
export const pointsOf = (words: GameWords, keys: readonly (PhraseKey | false)[], count?: number): string[] =>
  keys.flatMap((key) => (key ? words.say(key, { count }).split('|') : []));

export function rulePoints(words: GameWords, { builds, cells, spaceTakes }: Rules): string[] {
  const bySuit = builds === 'sameSuit';
  return pointsOf(
    words,
    [
      'ruleGoal',
      bySuit ? 'ruleSameSuit' : 'ruleAlternate',
      cells ? 'ruleCells' : 'ruleNoCells',
      spaceTakes === 'king' ? 'ruleKings' : 'ruleSpaces',
      bySuit ? 'ruleAllSafe' : 'ruleSafeCards',
    ],
    cells,
  );
}

export function advicePoints(words: GameWords, { builds, cells, spaceTakes }: Rules): string[] {
  const bySuit = builds === 'sameSuit';
  const forKings = spaceTakes === 'king';
  // The points of `advice`, in order: the aces, the worth of empty places, what to build on, and holding cards back.
  const isWrong = [false, !cells || forKings, !cells || bySuit, bySuit];
  return [
    ...pointsOf(words, ['advice']).filter((_, index) => !isWrong[index]),
    ...pointsOf(words, [!cells && 'adviceNoCells', forKings && 'adviceKings', bySuit && 'adviceSameSuit']),
  ];
}
