// Written by `npm run manifest` from ../attributes.ts. Make changes there.
import type { Theme } from '../../engine/deck/themes.js';

export interface GameProperties {
  /** A position as board text. It outranks every other way of choosing the cards. */
  get board(): string | null;
  set board(value: string | null | undefined);
  /** Plays that day's daily deal, given as `YYYY-MM-DD`. Implies `daily`. */
  get date(): string | null;
  set date(value: string | null | undefined);
  /** Plays today's daily deal. `false`, `no`, `off` and `0` turn it off. */
  get daily(): boolean;
  set daily(value: boolean | string | null | undefined);
  /** The deal to show, from 1 to 8,589,934,591. Text is read as people type it; text that is no deal reads back as NaN. */
  get dealNumber(): number | null;
  set dealNumber(value: number | string | null | undefined);
  /** "Win in N" puzzles in place of games: the day's for a daily, that number's with `deal-number`, else a random one. `false`, `no`, `off` and `0` turn it off. */
  get puzzle(): boolean;
  set puzzle(value: boolean | string | null | undefined);
  /** The rules: `freecell` (the default), `bakers`, `eight-off` or `seahaven`. */
  get variant(): string | null;
  set variant(value: string | null | undefined);
  /** The number of free cells, from 0 to 8, for `freecell` and `bakers`. */
  get cells(): number | null;
  set cells(value: number | string | null | undefined);
  /** The level of the daily and of random games: `easy`, `medium`, `hard`, `expert`, or `weekly` for one that rises through the week. */
  get level(): string | null;
  set level(value: string | null | undefined);
  /** An IANA name, or `local`. The daily changes at that zone's midnight; by default, at UTC's. */
  get timeZone(): string | null;
  set timeZone(value: string | null | undefined);
  /** Your own dailies, as `2027-01-01:617 2027-01-02:1941`. Other days keep ours. */
  get schedule(): string | null;
  set schedule(value: string | null | undefined);
  /** Features that the player does not get: any of `hint review undo restart new archive records settings share clock par learn fullscreen`. */
  get without(): string | null;
  set without(value: string | null | undefined);
  /** Settings that are on until the player says otherwise: any of `one-tap mark-next left-handed four-colour sound hide-clock warn`. */
  get defaults(): string | null;
  set defaults(value: string | null | undefined);
  /** A shared result links to that very game, and the element opens such a link. `false`, `no`, `off` and `0` turn it off. */
  get links(): boolean;
  set links(value: boolean | string | null | undefined);
  /** The http or https address that shared text gives in place of the page's own. */
  get shareUrl(): string | null;
  set shareUrl(value: string | null | undefined);
  /** `auto` (follows the system), `light`, `dark`, `classic`, `contrast` or `paper`. Anything else is `auto`. */
  get theme(): Theme;
  set theme(value: Theme | (string & {}) | null | undefined);
  /** Names the account whose games these are, and keeps them apart from others on the site. `none` touches no storage. */
  get storageKey(): string | null;
  set storageKey(value: string | null | undefined);
  /** An address of the page's origin at which the server keeps a signed-in reader's games. It needs a `storage-key` that names the account. */
  get syncUrl(): string | null;
  set syncUrl(value: string | null | undefined);
}

export interface SolverProperties {
  /** A position as board text. It outranks every other way of choosing the cards. */
  get board(): string | null;
  set board(value: string | null | undefined);
  /** The deal to show, from 1 to 8,589,934,591. Text is read as people type it; text that is no deal reads back as NaN. */
  get dealNumber(): number | null;
  set dealNumber(value: number | string | null | undefined);
  /** The rules: `freecell` (the default), `bakers`, `eight-off` or `seahaven`. */
  get variant(): string | null;
  set variant(value: string | null | undefined);
  /** The number of free cells, from 0 to 8, for `freecell` and `bakers`. */
  get cells(): number | null;
  set cells(value: number | string | null | undefined);
  /** Moves to play back and review instead of a solution, as this or another program writes them. */
  get replay(): string | null;
  set replay(value: string | readonly string[] | null | undefined);
  /** `auto` (follows the system), `light`, `dark`, `classic`, `contrast` or `paper`. Anything else is `auto`. */
  get theme(): Theme;
  set theme(value: Theme | (string & {}) | null | undefined);
}

export interface TeaserProperties {
  /** The address of the page that has the game. It must be http or https. */
  get href(): string | null;
  set href(value: string | null | undefined);
  /** "Win in N" puzzles in place of games: the day's for a daily, that number's with `deal-number`, else a random one. `false`, `no`, `off` and `0` turn it off. */
  get puzzle(): boolean;
  set puzzle(value: boolean | string | null | undefined);
  /** The rules: `freecell` (the default), `bakers`, `eight-off` or `seahaven`. */
  get variant(): string | null;
  set variant(value: string | null | undefined);
  /** The number of free cells, from 0 to 8, for `freecell` and `bakers`. */
  get cells(): number | null;
  set cells(value: number | string | null | undefined);
  /** The level of the daily and of random games: `easy`, `medium`, `hard`, `expert`, or `weekly` for one that rises through the week. */
  get level(): string | null;
  set level(value: string | null | undefined);
  /** An IANA name, or `local`. The daily changes at that zone's midnight; by default, at UTC's. */
  get timeZone(): string | null;
  set timeZone(value: string | null | undefined);
  /** Your own dailies, as `2027-01-01:617 2027-01-02:1941`. Other days keep ours. */
  get schedule(): string | null;
  set schedule(value: string | null | undefined);
  /** `auto` (follows the system), `light`, `dark`, `classic`, `contrast` or `paper`. Anything else is `auto`. */
  get theme(): Theme;
  set theme(value: Theme | (string & {}) | null | undefined);
  /** Names the account whose games these are, and keeps them apart from others on the site. `none` touches no storage. */
  get storageKey(): string | null;
  set storageKey(value: string | null | undefined);
}
