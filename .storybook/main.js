import { inlineFunction } from '../scripts/build/inline-function.js';

export default {
  stories: ['../stories/*.stories.js'],
  framework: '@storybook/web-components-vite',
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (config) => ({ ...config, plugins: [inlineFunction(), ...config.plugins] }),
};
