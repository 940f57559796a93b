import type { GameId } from '../../games/games';
import type { Translated } from '../../language';
import { COURSE, FURTHER_CHAPTERS } from '../course/course';
import { HOLDEM } from '../course/holdem';
import { TOURNAMENTS } from '../course/tournaments';
import type { Chapter } from '../lesson';
import { AT_A_REAL_TABLE } from '../live/chapter';
import {
  type Activity,
  dealHands,
  doDrill,
  IMPORT_HANDS,
  OPEN_DECISION,
  OPEN_REVIEW,
  PASS_AUDITION,
  PLAY_TOURNAMENT,
  playHands,
  playMix,
  printSheet,
} from './activities';
import type { GoalId } from './goal-ids';

export interface GoalPart extends Omit<Chapter, 'lessons'> {
  /** It lies beyond the beginner's course. */
  further?: boolean;
  /** Activities, and the ids of lessons. */
  steps: (string | Activity)[];
}

/** A way through the lessons. A step uses only what earlier ones teach, and what the goal `takesForGranted`. */
export interface Goal {
  title: Translated;
  summary: Translated;
  /** The cards that it is pictured with. */
  emblem: string;
  /** Said once the path is done. */
  farewell: Translated;
  takesForGranted?: GoalId;
  /** The one game that it is about, if there is only one. */
  game?: GameId;
  parts: GoalPart[];
}

export const GOALS: Record<GoalId, Goal> = {
  saturday: {
    title: { en: 'Hold’em by Saturday', de: 'Hold’em bis Samstag' },
    emblem: 'AsKh',
    game: 'holdem',
    summary: {
      en: 'Never played? From the first card to a tournament like the one at your friends’ table.',
      de: 'Noch nie gespielt? Von der ersten Karte bis zu einem Turnier wie bei deinen Freunden.',
    },
    farewell: {
      en: 'You are ready for Saturday. A few drills the day before keep it fresh.',
      de: 'Du bist bereit für Samstag. Ein paar Übungen am Tag davor halten alles frisch.',
    },
    parts: [
      {
        title: { en: 'What wins', de: 'Was gewinnt' },
        steps: ['cards', 'pairs', 'straights', 'big-hands', 'best-five', 'kickers', 'ties'],
      },
      {
        title: { en: 'How a hand is played', de: 'So läuft eine Hand' },
        steps: [
          'blinds',
          'check-and-bet',
          'call-and-fold',
          'holdem-hand',
          'minimum-raise',
          'all-in',
          'side-pots',
          playHands('holdem'),
        ],
      },
      {
        title: AT_A_REAL_TABLE.title,
        steps: ['in-turn', 'say-it-first', 'one-chip', 'string-bets', 'dealing-at-home'],
      },
      {
        title: { en: 'The tournament', de: 'Das Turnier' },
        steps: ['levels', 'short-stack', 'places', 'bubble', 'heads-up', printSheet('holdem'), PLAY_TOURNAMENT],
      },
    ],
  },
  mixed: {
    title: { en: 'From Hold’em to the mixed games', de: 'Von Hold’em zu den Mixed Games' },
    emblem: 'Ac2d3sKh',
    summary: {
      en: 'You know Hold’em. Add Omaha, Stud, Razz and Hi-Lo, then play them in turn.',
      de: 'Hold’em kannst du. Lern Omaha, Stud, Razz und Hi-Lo dazu und spiel sie dann im Wechsel.',
    },
    farewell: {
      en: 'You can sit in at H.O.R.S.E. The draw games and 8-Game are among the lessons below.',
      de: 'Du kannst bei H.O.R.S.E. mitspielen. Die Draw-Spiele und 8-Game findest du unten bei den Lektionen.',
    },
    takesForGranted: 'saturday',
    parts: [
      {
        title: { en: 'Limits and Omaha', de: 'Limits und Omaha' },
        steps: [
          'fixed-limit',
          'pot-limit',
          'omaha-two',
          'omaha-hand',
          'reading-a-low',
          'two-halves',
          'quartered',
          playHands('omaha8'),
        ],
      },
      {
        title: { en: 'Stud', de: 'Stud' },
        steps: [
          'bring-in',
          'bring-in-suits',
          'completion',
          'stud-first',
          'open-pair',
          'stud-sizes',
          'stud-to-the-end',
          playHands('stud'),
        ],
      },
      {
        title: { en: 'Lows, and the mix', de: 'Lows und der Mix' },
        steps: [
          'stud-low',
          'stud-hi-lo-hand',
          'razz-low',
          'razz-pairs',
          'razz-order',
          'mixed-order',
          'mixed-switch',
          playMix('horse'),
        ],
      },
    ],
  },
  review: {
    title: { en: 'Review my online hands', de: 'Meine Online-Hände auswerten' },
    emblem: 'QcQd',
    game: 'holdem',
    summary: {
      en: 'You play Hold’em online. Bring in your hands, and learn to judge them as the coach does.',
      de: 'Du spielst online Hold’em. Hol deine Hände herein und lern, sie wie der Coach zu beurteilen.',
    },
    farewell: {
      en: 'Keep reviewing: the mistakes that the coach finds come back in Today’s practice, under Drills.',
      de: 'Bleib dran: Fehler, die der Coach findet, kommen bei den Übungen wieder.',
    },
    takesForGranted: 'saturday',
    parts: [
      { title: { en: 'Your hands', de: 'Deine Hände' }, steps: [IMPORT_HANDS, OPEN_REVIEW] },
      { title: { en: 'Before the flop', de: 'Vor dem Flop' }, steps: ['position', 'starting-hands', 'domination'] },
      {
        title: { en: 'After the flop', de: 'Nach dem Flop' },
        steps: ['outs', 'ranges', 'calling-a-range', 'value-bets', 'bluffs', 'draws', OPEN_DECISION],
      },
    ],
  },
  dealer: {
    title: { en: 'Become a dealer', de: 'Dealer werden' },
    emblem: '8c9dTs',
    summary: {
      en: 'You know Hold’em. Learn to run the table: deal, count, cut side pots and rule.',
      de: 'Hold’em kannst du. Lern, den Tisch zu leiten: geben, zählen, Pots teilen, entscheiden.',
    },
    farewell: {
      en: 'You have passed. Try another game or a rotation: the dealer’s box is under Drills.',
      de: 'Du hast bestanden. Probier ein anderes Spiel oder Mixed Games: „Als Dealer“ findest du unter „Üben“.',
    },
    takesForGranted: 'saturday',
    parts: [
      {
        title: { en: 'The routine', de: 'Die Handgriffe' },
        steps: ['dealer-routine', 'showdown', 'fixed-limit', 'pot-limit', 'counting-a-pot', doDrill('count-pile')],
      },
      {
        title: { en: 'The pots', de: 'Die Pots' },
        steps: ['short-all-in', 'cutting-side-pots', doDrill('side-pots'), 'odd-chips', 'last-pot-first', dealHands(1)],
      },
      {
        title: { en: 'Omaha, Hi-Lo and Stud', de: 'Omaha, Hi-Lo und Stud' },
        steps: [
          'omaha-two',
          'reading-a-low',
          'two-halves',
          'quartered',
          doDrill('hi-lo-split'),
          'bring-in',
          'completion',
          'stud-first',
          dealHands(2),
        ],
      },
      {
        title: { en: 'Rulings, and the audition', de: 'Entscheidungen und die Prüfung' },
        steps: [
          'silent-chips',
          doDrill('what-stands'),
          'dealing-slips',
          'dealer-rulings',
          'dealing-stud',
          dealHands(3),
          PASS_AUDITION,
        ],
      },
    ],
  },
  everything: {
    title: { en: 'Everything', de: 'Alles' },
    emblem: 'JsQsKsAs',
    summary: {
      en: 'Every lesson in order: the rules of all the games, tournaments, and how to play well.',
      de: 'Alle Lektionen der Reihe nach: die Regeln aller Spiele, Turniere und gutes Spiel.',
    },
    farewell: {
      en: 'That was every lesson. The drills keep them fresh.',
      de: 'Das waren alle Lektionen. Mit den Übungen bleiben sie frisch.',
    },
    parts: COURSE.map((chapter) => ({
      title: chapter.title,
      buildsOn: chapter.buildsOn,
      further: FURTHER_CHAPTERS.includes(chapter),
      steps: [...chapter.lessons.map(({ id }) => id), ...activitiesAfter(chapter)],
    })),
  },
};

function activitiesAfter(chapter: Chapter): Activity[] {
  if (chapter === HOLDEM) return [playHands('holdem')];
  return chapter === TOURNAMENTS ? [{ ...PLAY_TOURNAMENT, optional: true }] : [];
}
