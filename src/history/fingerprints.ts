import { hash } from 'node:crypto';

const BYTES = 6;

/** The first 48 bits of the name's SHA-256. */
export function fingerprint(name: string): number {
  const digest = hash('sha256', name, 'binary');
  let value = 0;
  for (let index = 0; index < BYTES; index++) value = value * 256 + digest.charCodeAt(index);
  return value;
}

/** Sorted, so that a set can be searched without being built. */
export function packSet(fingerprints: number[]): string {
  const bytes = Buffer.alloc(fingerprints.length * BYTES);
  new Float64Array(fingerprints)
    .sort()
    .forEach((value, index) => bytes.writeUIntBE(value, index * BYTES, BYTES));
  return bytes.toString('base64url');
}

export function unpackSet(packed: string): number[] {
  const bytes = Buffer.from(packed, 'base64url');
  return Array.from({ length: sizeOfSet(packed) }, (_, at) => bytes.readUIntBE(at * BYTES, BYTES));
}

export function sizeOfSet(packed: string): number {
  return Math.floor(Buffer.byteLength(packed, 'base64url') / BYTES);
}

export function openSet(packed: string): (wanted: number) => boolean {
  const bytes = Buffer.from(packed, 'base64url');
  return (wanted) => {
    let [low, high] = [0, Math.floor(bytes.length / BYTES)];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const value = bytes.readUIntBE(middle * BYTES, BYTES);
      if (value === wanted) return true;
      if (value < wanted) low = middle + 1;
      else high = middle;
    }
    return false;
  };
}
