// What the form calls each attribute and value. An attribute that is missing here still gets a field, under "More".
import { capitalise } from '../../../i18n/words.js';
import type { COLOURS, PropertyName } from '../../attributes.js';
import type { Product, Source } from './draft.js';

export const GROUPS = {
  cards: 'The cards',
  look: 'Language and look',
  features: 'What readers get',
  more: 'More',
};

export interface Field {
  readonly group: keyof typeof GROUPS;
  readonly label: string;
  readonly help?: string;
  /** What the attribute means when it is left out. */
  readonly unset?: string;
  /** Names for its values. */
  readonly names?: Readonly<Record<string, string>>;
  /** For a list, all its words, with their names. A test compares them with the game's. */
  readonly words?: Readonly<Record<string, string>>;
  readonly input?: 'date' | 'url' | 'lines';
  readonly example?: string;
}

export const PRODUCT_NAMES: Record<Product, readonly [name: string, help: string]> = {
  game: ['Game', 'A whole deal'],
  puzzle: ['Puzzle', 'Win in a few moves'],
  solver: ['Solver', 'For a stuck reader'],
  teaser: ['Teaser', 'A link to today’s game'],
};

export const sourceName = (source: Source, product: Product): string =>
  ({
    daily: 'Today’s, new every day',
    date: 'One day’s, for good',
    dealNumber: product === 'puzzle' ? 'A numbered puzzle' : 'A numbered deal',
    any: product === 'solver' ? 'The reader enters them' : 'Random',
    board: 'A position that you type',
  })[source];

/**
 * The languages on offer. Each but English has a file in locales/, named by the part of its tag before the hyphen.
 */
export const LANGUAGES: Record<string, string> = {
  en: 'English',
  'en-GB': 'English, with British dates',
  ar: 'Arabic · العربية',
  zh: 'Chinese, Simplified · 中文',
  fr: 'French · Français',
  de: 'German · Deutsch',
  ja: 'Japanese · 日本語',
  pt: 'Portuguese · Português',
  es: 'Spanish · Español',
};

export const FIELDS: Partial<Record<PropertyName, Field>> = {
  puzzle: { group: 'cards', label: 'Show the puzzle, not the game' },
  href: {
    group: 'cards',
    label: 'The page that it leads to',
    help: 'To show a reader’s streak, it must be on the same site as that page, with the same rules and midnight.',
    input: 'url',
    example: 'https://paper.example/cards',
  },
  date: { group: 'cards', label: 'Day', input: 'date' },
  dealNumber: { group: 'cards', label: 'Number', example: '617' },
  board: {
    group: 'cards',
    label: 'Position',
    help: 'One cascade a line, such as 7D TD TH KD 4C 4S JD.',
    input: 'lines',
  },
  variant: {
    group: 'cards',
    label: 'Rules',
    names: {
      freecell: 'FreeCell',
      bakers: 'Baker’s Game',
      'eight-off': 'Eight Off',
      seahaven: 'Seahaven Towers',
    },
  },
  cells: { group: 'cards', label: 'Free cells' },
  level: {
    group: 'cards',
    label: 'Level',
    unset: 'Any',
    names: {
      easy: 'Easy',
      medium: 'Medium',
      hard: 'Hard',
      expert: 'Expert',
      weekly: 'Easy on Monday, up to Expert on Sunday',
    },
  },
  timeZone: {
    group: 'cards',
    label: 'The day changes at midnight in',
    unset: 'UTC',
    names: { local: 'Each reader’s own time zone' },
  },
  lang: {
    group: 'look',
    label: 'Language',
    help: 'Until you choose one it is in English, or in WordPress your site’s language.',
    unset: 'Not chosen',
    names: LANGUAGES,
  },
  theme: {
    group: 'look',
    label: 'Theme',
    unset: 'The reader chooses',
    names: {
      auto: 'Light or dark, as the device is',
      light: 'Light oak',
      dark: 'Dark walnut',
      classic: 'Classic green',
      contrast: 'High contrast',
      paper: 'Paper, white and grey',
    },
  },
  without: {
    group: 'features',
    label: 'Switch off',
    words: {
      hint: 'Hints and solutions',
      review: 'The review',
      undo: 'Undo',
      restart: 'Restart',
      new: 'Other games',
      archive: 'Past days',
      records: 'Records',
      settings: 'Settings',
      share: 'Sharing',
      clock: 'The clock',
      par: 'Par',
      learn: 'Lessons',
      fullscreen: 'Full screen',
    },
  },
  defaults: {
    group: 'features',
    label: 'On at first, until the reader says otherwise',
    words: {
      'one-tap': 'One-tap moves',
      'mark-next': 'Mark the next cards',
      'left-handed': 'Left-handed',
      'four-colour': 'Four-colour deck',
      sound: 'Sound',
      'hide-clock': 'Hide the clock',
      warn: 'Warn of a lost game',
    },
  },
  links: {
    group: 'features',
    label: 'A shared result challenges a friend',
    help: 'The link holds a winning line, so leave this off in a contest.',
  },
  shareUrl: {
    group: 'features',
    label: 'The page that shared results lead to',
    help: 'An iframe needs this. Otherwise it is the page that the game is on.',
    input: 'url',
    example: 'https://paper.example/cards',
  },
  schedule: {
    group: 'more',
    label: 'Your own deals',
    help: 'A day and a deal’s number on each line. Other days keep ours.',
    input: 'lines',
    example: '2027-01-01:617',
  },
  replay: {
    group: 'more',
    label: 'Moves to play back',
    help: 'Shown in place of the solver’s own solution.',
    input: 'lines',
    example: '6a 6b 1b',
  },
  storageKey: {
    group: 'more',
    label: 'Storage key',
    help: 'Keeps these games apart from others on your site. With “none”, nothing is kept.',
  },
};

export type Colour = (typeof COLOURS)[number];

export const COLOUR_NAMES: Record<Colour, string> = {
  'table-background': 'Table',
  'text-color': 'Text on the table',
  'accent-color': 'Buttons and hints',
  'card-background': 'Cards',
  'card-red': 'Red suits',
  'card-black': 'Black suits',
  'panel-background': 'Panels',
  'panel-text-color': 'Text on panels',
};

/** What the form calls an attribute, a colour or the height, given its name in the code. */
export function labelOf(name: string): string {
  const property = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) as PropertyName;
  return FIELDS[property]?.label ?? COLOUR_NAMES[name as Colour] ?? capitalise(name);
}
