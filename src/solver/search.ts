import { legalMoves } from '../rules/move.js';
import { isWon, type Position } from '../rules/position.js';
import { play } from '../rules/step.js';
import type { Effort, Verdict } from '../rules/verdict.js';

export interface SearchOptions {
  effort?: Effort;
  maxNodes?: number;
}

interface Node {
  position: Position;
  parent?: Node;
  notation?: string;
  depth: number;
}

const NODE_CAP = 200_000;

function keyOf(position: Position): string {
  const piles = position.map((cards) => String.fromCharCode(...cards.map((card) => card + 65)));
  return [...piles.slice(0, 8).sort(), ...piles.slice(8, 12).sort()].join();
}

function score(position: Position): number {
  let sum = 2 * position.slice(8, 12).flat().length;
  for (const cards of position.slice(0, 8)) {
    if (cards.length) sum += 2;
    cards.forEach((card, i) => (sum += cards.slice(0, i).some((under) => under >> 2 < card >> 2) ? 3 : 1));
  }
  return sum + 2 * position.slice(8, 12).flat().length;
}

/** Yields the number of positions seen so far; the caller may stop at any yield. */
export function* search(position: Position, options: SearchOptions = {}): Generator<number, Verdict> {
  if (isWon(position)) return { status: 'solved', moves: [] };
  const budget = Math.min(options.maxNodes ?? NODE_CAP, NODE_CAP);
  const seen = new Set([keyOf(position)]);
  const queues: Node[][] = [[{ position, depth: 0 }]];
  let promising: string | undefined;
  for (;;) {
    const parent = queues.find((queue) => queue?.length)?.pop();
    if (!parent) return { status: 'unsolvable', moves: [] };
    promising ??= parent.notation;
    if (promising && seen.size > budget) return { status: 'unknown', moves: [], promising };
    for (const move of legalMoves(parent.position)) {
      const { position, notation } = play(parent.position, move);
      const child = { position, notation, parent, depth: parent.depth + 1 };
      if (isWon(position)) {
        const moves: string[] = [];
        for (let node: Node = child; node.parent; node = node.parent) moves.unshift(node.notation!);
        return { status: 'solved', moves };
      }
      const key = keyOf(position);
      if (seen.has(key)) continue;
      seen.add(key);
      (queues[2 * score(position) + child.depth] ??= []).push(child);
    }
    yield seen.size;
  }
}

export function solve(position: Position, options?: SearchOptions): Verdict {
  const steps = search(position, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
