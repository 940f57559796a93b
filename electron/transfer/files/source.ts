import type { Translated } from '#engine/language';

/** Something to read hands from, or the reason why it cannot be read. `size` is its share of the progress bar. */
export type Source = { name: string; archive?: string; size: number } & (
  { bytes(): Promise<AsyncIterable<Buffer> | Iterable<Buffer>>; unpackedSize?: number } | { fault: Translated }
);

/** What systems leave in folders and archives by themselves. */
export function isSystemFile(name: string): boolean {
  return name.startsWith('._') || ['__MACOSX', '.DS_Store', 'Thumbs.db', 'desktop.ini'].includes(name);
}

/** An ordinary archive, an empty one, or the first part of a split one. */
export function startsLikeZip(start: Buffer): boolean {
  return ['PK\x03\x04', 'PK\x05\x06', 'PK\x07\x08'].includes(start.toString('latin1', 0, 4));
}
