import { cardSymbols } from '#engine/cards/notation';
import { type GameId, GAMES } from '#engine/games/games';
import { judgeCards, showdownFault, winnersOfSide } from '#engine/review/showdown-only';
import { describeCardsFault } from '#engine/review/words/outcome';
import { shownHandLines, verdictLines } from '#engine/review/words/transcript';
import { Voice } from '#engine/words/voice';
import { EXIT, type OutputOptions, printJson, printLines, refuse } from './output';
import { CLI_TEXT } from './text';
import { readTypedCards } from './typed-cards';

interface ShowdownOptions extends OutputOptions {
  game: GameId;
  board?: string;
}

export async function showdown(typedHands: string[], options: ShowdownOptions): Promise<number> {
  const { lang } = options;
  const game = GAMES[options.game];
  const typed = readTypedCards(options, typedHands, lang);
  if (!typed.ok) return refuse(typed.message, options);
  const { board, hands } = typed;
  const fault = showdownFault(game, board, hands);
  if (fault) return refuse(describeCardsFault(fault, lang), options);

  const verdict = judgeCards(game, board, hands);
  if (options.json) {
    await printJson({
      ok: true,
      high: winnersOfSide(game, verdict, 'high'),
      low: winnersOfSide(game, verdict, 'low'),
    });
    return EXIT.fine;
  }
  const names = hands.map((_, index) => CLI_TEXT.playerNumber[lang](index + 1));
  const voice = new Voice(lang, { names, hero: null, money: { unit: 1, currency: null } });
  await printLines([
    ...(board.length > 0 ? [`Board: ${cardSymbols(board)}`] : []),
    ...shownHandLines(verdict, voice),
    '',
    ...verdict.parts.flatMap((part) => verdictLines(part, voice)),
  ]);
  return EXIT.fine;
}
