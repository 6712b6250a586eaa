/** The text of a CSS rule, for styles that are made from data. `prefix` goes before each property's name. */
export const rule = (selector: string, properties: object, prefix = ''): string =>
  `${selector}{${Object.entries(properties)
    .map(([name, value]) => `${prefix}${name}:${value}`)
    .join(';')}}`;
