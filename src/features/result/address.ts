import { formatDay } from '../../engine/deals/day.js';
import { choiceOf, type Game } from '../../engine/game.js';
import { isPagesDaily } from '../../game/config.js';
import { loadedParts } from '../../game/features.js';
import { sharedAddress } from '../../game/links/shared-address.js';
import type { Snapshot } from '../../game/state.js';
import { canonicalOf } from '../../ui/page-address.js';

/** Where a shared result leads: to that very game with `links`, and otherwise to the page of its day. */
export function addressOfWin(snapshot: Snapshot, game: Game, page: Document): string | undefined {
  const { config, today } = snapshot;
  const token =
    config.links && [...loadedParts].find(({ writeLink }) => writeLink)?.writeLink?.(game, snapshot);
  const { day } = game;
  // A date opens the page's own daily, so it cannot stand for one of other rules or of another level.
  const isByDate = day !== null && day < today && (game.winIn || isPagesDaily(config, day, choiceOf(game)));
  const date = isByDate ? formatDay(day) : undefined;
  return sharedAddress({ href: page.URL, canonical: canonicalOf(page) }, config.shareUrl, token || date);
}
