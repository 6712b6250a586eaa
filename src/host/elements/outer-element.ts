import { ContextProvider } from '@lit/context';
import { LitElement } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Inputs } from '../api/request.js';
import { parseDealNumber } from '../../engine/rules/deal.js';
import { isGiven } from '../../engine/rules/text/choice.js';
import { type Theme, THEMES } from '../../engine/deck/themes.js';
import { solverContext } from '../../ui/contexts.js';
import { browserPorts } from '../ports.js';

export type { Theme };

/** @internal */
export const themeNamed = (name: string): Theme =>
  THEMES.find((theme) => theme === name.trim().toLowerCase()) ?? 'auto';

/** @internal */
export const textOf = (value: unknown): string | null => (isGiven(value) ? String(value) : null);

// Symbols, so that no page can come to rely on these members, or overwrite them.
/** @internal */
export const given = Symbol();
/** @internal */
export const shown = Symbol();
/** @internal */
export const onRequest = Symbol();
/** @internal */
export const hostTheme = Symbol();

/** The attributes that the game and the solver share. */
export abstract class OuterElement extends LitElement {
  /** @internal The host's request, as it was given. */
  protected readonly [given]: Inputs = {};
  /** @internal Not set unless the host has chosen one. */
  @state() protected [hostTheme]?: Theme;

  constructor() {
    super();
    new ContextProvider(this, { context: solverContext, initialValue: browserPorts.solve });
  }

  /**
   * The deal to show, from 1 to 8,589,934,591. Text is read as people type it; text that is no deal reads back as NaN.
   * @attr deal-number
   */
  get dealNumber(): number | null {
    const value = this[shown].dealNumber;
    if (!isGiven(value)) return null;
    return typeof value === 'number' ? value : (parseDealNumber(value) ?? NaN);
  }

  @property({ attribute: 'deal-number' })
  set dealNumber(value: number | string | null | undefined) {
    this[given].dealNumber = value;
    this[onRequest]();
  }

  /**
   * A position as board text. It outranks every other way of choosing the cards.
   * @attr board
   */
  get board(): string | null {
    return textOf(this[shown].board);
  }

  @property()
  set board(value: string | null | undefined) {
    this[given].board = value;
    this[onRequest]();
  }

  /**
   * The rules: `freecell` (the default), `bakers`, `eight-off` or `seahaven`.
   * @attr variant
   */
  get variant(): string | null {
    return textOf(this[shown].variant);
  }

  @property()
  set variant(value: string | null | undefined) {
    this[given].variant = value;
    this[onRequest]();
  }

  /**
   * The number of free cells, from 0 to 8, for `freecell` and `bakers`.
   * @attr cells
   */
  get cells(): number | null {
    return isGiven(this[shown].cells) ? Number(this[shown].cells) : null;
  }

  @property()
  set cells(value: number | string | null | undefined) {
    this[given].cells = value;
    this[onRequest]();
  }

  /**
   * `auto` (follows the system), `light`, `dark`, `classic`, `contrast` or `paper`. Anything else is `auto`.
   * @attr theme
   */
  get theme(): Theme {
    return this[hostTheme] ?? 'auto';
  }

  @property()
  set theme(value: Theme | (string & {}) | null | undefined) {
    this[hostTheme] = isGiven(value) ? themeNamed(String(value)) : undefined;
    this[given].theme = value;
    this[onRequest]();
  }

  /** @internal Vue clears a property that holds a number by setting it to 0 and then removing the attribute. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    if ((name === 'cells' || name === 'dealNumber') && this[given][name] === 0) this[name] = null;
  }

  /** @internal What the properties read back. */
  protected get [shown](): Inputs {
    return this[given];
  }

  /** @internal An attribute that chooses the cards was set. */
  protected abstract [onRequest](): void;
}
