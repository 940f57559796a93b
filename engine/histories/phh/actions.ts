import { writeCards } from '../../cards/notation';
import type { Action } from '../../hand/record';
import { toAmount } from '../../words/money';
import { READ_FAULTS } from '../words';
import { ReadError } from '../format';
import { asNumber, readCards } from '../values';

const WORDS = /\S+/g;
const PLAYER = /^p\d+$/;
const SIMPLE = new Map<string, 'bring-in' | 'fold' | 'check-or-call'>([
  ['pb', 'bring-in'],
  ['f', 'fold'],
  ['cc', 'check-or-call'],
]);

/** Starts a commentary that holds an action which other programs would refuse. */
export const ASIDE = '# Kicker: ';

/** One entry of `actions`, with a raise still in the file's own unit. Null for commentary. */
export function parseAction(written: string, playerCount: number, line: () => number): Action | null {
  const words = (written.includes('#') ? written.slice(0, written.indexOf('#')) : written).match(WORDS) ?? [];
  const actor = words[0];
  const verb = words[1] ?? '';
  const rest = words.slice(2);
  if (!actor) return null;
  const playerOf = (name = ''): number => {
    const number = PLAYER.test(name) ? Number(name.slice(1)) : 0;
    if (!(number >= 1 && number <= playerCount)) throw new ReadError(READ_FAULTS.noSuchPlayer(name), line());
    return number - 1;
  };
  const cards = (from = 0): number[] => readCards(rest.slice(from).join(' '), line);

  if (actor === 'd' && verb === 'db') return { type: 'board', cards: cards() };
  if (actor === 'd' && verb === 'dh') return { type: 'deal', player: playerOf(rest[0]), cards: cards(1) };
  const simple = SIMPLE.get(verb);
  if (simple && rest.length === 0) return { type: simple, player: playerOf(actor) };
  if (verb === 'sd') return { type: 'discard', player: playerOf(actor), cards: cards() };
  if (verb === 'sm' && rest.length === 0) return { type: 'muck', player: playerOf(actor) };
  if (verb === 'sm') return { type: 'show', player: playerOf(actor), cards: rest[0] === '-' ? [] : cards() };
  const to = asNumber(rest.join(' '));
  if (verb === 'cbr' && typeof to === 'number' && to >= 0) return { type: 'raise', player: playerOf(actor), to };
  throw new ReadError(READ_FAULTS.badAction(written), line());
}

/** PHH has no action for a further board, which goes into `_kicker` instead. */
export function writeAction(action: Exclude<Action, { type: 'rerun' }>, unit: number): string {
  if (action.type === 'board') return `d db ${writeCards(action.cards)}`;
  const player = `p${action.player + 1}`;
  switch (action.type) {
    case 'deal':
      return `d dh ${player} ${writeCards(action.cards)}`;
    case 'discard':
      return `${player} sd ${writeCards(action.cards)}`.trimEnd();
    case 'show':
      return `${player} sm ${writeCards(action.cards) || '-'}`;
    case 'muck':
      return `${player} sm`;
    case 'raise':
      return `${player} cbr ${toAmount(action.to, unit)}`;
    case 'bring-in':
      return `${player} pb`;
    case 'fold':
      return `${player} f`;
    default:
      return `${player} cc`;
  }
}
