// Which serial ports there are, and which of them may be a board.

import { realpath, stat } from 'node:fs/promises';
import type { BindingInterface, PortInfo } from '@serialport/bindings-cpp';
import { errorCode, InputError, messageOf } from '../../hal/input-error.js';
import type { BoardModel } from '../models.js';
import type { PortSource } from './bridge.js';
import { SYSTEM_CLOCK } from './clock.js';
import { notAPort } from './port-problems.js';

const XDS110 = '0451:bef3';

const KNOWN_DEVICES: Readonly<Record<string, readonly [label: string, model: BoardModel]>> = {
  [XDS110]: ['LaunchPad (XDS110)', 'msp432'],
  '2341:0043': ['Arduino Uno', 'uno'],
  '2341:0001': ['Arduino Uno', 'uno'],
  '2341:0243': ['Arduino Uno', 'uno'],
  '2341:006a': ['Arduino Uno', 'uno'],
  '2341:0062': ['Arduino Uno Mini', 'uno'],
  '2a03:0043': ['Arduino Uno', 'uno'],
  '1a86:7523': ['CH340 adapter', 'uno'],
  '0403:6001': ['FT232 adapter', 'uno'],
  '10c4:ea60': ['CP210x adapter', 'uno'],
};

export interface Port {
  readonly path: string;
  /** Vendor and product, such as `2341:0043`; nothing if it is not USB. */
  readonly usbId: string | undefined;
  readonly serialNumber: string | undefined;
  readonly label: string;
  /**
   * The board model that its USB id suggests. A port with none is opened only if the user names it.
   */
  readonly model: BoardModel | undefined;
}

/** Loaded on demand: it is native code. */
export async function systemBinding(): Promise<BindingInterface> {
  try {
    return (await import('@serialport/bindings-cpp')).autoDetect();
  } catch (error) {
    const [why] = messageOf(error).split('\n');
    throw new InputError(
      `the serial port driver did not load (${why}); run "npm rebuild @serialport/bindings-cpp"`,
    );
  }
}

export async function listPorts(
  binding: Pick<BindingInterface, 'list'>,
  platform = process.platform,
): Promise<Port[]> {
  const infos = await binding.list().catch((error: unknown) => {
    const problem =
      errorCode(error) === 'ENOENT'
        ? 'listing serial ports needs udevadm, which is missing; install the udev package'
        : `serial ports cannot be listed (${messageOf(error)}); check that udev is running`;
    throw new InputError(`${problem}, or name the port, such as /dev/ttyACM0`);
  });
  return infos
    .map((info) => describePort(info, platform))
    .sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
}

function describePort(info: PortInfo, platform: NodeJS.Platform): Port {
  // On macOS, opening the tty form can wait for a carrier that never comes.
  const path = platform === 'darwin' ? info.path.replace('/dev/tty.', '/dev/cu.') : info.path;
  const usbId = info.vendorId && `${info.vendorId}:${info.productId}`.toLowerCase();
  const [label = info.manufacturer ?? '', model] = KNOWN_DEVICES[usbId ?? ''] ?? [];
  const port = { path, usbId, serialNumber: info.serialNumber, label, model };
  const isAuxiliary = usbId === XDS110 && !isXds110Uart(info, platform);
  return isAuxiliary ? { ...port, label: 'LaunchPad, auxiliary port', model: undefined } : port;
}

/**
 * The XDS110 has two ports, and the UART is interface 0. If the OS gives no number, both are tried.
 */
function isXds110Uart({ path, pnpId = '' }: PortInfo, platform: NodeJS.Platform): boolean {
  if (platform === 'darwin') return path.endsWith('1');
  return (/(?:-if|&MI_)(\d\d)/i.exec(pnpId)?.[1] ?? '00') === '00';
}

/** The USB serial number of what is on this port, if it has one and the ports can be listed. */
export async function serialNumberAt(
  binding: Pick<BindingInterface, 'list'>,
  path: string,
  platform = process.platform,
): Promise<string | undefined> {
  // One port has several names: links in /dev/serial, tty and cu on macOS, COM5 and \\.\com5.
  async function deviceOf(name: string): Promise<string> {
    if (platform === 'win32') return name.replace(/^\\\\\.\\/, '').toUpperCase();
    return (await realpath(name).catch(() => name)).replace('/dev/tty.', '/dev/cu.');
  }
  const ports = await listPorts(binding, platform).catch(() => []);
  const devices = await Promise.all(ports.map((port) => deviceOf(port.path)));
  const serialNumber = ports[devices.indexOf(await deviceOf(path))]?.serialNumber;
  // For a device with none, Windows makes one up from the socket, with ampersands in it.
  return serialNumber?.includes('&') ? undefined : serialNumber;
}

/** The ports of `--board auto`. */
export function knownPorts(binding: BindingInterface): PortSource {
  let seen: readonly Port[] = [];
  let lastDevice: Port | undefined;
  return {
    binding,
    clock: SYSTEM_CLOCK,
    async paths(lastPath) {
      lastDevice = seen.find(({ path }) => path === lastPath) ?? lastDevice;
      // A board may come back under another name. Asking every port again and again would keep
      // resetting any other Arduino that is plugged in.
      const isWanted = ({ model, usbId, serialNumber }: Port): boolean =>
        model !== undefined &&
        (!lastDevice || (usbId === lastDevice.usbId && serialNumber === lastDevice.serialNumber));
      seen = (await listPorts(binding)).filter(isWanted);
      if (seen.length > 0) return seen.map(({ path }) => path);
      throw new InputError(
        'no board is plugged in; use a cable that carries data, name a port that "boostercade boards" lists, or try --board emulated:msp432',
      );
    },
  };
}

/** The port of `--board PORT`. */
export function namedPort(binding: BindingInterface, path: string): PortSource {
  return {
    binding,
    clock: SYSTEM_CLOCK,
    async paths() {
      // If stat fails, opening the port will report why.
      const stats = await stat(path).catch(() => undefined);
      if (process.platform !== 'win32' && stats?.isCharacterDevice() === false)
        throw notAPort(path);
      return [path];
    },
  };
}
