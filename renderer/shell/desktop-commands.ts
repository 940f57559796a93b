import { useRouter } from 'vue-router';
import type { MenuCommand } from '#electron/contract';
import { ZOOM_STEPS } from '#electron/contract';
import { useTransfers } from '../hands/transfer/transfer-store';
import { call } from '../shared/api';
import { chartIsOpen, openDialog } from '../shared/lookups';
import { reportFailure } from '../shared/notices';
import { useSettings } from '../shared/settings';

/** Does what the native menu and the system ask for. */
export function useDesktopCommands(): void {
  const router = useRouter();
  const settings = useSettings();
  const transfers = useTransfers();
  const zoomTo = (zoom: number | undefined): unknown => zoom && settings.change({ zoom });

  const commands: Partial<Record<MenuCommand, () => unknown>> = {
    newTable: () => router.push('/play?set-up'),
    import: () => (transfers.choosing = true),
    backUp: transfers.backUp,
    restore: transfers.restore,
    chart: () => (chartIsOpen.value = true),
    about: () => (openDialog.value = 'about'),
    keys: () => (openDialog.value = 'keys'),
    zoomIn: () => zoomTo(ZOOM_STEPS.find((step) => step > settings.values.zoom)),
    zoomOut: () => zoomTo(ZOOM_STEPS.findLast((step) => step < settings.values.zoom)),
    zoomReset: () => zoomTo(100),
  };
  window.kicker.listen('menu', (command) => (commands[command] ?? (() => router.push(`/${command}`)))());

  async function openWaitingFiles(): Promise<void> {
    const paths = await call('app.take-files', null);
    if (paths.length > 0) await transfers.open(paths);
  }
  // Windows starts an instance for each of several files, and only one import runs at a time.
  let opening = router.isReady();
  const openInTurn = (): void => void (opening = opening.then(openWaitingFiles).catch(reportFailure));
  window.kicker.listen('files.waiting', openInTurn);
  openInTurn();
}
