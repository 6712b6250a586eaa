// From the token in an address to the request for its game. Anyone can write a token, so all of it is checked.
import type { Day } from '../../engine/deals/day.js';
import { isStarted } from '../../engine/game.js';
import { LAST_PUZZLE, puzzleOfDay } from '../../engine/puzzles/numbers.js';
import { deal, isDealNumber } from '../../engine/rules/deal.js';
import { isWon, type Position } from '../../engine/rules/position.js';
import { rulesKey } from '../../engine/rules/rules.js';
import { playLine, positionAfter } from '../../engine/rules/step.js';
import { readChoice } from '../../engine/rules/text/choice.js';
import { answerLater, type Solver, type SolverTask } from '../../engine/solver-task.js';
import { dealKeyToRead } from '../../game/chooser.js';
import { allowsSecondTry } from '../../game/config.js';
import { findDeal } from '../../game/deal-searches.js';
import { puzzleMaker } from '../../game/puzzle-maker.js';
import type { LinkReader } from '../../game/links/reader.js';
import { type Request, requestDay } from '../../game/request.js';
import { bestWin, openGames } from '../../game/saved-games.js';
import type { Snapshot } from '../../game/state.js';
import type { SavedGame } from '../../storage/library.js';
import { lastChallenge } from './challenge.js';
import { type LinkedGame, readToken } from './token.js';

/** The cards that the link's moves must win, and in how many moves at most. */
async function cardsOf(
  linked: LinkedGame,
  solve: Solver,
): Promise<{ position: Position; winIn?: number } | undefined> {
  const { variant, dealNumber } = linked;
  if (variant === 'puzzle') {
    if (!dealNumber || dealNumber > LAST_PUZZLE) return;
    const { choosePuzzle } = await puzzleMaker.load();
    return answerLater(choosePuzzle(dealNumber), solve);
  }
  const choice = readChoice(linked);
  return 'rules' in choice && isDealNumber(dealNumber)
    ? { position: deal(dealNumber, choice.rules) }
    : undefined;
}

function* pagesDaily({ config: { choice, schedule }, kind }: Snapshot, day: Day): SolverTask<unknown> {
  if (kind === 'puzzle') return puzzleOfDay(day);
  const dealNumber = schedule.get(day);
  const listed =
    dealNumber && (yield* findDeal({ kind: 'scheduled', day, dealNumber, choice }, Math.random)).scheduled;
  return listed || (yield* findDeal({ kind: 'daily', day, choice }, Math.random)).daily;
}

/** The link's day counts only if these cards and rules are this page's daily for it. */
async function requestFor(
  { day, dealNumber }: LinkedGame,
  start: Position,
  snapshot: Snapshot,
  solve: Solver,
): Promise<Request> {
  const { config, kind, today } = snapshot;
  const hasPagesRules = kind === 'puzzle' || rulesKey(start.rules) === rulesKey(config.choice.rules);
  if (day !== null && hasPagesRules && (await answerLater(pagesDaily(snapshot, day), solve)) === dealNumber)
    return { choice: config.choice, ...requestDay(day, today) };
  return { choice: kind === 'puzzle' ? config.choice : { rules: start.rules, level: null }, dealNumber };
}

/**
 * A daily opens as it always does: the player's own game, or their result. A numbered deal is played afresh for a link,
 * beside the player's own games of it, and once that is won it opens on the result, or on a rematch that is under way.
 */
function withSavedGames(
  request: Request,
  token: string,
  games: readonly SavedGame[],
  snapshot: Snapshot,
): Request {
  if (!request.dealNumber || !allowsSecondTry(snapshot.config)) return request;
  // The id of the first game dealt from a link has this prefix, so that a reload can find that game.
  const idPrefix = `link-${token.slice(1, 6)}-`;
  const first = games.findLast(({ id }) => id.startsWith(idPrefix));
  if (!first) return { ...request, idPrefix, afresh: true };
  const since = games.filter(({ playedStamp }) => playedStamp >= first.dealtStamp);
  const win = bestWin(since);
  return {
    ...request,
    idPrefix,
    gameId: win && (openGames(since, snapshot.today).find(isStarted) ?? win).id,
  };
}

export const readLink: LinkReader = async (token, { current, storage, ports: { solve } }) => {
  const snapshot = current();
  const { today, config, kind } = snapshot;
  const linked = readToken(token);
  if (typeof linked === 'string') return { key: linked };
  if ((linked.variant === 'puzzle') !== (kind === 'puzzle')) return;
  if (linked.day !== null && linked.day > today) return { key: 'linkTooEarly' };

  const cards = await cardsOf(linked, solve);
  if (!cards) return { key: 'linkDamaged' };
  const { position: start, winIn = Infinity } = cards;
  const { steps, refusal } = playLine(start, linked.moves);
  if (refusal || steps.length > winIn || !isWon(positionAfter(start, steps))) return { key: 'linkDamaged' };

  const request = await requestFor(linked, start, snapshot, solve);
  const dealKey = dealKeyToRead(request, today, config) ?? '';
  await storage.library.load(dealKey);
  const { dealNumber, elapsedMs, score } = linked;
  return {
    request: withSavedGames(request, token, storage.library.gamesOf(dealKey), snapshot),
    onOpen: (state) => lastChallenge.set(state, { dealKey, dealNumber, start, steps, elapsedMs, score }),
  };
};
