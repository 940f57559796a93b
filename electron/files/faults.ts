import type { Translated } from '#engine/words/language';
import { failureWords, WordedError } from '../failures';

export const FILE_FAULTS = {
  notAFile: { en: 'This is neither a file nor a folder.', de: 'Das ist weder eine Datei noch ein Ordner.' },
  tooDeep: (limit: number): Translated => ({
    en: `Folders are read to a depth of ${limit}, and this one lies deeper.`,
    de: `Ordner werden bis zur Tiefe ${limit} gelesen, und dieser liegt tiefer.`,
  }),
  emptyArchive: { en: 'The archive holds no files.', de: 'Das Archiv enthält keine Dateien.' },
  encrypted: {
    en: 'It is protected by a password. Unpack it first.',
    de: 'Die Datei ist mit einem Passwort geschützt. Entpacke sie zuerst.',
  },
  nestedArchive: {
    en: 'An archive inside an archive is not opened. Unpack the outer one first.',
    de: 'Ein Archiv in einem Archiv wird nicht geöffnet. Entpacke zuerst das äußere.',
  },
  damagedArchive: (detail: string): Translated => ({
    en: `The archive is damaged or cut off (${detail}).`,
    de: `Das Archiv ist beschädigt oder unvollständig (${detail}).`,
  }),
  tooManyEntries: (limit: number): Translated => ({
    en: `The archive has more than ${limit.toLocaleString('en')} entries.`,
    de: `Das Archiv hat mehr als ${limit.toLocaleString('de')} Einträge.`,
  }),
  archiveTooLarge: (gigabytes: number, ratio: number): Translated => ({
    en: `The archive would unpack to more than ${gigabytes} GB, or to more than ${ratio} times its size.`,
    de: `Das Archiv wäre entpackt größer als ${gigabytes} GB oder mehr als ${ratio}-mal so groß wie gepackt.`,
  }),
  notABackup: {
    en: 'This file is not a Kicker backup, or it is damaged.',
    de: 'Diese Datei ist keine Sicherung von Kicker oder beschädigt.',
  },
};

/** Words for a file that cannot be read. Any other failure, such as one of the store, is thrown on. */
export function fileFault(error: unknown): Translated {
  if (error instanceof WordedError || (error instanceof Error && 'syscall' in error)) return failureWords(error);
  throw error;
}
