import type { CSSResult } from 'lit';
import { panelStyles } from './panels/panels.css.js';
import { celebrationStyles } from './celebration/celebration.css.js';
import { deckStyles } from './deck/deck.css.js';
import { editorStyles } from './editor/editor.css.js';
import { solverStyles } from './solver/solver.css.js';
import { playbackStyles } from './playback/playback.css.js';
import { reviewStyles } from './review/review.css.js';
import { widgetStyles } from './shared/widgets.css.js';
import { frameStyles } from './frame/frame.css.js';
import { screenStyles } from './screen/screen.css.js';
import { studyStyles } from './study/study.css.js';
import { tableStyles } from './table/table.css.js';
import { dialogStyles } from './dialog/dialog.css.js';
import { messageStyles } from './messages/messages.css.js';
import { resultStyles } from './result/result.css.js';
import { scoreboardStyles } from './scoreboard/scoreboard.css.js';
import { toolbarStyles } from './toolbar/toolbar.css.js';
import { themeStyles } from './frame/themes.css.js';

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
