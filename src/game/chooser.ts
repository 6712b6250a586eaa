// Which game a request means, and which other game is offered beside it.
import { needsSearch, randomDeal } from '../engine/deals/random.js';
import type { Day } from '../engine/deals/day.js';
import { choiceOn } from '../engine/deals/weekly.js';
import {
  dailyKey,
  FRESH_FACTS,
  type Game,
  isFinished,
  isStarted,
  isUnderWay,
  type Origin,
  dealKeyOf,
} from '../engine/game.js';
import type { Message } from '../engine/message.js';
import type { SavedGame } from '../storage/library.js';
import { puzzleOfDay, randomPuzzle } from '../engine/puzzles/numbers.js';
import { deal } from '../engine/rules/deal.js';
import { type Choice, readChoice } from '../engine/rules/text/choice.js';
import { allowsSecondTry, type HostConfig, isPagesDaily } from './config.js';
import type { DealSearch, Found, Request } from './request.js';
import { bestWin, gameToResume, inheritance, isSameBranch, latestGame, openGames } from './saved-games.js';
import type { Snapshot } from './state.js';
import type { World } from './transition.js';

/** A saved game that would otherwise go unnoticed, and the sentence that tells of it. */
export interface OtherGame {
  readonly id: string;
  readonly why: Message;
}

export type Decision = { readonly search: DealSearch } | { readonly game: Game; readonly other?: OtherGame };

type Context = Pick<Snapshot, 'config' | 'kind' | 'today' | 'game' | 'yesterday'>;

const NO_ORIGIN = { dealNumber: null, day: null, level: null, scheduled: false, winIn: null };

const numbered = (dealNumber: number, { rules }: Choice, more?: Partial<Origin>): Origin => ({
  ...NO_ORIGIN,
  dealNumber,
  start: deal(dealNumber, rules),
  ...more,
});

/** The cards of a request that names them. */
function namedOrigin({ start, dealNumber, choice }: Request, config: HostConfig): Origin | undefined {
  if (start) return { ...NO_ORIGIN, start };
  if (dealNumber) return numbered(dealNumber, choice ?? config.choice);
}

const dayOf = (request: Request, today: Day): Day | undefined =>
  request.day ?? (request.today ? today : undefined);

/** The deal whose saved games must be read before `choose` can answer, if it is known beforehand. */
export function dealKeyToRead(request: Request, today: Day, config: HostConfig): string | undefined {
  const day = dayOf(request, today);
  const origin = namedOrigin(request, config);
  return day === undefined ? origin && dealKeyOf(origin) : dailyKey(day, request.choice ?? config.choice);
}

/** A game with no moves. `after` is the one that it is a restart of. */
export function freshGame(origin: Origin, today: Day, world: World, after?: Game): Game {
  const { dealNumber, day, level, scheduled, winIn, start } = origin;
  const tries = world.saved.gamesOf(dealKeyOf(origin)).filter((game) => game.dealNumber === dealNumber);
  // A review shows better moves, so it counts as help even though its game is over.
  const earlier = [
    ...(after ? [after] : []),
    // Having seen a puzzle's answer cannot be undone.
    ...(winIn ? tries : openGames(tries, today)),
    ...tries.filter(({ reviewed }) => reviewed),
  ];
  return {
    ...{ dealNumber, day, level, scheduled, winIn, start },
    ...FRESH_FACTS,
    ...inheritance(earlier),
    ...(winIn && { par: winIn }),
    id: world.newId,
    dealtStamp: world.stamp,
    steps: [],
    moveCount: 0,
  };
}

function daily(
  day: Day,
  choice: Choice,
  found: Found,
  { config, today }: Context,
  world: World,
): Game | DealSearch {
  const listed = isPagesDaily(config, day, choice) ? config.schedule.get(day) : undefined;
  if (listed && found.scheduled === undefined) return { kind: 'scheduled', day, dealNumber: listed, choice };
  const { scheduled } = found;
  const games = world.saved
    .gamesOf(dailyKey(day, choice))
    .filter((game) => (scheduled ? game.dealNumber === scheduled : !game.scheduled));
  const resumed = gameToResume(games, today);
  const number = scheduled ?? found.daily;
  if (resumed || !number) return resumed ?? { kind: 'daily', day, choice };
  return freshGame(
    numbered(number, choice, { day, level: choice.level, scheduled: !!scheduled }),
    today,
    world,
  );
}

function anyGame(
  { choice: asked, afresh }: Request,
  found: Found,
  { config, today }: Context,
  world: World,
): Game | DealSearch {
  const resumed = !afresh && latestGame(world.saved.recent, today, asked)?.restore();
  if (resumed) return resumed;
  const remembered = readChoice(world.saved.settings);
  const choice = choiceOn(today, asked ?? ('rules' in remembered ? remembered : config.choice));
  const number = needsSearch(choice) ? found.winnable : randomDeal(world.chance);
  return number
    ? freshGame(numbered(number, choice, { level: choice.level }), today, world)
    : { kind: 'winnable', choice };
}

function puzzle(
  request: Request,
  { puzzle: made }: Found,
  { config, today }: Context,
  world: World,
): Game | DealSearch {
  const day = dayOf(request, today) ?? null;
  const dealKey = dealKeyToRead(request, today, config);
  const resumed =
    !request.afresh &&
    (dealKey
      ? gameToResume(world.saved.gamesOf(dealKey), today)
      : latestGame(world.saved.recent, today)?.restore());
  if (resumed) return resumed;
  const named = day === null ? request.dealNumber : puzzleOfDay(day);
  const dealNumber = named ?? made?.dealNumber ?? randomPuzzle(world.chance, request.winIn);
  return made?.dealNumber === dealNumber
    ? freshGame({ ...NO_ORIGIN, ...made, day }, today, world)
    : { kind: 'puzzle', dealNumber };
}

/** Of one deal's saved games, the one that opens. Where there is no second try, a win opens on its result. */
export function gameToOpen(games: readonly SavedGame[], { config, today }: Context): Game | undefined {
  const waiting = gameToResume(games, today);
  return isUnderWay(waiting) || allowsSecondTry(config) ? waiting : (bestWin(games)?.restore() ?? waiting);
}

function gameFor(request: Request, found: Found, context: Context, world: World): Game | DealSearch {
  const { today, config } = context;
  const dealKey = request.gameId && dealKeyToRead(request, today, config);
  const named =
    dealKey &&
    world.saved
      .gamesOf(dealKey)
      .find(({ id }) => id === request.gameId)
      ?.restore();
  if (named) return named;
  if (context.kind === 'puzzle') return puzzle(request, found, context, world);
  const day = dayOf(request, today);
  if (day !== undefined)
    return daily(day, choiceOn(day, request.choice ?? config.choice), found, context, world);
  const origin = namedOrigin(request, config);
  if (!origin) return anyGame(request, found, context, world);
  const games = request.afresh ? [] : world.saved.gamesOf(dealKeyOf(origin));
  return gameToOpen(games, context) ?? freshGame(origin, today, world);
}

/** Asking again for the deal on the table leaves it there, unless it is a numbered one that has been won. */
function isOnTable(game: Game, current: Game): boolean {
  if (dealKeyOf(current) !== dealKeyOf(game)) return false;
  if (current.dealNumber !== game.dealNumber) return isUnderWay(current);
  return isFinished(current)
    ? game.day !== null || game.id === current.id
    : isStarted(current) || !isStarted(game);
}

/** The begun, unfinished games of the same deal as `game`, other than `game` itself. */
export const otherTries = (game: Game, today: Day, { saved }: World): SavedGame[] =>
  openGames(saved.gamesOf(dealKeyOf(game)), today).filter(
    (other) => isStarted(other) && !isSameBranch(other, game),
  );

const describeUnfinished = ({ day, dealNumber }: SavedGame): Message =>
  day === null ? { key: 'dealOpen', number: String(dealNumber) } : { key: 'dailyOpen', day };

function otherGame(game: Game, request: Request, context: Context, world: World): OtherGame | undefined {
  const { today, yesterday } = context;
  if (!isUnderWay(context.game)) {
    if (request.today && !isStarted(game) && yesterday && isStarted(yesterday))
      return { id: yesterday.id, why: { key: 'yesterdayOpen' } };
    // After a reload, the page's own deal is back, though the player had gone on to another.
    const latest = context.game ? undefined : latestGame(world.saved.recent, today);
    if (latest?.chosen && isStarted(latest) && latest.id !== game.id && latest.playedStamp > game.playedStamp)
      return { id: latest.id, why: describeUnfinished(latest) };
  }
  const [other] = otherTries(game, today, world);
  return other && { id: other.id, why: { key: 'otherTryOpen' } };
}

/** The game to put on the table, which may be the one that is there; or the search that must come first. */
export function choose(request: Request, found: Found, context: Context, world: World): Decision {
  const game = gameFor(request, found, context, { ...world, newId: (request.idPrefix ?? '') + world.newId });
  if ('kind' in game) return { search: game };
  return !request.afresh && context.game && isOnTable(game, context.game)
    ? { game: context.game }
    : { game, other: otherGame(game, request, context, world) };
}
