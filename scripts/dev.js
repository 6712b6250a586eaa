// `npm run dev`: the site's pages, served from the source as it is written, and reloaded at each change.
import { join } from 'node:path';
import { createServer } from 'vite';
import { inlineFunction } from './build/inline-function.js';
import { dist, root } from './paths.js';
import { staticFiles } from './static-files.js';

const source = (path) => join(root, 'src', path);

const server = await createServer({
  configFile: false,
  root: source('host/site'),
  // The packages are served as they are. Vite would bundle each when first imported, and reload a game in play.
  optimizeDeps: { noDiscovery: true },
  appType: 'mpa',
  server: { port: Number(process.env.PORT || 8000), strictPort: !!process.env.PORT, fs: { allow: [root] } },
  resolve: {
    // The pages name built files, so each is mapped to its source.
    alias: [
      { find: /^\/module\/freecell-game\.js$/, replacement: source('lazy.ts') },
      { find: /^\/module\/freecell-(\w+)\.js$/, replacement: source('$1.ts') },
      { find: /^\/freecell-game\.css/, replacement: source('placeholder.css') },
    ],
  },
  plugins: [
    inlineFunction(),
    {
      name: 'rest-from-the-last-build',
      // The studio previews the code that a host would paste, which loads built files.
      configureServer: ({ middlewares }) => {
        const built = staticFiles({ '/': dist });
        middlewares.use((request, response, next) =>
          /^\/(embed\.html|freecell-\w+\.js|locales\/)/.test(request.url) ? built(request, response) : next(),
        );
      },
    },
  ],
});
await server.listen();
server.printUrls();
