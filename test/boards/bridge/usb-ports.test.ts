import test from 'ava';
import { knownPorts, listPorts, serialNumberAt } from '../../../boards/bridge/usb-ports.js';

const XDS110 = { vendorId: '0451', productId: 'bef3', serialNumber: 'M4321005' };
const UNO = { vendorId: '2341', productId: '0043', serialNumber: 'A1' };

async function candidates(platform, infos) {
  const ports = await listPorts({ list: async () => infos }, platform);
  return ports.filter(({ model }) => model).map(({ path, model }) => `${model} ${path}`);
}

test("of the XDS110's two ports, only the UART is a candidate, on each system", async (t) => {
  const byId = 'usb-Texas_Instruments_XDS110__03.00.00.13__Embed_with_CMSIS-DAP_M4321005';
  const linux = [
    { ...XDS110, path: '/dev/ttyACM0', pnpId: `${byId}-if03` },
    { ...XDS110, path: '/dev/ttyACM1', pnpId: `${byId}-if00` },
  ];
  t.deepEqual(await candidates('linux', linux), ['msp432 /dev/ttyACM1']);
  const windows = [
    {
      vendorId: '0451',
      productId: 'BEF3',
      path: 'COM4',
      pnpId: 'USB\\VID_0451&PID_BEF3&MI_03\\6&1',
    },
    {
      vendorId: '0451',
      productId: 'BEF3',
      path: 'COM5',
      pnpId: 'USB\\VID_0451&PID_BEF3&MI_00\\6&1',
    },
  ];
  t.deepEqual(await candidates('win32', windows), ['msp432 COM5']);
  const mac = ['1', '4'].map((end) => ({ ...XDS110, path: `/dev/tty.usbmodemM4321005${end}` }));
  t.deepEqual(await candidates('darwin', mac), ['msp432 /dev/cu.usbmodemM43210051']);
});

test('a port with an unknown USB id, or with none, is never a candidate', async (t) => {
  const infos = [
    { path: '/dev/ttyS0' },
    { path: '/dev/ttyACM0', vendorId: '2341', productId: '0042' },
    { path: '/dev/ttyUSB10', vendorId: '1a86', productId: '7523' },
    { path: '/dev/ttyUSB2', ...UNO },
  ];
  t.deepEqual(await candidates('linux', infos), ['uno /dev/ttyUSB2', 'uno /dev/ttyUSB10']);
});

test('every id that Arduino gives an Uno is a candidate', async (t) => {
  const ids = ['2341:0043', '2341:0001', '2341:0243', '2341:006A', '2341:0062', '2A03:0043'];
  const infos = ids.map((id) => ({ path: id, vendorId: id.slice(0, 4), productId: id.slice(5) }));
  t.deepEqual((await candidates('win32', infos)).sort(), ids.map((id) => `uno ${id}`).sort());
});

test("a port's serial number is found by any of its names, unless Windows made it up", async (t) => {
  const infos = [
    { ...UNO, path: 'COM12' },
    { ...UNO, path: 'COM3', serialNumber: '5&2c8f0b0&0&3' },
    { ...UNO, path: '/dev/tty.usbmodem0', serialNumber: 'B2' },
  ];
  const at = (path, platform) => serialNumberAt({ list: async () => infos }, path, platform);
  for (const name of ['com12', '\\\\.\\COM12']) t.is(await at(name, 'win32'), 'A1');
  for (const name of ['COM3', 'COM1']) t.is(await at(name, 'win32'), undefined);
  for (const form of ['tty', 'cu']) t.is(await at(`/dev/${form}.usbmodem0`, 'darwin'), 'B2');
  t.is(await serialNumberAt({ list: () => Promise.reject(new Error()) }, 'COM12'), undefined);
});

test('a lost board is looked for under any name, and no other device is disturbed', async (t) => {
  const other = { ...UNO, serialNumber: 'B2', path: 'COM3' };
  let infos = [other, { ...UNO, path: 'COM4' }];
  const ports = knownPorts({ list: async () => infos });
  t.deepEqual(await ports.paths(), ['COM3', 'COM4']);
  infos = [other];
  await t.throwsAsync(ports.paths('COM4'), { message: /no board is plugged in/ });
  infos = [
    { ...other, path: 'COM4' },
    { ...UNO, path: 'COM7' },
  ];
  t.deepEqual(await ports.paths('COM4'), ['COM7']);
  t.deepEqual(await ports.paths('COM4'), ['COM7']);
});
