import type { z } from 'zod';

/** Something that the window may ask for. The window is not trusted, so its argument must pass the schema. */
export interface Call<Argument = unknown, Answer = unknown> {
  schema: z.ZodType<Argument>;
  /** Only its type is used. */
  answer?: Answer;
}

export type Calls = Record<string, Call>;
export type ArgumentOf<Of extends Call> = z.output<Of['schema']>;
export type AnswerOf<Of extends Call> = Exclude<Of['answer'], undefined>;

export type HandlersOf<Group extends Calls> = {
  [Name in keyof Group]: (argument: ArgumentOf<Group[Name]>) => AnswerOf<Group[Name]> | Promise<AnswerOf<Group[Name]>>;
};

/** A call's one declaration. The window's types, the handler's and the check all follow from it. */
export function takes<Argument>(schema: z.ZodType<Argument>): { answers<Answer>(): Call<Argument, Answer> } {
  return { answers: () => ({ schema }) };
}
