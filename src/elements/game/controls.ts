import { Coach } from '../../game/coach/coach.js';
import type { Day } from '../../game/deals/day.js';
import { Dealer } from '../../game/deals/dealer.js';
import { formatResult, type GameWords } from '../shared/formats.js';
import { isFinished, playedSteps, positionOf } from '../../game/game.js';
import { notice, type Offer } from '../../game/message.js';
import type { Store } from '../../game/store.js';
import { copyText, shareText } from '../../platform/share.js';
import type { Position } from '../../rules/position.js';
import type { Step } from '../../rules/step.js';

export type DialogName = 'menu' | 'help' | 'chooseDeal' | 'calendar' | 'records' | 'settings' | 'copyThis';

/** Each is also the key of its button's label. */
export type Action =
  Offer | DialogName | 'redo' | 'hint' | 'pause' | 'resume' | 'check' | 'solution' | 'share';

/** A line of play shown in place of the game. */
export interface Study {
  readonly kind: 'solution' | 'review';
  readonly start: Position;
  readonly steps: readonly Step[];
}

/** What the controls need from the element that they are in. */
export interface Screen {
  words(): GameWords;
  address(): string;
  /** Closes the open dialog at once, so that focus is back before the next thing takes it. */
  closeDialog(): void;
  redraw(): void;
}

/** Everything that the player can ask for, and which dialog or study is open because of it. */
export class Controls {
  readonly dealer: Dealer;
  readonly coach: Coach;
  readonly #screen: Screen;
  dialog?: DialogName;
  study?: Study;
  textToCopy = '';

  constructor(
    readonly store: Store,
    screen: Screen,
  ) {
    this.#screen = screen;
    this.dealer = new Dealer(store);
    this.coach = new Coach(store);
    store.subscribe(({ game: before }) => {
      const { game } = store.snapshot;
      if (game?.id !== before?.id || game?.moveCount !== before?.moveCount || game?.paused)
        this.study = undefined;
    });
  }

  run(action: Action): void {
    const { store, dealer, coach } = this;
    const commands: Partial<Record<Action, () => unknown>> = {
      undo: () => store.undo(),
      redo: () => store.redo(),
      pause: () => store.setPaused(true),
      resume: () => store.setPaused(false),
      newGame: () => dealer.newGame(),
      restart: () => dealer.restart(),
      goBack: () => dealer.goBack(),
      daily: () => dealer.open({ today: true }, true),
      hint: () => coach.hint(),
      check: () => coach.check(),
      rewind: () => coach.rewind(),
      solution: () => this.#showSolution(),
      review: () => this.#showReview(),
      share: () => this.#share(),
    };
    const command = commands[action];
    this.showDialog(command ? undefined : (action as DialogName));
    command?.();
  }

  openDeal(request: { dealNumber?: number; day?: Day }): void {
    this.showDialog();
    const isToday = request.day === this.store.today;
    void this.dealer.open(isToday ? { today: true } : request, true);
  }

  showDialog(dialog?: DialogName): void {
    if (this.dialog) this.#screen.closeDialog();
    this.dialog = dialog;
    this.#screen.redraw();
  }

  showStudy(study?: Study): void {
    this.study = study;
    // The table is drawn anew afterwards, and must not celebrate again.
    this.store.update({ flight: undefined, pick: undefined });
  }

  async #showSolution(): Promise<void> {
    const steps = await this.coach.solution();
    if (steps) this.showStudy({ kind: 'solution', start: positionOf(this.store.snapshot.game!), steps });
  }

  #showReview(): void {
    const game = this.store.snapshot.game!;
    // It shows winning lines, in a game that can still be taken back and won.
    if (!isFinished(game)) this.store.amend({ hints: game.hints + 1 });
    this.showStudy({ kind: 'review', start: game.start, steps: playedSteps(game) });
  }

  async #share(): Promise<void> {
    const { snapshot, streak } = this.store;
    const text = formatResult(this.#screen.words(), snapshot.game!, streak, this.#screen.address());
    if (await shareText(text)) return;
    if (await copyText(text)) return this.store.tell(notice({ key: 'copied' }));
    this.textToCopy = text;
    this.showDialog('copyThis');
  }
}
