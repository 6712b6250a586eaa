import { STANDARD } from '../rules/rules.js';
import type { Choice } from '../rules/text/choice.js';
import type { Day } from '../deals/day.js';
import { UTC, type Zone } from '../deals/zone.js';

export const FEATURES = [
  'hint',
  'review',
  'undo',
  'restart',
  'new',
  'archive',
  'records',
  'settings',
  'share',
  'clock',
  'par',
] as const;

/** Something that a host can take away from the player. */
export type Feature = (typeof FEATURES)[number];

/** The house rules: what the host has laid down for every game on its page. */
export interface House {
  readonly without: readonly Feature[];
  readonly zone: Zone;
  /** The kind of game that the page is about. Its schedule is for these dailies only. */
  readonly choice: Choice;
  readonly schedule: ReadonlyMap<Day, number>;
}

export const OPEN_HOUSE: House = {
  without: [],
  zone: UTC,
  choice: { rules: STANDARD, level: null },
  schedule: new Map(),
};

/** The panels that lie over the table, one at a time. */
export type Panel = 'menu' | 'help' | 'new' | 'games' | 'archive' | 'records' | 'settings' | 'copy';

/** Everything that a button, a menu row or a key can ask for, each with the feature that it belongs to. */
const FEATURE_OF = {
  undo: 'undo',
  redo: 'undo',
  pause: null,
  resume: null,
  restart: 'restart',
  newGame: 'new',
  nextDeal: 'new',
  daily: null,
  goBack: null,
  hint: 'hint',
  check: 'hint',
  rewind: 'hint',
  solution: 'hint',
  review: 'review',
  result: null,
  share: 'share',
  menu: null,
  help: null,
  new: 'new',
  games: 'new',
  archive: 'archive',
  records: 'records',
  settings: 'settings',
} satisfies Record<string, Feature | null>;

export type Action = keyof typeof FEATURE_OF;

export const has = ({ without }: House, feature: Feature | null): boolean =>
  !feature || !without.includes(feature);

/** A rewind is a row of undos, so it needs those too. */
export const allows = (house: House, action: Action): boolean =>
  has(house, FEATURE_OF[action]) && (action !== 'rewind' || has(house, 'undo'));
