import { expect } from '@open-wc/testing';
import { mountGame } from '../support/element/mount.js';
import { DESKTOP, PHONE, setViewport, until } from '../support/element/page.js';
import { boxOf, card, part } from '../support/element/screen.js';

const ofRanks = (ranks) => [...ranks].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));

const COURTS_ON_TOP = `Freecells: KC KD KH KS
: AC 2C 3C 4C 5C JC
: AD 2D 3D 4D 5D JD
: AH 2H 3H 4H 5H JH
: AS 2S 3S 4S 5S JS
: 6C 7C 8C 9C TC QC
: 6D 7D 8D 9D TD QD
: 6H 7H 8H 9H TH QH
: 6S 7S 8S 9S TS QS`;

describe('the deck', () => {
  for (const viewport of [{ width: 320, height: 568 }, PHONE, DESKTOP]) {
    it(`at ${viewport.width} px has twelve pictures, and tens clear of the edge even in a wide font`, async () => {
      await setViewport(viewport);
      const game = await mountGame({ board: COURTS_ON_TOP });
      const pictures = ofRanks('JQK').map((name) => until(() => card(game, name).querySelector('.court')));
      const drawings = (await Promise.all(pictures)).map((picture) => {
        expect(boxOf(picture).width).to.be.above(boxOf(card(game, 'KS')).width * 0.7);
        return [...picture.querySelectorAll('path')].map((path) => path.getAttribute('d')).join();
      });
      expect(new Set(drawings).size).to.equal(12);

      part(game, 'table').style.fontFamily = 'Verdana, "DejaVu Sans"';
      for (const ten of ofRanks('T').map((name) => card(game, name))) {
        const suit = boxOf(ten.querySelector('.suit'));
        expect(boxOf(ten).right - suit.right).to.be.above(2);
        expect(suit.width).to.be.above(boxOf(ten).width / 5);
      }
    });
  }
});
