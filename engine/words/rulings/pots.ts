import { cardSymbols } from '../../cards/notation';
import type { Translated } from '../../language';
import type { PotFigures } from '../../rulings/ruling';
import type { Wordings } from './wordings';

const ODD_CHIP_CARD = {
  highest: { en: 'the highest single card', de: 'die höchste einzelne Karte' },
  lowest: { en: 'the lowest single card', de: 'die niedrigste einzelne Karte' },
  played: { en: 'the highest of the five cards played', de: 'die höchste der fünf gespielten Karten' },
};

export function oddChipByCard(inGame: Translated): Wordings<PotFigures>['pot.odd-chip.stud'] {
  return {
    en: ({ amount, ways, players, cards, by }, v) =>
      `${v.money(amount)} does not divide evenly by ${ways}. ${by === 'seat' ? 'In this house odd chips go by seat' : `${inGame.en} odd chips go by ${ODD_CHIP_CARD[by].en}, suits counting (${cardSymbols(cards)})`}, so ${v.does(players, 'get', 'gets', 'each get')} one chip (${v.money(1)}) more.`,
    de: ({ amount, ways, players, cards, by }, v) =>
      `${v.money(amount)} lässt sich nicht glatt durch ${ways} teilen. ${by === 'seat' ? 'Nach dieser Hausregel entscheidet der Sitzplatz über übrige Chips' : `${inGame.de} entscheidet über übrige Chips ${ODD_CHIP_CARD[by].de}, notfalls nach Farbe (${cardSymbols(cards)})`}, also ${v.inverted(players, 'erhältst', 'erhält', 'erhaltet', 'erhalten')} ${players.length > 1 ? 'je ' : ''}einen Chip (${v.money(1)}) mehr.`,
  };
}

export const POT_WORDS: Wordings<PotFigures> = {
  'pot.uncalled-bet': {
    en: ({ amount }, v) => `Nobody matched the last ${v.money(amount)}, so it never joins the pot and is not winnings.`,
    de: ({ amount }, v) =>
      `Diesen Betrag von ${v.money(amount)} hat niemand ausgeglichen. Er kommt nicht in den Pot und ist kein Gewinn.`,
  },
  'pot.side-pots/main': {
    en: ({ allIn, each }, v) =>
      each === 0
        ? `${v.Does(allIn, 'are', 'is')} all-in from the ante and can win only the antes.`
        : `${v.Does(allIn, 'are', 'is')} all-in for ${v.money(each)}, so the main pot takes up to ${v.money(each)} from each player.`,
    de: ({ allIn, each }, v) =>
      each === 0
        ? `${v.Does(allIn, 'bist', 'ist', 'seid', 'sind')} schon mit dem Ante all-in; im Hauptpot liegen nur die Antes.`
        : `${v.Does(allIn, 'bist', 'ist', 'seid', 'sind')} mit ${v.money(each)} all-in, also kommen von jedem bis zu ${v.money(each)} in den Hauptpot.`,
  },
  'pot.side-pots/side': {
    en: ({ above, excluded }, v) =>
      `This side pot holds chips put in beyond ${above > 0 ? v.money(above) : 'the antes'}. ${v.Who(excluded)} paid none of them and cannot win it.`,
    de: ({ above, excluded }, v) =>
      `In diesem Side Pot liegt, was ${above > 0 ? `über ${v.money(above)} hinaus` : 'nach den Antes'} gesetzt wurde. ${v.Does(excluded, 'hast', 'hat', 'habt', 'haben')} dazu nichts beigetragen und ${v.verb(excluded, 'kannst', 'kann', 'könnt', 'können')} ihn nicht gewinnen.`,
  },
  'pot.folded-chips': {
    en: ({ amount }, v) => `${v.money(amount)} of it came from players who folded and cannot win it back.`,
    de: ({ amount }, v) =>
      `Darin enthalten: ${v.money(amount)} von Spielern, die gepasst haben und nichts zurückgewinnen können.`,
  },
  'pot.odd-chip': {
    en: ({ amount, ways, players }, v) =>
      `${v.money(amount)} does not divide evenly by ${ways}. Odd chips go out from the left of the button, so ${v.does(players, 'get', 'gets', 'each get')} one chip (${v.money(1)}) more.`,
    de: ({ amount, ways, players }, v) =>
      `${v.money(amount)} lässt sich nicht glatt durch ${ways} teilen. Übrige Chips werden ab dem Platz links vom Button verteilt, also ${v.inverted(players, 'erhältst', 'erhält', 'erhaltet', 'erhalten')} ${players.length > 1 ? 'je ' : ''}einen Chip (${v.money(1)}) mehr.`,
  },
  'pot.odd-chip.stud': oddChipByCard({ en: 'In stud', de: 'Beim Stud' }),
  'pot.odd-chip.hi-lo': {
    en: ({ high, low }, v) =>
      `${v.money(high + low)} cannot be halved evenly. The odd chip goes to the high half: ${v.money(high)} against ${v.money(low)}.`,
    de: ({ high, low }, v) =>
      `${v.money(high + low)} lässt sich nicht glatt halbieren. Der übrige Chip geht an die High-Hälfte: ${v.money(high)} zu ${v.money(low)}.`,
  },
  'low.scoop': {
    en: ({ player }, v) => `${v.Does(player, 'win', 'wins')} both halves of this pot, high and low: a scoop.`,
    de: ({ player }, v) =>
      `${v.Does(player, 'gewinnst', 'gewinnt')} beide Hälften dieses Pots, High und Low: ein Scoop.`,
  },
  'record.rake': {
    en: ({ rake, left }, v) =>
      `The room takes ${v.money(rake)} in rake and fees first, which leaves ${v.money(left)} to win.`,
    de: ({ rake, left }, v) =>
      `Der Anbieter behält ${v.money(rake)} als Rake und Gebühren. Zu gewinnen bleibt ein Betrag von ${v.money(left)}.`,
  },
  'record.rake/added': {
    en: ({ amount }, v) => `The room added ${v.money(amount)} of its own to the main pot.`,
    de: ({ amount }, v) => `Der Anbieter hat ${v.money(amount)} in den Hauptpot gelegt.`,
  },
  'record.several-boards': {
    en: ({ boards }) =>
      `The players agreed to deal the rest of the board ${boards === 2 ? 'twice' : `${boards} times`}. Each board decides an equal part of the pot.`,
    de: ({ boards }) =>
      `Die Spieler lassen den Rest des Boards ${boards === 2 ? 'zweimal' : `${boards}-mal`} austeilen. Jedes Board entscheidet über einen gleich großen Teil des Pots.`,
  },
  'record.cash-out': {
    en: ({ player, amount }, v) =>
      `${v.Who(player)} sold the hand to the room${amount > 0 ? ` for ${v.money(amount)}` : ''}. The cards still divide the pot, and the room keeps whatever this hand wins.`,
    de: ({ player, amount }, v) =>
      `${v.Does(player, 'hast', 'hat')} das Blatt${amount > 0 ? ` für ${v.money(amount)}` : ''} an den Anbieter verkauft. Über den Pot entscheiden trotzdem die Karten; was dieses Blatt gewinnt, behält der Anbieter.`,
  },
};
