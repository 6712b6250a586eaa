/** Every feature, by the name that it is opened with. Each loads when it is first wanted. */
export const FEATURES = {
  archive: () => import('./archive/index.js'),
  backup: () => import('./backup/index.js'),
  'board-text': () => import('./board-text/index.js'),
  dialog: () => import('./dialog/index.js'),
  challenge: () => import('./challenge/index.js'),
  games: () => import('./games/index.js'),
  help: () => import('./help/index.js'),
  learn: () => import('./learn/index.js'),
  menu: () => import('../table/menu/index.js'),
  new: () => import('./new-game/index.js'),
  puzzle: () => import('../table/puzzle/index.js'),
  records: () => import('./records/index.js'),
  result: () => import('./result/index.js'),
  review: () => import('./review/index.js'),
  settings: () => import('./settings/index.js'),
  solution: () => import('./solution/index.js'),
  'solver-page': () => import('../host/solver-page/index.js'),
  sound: () => import('./sound/index.js'),
};

export type FeatureName = keyof typeof FEATURES;
export type FeatureModule<Name extends FeatureName> = Awaited<ReturnType<(typeof FEATURES)[Name]>>;
