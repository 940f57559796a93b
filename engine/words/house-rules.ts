import type { HouseRule, HouseRules, ProfileId } from '../games/house-rules';
import type { Language, Translated } from '../language';

type HouseWords = { [Rule in HouseRule]: { title: Translated; choices: Record<HouseRules[Rule], Translated> } };

const OPEN_PAIR_CHOICES = {
  allowed: { en: 'allows the big bet', de: 'erlaubt die Big Bet' },
  'not-allowed': { en: 'changes nothing', de: 'ändert nichts' },
};

export const HOUSE_WORDS: HouseWords = {
  button: {
    title: { en: 'Button after a player leaves', de: 'Button, wenn jemand ausscheidet' },
    choices: {
      moving: { en: 'moves to the next player', de: 'geht zum nächsten Spieler' },
      dead: { en: 'may stay on an empty seat', de: 'darf auf einem leeren Platz liegen' },
    },
  },
  headsUpBlinds: {
    title: { en: 'Button with two players', de: 'Button bei zwei Spielern' },
    choices: {
      'button-small': { en: 'posts the small blind', de: 'setzt den Small Blind' },
      'button-big': { en: 'posts the big blind', de: 'setzt den Big Blind' },
    },
  },
  anteOrBlindFirst: {
    title: { en: 'A short stack pays first', de: 'Ein knapper Stack zahlt zuerst' },
    choices: { ante: { en: 'the ante', de: 'das Ante' }, blind: { en: 'the blind', de: 'den Blind' } },
  },
  raiseCap: {
    title: { en: 'Raises in a round', de: 'Erhöhungen pro Setzrunde' },
    choices: {
      standard: { en: 'three, with a single draw four', de: 'drei, bei nur einem Tausch vier' },
      three: { en: 'always three', de: 'immer drei' },
      four: { en: 'always four', de: 'immer vier' },
    },
  },
  capHeadsUp: {
    title: { en: 'Cap with two players left', de: 'Cap bei nur noch zwei Spielern' },
    choices: { lifted: { en: 'is lifted', de: 'wird aufgehoben' }, kept: { en: 'stays', de: 'bleibt' } },
  },
  limitShortAllIn: {
    title: { en: 'An all-in counts as a raise from', de: 'Ein All-in zählt als Erhöhung ab' },
    choices: {
      'half-bet': { en: 'half a bet', de: 'einem halben Einsatz' },
      'full-bet': { en: 'a full bet', de: 'einem vollen Einsatz' },
    },
  },
  potLimitBlinds: {
    title: { en: 'For the pot size, the small blind', de: 'Für die Potgröße zählt der Small Blind' },
    choices: {
      'true-size': { en: 'counts as it is', de: 'mit seinem Wert' },
      'small-as-big': { en: 'counts as a big blind', de: 'wie ein Big Blind' },
    },
  },
  foldWithoutBet: {
    title: { en: 'Folding when a check is free', de: 'Passen, obwohl Checken möglich ist' },
    choices: {
      'not-offered': { en: 'not offered', de: 'nicht angeboten' },
      allowed: { en: 'allowed', de: 'erlaubt' },
    },
  },
  allInFaceUp: {
    title: { en: 'Hands after an all-in', de: 'Blätter nach einem All-in' },
    choices: {
      always: { en: 'are turned face up', de: 'werden aufgedeckt' },
      optional: { en: 'may be mucked', de: 'dürfen abgeworfen werden' },
    },
  },
  studTie: {
    title: { en: 'Equal upcards act', de: 'Bei gleichen offenen Karten entscheidet' },
    choices: { suit: { en: 'by suit', de: 'die Farbe' }, seat: { en: 'by seat', de: 'der Sitzplatz' } },
  },
  openPair: { title: { en: 'An open pair', de: 'Ein offenes Paar' }, choices: OPEN_PAIR_CHOICES },
  openPairHiLo: {
    title: { en: 'An open pair in Hi-Lo', de: 'Ein offenes Paar bei Hi-Lo' },
    choices: OPEN_PAIR_CHOICES,
  },
  oddChipStud: {
    title: { en: 'The odd chip goes by', de: 'Über den übrigen Chip entscheidet' },
    choices: {
      'all-cards': { en: 'the best of all cards held', de: 'die beste aller eigenen Karten' },
      'five-played': { en: 'the highest card played', de: 'die höchste gespielte Karte' },
      seat: { en: 'seat', de: 'der Sitzplatz' },
    },
  },
  studShortDeck: {
    title: { en: 'When the deck runs short', de: 'Wenn der Talon knapp wird' },
    choices: {
      reshuffle: { en: 'burn cards go back in', de: 'Burn-Karten einmischen' },
      'reshuffle-with-spare': {
        en: 'burn cards go back in, if two are spare',
        de: 'Burn-Karten einmischen, wenn zwei übrig bleiben',
      },
      'common-card': { en: 'always a common card', de: 'immer eine Gemeinschaftskarte' },
    },
  },
  commonCardOrder: {
    title: { en: 'A common card', de: 'Eine Gemeinschaftskarte' },
    choices: {
      'sixth-street': { en: 'does not change who acts first', de: 'ändert nicht, wer beginnt' },
      'best-hand': { en: 'counts for who acts first', de: 'zählt dafür, wer beginnt' },
    },
  },
  drawFive: {
    title: { en: 'Five new cards come', de: 'Fünf neue Karten gibt es' },
    choices: {
      'at-once': { en: 'at once', de: 'auf einmal' },
      'four-then-one': { en: 'as four, then one at the end', de: 'erst vier, die fünfte zuletzt' },
    },
  },
  shortDeckTrips: {
    title: { en: 'Three of a kind in Short Deck', de: 'Ein Drilling bei Short Deck' },
    choices: {
      'straight-first': { en: 'loses to a straight', de: 'verliert gegen eine Straße' },
      'trips-first': { en: 'beats a straight', de: 'schlägt eine Straße' },
    },
  },
  shortDeckBlinds: {
    title: { en: 'Forced bets in Short Deck', de: 'Pflichteinsätze bei Short Deck' },
    choices: {
      'button-blind': { en: 'antes and a button blind', de: 'Antes und ein Button Blind' },
      blinds: { en: 'small and big blind', de: 'Small Blind und Big Blind' },
    },
  },
};

export const PROFILE_NAMES: Record<ProfileId, Translated> = {
  default: { en: 'Standard', de: 'Standard' },
  roberts: { en: 'Robert’s Rules', de: 'Robert’s Rules' },
  tda: { en: 'Tournament (TDA)', de: 'Turnier (TDA)' },
};

export function choiceName(rule: HouseRule, choice: string, language: Language): string {
  const choices: Record<string, Translated> = HOUSE_WORDS[rule].choices;
  return choices[choice]?.[language] ?? choice;
}

/** "Raises in a round: always four". */
export function houseRuleName(rule: HouseRule, house: HouseRules, language: Language): string {
  return `${HOUSE_WORDS[rule].title[language]}: ${choiceName(rule, house[rule], language)}`;
}
