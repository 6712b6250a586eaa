// The FreeCell block in the editor. Its attributes are the element's own, and `solver` chooses the element.
/* global wp, freecellGame */
(() => {
  const { InspectorControls, useBlockProps } = wp.blockEditor;
  const { CheckboxControl, PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;
  const { createElement: h } = wp.element;
  const { __ } = wp.i18n;

  const KINDS = {
    daily: __('The daily deal', 'freecell-game'),
    game: __('A random or numbered deal', 'freecell-game'),
    puzzle: __('The daily puzzle', 'freecell-game'),
    solver: __('The solver', 'freecell-game'),
  };
  const VARIANTS = {
    '': __('FreeCell', 'freecell-game'),
    bakers: __('Baker’s Game', 'freecell-game'),
    'eight-off': __('Eight Off', 'freecell-game'),
    seahaven: __('Seahaven Towers', 'freecell-game'),
  };
  const LEVELS = {
    '': __('Any', 'freecell-game'),
    easy: __('Easy', 'freecell-game'),
    medium: __('Medium', 'freecell-game'),
    hard: __('Hard', 'freecell-game'),
    expert: __('Expert', 'freecell-game'),
    weekly: __('Harder through the week', 'freecell-game'),
  };
  const THEMES = {
    '': __('The reader’s choice', 'freecell-game'),
    light: __('Light', 'freecell-game'),
    dark: __('Dark', 'freecell-game'),
    classic: __('Green felt', 'freecell-game'),
    contrast: __('High contrast', 'freecell-game'),
    paper: __('Paper', 'freecell-game'),
  };
  const FEATURES = {
    hint: __('Hints', 'freecell-game'),
    review: __('Review', 'freecell-game'),
    undo: __('Undo', 'freecell-game'),
    restart: __('Restart', 'freecell-game'),
    new: __('Other games', 'freecell-game'),
    archive: __('Past dailies', 'freecell-game'),
    records: __('Records', 'freecell-game'),
    settings: __('Settings', 'freecell-game'),
    share: __('Share', 'freecell-game'),
    learn: __('Lessons', 'freecell-game'),
    clock: __('Clock', 'freecell-game'),
    par: __('Par', 'freecell-game'),
    fullscreen: __('Full screen', 'freecell-game'),
  };
  const SETTINGS = {
    'one-tap': __('One-tap moves', 'freecell-game'),
    'mark-next': __('Mark the next cards', 'freecell-game'),
    'left-handed': __('Left-handed layout', 'freecell-game'),
    'four-colour': __('Four-colour deck', 'freecell-game'),
    sound: __('Sound', 'freecell-game'),
    'hide-clock': __('Hide the clock', 'freecell-game'),
    warn: __('Warn when the game is lost', 'freecell-game'),
  };

  const kindOf = (attributes) => ['solver', 'puzzle', 'daily'].find((name) => attributes[name]) ?? 'game';

  /** Clears what the new kind has no field for, since the element would refuse it or be ruled by it. */
  const attributesOf = (kind) => ({
    solver: kind === 'solver',
    puzzle: kind === 'puzzle',
    daily: kind === 'daily' || kind === 'puzzle',
    'deal-number': '',
    ...(kind === 'puzzle' && { variant: '', level: '' }),
  });

  const select = (label, labels, value, onChange) => {
    const options = Object.entries(labels).map(([value, label]) => ({ value, label }));
    return h(SelectControl, { label, options, value, onChange });
  };

  /** A panel with a checkbox for each word of a list such as `without`. */
  function wordsPanel(title, labels, text, onChange) {
    const words = text.split(' ').filter(Boolean);
    const checkboxes = Object.entries(labels).map(([word, label]) =>
      h(CheckboxControl, {
        key: word,
        label,
        checked: words.includes(word),
        onChange: (isOn) =>
          onChange((isOn ? [...words, word] : words.filter((each) => each !== word)).join(' ')),
      }),
    );
    return h(PanelBody, { title, initialOpen: false }, checkboxes);
  }

  function Options({ attributes, setAttributes }) {
    const kind = kindOf(attributes);
    const set = (name) => (value) => setAttributes({ [name]: value });
    const text = (name, label, help) =>
      h(TextControl, { label, help, value: attributes[name], onChange: set(name) });
    // Only standard FreeCell has levels.
    const hasLevels = !attributes.solver && !attributes.puzzle && !attributes.variant;
    return h(
      InspectorControls,
      null,
      h(
        PanelBody,
        { title: __('Game', 'freecell-game') },
        select(__('Show', 'freecell-game'), KINDS, kind, (kind) => setAttributes(attributesOf(kind))),
        !attributes.daily && text('deal-number', __('Deal number', 'freecell-game')),
        !attributes.puzzle &&
          select(__('Rules', 'freecell-game'), VARIANTS, attributes.variant, (variant) =>
            setAttributes({ variant, level: '' }),
          ),
        hasLevels && select(__('Level', 'freecell-game'), LEVELS, attributes.level, set('level')),
        select(__('Theme', 'freecell-game'), THEMES, attributes.theme, set('theme')),
        text(
          'height',
          __('Height', 'freecell-game'),
          __('In pixels. Empty follows the width and the reader’s screen.', 'freecell-game'),
        ),
        attributes.daily &&
          text(
            'time-zone',
            __('Time zone', 'freecell-game'),
            __('Whose midnight starts the day, such as Europe/Berlin. Empty is UTC.', 'freecell-game'),
          ),
        !attributes.solver &&
          h(ToggleControl, {
            label: __('Shared results link to the game', 'freecell-game'),
            checked: attributes.links,
            onChange: set('links'),
          }),
      ),
      !attributes.solver &&
        wordsPanel(__('Leave out', 'freecell-game'), FEATURES, attributes.without, set('without')),
      !attributes.solver &&
        wordsPanel(__('On at first', 'freecell-game'), SETTINGS, attributes.defaults, set('defaults')),
    );
  }

  /** A page of its own, so that neither the editor's keys nor its styles reach the game. It saves nothing. */
  function Preview({ attributes: { solver, height, ...attributes } }) {
    const element = document.createElement(solver ? 'freecell-solver' : 'freecell-game');
    for (const [name, value] of Object.entries({ ...attributes, 'storage-key': 'none' })) {
      if (value) element.setAttribute(name, value === true ? '' : value);
    }
    element.style = 'position: fixed; inset: 0';
    const script = Object.assign(document.createElement('script'), { src: freecellGame.script });
    return h('iframe', {
      title: __('Preview of the game', 'freecell-game'),
      srcDoc: `<!doctype html>${script.outerHTML}${element.outerHTML}`,
      tabIndex: -1,
      // A click selects the block.
      style: {
        display: 'block',
        width: '100%',
        height: parseInt(height) || 520,
        border: 0,
        pointerEvents: 'none',
      },
    });
  }

  wp.blocks.registerBlockType('freecell-game/game', {
    edit: (props) => h('div', useBlockProps(), h(Options, props), h(Preview, props)),
    save: () => null,
    // Not as the attribute's default, which would also move the midnight of blocks that are already published.
    variations: [{ name: 'game', isDefault: true, attributes: { 'time-zone': freecellGame.timeZone } }],
  });
})();
