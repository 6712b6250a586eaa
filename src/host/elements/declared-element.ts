import { LitElement } from 'lit';
import { type Theme, THEMES } from '../../engine/deck/themes.js';
import { parseDealNumber } from '../../engine/rules/deal.js';
import { isGiven } from '../../engine/rules/text/choice.js';
import {
  type ATTRIBUTES,
  attributesOf,
  type ElementName,
  type Kind,
  type PropertyName,
} from '../attributes.js';

/** @internal The attributes as the host gave them, by property name. Only a flag has been read already. */
export type Given = {
  [Name in PropertyName]?: (typeof ATTRIBUTES)[Name]['kind'] extends 'flag' ? boolean : unknown;
};

/** @internal */
export const themeNamed = (name: string): Theme =>
  THEMES.find((theme) => theme === name.trim().toLowerCase()) ?? 'auto';

/** @internal */
export const isOn = (value: unknown): boolean =>
  value === '' || (!!value && !/^(false|no|off|0)$/i.test(String(value).trim()));

const textOf = (value: unknown): string | null => (isGiven(value) ? String(value) : null);

interface Conversion {
  /** From what the host sets to what is kept. Left out, the value is kept as it is, so that a refusal can quote it. */
  keep?: (value: unknown) => unknown;
  /** From what is kept to what the property reads back. */
  read: (value: unknown) => unknown;
}

const CONVERSIONS: Record<Exclude<Kind, 'native'>, Conversion> = {
  text: { read: textOf },
  flag: {
    keep: isOn,
    read: Boolean,
  },
  number: { read: (value) => (isGiven(value) ? Number(value) : null) },
  deal: {
    read(value) {
      if (!isGiven(value)) return null;
      return typeof value === 'number' ? value : (parseDealNumber(value) ?? NaN);
    },
  },
  theme: { read: (value) => themeNamed(String(value)) },
  moves: { keep: (value) => [value ?? []].flat().join(' ') || null, read: textOf },
};

// Symbols, so that no page can come to rely on these members, or overwrite them.
/** @internal */
export const given = Symbol();
/** @internal */
export const shown = Symbol();
/** @internal */
export const onRequest = Symbol();
/** @internal */
export const hostTheme = Symbol();
/** @internal */
export const declareAttributes = Symbol();

/** An element whose attributes and properties come from the declaration in attributes.ts. */
export abstract class DeclaredElement extends LitElement {
  /** @internal Gives the class a property for each attribute of that element. property-types.ts has their types. */
  protected static [declareAttributes](element: ElementName): void {
    for (const { name, property, kind } of attributesOf(element)) {
      if (kind === 'native') continue;
      const { keep, read } = CONVERSIONS[kind];
      this.createProperty(property, { attribute: name, noAccessor: true });
      Object.defineProperty(this.prototype, property, {
        configurable: true,
        get(this: DeclaredElement) {
          return read(this[shown][property]);
        },
        set(this: DeclaredElement, value: unknown) {
          Object.assign(this[given], { [property]: keep ? keep(value) : value });
          this[onRequest](property);
          this.requestUpdate();
        },
      });
    }
  }

  /** @internal The host's request, as it was given. */
  protected readonly [given]: Given = {};

  /** @internal Vue clears a property that holds a number by setting it to 0 and then removing the attribute. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    if ((name === 'cells' || name === 'dealNumber') && this[given][name] === 0)
      Object.assign(this, { [name]: null });
  }

  /** @internal What the properties read back. */
  protected get [shown](): Given {
    return this[given];
  }

  /** @internal Not set unless the host has chosen a theme. */
  protected get [hostTheme](): Theme | undefined {
    const { theme } = this[given];
    return isGiven(theme) ? themeNamed(String(theme)) : undefined;
  }

  /** @internal The host has set this property, or its attribute. */
  protected abstract [onRequest](property: PropertyName): void;
}
