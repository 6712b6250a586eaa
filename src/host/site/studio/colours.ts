// The editor's colours over a theme's, and whether they can be read.
import { blend, channelsOf } from '../../../engine/deck/markup.js';
import { type Palette, PALETTES } from '../../../engine/deck/themes.js';
import type { Colour } from './fields.js';

/** Each is `#rrggbb`. */
export type Colours = Partial<Record<Colour, string>>;

export interface Warning {
  readonly front: Colour;
  readonly back: Colour;
  readonly ratio: number;
  /** The colours as the worst-off reader sees them, and a nearby pair that passes. */
  readonly seen: readonly [front: string, back: string];
  readonly better: readonly [front: string, back: string];
  /** What to set to get that pair. */
  readonly fix: Colours;
}

/** WCAG's least contrast for text. */
export const LEAST_RATIO = 4.5;

/** What is read on what. A main button's text has the panel's colour, on the accent. */
const PAIRS: readonly (readonly [front: Colour, back: Colour])[] = [
  ['text-color', 'table-background'],
  ['panel-text-color', 'panel-background'],
  ['accent-color', 'panel-background'],
  ['card-red', 'card-background'],
  ['card-black', 'card-background'],
];

const inSixDigits = (hex: string): string => blend(hex, hex);

export const coloursOf = ({ table, colors }: Omit<Palette, 'scheme'>): Required<Colours> => ({
  'table-background': inSixDigits(table),
  'text-color': inSixDigits(colors.ink),
  'accent-color': inSixDigits(colors.accent),
  'card-background': inSixDigits(colors.paper),
  'card-red': inSixDigits(colors.red),
  'card-black': inSixDigits(colors.black),
  'panel-background': inSixDigits(colors.surface),
  'panel-text-color': inSixDigits(colors.ink),
});

/** The themes that readers may see, the commonest first. Where the host sets none, they choose. */
export function palettesFor(theme?: string): Palette[] {
  if (theme === 'auto') return [PALETTES.light, PALETTES.dark];
  return Object.entries(PALETTES).flatMap(([name, palette]) => (!theme || theme === name ? [palette] : []));
}

/** A theme as the editor's colours leave it, for a picture. */
export function recoloured(palette: Palette, own: Colours): Palette {
  const all = { ...coloursOf(palette), ...own };
  return {
    ...palette,
    table: all['table-background'],
    lamp: own['table-background'] ? undefined : palette.lamp,
    colors: {
      ...palette.colors,
      ink: all['text-color'],
      paper: all['card-background'],
      red: all['card-red'],
      black: all['card-black'],
    },
  };
}

function luminanceOf(hex: string): number {
  const [red, green, blue] = channelsOf(hex)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(one: string, other: string): number {
  const [dark, light] = [luminanceOf(one), luminanceOf(other)].sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** `front`, made only as much darker or lighter as it must be. Black or white passes on any colour. */
function readableOn(back: string, front: string): string {
  for (let percent = 1; ; percent++) {
    const tries = ['#000', '#fff'].map((end) => blend(end, front, percent / 100));
    const passing = tries.find((each) => contrastOf(each, back) >= LEAST_RATIO);
    if (passing) return passing;
  }
}

/** A warning for each pair that the editor has had a hand in, and that some reader would find hard to read. */
export function warningsFor(own: Colours, theme?: string): Warning[] {
  const seenByReaders = palettesFor(theme).map((palette) => ({ ...coloursOf(palette), ...own }));
  return PAIRS.filter((pair) => pair.some((colour) => own[colour])).flatMap(([front, back]): Warning[] => {
    const ratios = seenByReaders.map((all) => contrastOf(all[front], all[back]));
    const ratio = Math.min(...ratios);
    if (ratio >= LEAST_RATIO) return [];
    const worst = seenByReaders[ratios.indexOf(ratio)];
    // A background that differs by theme is fixed too, as that of the theme that suits the colour best.
    const best = seenByReaders[ratios.indexOf(Math.max(...ratios))];
    const better = [
      contrastOf(best[front], best[back]) >= LEAST_RATIO ? best[front] : readableOn(best[back], best[front]),
      best[back],
    ] as const;
    const varies = seenByReaders.some((all) => all[back] !== best[back]);
    const fix = { [front]: better[0], ...(varies && { [back]: better[1] }) };
    return [{ front, back, ratio, seen: [worst[front], worst[back]], better, fix }];
  });
}
