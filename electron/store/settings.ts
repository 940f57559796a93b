import { z } from 'zod';
import { gameId, tableConfig } from '#engine/hand/schemas';
import { LEVELS } from '#engine/training/skills';
import type { Connection } from './database';
import { loadDocument, saveDocument } from './documents';

const settings = z.object({
  language: z.enum(['system', 'en', 'de']),
  numberFormat: z.enum(['system', 'point', 'comma']),
  theme: z.enum(['system', 'light', 'dark']),
  /** In percent. */
  zoom: z.int().min(50).max(300),
  cardColours: z.enum(['four', 'two']),
  speed: z.enum(['slow', 'normal', 'fast']),
  /** Seconds for each of the learner's turns; 0 is no clock. */
  turnClock: z.int().min(0).max(600),
  openCards: z.boolean(),
  nameMyHand: z.boolean(),
  showOdds: z.boolean(),
  askMe: z.boolean(),
  drillLevel: z.literal(LEVELS),
  maskNames: z.boolean(),
  inBigBlinds: z.boolean(),
  /** The set-up last used for each game. */
  tables: z.partialRecord(gameId, tableConfig),
});

export type Settings = z.infer<typeof settings>;
export const settingsChange = settings.partial();

const DEFAULTS: Settings = {
  language: 'system',
  numberFormat: 'system',
  theme: 'system',
  zoom: 100,
  cardColours: 'four',
  speed: 'normal',
  turnClock: 0,
  openCards: false,
  nameMyHand: true,
  showOdds: true,
  askMe: false,
  drillLevel: 1,
  maskNames: false,
  inBigBlinds: false,
  tables: {},
};

/** Each setting is checked on its own, so that one bad value does not reset the others. */
export function loadSettings(db: Connection): Settings {
  const stored = (loadDocument(db, 'settings') ?? {}) as Record<string, unknown>;
  const usable = Object.entries(settings.shape).flatMap(([name, schema]) => {
    const parsed = schema.safeParse(stored[name]);
    return parsed.success ? [[name, parsed.data]] : [];
  });
  return { ...DEFAULTS, ...Object.fromEntries(usable) };
}

export function changeSettings(db: Connection, change: Partial<Settings>): Settings {
  saveDocument(db, 'settings', { ...loadSettings(db), ...change });
  return loadSettings(db);
}
