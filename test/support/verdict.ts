import { type GameId, GAMES } from '#engine/games/games';
import { judgeCards, showdownFault, type Verdict } from '#engine/review/showdown-only';
import { cards } from './cards';

export function verdict(game: GameId, board: string, ...hands: string[]): Verdict {
  const table = [GAMES[game], cards(board), hands.map(cards)] as const;
  const fault = showdownFault(...table);
  if (fault) throw new Error(`These cards make no showdown: ${JSON.stringify(fault)}`);
  return judgeCards(...table);
}

export function shownBy({ hands }: Verdict, player: number): Verdict['hands'][number] {
  return hands.find((hand) => hand.player === player)!;
}
