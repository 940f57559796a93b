import { type GameId, GAMES } from '#engine/games/games';
import { judgeCards, showdownFault, type Verdict, winnersOfSide } from '#engine/review/showdown-only';
import { cards } from './cards';

/** With the winners for high and for low, as the command gives them. */
export function verdict(game: GameId, board: string, ...hands: string[]) {
  const table = [GAMES[game], cards(board), hands.map(cards)] as const;
  const fault = showdownFault(...table);
  if (fault) throw new Error(`These cards make no showdown: ${JSON.stringify(fault)}`);
  const judged = judgeCards(...table);
  return {
    ...judged,
    high: winnersOfSide(GAMES[game], judged, 'high'),
    low: winnersOfSide(GAMES[game], judged, 'low'),
  };
}

export function shownBy({ hands }: Verdict, player: number) {
  const shown = hands.find((hand) => hand.player === player)!;
  return { ...shown, high: shown.best[0]!, low: shown.best[1] ?? null };
}
