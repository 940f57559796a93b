import { type Settings, ZOOM_STEPS } from '#electron/contract';
import type { Translated } from '#engine/language';

type Simple = {
  [Name in keyof Settings]-?: Settings[Name] extends string | number | boolean ? Name : never;
}[keyof Settings];

interface SettingRow {
  setting: Simple;
  label: Translated;
  hint?: Translated;
  choices: [Settings[Simple], Translated][];
}

const same = (text: string): Translated => ({ en: text, de: text });
const OFF = { en: 'Off', de: 'Aus' };
const ON_OR_OFF: SettingRow['choices'] = [
  [true, { en: 'On', de: 'An' }],
  [false, OFF],
];
const SYSTEM: SettingRow['choices'][number] = ['system', { en: 'As the system', de: 'Wie das System' }];

export const SETTING_GROUPS: { title: Translated; rows: SettingRow[] }[] = [
  {
    title: { en: 'Appearance', de: 'Darstellung' },
    rows: [
      {
        setting: 'language',
        label: { en: 'Language', de: 'Sprache' },
        choices: [SYSTEM, ['en', same('English')], ['de', same('Deutsch')]],
      },
      {
        setting: 'numberFormat',
        label: { en: 'Numbers', de: 'Zahlen' },
        choices: [
          ['system', { en: 'Automatic', de: 'Automatisch' }],
          ['point', same('1,234.50')],
          ['comma', same('1.234,50')],
        ],
      },
      {
        setting: 'theme',
        label: { en: 'Theme', de: 'Farbschema' },
        choices: [SYSTEM, ['light', { en: 'Light', de: 'Hell' }], ['dark', { en: 'Dark', de: 'Dunkel' }]],
      },
      {
        setting: 'zoom',
        label: same('Zoom'),
        choices: ZOOM_STEPS.map((zoom) => [zoom, { en: `${zoom}%`, de: `${zoom} %` }]),
      },
      {
        setting: 'cardColours',
        label: { en: 'Cards', de: 'Karten' },
        choices: [
          ['two', { en: 'Red and black', de: 'Rot und Schwarz' }],
          ['four', { en: 'Four colours', de: 'Vierfarbig' }],
        ],
      },
    ],
  },
  {
    title: { en: 'At the table', de: 'Am Tisch' },
    rows: [
      {
        setting: 'speed',
        label: { en: 'Speed', de: 'Tempo' },
        choices: [
          ['slow', { en: 'Slow', de: 'Langsam' }],
          ['normal', same('Normal')],
          ['fast', { en: 'Fast', de: 'Schnell' }],
        ],
      },
      { setting: 'sounds', label: { en: 'Sounds', de: 'Töne' }, choices: ON_OR_OFF },
      {
        setting: 'turnClock',
        label: { en: 'Turn clock', de: 'Bedenkzeit' },
        hint: {
          en: 'When it runs out you stand pat, check, or else fold.',
          de: 'Läuft sie ab, behältst du deine Karten, checkst oder passt, wenn Checken nicht geht.',
        },
        choices: [
          [0, OFF],
          [10, same('10 s')],
          [30, same('30 s')],
          [60, same('60 s')],
        ],
      },
      { setting: 'showOdds', label: { en: 'Odds and outs', de: 'Chancen und Outs' }, choices: ON_OR_OFF },
      {
        setting: 'tellMistakes',
        label: { en: 'A word after a mistake', de: 'Hinweis nach Fehlern' },
        hint: {
          en: 'The table stops, the coach says what was better, and you can take the move back.',
          de: 'Der Tisch hält an, der Coach sagt, was besser war, und du kannst den Zug zurücknehmen.',
        },
        choices: ON_OR_OFF,
      },
      {
        setting: 'liveTable',
        label: { en: 'Live table', de: 'Live-Tisch' },
        hint: {
          en: 'You bet by pushing chips and speaking, and the dealer rules what stands.',
          de: 'Du setzt mit Chips und Ansagen, und der Dealer entscheidet, was gilt.',
        },
        choices: ON_OR_OFF,
      },
      {
        setting: 'askMe',
        label: { en: 'Ask me', de: 'Frag mich' },
        hint: {
          en: 'The table asks who brings in, who acts first and who wins, before it shows you.',
          de: 'Der Tisch fragt, wer das Bring-in zahlt, wer beginnt und wer gewinnt, bevor er es dir zeigt.',
        },
        choices: ON_OR_OFF,
      },
      { setting: 'nameMyHand', label: { en: 'Name my hand', de: 'Mein Blatt benennen' }, choices: ON_OR_OFF },
      {
        setting: 'openCards',
        label: { en: 'Open cards', de: 'Offene Karten' },
        hint: {
          en: 'You see everyone’s cards; they still cannot see yours. Such hands are marked.',
          de: 'Du siehst alle Karten, die anderen deine aber nicht. Solche Hände werden markiert.',
        },
        choices: ON_OR_OFF,
      },
    ],
  },
];
