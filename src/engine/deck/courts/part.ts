/** The layers of a portrait, from the back. Each is one path, which paints.ts colours by its name. */
export const LAYERS = [
  'mane',
  'robe',
  'trim',
  'neck',
  'collar',
  'face',
  'blush',
  'hair',
  'velvet',
  'linen',
  'gold',
  'hand',
  'jewel',
  'lips',
  'line',
  'dots',
  'pearls',
] as const;

/**
 * A piece of a portrait, as path data for each layer that it draws on. The figure looks to the right, with x = 0
 * down its middle, its brow at y = 30, its chin at 63 and the frame's foot at 94. In `dots` and `pearls`, each
 * line of no length is a bead.
 */
export type Part = Partial<Record<(typeof LAYERS)[number], string>> & {
  /** Only the right half is given, and the left mirrors it. */
  symmetric?: true;
};
