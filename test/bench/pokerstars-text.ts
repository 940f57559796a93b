import type { Card } from '#engine/cards/card';
import { writeCards } from '#engine/cards/notation';
import { pick, seededRandom } from '#engine/cards/random';
import type { HandEvent } from '#engine/hand/events';
import type { HandRecord } from '#engine/hand/record';
import { accepted, replay } from '#engine/hand/replay';
import { totalPot } from '#engine/hand/state';
import { range } from '#engine/lists';
import { opponentName, sixSeatHand } from '../support/room-hands';

const DIFFERENT_DEALS = 500;
const HANDS_AT_A_TABLE = 40;
const STREETS = ['HOLE CARDS', 'FLOP', 'TURN', 'RIVER'];

const dollars = (cents: number): string => `$${(cents / 100).toFixed(2)}`;
const bracket = (cards: readonly Card[]): string => `[${cards.map((card) => writeCards([card])).join(' ')}]`;

/** Players stand as `@0` to `@5`, to be named later. */
function linesFor(event: HandEvent, board: readonly Card[], hero: number): string[] {
  switch (event.type) {
    case 'post':
      return [`@${event.player}: posts ${event.kind.replace('-', ' ')} ${dollars(event.amount)}`];
    case 'dealt': {
      const heading = `*** ${STREETS[event.street]} ***`;
      if (event.street === 0) return [heading, `Dealt to @${hero} ${bracket(event.hands[hero]!.down)}`];
      const earlier = event.street > 1 ? ` ${bracket(board.slice(0, event.street + 1))}` : '';
      return [`${heading}${earlier} ${bracket(event.board)}`];
    }
    case 'move': {
      const raised = event.move === 'raise' ? ` ${dollars(event.by)} to ${dollars(event.to)}` : null;
      const amount = raised ?? (event.paid > 0 ? ` ${dollars(event.paid)}` : '');
      return [`@${event.player}: ${event.move}s${amount}${event.allIn ? ' and is all-in' : ''}`];
    }
    case 'returned':
      return [`Uncalled bet (${dollars(event.amount)}) returned to @${event.player}`];
    case 'showdown':
      return ['*** SHOW DOWN ***'];
    case 'show':
      return [`@${event.player}: shows ${bracket(event.cards)} (a hand)`];
    case 'won':
      return [`@${event.player} collected ${dollars(event.amount)} from pot`];
    default:
      return [];
  }
}

function bodyOf(record: HandRecord, hero: number): string {
  const { state, events } = accepted(replay(record, 'lenient'));
  const board = state.boards[0]!;
  const resultOf = (player: number): string => {
    const won = state.settlement!.won[player]!;
    if (won > 0) return `collected (${dollars(won)})`;
    return state.players[player]!.folded ? 'folded before Flop' : 'lost';
  };
  return [
    "Table 'Riverside' 6-max Seat #6 is the button",
    ...record.setup.players.map(({ seat, stack }, player) => `Seat ${seat}: @${player} (${dollars(stack!)} in chips)`),
    ...events.flatMap((event) => linesFor(event, board, hero)),
    '*** SUMMARY ***',
    `Total pot ${dollars(totalPot(state))} | Rake $0`,
    ...(board.length > 0 ? [`Board ${bracket(board)}`] : []),
    ...range(6).map((player) => `Seat ${player + 1}: @${player} ${resultOf(player)}`),
  ]
    .join('\r\n')
    .replaceAll(`@${hero}`, 'Hero');
}

/** The same kind of collection as `roomHands`, written the way PokerStars writes it. */
export function* pokerStarsHands(count: number): Generator<string> {
  const random = seededRandom(1);
  const bodies = range(DIFFERENT_DEALS).map(() => bodyOf(sixSeatHand(random), random(6)));
  const opponentFor = (seat: number): string => opponentName(6 * random(833) + seat);
  let names: string[] = [];
  let time = 0;
  for (let number = 0; number < count; number++) {
    if (number % HANDS_AT_A_TABLE === 0) {
      names = range(6).map(opponentFor);
      time = Date.UTC(2022, 0, 1) + random(3 * 365 * 86_400) * 1000;
    }
    names[number % 6] = opponentFor(number % 6);
    time += 60_000;
    const date = new Date(time).toISOString().slice(0, 19).replaceAll('-', '/').replace('T', ' ');
    const body = pick(bodies, random).replace(/@(\d)/g, (_, player: string) => names[Number(player)]!);
    yield `PokerStars Hand #${time / 1000}${number}:  Hold'em No Limit ($0.25/$0.50 USD) - ${date} ET\r\n${body}\r\n\r\n\r\n`;
  }
}
