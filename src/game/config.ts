import type { Day } from '../engine/deals/day.js';
import { choiceOn } from '../engine/deals/weekly.js';
import { UTC, type Zone } from '../engine/deals/zone.js';
import type { Settings } from '../storage/settings.js';
import { STANDARD } from '../engine/rules/rules.js';
import { type Choice, isSameChoice } from '../engine/rules/text/choice.js';

/** A word of the `without` attribute: something that a host can take away from the player. */
export type Permission = string;

/**
 * The `without` words that the core or several features heed. A word that only one feature heeds is in its
 * `permissions`.
 */
export const CORE_PERMISSIONS = [
  'hint',
  'review',
  'undo',
  'restart',
  'new',
  'archive',
  'settings',
  'clock',
  'par',
];

/** A reader's `storage-key`, and the address at which the host's server keeps their games. */
export interface Account {
  readonly key: string;
  readonly url: string;
}

/** What the host's attributes lay down for every game on its page. */
export interface HostConfig {
  readonly without: readonly Permission[];
  readonly zone: Zone;
  /** The kind of game that the page is about. Its schedule is for these dailies only. */
  readonly choice: Choice;
  readonly schedule: ReadonlyMap<Day, number>;
  /** The `date` attribute. That daily stays on the table past midnight. */
  readonly day?: Day;
  /** Settings that hold until the player changes them. */
  readonly defaults: Partial<Settings>;
  readonly shareUrl?: string;
  readonly account?: Account;
  /** A shared result links to that very game. */
  readonly links?: boolean;
  /** The page has chosen a theme, so the player does not. */
  readonly hasTheme: boolean;
}

export const DEFAULT_CONFIG: HostConfig = {
  without: [],
  zone: UTC,
  choice: { rules: STANDARD, level: null },
  schedule: new Map(),
  defaults: {},
  hasTheme: false,
};

export const hasAll = (config: HostConfig, permissions: readonly Permission[]): boolean =>
  permissions.every((permission) => has(config, permission));

export const has = ({ without }: HostConfig, permission: Permission): boolean =>
  !without.includes(permission);

/** Whether a day's daily of this kind is the page's own. */
export const isPagesDaily = (config: HostConfig, day: Day, choice: Choice): boolean =>
  isSameChoice(choiceOn(day, choice), choiceOn(day, config.choice));

/** Never before the first daily, even on a device that thinks it is 1970. */
export const todayAt = ({ zone }: HostConfig, now: number): Day => Math.max(0, zone(now));

/** Whether a game may be erased or a won one dealt again. Both give a second try, so both need `restart`. */
export const allowsSecondTry = (config: HostConfig): boolean => has(config, 'restart');
