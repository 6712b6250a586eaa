/** Full screen. */
export const phrases = { leaveFullScreen: 'Leave full screen' };

declare module '../../engine/message.js' {
  interface Phrasebook {
    fullScreen: typeof phrases;
  }
}
