import type { CSSResult } from 'lit';
import { panelStyles } from '../ui/panels.css.js';
import { celebrationStyles } from '../features/result/celebration.css.js';
import { deckStyles } from '../table/deck/deck.css.js';
import { editorStyles } from '../features/solver-page/editor.css.js';
import { solverStyles } from '../features/solver-page/solver.css.js';
import { playbackStyles } from '../ui/playback/playback.css.js';
import { reviewStyles } from '../features/review/review.css.js';
import { widgetStyles } from '../ui/widgets.css.js';
import { frameStyles } from '../table/frame/frame.css.js';
import { screenStyles } from '../table/screen.css.js';
import { studyStyles } from '../features/solution/study.css.js';
import { tableStyles } from '../table/piles/table.css.js';
import { dialogStyles } from '../ui/dialog.css.js';
import { messageStyles } from '../table/messages.css.js';
import { resultStyles } from '../features/result/result.css.js';
import { scoreboardStyles } from '../table/scoreboard.css.js';
import { toolbarStyles } from '../table/toolbar.css.js';
import { themeStyles } from '../table/frame/themes.css.js';

export const styles: CSSResult[] = [
  frameStyles,
  widgetStyles,
  tableStyles,
  deckStyles,
  celebrationStyles,
  screenStyles,
  dialogStyles,
  messageStyles,
  resultStyles,
  scoreboardStyles,
  toolbarStyles,
  ...panelStyles,
  studyStyles,
  playbackStyles,
  editorStyles,
  solverStyles,
  reviewStyles,
  themeStyles,
];
