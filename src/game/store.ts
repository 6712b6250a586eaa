import { type Gesture, interpret } from '../rules/gesture.js';
import { isRefusal, type Move } from '../rules/move.js';
import { MOST_MOVES, type Step } from '../rules/step.js';
import { parseMove } from '../rules/text/notation.js';
import { explainRefusal } from '../coach/room.js';
import { describeMove, describeStep } from '../coach/narration.js';
import type { DealReason } from './events.js';
import { type Facts, type Game, helped, isFinished, isStarted, positionOf, withMove } from './game.js';
import type { House, Panel } from './house.js';
import { stepsWithinLimit } from './loops.js';
import { type Message, type Notice, notice } from './message.js';
import { isDeadEnd, lossNotice } from './offers.js';
import type { SavedGame } from './library.js';
import type { Settings } from './settings.js';
import { playable, type Snapshot, statusOf, type Study } from './snapshot.js';
import { StoreCore } from './store-core.js';

/** The one writer of an element's state. Every change has a name here; nobody hands it a part of a snapshot. */
export class Store extends StoreCore {
  // Play

  /** Returns whether the gesture made a move. */
  gesture(gesture: Gesture): boolean {
    const game = playable(this.snapshot);
    if (!game) return false;
    const position = positionOf(game);
    const { pick: held, settings, hint, notice: shown } = this.snapshot;
    const { pick, move, refusal } = interpret(position, held, gesture, settings.oneTap);
    if (move) return this.#play(game, move);
    if (refusal) {
      this.#say({ messages: explainRefusal(position, refusal) }, { pick });
    } else if (pick) {
      const card = position.piles[pick.pile].at(-pick.count);
      // An old refusal would read as one of this pick.
      const kept = hint || shown?.offers?.length ? shown : undefined;
      this.update({ pick, notice: kept, announcement: [{ key: 'picked', card, count: pick.count }] });
    } else if (held) {
      this.update({ pick, announcement: [{ key: 'dropped' }] });
    }
    return false;
  }

  move(notation: string): boolean {
    const game = playable(this.snapshot);
    if (!game) return false;
    const position = positionOf(game);
    const move = parseMove(position, notation);
    if (!isRefusal(move)) return this.#play(game, move);
    this.tell({ messages: explainRefusal(position, move) });
    return false;
  }

  undo(): boolean {
    const before = playable(this.snapshot);
    if (!before?.moveCount) return false;
    const game = this.played({ ...before, moveCount: before.moveCount - 1, undos: before.undos + 1 });
    const announcement: Message[] = [
      { key: 'undone' },
      describeMove(positionOf(game), game.steps[game.moveCount]),
    ];
    this.commit(game, { announcement }, { type: 'undo', game });
    return true;
  }

  redo(): boolean {
    const game = playable(this.snapshot);
    return !!game?.steps[game.moveCount] && this.#advance({ ...game, moveCount: game.moveCount + 1 });
  }

  setPaused(paused: boolean): void {
    if (paused ? !playable(this.snapshot) : statusOf(this.snapshot) !== 'paused') return;
    this.commit({ ...this.timedGame!, paused }, { announcement: [{ key: paused ? 'paused' : 'resumed' }] });
  }

  // Deals

  setDealing(dealing: boolean, searching = false): void {
    this.update({ dealing, searching });
  }

  /** Puts a game on the table. A notice with nothing to offer is only read out. */
  put(game: Game, reason: DealReason, said: Notice, dailyOutdated = false): void {
    // Storage that fails at start-up is announced with the first deal, which would otherwise talk over it.
    const warning: Message[] = !this.snapshot.game && !this.snapshot.isSaving ? [{ key: 'notSaving' }] : [];
    const { panel } = this.snapshot;
    this.seat(game, reason, {
      announcement: [...said.messages, ...warning],
      notice: said.offers?.length ? said : undefined,
      // A host may open a panel before its first deal is out, and midnight should close none.
      panel: reason === 'request' || reason === 'midnight' ? panel : undefined,
      dealing: false,
      searching: false,
      dailyOutdated,
    });
  }

  /** Puts on the table what an erasure or an import has left there. The panel that did it stays open. */
  replace(game: Game, said: Message): void {
    this.seat(game, 'switch', {
      announcement: [said],
      dealing: false,
      searching: false,
      dailyOutdated: false,
    });
  }

  /** Saves the game on the table, which is about to leave it. */
  putAway(reason: Partial<Pick<Facts, 'restarted' | 'leftStamp'>>): void {
    this.amend(reason);
  }

  offerWayBack(previous: string, said: Notice): void {
    this.#say(said, { game: { ...this.snapshot.game!, previous } });
  }

  /** Brings the date and the countdown up to the minute. */
  tick(dailyOutdated: boolean): void {
    const isNews = dailyOutdated && !this.snapshot.dailyOutdated;
    if (isNews) this.#say(notice({ key: 'newDaily' }, 'daily'), { dailyOutdated });
    else this.update({ dailyOutdated });
  }

  // The coach

  setThinking(thinking: boolean): void {
    this.update({ thinking });
  }

  showHint(hint: Step, messages: readonly Message[]): void {
    this.events.batch(() => {
      if (this.snapshot.hint?.notation !== hint.notation) this.countHelp();
      this.emit({ type: 'hint', game: this.snapshot.game!, step: hint });
      this.#say({ messages }, { hint, pick: undefined });
    });
  }

  countHelp(): void {
    this.amend(helped(this.snapshot.game!));
  }

  /** Unasked, it adds nothing to a dead end but that the deal itself is lost. */
  showLoss(lost: 'position' | 'deal', asked: boolean): void {
    if (!asked && lost === 'position' && isDeadEnd(this.snapshot.game!)) return;
    const announcement = lossNotice({ ...this.snapshot, lost })!.messages;
    this.update({ lost, announcement, ...(asked && { notice: undefined }) });
  }

  setScore(score: Pick<Facts, 'par'> | Pick<Facts, 'perfect'>): void {
    this.amend(score);
  }

  // Panels and messages

  openPanel(panel: Panel): void {
    this.update({ panel, games: undefined });
  }

  offerToCopy(textToCopy: string): void {
    this.update({ panel: 'copy', textToCopy });
  }

  showGames(games: readonly SavedGame[]): void {
    this.update({ games });
  }

  showStudy(study: Study): void {
    // The table is drawn anew afterwards, and must not celebrate again.
    this.update({ study, panel: undefined, flight: undefined, pick: undefined });
  }

  showResult(result: Game): void {
    this.update({ result, panel: undefined, study: undefined });
  }

  /** Closes what lies on top: a panel, else a solution or review, else the result. */
  closePanel(): void {
    const { panel, study } = this.snapshot;
    if (panel) this.update({ panel: undefined, games: undefined });
    else this.update(study ? { study: undefined } : { result: undefined, flight: undefined });
  }

  /** Shows a notice, and reads it out. */
  tell(said: Notice): void {
    this.#say(said);
  }

  announce(message: Message): void {
    this.update({ announcement: [message] });
  }

  // The page

  setHouse(house: House): void {
    this.update({ house });
  }

  setPresent(present: boolean): void {
    if (!present) this.saveClock();
    this.update({ present });
  }

  changeSettings(change: Partial<Settings>): void {
    this.library.changeSettings(change);
  }

  #say(said: Notice, change?: Partial<Snapshot>): void {
    this.update({ notice: said, announcement: [...said.messages], ...change });
  }

  #play(before: Game, move: Move): boolean {
    const game = withMove(before, move);
    if (game.moveCount <= MOST_MOVES || stepsWithinLimit(game).length <= MOST_MOVES)
      return this.#advance(game);
    this.tell(notice({ key: 'moveLimit', count: MOST_MOVES }, 'undo', 'restart'));
    return false;
  }

  #advance(moved: Game): true {
    const game = this.played(moved);
    const step = game.steps[game.moveCount - 1];
    const won = isFinished(game);
    const announcement = describeStep(positionOf(this.snapshot.game!), step);
    if (won) announcement.push({ key: 'wonIn', count: game.moveCount });
    else if (isDeadEnd(game)) announcement.push({ key: 'deadEnd' });
    this.events.batch(() => {
      this.emit({ type: 'move', game });
      this.commit(game, { announcement, flight: step.autoPlayed }, won ? { type: 'win', game } : undefined);
      if (!isStarted(moved) && !this.snapshot.settings.knowsHowToMove)
        this.changeSettings({ knowsHowToMove: true });
    });
    return true;
  }
}
