// Finds the connected patches on each side of a threshold, by joining each row's runs to those of the row above.
// V8 compiles a loop again when it meets an array of a new kind, such as an empty one. So runs are linked, and
// patches are in a set.
import type { Box } from './box.js';
import type { Plane } from './plane.js';

export interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
  readonly isLight: boolean;
  /** The patch that this one turned out to be part of. */
  whole: Patch | undefined;
}

/** Pixels in a row that are all on one side of the threshold. */
interface Run {
  readonly start: number;
  readonly end: number;
  readonly patch: Patch;
  /** The run to its right. */
  next: Run | undefined;
}

/** The search at one threshold. */
interface Scan {
  readonly threshold: number;
  readonly patches: Set<Patch>;
  /** The first run of the latest row. */
  firstRun: Run | undefined;
}

/** For each brightness, how many of the thresholds it is above. */
function bandsOf(thresholds: readonly number[]): Uint8Array {
  const bands = new Uint8Array(256);
  for (const [index, threshold] of thresholds.toSorted((a, b) => a - b).entries()) {
    bands.fill(index + 1, threshold + 1);
  }
  return bands;
}

/** The places in a row where a run starts or ends, at any of the thresholds. */
function crossingsIn(row: Uint8ClampedArray, left: number, right: number, bands: Uint8Array): number[] {
  const crossings = [];
  for (let x = left, last = -1; x < right; x++) {
    const band = bands[row[x]];
    if (band !== last) crossings.push(x);
    last = band;
  }
  crossings.push(right);
  return crossings;
}

/** Shortens the chain as it goes, so that the next search is quicker. */
function wholeOf(patch: Patch): Patch {
  while (patch.whole) patch = patch.whole = patch.whole.whole ?? patch.whole;
  return patch;
}

function merge(patches: Set<Patch>, part: Patch, whole: Patch): void {
  patches.delete(part);
  part.whole = whole;
  whole.left = Math.min(whole.left, part.left);
  whole.right = Math.max(whole.right, part.right);
  whole.top = Math.min(whole.top, part.top);
}

/** The patch of a new run, into which it merges all that it touches. `above` is the first run that it may touch. */
function patchOf(
  patches: Set<Patch>,
  above: Run | undefined,
  start: number,
  end: number,
  y: number,
  isLight: boolean,
): Patch {
  let patch: Patch | undefined;
  for (let run = above; run && run.start <= end; run = run.next) {
    const other = wholeOf(run.patch);
    if (other === patch || other.isLight !== isLight) continue;
    if (patch) merge(patches, other, patch);
    else patch = other;
  }
  if (!patch) {
    patch = { left: start, top: y, right: end, bottom: y, isLight, whole: undefined };
    patches.add(patch);
  }
  patch.left = Math.min(patch.left, start);
  patch.right = Math.max(patch.right, end);
  patch.bottom = y + 1;
  return patch;
}

/** Cuts a row into runs at each threshold, and joins them to those of the row above. */
function scanRow(
  scans: readonly Scan[],
  row: Uint8ClampedArray,
  y: number,
  crossings: readonly number[],
): void {
  const last = crossings.length - 1;
  for (let index = 0; index < scans.length; index++) {
    const scan = scans[index];
    let above = scan.firstRun;
    let previous: Run | undefined;
    for (let at = 0; at < last;) {
      const start = crossings[at];
      const isLight = row[start] > scan.threshold;
      do at++;
      while (at < last && row[crossings[at]] > scan.threshold === isLight);
      const end = crossings[at];
      while (above && above.end < start) above = above.next;
      const run = {
        start,
        end,
        patch: patchOf(scan.patches, above, start, end, y, isLight),
        next: undefined,
      };
      if (previous) previous.next = run;
      else scan.firstRun = run;
      previous = run;
    }
  }
}

/** The patches in an area, for each threshold. The pixels are gone through only once. */
export function findPatches({ width, data }: Plane, area: Box, thresholds: readonly number[]): Patch[][] {
  // A box's sides may be fractions.
  const [left, top, right, bottom] = [area.left | 0, area.top | 0, area.right | 0, area.bottom | 0];
  const bands = bandsOf(thresholds);
  const scans = thresholds.map((threshold): Scan => ({ threshold, patches: new Set(), firstRun: undefined }));
  const scanAt = (y: number): void => {
    const row = data.subarray(y * width, (y + 1) * width);
    scanRow(scans, row, y, crossingsIn(row, left, right, bands));
  };
  for (let y = top; y < bottom; y++) scanAt(y);
  return scans.map(({ patches }) => [...patches]);
}
