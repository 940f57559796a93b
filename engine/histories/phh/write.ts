import { stringify } from 'smol-toml';
import type { Chips } from '../../chips';
import { hasButton } from '../../games/definition';
import { GAMES } from '../../games/games';
import type { HandRecord } from '../../hand/record';
import { finishingStacks, type Replayed } from '../../hand/replay';
import { toAmount } from '../../words/money';
import type { Annotation } from '../csv';
import { strayShows, withDiscardsFirst } from './action-order';
import { ASIDE, writeAction } from './actions';
import { EXTENSION, withoutUndefined, writeExtension } from './extension';
import { forcedBetsIn } from './forced-lists';
import { writeInfo } from './info';
import { forcedListsOf } from './portability';
import { isStandardVariant, variantCode } from './variants';

/** Characters that are legal in TOML strings, but that terminals obey or readers take for spacing. */
const RISKY = /[\u007F-\u00A0\u2007-\u200F\u2028-\u202F\u2066-\u2069\uFEFF]/g;

/** One hand as PHH; with `position`, as that table of a PHHS file. */
export function writePhh(record: HandRecord, { state }: Replayed, position?: number, annotation?: Annotation): string {
  const { info, setup, actions } = record;
  const { game, limit, stakes, players } = setup;
  const amount = (chips: Chips | null): number => (chips === null ? Infinity : toAmount(chips, info.unit));
  const lists = forcedListsOf(record);
  const { antes, blinds, trimmed } = lists;
  const hasBlinds = hasButton(GAMES[game]);
  const fixed = limit === 'fixed-limit';
  const fields = withoutUndefined({
    variant: variantCode(game, limit),
    ante_trimming_status: trimmed,
    antes: antes.map(amount),
    blinds_or_straddles: hasBlinds ? blinds.map(amount) : undefined,
    bring_in: hasBlinds ? undefined : amount(stakes.bringIn),
    small_bet: fixed ? amount(stakes.smallBet) : undefined,
    big_bet: fixed ? amount(stakes.bigBet) : undefined,
    min_bet: fixed ? undefined : amount(stakes.smallBet),
    starting_stacks: players.map(({ stack }) => amount(stack)),
    players: players.map(({ name }) => name),
    seats: players.map(({ seat }) => seat),
    ...writeInfo(info, setup),
    finishing_stacks: state.settlement ? finishingStacks(state).map(amount) : undefined,
    _unit: info.unit,
  });
  const isStandard = isStandardVariant(setup);
  const ordered = isStandard ? withDiscardsFirst(actions) : actions;
  const stray = strayShows(isStandard ? actions : []);
  const isReordered = ordered.some((action, index) => action !== actions[index]);
  const order = isReordered ? actions.map((action) => ordered.indexOf(action)) : undefined;
  const extension = writeExtension(record, { ...forcedBetsIn(game, lists), order }, annotation);
  // The actions come last, so that a file that is cut off anywhere is refused, and not read without its rake.
  const toml = [
    stringify(position === undefined ? fields : { [position]: fields }).trimEnd(),
    `${EXTENSION} = ${inlineTable(extension)}`,
    stringify({
      actions: ordered.flatMap((action) =>
        action.type === 'rerun' ? [] : (stray.has(action) ? ASIDE : '') + writeAction(action, info.unit),
      ),
    }),
  ].join('\n');
  return `${toml.trimEnd().replace(RISKY, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n\n`;
}

/** The library writes a table in one line only inside nested lists. */
function inlineTable(table: object): string {
  const toml = stringify({ nested: [[table]] });
  return toml.slice(toml.indexOf('{'), toml.lastIndexOf('}') + 1);
}
