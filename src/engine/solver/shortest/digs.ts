// The moves of an easier game (a relaxation), which knows a stage and how many cards are parked, but not which
// or where the rest lie. Whatever it does not know, it assumes the best of. So it can follow any real win in as few
// moves, or fewer.
import { firstParent, secondParent, shape } from '../board.js';
import { BLOCKED, DUE, LINGERING, type Stage, type Stages, UNLIMITED } from './stages.js';

export interface Dig {
  readonly stage: Stage;
  readonly parked: number;
  /** One move, and one for each card that has to be unparked first. */
  readonly cost: number;
}

/** By card: whether another could lie on it, and whether one has been counted as doing so. */
const asParent = new Uint8Array(80);
const UNAVAILABLE = 0;
const TAKEN = 1;
const FREE = 2;

/** Stacks the loose cards on their parents, highest first. Returns how many are left over, and so must be parked. */
function stackLooseCards(stages: Stages, stage: Stage, spaces: number): number {
  const { bytes } = stages;
  let leftOver = 0;
  for (let card = 51; card >= 0; card--) {
    if (!stages.isLoose(stage, card)) continue;
    asParent[card] = FREE;
    if (card < bytes[stage + DUE + (card & 3)]) continue;
    const parent = asParent[firstParent(card)] === FREE ? firstParent(card) : secondParent(card);
    if (asParent[parent] === FREE) asParent[parent] = TAKEN;
    else {
      leftOver++;
      // Without a space, a parked card is in a cell, where nothing can lie on it.
      if (!spaces) asParent[card] = UNAVAILABLE;
    }
  }
  return leftOver;
}

/** The longest run that can move, if as many of the free places as possible are spaces. */
function runLimit(free: number, mostSpaces: number): number {
  const spaces = Math.max(Math.min(free, mostSpaces), 0);
  return (free - spaces + 1) << spaces;
}

/** With unlimited room, whole runs move. A blocked one must move some time, and now is as good as any. */
function digsWithRoom(stages: Stages, stage: Stage, budget: number): Dig[] {
  const { bytes, cascades } = stages;
  let cost = 0;
  let key = 0;
  for (let cascade = 0; cascade < cascades.length; cascade++) {
    const { run, blocked, weight } = cascades[cascade];
    let height = bytes[stage + cascade];
    for (; blocked[height] > blocked[height - run[height]]; height -= run[height]) cost++;
    key += weight * height;
  }
  if (cost) return [{ stage: stages.find(key), parked: UNLIMITED, cost }];
  const digs: Dig[] = [];
  if (bytes[stage + BLOCKED] >= budget) return digs;
  // Nothing more goes home until a cascade that holds a due card is dug, so the others can wait.
  for (let suit = 0; suit < 4; suit++) {
    const due = bytes[stage + DUE + suit];
    if (due >= 52) continue;
    const cascade = stages.cascadeOf[due];
    const { run, weight } = cascades[cascade];
    digs.push({ stage: stages.find(key - run[bytes[stage + cascade]] * weight), parked: UNLIMITED, cost: 1 });
  }
  return digs;
}

/** The moves of buried cards that might lead to a win within `budget`. */
export function listDigs(stages: Stages, stage: Stage, parked: number, budget: number): Dig[] {
  if (parked === UNLIMITED) return digsWithRoom(stages, stage, budget);
  const { bytes, cascades } = stages;
  let key = 0;
  let spaces = 0;
  asParent.fill(UNAVAILABLE);
  for (let cascade = 0; cascade < cascades.length; cascade++) {
    const height = bytes[stage + cascade];
    key += height * cascades[cascade].weight;
    if (height) asParent[cascades[cascade].cards[height - 1]] = FREE;
    // A space that takes only a king is no place to park. It is a parent for the kings.
    else if (shape.firstFiller) asParent.fill(FREE, 52, 56);
    else spaces++;
  }
  const places = shape.piles - shape.cascades + spaces;
  const fewestParked = stackLooseCards(stages, stage, spaces);
  if (fewestParked > places) return [];
  parked = Math.max(parked, fewestParked);

  const digs: Dig[] = [];
  for (let cascade = 0; cascade < cascades.length; cascade++) {
    const { cards, run, blocked, weight } = cascades[cascade];
    const height = bytes[stage + cascade];
    for (let count = run[height]; count; count--) {
      const head = cards[height - count];
      const goesHome = count === 1 && head === bytes[stage + DUE + (head & 3)];
      const parks = +!(goesHome || asParent[firstParent(head)] || asParent[secondParent(head)]);
      if (parks && count > 1 && !spaces) continue;
      // Cards must make way for the head or its run. Each takes a move, and not all of them have anywhere to go.
      let staying = parked;
      while (runLimit(places - staying - parks, spaces - parks) < count) staying--;
      const cost = 1 + parked - staying;
      const stillBlocked = bytes[stage + BLOCKED] - blocked[height] + blocked[height - count];
      if (staying < fewestParked || cost + stillBlocked > budget) continue;
      const next = stages.find(key - count * weight);
      // Any loose card that goes home by itself may have been a parked one.
      const freed = bytes[stage + LINGERING] + count - bytes[next + LINGERING];
      digs.push({ stage: next, parked: Math.max(staying + parks - freed, 0), cost });
    }
  }
  return digs;
}
