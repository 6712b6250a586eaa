import { setCustomElementsManifest } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import '../src/index.ts';

import.meta.glob('../src/i18n/locales/??.ts', { eager: true });
setCustomElementsManifest(manifest);

export default {
  parameters: { layout: 'fullscreen', controls: { expanded: true } },
};
