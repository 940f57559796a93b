import { dialog } from 'electron';
import { inLanguage, type Language, phrase } from '#engine/language';
import { failureWords } from '../failures';
import { sweepScratch } from '../store/scratch';
import { type Connection, isDamage, openStore } from '../store/database';
import { latestBackup, openChecked, restoreFile, setAside } from '../store/recovery';
import { openUpgraded } from './upgrade-window';

const TEXT = {
  cannotOpen: { en: 'Kicker cannot open its library', de: 'Kicker kann seine Sammlung nicht öffnen' },
  damaged: { en: 'Your library file is damaged', de: 'Die Datei deiner Sammlung ist beschädigt' },
  missing: { en: 'Your library file is missing', de: 'Die Datei deiner Sammlung fehlt' },
  keptAs: phrase(
    (path: string) => `It has been set aside unchanged, as ${path}.`,
    (path) => `Sie liegt jetzt unverändert unter ${path}.`,
  ),
  backupFrom: phrase(
    (date: string) => `There is an automatic backup from ${date}.`,
    (date) => `Es gibt eine automatische Sicherung vom ${date}.`,
  ),
  noBackup: {
    en: 'There is no automatic backup. One of your own can be restored from the File menu.',
    de: 'Eine automatische Sicherung gibt es nicht. Eine eigene kannst du im Menü „Datei“ einspielen.',
  },
  restore: { en: 'Restore the backup', de: 'Sicherung einspielen' },
  startEmpty: { en: 'Start with an empty library', de: 'Mit leerer Sammlung beginnen' },
  retry: { en: 'Try again', de: 'Noch einmal versuchen' },
  quit: { en: 'Quit', de: 'Beenden' },
};

/** Opens the store, asking the user where it cannot. Null if they give up. */
export async function openLibrary(folder: string, language: Language): Promise<Connection | null> {
  const text = inLanguage(TEXT, language);
  sweepScratch(folder);
  for (;;) {
    try {
      return await openOrRecover(folder, language);
    } catch (error) {
      const detail = `${failureWords(error)[language]}\n\n${folder}`;
      const { response } = await dialog.showMessageBox({
        type: 'error',
        message: text.cannotOpen,
        detail,
        buttons: [text.quit, text.retry],
        cancelId: 0,
      });
      if (response === 0) return null;
    }
  }
}

async function openOrRecover(folder: string, language: Language): Promise<Connection> {
  try {
    return await openUpgraded(() => openChecked(folder), folder, language);
  } catch (error) {
    if (!isDamage(error)) throw error;
    console.error(error);
  }
  const text = inLanguage(TEXT, language);
  const aside = setAside(folder, new Date());
  const backup = latestBackup(folder);
  const offer = backup ? text.backupFrom(backup.madeAt.toLocaleString(language)) : text.noBackup;
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: aside ? text.damaged : text.missing,
    detail: aside ? `${text.keptAs(aside)}\n\n${offer}` : offer,
    buttons: backup ? [text.restore, text.startEmpty] : [text.startEmpty],
    cancelId: 0,
  });
  if (backup && response === 0) restoreFile(backup.path, folder);
  return openUpgraded(() => openStore(folder), folder, language);
}
