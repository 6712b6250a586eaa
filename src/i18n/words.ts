import type { Phrase } from './phrase.js';
import { type Day, startOf } from '../engine/deals/day.js';
import type { Values } from '../engine/message.js';
import { type Card, rankOf, suitOf } from '../engine/rules/card.js';
import { FIRST_CELL, FIRST_FOUNDATION, isCascade, isCell, type Pile } from '../engine/rules/pile.js';
import type { enRules } from './en/rules.js';

type RulesKey = keyof typeof enRules;

const LONGEST_QUOTE = 40;

/** Turns a catalogue's phrases into sentences. */
export class Words<Key extends string = never> {
  readonly #phrases: Readonly<Record<Key | RulesKey, Phrase>>;
  #aliases?: Partial<Record<Key, Key>>;
  // Intl objects are slow to build, so each waits until it is needed.
  #numbers?: Intl.NumberFormat;
  #plurals?: Intl.PluralRules;
  #lists?: Intl.ListFormat;

  constructor(
    readonly lang: string,
    phrases: Readonly<Record<Key | RulesKey, Phrase>>,
  ) {
    this.#phrases = phrases;
  }

  /** A copy of these words in which each key of `aliases` says the phrase of another. */
  withAliases(aliases: Partial<Record<Key, Key>>): Words<Key> {
    const words = new Words<Key>(this.lang, this.#phrases);
    words.#aliases = aliases;
    return words;
  }

  say(key: Key | RulesKey, values: Values = {}): string {
    let phrase: Phrase = this.#phrases[this.#aliases?.[key as Key] ?? key];
    if (typeof phrase !== 'string') {
      this.#plurals ??= new Intl.PluralRules(this.lang);
      phrase =
        (values.count === 1 ? phrase.single : undefined) ??
        phrase[this.#plurals.select(values.count as number)] ??
        phrase.other;
    }
    return phrase.replace(/\{(\w+)\}/g, (_, name: string) => this.#fill(name, values[name] ?? ''));
  }

  /** Says something that carries its own key, such as a refusal, as a sentence. */
  tell(message: { key: Key | RulesKey }): string {
    return capitalise(this.say(message.key, message));
  }

  /** In the digits of the cards and the clock. Small counts need no formatter, so the first board waits for none. */
  number(value: number): string {
    if (Number.isInteger(value) && value >= 0 && value < 1000) return String(value);
    return (this.#numbers ??= new Intl.NumberFormat(this.lang, { numberingSystem: 'latn' })).format(value);
  }

  /** In UTC and the Gregorian calendar, so that everyone reads the same date for the same deal. */
  date(day: Day, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
    const fixed = { timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };
    return new Date(startOf(day)).toLocaleDateString(this.lang, { ...options, ...fixed });
  }

  list(items: readonly string[]): string {
    return (this.#lists ??= new Intl.ListFormat(this.lang)).format(items);
  }

  /** Builds now what the first sentence with a list or a count would otherwise wait for. */
  buildFormatters(): void {
    this.#plurals ??= new Intl.PluralRules(this.lang);
    this.list([]);
  }

  card(card: Card): string {
    return this.say('cardName', {
      rank: this.#nth('ranks', rankOf(card) - 1),
      suit: this.#nth('suits', suitOf(card)),
    });
  }

  pile(pile: Pile): string {
    if (isCascade(pile)) return this.say('cascadeName', { number: pile + 1 });
    if (isCell(pile)) return this.say('cellName', { number: pile - FIRST_CELL + 1 });
    return this.say('foundationName', { suit: this.#nth('suits', pile - FIRST_FOUNDATION) });
  }

  #nth(key: RulesKey, index: number): string {
    return this.say(key).split('|')[index];
  }

  #fill(name: string, value: NonNullable<Values[string]>): string {
    if (typeof value === 'object') return this.list(value.map((item) => this.#fill(name, item)));
    if (typeof value === 'string') {
      // `text` is quoted from the user, and could be any length.
      return name === 'text' && value.length > LONGEST_QUOTE
        ? `${value.slice(0, LONGEST_QUOTE)}\u2026`
        : value;
    }
    if (name === 'card' || name === 'other') return this.card(value);
    if (name === 'day') return this.date(value);
    return name === 'pile' ? this.pile(value) : this.number(value);
  }
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
