import type { HouseRules } from '../games/house-rules';
import type { ButtonMove } from '../hand/record';

/** Seat numbers. Under the dead-button rule the first two can be empty seats. */
export interface Positions {
  button: number;
  smallBlind: number;
  bigBlind: number;
}

/** The first of the occupied seats (ascending) on the left of `seat`. */
function leftOf(seat: number, occupied: readonly number[]): number {
  return occupied.find((other) => other > seat) ?? occupied[0] ?? seat;
}

export function positionsFrom(button: number, occupied: readonly number[], house: HouseRules): Positions {
  const next = leftOf(button, occupied);
  if (occupied.length === 2 && house.headsUpBlinds === 'button-small')
    return { button, smallBlind: button, bigBlind: next };
  return { button, smallBlind: next, bigBlind: leftOf(next, occupied) };
}

/** Where the button and blinds go for the next hand, given the seats that were and are in play. */
export function moveButton(
  last: Positions,
  before: readonly number[],
  occupied: readonly number[],
  house: HouseRules,
): Positions & { move: ButtonMove } {
  const someoneLeft = before.some((seat) => !occupied.includes(seat));
  const someoneJoined = occupied.some((seat) => !before.includes(seat));
  if (occupied.length === 2 && before.length > 2) {
    const bigBlind = leftOf(last.bigBlind, occupied);
    const smallBlind = leftOf(bigBlind, occupied);
    const button = house.headsUpBlinds === 'button-small' ? smallBlind : bigBlind;
    return { button, smallBlind, bigBlind, move: 'button.heads-up.transition' };
  }
  const moving = positionsFrom(leftOf(last.button, occupied), occupied, house);
  if (house.button === 'moving' || someoneJoined || occupied.length === 2) {
    return { ...moving, move: someoneLeft ? 'button.bust.moving' : 'button.moves' };
  }
  const dead = { button: last.smallBlind, smallBlind: last.bigBlind, bigBlind: leftOf(last.bigBlind, occupied) };
  const asUsual = dead.button === moving.button && dead.smallBlind === moving.smallBlind;
  return { ...dead, move: asUsual ? 'button.moves' : 'button.bust.dead' };
}
