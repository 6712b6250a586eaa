import { find } from './screen.js';

export const WIN_OF_DEAL_1 = `6a 6b 6b 67 57 76v3 87 18 52 5c 5d 56 c5 1c 15 16 b1 a6 71 7a 7b 73 d7 c3 5h 5c
  25v2 82 85 8h 8h 28v3 27 57 47 27 a7 15v4 14 31v3 3h 34 35 13 85 41v3 34 31 61
  43v5 42 74 46v9 43 42 24v3 34 23v1`.split(/\s+/);

/** The text of an export: wins of deal 1 in par, oldest first, each with its own changes. */
export const pastGames = (changes) =>
  JSON.stringify({
    format: 2,
    games: changes.map((change, index) => ({
      ...{ id: `game-${index}`, variant: 'freecell', cells: 4, dealNumber: 1, playedStamp: index + 1 },
      ...{
        status: 'won',
        moves: WIN_OF_DEAL_1,
        par: WIN_OF_DEAL_1.length,
        elapsedMs: 90_000,
        version: { tab: 1 },
      },
      ...change,
    })),
  });

export const ERASES_FIRST_GAME = JSON.stringify({
  format: 2,
  games: [],
  erased: [{ id: 'game-0', version: { tab: 1 } }],
});

export function loadFile(game, file) {
  const picker = find(game, '[type=file]');
  const transfer = new DataTransfer();
  transfer.items.add(file);
  picker.files = transfer.files;
  picker.dispatchEvent(new Event('change'));
}
