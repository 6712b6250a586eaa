/** Saved games, files, and what a host has set. */
export const enData = {
  gameDamaged: 'That game’s moves are damaged, so it has been set aside.',
  dataNotText: 'Saved games must be given as text.',

  badFeature: '“{text}” is not a feature. Choose from: {allowed}.',
  badDefault: '“{text}” is not a setting. Choose from: {allowed}.',
  badShareUrl: '“{text}” is not an http or https address. Shared text gives the page’s own.',
  badSyncUrl: '“{text}” is not an address of this page’s origin. Nothing is synced.',
  syncNeedsKey: 'sync-url needs a storage-key that names the account. Nothing is synced.',
  badZone: '“{text}” is not a time zone, such as Europe/Rome or local. Days follow UTC.',
  badScheduleEntry: '“{text}” is not a date with a deal number, such as 2027-01-01:617.',
  scheduledTwice: '“{text}” gives its day a second deal, so that day keeps the usual one.',
  scheduledDealLost: 'The deal of “{text}” cannot be won, so that day keeps the usual one.',
};
