/** Practice: what the lessons and Find a better move share. */
export const phrases = {
  practiceProgress: '{number} of {count}',
  practiceShow: 'Show me',
  practiceNext: 'Next',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    practice: typeof phrases;
  }
}
