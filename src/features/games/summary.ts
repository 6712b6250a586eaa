import { html, type TemplateResult } from 'lit';
import { isUnaided } from '../../engine/game.js';
import { has, type HostConfig } from '../../game/config.js';
import type { SavedGame } from '../../storage/library.js';
import { dotted, formatDuration, type GameWords, nameOf } from '../../ui/formats.js';
import { ICONS, icon } from '../../ui/icons.js';

const TICK = 'm6 13 4 4 8-9';

function titleOf(words: GameWords, { day, dealNumber }: SavedGame): string {
  if (day !== null) return words.say('dailyGame', { date: words.date(day) });
  return dealNumber ? words.say('numberedGame', { number: String(dealNumber) }) : words.say('puzzle');
}

/** When the game was last played, by the player's own clock. A game from format 1 may not know. */
function playedOn(words: GameWords, { playedAt }: SavedGame): TemplateResult | '' {
  if (!playedAt) return '';
  const date = new Date(playedAt);
  const style = {
    dateStyle: 'medium',
    timeStyle: 'short',
    calendar: 'gregory',
    numberingSystem: 'latn',
  } as const;
  return html`<small
    ><time datetime=${date.toISOString()}>${date.toLocaleString(words.lang, style)}</time></small
  >`;
}

/** The badge that a win keeps. Badges for a personal best are left out, since a later win may have beaten it. */
function badgeOf(game: SavedGame): 'perfect' | 'underPar' | undefined {
  if (!game.won || !isUnaided(game)) return;
  if (game.perfect) return 'perfect';
  if (game.moveCount < (game.par ?? 0)) return 'underPar';
}

/** A saved game in a few words: its deal or day, its rules unless plain, how far it got, and when. */
export function summary(words: GameWords, game: SavedGame, config: HostConfig): TemplateResult {
  const name = game.winIn ? '' : nameOf(words, game.rules, game.level);
  const facts = [
    words.say(game.won ? 'gameWon' : 'gameUnfinished'),
    words.say('moveCount', { count: game.moveCount }),
    has(config, 'clock') && !game.winIn && formatDuration(game.elapsedMs),
  ];
  const badge = has(config, 'par') && badgeOf(game);
  return html`<i class="day-mark ${game.won ? 'dayWon' : 'dayBegun'}"
      >${icon(game.won ? TICK : ICONS.pause)}</i
    >
    <span>
      <b>${titleOf(words, game)}</b> ${name && html`<small>${name}</small>`}
      <small>${dotted(facts)}</small> ${badge ? html`<small class="badge">${words.say(badge)}</small>` : ''}
      ${playedOn(words, game)}
    </span>`;
}
