/** The work of an import that other threads can take. */
import { Tinypool } from 'tinypool';
import type { NumberArray, Packed } from '../../base/packed.js';
import { type Order, perform } from './crew.js';

/** The memory that a result has to itself. */
function buffersOf(value: NumberArray | Packed): ArrayBuffer[] {
  if (!ArrayBuffer.isView(value)) return Object.values(value).flatMap(buffersOf);
  const { buffer, byteLength } = value;
  return buffer instanceof ArrayBuffer && byteLength > 0 && byteLength === buffer.byteLength ? [buffer] : [];
}

/** Moves the result to the main thread instead of copying it. */
export default function work(order: Order): unknown {
  const result = perform(order);
  const parcel = {
    [Tinypool.transferableSymbol]: [...new Set(buffersOf(result))],
    [Tinypool.valueSymbol]: result,
  };
  return Tinypool.move(parcel as never);
}
