// Reads the attributes that hold for every game. A fault in one costs only that word, zone, address or entry.
import { type Day, parseDay } from '../../engine/deals/day.js';
import { UTC, type Zone, zoneNamed } from '../../engine/deals/zone.js';
import { type Account, DEFAULT_CONFIG, type HostConfig } from '../../game/config.js';
import { allPermissions } from '../../game/features.js';
import type { Settings } from '../../storage/settings.js';
import { NO_STORAGE, readStorageKey, UNNAMED } from '../../storage/storage-key.js';
import type { BadInput, Message } from '../../engine/message.js';
import { parseDealNumber } from '../../engine/rules/deal.js';
import { isGiven, readHostChoice } from '../../engine/rules/text/choice.js';
import type { Inputs } from './request.js';

type Refuse = (problem: Message) => void;

const textOf = (value: unknown): string => (isGiven(value) ? String(value).normalize('NFKC').trim() : '');

function readWords<Word extends string>(
  text: string,
  known: readonly Word[],
  key: 'badFeature' | 'badDefault',
  refuse: Refuse,
): Word[] {
  return (text.match(/[^\s,;]+/g) ?? []).flatMap((word) => {
    const found = known.find((name) => name === word.toLowerCase());
    if (!found) refuse({ key, text: word, allowed: known.join(', ') });
    return found ?? [];
  });
}

const readWithout = (text: string, refuse: Refuse): HostConfig['without'] =>
  readWords(text, allPermissions(), 'badFeature', refuse);

/** The setting for each word of `defaults`. */
export const DEFAULTS: Record<string, keyof Settings> = {
  'one-tap': 'oneTap',
  'mark-next': 'markDue',
  'left-handed': 'leftHanded',
  'four-colour': 'fourColours',
  sound: 'sound',
  'hide-clock': 'hideClock',
  warn: 'checkEveryMove',
};

const readDefaults = (text: string, refuse: Refuse): HostConfig['defaults'] =>
  Object.fromEntries(
    readWords(text, Object.keys(DEFAULTS), 'badDefault', refuse).map((word) => [DEFAULTS[word], true]),
  );

/** Where the page is, and what its relative addresses start from. */
export interface Addresses {
  address(): string;
  base(): string;
}

function resolve(text: string, base: string): string | undefined {
  try {
    return new URL(text, base).href;
  } catch {
    // The text is not an address.
  }
}

function readShareUrl(text: string, base: string, refuse: Refuse): string | undefined {
  if (!text) return;
  const url = resolve(text, base);
  // `example.com/cards` would resolve, to a folder of this page's, which is not what its writer means.
  const isBareHost = /^([\w-]+\.)+(?!html?\b|php\b|aspx?\b|jsp\b)[a-z]{2,}([/?#]|$)/i.test(text);
  const lacksScheme = isBareHost || (/\s/.test(text) && !/^https?:/i.test(text));
  if (url && /^https?:/.test(url) && !lacksScheme) return url;
  refuse({ key: 'badShareUrl', text });
}

/** A reader's games go nowhere but to the page's own origin, and only under a key that names the reader. */
function readAccount(text: string, key: string, page: Addresses, refuse: Refuse): Account | undefined {
  if (!text) return;
  const url = resolve(text, page.base());
  if (!url?.startsWith(`${new URL(page.address()).origin}/`)) refuse({ key: 'badSyncUrl', text });
  else if (key === UNNAMED || key === NO_STORAGE) refuse({ key: 'syncNeedsKey' });
  else return { key, url };
}

function readZone(text: string, refuse: Refuse): Zone {
  try {
    return text ? zoneNamed(text) : UTC;
  } catch {
    refuse({ key: 'badZone', text });
    return UTC;
  }
}

/** Entries are parted by spaces, semicolons or commas, but for the comma in `11,982`. */
function readSchedule(text: string, refuse: Refuse): HostConfig['schedule'] {
  const schedule = new Map<Day, number>();
  const doubled = new Set<Day>();
  const entries = text
    .replace(/\s+/g, ' ')
    .replace(/ ?: ?(?!\d{4}-)/g, ':')
    .split(/[ ;]|,(?!\d{3}(?!\d))/)
    .filter(Boolean);
  for (const [index, entry] of entries.entries()) {
    const [date, number, more] = entry.split(':');
    const day = parseDay(date);
    // In `2027-01-01:11 982` the deal may be 11 or 11982.
    const isCutShort = /^\d{3}$/.test(entries[index + 1] ?? '');
    const dealNumber = more === undefined && !isCutShort && parseDealNumber(number);
    if (day === undefined || !dealNumber) {
      refuse({ key: 'badScheduleEntry', text: entry });
    } else if ((schedule.get(day) ?? dealNumber) !== dealNumber) {
      refuse({ key: 'scheduledTwice', text: entry });
      doubled.add(day);
    } else {
      schedule.set(day, dealNumber);
    }
  }
  for (const day of doubled) schedule.delete(day);
  return schedule;
}

const MOST_REPORTED = 20;

/** The configuration after a change of attributes, and the faults of those that changed. */
export function readConfig(
  inputs: Inputs,
  before: Inputs,
  config: HostConfig,
  page: Addresses,
): { config: HostConfig; faults: BadInput[] } {
  const faults: BadInput[] = [];
  const read = <T>(
    name: keyof Inputs,
    attribute: string,
    reader: (text: string, refuse: Refuse) => T,
    kept: T,
    isStale = false,
  ): T => {
    const value = inputs[name];
    if (!isStale && textOf(value) === textOf(before[name])) return kept;
    return reader(textOf(value), (problem) => faults.push({ attribute, value, problems: [problem] }));
  };
  const choice = readHostChoice(inputs);
  return {
    config: {
      without: read('without', 'without', readWithout, config.without),
      zone: read('timeZone', 'time-zone', readZone, config.zone),
      schedule: read('schedule', 'schedule', readSchedule, config.schedule),
      choice: 'key' in choice || inputs.puzzle ? DEFAULT_CONFIG.choice : choice,
      defaults: read('defaults', 'defaults', readDefaults, config.defaults),
      shareUrl: read(
        'shareUrl',
        'share-url',
        (text, refuse) => readShareUrl(text, page.base(), refuse),
        config.shareUrl,
      ),
      account: read(
        'syncUrl',
        'sync-url',
        (text, refuse) => readAccount(text, readStorageKey(inputs.storageKey), page, refuse),
        config.account,
        inputs.storageKey !== before.storageKey,
      ),
      day: parseDay(textOf(inputs.date)),
      links: inputs.links,
      hasTheme: isGiven(inputs.theme),
    },
    faults: faults.slice(0, MOST_REPORTED),
  };
}
