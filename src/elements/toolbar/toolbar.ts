import { playable } from '../../game/snapshot.js';
import { ICONS } from '../shared/icons.js';
import { actionButton, GamePart } from '../shared/game-part.js';

export class Toolbar extends GamePart {
  protected override render(): unknown {
    const { scene } = this;
    const game = playable(scene.snapshot);
    const enabled = {
      undo: game?.moveCount,
      redo: game?.steps[game.moveCount],
      hint: game,
      restart: scene.snapshot.game,
      newGame: true,
      daily: true,
      menu: true,
    };
    return (Object.keys(enabled) as (keyof typeof enabled)[]).map((action) =>
      actionButton(scene, action, { look: 'tool', icon: ICONS[action], disabled: !enabled[action] }),
    );
  }
}
