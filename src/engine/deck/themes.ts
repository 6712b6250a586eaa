/** The themes that a host or a player can choose. `auto` is `light` or `dark`, as the system is. */
export const THEMES = ['auto', 'light', 'dark', 'classic', 'contrast', 'paper'] as const;

export type Theme = (typeof THEMES)[number];

/** A theme's colours, for the table's style sheet and for pictures. */
export interface Palette {
  readonly scheme: 'light' | 'dark';
  /** The table's mean colour, and its only one if there is no lamp. */
  readonly table: string;
  /** The table's colour in the middle of the lamp's light, and at its rim. */
  readonly lamp?: readonly [middle: string, rim: string];
  /** The pale and the dark streaks of a wooden table. */
  readonly grain?: { readonly figure: string; readonly pore: string };
  readonly colors: {
    /** Panels. */
    readonly surface: string;
    /** Text, on the table and on panels. */
    readonly ink: string;
    readonly accent: string;
    /** An empty pile's place, laid over the table. */
    readonly hollow: string;
    /** A card's paper, its border and its suits. */
    readonly paper: string;
    readonly edge: string;
    readonly red: string;
    readonly black: string;
  };
}

/** The ellipse of the lamp's light: its radii, and how far down its middle is, in percent of the table. */
export const LAMP = { width: 130, height: 100, top: 20 };

const CARDS = { hollow: '#2a12001f', paper: '#fffdf8', edge: '#2e1a0859', red: '#c2182b', black: '#1b2230' };

export const PALETTES: Readonly<Record<Exclude<Theme, 'auto'>, Palette>> = {
  // Oak. It is light enough for dark text, which a page relies on if it sets only a pale table of its own.
  light: {
    scheme: 'light',
    table: '#cd985b',
    lamp: ['#dbab6e', '#be8549'],
    grain: { figure: '#ffe9c417', pore: '#5a280012' },
    colors: { ...CARDS, surface: '#fffaf0', ink: '#211308', accent: '#0b45a8' },
  },
  // Walnut.
  dark: {
    scheme: 'dark',
    table: '#38241a',
    lamp: ['#4e3322', '#21150e'],
    grain: { figure: '#ffc48a06', pore: '#00000021' },
    colors: {
      ...CARDS,
      surface: '#322a25',
      ink: '#f6eee2',
      accent: '#ffc65c',
      paper: '#f1ebde',
      red: '#b3122a',
    },
  },
  // Baize.
  classic: {
    scheme: 'dark',
    table: '#145f3a',
    lamp: ['#1b7347', '#0d4a2d'],
    colors: { ...CARDS, surface: '#0b3422', ink: '#fff', accent: '#ffd45e' },
  },
  contrast: {
    scheme: 'dark',
    table: '#000',
    colors: {
      ...CARDS,
      surface: '#000',
      ink: '#fff',
      accent: '#ff0',
      paper: '#fff',
      edge: '#000',
      red: '#b00018',
      black: '#000',
    },
  },
  // A newspaper's page.
  paper: {
    scheme: 'light',
    table: '#f1f1f1',
    colors: {
      ...CARDS,
      surface: '#fff',
      ink: '#161616',
      accent: '#14508c',
      hollow: '#0000000d',
      paper: '#fff',
      edge: '#8a8a8a',
      black: '#161616',
    },
  },
};
