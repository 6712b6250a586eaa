// Intents that ask the solver about the game, and those that bring its answers. searches.ts has the searches.
import { describeMove } from '../../engine/coach/narration.js';
import { type Game, isDeadEnd, movesLeft, positionOf } from '../../engine/game.js';
import { lossNotice } from '../../game/notices.js';
import { showPanel, showStudy } from '../../game/panels.js';
import { undo } from '../../game/play.js';
import { type Line, notice, playable } from '../../game/state.js';
import { countHelp } from '../../game/studies.js';
import { amend, emit, saveOther, tell } from '../../game/table.js';
import type { State, World } from '../../game/transition.js';
import { knownWins, restOf, solutionStart } from './lines.js';

/** What the player can ask the solver about the position on the table. */
type CoachQuestion = 'hint' | 'solution' | 'check' | 'rewind';

const answered = (state: State, ...done: CoachQuestion[]): State => ({
  ...state,
  questions: state.questions.filter((question) => !done.some((each) => each === question)),
});

/** Unless the steps are known to win, the first is only the solver's best guess. */
function showHint(state: State, world: World, game: Game, [first]: Line['steps'], wins: boolean): State {
  const { reason, ...step } = first;
  const position = positionOf(game);
  const counted = state.hint ? state : countHelp(state, world);
  const said = notice([
    { key: wins ? 'hintIs' : 'hintGuess' },
    describeMove(position, step),
    ...(reason ? [reason] : []),
  ]);
  return {
    ...tell(emit(counted, { type: 'hint', game: counted.game ?? game, step }), said),
    hint: step,
    pick: undefined,
  };
}

/**
 * Answers a request for a hint or the solution, if a win from here is known. Hints keep to one line, so cannot
 * loop.
 */
function answerFromKnownWin(state: State, world: World): State {
  const game = playable(state);
  if (!game) return state;
  const { parLine, hintLine } = knownWins.get(state);
  const winOf = (from: Game, question: CoachQuestion): Line['steps'] | undefined =>
    state.questions.includes(question)
      ? [parLine, hintLine]
          .map((line) => restOf(line, positionOf(from)))
          .find((steps) => steps && steps.length <= movesLeft(from))
      : undefined;
  const hinted = winOf(game, 'hint');
  let next = hinted ? showHint(answered(state, 'hint'), world, game, hinted, true) : state;
  const from = solutionStart(game);
  const steps = winOf(from, 'solution');
  if (!steps) return next;
  next = countHelp(answered(next, 'solution'), world);
  return showStudy(next, { kind: 'solution', game: next.game ?? game, start: positionOf(from), steps });
}

function ask(state: State, world: World, question: CoachQuestion): State {
  if (!playable(state)) return state;
  const next = { ...state, questions: [...answered(state, question).questions, question] };
  return answerFromKnownWin(question === 'hint' ? next : showPanel(next), world);
}

export const intents = {
  hint: (state: State, world: World): State => ask(state, world, 'hint'),
  solution: (state: State, world: World): State => ask(state, world, 'solution'),
  /** "Can I still win?" */
  check: (state: State, world: World): State => ask(state, world, 'check'),
  /** Undoes moves back to the last position that can be won. */
  rewind: (state: State, world: World): State => ask(state, world, 'rewind'),

  winFound(state: State, world: World, lines: { parLine?: Line; hintLine?: Line }): State {
    const known = knownWins.get(state);
    const { parLine = known.parLine, hintLine = known.hintLine } = lines;
    const next = knownWins.set(state, { parLine, hintLine });
    const { game } = state;
    const par = game?.par === null ? restOf(parLine, game.start)?.length : undefined;
    return answerFromKnownWin(par ? amend(next, world, { par }) : next, world);
  },

  /** The solver's budget ran out. `guess` is the move that looked best. */
  noWinFound(state: State, world: World, { guess }: { guess: Line['steps'] }): State {
    const next = answered(state, 'hint', 'solution');
    return state.game && guess.length && state.questions.includes('hint')
      ? showHint(next, world, state.game, guess, false)
      : tell(next, notice({ key: 'undecided' }));
  },

  checked: (state: State, _: World, { canWin }: { canWin: boolean }): State =>
    tell(answered(state, 'check'), notice({ key: canWin ? 'winnable' : 'undecided' })),

  /** If the player did not ask, a dead end gets no further message unless the deal itself is lost. */
  lossProved(
    state: State,
    world: World,
    { lost, wasAsked }: { lost: 'position' | 'deal'; wasAsked: boolean },
  ): State {
    if (!wasAsked && lost === 'position' && state.game && isDeadEnd(state.game)) return state;
    // In a puzzle, to learn that a move was wrong is much of the answer.
    const isHelp = state.game?.winIn && !state.lost && !isDeadEnd(state.game);
    const counted = isHelp ? countHelp(state, world) : state;
    const next = wasAsked
      ? { ...answered(counted, 'hint', 'solution', 'check'), notice: undefined, lost }
      : { ...counted, lost };
    return { ...next, announcement: lossNotice(next)?.messages ?? [] };
  },

  /** `moveCount` is the number of moves to the last winnable position, or -1 if none is known. */
  turningPointFound(state: State, world: World, { moveCount }: { moveCount: number }): State {
    let next = answered(state, 'rewind');
    if (moveCount < 0) return tell(next, notice({ key: 'undecided' }));
    const count = (state.game?.moveCount ?? 0) - moveCount;
    for (let undone = 0; undone < count; undone++) next = undo(next, world);
    return tell(next, notice({ key: 'rewound', count }));
  },

  parFound: (state: State, world: World, { line }: { line: Line }): State =>
    amend(knownWins.set(state, { ...knownWins.get(state), parLine: line }), world, {
      par: line.steps.length,
    }),

  proofEnded: (state: State, world: World, { game, perfect }: { game: Game; perfect: boolean }): State =>
    game.id === state.game?.id ? amend(state, world, { perfect }) : saveOther(state, { ...game, perfect }),

  searchIsSlow: (state: State): State => ({ ...state, announcement: [{ key: 'thinking' }] }),
};

declare module '../../game/intent.js' {
  interface Intents {
    coach: typeof intents;
  }
}
