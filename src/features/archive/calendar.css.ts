import { css } from 'lit';

export const calendarStyles = css`
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    /* Seven tappable days need all the width that a phone has. */
    margin: 4px -16px;
    text-align: center;
  }
  .days .button {
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 400;
    white-space: nowrap;
  }
  .days [aria-current='date'] > .day-mark {
    font-weight: 700;
    text-decoration: underline 2px;
    text-underline-offset: 3px;
  }
  .day-key,
  .day-key span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  .day-key {
    column-gap: 18px;
  }
  .day-key i {
    width: 1.2em;
  }
`;
