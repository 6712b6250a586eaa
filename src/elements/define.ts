import { Celebration } from '../features/result/celebration.js';
import { Editor } from '../features/solver-page/editor.js';
import { FreecellGame } from './freecell-game.js';
import { FreecellSolver } from './freecell-solver.js';
import { Scoreboard } from '../table/scoreboard.js';
import { Calendar } from '../features/archive/calendar.js';
import { Confirm } from '../ui/confirm.js';
import { Files } from '../features/backup/files.js';
import { Games } from '../features/games/games.js';
import { NewGame } from '../features/new-game/new-game.js';
import { StatsPanel } from '../features/records/records.js';
import { Toolbar } from '../table/toolbar.js';
import { Messages } from '../table/messages.js';
import { Result } from '../features/result/result.js';
import { ReviewView } from '../features/review/review.js';
import { Dialog } from '../ui/dialog.js';
import { MoveList } from '../ui/playback/move-list.js';
import { Playback } from '../ui/playback/playback.js';
import { SolverScreen } from '../features/solver-page/solver-screen.js';
import { StudyView } from '../features/solution/study.js';
import { Cascades, Foundations, FreeCells } from '../table/piles/piles.js';
import { Table } from '../table/piles/table.js';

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
