import { hasFixedCells, isStandard, MOST_CELLS, type Rules, rulesKey, rulesOf, VARIANTS } from '../rules.js';
import { type Level, LEVELS } from '../verdict.js';

/** What kind of game to deal. Only standard FreeCell has levels. */
export interface Choice {
  readonly rules: Rules;
  readonly level: Level | null;
  /** The level follows the day of the week. Only a page's choice can say so: a game has the level of its day. */
  readonly isWeekly?: true;
}

export const isSameChoice = (a: Choice, b: Choice): boolean =>
  rulesKey(a.rules) === rulesKey(b.rules) && a.level === b.level && a.isWeekly === b.isWeekly;

/** `key` names the sentence that says what is wrong; the rest fills it in. */
export interface BadChoice {
  readonly key: 'badVariant' | 'badCells' | 'fixedCells' | 'badLevel' | 'levelNeedsStandard';
  readonly attribute: 'variant' | 'cells' | 'level';
  readonly text: string;
  readonly allowed?: string;
  readonly number?: number;
}

/** Whether a value is set. Frameworks clear a property with undefined, null or the empty string. */
export const isGiven = (value: unknown): boolean => value !== undefined && value !== null && value !== '';

const normalise = (value: unknown): string => String(value).normalize('NFKC').trim().toLowerCase();

type Given = Partial<Record<BadChoice['attribute'], unknown>>;

/** Reads the `variant`, `cells` and `level` of something stored or linked. */
export function readChoice(
  given: Given,
  takesOwnCells = true,
  levels: readonly (Level | 'weekly')[] = LEVELS,
): Choice | BadChoice {
  const refuse = (attribute: BadChoice['attribute'], key: BadChoice['key'], values = {}): BadChoice => ({
    key,
    attribute,
    text: String(given[attribute]),
    ...values,
  });

  const variant = isGiven(given.variant)
    ? VARIANTS.find((name) => name === normalise(given.variant))
    : 'freecell';
  if (!variant) return refuse('variant', 'badVariant', { allowed: VARIANTS.join(', ') });

  let rules = rulesOf(variant);
  if (isGiven(given.cells)) {
    const cells = /^\d+$/.test(normalise(given.cells)) ? Number(normalise(given.cells)) : NaN;
    // A variant's own number of cells is accepted, so that a `win` event's `variant` and `cells` can be passed
    // back.
    if (hasFixedCells(variant) && !(takesOwnCells && cells === rules.cells)) {
      return refuse('cells', 'fixedCells', { allowed: variant, number: rules.cells });
    }
    if (!(cells <= MOST_CELLS)) return refuse('cells', 'badCells', { number: MOST_CELLS });
    rules = rulesOf(variant, cells);
  }

  if (!isGiven(given.level)) return { rules, level: null };
  const level = levels.find((name) => name === normalise(given.level));
  if (!level) return refuse('level', 'badLevel', { allowed: levels.join(', ') });
  if (!isStandard(rules)) return refuse('level', 'levelNeedsStandard');
  return level === 'weekly' ? { rules, level: null, isWeekly: true } : { rules, level };
}

/** `readChoice` for a host's options, whose level may be `weekly`. */
export const readHostChoice = (given: Given, takesOwnCells = true): Choice | BadChoice =>
  readChoice(given, takesOwnCells, [...LEVELS, 'weekly']);

/** `readHostChoice` for an element, where a variant with a fixed number of cells takes no `cells` at all. */
export const readAttributeChoice = (given: Given): Choice | BadChoice => readHostChoice(given, false);
