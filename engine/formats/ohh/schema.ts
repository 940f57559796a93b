import { z } from 'zod';
import { READ_FAULTS } from '../../words/read-faults';
import { ReadError } from '../format';

const MAX_NESTING = 16;

const amount = z.union([
  z.number().min(0),
  z
    .string()
    .regex(/^\d+(\.\d+)?$/)
    .transform(Number),
]);
const optionalAmount = amount.nullish().transform((value) => value ?? 0);
const id = z.union([z.number(), z.string()]).transform(String);
const cards = z
  .union([z.array(z.string()).max(10), z.string().max(40)])
  .nullish()
  .transform((value) => [value ?? []].flat().join(' '));
/** For fields that decide nothing: a value that cannot be used is passed over. */
const note = id.optional().catch(undefined);

const action = z.object({ player_id: id.nullish(), action: z.string(), amount: optionalAmount, cards });
const win = z.object({ player_id: id, win_amount: optionalAmount, cashout_amount: optionalAmount });

const hand = z.object({
  site_name: note,
  game_number: note,
  start_date_utc: note,
  table_name: note,
  table_size: z.int().min(2).max(10).optional().catch(undefined),
  currency: note,
  hero_player_id: note,
  tournament: z.boolean().optional().catch(undefined),
  tournament_info: z.object({ name: note }).optional().catch(undefined),
  game_type: z.string(),
  bet_limit: z.object({ bet_type: z.string(), bet_cap: optionalAmount }),
  dealer_seat: z.int().min(0).max(99).nullish(),
  small_blind_amount: optionalAmount,
  big_blind_amount: optionalAmount,
  players: z.array(z.object({ id, seat: z.int().min(0).max(99), name: id, starting_stack: amount })).max(20),
  rounds: z.array(z.object({ street: z.string(), cards, actions: z.array(action).max(1000).default([]) })).max(30),
  pots: z
    .array(
      z.object({
        amount: optionalAmount,
        rake: optionalAmount,
        jackpot: optionalAmount,
        player_wins: z.array(win).default([]),
      }),
    )
    .default([]),
});

export type OhhHand = z.infer<typeof hand>;

/** `text` starts at the key `"ohh"`. What follows the key's object is no part of the hand. */
export function parseOhh(text: string): OhhHand {
  const { data, error } = hand.safeParse(parseJson(firstObject(text)), { reportInput: true });
  if (data) return data;
  const [issue] = error.issues;
  const field = issue?.path.join('.') ?? '';
  throw new ReadError(issue?.input === undefined ? READ_FAULTS.missingField(field) : READ_FAULTS.badField(field));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ReadError(READ_FAULTS.syntax('JSON', error instanceof Error ? error.message.slice(0, 80) : ''));
  }
}

function firstObject(text: string): string {
  const start = Math.max(0, text.indexOf('{'));
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if ((character === '}' || character === ']') && --depth === 0) return text.slice(start, index + 1);
    if (depth > MAX_NESTING) throw new ReadError(READ_FAULTS.tooDeep(MAX_NESTING));
  }
  return text.slice(start);
}
