import { until } from '../../browser/support/until.js';

/** All that a reader would notice of the element in a page or frame, once it has its cards and its German. */
export const lookOf = (frame, tag) =>
  until(() =>
    frame.$eval(tag, ({ shadowRoot, state }) => {
      const all = (selector) => [...(shadowRoot?.querySelectorAll(selector) ?? [])];
      const [table] = all('.frame');
      if (table?.lang !== 'de' || all('[data-card]').length < 52) return;
      const style = getComputedStyle(table);
      return {
        state: [state.date, state.level, state.board, state.status],
        cards: all('[data-card]')
          .map(({ dataset }) => dataset.card)
          .sort()
          .join(),
        words: all('[part~=toolbar] button, .words').map(({ textContent }) =>
          textContent.replace(/\s+/g, ' ').trim(),
        ),
        colours: [
          table.dataset.theme,
          ...['--accent', '--red', '--surface'].map((name) => style.getPropertyValue(name)),
        ],
        href: all('a[href]')[0]?.href,
      };
    }),
  );
