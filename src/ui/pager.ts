import { html, type TemplateResult } from 'lit';
import { STEP_ICONS } from './panels/icons.js';
import { button } from './widgets.js';

export interface Paging {
  readonly heading: string;
  /** The labels of the four buttons, with `|` between: far back, back, on and far on. */
  readonly labels: string;
  /** Counted from 0. */
  readonly page: number;
  readonly lastPage: number;
  /** How many pages the outer buttons turn. */
  readonly leap: number;
}

export function pager(
  { heading, labels, page, lastPage, leap }: Paging,
  turnTo: (page: number) => void,
): TemplateResult {
  const steps = labels.split('|').map((label, index) => {
    const target = Math.max(0, Math.min(page + [-leap, -1, 1, leap][index], lastPage));
    return button(label, () => turnTo(target), {
      look: 'round',
      icon: STEP_ICONS[index],
      disabled: target === page,
    });
  });
  return html`<div class="pager">
    <h3 aria-live="polite">${heading}</h3>
    <div>${steps}</div>
  </div>`;
}
