import type { HandView } from '../hand/view';
import { distinct } from '../lists';
import { type Quiz, quizAt, type QuizTopic, topicsAt } from './quiz';
import type { Moment } from './scene';
import { heroOf, type Practice, replayPractice } from '../session/practice';

const momentOf = (practice: Practice): Moment => ({
  ...replayPractice(practice),
  hero: heroOf(practice),
  money: practice.record.info,
});

export function quizOf(practice: Practice): Quiz | null {
  return quizAt(momentOf(practice), practice.asked);
}

/** Closes questions for the rest of the deal: by default all that are open now. */
export function withAsked(practice: Practice, topics: QuizTopic[] = topicsAt(momentOf(practice))): Practice {
  const { asked = [] } = practice;
  if (topics.every((topic) => asked.includes(topic))) return practice;
  return { ...practice, asked: distinct([...asked, ...topics]) };
}

/** While the learner is still to be asked who wins, no rival's hand is named, and at the showdown no hand at all. */
export function withoutHandNames(view: HandView, practice: Practice): HandView {
  if (view.over || practice.asked?.includes('high')) return view;
  const atShowdown = replayPractice(practice).state.phase === 'showdown';
  const players = view.players.map((player, index) =>
    player.folded || (index === heroOf(practice) && !atShowdown) ? player : { ...player, hand: null },
  );
  return { ...view, players };
}
