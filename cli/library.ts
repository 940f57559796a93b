import { join } from 'node:path';
import { exportHands, type ExportFormat } from '#electron/library/export';
import { importHands, type Refusal } from '#electron/library/import';
import { UNWATCHED } from '#electron/library/job';
import { defaultDataFolder } from '#electron/store/data-folder';
import { type Connection, openStore } from '#electron/store/database';
import { selectedIds } from '#electron/store/listing';
import { withReaders } from '#electron/workers/reader-pool';
import { faultJson, faultLine } from './faults';
import { EXIT, type OutputOptions, printError, printJson, printLines, write } from './output';
import { CLI_TEXT } from './text';

interface LibraryOptions extends OutputOptions {
  dataDir?: string;
}

async function withStore(options: LibraryOptions, work: (db: Connection) => Promise<number>): Promise<number> {
  const db = openStore(options.dataDir ?? defaultDataFolder());
  try {
    return await work(db);
  } finally {
    db.close();
  }
}

export function importCommand(paths: string[], options: LibraryOptions): Promise<number> {
  const { json, lang } = options;
  return withStore(options, async (db) => {
    const report = ({ file, id, ...fault }: Refusal): void => {
      if (json) void printJson({ file, id: id ?? null, ok: false, error: faultJson(fault, lang) });
      else printError(faultLine(file, id, fault, lang));
    };
    const { added, duplicates, refused } = await withReaders(join(import.meta.dirname, 'reader-worker.js'), (readers) =>
      importHands(db, { paths }, UNWATCHED, report, readers),
    );
    await (json
      ? printJson({ added, duplicates, refused })
      : printLines([CLI_TEXT.imported[lang](added, duplicates, refused)]));
    return refused > 0 ? EXIT.refused : EXIT.fine;
  });
}

export function exportCommand(
  _: string[],
  options: LibraryOptions & { format: ExportFormat; maskNames?: boolean },
): Promise<number> {
  const { format, lang, maskNames = false } = options;
  return withStore(options, async (db) => {
    const ids = selectedIds(db, { filter: {} });
    for (const text of exportHands(db, ids, { format, language: lang, maskNames }, UNWATCHED)) await write(text);
    return EXIT.fine;
  });
}
