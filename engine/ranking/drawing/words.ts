import type { Translated } from '../../language';
import type { KeepReason } from './keep';

export const KEEP_REASONS: Record<KeepReason, Translated> = {
  pat: {
    en: 'All five cards are part of the hand, so any draw would break it.',
    de: 'Alle fünf Karten gehören zum Blatt; jeder Tausch würde es zerstören.',
  },
  'keep-made': {
    en: 'The cards of matching rank stay, and the others are exchanged.',
    de: 'Die Karten mit gleichem Wert bleiben, der Rest wird getauscht.',
  },
  'flush-draw': {
    en: 'Four cards share a suit, and a fifth would make a flush.',
    de: 'Vier Karten haben dieselbe Farbe; eine fünfte ergäbe einen Flush.',
  },
  'straight-draw': {
    en: 'Four cards are in a row, and one more would make a straight.',
    de: 'Vier Karten liegen in Folge; eine weitere ergäbe eine Straße.',
  },
  'keep-high': {
    en: 'The hand has no pair, so only its highest card or two stay.',
    de: 'Das Blatt hat kein Paar, also bleiben nur die ein oder zwei höchsten Karten.',
  },
  'best-draw': {
    en: 'Of the draws compared, this one most often beats typical hands.',
    de: 'Von den verglichenen Möglichkeiten schlägt diese typische Blätter am häufigsten.',
  },
  'pat-low': {
    en: 'This is a good low. A draw would seldom improve it, and often spoil it.',
    de: 'Das ist ein gutes Low. Ein Tausch würde es selten verbessern und oft verderben.',
  },
  'pat-ahead': {
    en: 'This low is not strong, but it is made, and more often than not it beats a hand that still has to draw.',
    de: 'Dieses Low ist nicht stark, aber fertig, und meist schlägt es ein Blatt, das noch tauschen muss.',
  },
  'pat-no-draw': {
    en: 'This low is not strong, but a draw would more likely make it worse than better.',
    de: 'Dieses Low ist nicht stark, aber ein Tausch würde es eher schlechter als besser machen.',
  },
  'pat-badugi': {
    en: 'Four suits and four ranks make a badugi. A draw of one card would bring it back only about one time in five.',
    de: 'Vier Farben und vier Werte ergeben ein Badugi. Wer eine Karte tauscht, bekommt es nur etwa jedes fünfte Mal wieder.',
  },
  'break-early': {
    en: 'The hand is made, but weak. The other cards are low and there are draws to come, so the highest card goes.',
    de: 'Das Blatt ist fertig, aber schwach. Die übrigen Karten sind niedrig und es wird noch öfter getauscht, also wird die höchste abgelegt.',
  },
  'break-behind': {
    en: 'An opponent stood pat and probably holds better, so the highest card goes.',
    de: 'Ein Gegner hat nicht getauscht und hält wohl Besseres, also wird die höchste Karte abgelegt.',
  },
  'break-spoiled': {
    en: 'A straight or a flush counts against a hand here, so one card must go.',
    de: 'Eine Straße oder ein Flush zählt hier gegen das Blatt, also muss eine Karte weg.',
  },
  'avoid-straight': {
    en: 'Low cards in a row too often end in a straight, which counts against the hand. So one of them goes too.',
    de: 'Niedrige Karten in Folge enden zu oft in einer Straße, und die zählt gegen das Blatt. Also wird auch eine von ihnen abgelegt.',
  },
  'avoid-flush': {
    en: 'Four cards of one suit risk a flush, for an eight low at best. So the eight goes too.',
    de: 'Vier Karten einer Farbe riskieren einen Flush und ergeben bestenfalls ein Achter-Low. Also wird auch die Acht abgelegt.',
  },
  'keep-low': {
    en: 'Only cards for a good low stay, one of each rank: an eight at most in 2-7, a seven at most in A-5. The fewer stay, the lower they should be.',
    de: 'Es bleiben nur Karten für ein gutes Low, von jedem Wert eine: bei 2-7 höchstens eine Acht, bei A-5 höchstens eine Sieben. Je weniger bleiben, desto niedriger sollten sie sein.',
  },
  'keep-deuce': {
    en: 'The lowest cards stay, one of each rank. The two matters most: there is no seven low without it.',
    de: 'Die niedrigsten Karten bleiben, von jedem Wert eine. Am wichtigsten ist die Zwei: Ohne sie gibt es kein Siebener-Low.',
  },
  'keep-for-last': {
    en: 'No draw follows this one, so a middling card stays too: each further new card could be high or make a pair.',
    de: 'Danach wird nicht mehr getauscht, also bleibt auch eine mittlere Karte: Jede weitere neue könnte hoch sein oder ein Paar bilden.',
  },
  'keep-suits': {
    en: 'Low cards stay if they differ in both suit and rank. Three together may reach higher than one or two, and the more so the fewer draws are left.',
    de: 'Niedrige Karten bleiben, wenn sie sich in Farbe und Wert unterscheiden. Drei passende dürfen höher sein als ein oder zwei, und zwar umso mehr, je seltener noch getauscht wird.',
  },
  'keep-nothing': {
    en: 'No card is low enough to build on, so all of them go.',
    de: 'Keine Karte ist niedrig genug, um darauf aufzubauen, also werden alle abgelegt.',
  },
};
