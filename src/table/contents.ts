// All that the first board needs.
import type { CSSResult } from 'lit';
import { dialogStyles } from '../ui/dialog.css.js';
import { widgetStyles } from '../ui/widgets.css.js';
import { deckStyles } from './deck/deck.css.js';
import { frameStyles } from './frame/frame.css.js';
import { messageStyles } from './messages.css.js';
import { Messages } from './messages.js';
import { Cascades, Foundations, FreeCells } from './piles/piles.js';
import { tableStyles } from './piles/table.css.js';
import { Table } from './piles/table.js';
import { scoreboardStyles } from './scoreboard.css.js';
import { Scoreboard } from './scoreboard.js';
import { screenStyles } from './screen.css.js';
import { toolbarStyles } from './toolbar.css.js';
import { Toolbar } from './toolbar.js';

export const styles: CSSResult[] = [
  frameStyles,
  widgetStyles,
  tableStyles,
  deckStyles,
  screenStyles,
  dialogStyles,
  messageStyles,
  scoreboardStyles,
  toolbarStyles,
];

export const elements = {
  'freecell-cells': FreeCells,
  'freecell-foundations': Foundations,
  'freecell-cascades': Cascades,
  'freecell-table': Table,
  'freecell-toolbar': Toolbar,
  'freecell-scoreboard': Scoreboard,
  'freecell-messages': Messages,
};
