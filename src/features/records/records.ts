import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { has } from '../../game/config.js';
import { isOffered } from '../../game/gate.js';
import type { Rules } from '../../engine/rules/rules.js';
import type { SavedGame } from '../../storage/library.js';
import { gameList, latestGames as gamesAtHand } from '../../game/game-list.js';
import { puzzleFeature } from '../../table/puzzle/index.js';
import { notKeptWarning } from '../../ui/panels/not-kept.js';
import { additions } from '../../ui/features.js';
import { formatDuration, nameOf } from '../../ui/formats.js';
import { GamePart } from '../../ui/game-part.js';
import { type Figure, figures } from '../../ui/widgets.js';
import { FEWEST_FOR_TREND, latestGames, solvedByTries, winsByPar } from './pictures.js';
import { type Progress, progressOf } from './progress.js';
import { rowsByTries } from './tries.js';

/** The records for the rules on the table: pictures, then figures, and at the foot the files and Reset. */
export class StatsPanel extends GamePart {
  /** The last sum, kept until the list of games or the rules change, since the list may be long. */
  #summed?: { readonly games: readonly SavedGame[]; readonly rules: Rules; readonly progress: Progress };

  protected override render(): TemplateResult {
    const { words, snapshot, dispatch } = this.scene;
    const { panelNews, stats, game, config } = snapshot;
    const games = gameList.get(snapshot);
    const rules = game?.start.rules ?? config.choice.rules;
    const puzzle = puzzleFeature(snapshot);
    const name = puzzle ? '' : nameOf(words, rules);
    const showsPar = has(config, 'par');
    if (games && (games !== this.#summed?.games || rules !== this.#summed.rules))
      this.#summed = { games, rules, progress: progressOf(games, rules) };
    const progress = games && this.#summed?.progress;
    const meaning = words.say('rulePar');
    return html`
      ${notKeptWarning(this.scene)} ${name && html`<h3>${name}</h3>`}
      ${guard([games ?? snapshot, name, showsPar, meaning, words], () => this.#pictures(rules, showsPar, meaning, progress))}
      ${puzzle ? [puzzle.recordFigures(this.scene), figures(this.#dailyFigures())] : this.#figures(progress)}
      ${stats.streakAtStake ? html`<p>${words.say('streakAtStake')}</p>` : ''}
      <p role="status">${panelNews && words.tell(panelNews)}</p>
      ${additions('savedGames', this.scene)}
      <div class="actions reset" ?hidden=${!isOffered(snapshot, 'resetRecords')}>
        <freecell-confirmation
          .label=${words.say('reset')}
          .warning=${words.say('resetWarning')}
          @confirm=${() => dispatch('resetRecords')}
        ></freecell-confirmation>
      </div>
    `;
  }

  #pictures(rules: Rules, showsPar: boolean, meaning: string, summed?: Progress): unknown {
    const { words } = this;
    const { kind, stats } = this.snapshot;
    const games = gameList.get(this.snapshot);
    const draw = (progress: Progress): unknown[] => [
      showsPar ? winsByPar(words, progress, meaning) : '',
      latestGames(words, progress, showsPar),
    ];
    if (games && summed) return kind === 'puzzle' ? solvedByTries(words, rowsByTries(games)) : draw(summed);
    // Invisible stand-ins hold the pictures' place while the games are read, so that the buttons below do not jump.
    const { played, won } = stats;
    const latest = Array(Math.min(played, FEWEST_FOR_TREND)).fill({ won: won > 0, overPar: null });
    return html`<div class="stand-in">
      ${gamesAtHand.get(this.snapshot) ? html`<p class="loading">${words.say('fileLoading')}</p>` : ''}
      ${kind === 'puzzle' ? solvedByTries(words, won ? [0] : []) : draw({ ...progressOf([], rules), unrated: Math.min(won, 1), latest })}
    </div>`;
  }

  #dailyFigures(): Figure[] {
    const { words, snapshot } = this;
    return [
      [words.say('streak'), words.number(snapshot.stats.dailyStreak)],
      [words.say('bestStreak'), words.number(snapshot.stats.bestDailyStreak)],
    ];
  }

  #figures(progress?: Progress): TemplateResult {
    const { words } = this;
    const { stats, config } = this.snapshot;
    const { played, won, bestTimeMs } = stats;
    const rate = (won / played).toLocaleString(words.lang, { style: 'percent', numberingSystem: 'latn' });
    const best = (key: 'bestTime' | 'fewestMoves', isHelped: boolean): string =>
      isHelped ? words.say('withHelp', { label: words.say(key) }) : words.say(key);
    const { averageTimeMs = null, averageMoves = null } = progress ?? {};
    const time = (ms: number | null): string | null => (ms === null ? null : formatDuration(ms));
    const hasClock = has(config, 'clock');
    // The totals, and then two columns with each best beside its ordinary figure.
    return html`${figures([
        [words.say('played'), words.number(played)],
        [words.say('won'), words.number(won)],
        [words.say('winRate'), played ? rate : null],
      ])}
      <div class="pairs">
        ${figures([
          ...this.#dailyFigures(),
          [words.say('winStreak'), words.number(stats.winStreak)],
          [words.say('bestWinStreak'), words.number(stats.bestWinStreak)],
          hasClock && [words.say('averageTime'), time(averageTimeMs)],
          hasClock && [best('bestTime', stats.bestTimeHelped), time(bestTimeMs)],
          [words.say('averageMoves'), averageMoves && words.number(Math.round(averageMoves))],
          [best('fewestMoves', stats.fewestMovesHelped), stats.fewestMoves],
        ])}
      </div>`;
  }
}
