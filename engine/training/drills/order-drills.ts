import { ACE, lowRankOf, rankOf, suitIndexOf } from '../../cards/card';
import { pick, type Random } from '../../cards/random';
import { hasButton } from '../../games/definition';
import type { GameId } from '../../games/games';
import { livePlayers, upcardsOf } from '../../hand/state';
import { at, distinct, range } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import { askOpener } from '../questions/order';
import { Scene } from '../scene';
import type { Level } from '../skills';
import { anyCards, dealFrom, fewRanks, type Pool, sceneFor, tableFor } from './card-deals';
import type { DrillCase } from './drill-case';
import { allOf, type Fits, hasBlinds, hasButtonBlind, isHigh, isStud, not } from '../../games/traits';
import { wanderUntil } from './wandering';

const openedBy =
  (id: Ruling['id']) =>
  ({ state }: Scene): boolean =>
    state.round.whyOpener[0]?.id === id;
const upcards = ({ state }: Scene): number[][] => livePlayers(state).map((player) => upcardsOf(state, player));

interface StudCase extends Omit<DrillCase, 'attempt' | 'fits'> {
  fits?: Fits;
  game?: GameId;
  pool?: Pool;
  streets: string[];
  /** One player has only this much. */
  shortStack?: number;
  holds(scene: Scene): boolean;
}

function studCase({
  game,
  fits = allOf(isStud, isHigh),
  pool = anyCards,
  streets,
  shortStack,
  holds,
  ...about
}: StudCase): DrillCase {
  return {
    ...about,
    fits,
    attempt(random, level, chosen) {
      const players = 2 + level + random(2);
      const deal = dealFrom(chosen ?? game ?? pick(['stud', 'stud8'], random), players, pool, random);
      const short = random(players);
      const stacks = range(players).map((player) => (player === short ? (shortStack ?? 100) : 100));
      const scene = sceneFor(deal, { stacks }).play(`to ${pick(streets, random)}`);
      return holds(scene) ? askOpener(scene) : null;
    },
  };
}

const razzCase = (about: StudCase): DrillCase =>
  studCase({ ...about, fits: allOf(isStud, not(isHigh)), isFurther: true });
const showsAnAce = (scene: Scene): boolean => upcards(scene).flat().map(rankOf).includes(ACE);

const THIRD = ['third'];
const LATER = ['fourth', 'fifth', 'sixth'];

export const BRING_IN = [
  studCase({
    skill: 'stud.bring-in.lowest-card',
    trap: 'stud-same-seat-starts',
    from: 1,
    streets: THIRD,
    holds: openedBy('stud.bring-in.lowest-card'),
  }),
  studCase({
    skill: 'stud.bring-in.lowest-card',
    from: 1,
    game: 'stud8',
    streets: THIRD,
    holds: showsAnAce,
  }),
  studCase({ skill: 'stud.suit-order', from: 2, streets: THIRD, holds: openedBy('stud.suit-order') }),
  studCase({
    skill: 'stud.bring-in.all-in',
    from: 3,
    streets: THIRD,
    shortStack: 1,
    holds: openedBy('stud.bring-in.all-in'),
  }),
  razzCase({ skill: 'razz.bring-in', from: 1, streets: THIRD, holds: openedBy('razz.bring-in') }),
  razzCase({ skill: 'razz.bring-in', trap: 'razz-ace-brings-in', from: 1, streets: THIRD, holds: showsAnAce }),
  razzCase({ skill: 'razz.bring-in', from: 2, streets: THIRD, holds: openedBy('razz.bring-in/suit') }),
  razzCase({ skill: 'razz.bring-in', from: 3, streets: THIRD, shortStack: 1, holds: openedBy('razz.bring-in/all-in') }),
];

/** A round that has just begun in a game with a button. The button's place on the screen varies with the learner's seat. */
function buttonCase(
  about: Omit<DrillCase, 'attempt'>,
  players: (random: Random, level: Level) => number,
  firstRound: boolean,
): DrillCase {
  return {
    ...about,
    attempt(random, level, chosen) {
      const count = players(random, level);
      const start = new Scene(tableFor(chosen ?? pick(['holdem', 'omaha', 'draw'], random), count), random);
      const scene = wanderUntil(
        start,
        { raises: 15, folds: 35 },
        random,
        (_, { state }) => state.round.turnsTaken === 0 && (state.street === 0) === firstRound,
      );
      if (scene) scene.hero = pick(livePlayers(scene.state), random);
      return scene && askOpener(scene);
    },
  };
}

const several = (random: Random, level: Level): number => 3 + random(level + 1);

function aFlushDrawDoesNotStart(scene: Scene): boolean {
  const { state } = scene;
  const suited = (player: number): boolean => distinct(upcardsOf(state, player).map(suitIndexOf)).length === 1;
  return livePlayers(state).some(suited) && !suited(state.round.opener) && at(upcards(scene), 0).length > 2;
}

function aLowPairDoesNotStart(scene: Scene): boolean {
  const top = (cards: number[]): number => Math.max(...cards.map(lowRankOf));
  const starting = upcardsOf(scene.state, scene.state.round.opener);
  return upcards(scene).some(
    (cards) => distinct(cards.map(rankOf)).length < cards.length && top(cards) < top(starting),
  );
}

export const FIRST_TO_ACT = [
  buttonCase({ skill: 'order.first-round', from: 1, fits: hasBlinds }, several, true),
  buttonCase({ skill: 'order.later-rounds', from: 1, fits: hasButton }, several, false),
  studCase({
    skill: 'stud.first-to-act',
    trap: 'stud-same-seat-starts',
    from: 1,
    streets: LATER,
    holds: openedBy('stud.first-to-act'),
  }),
  buttonCase({ skill: 'button.heads-up', trap: 'heads-up-button-last', from: 2, fits: hasBlinds }, () => 2, true),
  buttonCase({ skill: 'button.heads-up', from: 2, fits: hasBlinds }, () => 2, false),
  studCase({ skill: 'stud.first-to-act', from: 2, streets: LATER, holds: aFlushDrawDoesNotStart }),
  studCase({
    skill: 'stud.first-to-act.tie',
    from: 3,
    pool: fewRanks(11),
    streets: ['fourth'],
    holds: openedBy('stud.first-to-act.tie'),
  }),
  studCase({
    skill: 'stud.first-to-act.all-in',
    from: 3,
    streets: LATER,
    shortStack: 3,
    holds: openedBy('stud.first-to-act.all-in'),
  }),
  buttonCase({ skill: 'short-deck.button-blind', from: 1, fits: hasButtonBlind, isFurther: true }, several, true),
  razzCase({ skill: 'razz.first-to-act', from: 1, streets: LATER, holds: openedBy('razz.first-to-act') }),
  razzCase({ skill: 'razz.first-to-act', from: 2, streets: LATER, holds: aLowPairDoesNotStart }),
  razzCase({
    skill: 'razz.first-to-act',
    from: 3,
    pool: fewRanks(11),
    streets: ['fourth'],
    holds: openedBy('razz.first-to-act/tie'),
  }),
  razzCase({
    skill: 'razz.first-to-act',
    from: 3,
    streets: LATER,
    shortStack: 3,
    holds: openedBy('razz.first-to-act/all-in'),
  }),
];
