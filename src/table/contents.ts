// The inner elements of the first board.
import { Messages } from './messages.js';
import { Cascades, Foundations, FreeCells } from './piles/piles.js';
import { Table } from './piles/table.js';
import { Scoreboard } from './scoreboard.js';
import { Toolbar } from './toolbar.js';

export const elements = {
  'freecell-cells': FreeCells,
  'freecell-foundations': Foundations,
  'freecell-cascades': Cascades,
  'freecell-table': Table,
  'freecell-toolbar': Toolbar,
  'freecell-scoreboard': Scoreboard,
  'freecell-messages': Messages,
};
