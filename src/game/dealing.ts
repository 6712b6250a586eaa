// Intents that change which game is on the table.
import { formatDay } from '../engine/deals/day.js';
import { choiceOf, type Game, isFinished, isStarted, movedAt } from '../engine/game.js';
import type { SavedGame } from '../storage/library.js';
import { type BadInput, isBadInput } from '../engine/message.js';
import { isStandard } from '../engine/rules/rules.js';
import type { Step } from '../engine/rules/step.js';
import type { Choice } from '../engine/rules/text/choice.js';
import { choose, freshGame } from './chooser.js';
import type { DealReason } from './events.js';
import { notice } from './notices.js';
import { type MadePuzzle, type Request, requestDeal } from './request.js';
import { isSameBranch } from './saved-games.js';
import { countUp, isDealing, type Snapshot, type State, type World } from './state.js';
import { emit, put, tell } from './table.js';

/** The kind of game that New deals. */
export function choiceForNew({ game, askedChoice, config }: Snapshot): Choice {
  if (!game) return askedChoice ?? config.choice;
  const { rules } = choiceOf(game);
  return { rules, level: isStandard(rules) ? (game.level ?? askedChoice?.level ?? null) : null };
}

/** The kind of daily that the calendar shows and opens. */
export const choiceForDaily = ({ game, config }: Snapshot): Choice =>
  game && game.day !== null ? choiceOf(game) : config.choice;

export const refuse = (state: State, input: BadInput): State =>
  emit(tell(state, { messages: input.problems, isAboutInput: true }), { type: 'invalid-input', input });

/** Asks the chooser about the pending request, and does what it says. */
function decide(state: State, world: World): State {
  const { request, reason, found, refusal } = state.pending!;
  const decision = choose(request, found, state, world);
  if ('search' in decision) return { ...state, pending: { ...state.pending!, search: decision.search } };
  const { game, other } = decision;
  const next =
    game === state.game
      ? { ...state, pending: undefined }
      : put(state, world, game, reason === 'new' && isStarted(game) ? 'switch' : reason, other);
  const followsToday = !!request.today || (game.day !== null && request.day === undefined);
  const dealt = { ...next, followsToday, dailyOutdated: followsToday && game.day! < state.today };
  return refusal ? refuse(dealt, refusal) : dealt;
}

/** The latest request always wins. */
export function open(
  state: State,
  world: World,
  request: Request,
  reason: DealReason,
  refusal?: BadInput,
): State {
  // Midnight may pass during the search, which must not give one day the cards of another.
  const dated = request.today ? { ...request, day: state.today } : request;
  const next = {
    ...countUp(state, 'requests'),
    askedChoice: request.choice,
    pending: { request: dated, reason, found: {}, refusal },
  };
  return request.afresh ? decide(next, world) : next;
}

/** The panel closes at once, so that a slow search can say so on the table. */
const openForPlayer = (state: State, world: World, request: Request, reason: DealReason): State =>
  open({ ...state, panel: undefined }, world, request, reason);

/** The game on the table stands for its own saved copy, since its clock is ahead of that. */
export const restored = ({ game }: Snapshot, saved: SavedGame): Game | undefined =>
  game && isSameBranch(game, saved) ? game : saved.restore();

export const tellDamaged = (state: State): State =>
  state.panel ? { ...state, panelNews: { key: 'gameDamaged' } } : tell(state, notice({ key: 'gameDamaged' }));

function resumeSaved(state: State, world: World, saved?: SavedGame): State {
  const game = saved && restored(state, saved);
  if (!game) return saved ? tellDamaged(state) : state;
  if (game === state.game) return { ...state, panel: undefined };
  // The player has just come from the other game, and needs no reminder of it.
  return { ...put(state, world, game, 'switch'), notice: undefined };
}

function restart(state: State, world: World, game?: Game): State {
  if (!game || isDealing(state)) return state;
  const chosen = game.chosen || game !== state.game;
  return put(state, world, { ...freshGame(game, state.today, world, game), chosen }, 'restart');
}

/** At midnight an untouched daily gives way to the new one, and one under way gets that on offer. */
export function followDate(state: State, world: World): State {
  const { game, followsToday, today } = state;
  if (!game || !state.present) return state;
  const dailyOutdated = !!followsToday && game.day! < today;
  if (dailyOutdated && !isDealing(state) && !isStarted(game) && !game.onDay)
    return open(state, world, { choice: choiceOf(game), today: true }, 'midnight');
  const isNews = dailyOutdated && !state.dailyOutdated;
  return { ...(isNews ? tell(state, notice({ key: 'newDaily' }, 'daily')) : state), dailyOutdated };
}

export const dealing = {
  /** A random deal of the kind on the table. */
  newGame: (state: State, world: World): State =>
    openForPlayer(state, world, { choice: choiceForNew(state), afresh: true }, 'new'),

  /** The host's `newGame()`, which outranks attributes set earlier in the same tick. */
  dealAfresh(state: State, world: World, { number, choice }: { number?: unknown; choice?: Choice }): State {
    const cards = number === undefined || number === null ? {} : requestDeal(number, state.kind);
    if (isBadInput(cards)) return refuse(state, cards);
    const request = { ...cards, choice: choice ?? choiceForNew(state), afresh: true } as const;
    return open({ ...state, expectsRequest: false }, world, request, 'new');
  },

  /** What the player chose in a panel. */
  deal(state: State, world: World, { request }: { request: Request }): State {
    const { day, ...rest } = request;
    const isDaily = request.today || day !== undefined;
    return openForPlayer(
      state,
      world,
      day === state.today ? { ...rest, today: true } : request,
      isDaily ? 'switch' : 'new',
    );
  },

  nextDeal: (state: State, world: World): State =>
    openForPlayer(
      state,
      world,
      { choice: choiceForNew(state), dealNumber: state.game!.dealNumber! + 1 },
      'new',
    ),

  daily(state: State, world: World): State {
    const choice = state.dailyOutdated ? choiceForDaily(state) : state.config.choice;
    return openForPlayer(state, world, { choice, today: true }, 'switch');
  },

  restart: (state: State, world: World): State => restart(state, world, state.game),

  playAgain(state: State, world: World, { saved }: { saved: SavedGame }): State {
    const game = restored(state, saved);
    return game ? restart(state, world, game) : tellDamaged(state);
  },

  goBack: (state: State, world: World): State => resumeSaved(state, world, state.previousGame),
  finishYesterday: (state: State, world: World): State => resumeSaved(state, world, state.yesterday),
  resumeSaved: (state: State, world: World, { saved }: { saved: SavedGame }): State =>
    resumeSaved(state, world, saved),

  /** A new game of the deal being studied, with these moves played. Being shown the way there counts as a hint. */
  playFrom(state: State, world: World, { steps }: { steps: readonly Step[] }): State {
    const { study, now, today } = state;
    const studied = study!.game.id === state.game!.id ? state.game! : study!.game;
    const fresh = freshGame(studied, today, world, studied);
    // The winning move is the player's to make.
    const moveCount = steps.length - Number(isFinished({ ...fresh, steps, moveCount: steps.length }));
    const helped = { ...fresh, steps, moveCount, hints: fresh.hints || 1 };
    if (!moveCount) return put(state, world, helped, 'restart');
    const moment = { replicaId: world.newId.slice(0, 6), stamp: world.stamp, now, today };
    const game = movedAt({ ...helped, headStart: true, elapsedMs: studied.elapsedMs }, moment);
    return emit(put(state, world, game, 'restart'), { type: 'start', game });
  },

  /** The saved games of the pending request have been read. */
  requestRead: decide,

  dealFound(state: State, world: World, { dealNumber }: { dealNumber: number | null }): State {
    const pending = state.pending!;
    const search = pending.search!;
    const next = {
      ...state,
      pending: { ...pending, found: { ...pending.found, [search.kind]: dealNumber } },
    };
    if (search.kind !== 'scheduled' || dealNumber) return decide(next, world);
    const text = `${formatDay(search.day)}:${search.dealNumber}`;
    const input = {
      attribute: 'schedule',
      value: text,
      problems: [{ key: 'scheduledDealLost', text }],
    } as const;
    return decide(emit(next, { type: 'invalid-input', input }), world);
  },

  puzzleMade: (state: State, world: World, { puzzle }: { puzzle: MadePuzzle }): State =>
    decide({ ...state, pending: { ...state.pending!, found: { puzzle } } }, world),

  minutePassed: (state: State, world: World): State => followDate(countUp(state, 'minutes'), world),
};
