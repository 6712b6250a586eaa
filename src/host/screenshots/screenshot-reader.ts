// Importing this file adds the screenshot reader to the page. It is dist/freecell-screenshots.js, and a chunk of
// the split builds. The whole builds leave it out: see scripts/build/without-screenshots.js.
import { withDeadline } from '../../engine/deadline.js';
import type { LocatedReading, Refusal } from '../../engine/screenshots/reading.js';
import { WEIGHTS } from '../../engine/screenshots/weights.js';
import type { Question } from './reader-kernel.js';
import kernel, { source } from './reader-kernel.js?inline';
import { addScreenshotReader } from './registry.js';

/** A deadline is needed because a worker that dies fires no event. */
const ANSWER_WITHIN_MS = 30_000;

function ask(worker: Worker, question: Question): Promise<LocatedReading | Refusal> {
  const answered = new Promise<LocatedReading | Refusal>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.postMessage(question);
  });
  // Each picture has a worker of its own, which is ended to free its memory.
  return withDeadline(answered, ANSWER_WITHIN_MS).finally(() => worker.terminate());
}

addScreenshotReader(async ({ width, height, data }, startWorker) => {
  const question: Question = [WEIGHTS, { width, height, data }];
  try {
    return await ask(startWorker(source), question);
  } catch {
    return kernel().answer(...question);
  }
});
