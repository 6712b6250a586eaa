// The top of one card in a made-up deck, as ink on paper, and the box of each rank and suit on it.
import { heightOf, intersection, shareWithin, widthOf } from '../../src/engine/screenshots/box.ts';
import { FIRST_SUIT } from '../../src/engine/screenshots/network.ts';
import { boundsOf, emptyPlane, resample } from '../../src/engine/screenshots/plane.ts';
import { between, oneOf, random, sometimes } from './chance.js';
import { print, upsideDown } from './stamps.js';

function boxFor(stamp, left, top, height, stretch) {
  return { left, top, right: left + (height * stretch * stamp.width) / stamp.height, bottom: top + height };
}

function fill(plane, box, value) {
  const { left, top, right, bottom } = intersection(box, boundsOf(plane));
  for (let y = Math.round(top); y < Math.round(bottom); y++) {
    plane.data.fill(value, y * plane.width + Math.round(left), y * plane.width + Math.round(right));
  }
}

/** Makes a clean drawing look as screens, scaling and JPEG leave one. */
function weather(clean) {
  const { width, height } = clean;
  let { data } = clean;
  if (sometimes(0.12)) data = data.map((value) => (value > 95 ? 255 : 0));
  const soft = resample(
    { width, height, data },
    { left: 0.5, top: 0.5, right: width + 0.5, bottom: height + 0.5 },
    width,
    height,
  );
  const blurred = resample(
    soft,
    { left: -0.5, top: -0.5, right: width - 0.5, bottom: height - 0.5 },
    width,
    height,
  ).data;
  // Below 0, this sharpens.
  const blur = sometimes(0.5) ? 0 : between(-0.6, 0.9);
  const [grain, ringing] = [sometimes(0.3) ? between(0, 16) : 0, sometimes(0.3) ? between(0, 0.5) : 0];
  const [paper, contrast] = [between(0, 50), between(0.6, 0.85)];
  const gloss = sometimes(0.2) ? between(0, 0.45) : 0;
  const plane = emptyPlane(width, height);
  for (let at = 0; at < data.length; at++) {
    const edge = blurred[at] - data[at];
    const noise = (random() - 0.5) * (grain + ringing * Math.abs(edge) * 3);
    const shine = 1 - gloss * Math.sin(((at % width) + 2 * Math.floor(at / width)) * (9 / height)) ** 2;
    plane.data[at] = paper + (data[at] + blur * edge) * contrast * shine + noise;
  }
  return plane;
}

/** `face` is the part of the card that shows. Each mark has a box, and the network's class for it. */
export function drawCard(stamps) {
  const size = 6.5 * 4.5 ** random();
  const [rank, suit] = [Math.floor(between(0, 13)), Math.floor(between(0, 4))];
  const edge = Math.round(size * 0.4);
  const width = Math.round(size * between(2.8, 5));
  const plane = emptyPlane(width + 2 * edge, Math.round(size * 3.3) + edge);
  const tone = between(0.65, 1);
  const marks = [];
  const place = (stamp, box, label) => {
    if (box.right > edge + width || marks.some((mark) => shareWithin(box, mark.box) > 0.03)) return;
    print(plane, stamp, box, tone);
    marks.push({ box, label });
  };

  const rankStamp = oneOf(oneOf(stamps.ranks).filter((face) => face[rank]))[rank];
  const suitStamp = oneOf(oneOf(stamps.suits))[suit];
  // Some apps stretch their cards to fill the window.
  const stretch = sometimes(0.2) ? between(0.7, 1.5) : 1;
  const squeeze = (rank === 9 ? between(0.55, 1.1) : between(0.75, 1.2)) * stretch;
  const [left, top] = [edge + size * between(0.06, 0.4), edge + size * between(0.08, 0.4)];
  const index = boxFor(rankStamp, left, top, size, squeeze);
  place(rankStamp, index, rank);

  const suitStretch = between(0.8, 1.15) * stretch;
  const placeSuit = (x, y, height) =>
    place(suitStamp, boxFor(suitStamp, x, y, height, suitStretch), FIRST_SUIT + suit);
  const gap = () => size * between(0.03, 0.3);
  const isUnder = sometimes(0.55);
  if (isUnder) placeSuit(left + size * between(-0.05, 0.1), index.bottom + gap(), size * between(0.5, 0.95));
  if (!isUnder || sometimes(0.2)) {
    placeSuit(
      index.right + gap() + (sometimes(0.4) ? size : 0),
      top + size * between(0, 0.2),
      size * between(0.6, 1.1),
    );
  }

  const body = { left: index.right + gap(), top: top + size * between(0.1, 1.3) };
  const filling = random();
  if (filling < 0.5) {
    const pip = size * between(0.8, 1.8);
    for (const column of [0, 1]) placeSuit(body.left + column * pip * 1.3, body.top, pip);
  } else if (filling < 0.72) {
    const box = boxFor(oneOf(stamps.figures), body.left, body.top, size * between(2.5, 4), between(0.9, 1.5));
    if (!marks.some((mark) => shareWithin(mark.box, box) > 0)) print(plane, oneOf(stamps.figures), box, 1);
  } else {
    // Words, and the index in a card's far corner. Upside down, these four ranks look like no rank.
    const turned = oneOf(stamps.ranks[0])[oneOf([0, 3, 6, 10])];
    for (let x = body.left; x < width; x = marks.at(-1).box.right + gap()) {
      const sign = sometimes(0.2) ? upsideDown(turned) : oneOf(stamps.signs);
      const count = marks.length;
      place(sign, boxFor(sign, x, body.top, size * between(0.7, 1), 1));
      if (marks.length === count) break;
    }
  }

  // The next card covers the rest, and the table lies round both.
  const cut = Math.round(sometimes(0.3) ? plane.height : top + size * between(0.85, 2.1));
  const line = Math.max(1, Math.round(size * between(0.03, 0.12)));
  const [outline, table] = [between(20, 255), sometimes(0.3) ? 0 : between(60, 255)];
  const whole = boundsOf(plane);
  fill(plane, { ...whole, top: cut }, 0);
  fill(plane, { ...whole, top: cut, bottom: cut + line }, outline);
  fill(plane, { ...whole, bottom: edge }, sometimes(0.7) ? 0 : table);
  fill(plane, { ...whole, top: edge - line, bottom: edge }, outline);
  for (const side of [{ right: edge }, { left: edge + width }]) fill(plane, { ...whole, ...side }, table);
  fill(plane, { ...whole, left: edge - line, right: edge }, outline);

  const face = { left: edge, top: edge, right: edge + width, bottom: Math.min(cut, plane.height) };
  const shown = marks
    .map(({ box, label }) => ({ box: intersection(box, face), label, share: shareWithin(box, face) }))
    .filter(({ box }) => widthOf(box) > 0 && heightOf(box) > 0);
  return { plane: weather(plane), face, size, marks: shown };
}
