// Runs going out as tests and GIFs, and scripts coming in.

import { InputError } from '../../../../hal/input-error.js';
import { decodeText } from '../../../io/decode-text.js';
import type { WorkbenchFacts } from '../../messages.js';
import type { ConsoleWindow } from '../console-window.js';
import { byId, download } from '../dom.js';
import type { GameThread } from '../game-worker.js';
import type { ServerLink } from '../server-link.js';
import { toast, toastFailure } from './toast.js';

const MAX_SCRIPT_MIB = 8;
/** Long enough for any browser to have begun the download. */
const KEEP_DOWNLOAD_MS = 60_000;

export function connectCaptures(
  running: ConsoleWindow,
  link: ServerLink,
  { subject, builtInGames, isBuiltIn }: WorkbenchFacts,
  newThread: () => GameThread,
  reveal: () => void,
): void {
  let endsInFault = false;
  running.watchers.push(({ status }) => {
    endsInFault = status.fault !== null;
  });

  onSlowClick('save-test', async () => {
    const job = { subject, take: await running.source.takeSoFar(), endsInFault };
    const file = await link.ask('test', await newThread().do({ kind: 'test', ...job }));
    toast(`Saved as ${file}`, 'good');
  });

  onSlowClick('gif', async () => {
    const fileName = running.fileName('gif');
    const { setup, inputs } = await running.source.takeSoFar();
    const take = { setup, inputs: endsInFault ? inputs.slice(0, -1) : inputs };
    const url = URL.createObjectURL(
      new Blob([await newThread().do({ kind: 'gif', take })], { type: 'image/gif' }),
    );
    download(url, fileName);
    setTimeout(() => URL.revokeObjectURL(url), KEEP_DOWNLOAD_MS);
  });

  onFileGiven(async (dropped) => {
    const file = dropped.name;
    if (!/\.(play|txt)$/i.test(file)) throw new InputError('only a .play file replays', { file });
    if (dropped.size > MAX_SCRIPT_MIB * 1024 * 1024) {
      const problem = `it is over the window's limit of ${MAX_SCRIPT_MIB} MiB; use "boostercade run"`;
      throw new InputError(problem, { file });
    }
    const text = decodeText(new Uint8Array(await dropped.arrayBuffer()));
    const job = { file, text, builtInGames, isBuiltIn, hasLevel: subject.level !== undefined };
    const { takes, hasPassed, verdict } = await newThread().do({ kind: 'script', ...job });
    reveal();
    running.jump({ kind: 'replay', takes });
    running.setPaused(false);
    toast(verdict, hasPassed ? 'good' : 'bad');
  });
}

/** The button rests until the work is done, so that an impatient click does not do it twice. */
function onSlowClick(id: string, work: () => Promise<void>): void {
  const button = byId<HTMLButtonElement>(id);
  button.onclick = async () => {
    button.disabled = true;
    await work().catch(toastFailure);
    button.disabled = false;
  };
}

/** By dropping it anywhere on the page, or by way of the button. */
function onFileGiven(use: (file: File) => Promise<void>): void {
  const take = (file: File | undefined): void => void (file && use(file).catch(toastFailure));
  const chooser = byId<HTMLInputElement>('script-file');
  byId('open-script').onclick = () => chooser.click();
  chooser.onchange = () => {
    take(chooser.files?.[0]);
    chooser.value = '';
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') take(event.dataTransfer.files[0]);
    });
  }
}
