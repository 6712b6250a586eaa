/** How to play. */
export const enHelp = {
  // How to play: a heading, then its points.
  helpRules:
    'Rules|Move all 52 cards home to the four foundations, each suit from ace to king.|In a cascade, a card goes on one a rank higher, of the other colour.|A free cell holds one card. An empty cascade takes any card.|A run moves as one if there is room: one card more than the empty cells, doubled for each other empty cascade.|Cards that are no longer needed go home by themselves.|“Solver” shows the fewest moves that the solver found: the score to beat.',
  helpControls:
    'Controls|Drag a card, or tap it and then its place. Double-tap to send it home.|Tab or the arrows choose a pile. Enter picks up a card, again for more of the run, and puts it down on another pile. Esc puts it back.|F home, C free cell, H hint, U or Ctrl+Z undo, Ctrl+Y redo, N new game, P pause.',
  helpAdvice:
    'Advice|Before your first move, find the aces and twos, and plan how to reach them.|Every empty cell lets you move more, and an empty cascade is worth more still.|Build on high cards, and keep low ones out of the cells.|Do not hurry a card home while it can still carry another.|Stuck? Undo, take a hint, or open the solution under More.',
};
