// What `update` can ask to have done, and how each is done. An outcome comes back as an intent.
import type { Game } from '../engine/game.js';
import type { SavedGame } from '../storage/library.js';
import type { Settings } from '../storage/settings.js';
import type { GameEvent } from './events.js';
import type { Runner } from './runner.js';

export type Effect =
  | { readonly type: 'emit'; readonly event: GameEvent }
  | { readonly type: 'save'; readonly game: Game }
  | { readonly type: 'saveSettings'; readonly change: Partial<Settings> }
  | { readonly type: 'leaveOldKey'; readonly game?: Game }
  | { readonly type: 'erase'; readonly saved: SavedGame }
  | { readonly type: 'loadFile'; readonly text: string; readonly erase?: boolean }
  | { readonly type: 'share'; readonly text: string }
  | { readonly type: 'resetRecords' | 'saveFile' | 'reload' };

/** Begins at once, so that a save reaches a page that is closing. Rejects if code that it needs cannot be fetched. */
export async function perform(effect: Effect, runner: Runner): Promise<unknown> {
  const { storage, page, send } = runner;
  const { library } = storage;
  switch (effect.type) {
    case 'emit':
      return page.emit(effect.event);
    case 'save':
      return storage.save(effect.game);
    case 'saveSettings':
      return library.changeSettings(effect.change);
    case 'leaveOldKey':
      return storage.leaveOldKey(effect.game);
    case 'erase':
      return send({
        type: 'report',
        news: { key: (await library.erase(effect.saved)) ? 'gameDeleted' : 'notErased' },
      });
    case 'resetRecords':
      return send({
        type: 'report',
        news: { key: (await library.resetRecords()) ? 'resetDone' : 'notErased' },
      });
    case 'saveFile':
    case 'loadFile': {
      const { saveFile, loadFile } = await import('./backup-files.js');
      const file = await ('text' in effect ? loadFile(runner, effect.text, effect.erase) : saveFile(runner));
      return send({ type: 'fileDone', file });
    }
    case 'share': {
      const unshared = await page.share(effect.text);
      return (
        unshared &&
        send(unshared.isCopied ? { type: 'copied' } : { type: 'offerToCopy', text: unshared.text })
      );
    }
    case 'reload':
      return page.reload();
  }
}
