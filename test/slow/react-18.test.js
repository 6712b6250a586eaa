import { cpSync } from 'node:fs';
import { useChromium } from '../browser/support/chromium.js';
import { testReact } from '../browser/support/react/suite.js';
import { npm, scratchFolder } from '../package/project.js';

testReact(useChromium(), async () => {
  const project = scratchFolder();
  cpSync(new URL('sites/react-18', import.meta.url), project, { recursive: true });
  await npm(project, 'ci', '--prefer-offline', '--no-audit', '--no-fund');
  return project;
});
