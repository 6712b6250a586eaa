import { createRoot, hydrateRoot } from 'react-dom/client';
import { app } from './app.js';

window.heard = [];
window.hydrate = (props) => void hydrateRoot(document.querySelector('#app'), app(props));
window.render = (props) => createRoot(document.querySelector('#app')).render(app(props));
