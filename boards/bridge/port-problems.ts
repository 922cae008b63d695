import { abridge, InputError, messageOf } from '../../hal/input-error.js';

/** A problem with a serial port, or with the device on it. */
export class PortError extends InputError {
  /**
   * `summary` is a few words for the table of `boostercade boards`; `explanation` gives the cause
   * and the fix.
   */
  constructor(
    readonly path: string,
    readonly summary: string,
    explanation: string,
  ) {
    super(explanation, { file: abridge(path, 200) });
  }
}

/** The summary of a port that is not there. */
export const GONE = 'gone';

const SEE_BOARDS = '"boostercade boards" lists the ports';

/** node-serialport's errors have no code, so they are classified by their message. */
export function describeOpenError(
  path: string,
  error: unknown,
  platform = process.platform,
): PortError {
  const text = messageOf(error);
  if (/no such (file|device)|not found|not a directory/i.test(text)) {
    const fix = `plug the board in, with a cable that carries data. ${SEE_BOARDS}`;
    return new PortError(path, GONE, `there is no such port; ${fix}`);
  }
  // Windows says "Access denied" of a port that is open elsewhere.
  if (/cannot lock|busy|access (is )?denied/i.test(text)) {
    const fix = 'close the serial monitor, IDE or other Boostercade that has it open';
    return new PortError(path, 'busy', `the port is busy; ${fix}`);
  }
  if (/permission denied|not permitted/i.test(text)) {
    const fix =
      platform === 'linux'
        ? 'run "sudo usermod -aG dialout $USER" (the group is uucp on Arch), then log in again'
        : 'ask for read and write access to it';
    return new PortError(path, 'no permission', `you have no permission for this port; ${fix}`);
  }
  if (/inappropriate ioctl|is a directory/i.test(text)) return notAPort(path);
  return new PortError(path, 'will not open', `the port will not open (${text}); ${SEE_BOARDS}`);
}

export function notAPort(path: string): PortError {
  return new PortError(path, 'not a serial port', `it is not a serial port; ${SEE_BOARDS}`);
}

const FLASH_ADVICE = 'run "boostercade flash msp432" or "boostercade flash uno"';

/** The summary of a device that does not answer Hello. */
export const NO_ANSWER = 'no answer; not flashed?';

export function noAnswer(path: string, hasReceivedAnything: boolean): PortError {
  const problem = hasReceivedAnything
    ? 'the device does not answer as a Boostercade board, so it has some other firmware'
    : 'the device does not answer, so it probably lacks the Boostercade firmware';
  return new PortError(path, NO_ANSWER, `${problem}; ${FLASH_ADVICE}`);
}

/** In place of `noAnswer` for a board that has been playing, and so has the firmware. */
export function fellSilent(path: string): PortError {
  const fix = 'press its reset button, or unplug it and plug it in again';
  return new PortError(path, NO_ANSWER, `the board has stopped answering; ${fix}`);
}

export function wrongVersion(path: string, boardVersion: number, hostVersion: number): PortError {
  const fix = boardVersion > hostVersion ? `upgrade Boostercade, or ${FLASH_ADVICE}` : FLASH_ADVICE;
  const problem = `the board speaks protocol version ${boardVersion}, and this Boostercade version ${hostVersion}`;
  return new PortError(
    path,
    `protocol version ${boardVersion}, not ${hostVersion}`,
    `${problem}; ${fix}`,
  );
}
