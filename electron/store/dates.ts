/** Before every date, so that hands without one come last among the newest. */
export const UNDATED = -1e12;

/**
 * When a hand was played, in seconds since 1970, and how much later it may have been. A time without a zone is read as
 * local time, which is also how it is shown and filtered. A day counts from its noon, so that it stays the same day
 * when the computer moves to another zone; a month or year spans its first noon to its last.
 */
export function periodOf(playedAt: string | undefined): { playedAt: number; span: number } {
  const [, year, month, day] = /^(\d{4})(?:-(\d\d))?(?:-(\d\d))?$/.exec(playedAt ?? '') ?? [];
  const first = new Date(year ? `${year}-${month ?? '01'}-${day ?? '01'}T12:00:00` : (playedAt ?? NaN));
  if (Number.isNaN(first.getTime())) return { playedAt: UNDATED, span: 0 };
  const last = new Date(first);
  if (year && !day) last.setMonth(Number(month ?? 12), 0);
  return { playedAt: Math.floor(first.getTime() / 1000), span: Math.round((last.getTime() - first.getTime()) / 1000) };
}
