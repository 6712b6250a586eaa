import { createServer } from 'node:http';
import { join } from 'node:path';
import { dist } from './paths.js';
import { staticFiles } from './static-files.js';

const chosenPort = process.env.PORT;
if (chosenPort && !(/^\d+$/.test(chosenPort) && chosenPort < 65536)) {
  console.error(`PORT is "${chosenPort}", which is not a number from 0 to 65535.`);
  process.exit(1);
}
let port = Number(chosenPort || 8000);

const server = createServer(staticFiles({ '/': join(dist, 'site') }));
server.on('listening', () => console.log(`FreeCell is at http://localhost:${server.address().port}/`));
server.on('error', (error) => {
  if (error.code === 'EADDRINUSE' && !chosenPort) return server.listen(++port, '127.0.0.1');
  console.error(`Cannot serve on port ${port}: ${error.message}`);
  process.exit(1);
});
server.listen(port, '127.0.0.1');
