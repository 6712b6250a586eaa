// From the token in an address to the request for its game. Anyone can write a token, so nothing in it is believed unchecked.
import { dealKeyToRead } from '../../game/chooser.js';
import { has } from '../../game/config.js';
import type { LinkContext, OpenedLink } from '../../game/links.js';
import type { Request } from '../../game/request.js';
import type { Snapshot } from '../../game/state.js';
import { chooseDaily } from '../../engine/deals/choose.js';
import type { Day } from '../../engine/deals/day.js';
import { FRESH_FACTS, type Game, type Origin } from '../../engine/game.js';
import type { SavedGame } from '../../storage/library.js';
import type { Solver } from '../../engine/solver-task.js';
import { answerLater, type SolverTask } from '../../engine/solver-task.js';
import { LAST_PUZZLE, puzzleOfDay } from '../../engine/puzzles/numbers.js';
import { deal, isDealNumber } from '../../engine/rules/deal.js';
import { isWon, type Position } from '../../engine/rules/position.js';
import { rulesKey } from '../../engine/rules/rules.js';
import { playLine, positionAfter } from '../../engine/rules/step.js';
import { readChoice } from '../../engine/rules/text/choice.js';
import { type LinkedGame, readToken } from './token.js';

/** The cards that the link's moves must win, and in how many moves at most. */
async function cardsOf(
  linked: LinkedGame,
  solve: Solver,
): Promise<{ position: Position; winIn?: number } | undefined> {
  const { variant, dealNumber } = linked;
  if (variant === 'puzzle') {
    if (!dealNumber || dealNumber > LAST_PUZZLE) return;
    const { choosePuzzle } = await import('../../engine/puzzles/choose.js');
    return answerLater(choosePuzzle(dealNumber), solve);
  }
  const choice = readChoice(linked);
  return 'rules' in choice && isDealNumber(dealNumber)
    ? { position: deal(dealNumber, choice.rules) }
    : undefined;
}

function* pagesDaily({ config, kind }: Snapshot, day: Day): SolverTask<number> {
  if (kind === 'puzzle') return puzzleOfDay(day);
  const listed = config.schedule.get(day);
  const isPlayable =
    listed &&
    (yield { position: deal(listed, config.choice.rules), effort: 'quick' }).status !== 'unsolvable';
  return isPlayable ? listed : yield* chooseDaily(day, config.choice);
}

/** The link's day counts only if these cards and rules are this page's daily for it. */
async function requestFor(
  { day, dealNumber }: LinkedGame,
  start: Position,
  { snapshot, solve }: LinkContext,
): Promise<Request> {
  const { config, kind, today } = snapshot;
  const hasPagesRules = kind === 'puzzle' || rulesKey(start.rules) === rulesKey(config.choice.rules);
  if (day !== null && hasPagesRules && (await answerLater(pagesDaily(snapshot, day), solve)) === dealNumber)
    return { choice: config.choice, ...(day === today ? { today: true } : { day }) };
  return { choice: kind === 'puzzle' ? config.choice : { rules: start.rules, level: null }, dealNumber };
}

/** The page's own game is always open to a link. Any other needs what the player would need to get there. */
function isAllowed(request: Request, { config, today, pending }: Snapshot): boolean {
  const usual = pending!.request;
  if (dealKeyToRead(usual, today) === dealKeyToRead(request, today)) return true;
  if (request.day !== undefined) return has(config, 'archive');
  return has(config, 'new') || (!!request.today && usual.day !== undefined);
}

/** The first game dealt from a link has an id that begins with this, which is how a reload knows of it. */
const idPrefixOf = (token: string): string => `link-${token.slice(1, 6)}-`;

function withSavedGames(
  request: Request,
  idPrefix: string,
  games: readonly SavedGame[],
  { config }: Snapshot,
): Request | undefined {
  const first = games.findLast(({ id }) => id.startsWith(idPrefix));
  const wins = games.filter(({ won }) => won);
  // A numbered deal is played again for a link, and a daily is not.
  if (first && wins.some(({ playedStamp }) => !request.dealNumber || playedStamp >= first.dealtStamp)) return;
  // Where the host allows only one try, the player's own game of a numbered deal is the link's. Otherwise it stays beside it.
  if (request.dealNumber && !has(config, 'restart') && wins.length) return;
  const isNewTry = !first && !!request.dealNumber && has(config, 'restart');
  return { ...request, idPrefix, ...(isNewTry && { afresh: true }) };
}

/**
 * A link to a daily resumes the player's own game, whose id does not tell of the link. This game with no moves does.
 * As a preview of a day that has come, it is never opened, listed or counted.
 */
const receiptOf = (idPrefix: string, origin: Origin, dealtStamp: number): Game => ({
  ...FRESH_FACTS,
  ...origin,
  id: `${idPrefix}opened`,
  dealtStamp,
  preview: true,
  steps: [],
  moveCount: 0,
});

/** Rejects only if the solver cannot be fetched. */
export async function openLink(token: string, context: LinkContext): Promise<OpenedLink> {
  const { snapshot, library, solve } = context;
  const linked = readToken(token);
  if (typeof linked === 'string') return { problem: { key: linked } };
  // It is for another element on this page.
  if ((linked.variant === 'puzzle') !== (snapshot.kind === 'puzzle')) return {};
  if (linked.day !== null && linked.day > snapshot.today) return { problem: { key: 'linkTooEarly' } };

  const cards = await cardsOf(linked, solve);
  const { steps, refusal } = cards ? playLine(cards.position, linked.moves) : { steps: [] };
  const wins =
    cards &&
    !refusal &&
    steps.length <= (cards.winIn ?? Infinity) &&
    isWon(positionAfter(cards.position, steps));
  if (!wins) return { problem: { key: 'linkDamaged' } };

  const request = await requestFor(linked, cards.position, context);
  if (!isAllowed(request, snapshot)) return { problem: { key: 'linkNotOffered' } };
  const dealKey = dealKeyToRead(request, snapshot.today)!;
  await library.load(dealKey);
  const { dealNumber, day, elapsedMs } = linked;
  const { position: start, winIn = null } = cards;
  const origin = { dealNumber, day, start, winIn, level: request.choice!.level, scheduled: false };
  const idPrefix = idPrefixOf(token);
  return {
    request: withSavedGames(request, idPrefix, library.gamesOf(dealKey), snapshot),
    challenge: { dealKey, dealNumber, start, steps, elapsedMs },
    receipt: request.dealNumber ? undefined : receiptOf(idPrefix, origin, library.nextStamp()),
  };
}
