import { cardSymbols } from '#engine/cards/notation';
import { drawCount, isSplit } from '#engine/games/definition';
import { type GameId, GAMES } from '#engine/games/games';
import type { Language, Translated } from '#engine/language';
import { type Equity, equity, equityFault, type EquityQuestion } from '#engine/odds/equity';
import { describeCardsFault } from '#engine/review/words/outcome';
import { percent } from '#engine/words/percent';
import { EXIT, type OutputOptions, printJson, printLines, refuse } from './output';
import { CLI_TEXT } from './text';
import { readTypedCards } from './typed-cards';

interface EquityOptions extends OutputOptions {
  game: GameId;
  board?: string;
  dead?: string;
}

const ONE_DRAW: Translated = {
  en: 'Missing cards are drawn once, as in the last draw.',
  de: 'Fehlende Karten werden einmal gezogen, wie beim letzten Tausch.',
};

export async function equityCommand(typedHands: string[], options: EquityOptions): Promise<number> {
  const { game, lang } = options;
  const typed = readTypedCards(options, typedHands, lang);
  if (!typed.ok) return refuse(typed.message, options);
  const question = { ...typed, game };
  const fault = equityFault(question);
  if (fault) return refuse(describeCardsFault(fault, lang), options);

  const result = equity(question);
  await (options.json ? printJson(asJson(game, result)) : printLines(asLines(question, result, lang)));
  return EXIT.fine;
}

function asJson(game: GameId, { exact, outcomes, margin, hands }: Equity): object {
  const column = (name: 'equity' | 'scoop'): number[] => hands.map((hand) => hand[name]);
  const ofShare = (share: number): number[] => hands.map(({ byShare }) => byShare[share] ?? 0);
  const halves = isSplit(GAMES[game]) ? { high: ofShare(0), low: ofShare(1), scoop: column('scoop') } : {};
  return { ok: true, exact, outcomes, ...(exact ? {} : { margin }), equity: column('equity'), ...halves };
}

function asLines({ game, hands }: EquityQuestion, result: Equity, language: Language): string[] {
  const show = (share: number): string => percent(share, language, 2).padStart(8);
  const names = hands.map(cardSymbols);
  const width = Math.max(...names.map(({ length }) => length));
  const rows = result.hands.map(({ equity: share, byShare: [high = 0, low = 0], scoop }, index) => {
    const halves = isSplit(GAMES[game]) ? `   High${show(high)}   Low${show(low)}   Scoop${show(scoop)}` : '';
    return `${names[index]?.padEnd(width)}  ${show(share)}${halves}`;
  });
  const count = result.outcomes.toLocaleString(language);
  return [
    ...rows,
    result.exact
      ? CLI_TEXT.exact[language](count)
      : CLI_TEXT.sampled[language](count, percent(result.margin, language, 2)),
    ...(drawCount(GAMES[game]) > 1 && result.outcomes > 1 ? [ONE_DRAW[language]] : []),
  ];
}
