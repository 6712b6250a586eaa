import '../src/teaser.ts';
import { fromManifest } from './public-element.js';

const { argTypes, render } = fromManifest('freecell-teaser');

export default {
  title: 'freecell-teaser',
  component: 'freecell-teaser',
  args: { href: 'https://paper.example/cards', width: '300px' },
  argTypes,
  render,
};

export const Smallest = { args: { height: '100px' } };
export const Box = { args: { height: '250px', theme: 'classic' } };
export const Banner = { args: { width: '728px', theme: 'paper', level: 'weekly' } };
export const Puzzle = { args: { puzzle: true, height: '250px', lang: 'de' } };
