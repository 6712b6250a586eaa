// The steps from a request to a game on the table, and the intents that ask for one. request.ts has the stages.
import { formatDay } from '../engine/deals/day.js';
import { choiceOn } from '../engine/deals/weekly.js';
import { choiceOf, type Game, isStarted } from '../engine/game.js';
import { type BadInput, isBadInput } from '../engine/message.js';
import { isStandard } from '../engine/rules/rules.js';
import { type Choice, isSameChoice } from '../engine/rules/text/choice.js';
import type { SavedGame } from '../storage/library.js';
import { choose, freshGame } from './chooser.js';
import { isPagesDaily } from './config.js';
import type { DealReason } from './events.js';
import { replaceGame } from './replace-game.js';
import {
  type DealSearch,
  type Found,
  type PageRequest,
  type Pending,
  type Request,
  requestDeal,
  SETTLED,
} from './request.js';
import { canCancelDeal } from './rules.js';
import { gameToResume, isSameBranch } from './saved-games.js';
import { isDealing, notice, type Snapshot } from './state.js';
import { emit, tell } from './table.js';
import { countUp, type State, type World } from './transition.js';

/** The kind of game that New deals. */
export function choiceForNew({ game, askedChoice, config }: Snapshot): Choice {
  if (!game) return askedChoice ?? config.choice;
  const { rules } = choiceOf(game);
  if (askedChoice?.isWeekly && isStandard(rules)) return askedChoice;
  return { rules, level: isStandard(rules) ? (game.level ?? askedChoice?.level ?? null) : null };
}

/** The kind of daily that the calendar shows and opens. */
export const choiceForDaily = ({ game, config }: Snapshot): Choice =>
  game && game.day !== null && !isPagesDaily(config, game.day, choiceOf(game))
    ? choiceOf(game)
    : config.choice;

export const refuse = (state: State, input: BadInput): State =>
  emit(tell(state, { messages: input.problems, refused: input }), { type: 'invalid-input', input });

/** Asks the chooser about a request whose saved games have been read: it names a game, or a search to run first. */
export function decide(state: State, world: World, pending: Pending): State {
  const { request, reason, found, refusal } = pending;
  const decision = choose(request, found, state, world);
  if ('search' in decision)
    return { ...state, dealing: { stage: 'searching', pending, search: decision.search, tried: 0 } };
  const { game, other } = decision;
  const dealt =
    game === state.game
      ? { ...state, dealing: SETTLED }
      : replaceGame(state, world, game, reason === 'new' && isStarted(game) ? 'switch' : reason, other);
  // A daily that was not asked for by its date stands for the current one, however late it is found or resumed.
  const isByDate = request.day !== undefined && !request.today;
  const next = { ...dealt, openedOn: isByDate ? state.today : (game.day ?? state.today) };
  return refusal ? refuse(next, refusal) : next;
}

/** Goes on with a request whose search has ended. */
export function takeFound(
  state: State,
  world: World,
  pending: Pending,
  search: DealSearch,
  found: Found,
): State {
  // A weekly level may change during the search, and the deal that was found is of the old one.
  const request =
    search.kind === 'winnable' ? { ...pending.request, choice: search.choice } : pending.request;
  const next = { ...pending, request, found: { ...pending.found, ...found } };
  if (search.kind !== 'scheduled' || found.scheduled) return decide(state, world, next);
  const text = `${formatDay(search.day)}:${search.dealNumber}`;
  const input = {
    attribute: 'schedule',
    value: text,
    problems: [{ key: 'scheduledDealLost', text }],
  } as const;
  return decide(emit(state, { type: 'invalid-input', input }), world, next);
}

/** Begins to deal for a request, in place of any that is under way. */
export function open(
  state: State,
  world: World,
  request: Request,
  reason: DealReason,
  refusal?: BadInput,
): State {
  // Midnight may pass during the search, which must not give one day the cards of another.
  const dated = request.today ? { ...request, day: state.today } : request;
  const pending = { request: dated, reason, found: {}, refusal };
  const next = { ...countUp(state, 'requests'), askedChoice: request.choice };
  if (request.board) return { ...next, dealing: { stage: 'readingBoard', board: request.board, pending } };
  return request.afresh
    ? decide(next, world, pending)
    : { ...next, dealing: { stage: 'readingSaves', pending } };
}

/** The panel closes at once, so that a slow search can say so on the table. */
const openForPlayer = (state: State, world: World, request: Request, reason: DealReason): State =>
  open({ ...state, panel: undefined }, world, request, reason);

/** The game on the table stands for its own saved copy, since its clock is ahead of that copy's. */
export const restored = ({ game }: Snapshot, saved: SavedGame): Game | undefined =>
  game && isSameBranch(game, saved) ? game : saved.restore();

export const tellDamaged = (state: State): State =>
  state.panel ? { ...state, panelNews: { key: 'gameDamaged' } } : tell(state, notice({ key: 'gameDamaged' }));

function resumeSaved(state: State, world: World, saved?: SavedGame): State {
  const restoredGame = saved && restored(state, saved);
  // A try at a puzzle that was given up stands for the try that followed it.
  const game =
    saved?.winIn && saved.restarted && restoredGame
      ? (gameToResume(world.saved.gamesOf(saved.dealKey), state.today) ??
        freshGame(restoredGame, state.today, world))
      : restoredGame;
  if (!game) return saved ? tellDamaged(state) : state;
  if (state.game && isSameBranch(game, state.game)) return { ...state, panel: undefined };
  // No notice: the player has just come from the other game, and needs no reminder of it.
  return { ...replaceGame(state, world, game, 'switch'), notice: undefined };
}

function restart(state: State, world: World, game?: Game): State {
  if (!game || (isDealing(state) && !canCancelDeal(state))) return state;
  const chosen = game.chosen || game !== state.game;
  return replaceGame(state, world, { ...freshGame(game, state.today, world, game), chosen }, 'restart');
}

/** Whether the untouched daily on the table is in the future, because the device's clock has been put back. */
export const isDailyEarly = ({ game, openedOn, today, config }: Snapshot): boolean =>
  game?.day === openedOn && openedOn > today && openedOn !== config.day && !isStarted(game);

/** An untouched daily gives way to today's, at midnight or when the clock is corrected. */
export function followDate(state: State, world: World): State {
  const { game, present, dailyOutdated } = state;
  if (!game || isDealing(state) || isStarted(game)) return state;
  return isDailyEarly(state) || (present && dailyOutdated && !game.onDay)
    ? open(state, world, { choice: choiceForDaily(state), today: true }, 'midnight')
    : state;
}

/**
 * The rules and level of the daily that Today opens: usually the page's own. From an earlier day's daily, those of
 * one begun today, or else of the same kind.
 */
function choiceForToday(state: State, { saved }: World): Choice {
  const { game, today, dailyOutdated, config } = state;
  const usual = dailyOutdated ? choiceForDaily(state) : config.choice;
  if (!game || game.winIn || (game.day ?? today) >= today) return usual;
  const begun = saved.recent.filter((each) => each.day === today && each.onDay);
  const [latest] = begun;
  return latest && !begun.some((each) => isSameChoice(each, choiceOn(today, usual)))
    ? { rules: latest.rules, level: latest.level }
    : usual;
}

export const dealing = {
  /** A random deal of the kind on the table. */
  newGame: (state: State, world: World): State =>
    openForPlayer(state, world, { choice: choiceForNew(state), afresh: true }, 'new'),

  /** The host's `newGame()`. It outranks attributes set earlier in the same tick, but for the rules that they name. */
  dealAfresh(state: State, world: World, { number, asked }: { number?: unknown; asked: PageRequest }): State {
    const cards = number === undefined || number === null ? {} : requestDeal(number, state.kind);
    if (isBadInput(cards)) return refuse(state, cards);
    const named = isDealing(state) && asked.request && !isBadInput(asked.request) && asked.request.choice;
    const request = { ...cards, choice: named || choiceForNew(state), afresh: true } as const;
    return open({ ...state, pageRequest: asked }, world, request, 'new');
  },

  /** What the player chose in a panel. */
  deal(state: State, world: World, { request }: { request: Request }): State {
    const { day, ...rest } = request;
    const reason = request.today || day !== undefined ? 'switch' : 'new';
    return openForPlayer(state, world, day === state.today ? { ...rest, today: true } : request, reason);
  },

  nextDeal(state: State, world: World): State {
    const dealNumber = (state.game?.dealNumber ?? 0) + 1;
    return openForPlayer(state, world, { choice: choiceForNew(state), dealNumber }, 'new');
  },

  daily: (state: State, world: World): State =>
    openForPlayer(state, world, { choice: choiceForToday(state, world), today: true }, 'switch'),

  /** Calls off the search for a deal. The game on the table goes on. */
  cancel: (state: State): State => (canCancelDeal(state) ? { ...state, dealing: SETTLED } : state),

  restart: (state: State, world: World): State => restart(state, world, state.game),

  playAgain(state: State, world: World, { saved }: { saved: SavedGame }): State {
    const game = restored(state, saved);
    return game ? restart(state, world, game) : tellDamaged(state);
  },

  goBack: (state: State, world: World): State => resumeSaved(state, world, state.previousGame),
  finishYesterday: (state: State, world: World): State => resumeSaved(state, world, state.yesterday),
  resumeSaved: (state: State, world: World, { saved }: { saved: SavedGame }): State =>
    resumeSaved(state, world, saved),
};

declare module './intent.js' {
  interface Intents {
    dealing: typeof dealing;
  }
}
