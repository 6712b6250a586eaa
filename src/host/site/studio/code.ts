// The code that an editor copies, in each of its forms. `base` is the folder that the studio is served from.
import { capitalise } from '../../../i18n/words.js';
import { attributesOf } from '../../attributes.js';
import { type Embed, textOf, wordsIn } from './check.js';
import { escapeHtml } from './escape.js';
import { labelOf } from './fields.js';
import { localeFileOf } from './language.js';

export interface Code {
  /** Nothing if this form cannot show the element at all. */
  readonly text?: string;
  /** What this form cannot do of what was chosen, or still needs. */
  readonly notes: readonly string[];
}

const IFRAME_HEIGHT = 720;
const LONGEST_LINE = 90;

const notesOf = (...notes: (string | false | undefined)[]): string[] =>
  notes.filter((note): note is string => !!note);

/** A teaser needs somewhere to lead, so until it is told, that is this site's own page. */
export function attributesFor({ element, attributes }: Embed, base: string): Embed['attributes'] {
  if (element !== 'teaser' || attributes.href) return attributes;
  return { href: new URL(attributes.puzzle ? 'puzzle.html' : './', base).href, ...attributes };
}

const noteOnTeaser = ({ element, attributes }: Embed): string | false =>
  element === 'teaser' &&
  !attributes.href &&
  'It leads to this site’s own page until you give the address of yours.';

function noteOnAddress(base: string): string | false {
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(base).hostname);
  return (
    isLocal &&
    'These addresses work only on this computer. Upload the site’s folder, and copy the code from the studio there.'
  );
}

/** CSS properties and their values. */
export const styleOf = ({ colours, height }: Embed): [name: string, value: string][] => [
  ...Object.entries(colours).map(([name, value]): [string, string] => [`--freecell-${name}`, value]),
  ...(height ? [['height', `${height}px`] as [string, string]] : []),
];

const inHtml = (attributes: Embed['attributes']): string[] =>
  Object.entries(attributes).map(([name, value]) =>
    // A page's editor may turn a line break into a tag.
    value === true ? name : `${name}="${escapeHtml(value).replaceAll('\n', '&#10;')}"`,
  );

/** The start of a tag, on one line if it fits. */
function opening(tag: string, attributes: string[], indent = ''): string {
  const line = ['<' + tag, ...attributes].join(' ');
  return line.length <= LONGEST_LINE
    ? line
    : ['<' + tag, ...attributes].join(`\n${indent}  `) + `\n${indent}`;
}

export function scriptCode(embed: Embed, base: string, isModule = false): Code {
  const address = (file: string): string => escapeHtml(new URL(file, base).href);
  const classic = (file: string): string => `<script defer src="${address(`${file}.js`)}"></script>`;
  const entry = embed.element === 'teaser' ? 'freecell-teaser' : 'freecell-game';
  const language = localeFileOf(textOf(embed, 'lang'));
  const style = styleOf(embed)
    .map((pair) => pair.join(': '))
    .join('; ');
  const tag = `freecell-${embed.element}`;
  const lines = notesOf(
    `<link rel="stylesheet" href="${address('freecell-game.css')}">`,
    language && classic(language),
    isModule ? `<script type="module" src="${address(`module/${entry}.js`)}"></script>` : classic(entry),
    embed.element === 'solver' && !isModule && classic('freecell-screenshots'),
    `${opening(tag, inHtml({ ...attributesFor(embed, base), ...(style && { style }) }))}></${tag}>`,
  );
  const notes = notesOf(
    noteOnTeaser(embed),
    isModule &&
      `On any other site than ${new URL(base).host}, the module build loads only if this server sends CORS headers.`,
    noteOnAddress(base),
  );
  return { text: lines.join('\n'), notes };
}

export function iframeCode(embed: Embed, base: string): Code {
  const { element, attributes, colours, height = IFRAME_HEIGHT } = embed;
  if (element !== 'game')
    return { notes: [`An iframe can show only a game or a puzzle. For the ${element}, use another form.`] };
  const query = Object.entries<string | true>({ ...attributes, ...colours }).map(([name, value]) =>
    value === true ? name : String(new URLSearchParams({ [name]: value })),
  );
  const frame = {
    src: new URL('embed.html', base).href + (query.length ? `?${query.join('&')}` : ''),
    title: 'FreeCell',
    allow: 'fullscreen; web-share; clipboard-write',
    style: `width: 100%; height: ${height}px; border: 0`,
  };
  const canShare = !wordsIn(textOf(embed, 'without')).includes('share');
  const notes = notesOf(
    canShare &&
      !attributes['share-url'] &&
      'Shared results will lead to the bare frame. Under “What readers get”, give the page that they should lead to.',
    canShare &&
      !!attributes.links &&
      !!attributes['share-url'] &&
      'A friend’s challenge cannot be opened in this form, since a frame cannot read your page’s address. Use the script tag for that.',
    'A teaser on your own pages cannot see the streak of a game in a frame from another site.',
    noteOnAddress(base),
  );
  return { text: `${opening('iframe', inHtml(frame))}></iframe>`, notes };
}

/** WordPress ends a shortcode at a bracket, reads a backslash as an escape, and turns a line break into a tag. */
const escapeShortcode = (text: string): string =>
  escapeHtml(text).replace(/[[\]\\\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function shortcode(embed: Embed, base: string): Code {
  const { element, colours, height } = embed;
  const all: Embed['attributes'] = {
    ...attributesFor(embed, base),
    ...colours,
    ...(height && { height: String(height) }),
  };
  // The plugin reads `&quot;` as a quotation mark, since editors' programs write it so.
  const quoting = Object.keys(all).filter((name) => String(all[name]).includes('"'));
  const written = Object.entries(all)
    .filter(([name]) => !quoting.includes(name))
    .map(([name, value]) => (value === true ? name : `${name}="${escapeShortcode(value)}"`));
  const name = element === 'game' ? 'freecell' : `freecell_${element}`;
  return {
    text: `[${[name, ...written].join(' ')}]`,
    notes: notesOf(
      ...quoting.map((each) => `“${labelOf(each)}” is left out. A shortcode cannot hold a quotation mark.`),
      noteOnTeaser(embed),
    ),
  };
}

/** JSX reads entities in quotes, so anything but plain text goes in as a JavaScript string. */
const inJsx = (text: string): string =>
  /^[\w #./:?=%+-]*$/.test(text) ? `"${text}"` : `{${JSON.stringify(text).replaceAll('<', '\\u003c')}}`;

export function reactCode(embed: Embed, base: string): Code {
  const component = `Freecell${capitalise(embed.element)}`;
  const attributes = attributesFor(embed, base);
  const props = attributesOf(embed.element).flatMap(({ name, property }) => {
    const value = attributes[name];
    return value === undefined ? [] : value === true ? property : `${property}=${inJsx(value)}`;
  });
  const style = styleOf(embed).map(([name, value]) => `'${name}': '${value}'`);
  if (style.length) props.push(`style={{ ${style.join(', ')} }}`);
  const language = localeFileOf(textOf(embed, 'lang'));
  const imports = notesOf(
    `import { ${component} } from 'freecell-game/react';`,
    `import 'freecell-game/style.css';`,
    language && `import 'freecell-game/${language}';`,
    embed.element === 'solver' && `import 'freecell-game/screenshots';`,
  );
  const tag = opening(component, props, '    ');
  const text = `${imports.join('\n')}

export default function FreeCell() {
  return (
    ${tag}${tag.includes('\n') ? '' : ' '}/>
  );
}`;
  return { text, notes: notesOf(noteOnTeaser(embed)) };
}
