import { describe, expect, test } from 'vitest';
import { cardSymbols } from '#engine/cards/notation';
import { seededRandom, shuffled } from '#engine/cards/random';
import { boardCardCount, hasDraw, ownCardCount } from '#engine/games/definition';
import { GAME_IDS, type GameId, GAMES } from '#engine/games/games';
import { DEFAULT_HOUSE } from '#engine/games/house-rules';
import { accepted, replay } from '#engine/hand/replay';
import { LANGUAGES } from '#engine/language';
import { range } from '#engine/lists';
import { categoryOf } from '#engine/ranking/rankings';
import { dealDispute } from '#engine/referee/deal';
import type { Dispute, Standing } from '#engine/referee/dispute';
import { exampleTopicsOf } from '#engine/referee/example-topics';
import { exampleDispute } from '#engine/referee/examples';
import { judgeDispute } from '#engine/referee/judge';
import { openSavedHand } from '#engine/referee/saved-hand';
import { describeFault, fractionOfPot } from '#engine/referee/words';
import { replayPractice } from '#engine/session/practice';
import { defaultConfig } from '#engine/session/table-config';
import { Voice } from '#engine/words/voice';
import { acceptedIn, fixture, FIXTURES } from '../histories/reading';
import { byDepth } from '../support/depth';
import { finishPractice, randomHand, seededWorld } from '../support/random-play';

type Row = [cards: string, paid?: string, standing?: Standing];

function dispute(game: GameId, board: string, rows: Row[], more: Partial<Dispute> = {}): Dispute {
  const players = rows.map(([cards, paid = '', standing = 'in'], index) => ({
    name: `P${index}`,
    cards,
    paid,
    standing,
  }));
  return { game, house: DEFAULT_HOUSE, board, players, seen: '', chip: '', rake: '', currency: null, ...more };
}

function outcomeOf(asked: Dispute) {
  const judgement = judgeDispute(asked);
  if (judgement.kind !== 'settled') throw new Error(JSON.stringify({ judgement, asked }));
  return judgement.outcome;
}
const won = (asked: Dispute) => outcomeOf(asked).accounts.map((account) => account.won);
const ROYAL = 'AsKsQsJsTs';
const holdem = (rows: Row[], more?: Partial<Dispute>) => dispute('holdem', ROYAL, rows, more);

describe('known cases', () => {
  const hiLo = (...paid: string[]) =>
    dispute(
      'omaha8',
      '3c6d8hKsQd',
      ['As2sJh9c', 'KhKdTc9d', 'Ah2dQc7s'].map((cards, player) => [cards, paid[player]]),
    );

  test('a hi-lo side pot, with odd chips and a returned bet', () => {
    expect(won(hiLo('25', '60', '80'))).toEqual([19, 73, 53]);
    expect(outcomeOf(hiLo('25', '60', '80')).accounts.map(({ returned }) => returned)).toEqual([0, 0, 20]);
  });

  test('without amounts there are only fractions', () => {
    const outcome = outcomeOf(hiLo());
    expect(judgeDispute(hiLo())).toMatchObject({ money: null });
    expect(outcome.accounts.map((each) => fractionOfPot(outcome, each.won, 'en').slice(0, 3))).toEqual([
      '1/4',
      '1/2',
      '1/4',
    ]);
  });

  test('the smallest chip decides what is odd', () => {
    const rows: Row[] = [
      ['2c2d', '1'],
      ['3c3d', '1.00'],
      ['', '0,50', 'folded'],
    ];
    expect(won(holdem(rows))).toEqual([125, 125, 0]);
    expect(won(holdem(rows, { chip: '0.5' }))).toEqual([3, 2, 0]);
  });

  test('the last player wins without cards, and the last to muck keeps a side pot', () => {
    expect(
      won(
        dispute('stud', '', [
          ['', '5'],
          ['', '2', 'folded'],
        ]),
      ),
    ).toEqual([4, 0]);
    expect(
      won(
        holdem([
          ['', '5'],
          ['', '9', 'mucked-last'],
          ['', '9', 'mucked'],
        ]),
      ),
    ).toEqual([15, 8, 0]);
  });

  test.each<[GameId, string, string]>([
    ['razz', '8s6d4h3c2sKdKh', 'As2d3h4c4sAd9h'],
    ['triple27', '8s6d4h3c2s', '6h5s4d3d2h'],
    ['triplea5', '6h5s4d3d2h', '8s6d4h3c2s'],
    ['badugi', 'KsQdJhTc', 'As2d3h4h'],
  ])('in %s, %s beats %s', (game, winner, loser) => {
    expect(
      won(
        dispute(game, '', [
          [loser, '5'],
          [winner, '5'],
        ]),
      ),
    ).toEqual([0, 10]);
  });

  test('the house decides between trips and a straight in Short Deck', () => {
    const asked = dispute('shortdeck', '9s8d7hKcQd', [
      ['As6d', '5'],
      ['KsKd', '5'],
    ]);
    expect(won(asked)).toEqual([10, 0]);
    expect(won({ ...asked, house: { ...DEFAULT_HOUSE, shortDeckTrips: 'trips-first' } })).toEqual([0, 10]);
  });

  test('Courchevel has odds with its first board card alone', () => {
    expect(judgeDispute(dispute('courchevel', 'As', [['AdKdQsQh9s'], ['']]))).toMatchObject({
      kind: 'open',
      handSize: 5,
    });
  });

  test('missing cards ask for the odds, with folded cards dead', () => {
    const judgement = judgeDispute(dispute('holdem', 'Jh7h2c', [['AhKh'], ['2d3d', '', 'folded'], ['Qs??']]));
    expect(judgement).toMatchObject({ kind: 'open', players: [0, 2], question: { dead: [1, 5] } });
  });
});

test.each<[string, string[], Dispute]>([
  ['no-such-card', ['cards 1'], holdem([['2c2d'], ['1x']])],
  ['twice', ['cards 0', 'board'], holdem([['As2d'], ['3c3d']])],
  ['too-many-cards', ['cards 0'], holdem([['2c2d2h'], ['3c3d']])],
  ['not-in-deck', ['cards 1'], dispute('shortdeck', '', [['AsKs'], ['6d5d']])],
  ['too-many-cards', ['cards 0'], dispute('badugi', '', [['As2d3c4h5s'], ['']])],
  ['board-size', ['board'], dispute('courchevel', 'AsKs', [[''], ['']])],
  ['board-size', ['board'], dispute('holdem', 'AsKs', [[''], ['']])],
  [
    'player-count',
    ['players'],
    dispute(
      'draw',
      '',
      range(7).map(() => ['']),
    ),
  ],
  [
    'deck-too-short',
    ['players'],
    dispute(
      'stud',
      '',
      range(8).map((player) => [player ? '' : '2c3c4c5c6c7c8c']),
    ),
  ],
  [
    'amount',
    ['paid 1'],
    holdem([
      ['', '5'],
      ['', '-5'],
    ]),
  ],
  [
    'too-large',
    ['paid 1'],
    holdem([
      ['', '5'],
      ['', '9'.repeat(18)],
    ]),
  ],
  ['amount-missing', ['paid 1'], holdem([['', '5'], ['']])],
  [
    'nothing-paid',
    ['paid 1'],
    holdem([
      ['', '5'],
      ['', '0'],
    ]),
  ],
  [
    'not-in-chips',
    ['paid 1'],
    holdem(
      [
        ['', '5'],
        ['', '7'],
      ],
      { chip: '5' },
    ),
  ],
  [
    'no-chip',
    ['chip'],
    holdem(
      [
        ['', '5'],
        ['', '5'],
      ],
      { chip: '0' },
    ),
  ],
  [
    'no-pot',
    ['paid 1'],
    holdem([
      ['', '5'],
      ['', '', 'folded'],
    ]),
  ],
  [
    'rake-takes-all',
    ['rake'],
    holdem(
      [
        ['', '5'],
        ['', '5'],
      ],
      { rake: '10' },
    ),
  ],
  [
    'folded-paid-most',
    ['paid 1'],
    holdem([
      ['', '5'],
      ['', '6', 'folded'],
    ]),
  ],
  [
    'nobody-in',
    ['standing 0', 'standing 1'],
    holdem([
      ['', '5', 'folded'],
      ['', '5', 'folded'],
    ]),
  ],
  [
    'muck-order',
    ['standing 1', 'standing 2'],
    holdem([
      ['', '5'],
      ['', '9', 'mucked'],
      ['', '9', 'mucked'],
    ]),
  ],
])('%s is pointed at in %s', (kind, places, asked) => {
  const judgement = judgeDispute(asked);
  const faults = judgement.kind === 'impossible' ? judgement.faults : [];
  expect(faults.map(({ fault, field, player }) => [fault, `${field} ${player ?? ''}`.trim()])).toEqual(
    places.map((place) => [kind, place]),
  );
  for (const language of LANGUAGES) {
    const voice = new Voice(language, { names: ['A', 'B', 'C'], hero: null, money: { unit: 1, currency: null } });
    for (const fault of faults) expect(describeFault(fault, voice)).toMatch(/^(?!.*undefined).+\.$/);
  }
});

test.each(GAME_IDS)('a finished hand of %s pays in the referee what it paid', (game) => {
  const { limits } = GAMES[game];
  for (let seed = 1; seed <= byDepth(20, 80); seed++) {
    const { record, state } = randomHand(game, limits[seed % limits.length]!, seed);
    const info = { ...record.info, unit: seed % 4 ? 0.01 : 1 };
    const opened = openSavedHand({ ...record, info }, seed % 2 ? 'en' : 'de');
    expect(won(opened.dispute), `seed ${seed}`).toEqual(state.settlement!.won);
    expect(opened.caveats).toEqual([]);
  }
});

test('rake is taken as in the saved hand, and money from the room is named as left out', () => {
  for (let seed = 1; seed <= 50; seed++) {
    const { record } = randomHand('omaha8', 'pot-limit', seed);
    const raked = { ...record, setup: { ...record.setup, rake: 1 } };
    expect(won(openSavedHand(raked, 'en').dispute)).toEqual(accepted(replay(raked, 'lenient')).state.settlement!.won);
    expect(openSavedHand({ ...record, setup: { ...record.setup, addedMoney: 5 } }, 'en').caveats).toEqual([
      'added-money',
    ]);
  }
});

test.each(FIXTURES)('the hands of %s pay the same in the referee, or it says why not', (name) => {
  for (const { record } of acceptedIn(fixture(name))) {
    const { settlement } = accepted(replay(record, 'lenient')).state;
    const opened = openSavedHand(record, 'de');
    expect(judgeDispute(opened.dispute).kind).not.toBe('impossible');
    if (settlement && opened.caveats.length === 0) expect(won(opened.dispute)).toEqual(settlement.won);
  }
});

test.each(GAME_IDS)('a set-up of %s is dealt as entered, whoever folds', (id) => {
  const game = GAMES[id];
  for (let seed = 1; seed <= byDepth(4, 12); seed++) {
    const random = seededRandom(seed);
    const deck = shuffled(game.deck, random);
    const board = deck.splice(0, boardCardCount(game));
    const hands = range(2 + random(game.maxSeats - 1)).map(() => deck.splice(0, ownCardCount(game) - random(2)));
    const hero = random(hands.length);
    const asked = dispute(
      id,
      cardSymbols(board),
      hands.map((cards) => [cardSymbols(cards)]),
    );
    const practice = finishPractice(dealDispute(asked, hero, defaultConfig(id), seededWorld(seed))!, random);
    const { info, actions } = practice.record;
    expect(info).toMatchObject({ hero, marks: ['played-on'] });
    hands.forEach((hand, player) => {
      const dealt = actions.flatMap((action) =>
        action.type === 'deal' && action.player === player ? action.cards : [],
      );
      expect(dealt.slice(0, hand.length)).toEqual(hasDraw(game) ? hand : hand.slice(0, dealt.length));
    });
    const came = replayPractice(practice).state.boards[0]!;
    if (board.length > 0) expect(came).toEqual(board.slice(0, came.length));
  }
});

test.each(GAME_IDS)('the examples of %s show what their titles promise', (game) => {
  for (const topic of exampleTopicsOf(GAMES[game])) {
    const asked = exampleDispute({ game, house: DEFAULT_HOUSE }, topic, seededRandom(1));
    if (topic === 'odds') {
      expect(judgeDispute(asked).kind).toBe('open');
      continue;
    }
    const { pots, boards } = outcomeOf(asked);
    const { hands } = boards[0]!;
    const [first, second] = hands.map(({ best }) => best[0]!.value);
    const shows = {
      close: first !== second && categoryOf(first!) === categoryOf(second!),
      misread: hands.some(({ misreads }) => misreads.length > 0),
      'side-pot': pots.length === 2,
    };
    expect(shows[topic], topic).toBe(true);
  }
});
