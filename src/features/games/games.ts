import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { isOffered } from '../../game/gate.js';
import type { SavedGame } from '../../storage/library.js';
import { actionsIn } from '../../game/features.js';
import { puzzleOutcomes } from '../../storage/puzzle-outcome.js';
import { gameList, latestGames } from '../../game/game-list.js';
import type { Intent } from '../../game/intent.js';
import { notKeptWarning } from '../../ui/panels/not-kept.js';
import { additions } from '../../ui/features.js';
import { GamePart } from '../../ui/game-part.js';
import { button } from '../../ui/widgets.js';
import { dropdown } from '../../ui/fields.js';
import { pager } from '../../ui/pager.js';
import { summary } from './summary.js';

const PAGE_LENGTH = 10;
/** In the order of the phrase `gameFilters`. */
const FILTERS: ((game: SavedGame) => boolean)[] = [() => true, ({ won }) => !won, ({ won }) => won];

/** A game that was taken in two directions is listed twice under one id. */
const keyOf = ({ id, version }: SavedGame): string => id + Object.entries(version).sort();

/** My games: every begun game, newest first, a page at a time. A row opens to what can be done with it. */
export class Games extends GamePart {
  @state() private filter = 0;
  @state() private page = 0;
  @state() private openKey?: string;
  #newsShown?: unknown;

  protected override render(): TemplateResult {
    const { words, filter } = this;
    const news = this.snapshot.panelNews;
    const all = gameList.get(this.snapshot);
    const games = this.#rowsOf(all ?? latestGames.get(this.snapshot))?.filter(FILTERS[filter]);
    return html`
      ${notKeptWarning(this.scene)}
      <div class="choices">
        ${dropdown(words.say('showGames'), words.say('gameFilters').split('|'), filter, (index) => {
          this.filter = index;
          this.page = 0;
        })}
      </div>
      <p role="status" tabindex="-1" data-focus>${news && words.tell(news)}</p>
      ${games?.length ? this.#list(games, !!all) : html`<p class="no-games">${words.say(all ? 'noGames' : 'fileLoading')}</p>`}
      ${additions('savedGames', this.scene)}
    `;
  }

  /** A puzzle has one row, however many tries it took. */
  #rowsOf(games?: readonly SavedGame[]): readonly SavedGame[] | undefined {
    return games && this.snapshot.kind === 'puzzle' ? puzzleOutcomes(games).map(({ game }) => game) : games;
  }

  #list(games: readonly SavedGame[], isWhole: boolean): TemplateResult {
    const { words } = this;
    const lastPage = Math.ceil(games.length / PAGE_LENGTH) - 1;
    const page = Math.min(this.page, lastPage);
    const skipped = page * PAGE_LENGTH;
    const shown = games.slice(skipped, skipped + PAGE_LENGTH);
    const heading = words.say(isWhole ? 'pageOfGames' : 'fileLoading', {
      first: skipped + 1,
      last: skipped + shown.length,
      total: games.length,
    });
    const paging = { heading, labels: words.say('playbackSteps'), page, lastPage, leap: lastPage };
    return html`${lastPage ? pager(paging, (target) => (this.page = target)) : ''}
      <ul class="games" aria-busy=${!isWhole}>
        ${repeat(shown, keyOf, (game) => this.#row(game))}
      </ul>`;
  }

  #row(saved: SavedGame): TemplateResult {
    const key = keyOf(saved);
    const isOpen = key === this.openKey;
    return html`<li>
      <button
        part="button"
        class="button row"
        aria-expanded=${isOpen}
        @click=${() => (this.openKey = isOpen ? undefined : key)}
      >
        ${summary(this.words, saved, this.snapshot.config)}
      </button>
      ${isOpen ? this.#actions(saved) : ''}
    </li>`;
  }

  #actions(saved: SavedGame): TemplateResult {
    const { words, snapshot, dispatch } = this.scene;
    const offer = (type: Intent['type'], label: string, look?: string): unknown => {
      const intent = { type, saved } as Intent;
      return isOffered(snapshot, intent) ? button(label, () => dispatch(intent), { look }) : '';
    };
    return html`<div class="choices">
      ${saved.won ? '' : offer('resumeSaved', words.say('resume'), 'primary')}
      ${actionsIn('savedGame').map(({ name, label }) => offer(name, words.say(label ?? name)))}
      ${offer('playAgain', words.say('playAgain'))}
      ${
        isOffered(snapshot, { type: 'deleteGame', saved })
          ? html`<freecell-confirmation
              .label=${words.say('deleteGame')}
              .warning=${words.say('deleteWarning')}
              @confirm=${() => dispatch({ type: 'deleteGame', saved })}
            ></freecell-confirmation>`
          : ''
      }
    </div>`;
  }

  /** The news is above the list, which may have been scrolled. */
  protected override updated(): void {
    const news = this.snapshot.panelNews;
    const status = this.find('[role=status]');
    if (news !== this.#newsShown && status?.textContent) status.scrollIntoView({ block: 'nearest' });
    this.#newsShown = news;
  }
}
