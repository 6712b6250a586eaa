import type { Message } from '../../engine/message.js';
import type { Request } from '../request.js';
import type { Tools, Transition } from '../transition.js';

/** The game that a link leads to. */
export interface LinkTarget {
  readonly request: Request;
  /** Applied when the game is requested, after the gate has allowed the link. */
  readonly onOpen?: Transition;
}

/** Resolves with a message if the link is refused, and with nothing if it is for another element on the page. */
export type LinkReader = (value: string, tools: Tools) => Promise<LinkTarget | Message | undefined>;
