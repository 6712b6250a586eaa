// Reads `without`, `time-zone` and `schedule`. A fault in one costs only that word, zone or entry.
import { type Day, parseDay } from '../deals/day.js';
import { UTC, type Zone, zoneNamed } from '../deals/zone.js';
import { type Feature, FEATURES, type House, OPEN_HOUSE } from '../game/house.js';
import type { BadInput, Message } from '../game/message.js';
import { parseDealNumber } from '../rules/deal.js';
import { isGiven, readChoice } from '../rules/text/choice.js';
import type { Inputs } from './request.js';

type Refuse = (problem: Message) => void;

const textOf = (value: unknown): string => (isGiven(value) ? String(value).normalize('NFKC').trim() : '');

function readWithout(text: string, refuse: Refuse): Feature[] {
  const words = text.match(/[^\s,;]+/g) ?? [];
  return words.flatMap((word) => {
    const feature = FEATURES.find((name) => name === word.toLowerCase());
    if (!feature) refuse({ key: 'badFeature', text: word, allowed: FEATURES.join(', ') });
    return feature ?? [];
  });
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
function readSchedule(text: string, refuse: Refuse): Map<Day, number> {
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

/** The house rules after a change of attributes, and the faults of those that changed. */
export function readHouse(
  inputs: Inputs,
  before: Inputs,
  house: House,
): { house: House; faults: BadInput[] } {
  const faults: BadInput[] = [];
  const read = <T>(
    name: keyof Inputs,
    attribute: string,
    reader: (text: string, refuse: Refuse) => T,
    kept: T,
  ): T => {
    const value = inputs[name];
    if (textOf(value) === textOf(before[name])) return kept;
    return reader(textOf(value), (problem) => faults.push({ attribute, value, problems: [problem] }));
  };
  const choice = readChoice(inputs);
  return {
    house: {
      without: read<House['without']>('without', 'without', readWithout, house.without),
      zone: read('timeZone', 'time-zone', readZone, house.zone),
      schedule: read<House['schedule']>('schedule', 'schedule', readSchedule, house.schedule),
      choice: 'key' in choice ? OPEN_HOUSE.choice : choice,
    },
    faults: faults.slice(0, MOST_REPORTED),
  };
}
