// Intents that ask the solver about the game, and those that bring its answers. searches.ts has the searches.
import { describeMove } from '../engine/coach/narration.js';
import {
  type Facts,
  type Game,
  helped,
  isDeadEnd,
  movesLeft,
  playedSteps,
  positionOf,
} from '../engine/game.js';
import type { SavedGame } from '../storage/library.js';
import { restored, tellDamaged } from './dealing.js';
import { lossNotice, notice } from './notices.js';
import { undo } from './play.js';
import { restOf, solutionStart } from './lines.js';
import { type Line, playable, type CoachQuestion, type State, type Study, type World } from './state.js';
import { amend, emit, saveOther, tell } from './table.js';

const countHelp = (state: State, world: World): State =>
  amend({ ...state, takesLateSave: false }, world, helped(state.game!));

/** The table is drawn anew afterwards, and must not celebrate again. */
const showStudy = (state: State, study: Study): State => ({
  ...state,
  study,
  panel: undefined,
  flight: undefined,
  pick: undefined,
});

export const answered = (state: State, ...done: CoachQuestion[]): State => ({
  ...state,
  questions: state.questions.filter((question) => !done.includes(question)),
});

/** Unless the steps are known to win, the first is only the solver's best guess. */
function showHint(state: State, world: World, [first]: Line['steps'], wins: boolean): State {
  const { reason, ...step } = first;
  const position = positionOf(state.game!);
  const counted = state.hint ? state : countHelp(state, world);
  const said = notice([
    { key: wins ? 'hintIs' : 'hintGuess' },
    describeMove(position, step),
    ...(reason ? [reason] : []),
  ]);
  return {
    ...tell(emit(counted, { type: 'hint', game: counted.game!, step }), said),
    hint: step,
    pick: undefined,
  };
}

/** Answers a wish for a hint or for the solution, if a win from here is known. Keeping to one line, hints cannot loop. */
function answerFromKnownWin(state: State, world: World): State {
  const winOf = (game: Game, question: CoachQuestion): Line['steps'] | undefined =>
    state.questions.includes(question)
      ? [state.parLine, state.hintLine]
          .map((line) => restOf(line, positionOf(game)))
          .find((steps) => steps && steps.length <= movesLeft(game))
      : undefined;
  const hinted = winOf(state.game!, 'hint');
  let next = hinted ? showHint(answered(state, 'hint'), world, hinted, true) : state;
  const from = solutionStart(state.game!);
  const steps = winOf(from, 'solution');
  if (!steps) return next;
  next = countHelp(answered(next, 'solution'), world);
  return showStudy(next, { kind: 'solution', game: next.game!, start: positionOf(from), steps });
}

function ask(state: State, world: World, question: CoachQuestion): State {
  if (!playable(state)) return state;
  const next = { ...state, questions: [...answered(state, question).questions, question] };
  return answerFromKnownWin(question === 'hint' ? next : { ...next, panel: undefined }, world);
}

/** The better lines that a review shows count as help with that deal. */
function review(state: State, world: World, game: Game, kind: Study['kind'] = 'review'): State {
  const counted =
    game.id === state.game?.id ? countHelp(state, world) : saveOther(state, { ...game, ...helped(game) });
  return showStudy(counted, { kind, game, start: game.start, steps: playedSteps(game) });
}

export const coach = {
  hint: (state: State, world: World): State => ask(state, world, 'hint'),
  solution: (state: State, world: World): State => ask(state, world, 'solution'),
  /** "Can I still win?" */
  check: (state: State, world: World): State => ask(state, world, 'check'),
  /** Undoes moves back to the last position that can be won. */
  rewind: (state: State, world: World): State => ask(state, world, 'rewind'),

  review: (state: State, world: World): State => review(state, world, state.result ?? state.game!),

  /** Shows the win beside that of a challenge link. */
  compare: (state: State, world: World): State => review(state, world, state.result!, 'challenge'),

  reviewSaved(state: State, world: World, { saved }: { saved: SavedGame }): State {
    const game = restored(state, saved);
    return game ? review(state, world, game) : tellDamaged(state);
  },

  winFound: (state: State, world: World, lines: { parLine?: Line; hintLine?: Line }): State =>
    answerFromKnownWin(
      { ...state, parLine: lines.parLine ?? state.parLine, hintLine: lines.hintLine ?? state.hintLine },
      world,
    ),

  /** The solver's budget ran out. `guess` is the move that looked best. */
  noWinFound(state: State, world: World, { guess }: { guess: Line['steps'] }): State {
    const next = answered(state, 'hint', 'solution');
    return guess.length && state.questions.includes('hint')
      ? showHint(next, world, guess, false)
      : tell(next, notice({ key: 'undecided' }));
  },

  checked: (state: State, _: World, { canWin }: { canWin: boolean }): State =>
    tell(answered(state, 'check'), notice({ key: canWin ? 'winnable' : 'undecided' })),

  /** Unasked, it adds nothing to a dead end but that the deal itself is lost. */
  lossProved(
    state: State,
    _: World,
    { lost, wasAsked }: { lost: 'position' | 'deal'; wasAsked: boolean },
  ): State {
    if (!wasAsked && lost === 'position' && isDeadEnd(state.game!)) return state;
    const next = wasAsked
      ? { ...answered(state, 'hint', 'solution', 'check'), notice: undefined, lost }
      : { ...state, lost };
    return { ...next, announcement: lossNotice(next)!.messages };
  },

  /** `moveCount` is that of the last position that can be won, or -1 if none is known. */
  turningPointFound(state: State, world: World, { moveCount }: { moveCount: number }): State {
    let next = answered(state, 'rewind');
    if (moveCount < 0) return tell(next, notice({ key: 'undecided' }));
    while (next.game!.moveCount > moveCount) next = undo(next, world);
    return tell(next, notice({ key: 'rewound', count: state.game!.moveCount - moveCount }));
  },

  parFound: (state: State, world: World, { line }: { line: Line }): State =>
    amend({ ...state, parLine: line }, world, { par: line.steps.length }),

  proofEnded: (state: State, world: World, { perfect }: Pick<Facts, 'perfect'>): State =>
    amend(state, world, { perfect }),

  searchIsSlow: (state: State): State => ({ ...state, announcement: [{ key: 'thinking' }] }),
};
