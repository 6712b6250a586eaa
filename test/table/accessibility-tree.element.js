// These tests see only what the browser gives to a screen reader.
import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { DEAL_1 } from '../support/element/boards.js';
import { mountGame, play } from '../support/element/mount.js';
import { rendered, until } from '../support/element/page.js';
import { slowOnly } from '../support/suite.js';

const slowIt = slowOnly(it);

const CARD = /(ace|\d+|jack|queen|king) of (clubs|diamonds|hearts|spades)/gi;
const RANKS = { ace: 'A', 10: 'T', jack: 'J', queen: 'Q', king: 'K' };

const readTree = () => executeServerCommand('accessibilityTree');
const buttons = (tree) => tree.filter(({ role }) => role === 'button');
const texts = (tree) => tree.filter(({ role }) => role === 'StaticText').map(({ name }) => name);
const cardsNamed = (text) => text.toLowerCase().match(CARD) ?? [];

function buttonWhere(tree, isWanted) {
  const button = buttons(tree).find(isWanted);
  if (!button)
    throw new Error(
      `No button for ${isWanted} among ${buttons(tree)
        .map(({ name }) => name)
        .join(' | ')}`,
    );
  return button;
}

async function activate({ id }) {
  await executeServerCommand('activate', { id });
  await rendered();
}

/** The pile that holds a card, by its name if the card is on top and by its listing if it is buried. */
const pileHolding = (tree, card) =>
  buttonWhere(tree, ({ name, description }) => cardsNamed(`${name} ${description}`).includes(card));

/** The buttons to press, in order, for a hint as it is spoken. */
function pressesFor(tree, spoken) {
  // The reason that follows names other cards and places.
  const [hint] = spoken.split('.');
  const [card, onto] = cardsNamed(hint);
  const count = Number(/(\d+) cards/.exec(hint)?.[1] ?? 1);
  const place = hint.includes('free cell')
    ? /^Free cell \d, empty/
    : hint.includes('empty cascade')
      ? /^Cascade \d, empty/
      : new RegExp(`^${card.split(' ').at(-1)} foundation`, 'i');
  const target = onto ? pileHolding(tree, onto) : buttonWhere(tree, ({ name }) => place.test(name));
  return [...Array(count).fill(pileHolding(tree, card)), target];
}

describe('the accessibility tree', () => {
  it('names the 16 piles as buttons, with their top cards', async () => {
    await play(await mountGame(), '6a 6b');
    const piles = buttons(await readTree()).filter(({ pressed }) => pressed);
    expect(piles).to.have.length(16);
    expect(piles.map(({ name }) => name)).to.include.members([
      'Free cell 1, 3 of diamonds',
      'Free cell 2, empty',
      'Clubs foundation, 2 of clubs',
      'Hearts foundation, empty',
      'Cascade 6, 2 cards, queen of clubs on top',
    ]);
  });

  it('names every pile of a larger table', async () => {
    await mountGame({ 'deal-number': 1, variant: 'seahaven' });
    await mountGame({ 'deal-number': 1, variant: 'eight-off' });
    const names = buttons(await readTree()).map(({ name }) => name);
    expect(names).to.include.members(['Free cell 7, 6 of hearts', 'Free cell 8, empty']);
    expect(names.filter((name) => name.startsWith('Cascade 10, 5 cards'))).to.have.length(1);
  });

  it('lists every buried card as text, in order', async () => {
    await mountGame();
    const inNotation = (card) => {
      const [rank, , suit] = card.split(' ');
      return (RANKS[rank] ?? rank) + suit[0].toUpperCase();
    };
    const listing = texts(await readTree()).filter((text) => text.includes('buried card first'));
    expect(listing.map((text) => `: ${cardsNamed(text).map(inNotation).join(' ')}`)).to.eql(
      DEAL_1.split('\n').slice(2),
    );
  });

  it('shows which pile is picked, and which buttons are disabled', async () => {
    await mountGame();
    await activate(pileHolding(await readTree(), '6 of spades'));
    const namesWhere = async (isWanted) =>
      buttons(await readTree())
        .filter(isWanted)
        .map(({ name }) => name);
    expect(await namesWhere(({ pressed }) => pressed === 'true')).to.eql([
      'Cascade 1, 7 cards, 6 of spades on top',
    ]);
    expect(await namesWhere(({ disabled }) => disabled)).to.eql(['Undo', 'Redo']);
  });

  it('holds no card while the game is paused', async () => {
    await mountGame();
    await activate(buttonWhere(await readTree(), ({ name }) => name === 'Pause'));
    const everything = (await readTree()).map(({ name, description }) => `${name} ${description}`).join();
    expect(everything).to.contain('Resume');
    expect(cardsNamed(everything)).to.eql([]);
  });

  slowIt('is enough to win a whole game, by activating buttons alone', async () => {
    const game = await mountGame({ 'deal-number': 5 });
    const hintButton = buttonWhere(await readTree(), ({ name }) => name === 'Hint');
    for (let moves = 0; moves < 200; moves++) {
      await activate(hintButton);
      const [tree, news] = await until(async () => {
        const tree = await readTree();
        const news = texts(tree).find((text) => /^(Hint:|You won!)/.test(text));
        return news && [tree, news];
      });
      if (news === 'You won!') break;
      for (const button of pressesFor(tree, news)) await activate(button);
    }
    expect(game.state.status).to.equal('won');
  });
});
