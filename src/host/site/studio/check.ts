// Reads a draft as the element would, with the element's own readers. What they refuse stays out of the code.
import { type BadInput, isBadInput } from '../../../engine/message.js';
import { parseDealNumber } from '../../../engine/rules/deal.js';
import { STANDARD } from '../../../engine/rules/rules.js';
import { positionIn } from '../../../game/board-text.js';
import { DEFAULT_CONFIG, type HostConfig } from '../../../game/config.js';
import { sentences } from '../../../ui/formats.js';
import { readConfig } from '../../api/config.js';
import { type Inputs, readPageRequest } from '../../api/request.js';
import {
  type Attribute,
  attributesOf,
  COLOURS,
  type ElementName,
  type PropertyName,
} from '../../attributes.js';
import { isOn } from '../../elements/declared-element.js';
import { webAddress } from '../../teaser/web-address.js';
import type { Colours } from './colours.js';
import { askedAttributes, type Draft, elementOf, isAboutPuzzles, sourceOf } from './draft.js';
import { FIELDS, LANGUAGES } from './fields.js';
import { ENGLISH } from './language.js';
import { readColour } from './read-colour.js';

/** The checked draft that the preview shows and the code says: only valid choices that differ from the defaults. */
export interface Embed {
  readonly element: ElementName;
  /** By name, in the order of their declaration. A flag that is on is `true`. */
  readonly attributes: Readonly<Record<string, string | true>>;
  readonly colours: Colours;
  readonly height?: number;
  readonly config: HostConfig;
  /** Why a choice was left out, by its name. */
  readonly problems: Readonly<Record<string, string>>;
}

/** The values that say no more than leaving the attribute out. */
export const USUAL: Partial<Record<PropertyName, string>> = {
  variant: 'freecell',
  cells: '4',
  timeZone: 'UTC',
};

const PAGE = { address: () => location.href, base: () => location.href };

export const leastHeight = (element: ElementName): number => (element === 'teaser' ? 100 : 300);
export const MOST_HEIGHT = 2000;

type Values = Partial<Record<PropertyName, string | true>>;
type Refuse = (name: string, message: string) => void;

const tidy = (text: string): string => text.normalize('NFKC').trim();
export const wordsIn = (text = ''): string[] =>
  tidy(text)
    .toLowerCase()
    .match(/[^\s,;]+/g) ?? [];

/** The known words of a list. As in the game, an unknown word is dropped and the rest are kept. */
function readWords(name: string, text: string, known: string[], refuse: Refuse): string | undefined {
  const given = wordsIn(text);
  const unknown = given.find((word) => !known.includes(word));
  if (unknown) refuse(name, `“${unknown}” is not one of ${known.join(', ')}.`);
  return known.filter((word) => given.includes(word)).join(' ') || undefined;
}

/** The checks that need no other attribute. A relative address would mean another page in each kind of code. */
function readAlone(
  { name, property, kind, choices }: Attribute,
  text: string,
  refuse: Refuse,
): Values[PropertyName] {
  if (kind === 'flag') return isOn(text) || undefined;
  const words = FIELDS[property]?.words;
  if (words) return readWords(name, text, Object.keys(words), refuse);
  const known = property === 'lang' ? Object.keys(LANGUAGES) : choices;
  if (known) {
    const found = known.find((each) => each.toLowerCase() === tidy(text).toLowerCase());
    if (!found) refuse(name, `“${text}” is not one of ${known.join(', ')}.`);
    return found;
  }
  if (property === 'href' || property === 'shareUrl') {
    const address = webAddress(tidy(text));
    if (!address) refuse(name, `“${text}” is not a whole address, which begins with https:// or http://.`);
    return address;
  }
  if (property === 'board') return text.trim().replace(/\r\n?/g, '\n') || undefined;
  return (property === 'storageKey' ? text.trim() : tidy(text).replace(/\s+/g, ' ')) || undefined;
}

function faultOfCards(inputs: Inputs): BadInput | undefined {
  const { request = {} } = readPageRequest(inputs);
  if (isBadInput(request)) return request;
  const position = request.board && positionIn(request.board, request.choice?.rules ?? STANDARD);
  return position && isBadInput(position) ? position : undefined;
}

/** Takes out of `values` what the game's readers refuse. */
function readTogether(values: Values, element: ElementName, refuse: Refuse): HostConfig {
  const drop = ({ attribute, problems }: BadInput): void => {
    refuse(attribute, sentences(ENGLISH, problems));
    const property = attributesOf(element).find(({ name }) => name === attribute)?.property;
    if (property) delete values[property];
  };
  // The game names one fault at a time.
  for (let tries = Object.keys(values).length; tries > 0; tries--) {
    const fault = faultOfCards(values as Inputs);
    if (!fault) break;
    drop(fault);
  }
  // The game's reader knows only the features that are loaded with it, so `without` has been read already.
  const configOf = () => readConfig({ ...values, without: undefined } as Inputs, {}, DEFAULT_CONFIG, PAGE);
  configOf().faults.forEach(drop);
  if (values.dealNumber) values.dealNumber = String(parseDealNumber(values.dealNumber));
  return configOf().config;
}

function readColours({ values }: Draft, refuse: Refuse): Colours {
  const colours: Colours = {};
  for (const name of COLOURS) {
    const text = values[name]?.trim();
    const colour = text && readColour(text);
    if (colour) colours[name] = colour;
    else if (text) refuse(name, `“${text}” is not a solid colour, such as #9c2a1f or navy.`);
  }
  return colours;
}

function readHeight(text: string | undefined, element: ElementName, refuse: Refuse): number | undefined {
  if (!text?.trim()) return;
  const height = Number(/^(\d+) ?(px)?$/i.exec(tidy(text))?.[1]);
  if (height >= leastHeight(element) && height <= MOST_HEIGHT) return height;
  refuse('height', `“${text}” is not a number of pixels from ${leastHeight(element)} to ${MOST_HEIGHT}.`);
}

export function check(draft: Draft): Embed {
  const element = elementOf(draft.product);
  const problems: Record<string, string> = {};
  const refuse: Refuse = (name, message) => (problems[name] ??= message);

  const values: Values = {
    daily: sourceOf(draft) === 'daily' || undefined,
    puzzle: isAboutPuzzles(draft) || undefined,
  };
  for (const attribute of askedAttributes(draft)) {
    const { name, property } = attribute;
    const text = draft.values[name];
    if (text !== undefined) values[property] = readAlone(attribute, text, refuse);
    else if (property === sourceOf(draft)) refuse(name, 'This is still empty, so other cards are dealt.');
    if (values[property] === USUAL[property]) delete values[property];
  }
  const config = readTogether(values, element, refuse);

  const attributes = attributesOf(element).flatMap(({ name, property }) => {
    const value = values[property];
    return value === undefined ? [] : [[name, value] as const];
  });
  const colours = readColours(draft, refuse);
  const height = readHeight(draft.values.height, element, refuse);
  return { element, attributes: Object.fromEntries(attributes), colours, height, config, problems };
}

export function textOf({ attributes }: Embed, name: string): string | undefined {
  const value = attributes[name];
  return typeof value === 'string' ? value : undefined;
}
