import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { inLanguage, type Language } from '#engine/language';
import { SCREEN_NAMES, SCREENS } from '#engine/words/screens';
import type { MenuCommand } from '../contract';

const TEXT = {
  file: { en: 'File', de: 'Datei' },
  newTable: { en: 'New Table…', de: 'Neuer Tisch …' },
  import: { en: 'Import Hands…', de: 'Hände importieren …' },
  backUp: { en: 'Back Up…', de: 'Sichern …' },
  restore: { en: 'Restore a Backup…', de: 'Sicherung einspielen …' },
  dataFolder: { en: 'Show Data Folder', de: 'Datenordner zeigen' },
  settings: { en: 'Settings', de: 'Einstellungen' },
  quit: { en: 'Quit', de: 'Beenden' },
  edit: { en: 'Edit', de: 'Bearbeiten' },
  undo: { en: 'Undo', de: 'Rückgängig' },
  redo: { en: 'Redo', de: 'Wiederholen' },
  cut: { en: 'Cut', de: 'Ausschneiden' },
  copy: { en: 'Copy', de: 'Kopieren' },
  paste: { en: 'Paste', de: 'Einfügen' },
  selectAll: { en: 'Select All', de: 'Alles auswählen' },
  view: { en: 'View', de: 'Ansicht' },
  zoomIn: { en: 'Zoom In', de: 'Vergrößern' },
  zoomOut: { en: 'Zoom Out', de: 'Verkleinern' },
  zoomReset: { en: 'Actual Size', de: 'Originalgröße' },
  togglefullscreen: { en: 'Full Screen', de: 'Vollbild' },
  window: { en: 'Window', de: 'Fenster' },
  minimize: { en: 'Minimise', de: 'Im Dock ablegen' },
  close: { en: 'Close', de: 'Schließen' },
  hide: { en: 'Hide Kicker', de: 'Kicker ausblenden' },
  help: { en: 'Help', de: 'Hilfe' },
  chart: { en: 'Hand Rankings', de: 'Rangfolge der Blätter' },
  keys: { en: 'Keys', de: 'Tasten' },
  about: { en: 'About Kicker', de: 'Über Kicker' },
};

const LINE: Item = { type: 'separator' };

export function setMenu(language: Language, send: (command: MenuCommand) => void, showDataFolder: () => void): void {
  const text = inLanguage(TEXT, language);
  const command = (id: MenuCommand & keyof typeof TEXT, key?: string): Item => ({
    id,
    label: text[id],
    accelerator: key,
    click: () => send(id),
  });
  const role = (name: NonNullable<Item['role']> & keyof typeof TEXT): Item => ({ role: name, label: text[name] });
  const [about, settings] = [command('about'), command('settings', 'CmdOrCtrl+,')];
  const file: Item[] = [
    command('newTable', 'CmdOrCtrl+N'),
    command('import', 'CmdOrCtrl+O'),
    LINE,
    command('backUp'),
    command('restore'),
    { id: 'dataFolder', label: text.dataFolder, click: showDataFolder },
  ];
  const view: Item[] = [
    ...SCREENS.map((id, index): Item => ({
      id,
      label: SCREEN_NAMES[id][language],
      accelerator: `CmdOrCtrl+${index + 1}`,
      click: () => send(id),
    })),
    LINE,
    command('zoomIn', 'CmdOrCtrl+Plus'),
    command('zoomOut', 'CmdOrCtrl+-'),
    command('zoomReset', 'CmdOrCtrl+0'),
    // On English keyboards the plus sign shares its key with the equals sign.
    { ...command('zoomIn', 'CmdOrCtrl+='), id: undefined, visible: false },
    role('togglefullscreen'),
  ];
  const edit: Item = {
    label: text.edit,
    submenu: [role('undo'), role('redo'), LINE, role('cut'), role('copy'), role('paste'), role('selectAll')],
  };
  const help = [command('chart'), command('keys', 'F1')];

  const template: Item[] =
    process.platform === 'darwin'
      ? [
          { label: 'Kicker', submenu: [about, LINE, settings, LINE, role('hide'), role('quit')] },
          { label: text.file, submenu: file },
          edit,
          { label: text.view, submenu: view },
          { label: text.window, submenu: [role('minimize'), role('close')] },
          { label: text.help, submenu: help },
        ]
      : [
          { label: `&${text.file}`, submenu: [...file, LINE, settings, LINE, role('quit')] },
          { ...edit, label: `&${text.edit}` },
          { label: `&${text.view}`, submenu: view },
          { label: `&${text.help}`, submenu: [...help, LINE, about] },
        ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
