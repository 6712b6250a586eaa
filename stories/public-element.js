// Builds an element's controls and event log from the manifest, so that they cannot fall behind the API.
import { action } from 'storybook/actions';
import manifest from '../custom-elements.json';
import { ATTRIBUTES, COLOURS } from '../src/host/attributes.ts';

const LANGUAGES = ['en', 'de', 'es', 'fr', 'pt', 'ja', 'zh', 'ar'];

function controlFor(name) {
  const { kind, choices = name === 'lang' && LANGUAGES } = ATTRIBUTES[name] ?? {};
  if (choices) return { control: 'select', options: choices };
  if (kind === 'flag') return { control: 'boolean' };
  return { control: COLOURS.includes(name.replace('--freecell-', '')) ? 'color' : 'text' };
}

/** One button a method, which logs what it returns. */
function methodButtons(element, methods) {
  const bar = document.createElement('p');
  for (const { name, parameters = [] } of methods) {
    const field = parameters.length ? Object.assign(document.createElement('input'), { size: 8 }) : undefined;
    field?.setAttribute('aria-label', `${name}: ${parameters[0].name}`);
    const onclick = async () => action(`${name}()`)(await element[name](field?.value || undefined));
    bar.append(
      Object.assign(document.createElement('button'), { textContent: `${name}()`, onclick }),
      field ?? '',
      ' ',
    );
  }
  return bar;
}

/** The `argTypes` and `render` of a story file. A story's `setUp` parameter acts on the element once it is ready. */
export function fromManifest(tagName) {
  const api = manifest.modules
    .flatMap(({ declarations }) => declarations)
    .find((item) => item.tagName === tagName);
  const attributes = api.attributes.map(({ name }) => name);
  const properties = api.cssProperties.map(({ name }) => name);
  const hasStep = api.members.some(({ name }) => name === 'step');
  const methods = api.members.filter((member) => member.kind === 'method' && !member.static);
  const withoutControl = [...api.members, ...api.events, ...api.cssParts].map(({ name }) => [
    name,
    { control: false },
  ]);

  return {
    argTypes: {
      ...Object.fromEntries(withoutControl),
      ...Object.fromEntries(
        [...attributes, ...properties, 'header', 'footer', 'width', 'height'].map((name) => [
          name,
          controlFor(name),
        ]),
      ),
      ...(hasStep && { step: { control: 'number' } }),
    },
    render(args, { parameters }) {
      const element = document.createElement(tagName);
      for (const name of attributes)
        if (args[name]) element.setAttribute(name, args[name] === true ? '' : args[name]);
      for (const name of [...properties, 'width', 'height'])
        element.style.setProperty(name, args[name] ?? '');
      for (const { name } of api.events) element.addEventListener(name, ({ detail }) => action(name)(detail));
      for (const slot of ['header', 'footer'].filter((name) => args[name]))
        element.append(Object.assign(document.createElement('p'), { slot, textContent: args[slot] }));
      if (args.step) element.addEventListener('solve', () => (element.step = args.step), { once: true });
      Promise.resolve(element.ready).then(() => parameters.setUp?.(element));

      const page = document.createElement('div');
      page.append(element, methodButtons(element, methods));
      return page;
    },
  };
}
