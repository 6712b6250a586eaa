import { Celebration } from './celebration/celebration.js';
import { Editor } from './editor/editor.js';
import { FreecellGame } from './freecell-game.js';
import { FreecellSolver } from './freecell-solver.js';
import { Scoreboard } from './scoreboard/scoreboard.js';
import { Calendar } from './panels/calendar/calendar.js';
import { Confirm } from './panels/confirm/confirm.js';
import { Files } from './panels/files/files.js';
import { Games } from './panels/games/games.js';
import { NewGame } from './panels/new-game/new-game.js';
import { StatsPanel } from './panels/records/records.js';
import { Toolbar } from './toolbar/toolbar.js';
import { Messages } from './messages/messages.js';
import { Result } from './result/result.js';
import { ReviewView } from './review/review.js';
import { Dialog } from './dialog/dialog.js';
import { MoveList } from './playback/move-list.js';
import { Playback } from './playback/playback.js';
import { SolverScreen } from './solver/solver-screen.js';
import { StudyView } from './study/study.js';
import { Cascades, Foundations, FreeCells } from './table/piles.js';
import { Table } from './table/table.js';

/** The two public elements come last, since defining one upgrades those on the page at once. */
const ELEMENTS = {
  'freecell-cells': FreeCells,
  'freecell-foundations': Foundations,
  'freecell-cascades': Cascades,
  'freecell-table': Table,
  'freecell-celebration': Celebration,
  'freecell-toolbar': Toolbar,
  'freecell-scoreboard': Scoreboard,
  'freecell-messages': Messages,
  'freecell-result': Result,
  'freecell-stats-panel': StatsPanel,
  'freecell-calendar': Calendar,
  'freecell-new-game': NewGame,
  'freecell-games': Games,
  'freecell-files': Files,
  'freecell-confirm': Confirm,
  'freecell-dialog': Dialog,
  'freecell-move-list': MoveList,
  'freecell-playback': Playback,
  'freecell-review': ReviewView,
  'freecell-study': StudyView,
  'freecell-editor': Editor,
  'freecell-solver-screen': SolverScreen,
  'freecell-solver': FreecellSolver,
  'freecell-game': FreecellGame,
};

/** Safe to call twice, as happens when a page includes the script twice. */
export function defineElements(): void {
  for (const [tag, element] of Object.entries(ELEMENTS)) {
    if (!customElements.get(tag)) customElements.define(tag, element);
  }
}
