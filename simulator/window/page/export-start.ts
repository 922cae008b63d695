// All that an exported page runs as it stands. The console's own script is packed, to half its size.

import './start-guard.js';
import { element } from './dom.js';
import { unpack } from './unpack.js';

void unpack('console').then((code) => document.body.append(element('script', code)));
