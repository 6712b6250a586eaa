// The studio: a draft of the editor's choices, kept in the address, and everything that follows from it.
import { html, render } from 'lit';
import { find, readAddress, writeAddress } from './page.js';
import { check } from './studio/check.js';
import './studio/code-panel.js';
import { type Draft, readDraft, writeDraft } from './studio/draft.js';
import { form } from './studio/form.js';
import './studio/pictures-panel.js';
import './studio/preview.js';
import './studio/sheet.js';

const main = find<HTMLElement>('main');

function show(draft: Draft): void {
  const embed = check(draft);
  const change = (changed: Draft): void => {
    writeAddress(writeDraft(changed));
    show(changed);
  };
  render(
    html`<p class="lead">
        Put FreeCell on your own site: make your choices, try it, and
        <a href="#code" @click=${scrollToTarget}>copy the code</a>. You can also make
        <a href="#pictures" @click=${scrollToTarget}>pictures</a> and a
        <a href="#sheet" @click=${scrollToTarget}>sheet to print</a>. This page’s address keeps your choices,
        so you can send it to a colleague.
      </p>
      <div class="bench">${form(draft, embed, change)}<studio-preview .embed=${embed}></studio-preview></div>
      <studio-code id="code" tabindex="-1" .embed=${embed}></studio-code>
      <studio-pictures id="pictures" tabindex="-1" .embed=${embed}></studio-pictures>
      <studio-sheet id="sheet" tabindex="-1" .embed=${embed}></studio-sheet>`,
    main,
  );
}

/** Following the link would replace a long draft, which is kept in the fragment. */
function scrollToTarget(event: Event): void {
  event.preventDefault();
  const target = find<HTMLElement>((event.currentTarget as HTMLAnchorElement).hash);
  target.scrollIntoView();
  target.focus({ preventScroll: true });
}

show(readDraft(readAddress()));
