/** What the list can be filtered and sorted by. */
export const FIELD_NAMES = {
  date: { en: 'Date', de: 'Datum' },
  game: { en: 'Game', de: 'Spiel' },
  limit: { en: 'Limit', de: 'Limit' },
  source: { en: 'Source', de: 'Quelle' },
  result: { en: 'Result', de: 'Ergebnis' },
  pot: { en: 'Pot', de: 'Pot' },
  player: { en: 'Player', de: 'Spieler' },
  finalHand: { en: 'Final hand', de: 'Blatt am Ende' },
};
