import type { z } from 'zod';

/** A group of calls names, for each, its argument and its answer. */
export type Group<Calls> = { [Name in keyof Calls]: [unknown, unknown] };

export type ArgumentsOf<Calls extends Group<Calls>> = { [Name in keyof Calls]: z.ZodType<Calls[Name][0]> };
export type HandlersOf<Calls extends Group<Calls>> = {
  [Name in keyof Calls]: (argument: Calls[Name][0]) => Calls[Name][1] | Promise<Calls[Name][1]>;
};
