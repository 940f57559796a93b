import { GAMES } from '../../games/games';
import { type GameAtLimit, type RotationId, ROTATIONS } from '../../games/rotations';
import type { Translated } from '../../language';
import { at } from '../../lists';
import { LIMIT_NAMES } from '../../words/games';
import { bareTable, numbersIn, type Puzzle, type Remark, sameSet, say, tableOf } from '../puzzle';
import type { Moment } from '../scene';

/** Which game of a mix follows the one on the table. */
export function askNextGame(moment: Moment, rotation: RotationId): Puzzle {
  const { name, games } = ROTATIONS[rotation];
  const { setup } = moment.state;
  const place = games.findIndex(({ game, limit }) => game === setup.game && limit === setup.limit);
  const [current, next] = [at(games, place), at(games, (place + 1) % games.length)];
  const nameOf = ({ game, limit }: GameAtLimit): Translated => {
    const isTwice = games.filter((each) => each.game === game).length > 1;
    return say(moment, (v) => GAMES[game].name + (isTwice ? ` (${LIMIT_NAMES[limit][v.language]})` : ''));
  };
  // In the order of play, the options would give the answer away.
  const choices = games.toSorted((a, b) => nameOf(a).en.localeCompare(nameOf(b).en, 'en'));
  const solution = [choices.indexOf(next)];

  const follows = (one: GameAtLimit, before: GameAtLimit): Translated => ({
    en: `${nameOf(one).en} follows ${nameOf(before).en}.`,
    de: `${nameOf(one).de} folgt auf ${nameOf(before).de}.`,
  });
  function whyNot(picked: GameAtLimit): Remark[] {
    const now = {
      en: `The game on the table is ${nameOf(current).en}, number ${place + 1} of ${games.length}.`,
      de: `Am Tisch läuft gerade ${nameOf(current).de}, Spiel ${place + 1} von ${games.length}.`,
    };
    const before = at(games, (games.indexOf(picked) + games.length - 1) % games.length);
    return [...(picked === current ? [] : [{ text: follows(picked, before) }]), { rule: 'mixed.order', text: now }];
  }

  return {
    question: {
      table: bareTable(moment),
      prompt: {
        en: `This table plays ${name} and is about to change games. Which comes next?`,
        de: `An diesem Tisch läuft ${name}, und gleich wird gewechselt. Welches Spiel kommt als nächstes?`,
      },
      form: { kind: 'options', several: false, options: choices.map(nameOf) },
    },
    solution,
    because: [{ rule: 'mixed.order', text: follows(next, current) }],
    marked: [],
    after: tableOf(moment),
    whyWrong: (answer) =>
      sameSet(numbersIn(answer), solution) ? null : whyNot(choices[numbersIn(answer)[0] ?? -1] ?? current),
  };
}
