/** Every type of event that `<freecell-game>` fires. */
export const GAME_EVENTS = [
  'deal',
  'start',
  'move',
  'undo',
  'win',
  'hint',
  'action',
  'share',
  'statechange',
  'save',
  'sync',
  'invalid-input',
];

/** Every type of event that `<freecell-solver>` fires. */
export const SOLVER_EVENTS = ['solve', 'step', 'invalid-input'];
