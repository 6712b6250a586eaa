// The searches that the coach should have under way.
import { type Game, isDeadEnd, isFinished, isStarted, isUnaided } from '../../engine/game.js';
import { answerLater } from '../../engine/solver-task.js';
import { has } from '../../game/config.js';
import { lazyPart, loadingJob } from '../../game/features.js';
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

function scoreJob({ config, result }: Snapshot, game: Game): Job | false {
  const { id, par, perfect, moveCount, day, elapsedMs, winIn } = game;
  if (winIn) return false;
  if (par === null) {
    const isDue = day !== null || isFinished(game) || (isStarted(game) && elapsedMs > PAR_AFTER_MS);
    return isDue && searchJob(id, { kind: 'par', game });
  }
  // A proof takes much time and memory, so only a result that would show it gets one.
  const wouldShow = result?.id === id && has(config, 'par') && isUnaided(game) && moveCount <= par;
  return wouldShow && perfect === null && searchJob(id, { kind: 'proof', game });
}

export function jobs(snapshot: Snapshot): Jobs {
  const { game, present, questions, study } = snapshot;
  const inPlay = playable(snapshot);
  const showsSolution = questions.includes('solution') || study?.kind === 'solution';
  return [
    ...(inPlay ? questionJobs(snapshot, inPlay) : []),
    present && game && scoreJob(snapshot, game),
    showsSolution && loadingJob('solution', solutionView, true),
  ];
}
