import { boxOf, controls, dialog, findAll, isInside, nameOf, part, textOf } from './screen.js';

const overlaps = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
const isInScroller = ({ parentElement: parent }) => !!parent && (scrolls(parent) || isInScroller(parent));
const isTooWide = (element) => element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1;

/** Describes whatever is off the table, cut short or on top of its neighbour. */
export function layoutFaults(host) {
  const table = boxOf(part(host, 'table'));
  const panel = dialog(host);
  const describe = (element) => `“${element.dataset.card ?? nameOf(element)}”`;
  const fixed = [...controls(host, host.shadowRoot), ...findAll(host, '[data-card], dt, dd')].filter(
    (element) => !isInScroller(element),
  );
  const bars = findAll(host, '[part~=toolbar], [part~=stats]');
  const inBars = fixed.filter((element) => bars.some((bar) => bar.contains(element)));
  const holders = [
    ...bars.flatMap((bar) => [bar, ...bar.querySelectorAll('button, button > :not(svg)')]),
    // A board's text keeps its lines, and scrolls sideways as any field does.
    ...findAll(host, 'dialog, div:not(.board-text), ol, p').filter(scrolls),
  ];
  return [
    document.documentElement.scrollWidth > innerWidth && 'the page scrolls sideways',
    panel &&
      !isInside(boxOf(panel), new DOMRect(0, 0, innerWidth, innerHeight)) &&
      'the dialog is off screen',
    ...fixed.map((element) => !isInside(boxOf(element), table) && `${describe(element)} is off the table`),
    ...holders.map(
      (element) => isTooWide(element) && `“${textOf(element).slice(0, 60)}” is too wide for its box`,
    ),
    ...inBars.flatMap((element, index) =>
      inBars
        .slice(index + 1)
        .map(
          (other) =>
            overlaps(boxOf(element), boxOf(other)) && `${describe(element)} overlaps ${describe(other)}`,
        ),
    ),
  ].filter(Boolean);
}

/** How many lines a row of buttons takes. */
export const rowsOf = (host, within) =>
  new Set(controls(host, within).map((button) => Math.round(boxOf(button).top))).size;

/** Whether its first and last lines are in the window, with nothing over them. */
export function isInSight(element) {
  const { x, top, bottom, width } = boxOf(element);
  const isOnTop = (y) => element.contains(element.getRootNode().elementFromPoint(x + width / 2, y));
  return isOnTop(top + 2) && isOnTop(bottom - 2);
}

/** What the player expects to scroll: a panel, a list of moves, the review, and the solver's editor with its 52 keys. */
const SCROLLS_BY_DESIGN = 'dialog, .moves, freecell-review-view:has(.findings), .solver.editing';

/** Describes each button that is cut off or covered. One in a list or a panel may be scrolled to first. */
export function buttonsOutOfSight(host) {
  // The editor's button for the last card lies over keys that are spent.
  const buttons = controls(host).filter((element) =>
    element.matches('button:not([data-pile], .deck-keys [aria-disabled=true])'),
  );
  return buttons.flatMap((button) => {
    if (!button.checkVisibility({ visibilityProperty: true })) return [];
    if (button.closest(SCROLLS_BY_DESIGN))
      button.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    return isInSight(button) ? [] : `“${nameOf(button)}” is out of sight`;
  });
}

/** Describes each word of a button or a label, and each figure, that is broken over two lines. */
export function brokenWords(host) {
  const range = document.createRange();
  const faults = [];
  for (const control of (dialog(host) ?? host.shadowRoot).querySelectorAll('.button, label, dt, dd, h2')) {
    const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
      if (boxOf(text.parentElement).width <= 1) continue;
      for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}|[\d:]{2,}/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) faults.push(`“${word}” is broken`);
      }
    }
  }
  return faults;
}
