export const DEFAULT_SETTINGS = {
  oneTap: false,
  fourColours: false,
  hideClock: false,
  noLetterKeys: false,
  sound: false,
  /** The coach checks after every move that the game can still be won. */
  checkEveryMove: false,
  markDue: false,
  leftHanded: false,
  /** The first visit's offer of lessons has been taken or declined, or a move made. */
  knowsHowToMove: false,
  /** One-tap moves are offered only once. */
  oneTapOffered: false,
  /** The player's own theme, for where the host has set none. */
  theme: 'auto',
  /** The last choice in the New game panel, as the attributes of those names would give it. */
  variant: '',
  cells: '',
  level: '',
  /** The latest dailies and puzzles that were searched for here, as game/remembered-deals.ts writes them. */
  foundDeals: '',
  /** What this device and the server of `sync-url` last agreed on, as JSON. */
  lastSync: '',
  /** The player has answered whether to add the unnamed key's games to this account, or there were none to add. */
  guestGamesSettled: false,
};

export type Settings = Readonly<typeof DEFAULT_SETTINGS>;
