import { looksLikeBoard } from '../../engine/readers/text-kind.js';

/** The field for moves to replay. Once replayed, its moves belong to their board: they go with it, and come back with it. */
export class PastedMoves {
  /** The moves as they were written. */
  text = '';
  /** The field holds a board instead. */
  isBoard = false;
  /** The text of the board that was last replayed, and its moves as they were when the visitor left it. */
  #owner?: { readonly board: string; moves: string };

  write(text: string): void {
    if (text !== this.text) this.isBoard = looksLikeBoard(text);
    this.text = text;
  }

  /** Ties the moves to a board, or with no argument to none. */
  belongTo(board?: string): void {
    this.#owner = board === undefined ? board : { board, moves: this.text };
  }

  /** Called when the board's text changes, to put its moves away or bring them back. */
  follow(from: string, to: string): void {
    const owner = this.#owner;
    if (!owner || from === to) return;
    if (from === owner.board) {
      owner.moves = this.text;
      this.write('');
    } else if (to === owner.board) {
      this.write(this.text || owner.moves);
    }
  }
}
