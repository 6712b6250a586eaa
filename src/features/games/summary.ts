import { html, type TemplateResult } from 'lit';
import type { SavedGame } from '../../game/library.js';
import { dotted, formatDate, formatDuration, type GameWords, nameOf } from '../../ui/formats.js';
import { ICONS, icon } from '../../ui/icons.js';

const TICK = 'm6 13 4 4 8-9';

function titleOf(words: GameWords, { day, dealNumber }: SavedGame): string {
  if (day !== null) return words.say('dailyGame', { date: formatDate(words, day) });
  return dealNumber ? words.say('numberedGame', { number: String(dealNumber) }) : words.say('puzzle');
}

/** A saved game in a few words: its deal or day, its rules unless plain, and how far it got. */
export function summary(words: GameWords, game: SavedGame, showsTime: boolean): TemplateResult {
  const name = game.winIn ? '' : nameOf(words, game.rules, game.level);
  const facts = [
    words.say(game.won ? 'gameWon' : 'gameUnfinished'),
    words.say('moveCount', { count: game.moveCount }),
    showsTime && formatDuration(game.elapsedMs),
  ];
  return html`<i class="day-mark ${game.won ? 'dayWon' : 'dayBegun'}"
      >${icon(game.won ? TICK : ICONS.pause)}</i
    >
    <span>
      <b>${titleOf(words, game)}</b> ${name && html`<small>${name}</small>`}
      <small>${dotted(facts)}</small>
    </span>`;
}
