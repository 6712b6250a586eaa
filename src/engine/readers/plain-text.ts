export const splitLines = (text: string): string[] => text.split(/\r\n|[\n-\r\x85\u2028\u2029]/);

/** Text as it looks, in ordinary characters. */
export const plainText = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/\u200b/g, ' ') // A space, though it has no width
    // eslint-disable-next-line no-control-regex
    .replace(/\p{DI}|\x1b\[[\d;]{0,20}m/gu, '') // Byte-order marks, emoji selectors, a terminal's colours
    .replace(/\p{Pd}/gu, '-');
