// Games played before signing in lie under the unnamed key. They may be someone else's, so the player is asked.
import type { Library } from '../../storage/library.js';

export const settleGuestGames = (account: Library): void =>
  account.changeSettings({ guestGamesSettled: true });

/**
 * Whether to offer the guest's games. If there are none to add at an account's first sync, they are never offered.
 */
export async function hasGuestGames(account: Library, openGuest: () => Library): Promise<boolean> {
  if (account.settings.guestGamesSettled) return false;
  const guest = openGuest();
  const preview = await account.previewRestore(await guest.exportData());
  const hasGames = !('key' in preview) && preview.changesAnything;
  if (!hasGames && !guest.isFailing) settleGuestGames(account);
  return hasGames;
}

/** Copies the guest's games, and erases nothing on either side. */
export async function addGuestGames(account: Library, guest: Library): Promise<void> {
  const outcome = await account.restore(await guest.exportData(), { erase: false });
  // If the games could not be kept, the player is asked again.
  if (!('key' in outcome)) settleGuestGames(account);
}
