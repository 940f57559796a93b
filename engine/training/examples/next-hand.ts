import { GAMES } from '../../games/games';
import { DEFAULT_HOUSE, type HouseRules } from '../../games/house-rules';
import { stakesFrom } from '../../games/stakes';
import { standardPosts } from '../../hand/betting/forced-bets';
import { at } from '../../lists';
import { moveButton, positionsFrom } from '../../session/button';
import { blinds, type Example, hand, seated } from './example';

/** The hand after one in which the last of `names` had the button, and in which `busted` lost all chips. */
export function nextHand(names: string[], busted?: string, button: HouseRules['button'] = 'moving'): Example {
  const house = { ...DEFAULT_HOUSE, button };
  const chairs = names.map((name, index) => ({ name, seat: index + 1, stack: 20_000 }));
  const left = chairs.filter(({ name }) => name !== busted);
  const [before, occupied] = [chairs.map(({ seat }) => seat), left.map(({ seat }) => seat)];
  const moved = moveButton(positionsFrom(at(before, before.length - 1), before, house), before, occupied, house);

  const players = [
    ...left.filter(({ seat }) => seat > moved.button),
    ...left.filter(({ seat }) => seat <= moved.button),
  ];
  const stakes = stakesFrom(GAMES.holdem, false, { bet: 1000, ante: 0, bringIn: 0 });
  const table = { game: 'holdem', limit: 'no-limit', stakes, house, players, buttonSeat: moved.button } as const;
  const posts = standardPosts(table, occupied.includes(moved.smallBlind));
  const setup = { ...table, posts, buttonMove: moved.move, seatCount: names.length };
  const emptyChairs = chairs.filter(({ name }) => name === busted).map((chair) => ({ ...chair, stack: 0 }));
  return hand(blinds(seated(players.length), { setup }), '', { emptyChairs });
}
