import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { has } from '../../game/config.js';
import { isOffered } from '../../game/gate.js';
import type { Rules } from '../../engine/rules/rules.js';
import { gameList } from '../../game/game-list.js';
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
  protected override render(): TemplateResult {
    const { words, snapshot, dispatch } = this.scene;
    const { panelNews, records, game, config } = snapshot;
    const games = gameList.get(snapshot);
    const rules = game?.start.rules ?? config.choice.rules;
    const puzzle = puzzleFeature(snapshot);
    const name = puzzle ? '' : nameOf(words, rules);
    const showsPar = has(config, 'par');
    const meaning = words.say('rulePar');
    return html`
      ${notKeptWarning(this.scene)} ${name && html`<h3>${name}</h3>`}
      ${guard([games ?? records, name, showsPar, meaning, words], () => this.#pictures(rules, showsPar, meaning))}
      ${puzzle ? [puzzle.recordFigures(this.scene), figures(this.#dailyFigures())] : this.#figures()}
      ${records.streakAtStake ? html`<p>${words.say('streakAtStake')}</p>` : ''}
      <p role="status">${panelNews && words.tell(panelNews)}</p>
      ${additions('savedGames', this.scene)}
      <div class="actions reset" ?hidden=${!isOffered(snapshot, 'resetRecords')}>
        <freecell-confirm
          .label=${words.say('reset')}
          .warning=${words.say('resetWarning')}
          @confirm=${() => dispatch('resetRecords')}
        ></freecell-confirm>
      </div>
    `;
  }

  #pictures(rules: Rules, showsPar: boolean, meaning: string): unknown {
    const { words } = this;
    const { kind, records } = this.snapshot;
    const games = gameList.get(this.snapshot);
    const draw = (progress: Progress): unknown[] => [
      showsPar ? winsByPar(words, progress, meaning) : '',
      latestGames(words, progress, showsPar),
    ];
    if (games)
      return kind === 'puzzle' ? solvedByTries(words, rowsByTries(games)) : draw(progressOf(games, rules));
    // Unseen stand-ins hold their place while the games are read, so that the buttons below do not jump.
    const { played, won } = records;
    const latest = Array(Math.min(played, FEWEST_FOR_TREND)).fill({ won: won > 0, overPar: null });
    return html`<div class="stand-in">
      ${kind === 'puzzle' ? solvedByTries(words, won ? [0] : []) : draw({ ...progressOf([], rules), unrated: Math.min(won, 1), latest })}
    </div>`;
  }

  #dailyFigures(): Figure[] {
    const { words, snapshot } = this;
    return [
      [words.say('streak'), words.number(snapshot.records.dailyStreak)],
      [words.say('bestStreak'), words.number(snapshot.records.bestDailyStreak)],
    ];
  }

  #figures(): TemplateResult {
    const { words } = this;
    const { records, config } = this.snapshot;
    const { played, won, bestTimeMs } = records;
    const rate = (won / played).toLocaleString(words.lang, { style: 'percent', numberingSystem: 'latn' });
    const best = (key: 'bestTime' | 'fewestMoves', isHelped: boolean): string =>
      isHelped ? words.say('withHelp', { label: words.say(key) }) : words.say(key);
    const [streak, bestStreak] = this.#dailyFigures();
    // In three columns: bests, wins in a row, and days in a row.
    return figures([
      [words.say('played'), words.number(played)],
      [words.say('won'), words.number(won)],
      [words.say('winRate'), played ? rate : null],
      has(config, 'clock') && [
        best('bestTime', records.bestTimeHelped),
        bestTimeMs === null ? null : formatDuration(bestTimeMs),
      ],
      [words.say('winStreak'), words.number(records.winStreak)],
      streak,
      [best('fewestMoves', records.fewestMovesHelped), records.fewestMoves],
      [words.say('bestWinStreak'), words.number(records.bestWinStreak)],
      bestStreak,
    ]);
  }
}
