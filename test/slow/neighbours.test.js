// The game beside the scripts that real pages run, each one the real library.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/paths.js';
import { useChromium } from '../browser/support/chromium.js';
import { cardSelector } from '../browser/support/player.js';
import { gameTag } from '../browser/support/site.js';
import { eventually, until } from '../browser/support/until.js';

const chromium = useChromium();

/** Opens a page that has these files of node_modules, and then runs `start` in it. */
async function openBeside(files, content, start) {
  const site = await chromium.newSite();
  const tags = files.map((file) => {
    const isStyle = file.endsWith('.css');
    const type = isStyle ? 'text/css' : 'text/javascript';
    const url = site.addFile(`/${file}`, readFileSync(join(root, 'node_modules', file)), {
      'content-type': `${type}; charset=utf-8`,
    });
    return isStyle ? `<link rel="stylesheet" href="${url}">` : `<script src="${url}"></script>`;
  });
  const tab = await chromium.openTab(site.addPage({ head: tags.join('') + site.scriptTag, ...content }));
  await tab.page.evaluate(start);
  await tab.player.shows();
  return tab;
}

const focusPile = (player, name) =>
  player.run((game, name) => game.shadowRoot.querySelector(`[data-pile="${name}"]`).focus(), name);

test("in Swiper, a card's drag is ours and a swipe on the bare table is the carousel's", async () => {
  const { page, player } = await openBeside(
    ['swiper/swiper-bundle.min.js', 'swiper/swiper-bundle.min.css'],
    {
      body: `<div class="swiper"><div class="swiper-wrapper"><div class="swiper-slide">${gameTag()}</div><div class="swiper-slide">Next</div></div></div>`,
    },
    () => void (window.swiper = new window.Swiper('.swiper', { speed: 0 })),
  );
  await player.drag('8a');
  assert.equal(await page.evaluate(() => window.swiper.translate), 0);

  const { x, y, width, height } = await player.box('freecell-table');
  await page.mouse.move(x + width - 3, y + height - 3);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + height - 3, { steps: 5 });
  await page.mouse.up();
  await until(() => page.evaluate(() => window.swiper.activeIndex === 1));
});

test('in reveal.js, our keys turn no slide, and the others do', async () => {
  const { page, player } = await openBeside(
    ['reveal.js/dist/reveal.js', 'reveal.js/dist/reveal.css'],
    {
      body: `<div class="reveal"><div class="slides"><section>${gameTag('deal-number="1" style="height: 650px"')}</section><section>Next</section></div></div>`,
    },
    async () => void (await window.Reveal.initialize({ transition: 'none' })),
  );
  await focusPile(player, 'cascade-1');
  for (const key of ['ArrowRight', 'Space', 'Escape', 'c', 'h', 'n']) await page.keyboard.press(key);
  assert.notEqual((await player.state()).dealNumber, 1);
  assert.deepEqual(await page.evaluate(() => [window.Reveal.getIndices().h, window.Reveal.isOverview()]), [
    0,
    false,
  ]);
  await page.keyboard.press('PageDown');
  await until(() => page.evaluate(() => window.Reveal.getIndices().h === 1));
});

test('in a Bootstrap modal, Esc drops our pick, then closes our dialog, and only then the modal', async () => {
  const { page, player } = await openBeside(
    ['bootstrap/dist/js/bootstrap.min.js', 'bootstrap/dist/css/bootstrap.min.css'],
    {
      body: `<div class="modal" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content">${gameTag()}</div></div></div>`,
    },
    () => new window.bootstrap.Modal('.modal').show(),
  );
  const isOpen = () => page.evaluate(() => !!document.querySelector('.modal.show'));
  await focusPile(player, 'cascade-1');
  await page.keyboard.press('Enter');
  await player.box('.picked');
  await page.keyboard.press('Escape');
  assert.deepEqual([await player.text('.picked'), await isOpen()], ['', true]);

  await player.press('More');
  await player.box('dialog[open]');
  await page.keyboard.press('Escape');
  await until(async () => !(await player.text('dialog')));
  assert.equal(await isOpen(), true);
  await page.keyboard.press('Escape');
  await until(async () => !(await isOpen()));
});

test('under Lenis, the wheel scrolls our dialog and our list of moves, and elsewhere the page', async () => {
  const { page, player } = await openBeside(
    ['lenis/dist/lenis.min.js'],
    { body: `${gameTag('deal-number="1" style="height: 420px"')}<div style="height: 3000px"></div>` },
    () => void (window.lenis = new window.Lenis({ autoRaf: true })),
  );
  await page.setViewport({ width: 500, height: 420 });
  const hasScrolled = (game) => [...game.shadowRoot.querySelectorAll('*')].some((part) => part.scrollTop);
  async function wheelOver(selector) {
    const { x, y, width, height } = await player.box(selector);
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.wheel({ deltaY: 40 });
  }
  for (const [panel, selector] of [
    ['help', 'dialog[open]'],
    ['solution', '.moves'],
  ]) {
    await player.call('openPanel', panel);
    await until(async () => (await wheelOver(selector), player.run(hasScrolled)));
    assert.equal(await page.evaluate(() => window.lenis.targetScroll), 0, panel);
    await player.call('closePanel');
  }
  await wheelOver('freecell-table');
  await until(() => page.evaluate(() => window.lenis.targetScroll));
});

/** As Chrome's translator does, which npm does not have: each text node gives way to elements of its own. */
function translate(game) {
  const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(
    (text) =>
      text.data.trim() && text.parentElement.closest('[translate]')?.getAttribute('translate') !== 'no',
  )) {
    const font = document.createElement('font');
    font.textContent = text.data;
    text.replaceWith(font);
  }
}

test('under a page translator, the counters keep counting and the ranks stay', async () => {
  const { player } = await chromium.open();
  await player.shows();
  await player.run(translate);
  await player.play(['1a', '2b']);
  await eventually(async () => assert.match(await player.text('[part~=stats]'), /moves\s*2/i));
  assert.equal(await player.run((game) => game.shadowRoot.querySelectorAll('[data-card] font').length), 0);
  await player.takeHint();
});

test('under Dark Reader, red and black stay apart, on paper that stands out from the table', async () => {
  const { player } = await openBeside(['darkreader/darkreader.js'], {}, () => window.DarkReader.enable({}));
  await until(() => player.run((game) => game.shadowRoot.querySelector('.darkreader')));
  const colourOf = (selector, property) =>
    player.run(
      (game, selector, property) => {
        const paint = document.createElement('canvas').getContext('2d');
        paint.fillStyle = getComputedStyle(game.shadowRoot.querySelector(selector))[property];
        paint.fillRect(0, 0, 1, 1);
        return [...paint.getImageData(0, 0, 1, 1).data].slice(0, 3);
      },
      selector,
      property,
    );
  const [red, black] = [
    await colourOf(cardSelector('KD'), 'color'),
    await colourOf(cardSelector('KS'), 'color'),
  ];
  const paper = await colourOf(cardSelector('KS'), 'backgroundColor');
  assert.ok(
    red[0] > 150 && red[1] < 70 && Math.max(...black) < 70 && Math.min(...paper) > 200,
    `${red} ${black} ${paper}`,
  );
});
