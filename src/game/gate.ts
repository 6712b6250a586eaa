// What the player may do. Buttons, rows, keys and notices all ask here, and so does every intent of the player's.
import { dailyKey, isDeadEnd, isFinished, dealKeyOf } from '../engine/game.js';
import { has, type Permission } from './config.js';
import { lastNumberOf } from './request.js';
import { playable, type Snapshot, statusOf } from './state.js';
import type { BareIntent, Intent } from './update.js';

interface Rule<Of> {
  /** The words of `without` that take it away. The first is the name of its `action` event. */
  readonly needs?: readonly Permission[] | ((snapshot: Snapshot, intent: Of) => (Permission | false)[]);
  /** If not, the player has no button for it. */
  readonly applies?: (snapshot: Snapshot, intent: Of) => unknown;
  /** If not, it would do nothing just now, for the player or for the host. */
  readonly possible?: (snapshot: Snapshot) => unknown;
}

const hasMoves = (snapshot: Snapshot): unknown => playable(snapshot)?.moveCount;
const isOnDaily = ({ game }: Snapshot): boolean => typeof game?.day === 'number';
const isOnOldDaily = ({ game, today, config }: Snapshot): boolean =>
  !!game && game.day !== null && game.day < today - 1 && game.day !== config.day && !game.winIn;
const isDealOnTable = ({ game }: Snapshot, dealKey: string): boolean => !!game && dealKeyOf(game) === dealKey;
const isOtherPastDaily = (snapshot: Snapshot, day: number | null, dealKey: string): boolean =>
  day !== null && day < snapshot.today && !isDealOnTable(snapshot, dealKey);
/** Erasing a game deals it again, which a host that allows one try has ruled out. */
export const allowsSecondTry = ({ config }: Snapshot): boolean =>
  has(config, 'restart') || has(config, 'new');
/** The review of a game that can still be played shows winning lines, which is a hint. */
const reviewNeeds = (isWon: unknown): (Permission | false)[] => ['review', !isWon && 'hint'];

/** An intent that is not listed is always allowed. */
const RULES: { readonly [Type in Intent['type']]?: Rule<Intent & { type: Type }> } = {
  undo: { needs: ['undo'], possible: hasMoves },
  redo: { needs: ['undo'], possible: (snapshot) => playable(snapshot)?.steps[snapshot.game!.moveCount] },
  pause: { possible: playable },
  resume: { possible: (snapshot) => statusOf(snapshot) === 'paused' },

  // An old daily of the player's own can be finished without the archive, but not begun again.
  restart: {
    needs: (snapshot) => ['restart', isOnOldDaily(snapshot) && 'archive'],
    possible: ({ game }) => game,
  },
  newGame: { needs: ['new'] },
  nextDeal: {
    needs: ['new'],
    possible: ({ game, kind }) =>
      game?.day === null && game.dealNumber && game.dealNumber < lastNumberOf(kind),
  },
  // Without New, the only other games are the page's dailies and another try at this deal.
  daily: {
    needs: (snapshot) => [!isOnDaily(snapshot) && 'new'],
    applies: (snapshot) => !isDealOnTable(snapshot, dailyKey(snapshot.today, snapshot.config.choice)),
  },
  goBack: {
    needs: (snapshot) => {
      const { previousGame, game } = snapshot;
      return [
        !!previousGame &&
          previousGame.dealKey !== dealKeyOf(game!) &&
          !(previousGame.day !== null && isOnDaily(snapshot)) &&
          'new',
      ];
    },
    // A try at a puzzle that was given up is not worth going back to.
    applies: ({ previousGame }) => previousGame && !(previousGame.winIn && previousGame.restarted),
  },
  finishYesterday: {
    needs: (snapshot) => [!isOnDaily(snapshot) && 'new'],
    applies: ({ yesterday, game, today }) => yesterday && !(game?.onDay && game.day === today - 1),
  },
  playAgain: {
    needs: (snapshot, { saved }) => [
      isOtherPastDaily(snapshot, saved.day, saved.dealKey) && 'archive',
      'restart',
    ],
  },

  hint: { needs: ['hint'], possible: playable },
  // In a puzzle, a yes would give away the one right move.
  check: { needs: ['hint'], applies: ({ kind }) => kind === 'game', possible: playable },
  solution: { needs: ['hint'], possible: playable },
  rewind: { needs: ['hint', 'undo'], possible: hasMoves },
  // A restart and a rewind in one.
  playFrom: {
    needs: (snapshot) => {
      const game = snapshot.study?.game;
      return [
        'hint',
        'undo',
        'restart',
        !!game && isOtherPastDaily(snapshot, game.day, dealKeyOf(game)) && 'archive',
      ];
    },
    possible: ({ study }) => study,
  },
  review: {
    needs: (snapshot) =>
      reviewNeeds(
        snapshot.study?.kind === 'review'
          ? isFinished(snapshot.study.game)
          : (snapshot.result ?? statusOf(snapshot) === 'won'),
      ),
    applies: (snapshot) =>
      snapshot.result ?? (!playable(snapshot) || snapshot.lost || isDeadEnd(snapshot.game!)),
    possible: (snapshot) =>
      snapshot.kind === 'game' && (snapshot.result ?? (statusOf(snapshot) === 'won' || hasMoves(snapshot))),
  },
  compare: { needs: ['review'], possible: ({ result, challenge }) => result && challenge },
  reviewSaved: {
    needs: (_, { saved }) => reviewNeeds(saved.won),
    applies: (_, { saved }) => saved.moveCount && !saved.winIn,
  },
  // Settings has the switch only where hints are allowed, and the host has been asked about that panel already.
  changeSettings: {
    needs: ({ panel }, { change }) => [!!change.checkEveryMove && panel !== 'settings' && 'hint'],
  },

  result: { possible: (snapshot) => statusOf(snapshot) === 'won' || typeof snapshot.best?.day === 'number' },
  share: { needs: ['share'], possible: ({ result }) => result },
  deleteGame: {
    applies: (snapshot, { saved }) => allowsSecondTry(snapshot) || !isDealOnTable(snapshot, saved.dealKey),
  },
  resetRecords: { applies: allowsSecondTry },

  learn: { needs: ['learn'] },
  new: { needs: ['new'] },
  games: { needs: ['new'] },
  archive: { needs: ['archive'] },
  records: { needs: ['records'] },
  settings: { needs: ['settings'] },
};

/** Each of the questions below takes an intent, or just its name if it carries nothing. */
type Asked = Intent | BareIntent;

export const intentOf = (asked: Asked): Intent =>
  (typeof asked === 'string' ? { type: asked } : asked) as Intent;
const ruleOf = (asked: Asked): Rule<Intent> => (RULES[intentOf(asked).type] ?? {}) as Rule<Intent>;

export function permissionsFor(snapshot: Snapshot, asked: Asked): Permission[] {
  const { needs = [] } = ruleOf(asked);
  return (typeof needs === 'function' ? needs(snapshot, intentOf(asked)) : needs).filter(
    (word) => word !== false,
  );
}

/** Whether `without` leaves it to the player. A puzzle can always be tried again. */
export const isPermitted = (snapshot: Snapshot, asked: Asked): boolean =>
  permissionsFor(snapshot, asked).every(
    (word) => has(snapshot.config, word) || (word === 'restart' && snapshot.kind === 'puzzle'),
  );

/** Whether the player has it at all: if not, it has no button, row or key. */
export function isOffered(snapshot: Snapshot, asked: Asked): boolean {
  const { applies } = ruleOf(asked);
  return isPermitted(snapshot, asked) && (!applies || !!applies(snapshot, intentOf(asked)));
}

/** Whether it would do anything now. This alone binds the host's own calls. */
export function isPossible(snapshot: Snapshot, asked: Asked): boolean {
  const { possible } = ruleOf(asked);
  return !possible || !!possible(snapshot);
}

export const isAvailable = (snapshot: Snapshot, asked: Asked): boolean =>
  isOffered(snapshot, asked) && isPossible(snapshot, asked);
