/** Why a link was not opened. */
export const phrases = {
  linkDamaged: 'That link is cut short or has been changed. Ask for it again.',
  linkTooEarly: 'That link is to a daily that is not out yet.',
  linkNotOffered: 'That link is to a game that this page does not offer.',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    links: typeof phrases;
  }
}
