import { join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import type { Language } from '#engine/language';
import type { FileDialogs, FileKind } from '../host/services';

export function fileDialogs(window: () => BrowserWindow, language: () => Language): FileDialogs {
  const filtersFor = ({ name, extension }: FileKind): FileFilter[] => [
    { name: name[language()], extensions: [extension] },
  ];
  return {
    // Hands are known by their content, so no extension is filtered out.
    async pickToImport(what) {
      const properties = [what === 'files' ? 'openFile' : 'openDirectory', 'multiSelections'] as const;
      return (await dialog.showOpenDialog(window(), { properties: [...properties] })).filePaths;
    },
    async pickToOpen(kind) {
      return (
        (await dialog.showOpenDialog(window(), { properties: ['openFile'], filters: filtersFor(kind) })).filePaths[0] ??
        null
      );
    },
    async pickToSave(name, kind) {
      const defaultPath = join(app.getPath('documents'), `${name}.${kind.extension}`);
      const { canceled, filePath } = await dialog.showSaveDialog(window(), { defaultPath, filters: filtersFor(kind) });
      return canceled ? null : filePath;
    },
  };
}
