import type { Translated } from '#engine/language';
import { failureWords, WordedError } from '../../failures';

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
  zipToImport: {
    en: 'This is a zip archive. Import it, or unpack it first.',
    de: 'Das ist ein Zip-Archiv. Importiere es, oder entpacke es zuerst.',
  },
  otherArchive: (kind: string): Translated => ({
    en: `This is a ${kind} archive, and Kicker opens only zip. Unpack it first.`,
    de: `Das ist ein ${kind}-Archiv, und Kicker öffnet nur Zip. Entpacke es zuerst.`,
  }),
  otherCompression: (method: string): Translated => ({
    en: `It is compressed in a way that Kicker cannot unpack (${method}). Unpack the archive first.`,
    de: `Die Datei ist auf eine Art komprimiert, die Kicker nicht entpacken kann (${method}). Entpacke das Archiv zuerst.`,
  }),
  splitArchive: {
    en: 'This is one part of an archive that is split over several files. Unpack it first.',
    de: 'Das ist ein Teil eines Archivs, das auf mehrere Dateien verteilt ist. Entpacke es zuerst.',
  },
  folderWithContent: {
    en: 'The archive lists this as a folder, though it has content. Unpack the archive first.',
    de: 'Das Archiv führt das als Ordner, obwohl es Inhalt hat. Entpacke das Archiv zuerst.',
  },
  notText: {
    en: 'This is not a text file, so it is no hand history that Kicker can read.',
    de: 'Das ist keine Textdatei und damit kein Handverlauf, den Kicker lesen kann.',
  },
  backup: {
    en: 'This is a Kicker backup. The app’s Restore button adds its hands, notes and progress to your library.',
    de: 'Das ist eine Sicherung von Kicker. Mit „Wiederherstellen“ übernimmt die App ihre Hände, Notizen und Lernfortschritte in deine Sammlung.',
  },
  inUse: {
    en: 'This belongs to the library that is open now, so there is nothing to add from it.',
    de: 'Das gehört zur gerade geöffneten Sammlung, daraus gibt es also nichts zu übernehmen.',
  },
  overLibrary: {
    en: 'This file belongs to the library itself and cannot be replaced. Choose another name.',
    de: 'Diese Datei gehört zur Sammlung selbst und lässt sich nicht ersetzen. Wähl einen anderen Namen.',
  },
  noFolder: (folder: string): Translated => ({
    en: `The folder ${folder} does not exist. Choose another.`,
    de: `Den Ordner ${folder} gibt es nicht. Wähl einen anderen.`,
  }),
  ambiguousName: {
    en: 'Several files have this name, but for letters that are not in UTF-8. Rename them, or import their folder.',
    de: 'Mehrere Dateien heißen so, bis auf Buchstaben, die nicht in UTF-8 vorliegen. Benenne sie um, oder importiere ihren Ordner.',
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
