// Callers may not be typed, so every argument is checked, and a message names what was given.
import { enRules } from '../../i18n/en/rules.js';
import { phrases as readerPhrases } from '../../engine/readers/phrases.js';
import { Words } from '../../i18n/words.js';

export const words = new Words('en', { ...enRules, ...readerPhrases });

/** Names any value in a message, briefly and without running code of its own. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `“${value.length > 40 ? `${value.slice(0, 40)}…` : value}”`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || !value) return String(value);
  return Array.isArray(value) ? 'an array' : value instanceof Date ? 'a Date' : 'an object';
}

export const asText = (value: unknown): string => (typeof value === 'string' ? value : show(value));

export function checkOptions(options: unknown, names: string[]): void {
  if (typeof options !== 'object' || !options || Array.isArray(options)) {
    throw new TypeError(`Expected options, { ${names.join(', ')} }, not ${show(options)}.`);
  }
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown) throw new TypeError(`There is no option ${show(unknown)}, only ${words.list(names)}.`);
}

export function checkOneOf(name: string, value: unknown, choices: unknown[]): void {
  if (value !== undefined && !choices.includes(value)) {
    throw new RangeError(`${name} must be one of ${choices.map(show).join(', ')}, not ${show(value)}.`);
  }
}
