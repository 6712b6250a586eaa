// How each shape of a card's picture is painted: by a style sheet on the table, and by attributes in a picture.
import type { LAYERS } from './courts/part.js';

export type ShapeName = 'pips' | 'wreath' | 'ground' | (typeof LAYERS)[number];
export type Shape = readonly [name: ShapeName, path: string];

/** SVG presentation attributes. Each is also the CSS property of that name. */
export type Paint = Readonly<Record<string, string | number>>;

export const INKS = { pen: '#241c22', gold: '#e8b23e', linen: '#fffdf8' };
export const COMPLEXION = { lips: '#c8404a', blush: '#e85040' };
/** The ground of a court card, by its suit's colour. */
export const CLOTHS = { black: '#8db4e2', red: '#ffb98f' };
export const SKINS = { fair: '#fbdfc4', olive: '#e8b98a', brown: '#bd8458' };
export const HAIRS = { flaxen: '#f6d98a', auburn: '#b85c2a', raven: '#40343a', silver: '#eceae6' };
/** A robe's trim is the cloth with this much of the suit's colour mixed in. */
export const TRIM_SHARE = 0.2;

/** The colours of one card. */
export type Inks = Readonly<
  Record<
    keyof typeof INKS | keyof typeof COMPLEXION | 'paper' | 'suit' | 'cloth' | 'trim' | 'skin' | 'hair',
    string
  >
>;

/** `court` is the paint of a whole portrait. A shape that names no fill has its suit's colour. */
export const paintsWith = (ink: Inks): Partial<Record<ShapeName | 'court', Paint>> => ({
  // The rim shows only in a web view that darkens the paper regardless, and leaves large drawings as they are.
  pips: { stroke: ink.paper, 'stroke-width': 2, 'paint-order': 'stroke' },
  wreath: { fill: ink.gold },
  court: { stroke: ink.pen, 'stroke-width': 0.9, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
  ground: { fill: ink.cloth, 'fill-opacity': 0.3, stroke: ink.suit },
  mane: { fill: ink.hair },
  hair: { fill: ink.hair },
  neck: { fill: ink.skin },
  face: { fill: ink.skin },
  hand: { fill: ink.skin },
  collar: { fill: ink.linen },
  linen: { fill: ink.linen },
  trim: { fill: ink.trim },
  gold: { fill: ink.gold },
  jewel: { stroke: 'none' },
  lips: { fill: ink.lips, stroke: 'none' },
  line: { fill: 'none', 'stroke-width': 1.1 },
  blush: { stroke: ink.blush, 'stroke-opacity': 0.2, 'stroke-width': 7 },
  dots: { 'stroke-width': 3 },
  pearls: { stroke: ink.linen, 'stroke-width': 3.6 },
});
