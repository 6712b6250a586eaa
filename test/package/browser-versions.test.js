// The manual names the oldest browsers that the elements run in, and no test can run those.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { dist, root } from '../../scripts/paths.js';

const OLDEST = { Chrome: 111, Firefox: 121, Safari: 16.6 };

/** Tempting features that one of those browsers lacks. */
const TOO_NEW = [
  /:dir\(|:state\(|:popover-open|:user-(in)?valid/,
  /light-dark\(|(rgb|hsl|oklch)\(from |@starting-style|@scope\b|@property\b/,
  /[{;]\s*&[\s.:[>]/,
  /(Object|Map)\.groupBy|Promise\.(withResolvers|try)\b|Array\.fromAsync/,
  /URL\.(canParse|parse)\b|AbortSignal\.any|\.checkVisibility\(|\.(show|toggle)Popover\(/,
  /\.(toBase64|fromBase64|isSubsetOf|isDisjointFrom|symmetricDifference)\(/,
];

test('the README and the manual name the same oldest browsers', () => {
  for (const page of ['README.md', 'docs/embedding.md']) {
    const text = readFileSync(join(root, page), 'utf8');
    for (const [browser, version] of Object.entries(OLDEST)) {
      assert.match(text, new RegExp(`${browser}(, Edge)?[ |]+${version}\\b`), page);
    }
  }
});

test('the script and its style sheet use none of the listed features that those browsers lack', () => {
  const code = ['freecell-game.js', 'freecell-game.css'].map((file) => readFileSync(join(dist, file))).join();
  // Full screen has one such call, and is not offered where it would fail: see test/browser/full-screen.test.js.
  const unguarded = code.replace('.showPopover(', '');
  assert.deepEqual(
    TOO_NEW.flatMap((pattern) => pattern.exec(unguarded)?.[0] ?? []),
    [],
  );
});
