const NOTHING = '\0no-screenshot-reader';

/** For a build that inlines its dynamic imports. The screenshot reader is large and few players need it. */
export const withoutScreenshots = () => ({
  name: 'without-screenshots',
  resolveDynamicImport: (specifier) => (specifier === './screenshot-reader.js' ? NOTHING : null),
  load: (id) => (id === NOTHING ? 'export {};' : null),
});
