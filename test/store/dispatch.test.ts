import { expect, test, vi } from 'vitest';
import { WordedError } from '#electron/failures';
import { APP_CALLS } from '#electron/contract/app';
import { ENGINE_CALLS } from '#electron/contract/engine-calls';
import { dispatcher } from '#electron/host/dispatch';
import { defaultConfig } from '#engine/session/table-config';

const allHandledBy = (handler: (argument: unknown) => unknown) =>
  dispatcher({ ...APP_CALLS, ...ENGINE_CALLS }, new Proxy({}, { get: () => handler }));
const PAGE = { filter: {}, order: 'date', descending: true, after: null };

test.each<[unknown, unknown]>([
  ['no.such-call', null],
  ['constructor', null],
  [['table.get'], null],
  ['table.open', { ...defaultConfig('holdem'), seats: 99 }],
  ['table.command', { revision: 1, command: { type: 'act', action: { type: 'board', cards: [1, 2, 3] } } }],
  ['table.play-on', { id: 1, actionCount: -1 }],
  ['hands.list', { ...PAGE, order: 'id; DROP TABLE hands' }],
  ['hands.list', { ...PAGE, filter: { minPot: NaN } }],
  ['hands.review', { id: '1', allCards: true }],
  ['hands.annotate', { id: 1, change: { tags: [''] } }],
  ['hands.delete', {}],
  ['hands.delete', { filter: { gmae: 'stud' } }],
  ['library.import', { paths: [] }],
  ['settings.change', { language: 'fr' }],
])('%j with %j reaches no handler', async (name, argument) => {
  const handler = vi.fn();
  expect(await allHandledBy(handler)(name, argument)).toMatchObject({ ok: false });
  expect(handler).not.toHaveBeenCalled();
});

test('a sound call gets its answer, and a failure comes back in words', async () => {
  expect(await allHandledBy((argument) => argument)('hands.list', PAGE)).toEqual({ ok: true, value: PAGE });
  const message = { en: 'No.', de: 'Nein.' };
  const failing = allHandledBy(() => Promise.reject(new WordedError(message)));
  expect(await failing('table.get', null)).toEqual({ ok: false, message });
});
