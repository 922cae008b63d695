// All that an exported page runs as it stands. The console's script and styles are packed.

import './start-guard.js';
import { element } from './dom.js';
import { unpack } from './unpack.js';

void Promise.all([unpack('styles'), unpack('console')]).then(([styles, code]) =>
  document.body.append(element('style', styles), element('script', code)),
);
