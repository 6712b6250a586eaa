'use client';
import { FreecellGame } from 'freecell-game/react';
import { useState } from 'react';

export function PrivateGame() {
  const [news, setNews] = useState('');
  return (
    <>
      <output>{news}</output>
      <FreecellGame
        dealNumber={1}
        storageKey="none"
        onDeal={({ detail }) => setNews(`Deal ${detail.dealNumber}`)}
        onWin={({ detail }) => setNews(`Won in ${detail.moveCount} moves`)}
      />
    </>
  );
}
