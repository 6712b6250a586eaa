import type { CSSResult } from 'lit';
import { celebrationStyles } from '../celebration/celebration.css.js';
import { deckStyles } from '../deck/deck.css.js';
import { editorStyles } from '../editor/editor.css.js';
import { solverStyles } from '../solver/solver.css.js';
import { playbackStyles } from '../playback/playback.css.js';
import { reviewStyles } from '../review/review.css.js';
import { controlStyles } from './controls.css.js';
import { frameStyles } from './frame.css.js';
import { gameStyles } from './game.css.js';
import { studyStyles } from './study.css.js';
import { tableStyles } from '../table/table.css.js';
import { themeStyles } from './themes.css.js';

export const styles: CSSResult[] = [
  frameStyles,
  controlStyles,
  tableStyles,
  deckStyles,
  celebrationStyles,
  gameStyles,
  studyStyles,
  playbackStyles,
  editorStyles,
  solverStyles,
  reviewStyles,
  themeStyles,
];
