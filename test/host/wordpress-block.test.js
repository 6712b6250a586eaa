// The block's sidebar names each choice in WordPress's own way, so its lists are compared with the game's.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { allPermissions } from '../../src/game/features.ts';
import { DEFAULTS } from '../../src/host/api/config.ts';
import { ATTRIBUTES } from '../../src/host/attributes.ts';
import '../../src/host/features.ts';

/** The sidebar's fields for a daily, by their labels or titles, each with the values that it offers. */
function sidebar() {
  const fields = {};
  let block;
  const createElement = (type, props, children) => {
    if (type?.name === 'Options') type(props);
    if (props?.options) fields[props.label] = Array.from(props.options, ({ value }) => value);
    if (Array.isArray(children)) fields[props.title] = Array.from(children, ({ key }) => key);
    return props;
  };
  runInNewContext(readFileSync(new URL('../../wordpress/editor.js', import.meta.url), 'utf8'), {
    freecellGame: {},
    wp: {
      blockEditor: { useBlockProps() {} },
      components: {},
      element: { createElement },
      i18n: { __: (text) => text },
      blocks: { registerBlockType: (_, settings) => (block = settings) },
    },
  });
  block.edit({ attributes: { daily: true, without: '', defaults: '' } });
  return fields;
}

const setOf = (words) => [...new Set(words)].sort();

test('the block offers every choice that the game has', () => {
  const fields = sidebar();
  const offered = (label, unset) => setOf(fields[label].map((value) => value || unset).filter(Boolean));
  assert.deepEqual(offered('Leave out'), setOf(allPermissions()));
  assert.deepEqual(offered('On at first'), setOf(Object.keys(DEFAULTS)));
  assert.deepEqual(offered('Rules', 'freecell'), setOf(ATTRIBUTES.variant.choices));
  assert.deepEqual(offered('Level'), setOf(ATTRIBUTES.level.choices));
  assert.deepEqual(offered('Theme', 'auto'), setOf(ATTRIBUTES.theme.choices));
});
