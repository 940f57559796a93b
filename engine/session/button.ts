import type { HouseRules } from '../games/house-rules';
import type { ButtonMove } from '../hand/record';

/** Seat numbers. Under the dead-button rule the first two can be empty seats. */
export interface Positions {
  button: number;
  smallBlind: number;
  bigBlind: number;
}

export type MovedButton = Positions & { move: ButtonMove };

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

/** The button goes to the next player, whoever posts the blinds then. */
export function passButton(
  last: Positions,
  before: readonly number[],
  occupied: readonly number[],
  house: HouseRules,
): MovedButton {
  const someoneLeft = before.some((seat) => !occupied.includes(seat));
  const positions = positionsFrom(leftOf(last.button, occupied), occupied, house);
  return { ...positions, move: someoneLeft ? 'button.bust.moving' : 'button.moves' };
}

function headsUpWith(bigBlind: number, occupied: readonly number[], house: HouseRules): Positions {
  const smallBlind = leftOf(bigBlind, occupied);
  return { button: house.headsUpBlinds === 'button-small' ? smallBlind : bigBlind, smallBlind, bigBlind };
}

/** Where the button and blinds go for the next hand, given the seats that were and are in play. */
export function moveButton(
  last: Positions,
  before: readonly number[],
  occupied: readonly number[],
  house: HouseRules,
): MovedButton {
  if (occupied.length === 2 && before.length > 2)
    return { ...headsUpWith(leftOf(last.bigBlind, occupied), occupied, house), move: 'button.heads-up.transition' };
  const someoneJoined = occupied.some((seat) => !before.includes(seat));
  const moving = passButton(last, before, occupied, house);
  if (house.button === 'moving' || someoneJoined || occupied.length === 2) return moving;
  const dead = { button: last.smallBlind, smallBlind: last.bigBlind, bigBlind: leftOf(last.bigBlind, occupied) };
  const asUsual = dead.button === moving.button && dead.smallBlind === moving.smallBlind;
  return { ...dead, move: asUsual ? 'button.moves' : 'button.bust.dead' };
}

/** After the stud games the button starts where it waited (`mixed.button`), as far as the players are still there. */
export function resumeButton(waiting: Positions, occupied: readonly number[], house: HouseRules): MovedButton {
  const fromSeat = (seat: number): number => (occupied.includes(seat) ? seat : leftOf(seat, occupied));
  const { button, smallBlind } = waiting;
  const bigBlind = fromSeat(waiting.bigBlind);
  if (occupied.length === 2) {
    const positions = headsUpWith(bigBlind, occupied, house);
    return { ...positions, move: positions.button === button ? 'mixed.button' : 'button.heads-up.transition' };
  }
  const hasEmptySeat = !occupied.includes(button) || !occupied.includes(smallBlind);
  const nobodyBetween = leftOf(button, occupied) === fromSeat(smallBlind) && leftOf(smallBlind, occupied) === bigBlind;
  if (house.button === 'dead' && hasEmptySeat && nobodyBetween)
    return { button, smallBlind, bigBlind, move: 'button.bust.dead' };
  const positions = positionsFrom(fromSeat(button), occupied, house);
  return { ...positions, move: positions.button === button ? 'mixed.button' : 'button.bust.moving' };
}
