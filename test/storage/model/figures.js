// The records, pictures and badges as the docs word them, worked out slowly from a plain list of games. It shares no
// code with src/.
//
// A game is { cells, dealNumber, day, onDay, wasReset, movedAt, leftAt: [moment], sparedAt, win }, and a win is
// { at, day, moveCount, elapsedMs, hints, par }. Days and moments are counts. `leftAt` has the moments at which
// another deal was begun with the game left, and `sparedAt` the one at which it was a daily left for the next day's.

const least = (values) => (values.length ? Math.min(...values) : null);

/** The number of days in a row, ending with `last`, that are among `days`. */
const streakTo = (days, last) => (days.has(last) ? 1 + streakTo(days, last - 1) : 0);

function dailyStreaks(games, today) {
  const kept = new Set(
    games.filter(({ day, onDay, win }) => onDay && win?.day <= day + 1).map(({ day }) => day),
  );
  const canKeepYesterday = !kept.has(today - 1) && games.some(({ day, onDay }) => onDay && day === today - 1);
  const atStake = canKeepYesterday ? streakTo(kept, today - 2) : 0;
  return {
    dailyStreak: atStake || streakTo(kept, today) || streakTo(kept, today - 1),
    bestDailyStreak: Math.max(0, ...[...kept].map((day) => streakTo(kept, day))),
    streakAtStake: atStake > 0,
  };
}

function winStreaks(games, today) {
  const lastEnd = Math.max(0, ...games.flatMap(({ leftAt }) => leftAt));
  const isWonInTime = ({ day }) => games.some((game) => game.day === day && game.win?.day <= day + 1);
  // A streak that has ended anyway is measured without a daily that is still unwon.
  const endsAfterAll = (game) =>
    game.sparedAt && !isWonInTime(game) && (today > game.day + 1 || game.sparedAt <= lastEnd);
  const moments = games.flatMap((game) => [
    ...game.leftAt.map((at) => [at, '|']),
    ...(endsAfterAll(game) ? [[game.sparedAt, '|']] : []),
    ...(game.win ? [[game.win.at, 'W']] : []),
  ]);
  const story = moments
    .sort(([a], [b]) => a - b)
    .map(([, mark]) => mark)
    .join('');
  const lengths = story.split('|').map(({ length }) => length);
  return { winStreak: lengths.at(-1), bestWinStreak: Math.max(...lengths) };
}

const countedGames = (games, cells) =>
  games.filter((game) => game.cells === cells && (game.win || !game.wasReset));

export function figuresOf(games, cells, today) {
  const counted = countedGames(games, cells);
  const wins = counted.flatMap(({ win }) => win ?? []);
  const best = (field) => least(wins.map((win) => win[field]));
  const isHelped = (field, value = best(field)) =>
    value !== null && wins.every((win) => win[field] !== value || win.hints > 0);
  return {
    played: counted.length,
    won: wins.length,
    bestTimeMs: best('elapsedMs'),
    fewestMoves: best('moveCount'),
    bestTimeHelped: isHelped('elapsedMs'),
    fewestMovesHelped: isHelped('moveCount'),
    ...winStreaks(counted, today),
    ...dailyStreaks(games, today),
  };
}

export function picturesOf(games, cells) {
  const outcomes = countedGames(games, cells)
    .sort((a, b) => a.movedAt - b.movedAt)
    .map(({ win }) => ({ won: !!win, overPar: win?.par ? win.moveCount - win.par : null }));
  const wins = countedGames(games, cells).flatMap(({ win }) => win ?? []);
  const mean = (field) => (wins.length ? wins.reduce((sum, win) => sum + win[field], 0) / wins.length : null);
  const between = (least, most) =>
    outcomes.filter(({ overPar }) => overPar !== null && least <= overPar && overPar <= most).length;
  return {
    bands: [
      between(-Infinity, 0),
      between(1, 5),
      between(6, 10),
      between(11, 20),
      between(21, 40),
      between(41, Infinity),
    ],
    unrated: outcomes.filter(({ won, overPar }) => won && overPar === null).length,
    latest: outcomes.slice(-30),
    averageMoves: mean('moveCount'),
    averageTimeMs: mean('elapsedMs'),
  };
}

/** A badge for a best is earned without help, and by beating the old one. */
export function badgeOf({ cells, dealNumber, day, win }, others) {
  const earlier = others.filter((game) => game.win && game.cells === cells);
  const ofDeal = earlier.filter((game) => game.dealNumber === dealNumber && game.day === day);
  const beats = (games, score) => games.length > 0 && games.every((game) => score(win) < score(game.win));
  const moves = ({ moveCount }) => moveCount;
  if (win.hints) return undefined;
  if (beats(ofDeal, moves)) return 'newBest';
  if (win.moveCount < win.par) return 'underPar';
  if (beats(earlier, moves)) return 'shortestYet';
  return beats(earlier, ({ elapsedMs }) => Math.floor(elapsedMs / 1000)) ? 'fastestYet' : undefined;
}
