import { combinations, distinct, range, sum } from '#engine/lists';
import type { Action } from '#engine/hand/record';
import type { Answer, Puzzle } from '#engine/training/puzzle';

const subsets = (items: number[]) => range(items.length).flatMap((size) => combinations(items, size + 1));

function amounts({ solution, after: { hand, cast }, question }: Puzzle): number[][] {
  const right = solution as number[];
  const { unit } = cast.money;
  if (right.length > 1) {
    const total = sum(right);
    const moved = (from: number, to: number, amount: number) =>
      right.map((each, index) => each + (index === to ? amount : 0) - (index === from ? amount : 0));
    return range(right.length)
      .flatMap((to) => [
        right.map((_, index) => (index === to ? total : 0)),
        right.map(() => Math.round((100 * total) / right.length) / 100),
        moved(to, -1, right[to] / 2),
        moved(-1, to, unit),
        ...range(right.length).flatMap((from) =>
          [right[from], right[from] / 2, unit].map((amount) => moved(from, to, amount)),
        ),
      ])
      .filter((answer) => answer.every((amount) => amount >= 0));
  }
  if (question.form.kind === 'amounts' && !question.form.money) return range(22).map((count) => [count]);
  const bet = Math.max(...hand.players.map(({ wager }) => wager));
  const { smallBet, bigBet } = hand.setup.stakes;
  const chips = [bet, 2 * bet, bet + smallBet, bet + bigBet, hand.pot, hand.pot + bet, hand.pot + 2 * bet];
  return distinct([...chips, Math.round(right[0] / unit) - bet]).map((each) => [Math.round(each * unit * 100) / 100]);
}

function moves({ question: { table } }: Puzzle): Action[] {
  const turn = table.hand.turn!;
  const { player } = turn;
  if (turn.kind === 'show')
    return [
      { type: 'show', player, cards: [] },
      { type: 'muck', player },
    ];
  if (turn.kind === 'draw') {
    const held = table.hand.players[player].cards.map(({ card }) => card);
    return [[], ...subsets(held)].map((cards) => ({ type: 'discard', player, cards }));
  }
  const sizes = turn.raise.allowed ? [turn.raise.min, turn.raise.max] : [];
  return [
    ...(['fold', 'check', 'call'] as const).map((type) => ({ type, player })),
    ...sizes.map((to): Action => ({ type: 'raise', player, to })),
  ];
}

/** Every answer that the form allows or, where that is endless, those that the usual slips lead to. */
export function answersTo(puzzle: Puzzle): Answer[] {
  const { form } = puzzle.question;
  if (form.kind === 'amounts') return amounts(puzzle);
  if (form.kind === 'move') return moves(puzzle);
  const none = 'none' in form && form.none ? [[]] : [];
  if (form.kind === 'cards')
    return [...none, ...(form.orFewer ? subsets(form.among) : combinations(form.among, form.count))];
  const items = form.kind === 'seats' ? form.among : range(form.options.length);
  return [...none, ...(form.several ? subsets(items) : items.map((item) => [item]))];
}
