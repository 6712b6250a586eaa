// A puzzle has one outcome, made from all its tries. Whatever is said of a puzzle is read from here.
import { type Facts, type Game, isStarted } from '../engine/game.js';
import type { SavedGame } from './library.js';

type Try = Facts & { readonly won: boolean };

export interface PuzzleOutcome<Each extends Try = Try> {
  /**
   * The try that stands for the puzzle: the first that solved it, or else the latest. Its `hints` are the whole
   * puzzle's, since a try takes on those of the others at each move.
   */
  readonly game: Each;
  /** The tries that the puzzle took, or has taken so far. Solving it again changes nothing. */
  readonly tries: number;
}

/** `all` are the tries at one puzzle, newest first, and at least one. */
function puzzleOutcome<Each extends Try>(all: readonly Each[]): PuzzleOutcome<Each> {
  const solving = all.findLast(({ won }) => won);
  const game = solving ?? all[0];
  const isCounted = (each: Each): boolean =>
    isStarted(each) &&
    each.preview === game.preview &&
    (!solving || (!each.afterSolving && each.dealtStamp < solving.playedStamp));
  // A try that went on in two tabs is listed twice, and is still one.
  const retriesById = new Map([...all.filter(isCounted), game].map(({ id, retries = 0 }) => [id, retries]));
  const tries = [...retriesById.values()].reduce((sum, retries) => sum + 1 + retries, 0);
  return { game, tries };
}

/** The outcome of the puzzle that `win` solved. That win need not be among the saved `tries`. */
export function outcomeOfWin(win: Game, tries: readonly SavedGame[]): PuzzleOutcome {
  const all = [{ ...win, won: true }, ...tries.filter(({ id }) => id !== win.id)];
  return puzzleOutcome<Try>(all.sort((a, b) => b.playedStamp - a.playedStamp));
}

/** The outcome of each puzzle among these tries. Tries and outcomes are both newest first. */
export function puzzleOutcomes(games: readonly SavedGame[]): PuzzleOutcome<SavedGame>[] {
  const byPuzzle = new Map<string, SavedGame[]>();
  for (const game of games) {
    const tries = byPuzzle.get(game.dealKey);
    if (tries) tries.push(game);
    else byPuzzle.set(game.dealKey, [game]);
  }
  return [...byPuzzle.values()].map(puzzleOutcome);
}
