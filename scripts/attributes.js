// src/host/attributes.ts for scripts that run in plain Node, with each entry's comment as its description.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { root } from './paths.js';

const declared = await tsImport('../src/host/attributes.ts', import.meta.url);
const source = readFileSync(join(root, 'src/host/attributes.ts'), 'utf8');

function describe(entry) {
  const description = new RegExp(`/\\*\\* (.+) \\*/\\s+'?${entry}[:']`).exec(source)?.[1];
  if (!description) throw new Error(`"${entry}" in src/host/attributes.ts needs a one-line /** comment */.`);
  return description;
}

/** `{ name, property, kind, on, choices?, hostOnly?, description }` for each attribute of `game`, `solver` or `teaser`. */
export const attributesOf = (element) =>
  declared.attributesOf(element).map((entry) => ({ ...entry, description: describe(entry.property) }));

/** `{ name, description }` for each colour property, named without `--freecell-`. */
export const COLOURS = declared.COLOURS.map((name) => ({ name, description: describe(name) }));
