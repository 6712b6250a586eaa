/** The solution of a game. */
export const phrases = {
  winIn: { one: 'A win in {count} move', other: 'A win in {count} moves' },
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    solution: typeof phrases;
  }
}
