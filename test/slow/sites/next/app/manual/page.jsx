'use client';
import { Game } from './recipe';

export default function Page() {
  return <Game deal={1} onWin={({ moveCount }) => (document.title = `Won in ${moveCount} moves`)} />;
}
