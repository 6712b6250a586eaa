// The one declaration of the public elements' attributes. Their properties and types, the manifest, the iframe's
// query and the WordPress plugin's list follow from it. Run `npm run manifest` after a change.
// The comment on an entry is the description that hosts see, and being a comment it costs a player no bytes.
import { THEMES } from '../engine/deck/themes.js';
import { VARIANTS } from '../engine/rules/rules.js';
import { LEVELS } from '../engine/rules/verdict.js';

/** A public element, by its tag after `freecell-`. */
export type ElementName = 'game' | 'solver' | 'teaser';

/** How a property takes and gives back its value. A `native` attribute has a property on every HTML element. */
export type Kind = 'text' | 'flag' | 'number' | 'deal' | 'theme' | 'moves' | 'native';

export interface Declaration {
  readonly kind: Kind;
  /** The elements that take the attribute. */
  readonly on: readonly ElementName[];
  /** All the values that are allowed, where the attribute picks one of a few. */
  readonly choices?: readonly string[];
  /** Only the site's own code may set it: never an iframe's query, a WordPress post or the studio. */
  readonly hostOnly?: true;
}

/** By the name of the property. The attribute has the same words with hyphens: `deal-number` for `dealNumber`. */
export const ATTRIBUTES = {
  /** The address of the page that has the game. It must be http or https. */
  href: { kind: 'text', on: ['teaser'] },
  /** A position as board text. It outranks every other way of choosing the cards. */
  board: { kind: 'text', on: ['game', 'solver'] },
  /** Plays that day's daily deal, given as `YYYY-MM-DD`. Implies `daily`. */
  date: { kind: 'text', on: ['game'] },
  /** Plays today's daily deal. `false`, `no`, `off` and `0` turn it off. */
  daily: { kind: 'flag', on: ['game'] },
  /** The deal to show, from 1 to 8,589,934,591. Text is read as people type it; text that is no deal reads back as NaN. */
  dealNumber: { kind: 'deal', on: ['game', 'solver'] },
  /** "Win in N" puzzles in place of games: the day's for a daily, that number's with `deal-number`, else a random one. `false`, `no`, `off` and `0` turn it off. */
  puzzle: { kind: 'flag', on: ['game', 'teaser'] },
  /** The rules: `freecell` (the default), `bakers`, `eight-off` or `seahaven`. */
  variant: { kind: 'text', on: ['game', 'solver', 'teaser'], choices: VARIANTS },
  /** The number of free cells, from 0 to 8, for `freecell` and `bakers`. */
  cells: { kind: 'number', on: ['game', 'solver', 'teaser'] },
  /** The level of the daily and of random games: `easy`, `medium`, `hard`, `expert`, or `weekly` for one that rises through the week. */
  level: { kind: 'text', on: ['game', 'teaser'], choices: [...LEVELS, 'weekly'] },
  /** An IANA name, or `local`. The daily changes at that zone's midnight; by default, at UTC's. */
  timeZone: { kind: 'text', on: ['game', 'teaser'] },
  /** Your own dailies, as `2027-01-01:617 2027-01-02:1941`. Other days keep ours. */
  schedule: { kind: 'text', on: ['game', 'teaser'] },
  /** Features that the player does not get: any of `hint review undo restart new archive records settings share clock par learn fullscreen`. */
  without: { kind: 'text', on: ['game'] },
  /** Settings that are on until the player says otherwise: any of `one-tap mark-next left-handed four-colour sound hide-clock warn`. */
  defaults: { kind: 'text', on: ['game'] },
  /** A shared result links to that very game, and the element opens such a link. `false`, `no`, `off` and `0` turn it off. */
  links: { kind: 'flag', on: ['game'] },
  /** The http or https address that shared text gives in place of the page's own. */
  shareUrl: { kind: 'text', on: ['game'] },
  /** Moves to play back and review instead of a solution, as this or another program writes them. */
  replay: { kind: 'moves', on: ['solver'] },
  /** `auto` (follows the system), `light`, `dark`, `classic`, `contrast` or `paper`. Anything else is `auto`. */
  theme: { kind: 'theme', on: ['game', 'solver', 'teaser'], choices: THEMES },
  /** The language; otherwise the nearest ancestor's, otherwise English. */
  lang: { kind: 'native', on: ['game', 'solver', 'teaser'] },
  /** Names the account whose games these are, and keeps them apart from others on the site. `none` touches no storage. */
  storageKey: { kind: 'text', on: ['game', 'teaser'] },
  /** An address of the page's origin at which the server keeps a signed-in reader's games. It needs a `storage-key` that names the account. */
  syncUrl: { kind: 'text', on: ['game'], hostOnly: true },
} as const satisfies Record<string, Declaration>;

/** The custom properties that hold a colour, by their names after `--freecell-`. */
export const COLOURS = [
  /** The table: any `background` value. */
  'table-background',
  /** Text and icons on the table. */
  'text-color',
  /** Focus rings, picks, hints and main buttons. */
  'accent-color',
  /** The cards' paper. */
  'card-background',
  /** Hearts and diamonds. */
  'card-red',
  /** Clubs and spades. */
  'card-black',
  /** Every panel, dialog, message and result card. */
  'panel-background',
  /** Text and icons on a panel. */
  'panel-text-color',
] as const;

export type PropertyName = keyof typeof ATTRIBUTES;

export interface Attribute extends Declaration {
  /** As it is written in HTML, such as `deal-number`. */
  readonly name: string;
  readonly property: PropertyName;
}

export const attributesOf = (element: ElementName): Attribute[] =>
  (Object.entries(ATTRIBUTES) as [PropertyName, Declaration][])
    .filter(([, { on }]) => on.includes(element))
    .map(([property, declaration]) => ({
      ...declaration,
      property,
      name: property.replace(/[A-Z]/g, '-$&').toLowerCase(),
    }));
