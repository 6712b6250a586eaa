/** The calendar. */
export const phrases = {
  calendarSteps: 'Previous year|Previous month|Next month|Next year',
  dayWon: '{date}, won',
  dayWonLate: '{date}, won late',
  dayBegun: '{date}, begun',
  calendarKey: 'Won|Won late|Begun',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    archive: typeof phrases;
  }
}
