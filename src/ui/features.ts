// Loads features on demand, once for the whole page.
import type { CSSResult } from 'lit';
import { type FeatureModule, type FeatureName, FEATURES } from '../features/index.js';
import type { Phrase } from '../i18n/phrase.js';
import { addEnglish } from '../i18n/languages.js';
import type { Scene } from './game-part.js';

/** What the `index.ts` of a feature may export. */
export interface Feature {
  readonly phrases?: Readonly<Record<string, Phrase>>;
  readonly styles?: readonly CSSResult[];
  /** By tag name. */
  readonly elements?: Readonly<Record<string, CustomElementConstructor>>;
  /** Shared pieces that it is built from, such as the playback. They are installed first. */
  readonly uses?: readonly Feature[];
  /** Draws it in a game. */
  readonly view?: (scene: Scene) => unknown;
  /** Anything else is for callers of `useFeature`. */
  readonly [name: string]: unknown;
}

/** By name. Null stands for a feature that could not be fetched, which a browser does not try again. */
const modules = new Map<FeatureName, Feature | null>();
const downloads = new Map<FeatureName, Promise<void>>();
const installed = new Set<Feature>();
const changes = new EventTarget();

/** Safe to call twice, as happens when a page includes the script twice. */
export function defineElements(elements: Feature['elements'] = {}): void {
  for (const [tag, element] of Object.entries(elements)) {
    if (!customElements.get(tag)) customElements.define(tag, element);
  }
}

function install(feature: Feature): void {
  if (installed.has(feature)) return;
  feature.uses?.forEach(install);
  installed.add(feature);
  addEnglish(feature.phrases);
  defineElements(feature.elements);
  changes.dispatchEvent(new Event('install'));
}

/** For a build that holds the feature already, so that using it takes no wait at all. */
export function provideFeature<Name extends FeatureName>(name: Name, module: FeatureModule<Name>): void {
  modules.set(name, module);
}

/** False once its line is taken out of the registry. */
export const hasFeature = (name: string): boolean => name in FEATURES;

/** Fetches a feature without installing it. Never rejects. */
export function fetchFeature(name: FeatureName): Promise<void> {
  if (!downloads.has(name)) {
    const download = hasFeature(name) ? FEATURES[name]().catch(() => null) : Promise.resolve(null);
    downloads.set(
      name,
      download.then((module) => void modules.set(name, module)),
    );
  }
  return downloads.get(name)!;
}

/**
 * The feature, ready for use. If it has not been fetched yet, this starts that and gives undefined; if it cannot be,
 * null. The public elements render again when it arrives.
 */
export function useFeature<Name extends FeatureName>(name: Name): FeatureModule<Name> | null | undefined {
  const module = modules.get(name);
  if (module) install(module);
  if (module === undefined) void fetchFeature(name).then(() => changes.dispatchEvent(new Event('arrive')));
  return module as FeatureModule<Name> | null | undefined;
}

/** Draws a feature, or nothing until it is there. */
export const featureView = (name: FeatureName, scene: Scene): unknown =>
  (useFeature(name) as Feature | undefined)?.view?.(scene);

/** On a page of puzzles, the feature that draws their part of the table and of the panels. */
export const puzzleFeature = ({ kind }: Scene['snapshot']): FeatureModule<'puzzle'> | undefined =>
  (kind === 'puzzle' && useFeature('puzzle')) || undefined;

export const featureStyles = (): CSSResult[] => [...installed].flatMap(({ styles = [] }) => styles);

/** `arrive` is the end of a download that `useFeature` waited for, and `install` the first use of a feature. */
export function watchFeatures(type: 'arrive' | 'install', listener: () => void, signal: AbortSignal): void {
  changes.addEventListener(type, listener, { signal });
}

const RARELY_WANTED: readonly string[] = ['board-text', 'solver-page', 'puzzle', 'challenge'];

export function prefetchFeatures(): void {
  const names = Object.keys(FEATURES).filter((name) => !RARELY_WANTED.includes(name)) as FeatureName[];
  names.forEach(fetchFeature);
}
