// A test file that imports this runs in both suites: on a sample under `npm test`, and whole otherwise.

/** From the environment in Node, and from web-test-runner.config.mjs in a page. */
export const isQuick = !!(globalThis.process?.env.FREECELL_QUICK ?? globalThis.isQuick);

/** All of an object's entries or, in the quick suite, every tenth. */
export const sampleOf = (object) => Object.entries(object).filter((_, index) => !isQuick || index % 10 === 0);

/** Takes `test` or `it`, and gives one whose tests the quick suite leaves to the slow one. */
export const slowOnly = (declare) => (isQuick ? () => {} : declare);
