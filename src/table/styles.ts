// The style sheets of the first board. A later one overrides an earlier one.
import type { CSSResult } from 'lit';
import { widgetStyles } from '../ui/widgets.css.js';
import { deckStyles } from './deck/deck.css.js';
import { frameStyles } from './frame/frame.css.js';
import { messageStyles } from './messages.css.js';
import { paperStyles, tableStyles } from './piles/table.css.js';
import { scoreboardStyles } from './scoreboard.css.js';
import { screenStyles } from './screen.css.js';
import { toolbarStyles } from './toolbar.css.js';

export const styles: CSSResult[] = [
  frameStyles,
  widgetStyles,
  tableStyles,
  paperStyles,
  deckStyles,
  screenStyles,
  messageStyles,
  scoreboardStyles,
  toolbarStyles,
];
