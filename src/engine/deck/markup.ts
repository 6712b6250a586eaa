export type Attributes = Readonly<Record<string, string | number | undefined>>;

const formatValue = (value: string | number): string | number =>
  typeof value === 'number' ? Math.round(value * 1000) / 1000 : value;

/** An SVG element as text. Nothing is escaped, so the values must be the deck's own. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${formatValue(value)}"`))
    .join('');
  return children.length ? `<${name}${written}>${children.join('')}</${name}>` : `<${name}${written}/>`;
}

/** A `transform` that puts a drawing's origin at a point, at a scale. */
export const placed = (x: number, y: number, scale = 1): string =>
  `translate(${formatValue(x)} ${formatValue(y)})${scale === 1 ? '' : ` scale(${formatValue(scale)})`}`;

/** The red, green, blue and alpha of `#rgb`, `#rrggbb` or `#rrggbbaa`, each from 0 to 255. */
export function channelsOf(hex: string): number[] {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5, 7].map((start) => parseInt(digits.slice(start, start + 2) || 'ff', 16));
}

/** `top` laid over `under`, as one opaque colour: older converters read no alpha in a colour. */
export function blend(top: string, under: string, share = channelsOf(top)[3] / 255): string {
  const below = channelsOf(under);
  const mixed = channelsOf(top).map((value, index) => Math.round(value * share + below[index] * (1 - share)));
  return `#${mixed
    .slice(0, 3)
    .map((value) => value.toString(16).padStart(2, '0'))
    .join('')}`;
}
