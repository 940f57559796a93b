/** Makes a gate through which a second press does nothing while the first is on its way. */
export function oneAtATime(): (work: () => Promise<void>) => Promise<void> {
  let busy = false;
  return async (work) => {
    if (busy) return;
    busy = true;
    await work().finally(() => (busy = false));
  };
}
