import { createComponent } from '@lit/react';
import * as React from 'react';
import { claimEarlyEvents, keepEarlyEvents } from './early-events.js';
import { listenersAdded } from './hydration.js';

export type Component<Element, Props> = React.ForwardRefExoticComponent<
  Omit<React.HTMLAttributes<Element>, keyof Props> & Props & React.RefAttributes<Element>
>;

interface Definition {
  tagName: string;
  displayName: string;
  attributes: readonly string[];
  /** Writable properties that have no attribute. */
  properties?: readonly string[];
  events: readonly string[];
  /** Fetches the element's code, for one that the entry leaves out until it is shown. */
  load?: () => unknown;
}

type Values = Record<string, unknown>;

const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const listenerName = (type: string): string => camelCase(`on-${type}`);

/** React 18 warns of a layout effect on a server, where neither kind runs. */
const useCommitEffect = globalThis.document ? React.useLayoutEffect : React.useEffect;

/** HTML's own attributes that are on whatever their text, which React 18 would write as `hidden="false"`. */
const NATIVE_FLAGS = ['hidden', 'inert', 'autoFocus', 'itemScope'];

/** Undefined for no attribute. React 18 would write `false` as "false", and a list with commas. */
function attributeText(value: unknown): string | undefined {
  if (value === undefined || value === null || value === false) return undefined;
  return value === true ? '' : [value].flat().join(' ');
}

/** Calls `write` for each value after the first render, and after that only for one that has changed. */
function useWrittenOnChange(values: Values, write: (name: string, value: unknown) => void): void {
  const written = React.useRef<Values>(undefined);
  useCommitEffect(() => {
    const before = written.current;
    written.current = values;
    for (const [name, value] of Object.entries(values)) {
      if (!before || !Object.is(before[name], value)) write(name, value);
    }
  });
}

/** A React component for an element. Its props are rendered as attributes, so a server's HTML holds them too. */
export function reactComponent<Element extends HTMLElement, Props>(
  definition: Definition,
): Component<Element, Props> {
  const { tagName, displayName, attributes, properties = [], events, load } = definition;
  keepEarlyEvents(tagName, events);

  const WithListeners = createComponent({
    react: React,
    tagName,
    displayName: tagName,
    // @lit/react leaves out of the HTML every prop that it finds on this class, so it is given one with none.
    elementClass: class {} as new () => HTMLElement,
    events: Object.fromEntries(events.map((type) => [listenerName(type), type])),
  }) as React.ElementType;

  const Wrapper = React.forwardRef<HTMLElement, Values>((props, ref) => {
    const element = React.useRef<HTMLElement>(null);
    React.useImperativeHandle<HTMLElement | null, HTMLElement | null>(ref, () => element.current, []);

    const texts = Object.fromEntries(
      attributes.map((name) => [name, attributeText(props[camelCase(name)] ?? props[name])]),
    );
    // React leaves the server's attributes as they are when it hydrates, and from 19 on it prefers a property.
    useWrittenOnChange(texts, (name, text) => {
      if (text === undefined) element.current?.removeAttribute(name);
      else if (element.current?.getAttribute(name) !== text) element.current?.setAttribute(name, `${text}`);
    });
    useWrittenOnChange(Object.fromEntries(properties.map((name) => [name, props[name]])), (name, value) => {
      if (element.current && value !== undefined && value !== null)
        Object.assign(element.current, { [name]: value });
    });
    useCommitEffect(() => {
      load?.();
      if (!element.current) return;
      for (const event of claimEarlyEvents(element.current)) {
        (props[listenerName(event.type)] as EventListener | undefined)?.(event);
      }
      listenersAdded(element.current);
    }, []);

    const rest = { ...props };
    for (const name of [...attributes.map(camelCase), ...properties]) delete rest[name];
    for (const name of NATIVE_FLAGS) if (rest[name] === false) delete rest[name];
    return React.createElement(WithListeners, { ...rest, ...texts, ref: element });
  });
  return Object.assign(Wrapper, { displayName }) as unknown as Component<Element, Props>;
}
