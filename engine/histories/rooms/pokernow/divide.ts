import { at, distinct } from '../../../lists';
import type { HandText } from '../../format';
import { MAX_HAND_CHARACTERS } from '../../splitter';
import { BIG_BLIND, HAND_END, HAND_START, OWNER, STACKS } from './entries';
import { ownersOf } from './owner';
import { headingFor, isHeading, type Row, rowsOf, WHOLE_ORDER } from './rows';

/** Cards may be shown after a hand has ended. */
const LATE_SHOW = /^".*" shows a /;
const PLAY = /^".*" (?:posts|folds|checks|calls|bets|raises|collected)\b/;

/** Cuts a log into its hands, oldest first. Each has the log's heading, and what the other hands tell, as context. */
export function divideLog(lines: readonly string[], firstLine: number): Omit<HandText, 'format'>[] {
  const skipped = isHeading(at(lines, 0)) ? 1 : 0;
  const heading = skipped ? at(lines, 0) : headingFor(at(lines, 0));
  const rows = rowsOf(heading, lines.slice(skipped), (index) => firstLine + skipped + index);
  const stated = new Set(rows.filter(({ entry }) => entry.startsWith(OWNER) || entry.startsWith(BIG_BLIND)));
  const hands = handsIn(inOrderOfPlay(withoutCopies(rows.filter((row) => !stated.has(row)))));
  const owners = ownersOf(hands);
  const blinds = hands.map(bigBlindIn);
  let latestBlind = blinds.find(Boolean);
  // Those of a stored hand say nothing about any other.
  const kept = hands.length === 1 ? [...stated].slice(0, 2).map(({ entry }) => entry) : [];
  return hands.map((hand, index) => {
    const owner = owners[index];
    latestBlind = blinds[index] ?? latestBlind;
    // A bomb pot has no blinds, but is played at the table's stakes.
    const facts = [owner && OWNER + owner, !blinds[index] && latestBlind && BIG_BLIND + latestBlind, ...kept];
    const text = hand.map((row) => row.text).join('\n');
    return {
      text,
      firstLine: at(hand, 0).line,
      lineNumbers: hand.map(({ line }) => line),
      context: [heading, ...distinct(facts).flatMap((fact) => (fact ? rowSaying(fact, heading) : []))].join('\n'),
      oversized: text.length > MAX_HAND_CHARACTERS,
    };
  });
}

function bigBlindIn(hand: Row[]): string | undefined {
  const post = hand.find(({ entry }) => entry.includes('" posts a big blind of '));
  return /(?<= of )[\d.,]{1,30}$/.exec(post?.entry ?? '')?.[0];
}

function rowSaying(entry: string, heading: string): string {
  return heading.replace(/[^,;\t|]+/g, (name) =>
    /^\W*entry\W*$/i.test(name) ? `"${entry.replaceAll('"', '""')}"` : '',
  );
}

/** Each row has a number of its own. One that different entries share was rounded, and tells nothing. */
function withoutCopies(rows: Row[]): Row[] {
  const firsts = new Map<string, Row>();
  const rounded = new Set<string>();
  for (const row of rows) {
    const first = firsts.get(row.order);
    if (!first) firsts.set(row.order, row);
    else if (first.entry !== row.entry) rounded.add(row.order);
  }
  return rows.filter((row) => firsts.get(row.order) === row || rounded.has(row.order) || !WHOLE_ORDER.test(row.order));
}

/** A spreadsheet rounds `order` to a few digits. The time then decides, and after it the place in the file. */
function inOrderOfPlay(rows: Row[]): Row[] {
  const direction = isNewestFirst(rows) ? -1 : 1;
  let [order, time] = [0, 0];
  const keyed = rows.map((row) => {
    // A damaged row stays beside the one before it.
    order = Number(row.order.replace(',', '.')) || Number(row.order.replace(/\D/g, '')) || order;
    time = (row.at.endsWith('Z') && Date.parse(row.at)) || time;
    return { row, order, time };
  });
  keyed.sort((a, b) => a.order - b.order || a.time - b.time || direction * (a.row.line - b.row.line));
  return keyed.map(({ row }) => row);
}

/** A hand's stacks are logged just after its start, and in the same instant. */
function isNewestFirst(rows: Row[]): boolean {
  const start = rows.find(({ entry }) => HAND_START.test(entry));
  if (!start) return true;
  const stacks = rows.filter((row) => row.at === start.at && STACKS.test(row.entry));
  const [nearest] = stacks.map(({ line }) => line - start.line).sort((a, b) => Math.abs(a) - Math.abs(b));
  return (nearest ?? -1) < 0;
}

/** Play without a start makes a hand too, so that it is refused and not passed over. */
function handsIn(rows: Row[]): Row[][] {
  const hands: Row[][] = [];
  let ended = true;
  for (const row of rows) {
    const { entry, fault } = row;
    const isPlay = (): boolean =>
      HAND_END.test(entry) || STACKS.test(entry) || (PLAY.test(entry) && !entry.endsWith(' bounty'));
    if (HAND_START.test(entry) || (ended && (isPlay() || (fault && /ing hand #/.test(row.text))))) {
      hands.push([]);
      ended = false;
    }
    if (!ended || LATE_SHOW.test(entry)) hands.at(-1)?.push(row);
    ended ||= HAND_END.test(entry);
  }
  return hands;
}
