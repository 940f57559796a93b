import type { ForcedBetFigures } from '../../rulings/ruling';
import type { Wordings } from './wordings';

export const FORCED_BET_WORDS: Wordings<ForcedBetFigures> = {
  'chips.table-stakes': {
    en: ({ player, most }, v) =>
      `${v.Who(player)} can put in ${v.money(most)} at most: only chips that are on the table play.`,
    de: ({ player, most }, v) =>
      `${v.Does(player, 'kannst', 'kann')} höchstens ${v.money(most)} setzen: Es spielen nur die Chips, die auf dem Tisch liegen.`,
  },
  'button.heads-up': {
    en: ({ player }, v) =>
      `With only two players the button posts the small blind, and ${v.does(player, 'have', 'has')} the button.`,
    de: ({ player }, v) =>
      `Zu zweit setzt der Button den Small Blind, und ${v.does(player, 'hast', 'hat')} den Button.`,
  },
  'blind.positions': {
    en: ({ blind }) =>
      ({
        small: 'The first player left of the button must post this blind before the deal.',
        big: 'The player after the small blind must post this one.',
        'big-alone': 'It is this seat’s turn to post it. Nobody posts a small blind in this hand.',
      })[blind],
    de: ({ blind }) =>
      ({
        small: 'Wer als Erster links vom Button sitzt, muss diesen Blind vor dem Austeilen setzen.',
        big: 'Diesen Blind muss setzen, wer auf den Small Blind folgt.',
        'big-alone': 'Dieser Platz ist mit dem Big Blind an der Reihe. Einen Small Blind gibt es in dieser Hand nicht.',
      })[blind],
  },
  'blind.live': {
    en: ({ player, posted, toCall }, v) =>
      `${v.Whose(player)} blind of ${v.money(posted)} counts, so a call costs only ${v.money(toCall)} more.`,
    de: ({ posted, toCall }, v) =>
      `Der Blind von ${v.money(posted)} zählt mit, also kostet Mitgehen nur noch ${v.money(toCall)}.`,
  },
  'blind.big-option': {
    en: ({ player }, v) =>
      `Posting the big blind was not a turn. Nobody raised, so ${v.does(player, 'owe', 'owes')} nothing and may check or raise.`,
    de: ({ player }, v) =>
      `Den Big Blind zu setzen zählt nicht als Zug. Niemand hat erhöht, also ${v.inverted(player, 'darfst', 'darf')} checken oder erhöhen.`,
  },
  'short-deck.button-blind/option': {
    en: ({ player }, v) =>
      `Posting the button blind was not a turn. Nobody raised, so ${v.does(player, 'owe', 'owes')} nothing and may check or raise.`,
    de: ({ player }, v) =>
      `Den Button-Blind zu setzen zählt nicht als Zug. Niemand hat erhöht, also ${v.inverted(player, 'darfst', 'darf')} checken oder erhöhen.`,
  },
  'blind.short': {
    en: ({ player, due, bigBlind }, v) =>
      `${v.Who(player)} cannot cover ${v.money(due)} and ${v.verb(player, 'are', 'is')} all-in. The bet for the others is still ${v.money(bigBlind)}.`,
    de: ({ player, due, bigBlind }, v) =>
      `${v.Does(player, 'kannst', 'kann')} ${v.money(due)} nicht aufbringen und ${v.verb(player, 'bist', 'ist')} all-in. Für die anderen bleibt es beim Einsatz von ${v.money(bigBlind)}.`,
  },
  'ante.short': {
    en: ({ player, due, paid, most }, v) =>
      `${paid < due ? `The stack does not cover the ante of ${v.money(due)}.` : 'The ante takes the whole stack.'} ${v.Does(player, 'are', 'is')} still dealt in, and can win up to ${v.money(most)} from each player.`,
    de: ({ player, due, paid, most }, v) =>
      `${paid < due ? `Der Stack reicht nicht für das Ante von ${v.money(due)}.` : 'Das Ante kostet den ganzen Stack.'} ${v.Does(player, 'bekommst', 'bekommt')} trotzdem Karten und ${v.verb(player, 'kannst', 'kann')} von jedem bis zu ${v.money(most)} gewinnen.`,
  },
  'record.straddle': {
    en: ({ player, amount }, v) =>
      `A straddle is a voluntary blind. It makes the bet ${v.money(amount)}, and ${v.does(player, 'keep', 'keeps')} the option to raise.`,
    de: ({ player, amount }, v) =>
      `Ein Straddle ist ein freiwilliger Blind. Der Einsatz steigt auf ${v.money(amount)}, und ${v.does(player, 'darfst', 'darf')} später noch erhöhen.`,
  },
  'record.extra-blind': {
    en: ({ live }) =>
      live
        ? 'A player who joins or returns posts out of turn. It counts toward the wager.'
        : 'It makes up for a missed blind, and goes into the pot without counting toward the wager.',
    de: ({ live }) =>
      live
        ? 'Wer neu dazukommt oder zurückkehrt, setzt außer der Reihe. Der Betrag zählt als Einsatz.'
        : 'Das ersetzt einen verpassten Blind. Der Betrag geht in den Pot und zählt nicht als Einsatz.',
  },
  'record.cap': {
    en: ({ player, cap }, v) =>
      `${v.Does(player, 'have', 'has')} reached the table’s cap of ${v.money(cap)}, which counts as being all-in.`,
    de: ({ player, cap }, v) =>
      `${v.Does(player, 'hast', 'hat')} das Cap des Tisches von ${v.money(cap)} erreicht. Das zählt wie ein All-in.`,
  },
};
