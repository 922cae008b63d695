import type { BindingInterface } from '@serialport/bindings-cpp';
import { abridge } from '../../hal/input-error.js';
import { PROTOCOL_VERSION } from '../protocol/messages.js';
import type { Clock } from './clock.js';
import { identify } from './handshake.js';
import { PortError } from './port-problems.js';
import { SerialLine } from './serial-line.js';
import type { Port } from './usb-ports.js';

const MAX_LABEL_LENGTH = 40;
const MAX_OTHERS_NAMED = 4;

interface ProbeResult {
  readonly port: Port;
  readonly status: string;
  readonly problem?: PortError;
}

/** Probes each port that may be a board, and returns the table that `boostercade boards` prints. */
export async function probePorts(
  ports: readonly Port[],
  binding: BindingInterface,
  clock: Clock,
): Promise<string> {
  async function probe(port: Port): Promise<ProbeResult> {
    if (port.model === undefined) return { port, status: 'not asked' };
    try {
      const { line, identity } = await identify(await SerialLine.open(binding, port.path), clock);
      await line.close();
      return { port, status: `ready: ${identity.name}, protocol version ${PROTOCOL_VERSION}` };
    } catch (problem) {
      if (problem instanceof PortError) return { port, status: problem.summary, problem };
      throw problem;
    }
  }
  const results = await Promise.all(ports.filter(({ usbId }) => usbId).map(probe));
  const others = ports.filter(({ usbId }) => !usbId).map(({ path }) => path);
  const more =
    others.length > MAX_OTHERS_NAMED ? ` and ${others.length - MAX_OTHERS_NAMED} more` : '';

  return [
    results.length > 0 ? table(results) : 'No USB serial port is attached.',
    others.length > 0 ? `Not USB: ${others.slice(0, MAX_OTHERS_NAMED).join(', ')}${more}` : '',
    results.flatMap(({ problem }) => problem?.message ?? []).join('\n'),
    results.some(({ port }) => port.model)
      ? ''
      : 'Plug a board in, with a cable that carries data, or try "boostercade play --board emulated:msp432".',
  ]
    .filter(Boolean)
    .join('\n\n');
}

function table(results: readonly ProbeResult[]): string {
  const rows = [
    ['Port', 'USB id', 'Device', 'Firmware'],
    ...results.map(({ port, status }) => [
      port.path,
      port.usbId ?? '',
      abridge(port.label, MAX_LABEL_LENGTH),
      status,
    ]),
  ];
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
