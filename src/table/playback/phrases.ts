/** Stepping through moves. */
export const phrases = {
  step: 'Move {number} of {count}',
  playFromHere: 'Play from here',
  autoplay: 'Play',
  end: 'End',
  toCell: 'Cell',
  toHome: 'Home',
  toSpace: 'Space',
  toOtherCell: 'Other cell',
  toOtherSpace: 'Other space',
  earlierMoves: 'Earlier moves',
  laterMoves: 'Later moves',
  oneCardAtATime: 'One card at a time',
  speed: 'Speed: {number}×',
  copyMoves: 'Copy moves',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    playback: typeof phrases;
  }
}
