// Export, the host's import and the player's restore, each over both games and puzzles.
import { isRecorded, isStarted } from '../../engine/game.js';
import type { Imported, Kind, Restored } from '../library.js';
import type { Message } from '../../engine/message.js';
import { isReset, totalsFamily } from '../erasing.js';
import { isSame } from '../fields.js';
import { addRecord, type GameRecord, mergeInto, type RecordsById } from '../game-record.js';
import { isWin, restoreGame, type StoredGame } from '../stored-game.js';
import type { Each } from '../time-slices.js';
import { continues, restoredRecord } from './restore.js';
import { readData, writeData } from './text.js';

const KINDS: readonly Kind[] = ['game', 'puzzle'];

export interface Storage {
  readAll(kind: Kind): Promise<RecordsById>;
  /** Resolves with whether the device has them. */
  merge(kind: Kind, records: readonly GameRecord[]): Promise<boolean>;
}

/** Turns a record of a text into the one to merge in. */
type Rewrite = (record: GameRecord, known: RecordsById) => GameRecord;

/** What taking in a text would do to the records of one kind. */
interface Plan {
  readonly kind: Kind;
  /** As they are in the text, in its order. */
  readonly given: readonly GameRecord[];
  readonly known: RecordsById;
  /** The records that would change, as they would become. */
  readonly changed: RecordsById;
}

const begunIn = (record?: GameRecord): StoredGame[] => record?.games.filter(isStarted) ?? [];
const isCounted = (record?: GameRecord): boolean =>
  !!record?.games.some((game) => isRecorded(game) && (isWin(game) || !isReset(record)));
const cardsOf = ({ variant, cells, dealNumber, board, moves, status }: StoredGame): string =>
  [variant, cells, dealNumber, board, moves, status].join();

function effectOf(plans: readonly Plan[]): Restored {
  const effect = { added: 0, erased: 0, lowersRecords: false, changesAnything: false };
  const addedOf = { game: new Set(), puzzle: new Set() };
  for (const { kind, known, changed } of plans) {
    const totals = [...changed.values()].filter(({ totals }) => totals).map(({ id }) => totalsFamily(id));
    for (const [id, after] of changed) {
      const before = known.get(id);
      if (begunIn(after).length && !begunIn(before).length) {
        effect.added++;
        addedOf[kind].add(kind === 'game' ? id : after.games[0].dealNumber);
      }
      if (begunIn(before).some((game) => !after.games.some((later) => continues(later, game))))
        effect.erased++;
      const losesTotals = !!before?.totals && !after.totals && !totals.includes(totalsFamily(id));
      effect.lowersRecords ||= losesTotals || (isCounted(before) && !isCounted(after));
      effect.changesAnything ||= !!after.totals || after.games.length > 0;
    }
  }
  return { ...effect, addedByKind: { game: addedOf.game.size, puzzle: addedOf.puzzle.size } };
}

/** A file that was cut short still begins as ours do. Anything else that cannot be read was never one of them. */
function aboutFile(problem: Message, text: string): Message {
  const isForeign =
    problem.key === 'dataForeign' || (problem.key === 'dataUnreadable' && !/^\s*\{\s*"format"/.test(text));
  return isForeign ? { key: 'fileForeign' } : problem;
}

export class Backup {
  readonly #each: Each;
  readonly #storage: Storage;

  constructor(each: Each, storage: Storage) {
    this.#each = each;
    this.#storage = storage;
  }

  async exportData(): Promise<string> {
    const [game, puzzle] = await Promise.all(KINDS.map(this.#storage.readAll));
    return writeData({ game, puzzle }, this.#each);
  }

  async importData(text: string): Promise<Imported | Message> {
    const plans = await this.#plan(text, (record) => record);
    const outcome = 'key' in plans ? plans : await this.#carryOut(plans);
    return 'key' in outcome ? outcome : { added: outcome.added, erased: outcome.erased };
  }

  async previewRestore(text: string): Promise<Restored | Message> {
    const plans = await this.#plan(text, (record, known) => restoredRecord(record, known, true));
    return 'key' in plans ? aboutFile(plans, text) : effectOf(plans);
  }

  async restore(text: string, { erase }: { erase: boolean }): Promise<Restored | Message> {
    const plans = await this.#plan(text, (record, known) => restoredRecord(record, known, erase));
    return 'key' in plans ? aboutFile(plans, text) : this.#carryOut(plans);
  }

  async #plan(text: string, rewrite: Rewrite): Promise<Plan[] | Message> {
    const data = await readData(text, this.#each);
    if ('key' in data) return data;
    const plans: Plan[] = [];
    for (const kind of KINDS.filter((kind) => data[kind].length)) {
      const known = await this.#storage.readAll(kind);
      const incoming: RecordsById = new Map();
      const changed: RecordsById = new Map();
      await this.#each(data[kind], (record) => addRecord(incoming, record));
      await this.#each(incoming.values(), (record) => {
        if (isSame(record, known.get(record.id))) return;
        const rewritten = rewrite(record, known);
        const { id, games, totals, erased } = rewritten;
        const merged = mergeInto(changed.get(id) ?? known.get(id), rewritten);
        if ((games.length || totals || erased) && !isSame(merged, known.get(id))) changed.set(id, merged);
      });
      plans.push({ kind, given: data[kind], known, changed });
    }
    return plans;
  }

  async #carryOut(plans: readonly Plan[]): Promise<Restored | Message> {
    const problem = await this.#replay(plans);
    if (problem) return problem;
    let isKept = true;
    for (const { kind, changed } of plans)
      if (changed.size && !(await this.#storage.merge(kind, [...changed.values()]))) isKept = false;
    return isKept ? effectOf(plans) : { key: 'dataNotKept' };
  }

  /** Replays the games that are new here. Says which is the first whose moves do not give its result, if any. */
  async #replay(plans: readonly Plan[]): Promise<Message | undefined> {
    let number = 0;
    let problem: Message | undefined;
    for (const { given, known, changed } of plans) {
      await this.#each(given, ({ id, games: [game] }) => {
        if (!game || problem) return;
        number++;
        const isKnown =
          !changed.has(id) || known.get(id)?.games.some((each) => cardsOf(each) === cardsOf(game));
        if (!isKnown && !restoreGame(game)) problem = { key: 'dataFalseGame', number };
      });
    }
    return problem;
  }
}
