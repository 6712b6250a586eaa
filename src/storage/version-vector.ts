// A version vector has one counter for each writer of a game. Comparing two tells a later copy from a divergent one.
import type { Version } from '../engine/game.js';
import { type Check, isCount, isId, isObject } from './fields.js';

export const isVersion: Check = (value) =>
  isObject(value) && Object.entries(value).every(([replicaId, count]) => isId(replicaId) && isCount(count));

export const counterOf = (version: Version, replicaId: string): number =>
  Object.hasOwn(version, replicaId) ? version[replicaId] : 0;

/** Whether `later` has seen every change that `earlier` has. */
export const includes = (later: Version, earlier: Version): boolean =>
  Object.keys(earlier).every((replicaId) => earlier[replicaId] <= counterOf(later, replicaId));

/** The least version that includes both. */
export const joinVersions = (a: Version, b: Version): Version =>
  Object.fromEntries(
    Object.keys({ ...a, ...b })
      .sort()
      .map((replicaId) => [replicaId, Math.max(counterOf(a, replicaId), counterOf(b, replicaId))]),
  );

/**
 * The version with its writers sorted, so that equal versions are written alike even if a server reordered the
 * keys.
 */
export const inOrder = (version: Version): Version => joinVersions(version, {});

export const joinAll = (versioned: readonly { version: Version }[]): Version =>
  versioned.reduce<Version>((joined, { version }) => joinVersions(joined, version), {});
