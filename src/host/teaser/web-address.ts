/** The whole address that a text resolves to, if that is http or https. */
export function webAddress(text: string, base?: string): string | undefined {
  try {
    const { protocol, href } = new URL(text, base);
    return /^https?:$/.test(protocol) ? href : undefined;
  } catch {
    return undefined;
  }
}
