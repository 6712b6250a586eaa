// Prints the page's HTML for the props given as JSON.
import { renderToString } from 'react-dom/server';
import { app } from './app.js';

process.stdout.write(renderToString(app(JSON.parse(process.argv[2]))));
