import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { carriedBy } from '../../../src/game/links/carried.ts';
import { sharedAddress } from '../../../src/game/links/shared-address.ts';

const SITE = 'https://paper.example';
const SECRETS = '?email=ann@x.example&token=T#access_token=A';

for (const [href, expected, { canonical, shareUrl, value } = {}] of [
  [`/play${SECRETS}`, '/play'],
  [`/play${SECRETS}`, '/play#freecell=2027-01-01', { value: '2027-01-01' }],
  ['/play#comments', '/play'],
  ['/play#freecell=1theirs', '/play'],
  ['/play#freecell=1theirs', '/play#freecell=1mine', { value: '1mine' }],
  [`/?p=7&user=ann`, '/?p=7', { canonical: `${SITE}/?p=7#top` }],
  ['/play?user=ann', '/play', { canonical: 'https://syndicate.example/play' }],
  ['/play?user=ann', '/play', { canonical: `${SITE}.evil.example/play` }],
  ['/app?user=ann#/games', '/app#/games'],
  ['/app#!/games', '/app#!/games?freecell=1a', { value: '1a' }],
  ['/app#/games?token=T', '/app#/games'],
  ['/app#/games&token=T', '/app#/games'],
  ['/app#/games;token=T', '/app#/games'],
  ['/app#/games%3Ftoken%3DT', '/app#/games'],
  ['/app#/access_token=A', '/app'],
  ['/app#/games?freecell=1theirs', '/app#/games?freecell=1mine', { value: '1mine' }],
  ['/app#/games', '/cards#/games', { canonical: `${SITE}/cards` }],
  ['/app#/games', '/cards?from=share#freecell=1a', { shareUrl: `${SITE}/cards?from=share`, value: '1a' }],
  ['/app', '/#/cards?tab=2&freecell=1a', { shareUrl: `${SITE}/#/cards?tab=2`, value: '1a' }],
  ['/app', '/cards#play', { shareUrl: `${SITE}/cards#play` }],
  ['/app', '/cards', { shareUrl: `${SITE}/cards#freecell=1theirs` }],
]) {
  test(`${href} shares ${expected}${canonical ? `, its canonical link being ${canonical}` : ''}`, () => {
    assert.equal(sharedAddress({ href: SITE + href, canonical }, shareUrl, value), SITE + expected);
  });
}

test('neither a sign-in nor a path on the reader’s own disk is shared', () => {
  assert.equal(sharedAddress({ href: 'https://ann:secret@paper.example/play' }), `${SITE}/play`);
  assert.equal(sharedAddress({ href: 'file:///home/ann/play.html' }), undefined);
});

test('no parameter of the reader’s is passed on, and a friend finds the value', () => {
  const start = fc.constantFrom(
    '?',
    '?a=1&',
    '#',
    '#/',
    '#!/',
    '#/games?',
    '#/games/',
    '#/a&',
    '#/a;',
    '?b#/c?',
  );
  const equals = fc.constantFrom('=', '%3D', '%3d');
  fc.assert(
    fc.property(start, fc.webSegment(), equals, fc.webFragments(), (start, name, equals, rest) => {
      const shared = sharedAddress(
        { href: `${SITE}/play${start}${name}${equals}SECRET${rest}` },
        undefined,
        '1a',
      );
      assert.doesNotMatch(shared, /SECRET/);
      assert.equal(carriedBy(shared), '1a');
    }),
    { seed: 617 },
  );
});

test('a value is found wherever it lies in the fragment, however it was encoded, and whatever follows it', () => {
  for (const value of ['1jz3JcqXPB0', '2027-01-01']) {
    const written = [
      `freecell=${value}`,
      `freecell%3D${value}`,
      `freecell%253d${value.replaceAll('-', '%2D')}`,
    ];
    for (const before of ['#', '#/games?', '#!/games?tab=2&', '?utm_source=x#comments&'])
      for (const text of written)
        for (const after of [
          '',
          '.',
          ')',
          '!',
          '%20',
          '%20see',
          '?utm_source=x',
          '&a=1',
          '%E2%80%9D',
          '/',
          '%',
        ])
          assert.equal(carriedBy(`${SITE}/${before}${text}${after}`), value, before + text + after);
  }
  assert.equal(carriedBy(`${SITE}/?freecell=1a#comments`), undefined);
});
