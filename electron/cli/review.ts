import { createReadStream } from 'node:fs';
import { fileFault } from '../transfer/files/faults';
import { handsIn } from '../transfer/files/hands-in';
import { locate } from '../transfer/files/paths';
import { readHand, type Reading } from '#engine/histories/read';
import { PROFILES, type ProfileId } from '#engine/games/house-rules';
import { READ_FAULTS } from '#engine/histories/words';
import { transcript } from '#engine/review/words/transcript';
import { type Fault, faultJson, faultLine } from './faults';
import { EXIT, type OutputOptions, printError, printJson, printLines } from './output';
import { reviewJson } from './review-json';
import { CLI_TEXT } from './text';

interface ReviewOptions extends OutputOptions {
  rules?: ProfileId;
  hand?: string;
}

type Result = { id: string | null } & (Extract<Reading, { ok: true }> | { ok: false; fault: Fault });

export async function review(files: string[], options: ReviewOptions): Promise<number> {
  let refused = false;
  let found = false;
  for (const file of files) {
    for await (const result of resultsIn(file, options)) {
      if (options.hand !== undefined && result.id !== null && result.id !== options.hand) continue;
      found = true;
      refused ||= !result.ok;
      await print(file, result, options);
    }
  }
  if (!found) printError(CLI_TEXT.noSuchHand[options.lang](options.hand ?? ''));
  return refused || !found ? EXIT.refused : EXIT.fine;
}

/** A fault of the file as a whole has no id. */
async function* resultsIn(file: string, { rules }: ReviewOptions): AsyncGenerator<Result> {
  let position = 0;
  try {
    for await (const hands of handsIn(createReadStream(locate(file)))) {
      for (const hand of hands) {
        const reading = readHand(hand, rules && PROFILES[rules]);
        if (!reading) continue;
        position++;
        yield { ...reading, id: reading.label ?? String(position) };
      }
    }
    if (position === 0) yield { id: null, ok: false, fault: { kind: 'unreadable', message: READ_FAULTS.noHands() } };
  } catch (error) {
    yield { id: null, ok: false, fault: { kind: 'unreadable', message: fileFault(error) } };
  }
}

async function print(file: string, result: Result, { json, lang }: ReviewOptions): Promise<void> {
  const { id } = result;
  if (result.ok) {
    const { record, replayed } = result;
    if (json) await printJson({ file, id, ok: true, ...reviewJson(record, replayed, lang) });
    else await printLines([`── ${file} ──`, ...transcript(record, replayed, lang), '']);
  } else if (json) {
    await printJson({ file, id, ok: false, error: faultJson(result.fault, lang) });
  } else {
    printError(faultLine(file, id, result.fault, lang));
  }
}
