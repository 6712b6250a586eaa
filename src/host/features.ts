// Gives the game its features. Importing this file has no other effect.
import * as registry from '../features/index.js';
import { addFeatures } from '../game/features.js';
import { menu } from '../table/menu/index.js';
import { puzzle } from '../table/puzzle/index.js';

addFeatures([menu, puzzle, ...Object.values(registry)]);
