import MagicString from 'magic-string';

/** What a Rollup hook returns for code that `edit` has changed: the new code, and the map back to the old. */
export function edited(code, edit) {
  const text = new MagicString(code);
  edit(text);
  if (!text.hasChanged()) return null;
  return { code: text.toString(), map: text.generateDecodedMap({ hires: 'boundary' }) };
}
