import { html, type TemplateResult } from 'lit';
import { isOffered } from '../../core/gate.js';
import { has } from '../../core/config.js';
import { formatDuration, nameOf } from '../../ui/formats.js';
import { featureView, puzzleFeature } from '../../ui/features.js';
import { GamePart } from '../../ui/game-part.js';
import { figures } from '../../ui/widgets.js';

/** The records for the rules on the table, and the way to reset them. */
export class StatsPanel extends GamePart {
  protected override render(): TemplateResult {
    const { words } = this;
    const { panelNews: news, records, game, config } = this.snapshot;
    const { played, won, bestTimeMs } = records;
    const puzzle = puzzleFeature(this.snapshot);
    const name = puzzle ? '' : nameOf(words, game?.start.rules ?? config.choice.rules, null);
    return html`
      ${name && html`<h3>${name}</h3>`}
      ${
        puzzle?.recordFigures(this.scene) ??
        figures([
          [words.say('played'), words.number(played)],
          [words.say('won'), words.number(won)],
          [
            words.say('winRate'),
            played
              ? (won / played).toLocaleString(words.lang, { style: 'percent', numberingSystem: 'latn' })
              : null,
          ],
          has(config, 'clock') && [
            words.say('bestTime'),
            bestTimeMs === null ? null : formatDuration(bestTimeMs),
          ],
          [words.say('fewestMoves'), records.fewestMoves],
          [words.say('winStreak'), words.number(records.winStreak)],
        ])
      }
      <hr />
      ${figures([
        [words.say('streak'), words.number(records.dailyStreak)],
        [words.say('bestStreak'), words.number(records.bestDailyStreak)],
      ])}
      ${records.streakAtStake ? html`<p>${words.say('streakAtStake')}</p>` : ''}
      <div class="actions" ?hidden=${!isOffered(this.snapshot, 'resetRecords')}>
        <freecell-confirm
          .label=${words.say('reset')}
          .warning=${words.say('resetWarning')}
          @confirm=${() => this.dispatch('resetRecords')}
        ></freecell-confirm>
      </div>
      <p role="status">${news && !/^(file|data)/.test(news.key) ? words.tell(news) : ''}</p>
      ${featureView('backup', this.scene)}
    `;
  }
}
