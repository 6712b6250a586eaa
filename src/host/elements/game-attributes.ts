import { property } from 'lit/decorators.js';
import { given, onRequest, OuterElement, textOf } from './outer-element.js';

const isOn = (value: unknown): boolean =>
  value === '' || (!!value && String(value).trim().toLowerCase() !== 'false');

/** The attributes that only a game has. Each keeps the value as the host gave it, for api/ to read. */
export abstract class GameAttributes extends OuterElement {
  /**
   * Plays today's daily deal. `daily="false"` is off.
   * @attr daily
   */
  get daily(): boolean {
    return !!this[given].daily;
  }

  @property()
  set daily(value: boolean | string | null | undefined) {
    this[given].daily = isOn(value);
    this[onRequest]();
  }

  /**
   * Deals "Win in N" puzzles in place of games: the day's with `daily` or `date`, that number's with `deal-number`, else a random one. `puzzle="false"` is off.
   * @attr puzzle
   */
  get puzzle(): boolean {
    return !!this[given].puzzle;
  }

  @property()
  set puzzle(value: boolean | string | null | undefined) {
    this[given].puzzle = isOn(value);
    this[onRequest]();
  }

  /**
   * Plays that day's daily deal, given as `YYYY-MM-DD`. Implies `daily`.
   * @attr date
   */
  get date(): string | null {
    return textOf(this[given].date);
  }

  @property()
  set date(value: string | null | undefined) {
    this[given].date = value;
    this[onRequest]();
  }

  /**
   * The level of the daily and of random games: `easy`, `medium`, `hard` or `expert`.
   * @attr level
   */
  get level(): string | null {
    return textOf(this[given].level);
  }

  @property()
  set level(value: string | null | undefined) {
    this[given].level = value;
    this[onRequest]();
  }

  /**
   * An IANA name, or `local`. The daily changes at that zone's midnight; by default, at UTC's.
   * @attr time-zone
   */
  get timeZone(): string | null {
    return textOf(this[given].timeZone);
  }

  @property({ attribute: 'time-zone' })
  set timeZone(value: string | null | undefined) {
    this[given].timeZone = value;
    this[onRequest]();
  }

  /**
   * Your own dailies, as `2027-01-01:617 2027-01-02:1941`. Other days keep ours.
   * @attr schedule
   */
  get schedule(): string | null {
    return textOf(this[given].schedule);
  }

  @property()
  set schedule(value: string | null | undefined) {
    this[given].schedule = value;
    this[onRequest]();
  }

  /**
   * Features that the player does not get: any of `hint review undo restart new archive records settings share clock par learn`.
   * @attr without
   */
  get without(): string | null {
    return textOf(this[given].without);
  }

  @property()
  set without(value: string | null | undefined) {
    this[given].without = value;
    this[onRequest]();
  }

  /**
   * Settings that are on until the player says otherwise: any of `one-tap mark-next left-handed four-colour sound hide-clock warn`.
   * @attr defaults
   */
  get defaults(): string | null {
    return textOf(this[given].defaults);
  }

  @property()
  set defaults(value: string | null | undefined) {
    this[given].defaults = value;
    this[onRequest]();
  }

  /**
   * A shared result links to that very game, and the element opens such a link. `links="false"` is off.
   * @attr links
   */
  get links(): boolean {
    return !!this[given].links;
  }

  @property()
  set links(value: boolean | string | null | undefined) {
    this[given].links = isOn(value);
    this[onRequest]();
  }

  /**
   * The http or https address that shared text gives in place of the page's own.
   * @attr share-url
   */
  get shareUrl(): string | null {
    return textOf(this[given].shareUrl);
  }

  @property({ attribute: 'share-url' })
  set shareUrl(value: string | null | undefined) {
    this[given].shareUrl = value;
    this[onRequest]();
  }
}
