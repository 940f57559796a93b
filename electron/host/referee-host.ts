import { z } from 'zod';
import { defaultConfig } from '#engine/session/table-config';
import type { Equity } from '#engine/odds/equity';
import { dealDispute } from '#engine/referee/deal';
import { type Dispute, STANDINGS } from '#engine/referee/dispute';
import { judgeDispute, type Judgement } from '#engine/referee/judge';
import { type OpenedHand, openSavedHand } from '#engine/referee/saved-hand';
import { gameId, houseRules, playerIndex } from '#engine/hand/schemas';
import { type Language, LANGUAGES } from '#engine/language';
import type { TableState } from '../contract';
import type { Connection } from '../store/database';
import { loadHand } from '../store/hands';
import { loadSettings } from '../store/settings';
import type { ArgumentsOf, HandlersOf } from './call-types';
import type { Services } from './handlers';
import { newestOnly } from './newest-only';
import type { TableHost } from './table-host';

export interface RefereeCalls {
  'referee.judge': [Dispute, Judgement];
  /** Null if no cards are to come, or a newer question has overtaken this one. */
  'referee.odds': [Dispute, Equity | null];
  'referee.open': [{ id: number; language: Language }, OpenedHand | null];
  'referee.deal': [{ dispute: Dispute; hero: number }, TableState | null];
}

const typed = z.string().max(1000);
const entry = z.object({ name: typed, cards: typed, paid: typed, dead: typed.optional(), standing: z.enum(STANDINGS) });
const dispute: z.ZodType<Dispute> = z.object({
  game: gameId,
  house: houseRules,
  players: z.array(entry).min(1).max(32),
  board: typed,
  seen: typed,
  chip: typed,
  rake: typed,
  currency: typed.nullable(),
});

export const REFEREE_ARGUMENTS: ArgumentsOf<RefereeCalls> = {
  'referee.judge': dispute,
  'referee.odds': dispute,
  'referee.open': z.object({ id: z.int(), language: z.enum(LANGUAGES) }),
  'referee.deal': z.object({ dispute, hero: playerIndex }),
};

export function refereeHandlers(db: Connection, { odds, world }: Services, table: TableHost): HandlersOf<RefereeCalls> {
  const newest = newestOnly();
  return {
    'referee.judge': (asked) => {
      // The odds of the dispute as it was are no longer wanted.
      newest();
      return judgeDispute(asked);
    },
    'referee.odds': (asked) => {
      const options = newest();
      const judgement = judgeDispute(asked);
      return judgement.kind === 'open' ? odds.call('equity', judgement.question, options) : null;
    },
    'referee.open': ({ id, language }) => {
      const hand = loadHand(db, id);
      return hand && openSavedHand(hand.record, language);
    },
    'referee.deal': ({ dispute: asked, hero }) => {
      const usual = loadSettings(db).tables[asked.game] ?? defaultConfig(asked.game);
      const practice = dealDispute(asked, hero, usual, world);
      return practice && table.sitDownAt(practice);
    },
  };
}
