import { decide } from '#engine/bots/decide';
import { seededRandom, shuffled } from '#engine/cards/random';
import { boardCardCount, ownCardCount } from '#engine/games/definition';
import { type Game, GAME_IDS, GAMES } from '#engine/games/games';
import { range, sum } from '#engine/lists';
import { equity } from '#engine/odds/equity';
import { newDeck } from '#engine/session/dealer';
import { playSeated, startOf, usualSetup } from '../support/match';
import { passiveAction } from '../support/random-play';
import { cpuMilliseconds, type Measured, progress } from './section';

const TARGET_MILLISECONDS = { flopEquity: 100, botDecision: 20 };
const FLOPS = 10;
const HANDS = 4;

/** The slowest of some exact heads-up counts on the flop, where the most cards are still to come. */
function flopEquity(game: Game): number {
  const random = seededRandom(1);
  const times = range(FLOPS).map(() => {
    const deck = shuffled(game.deck, random);
    const hands = range(2).map(() => deck.splice(0, ownCardCount(game)));
    return cpuMilliseconds(() => {
      if (!equity({ game: game.id, hands, board: deck.slice(0, 3), dead: [] }).exact) throw new Error('Not exact');
    });
  });
  return Math.max(...times);
}

/** The strong bot's mean at six seats where nobody folds. It includes the tables that the first decision builds. */
function botDecision(game: Game): number {
  const random = seededRandom(1);
  const start = startOf(usualSetup(game.id, Math.min(6, game.maxSeats)));
  const times: number[] = [];
  for (let hand = 0; hand < HANDS; hand++) {
    playSeated(start, newDeck(game.deck, random), (situation) => {
      let action = passiveAction(situation.turn);
      if (situation.turn.kind === 'show') return action;
      times.push(cpuMilliseconds(() => ({ action } = decide('strong', situation, random))));
      return action.type === 'fold' ? passiveAction(situation.turn) : action;
    });
  }
  return sum(times) / times.length;
}

/** In CPU time. Fails if a game misses a target. */
export function measureEveryGame(): Measured {
  const figures: Record<string, number> = {};
  const note = (what: keyof typeof TARGET_MILLISECONDS, game: Game, milliseconds: number): void => {
    figures[`${what}.${game.id}.ms`] = milliseconds;
    if (milliseconds < TARGET_MILLISECONDS[what]) return;
    progress(`${what} in ${game.name} takes more than ${TARGET_MILLISECONDS[what]} ms`);
    process.exitCode = 1;
  };
  for (const game of GAME_IDS.map((id) => GAMES[id])) {
    note('botDecision', game, botDecision(game));
    if (boardCardCount(game) > 0) note('flopEquity', game, flopEquity(game));
  }
  return { ratios: {}, figures };
}
