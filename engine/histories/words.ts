import type { Translated } from '../language';

const SHOWN_CHARACTERS = 60;

/** A piece of the file, short enough for a message. */
function quoted(text: string): Translated {
  const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
  return { en: `“${shown}”`, de: `„${shown}“` };
}

export const EXPECTED = {
  text: { en: 'text in quotes', de: 'ein Text in Anführungszeichen' },
  amount: { en: 'an amount of 0 or more', de: 'ein Betrag ab 0' },
  positive: { en: 'an amount above 0', de: 'ein Betrag über 0' },
  amounts: { en: 'a list with one amount for each player', de: 'eine Liste mit einem Betrag pro Spieler' },
  stacks: { en: 'a list of stacks above 0', de: 'eine Liste von Stacks über 0' },
  texts: { en: 'a list of texts in quotes', de: 'eine Liste von Texten in Anführungszeichen' },
  names: { en: 'a list with one name for each player', de: 'eine Liste mit einem Namen pro Spieler' },
  belowBet: { en: 'less than the small bet', de: 'kleiner als die Small Bet' },
};

/** Why a file, or a hand in it, cannot be read. */
export const READ_FAULTS = {
  noHands: (): Translated => ({
    en: 'No poker hand was found in it.',
    de: 'Darin wurde keine Pokerhand gefunden.',
  }),
  handTooLarge: (limit: number): Translated => ({
    en: `The hand is longer than ${limit.toLocaleString('en')} characters, far more than any real one.`,
    de: `Die Hand ist länger als ${limit.toLocaleString('de')} Zeichen, weit mehr als jede echte.`,
  }),
  syntax: (language: string, detail: string): Translated => ({
    en: `This is not valid ${language}, or it is cut off (${detail}).`,
    de: `Das ist kein gültiges ${language}, oder der Text ist abgeschnitten (${detail}).`,
  }),
  missingField: (field: string): Translated => ({
    en: `The field “${field}” is missing.`,
    de: `Das Feld „${field}“ fehlt.`,
  }),
  badField: (field: string, expected?: Translated): Translated => ({
    en: `The field “${field}” ${expected ? `must be ${expected.en}` : 'has a value that cannot be used'}.`,
    de: `Das Feld „${field}“ ${expected ? `muss ${expected.de} sein` : 'hat einen unbrauchbaren Wert'}.`,
  }),
  amountTooLarge: (most: number): Translated => ({
    en: `An amount is above ${most.toLocaleString('en')}, the most that Kicker counts with.`,
    de: `Ein Betrag liegt über ${most.toLocaleString('de')}. Mit größeren rechnet Kicker nicht.`,
  }),
  notWholeChips: (amount: number, unit: number): Translated => ({
    en: `The amount ${amount} is no multiple of the smallest chip, ${unit}.`,
    de: `Der Betrag ${amount} ist kein Vielfaches des kleinsten Chips (${unit}).`,
  }),
  badCard: (written: string): Translated => ({
    en: `${quoted(written).en} is not a card. Write a rank (2 to 9, T, J, Q, K, A) and a suit (c, d, h, s), as in Td.`,
    de: `${quoted(written).de} ist keine Karte. Erwartet werden Wert (2 bis 9, T, J, Q, K, A) und Farbe (c, d, h, s), etwa Td.`,
  }),
  badAction: (written: string): Translated => ({
    en: `${quoted(written).en} is not an action that Kicker knows.`,
    de: `${quoted(written).de} ist keine Aktion, die Kicker kennt.`,
  }),
  noSuchPlayer: (written: string): Translated => ({
    en: `${quoted(written).en} is not one of the hand’s players.`,
    de: `${quoted(written).de} spielt in dieser Hand nicht mit.`,
  }),
  otherGame: (name: string): Translated => ({
    en: `Kicker does not play ${quoted(name).en} yet.`,
    de: `${quoted(name).de} spielt Kicker noch nicht.`,
  }),
  otherRoom: (room: string): Translated => ({
    en: `Kicker does not read hands from ${room} yet.`,
    de: `Hände von ${room} liest Kicker noch nicht.`,
  }),
  otherLanguage: (room: string): Translated => ({
    en: `Kicker reads hands from ${room} only in English. Set the language of hand histories to English there.`,
    de: `Hände von ${room} liest Kicker nur auf Englisch. Stell dort die Sprache der Handverläufe auf Englisch um.`,
  }),
  drawWithoutDiscards: (): Translated => ({
    en: 'Open Hand History does not record discards, so Kicker cannot read draw games from it.',
    de: 'Open Hand History hält den Kartentausch nicht fest. Draw-Spiele kann Kicker daraus deshalb nicht lesen.',
  }),
  noOhhStart: (): Translated => ({
    en: 'The start of this hand is missing or damaged: in Open Hand History, a hand begins with “ohh” or “spec_version”.',
    de: 'Der Anfang dieser Hand fehlt oder ist beschädigt: In Open Hand History beginnt eine Hand mit „ohh“ oder „spec_version“.',
  }),
  cutOff: (): Translated => ({
    en: 'The hand is cut off: its text ends before its whole result is given.',
    de: 'Die Hand ist abgeschnitten: Ihr Text endet, bevor das ganze Ergebnis angegeben ist.',
  }),
  noTotal: (): Translated => ({
    en: 'The hand’s summary has no line with the total pot, so its rake is unknown.',
    de: 'In der Zusammenfassung der Hand fehlt die Zeile mit dem Pot, deshalb ist der Rake unbekannt.',
  }),
  tooManyLines: (limit: number): Translated => ({
    en: `The hand has more than ${limit.toLocaleString('en')} lines, far more than any real one.`,
    de: `Die Hand hat mehr als ${limit.toLocaleString('de')} Zeilen, weit mehr als jede echte.`,
  }),
  lineTooLong: (limit: number): Translated => ({
    en: `The line is longer than ${limit.toLocaleString('en')} characters, far more than any real one.`,
    de: `Die Zeile ist länger als ${limit.toLocaleString('de')} Zeichen, weit mehr als jede echte.`,
  }),
  unknownHeader: (): Translated => ({
    en: 'The hand’s first line is missing or damaged, or it is from a room that Kicker does not read yet.',
    de: 'Die erste Zeile der Hand fehlt oder ist beschädigt, oder die Hand stammt von einem Anbieter, den Kicker noch nicht liest.',
  }),
  unlikePokerStars: (room: string, cause: Translated): Translated => ({
    en: `Kicker reads hands from ${room || 'this room'} only if they are written like those from PokerStars. ${cause.en}`,
    de: `Hände von ${room || 'diesem Anbieter'} liest Kicker nur, wenn sie wie bei PokerStars geschrieben sind. ${cause.de}`,
  }),
  unseated: (written: string): Translated => ({
    en: `The player in ${quoted(written).en} is not in the list of seats.`,
    de: `Der Spieler in ${quoted(written).de} steht nicht in der Sitzliste.`,
  }),
  betBeforeBlinds: (name: string): Translated => ({
    en: `The text has a bet by ${name} before the blinds are posted, when nobody can bet yet.`,
    de: `Im Text steht ein Einsatz von ${name}, bevor die Blinds gesetzt sind. Da kann noch niemand setzen.`,
  }),
  namelessPlayer: (): Translated => ({
    en: 'A player has no name, so it is not clear who does what.',
    de: 'Ein Spieler hat keinen Namen, deshalb ist unklar, wer was tut.',
  }),
  sameName: (name: string): Translated => ({
    en: `Two players are called ${quoted(name).en}, so their actions cannot be told apart.`,
    de: `Zwei Spieler heißen ${quoted(name).de}, deshalb lassen sich ihre Aktionen nicht unterscheiden.`,
  }),
  boardIncomplete: (): Translated => ({
    en: 'The board was dealt more than once, but not all of its cards are given.',
    de: 'Das Board wurde mehrmals ausgeteilt, aber nicht alle Karten sind angegeben.',
  }),
  cashOutMissing: (): Translated => ({
    en: 'The summary names a cash-out, but no line says what it paid.',
    de: 'Die Zusammenfassung nennt einen Cash-out, aber keine Zeile nennt seinen Betrag.',
  }),
  cancelled: (): Translated => ({
    en: 'The room cancelled this hand, so there is nothing to replay.',
    de: 'Der Anbieter hat diese Hand abgebrochen, es gibt also nichts nachzuspielen.',
  }),
  noStakes: (): Translated => ({
    en: 'The hand does not name its stakes.',
    de: 'In der Hand fehlt die Höhe der Einsätze.',
  }),
  badSeats: (): Translated => ({
    en: 'The list of seats is missing or faulty: a hand needs 2 to 10 players, each with chips and a seat of their own.',
    de: 'Die Sitzliste fehlt oder ist fehlerhaft: Eine Hand braucht 2 bis 10 Spieler, jeden mit Chips und eigenem Platz.',
  }),
  badAmount: (written: string): Translated => ({
    en: `${quoted(written).en} is not an amount.`,
    de: `${quoted(written).de} ist kein Betrag.`,
  }),
  tooDeep: (limit: number): Translated => ({
    en: `The hand is nested more than ${limit} levels deep, far more than any real one.`,
    de: `Die Hand ist mehr als ${limit} Ebenen tief verschachtelt, weit mehr als jede echte.`,
  }),
  newerFormat: (version: number): Translated => ({
    en: `This hand was written by a newer Kicker (format ${version}). Update Kicker to read it.`,
    de: `Diese Hand stammt von einem neueren Kicker (Format ${version}). Aktualisiere Kicker, um sie zu lesen.`,
  }),
};
