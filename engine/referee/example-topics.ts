import { boardCardCount, mainRanking, ownCardCount } from '../games/definition';
import type { Game } from '../games/games';

export const EXAMPLE_TOPICS = ['close', 'misread', 'side-pot', 'odds'] as const;
export type ExampleTopic = (typeof EXAMPLE_TOPICS)[number];

/** A high hand in which every card plays leaves little to misread. */
export function exampleTopicsOf(game: Game): ExampleTopic[] {
  const { side, handSize } = mainRanking(game);
  const isPlain = side === 'high' && ownCardCount(game) + boardCardCount(game) === handSize;
  return EXAMPLE_TOPICS.filter((topic) => topic !== 'misread' || !isPlain);
}
