// What a feature may draw, and how that reaches the screen. game/features.ts has the rest of what a feature is.
import type { CSSResult } from 'lit';
import type { Lazy } from '../engine/lazy.js';
import { actionNamed, features, type Part } from '../game/features.js';
import type { Scene } from './game-part.js';

/** Where the screen draws what features add. */
export type Slot =
  | 'aboveTable'
  /** Over the cards, as a result is. */
  | 'overlay'
  /** The line below the table, while there is no news. The first feature that has something to say gets it. */
  | 'aside'
  /** Always there, whatever has taken the table's place. */
  | 'screen'
  | 'resultCard'
  /** At the foot of the panels that are about the saved games. */
  | 'savedGames';

declare module '../game/features.js' {
  interface Part {
    readonly styles?: readonly CSSResult[];
    /** By tag name. */
    readonly elements?: Readonly<Record<string, CustomElementConstructor>>;
    /** Draws the panel or the study that one of the feature's actions has opened. */
    readonly view?: (scene: Scene) => unknown;
    readonly additions?: Partial<Record<Slot, (scene: Scene) => unknown>>;
  }
}

const installedParts = new Set<Part>();
const changes = new EventTarget();

/** Safe to call twice, as happens when a page includes the script twice. */
export function defineElements(elements: Part['elements'] = {}): void {
  for (const [tag, element] of Object.entries(elements)) {
    if (!customElements.get(tag)) customElements.define(tag, element);
  }
}

function install(part: Part): void {
  if (installedParts.has(part)) return;
  part.uses?.forEach(install);
  installedParts.add(part);
  defineElements(part.elements);
  changes.dispatchEvent(new Event('install'));
}

/** A loaded part, with its elements defined and its styles in use. Both wait until the part is first drawn. */
export function installed<Module extends Part>({ value }: Lazy<Module>): Module | undefined {
  if (value) install(value);
  return value;
}

/**
 * For the solver's page, which has no runner to load its parts. Gives undefined while the part is on its way, and null
 * if it could not be fetched. The public elements render again when either is known.
 */
export function usePart<Module extends Part>(part: Lazy<Module>): Module | null | undefined {
  if (part.hasFailed) return null;
  const arrive = (): unknown => changes.dispatchEvent(new Event('arrive'));
  if (!part.value) part.load().then(arrive, arrive);
  return installed(part);
}

/** The panel or study of an action, or nothing until its feature has loaded. */
export function viewOf(name: string | undefined, scene: Scene): unknown {
  const feature = actionNamed(name)?.feature;
  return feature && installed(feature.module)?.view?.(scene);
}

/** What each feature draws in a slot. A feature keeps its index in the list, so that Lit keeps its nodes. */
export const additions = (slot: Slot, scene: Scene): unknown[] =>
  features.map(({ module }) => {
    const drawn = module.value?.additions?.[slot]?.(scene);
    return drawn && installed(module) && drawn;
  });

export const featureStyles = (): CSSResult[] => [...installedParts].flatMap(({ styles = [] }) => styles);

/** `arrive` is the end of a download that `usePart` waited for, and `install` the first use of a part. */
export function watchFeatures(type: 'arrive' | 'install', listener: () => void, signal: AbortSignal): void {
  changes.addEventListener(type, listener, { signal });
}

export function prefetchFeatures(): void {
  for (const { module, isRare } of features) {
    // A failure is left for whoever opens the feature, which tries again.
    if (!isRare)
      module.load().then(
        ({ loadsLater }) => loadsLater?.forEach((part) => part.prefetch()),
        () => {},
      );
  }
}
