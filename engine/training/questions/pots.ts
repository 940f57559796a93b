import { buildPots, type Pot } from '../../hand/showdown/pots';
import { isAllIn } from '../../hand/state';
import { at, sum } from '../../lists';
import { potName } from '../../words/games';
import type { Translated } from '../../language';
import { type Puzzle, type Remark, remarkOn, remarksOn, say } from '../puzzle';
import type { Moment } from '../scene';
import { askAmounts } from './amounts';

/** The size of each pot. The table shows what everyone has put in as their wager. */
export function askPots(moment: Moment): Puzzle {
  const pots = buildPots(moment.state.players);
  const labels = pots.map((_, index) => say(moment, (v) => potName(index, pots.length, v.language)));
  const puzzle = askAmounts(moment, {
    prompt: {
      en: 'In front of each player lies what they have put in. How much goes into each pot?',
      de: 'Vor jedem Spieler liegt, was er gesetzt hat. Wie viel kommt in jeden Pot?',
    },
    fields: pots.map(({ amount }, index) => ({ label: at(labels, index), chips: amount })),
    because: pots.flatMap(({ why }) => why.slice(0, 1)),
    whyWrong(given) {
      const index = pots.findIndex(({ amount }, place) => amount !== given[place]);
      return whyNotThisPot(moment, at(pots, index), at(labels, index), at(given, index));
    },
  });
  const { table } = puzzle.question;
  const hand = {
    ...table.hand,
    pots: [],
    players: table.hand.players.map((player) => ({ ...player, wager: player.paid })),
  };
  const events = table.events.filter(({ type }) => type !== 'side-pot');
  return { ...puzzle, question: { ...puzzle.question, table: { ...table, hand, events } } };
}

function whyNotThisPot(moment: Moment, pot: Pot, label: Translated, given: number): Remark[] {
  const { amount, paidIn, eligible, why } = pot;
  const each = at(paidIn, at(eligible, 0));
  const folded = amount - sum(eligible.map((player) => at(paidIn, player)));
  const verdict = remarkOn(
    moment,
    undefined,
    (v) => `${label.en}: ${v.money(given)} is too ${given > amount ? 'much' : 'little'}.`,
    (v) => `${label.de}: ${v.money(given)} ist zu ${given > amount ? 'viel' : 'wenig'}.`,
  );
  const foldedStay = remarkOn(
    moment,
    'pot.folded-chips',
    (v) => `Chips of players who have folded stay in, and ${v.money(folded)} of them belongs in this pot.`,
    (v) => `Die Chips derer, die gepasst haben, bleiben liegen. In diesen Pot kommen davon ${v.money(folded)}.`,
  );
  if (folded > 0 && given === amount - folded) return [verdict, foldedStay];

  const ownStake =
    given === amount - each && eligible.some((player) => isAllIn(at(moment.state.players, player)))
      ? {
          en: ', and an all-in player’s own chips count too',
          de: '; auch die Chips dessen, der all-in ist, zählen mit',
        }
      : { en: '', de: '' };
  const payers = remarkOn(
    moment,
    'pot.side-pots',
    (v) => `${eligible.length} players who are still in pay ${v.money(each)} each into it${ownStake.en}.`,
    (v) => `${eligible.length} Spieler, die noch dabei sind, zahlen je ${v.money(each)} hinein${ownStake.de}.`,
  );
  return [verdict, ...remarksOn(moment, ...why.slice(0, 1)), payers, ...(folded > 0 ? [foldedStay] : [])];
}
