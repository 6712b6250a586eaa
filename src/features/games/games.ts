import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Game } from '../../game/game.js';
import { has } from '../../game/house.js';
import type { SavedGame } from '../../game/library.js';
import { featureView } from '../../ui/features.js';
import { GamePart } from '../../ui/game-part.js';
import { button, dropdown } from '../../ui/widgets.js';
import { pager } from '../../ui/pager.js';
import { summary } from './summary.js';

const PAGE_LENGTH = 10;
/** In the order of the phrase `gameFilters`. */
const FILTERS: ((game: SavedGame) => boolean)[] = [() => true, ({ won }) => !won, ({ won }) => won];

/** A game that was taken in two directions is listed twice under one id. */
const keyOf = ({ id, version }: Game | SavedGame): string => id + Object.entries(version).sort();

/** My games: every begun game, newest first, a page at a time. A row opens to what can be done with it. */
export class Games extends GamePart {
  @state() private filter = 0;
  @state() private page = 0;
  @state() private openKey?: string;
  @state() private news?: 'gameDeleted' | 'notErased' | 'gameDamaged';

  protected override render(): TemplateResult {
    const { words, filter, news } = this;
    const games = this.snapshot.games?.filter(FILTERS[filter]);
    return html`
      <div class="choices">
        ${dropdown(words.say('showGames'), words.say('gameFilters').split('|'), filter, (index) => {
          this.filter = index;
          this.page = 0;
        })}
      </div>
      <p role="status" tabindex="-1" data-focus>${news && words.say(news)}</p>
      ${games?.length ? this.#list(games) : html`<p class="no-games">${words.say(games ? 'noGames' : 'fileLoading')}</p>`}
      ${featureView('backup', this.scene)}
    `;
  }

  #list(games: readonly SavedGame[]): TemplateResult {
    const { words } = this;
    const lastPage = Math.ceil(games.length / PAGE_LENGTH) - 1;
    const page = Math.min(this.page, lastPage);
    const skipped = page * PAGE_LENGTH;
    const shown = games.slice(skipped, skipped + PAGE_LENGTH);
    const heading = words.say('pageOfGames', {
      first: skipped + 1,
      last: skipped + shown.length,
      total: games.length,
    });
    const paging = { heading, labels: words.say('playbackSteps'), page, lastPage, leap: lastPage };
    return html`${lastPage ? pager(paging, (target) => (this.page = target)) : ''}
      <ul class="games">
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
        ${summary(this.words, saved, has(this.snapshot.house, 'clock'))}
      </button>
      ${isOpen ? this.#actions(saved) : ''}
    </li>`;
  }

  #actions(saved: SavedGame): TemplateResult {
    const { words } = this;
    const { house } = this.snapshot;
    const { session } = this.controls;
    const { dealer, store } = session;
    // The review of a game that can still be played shows winning lines, which is a hint.
    const canReview = has(house, 'review') && saved.moveCount && (saved.won || has(house, 'hint'));
    const resume = (game: Game): unknown => game === store.snapshot.game || dealer.resume(saved);
    return html`<div class="choices">
      ${saved.won ? '' : button(words.say('resume'), () => this.#leaveWith(saved, resume), { look: 'primary' })}
      ${canReview ? button(words.say('review'), () => this.#leaveWith(saved, (game) => session.review(game))) : ''}
      ${has(house, 'restart') ? button(words.say('playAgain'), () => this.#leaveWith(saved, (game) => dealer.restart(game))) : ''}
      <freecell-confirm
        .label=${words.say('deleteGame')}
        .warning=${words.say('deleteWarning')}
        @confirm=${() => this.#delete(saved)}
      ></freecell-confirm>
    </div>`;
  }

  /** The game on the table stands for its own row, since its clock is ahead of the saved one. */
  #leaveWith(saved: SavedGame, act: (game: Game) => unknown): void {
    const { store } = this.controls;
    const onTable = store.snapshot.game;
    const game = onTable && keyOf(onTable) === keyOf(saved) ? onTable : saved.restore();
    if (!game) return this.#tell('gameDamaged');
    store.closePanel();
    act(game);
  }

  async #delete(saved: SavedGame): Promise<void> {
    this.news = undefined;
    this.#tell((await this.controls.store.library.erase(saved)) ? 'gameDeleted' : 'notErased');
  }

  #tell(news: Games['news']): void {
    this.news = news;
    this.find('[role=status]')!.scrollIntoView({ block: 'nearest' });
  }
}
