import type { Chips } from '../../games/stakes';
import { READ_FAULTS } from '../../words/read-faults';
import { ReadError } from '../format';
import type { Deed, Entry, LoggedPost } from '../log/log';
import { readCards } from '../values';
import type { OhhHand } from './schema';

const POSTS = new Map<string, LoggedPost>([
  ['postante', 'ante'],
  ['postsb', 'small-blind'],
  ['postbb', 'big-blind'],
  ['postdead', 'dead-blind'],
  ['postextrablind', 'extra-blind'],
]);
const BOARD_STREETS = ['flop', 'turn', 'river'];
const MAX_RUNS = 8;

/** Writers differ in case and spacing. */
export const plain = (word: string): string => word.toLowerCase().replace(/[^a-z0-9]/g, '');

interface Context {
  stud: boolean;
  line: number;
  chips(amount: number): Chips;
  playerOf(id: string): number;
}

/** Actions that leave the play alone, such as sitting down or buying chips, are passed over. */
export function readRounds({ rounds }: OhhHand, context: Context): { entries: Entry[]; addedMoney: Chips } {
  const { stud, line, chips, playerOf } = context;
  const cardsOf = (written: string): number[] => readCards(written.replace(/\bxx?\b/gi, '??'), () => line);
  const entries: Entry[] = [];
  let addedMoney = 0;
  let [run, lastStreet] = [0, -1];
  let dealtFirstCards = false;
  let wagers: Chips[] = [];

  for (const round of rounds) {
    const street = BOARD_STREETS.indexOf(plain(round.street));
    const board = cardsOf(round.cards);
    if (stud ? dealtFirstCards && plain(round.street) !== 'showdown' : street >= 0 && board.length > 0) {
      // A street that comes again belongs to a further board.
      if (!stud && street <= lastStreet && ++run >= MAX_RUNS) throw new ReadError(READ_FAULTS.badField('rounds'));
      lastStreet = street;
      entries.push({ type: 'street', run, cards: board.slice(street === 0 ? -3 : -1), line });
      wagers = [];
    }
    for (const { player_id: id, action, amount: written, cards } of round.actions) {
      const verb = plain(action);
      if (verb === 'addtopot' || verb === 'addedtopot') addedMoney += chips(written);
      if (id === null || id === undefined) continue;
      const player = playerOf(id);
      const total = (wagers[player] ?? 0) + chips(written);
      const deed = deedOf(verb, chips(written), total, cardsOf(cards));
      if (!deed) continue;
      if (deed.type === 'muck') entries.push({ type: 'held', cards: cardsOf(cards), player, line });
      const opensStud = stud && wagers.length === 0 && !entries.some(({ type }) => type === 'street');
      const isDead = deed.type === 'post' && (deed.kind === 'ante' || deed.kind === 'dead-blind');
      const isWager = !isDead && ('amount' in deed || 'to' in deed);
      if (isWager) wagers[player] = total;
      dealtFirstCards ||= deed.type !== 'post';
      entries.push({ ...(isWager && opensStud ? { type: 'bring-in', amount: total } : deed), player, line });
    }
  }
  return { entries, addedMoney };
}

function deedOf(verb: string, amount: Chips, total: Chips, cards: number[]): Deed | null {
  const kind = POSTS.get(verb);
  if (kind) return amount > 0 ? { type: 'post', kind, amount } : null;
  switch (verb) {
    case 'straddle':
    case 'poststraddle':
      return { type: 'post', kind: 'straddle', amount: total };
    case 'fold':
    case 'check':
      return { type: verb };
    case 'call':
      return amount > 0 ? { type: 'call', amount } : { type: 'check' };
    case 'bet':
    case 'raise':
    case 'complete':
    case 'bringin':
    case 'postbringin':
      return { type: 'bet', amount };
    case 'dealtcard':
    case 'dealtcards':
      return { type: 'dealt', cards };
    case 'showscards':
      return { type: 'show', cards };
    case 'muckscards':
      return { type: 'muck' };
    default:
      return null;
  }
}
