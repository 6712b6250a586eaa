/** The offer of one-tap moves. */
export const phrases = { oneTapOffer: 'Move cards with one tap?', oneTapAccept: 'Turn on' };

declare module '../../engine/message.js' {
  interface Phrasebook {
    oneTap: typeof phrases;
  }
}
