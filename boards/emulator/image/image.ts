import type { DebugInfo } from '../debug-info/debug-info.js';

/** A compiled program, with only what running it needs. */
export interface FirmwareImage {
  /** Each is loaded at its address, in flash or in RAM, as a debugger would load it. */
  readonly segments: readonly Segment[];
  /** For saying where a crash was, in order of address. Empty if the file has no symbols. */
  readonly functions: readonly FunctionSymbol[];
  /** Source lines, call frames and variables. It holds the author's paths. */
  readonly debug?: DebugInfo | undefined;
  /** Where Code Composer's `printf` hands its buffer to a debugger, if the image has one. */
  readonly cio?: CioChannel | undefined;
  /** The RAM that the linker has set aside for the main stack, if it has. */
  readonly stack?: StackSpace | undefined;
  /** Where the symbols that are named like fonts are loaded. */
  readonly fontSymbols?: readonly Span[] | undefined;
}

export interface Span {
  readonly address: number;
  /** In bytes. */
  readonly size: number;
}

export interface StackSpace {
  /** Its lowest address. It grows down from `top`. */
  readonly limit: number;
  readonly top: number;
  /** Where its size is chosen. */
  readonly setBy: 'Code Composer' | 'Keil' | 'linker script';
}

export interface Segment {
  readonly address: number;
  readonly bytes: Uint8Array;
}

export interface FunctionSymbol {
  readonly name: string;
  /** Without the Thumb bit. */
  readonly address: number;
  /** In bytes; 0 if the compiler did not say. */
  readonly size: number;
}

export interface CioChannel {
  /** The label `C$$IO$$`, without the Thumb bit. */
  readonly breakAddress: number;
  /** `__CIOBUF_`, or `_CIOBUF_`. */
  readonly bufferAddress: number;
}
