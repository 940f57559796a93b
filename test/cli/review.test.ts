import { describe, expect, test } from 'vitest';
import { example, kicker, kickerJson, tempFile } from '../support/kicker';

const KICKER = example('kicker.phh');
const TWO_HANDS = 'examples/misread-boards.phhs';
const SMALL_RAISE = KICKER.replace('p3 cbr 6', 'p3 cbr 3');

describe('the JSON of a hand', () => {
  test('it gives the players, the result and the price of every decision', () => {
    expect(kickerJson(['review', 'examples/side-pot.phh']).lines).toMatchObject([
      {
        file: 'examples/side-pot.phh',
        id: '1',
        ok: true,
        game: 'holdem',
        players: ['Mara', 'Jonas', 'Ilse'],
        decisions: [
          { player: 2, toCall: 2, minTo: 4, maxTo: 25 },
          { player: 0, toCall: 24, minTo: 48, maxTo: 200 },
          { player: 1, toCall: 23, minTo: 48, maxTo: 90 },
          { player: 0, toCall: 0, minTo: 2, maxTo: 175 },
          { player: 1, toCall: 65, minTo: null, maxTo: null },
        ],
        differences: [],
      },
    ]);
  });

  test('a posted bring-in is no decision', () => {
    const { decisions } = kickerJson(['review', 'examples/stud-open-pair.phh']).lines[0]!;
    expect((decisions as unknown[])[0]).toEqual({ player: 2, toCall: 2, minTo: 5, maxTo: 5 });
  });

  test('an unknown stack is null', () => {
    const file = tempFile('deep.phh', KICKER.replace('[200, 200, 200]', '[200, inf, 200]'));
    expect(kickerJson(['review', file]).lines).toMatchObject([{ finishingStacks: [199, null, 230] }]);
  });

  test('a wrong result in the file is named, and the engine’s stands', () => {
    const file = tempFile('wrong.phh', `${KICKER}finishing_stacks = [199, 230, 171]\n`);
    const differences = [expect.stringMatching(/Jonas with 230.* 171/), expect.stringMatching(/Ilse with 171.* 230/)];
    expect(kickerJson(['review', file]).lines).toMatchObject([{ collected: { Ilse: 59 }, differences }]);
  });
});

describe('options', () => {
  test('--hand picks a hand by its number, and fails if there is none', () => {
    expect(kickerJson(['review', TWO_HANDS, '--hand', '2']).lines).toMatchObject([{ id: '2', game: 'omaha' }]);
    const missing = kicker(['review', TWO_HANDS, '--hand', '9']);
    expect(missing).toEqual({ status: 1, stdout: '', stderr: 'No hand has the number 9.\n' });
  });

  test('--rules judges under a profile', () => {
    const under = (profile: string) => kickerJson(['review', 'examples/stud-open-pair.phh', '--rules', profile]);
    expect(under('roberts').status).toBe(0);
    expect(under('tda')).toMatchObject({ status: 1, lines: [{ error: { rule: 'stud.open-pair', action: 10 } }] });
  });

  test('--rules refuses what would otherwise be named as a departure', () => {
    const file = tempFile('small.phh', SMALL_RAISE);
    const differences = [expect.stringContaining('departs from the rules')];
    expect(kickerJson(['review', file])).toMatchObject({ status: 0, lines: [{ differences }] });
    expect(kickerJson(['review', file, '--rules', 'default'])).toMatchObject({
      status: 1,
      lines: [{ ok: false, error: { kind: 'illegal', rule: 'raise.minimum', action: 3, line: 11 } }],
    });
  });

  test('the language is the system’s, unless --lang names one', () => {
    const review = ['review', 'examples/kicker.phh'];
    expect(kicker([...review, '--lang', 'de']).stdout).toContain('Ilse erhöht auf 6.');
    expect(kicker(review, 'de_AT.UTF-8').stdout).toContain('Ilse erhöht auf 6.');
    expect(kicker([...review, '--lang', 'en'], 'de_AT.UTF-8').stdout).toContain('Ilse raises to 6.');
  });
});

describe('bad input', () => {
  const BAD: [string, string | Uint8Array, RegExp, string][] = [
    ['a bad card', KICKER.replace('d db 4c', 'd db 4x'), /line 13.*“4x” is not a card/, 'unreadable'],
    ['a card dealt twice', KICKER.replace('d db 4c', 'd db As'), /line 13.*A♠ appears twice/, 'illegal'],
    ['a bet beyond the stack', KICKER.replace('cbr 15', 'cbr 500'), /line 14.*186 at most/, 'illegal'],
    ['a missing field', KICKER.replace('min_bet = 2\n', ''), /line \d+.*“min_bet” is missing/, 'unreadable'],
    ['a file that is cut off', KICKER.slice(0, -20), /line 15.*cut off/, 'unreadable'],
    ['another game', KICKER.replace('"NT"', '"F5S"'), /line 2.*F5S/, 'unsupported'],
    ['an empty file', '', /No poker hand/, 'unreadable'],
    ['a picture', Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff, 0xfe]), /No poker hand/, 'unreadable'],
  ];

  test('each is refused in one line, with file, place and cause', () => {
    const files = BAD.map(([name, content]) => tempFile(`${name}.phh`, content));
    const { status, stdout, stderr } = kicker(['review', ...files]);
    const complaints = stderr.trimEnd().split('\n');
    expect([status, stdout]).toEqual([1, '']);
    expect(complaints).toEqual(BAD.map(([, , cause]) => expect.stringMatching(cause)));
    expect(complaints.filter((line, index) => !line.startsWith(files[index]!))).toEqual([]);
    const lines = BAD.map(([, , , kind], index) => ({ file: files[index], ok: false, error: { kind } }));
    expect(kickerJson(['review', ...files])).toMatchObject({ status: 1, lines });
  });

  test('a missing file or a folder does not stop the files after it', () => {
    const { status, stdout, stderr } = kicker(['review', 'missing.phh', 'examples', 'examples/kicker.phh']);
    expect([status, stderr]).toEqual([
      1,
      'missing.phh: There is no such file or folder.\nexamples: This is a folder, not a file.\n',
    ]);
    expect(stdout).toContain('Why Ilse wins');
  });

  test('a bad hand does not stop the hands after it', () => {
    const hands = [KICKER, KICKER.replace('antes = [', 'antes = [['), KICKER.replace('4c', 'As'), KICKER];
    const file = tempFile('mixed.phhs', hands.map((text, index) => `[${index + 1}]\n${text}`).join('\n'));
    const { status, lines } = kickerJson(['review', file]);
    expect([status, lines.map(({ id, ok }) => `${id} ${ok}`)]).toEqual([1, ['1 true', '2 false', '3 false', '4 true']]);
  });
});
