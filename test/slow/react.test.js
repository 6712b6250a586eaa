import { cpSync } from 'node:fs';
import { describe } from 'node:test';
import { root } from '../../scripts/paths.js';
import { useChromium } from '../browser/support/chromium.js';
import { npm, scratchFolder } from '../package/project.js';
import { testReact } from './support/react/suite.js';

async function installReact18() {
  const project = scratchFolder();
  cpSync(new URL('sites/react-18', import.meta.url), project, { recursive: true });
  await npm(project, 'ci', '--prefer-offline', '--no-audit', '--no-fund');
  return project;
}

describe('React 18', () => testReact(useChromium(), installReact18));
describe('React 19', () => testReact(useChromium(), () => root));
