// The searches that the coach should have under way.
import { awaitsProof, type Game, isDeadEnd, isFinished, isStarted } from '../../engine/game.js';
import { answerLater } from '../../engine/solver-task.js';
import { has } from '../../game/config.js';
import { lazyPart, loadingJob } from '../../game/features.js';
import { gameList } from '../../game/game-list.js';
import { playable, type Snapshot } from '../../game/state.js';
import type { Job, Jobs } from '../../game/transition.js';
import { knownWins, solutionStart } from './lines.js';
import { type Search, taskFor } from './searches.js';

/** A numbered deal shows its par only with the result, so that search waits until the game is well under way. */
const PAR_AFTER_MS = 3000;

export const solutionView = lazyPart(() => import('./solution.js'));

function searchJob(key: unknown, search: Search): Job {
  const priority = search.kind === 'par' || search.kind === 'proof' ? 'idle' : undefined;
  const isAwaited = !priority && search.kind !== 'warning';
  return {
    key: `${search.kind} ${key}`,
    isAwaited,
    async run({ ports, send }, signal) {
      let reports = 0;
      // Only a wait long enough to show on screen is worth interrupting a screen reader for.
      const onProgress = (): unknown => isAwaited && ++reports === 2 && send('searchIsSlow');
      const answer = await answerLater(taskFor(search), ports.solve, { signal, priority, onProgress });
      if (answer) send(answer);
    },
  };
}

function questionJobs(snapshot: Snapshot, game: Game): Jobs {
  const { questions, config, settings, counts } = snapshot;
  const { parLine } = knownWins.get(snapshot);
  const warns = has(config, 'hint') && game.moveCount > 0 && (settings.checkEveryMove || isDeadEnd(game));
  const toWin = questions.includes('solution') ? solutionStart(game) : questions.includes('hint') && game;
  return [
    toWin && searchJob(`${counts.positions} ${toWin.moveCount}`, { kind: 'win', game: toWin, parLine }),
    questions.includes('check') && searchJob(counts.positions, { kind: 'check', game }),
    questions.includes('rewind') && searchJob(counts.positions, { kind: 'rewind', game }),
    warns && snapshot.present && searchJob(counts.positions, { kind: 'warning', game }),
  ];
}

function parJob(game: Game): Job | false {
  const isDue = game.day !== null || isFinished(game) || (isStarted(game) && game.elapsedMs > PAR_AFTER_MS);
  return game.par === null && isDue && searchJob(game.id, { kind: 'par', game });
}

/**
 * A proof takes much time and memory, so only a win that is on show gets one: on its result, or as the latest in a list
 * of games, where a reload or a new deal had cut the proof short.
 */
function proofJob(snapshot: Snapshot): Job | false | undefined {
  const { config, result } = snapshot;
  const listed = gameList.get(snapshot)?.find(({ won }) => won);
  const isCutShort = listed && awaitsProof(listed);
  const game =
    result && awaitsProof(result) && result === snapshot.game ? result : isCutShort && listed.restore();
  return game && has(config, 'par') && searchJob(game.id, { kind: 'proof', game });
}

export function jobs(snapshot: Snapshot): Jobs {
  const { game, present, questions, study } = snapshot;
  const inPlay = playable(snapshot);
  const showsSolution = questions.includes('solution') || study?.kind === 'solution';
  return [
    ...(inPlay ? questionJobs(snapshot, inPlay) : []),
    present && game && parJob(game),
    present && proofJob(snapshot),
    showsSolution && loadingJob('solution', solutionView, true),
  ];
}
