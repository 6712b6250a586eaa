/** How to play. A phrase with `|` in it gives several points. */
export const phrases = {
  rulesHeading: 'Rules',
  ruleGoal: 'Move all 52 cards home to the four foundations, each suit from ace to king.',
  ruleAlternate: 'In a cascade, a card goes on one a rank higher, of the other colour.',
  ruleSameSuit: 'In a cascade, a card goes on one a rank higher, of the same suit.',
  ruleCells: {
    one: 'There is {count} free cell. It holds one card.',
    other: 'There are {count} free cells. Each holds one card.',
  },
  ruleNoCells: 'There are no free cells.',
  ruleSpaces:
    'An empty cascade takes any card.|A run moves as one if there is room: one card more than the empty cells, doubled for each other empty cascade.',
  ruleKings:
    'An empty cascade takes only a king.|A run moves as one if there is room: one card more than the empty cells.',
  ruleSafeCards: 'Cards that are no longer needed go home by themselves.',
  ruleAllSafe: 'Every card that can go home does so by itself.',
  scoringHeading: 'Scoring',
  ruleLevels:
    'A level tells how many cells a deal needs: easy one at most, medium two, hard three, expert all four.',
  controlsHeading: 'Controls',
  helpPointer:
    'Drag a card, or tap it and then its place. Hold a covered card to see it whole.|A double-tap sends a card home, or else plays its most useful move.',
  helpRepeat: 'Hold Undo or Redo to repeat it.',
  helpRightClick: 'A right-click does what a double-tap does.',
  shortcutsHeading: 'Keys and shortcuts',
  helpOneTap: 'Turn on one-tap moves in Settings, and a single tap plays that move.',
  helpKeys:
    'Tab or the arrows choose a pile. Enter picks up a card, again for more of the run, and puts it down on another pile. Esc puts it back.',
  keyHome: 'Send home',
  keyCell: 'To a free cell',
  adviceHeading: 'Advice',
  advice:
    'Before your first move, find the aces and twos, and plan how to reach them.|Every empty cell lets you move more, and an empty cascade is worth more still.|Build on high cards, and keep low ones out of the cells.|Do not hurry a card home while it can still carry another.',
  adviceNoCells: 'With no cells, empty cascades are your only room. Make one early.',
  adviceKings: 'Every empty cell lets you move more. An empty cascade helps only if a king can go there.',
  adviceSameSuit:
    'Each card fits on one other at most, so find that one first.|Avoid burying a card under a higher one of its suit.',
  adviceUndo: 'Stuck? Undo a few moves, and try another way.',
  adviceHint: 'Take a hint, or open the solution under More.',
  keyNew: 'New game',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    help: typeof phrases;
  }
}
