import { cardSymbol } from '../../cards/notation';
import { capitalised, type Language, listed } from '../../language';
import { handName, rankingOf } from '../../ranking/rankings';
import type { Value } from '../../ranking/value';
import type { ShowdownFigures } from '../../rulings/ruling';
import type { Wordings } from './wordings';

function muckedHalves({ hands }: ShowdownFigures['showdown.muck/winner'], language: Language): string {
  const named = (value: Value): string =>
    rankingOf(value).qualifier
      ? `${{ en: 'the low', de: 'das Low' }[language]} ${handName(value, language)}`
      : handName(value, language);
  return listed(hands.map(named), language);
}

export const SHOWDOWN_WORDS: Wordings<ShowdownFigures> = {
  'hand.last-player-wins': {
    en: ({ player }, v) =>
      `Everyone else who played for this pot has folded, so ${v.does(player, 'take', 'takes')} it without a showdown.`,
    de: ({ player }, v) =>
      `Alle Gegner in diesem Pot haben gepasst. ${v.Does(player, 'bekommst', 'bekommt')} ihn ohne Showdown.`,
  },
  'showdown.when/too-early': {
    en: () => 'Hands are shown or mucked only when the betting is over.',
    de: () => 'Aufgedeckt oder abgeworfen wird erst, wenn nicht mehr gesetzt werden kann.',
  },
  'showdown.when/over': {
    en: () => 'The hand is already over.',
    de: () => 'Die Hand ist schon zu Ende.',
  },
  'showdown.order.aggressor': {
    en: ({ player }, v) =>
      `${v.Who(player)} made the last bet or raise of the final round, and so ${v.verb(player, 'go', 'goes')} first.`,
    de: ({ player }, v) =>
      `${v.Does(player, 'hast', 'hat')} in der letzten Setzrunde zuletzt gesetzt oder erhöht und ${v.verb(player, 'deckst', 'deckt')} deshalb zuerst auf.`,
  },
  'showdown.order.no-bet': {
    en: ({ player }, v) =>
      `Nobody bet in the final round. That round starts with ${v.who(player)}, and so does the showdown.`,
    de: ({ player }, v) =>
      `In der letzten Setzrunde hat niemand gesetzt. Dann gilt ihre Reihenfolge auch beim Aufdecken, und ${v.does(player, 'beginnst', 'beginnt')}.`,
  },
  'showdown.order.no-bet/next': {
    en: ({ player }, v) => `The showdown goes on clockwise, so ${v.does(player, 'are', 'is')} next.`,
    de: ({ player }, v) => `Aufgedeckt wird im Uhrzeigersinn, also ${v.inverted(player, 'bist', 'ist')} an der Reihe.`,
  },
  'showdown.muck/last-claim': {
    en: ({ player }, v) =>
      `No other hand still claims this pot, so ${v.does(player, 'win', 'wins')} it. The last hand left wins whether or not it is shown.`,
    de: ({ player }, v) =>
      `Kein anderes Blatt erhebt mehr Anspruch auf diesen Pot. ${v.Does(player, 'gewinnst', 'gewinnt')} ihn: Das letzte verbliebene Blatt gewinnt, ob aufgedeckt oder nicht.`,
  },
  'showdown.muck/winner': {
    en: (figures, v) =>
      `${v.Who(figures.player)} mucked a hand that would have won ${v.money(figures.amount)} with ${muckedHalves(figures, 'en')}. A mucked hand gives up its claim, so when in doubt, show: it costs nothing.`,
    de: (figures, v) =>
      `${v.Does(figures.player, 'hast', 'hat')} ein Blatt abgeworfen, das ${v.money(figures.amount)} gewonnen hätte: ${muckedHalves(figures, 'de')}. Wer abwirft, gibt seinen Anspruch auf. Deck im Zweifel also auf, denn das kostet nichts.`,
  },
  'showdown.cards-speak/not-held': {
    en: ({ player, card }, v) =>
      `${v.Who(player)} cannot show the ${cardSymbol(card)}: it is not in that hand, or appears twice.`,
    de: ({ player, card }, v) =>
      `${v.Does(player, 'kannst', 'kann')} ${cardSymbol(card)} nicht aufdecken: Die Karte gehört nicht zu diesem Blatt oder kommt doppelt vor.`,
  },
  'record.unknown-cards/never-shown': {
    en: ({ player }, v) => `${v.Whose(player)} hand is never shown in full, so it cannot win against one that is.`,
    de: ({ player }, v) =>
      `${capitalised(v.owned(player, 'das', 'Blatt'))} wird nie ganz aufgedeckt und kann deshalb gegen ein aufgedecktes nicht gewinnen.`,
  },
};
