import type { Snapshot } from '../../game/state.js';
import { formatDay } from '../../engine/deals/day.js';
import type { Game } from '../../engine/game.js';
import { useFeature } from '../../ui/features.js';
import { LINK_FRAGMENT, tokenIn } from '../../ui/link-address.js';

/** Where a shared result leads: to that very game with `links`, and otherwise to the page of its day. */
export function sharedAddress({ config, today }: Snapshot, game: Game, pageAddress: string): string {
  const address = new URL(config.shareUrl ?? pageAddress);
  const token = config.links && useFeature('challenge')?.tokenOf(game);
  // The link that the player came by holds someone else's win.
  if (token || tokenIn(address.href) !== undefined) address.hash = token ? LINK_FRAGMENT + token : '';
  const needsDate = address.searchParams.has('date') || (!token && game.day !== today);
  if (game.day !== null && needsDate) address.searchParams.set('date', formatDay(game.day));
  return address.href;
}
