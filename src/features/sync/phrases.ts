/** Sync: why one failed, for the host's `sync` event, and the question about games played before signing in. */
export const phrases = {
  syncUnreachable: 'The sync server could not be reached.',
  syncRefused: 'The sync server answered with status {number}.',
  syncOtherReader: 'The signed-in reader is not the one that storage-key names.',
  syncForeign: 'The answer is a redirect or lacks this account’s Freecell-Key header.',
  syncTooLarge: 'The saved games are too large for the sync server. They stay on this device.',
  addGuestGames: 'Some games were played here without signing in. Add them to your account?',
  addThem: 'Add them',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    sync: typeof phrases;
  }
}
