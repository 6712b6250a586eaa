import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Where the build writes and the tests read. FREECELL_DIST lets several builds live side by side. */
export const dist = resolve(root, process.env.FREECELL_DIST || 'dist');
