// Export, the host's import and the player's restore, each over both games and puzzles.
import type { Clock } from '../../engine/clock.js';
import { isRecorded, isStarted } from '../../engine/game.js';
import type { Imported, Kind, Restored } from '../library.js';
import type { Message } from '../../engine/message.js';
import type { AllRecords } from '../bulk/all-records.js';
import { isReset, totalsFamily } from '../erasing.js';
import { isSame } from '../fields.js';
import { addRecord, type GameRecord, mergeInto, type RecordsById } from '../game-record.js';
import { countMoves, isWin, restoreGame, type StoredGame } from '../stored-game.js';
import { type Each, inSlices } from '../time-slices.js';
import { continues, restoredRecord } from './restore.js';
import { readData, writeData } from './text.js';
import { readCode } from './transfer-code.js';

const KINDS: readonly Kind[] = ['game', 'puzzle'];

/**
 * The longest game that is imported, undone moves included. It is well above the limit of `replay`, since nothing
 * stops a player from passing that, and their own backup must still load.
 */
const MOST_IMPORTED_MOVES = 50_000;

/** Turns a record of a text into the one to merge in. */
type Rewrite = (record: GameRecord, known: RecordsById) => GameRecord;

/** What importing a text would do to the records of one kind. */
interface Plan {
  readonly kind: Kind;
  /** The records as they are in the text, in its order. */
  readonly given: readonly GameRecord[];
  readonly known: RecordsById;
  /** The records that would change, as they would become. */
  readonly changed: RecordsById;
}

const begunIn = (record?: GameRecord): StoredGame[] => record?.games.filter(isStarted) ?? [];
const isCounted = (record?: GameRecord): boolean =>
  !!record?.games.some((game) => isRecorded(game) && (isWin(game) || !isReset(record)));
const cardsOf = ({ variant, cells, dealNumber, board, moves, redo, status }: StoredGame): string =>
  [variant, cells, dealNumber, board, moves, redo, status].join();

function faultOf(game: StoredGame, number: number): Message | undefined {
  if (countMoves(game) + countMoves({ moves: game.redo }) > MOST_IMPORTED_MOVES)
    return { key: 'dataLongGame', number, count: MOST_IMPORTED_MOVES };
  if (!restoreGame(game)) return { key: 'dataFalseGame', number };
}

/** The records in an export, or in a transfer code among other words. */
async function readText(text: string, each: Each): ReturnType<typeof readData> {
  const data = await readData(text, each);
  const unpacked =
    'key' in data && /^data(Unreadable|Foreign)$/.test(data.key) && (await readCode(text, each));
  return typeof unpacked === 'string' ? readData(unpacked, each) : unpacked || data;
}

async function effectOf(plans: readonly Plan[], each: Each): Promise<Restored> {
  const effect = { added: 0, erased: 0, lowersRecords: false, changesAnything: false };
  const addedOf = { game: new Set(), puzzle: new Set() };
  for (const { kind, known, changed } of plans) {
    const totals = [...changed.values()].filter(({ totals }) => totals).map(({ id }) => totalsFamily(id));
    await each(changed, ([id, after]) => {
      const before = known.get(id);
      if (begunIn(after).length && !begunIn(before).length) {
        effect.added++;
        addedOf[kind].add(kind === 'game' ? id : after.games[0].dealNumber);
      }
      if (begunIn(before).some((game) => !after.games.some((later) => continues(later, game))))
        effect.erased++;
      const losesTotals = !!before?.totals && !after.totals && !totals.includes(totalsFamily(id));
      effect.lowersRecords ||= losesTotals || (isCounted(before) && !isCounted(after));
      // A tombstone for a copy that was never here changes the record, and nothing that the player could see.
      const isAsBefore = isSame([after.games, after.totals], [before?.games, before?.totals]);
      effect.changesAnything ||= !isAsBefore && (!!after.totals || after.games.length > 0);
    });
  }
  return { ...effect, addedByKind: { game: addedOf.game.size, puzzle: addedOf.puzzle.size } };
}

/** The problem as it is told for a file. Unreadable text is called damaged only if it begins as our files do. */
function aboutFile(problem: Message, text: string): Message {
  const isForeign =
    problem.key === 'dataForeign' || (problem.key === 'dataUnreadable' && !/^\s*\{\s*"format"/.test(text));
  return isForeign ? { key: 'fileForeign' } : problem;
}

export class Backup {
  readonly #each: Each;
  readonly #records: Record<Kind, AllRecords>;

  constructor(clock: Clock, records: Record<Kind, AllRecords>) {
    this.#each = inSlices(clock);
    this.#records = records;
  }

  async exportData(): Promise<string> {
    const [game, puzzle] = await Promise.all(KINDS.map((kind) => this.#records[kind].read()));
    return writeData({ game, puzzle }, this.#each);
  }

  async importData(text: string): Promise<Imported | Message> {
    const plans = await this.#plan(text, (record) => record);
    const outcome = 'key' in plans ? plans : await this.#carryOut(plans);
    return 'key' in outcome ? outcome : { added: outcome.added, erased: outcome.erased };
  }

  async previewRestore(text: string): Promise<Restored | Message> {
    const plans = await this.#plan(text, (record, known) => restoredRecord(record, known, true));
    return 'key' in plans ? aboutFile(plans, text) : effectOf(plans, this.#each);
  }

  async restore(text: string, { erase }: { erase: boolean }): Promise<Restored | Message> {
    const plans = await this.#plan(text, (record, known) => restoredRecord(record, known, erase));
    return 'key' in plans ? aboutFile(plans, text) : this.#carryOut(plans);
  }

  async #plan(text: string, rewrite: Rewrite): Promise<Plan[] | Message> {
    const data = await readText(text, this.#each);
    if ('key' in data) return data;
    const plans: Plan[] = [];
    for (const kind of KINDS.filter((kind) => data[kind].length)) {
      const known = await this.#records[kind].read();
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
      if (changed.size && !(await this.#records[kind].merge([...changed.values()]))) isKept = false;
    return isKept ? effectOf(plans, this.#each) : { key: 'dataNotKept' };
  }

  /** Replays the games that are new here. Says which is the first that is too long or does not give its result. */
  async #replay(plans: readonly Plan[]): Promise<Message | undefined> {
    let number = 0;
    let problem: Message | undefined;
    for (const { given, known, changed } of plans) {
      await this.#each(given, ({ id, games: [game] }) => {
        if (!game || problem) return;
        number++;
        const isKnown =
          !changed.has(id) || known.get(id)?.games.some((each) => cardsOf(each) === cardsOf(game));
        if (!isKnown) problem = faultOf(game, number);
      });
    }
    return problem;
  }
}
