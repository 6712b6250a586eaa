export const DEFAULT_SETTINGS = {
  oneTap: false,
  fourColours: false,
  hideClock: false,
  noLetterKeys: false,
  sound: false,
  /** The coach checks after every move that the game can still be won. */
  checkEveryMove: false,
};

export type Settings = Readonly<typeof DEFAULT_SETTINGS>;
