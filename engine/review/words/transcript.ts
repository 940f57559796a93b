import { cardSymbols } from '../../cards/notation';
import { GAMES } from '../../games/games';
import type { HandEvent } from '../../hand/events';
import type { HandRecord } from '../../hand/record';
import type { Replayed } from '../../hand/replay';
import type { PotPart } from '../../hand/showdown/settlement';
import { inLanguage, type Language, listed } from '../../language';
import { at, indexesWhere } from '../../lists';
import { handName } from '../../ranking/rankings';
import { describeEvent } from '../../words/events';
import { explain } from '../../words/explain';
import { potName, tableName } from '../../words/games';
import { houseRuleName } from '../../words/house-rules';
import { firstTimeOnly, reasonsInLog } from '../../words/log';
import { beforeAmount, formatNet } from '../../words/money';
import { drawName, streetName } from '../../words/streets';
import { Voice } from '../../words/voice';
import { differencesOf, unusualHouseRules } from '../differences';
import { type BoardOutcome, type Outcome, outcomeOf } from '../outcome';
import { alsoBeaten } from './also-beaten';
import { describeDifference } from './differences';
import { explainNets } from './net';
import { MISREAD_TITLE, partPlace, shareName, shareText, UNFINISHED, verdictTitle } from './outcome';

const TEXT = {
  players: { en: 'Players', de: 'Spieler' },
  house: { en: 'Played under this house rule', de: 'Gespielt nach dieser Hausregel' },
  paidIn: { en: 'Paid in', de: 'Eingezahlt' },
  openTo: { en: 'Can win it', de: 'Im Rennen' },
  result: { en: 'Result', de: 'Ergebnis' },
  differences: { en: 'Where the file and the rules differ', de: 'Wo Datei und Regeln voneinander abweichen' },
  noLow: { en: 'no low', de: 'kein Low' },
  asAbove: { en: 'For the same reason as above.', de: 'Aus demselben Grund wie oben.' },
  misread: MISREAD_TITLE,
};

const DRAWING = new Set<HandEvent['type']>(['discard', 'drawn', 'reshuffle']);

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

export function voiceOf({ info, setup }: Pick<HandRecord, 'info' | 'setup'>, language: Language): Voice {
  return new Voice(language, { names: setup.players.map(({ name }) => name), hero: info.hero, money: info });
}

/** A whole hand as lines of text, street by street and with every reason. */
export function transcript(record: HandRecord, replayed: Replayed, language: Language): string[] {
  const { info, setup } = record;
  const v = voiceOf(record, language);
  const text = inLanguage(TEXT, language);
  const outcome = outcomeOf(replayed.state);
  const differences = differencesOf(record, replayed).map((difference) => describeDifference(difference, v));
  const seats = setup.players.map(({ name, stack }) => (stack === null ? name : `${name} (${v.money(stack)})`));
  return [
    [...(info.label ? [`Hand ${info.label}`] : []), tableName(setup, info, language)].join(' · '),
    ...(info.title ? [info.title] : []),
    `${text.players}: ${seats.join(', ')}`,
    ...unusualHouseRules(record).map((rule) => `${text.house}. ${houseRuleName(rule, setup.house, language)}.`),
    ...streetLines(record, replayed.events, v),
    ...(outcome ? outcomeLines(outcome, v) : ['', UNFINISHED[language]]),
    ...(differences.length > 0 ? ['', text.differences, ...indented(differences)] : []),
  ];
}

function streetLines({ setup }: HandRecord, events: HandEvent[], v: Voice): string[] {
  const lines: string[] = [];
  const game = GAMES[setup.game];
  let heading = '';
  const reasons = reasonsInLog(events, v);
  for (const [index, event] of events.entries()) {
    if (event.type === 'won') continue;
    const street = at(game.streets, event.street);
    const stage = DRAWING.has(event.type) && street.draw ? drawName : streetName;
    const title = event.type === 'showdown' || heading === 'Showdown' ? 'Showdown' : stage(game, street, v.language);
    if (title !== heading) lines.push('', (heading = title));
    lines.push(`  ${[describeEvent(event, v), ...at(reasons, index).map(({ words }) => words)].join(' ')}`);
  }
  return lines;
}

/** Each shown hand's cards that play, and what is easy to misread in it. */
export function shownHandLines({ hands }: BoardOutcome, v: Voice): string[] {
  const text = inLanguage(TEXT, v.language);
  const isNew = firstTimeOnly();
  const noLow = (why: string): string => (isNew(why) ? `${text.noLow}: ${why}` : text.noLow);
  return hands.flatMap(({ player, cards, best, whyNoLow, misreads }) => [
    `${v.Who(player)}: ${cardSymbols(cards)}`,
    ...best.flatMap((hand, share) =>
      hand ? [`  ${cardSymbols(hand.cards)}  ${share > 0 ? 'Low ' : ''}${handName(hand.value, v.language)}`] : [],
    ),
    ...(whyNoLow ? [`  ${noLow(explain(whyNoLow, v))}`] : []),
    ...misreads.map((ruling) => `  ${text.misread}: ${explain(ruling, v)}`),
  ]);
}

/** With a shared `isNew`, pots that the same hands decide are explained once. */
export function verdictLines(part: PotPart, v: Voice, isNew = firstTimeOnly()): string[] {
  const [decisive, ...others] = part.verdict.map((why) => explain(why, v));
  const further = part.comparisons.slice(1).map(({ why }) => alsoBeaten(why, part.verdict, v) ?? explain(why, v));
  const opening = decisive !== undefined && isNew(decisive) ? decisive : TEXT.asAbove[v.language];
  return [
    `${verdictTitle(part, v)}:`,
    ...indented([opening, ...[...others, ...further].filter(isNew), ...part.division.map((why) => explain(why, v))]),
  ];
}

function outcomeLines(outcome: Outcome, v: Voice): string[] {
  const { boards, pots, accounts } = outcome;
  const { language } = v;
  const text = inLanguage(TEXT, language);
  const lines = boards.flatMap((board, run) => {
    const title =
      board.cards.length > 0 ? [`Board${boards.length > 1 ? ` ${run + 1}` : ''}: ${cardSymbols(board.cards)}`] : [];
    return board.hands.length > 0 ? ['', ...title, ...indented(shownHandLines(board, v))] : [];
  });
  const isNew = firstTimeOnly();
  pots.forEach((pot, index) => {
    const payers = indexesWhere(pot.paidIn, (amount) => amount > 0).map((player) =>
      shareText({ player, amount: at(pot.paidIn, player) }, v),
    );
    const details = [
      `${text.paidIn}: ${payers.join(', ')}`,
      `${text.openTo}: ${v.who(pot.eligible)}`,
      ...pot.why.map((why) => explain(why, v)),
      ...pot.parts.flatMap((part) => {
        const where = boards.length > 1 ? partPlace(outcome, index, part, language) : '';
        const place = where && `${where}: `;
        const shares = listed(
          part.payouts.map((share) => shareText(share, v)),
          language,
        );
        return [...verdictLines(part, v, isNew), `  → ${place}${shares} (${shareName(part, language)})`];
      }),
    ];
    lines.push('', `${potName(index, pots.length, language)}: ${v.money(pot.amount)}`, ...indented(details));
  });
  const nets = accounts.map(
    ({ net }, player) => `${beforeAmount(v.Who(player))} ${formatNet(net, v.cast.money, language)}`,
  );
  return [...lines, '', `${text.result}: ${nets.join(', ')}`, ...indented(explainNets(accounts, v))];
}
