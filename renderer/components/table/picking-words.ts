import { spokenCard } from '#engine/cards/names';
import type { Voice } from '#engine/words/voice';
import { keyFor, type Picking } from './picking';

const TEXT = {
  keys: { en: 'Keys', de: 'Tasten' },
  picked: { en: 'picked', de: 'gewählt' },
  dropped: { en: 'not picked', de: 'nicht gewählt' },
};

const nameOf = ({ of }: Picking, item: number, voice: Voice): string =>
  of === 'cards' ? spokenCard(item, voice.language) : voice.Who(item);

/** "Keys: 1, ace of spades; 2, ten of clubs". */
export function spokenKeys(choices: [key: string, name: string][], voice: Voice): string {
  return `${TEXT.keys[voice.language]}: ${choices.map(([key, name]) => `${key.toUpperCase()}, ${name}`).join('; ')}`;
}

export function pickingKeys(picking: Picking, voice: Voice): string {
  return spokenKeys(
    picking.among.map((item) => [keyFor(picking, item), nameOf(picking, item, voice)]),
    voice,
  );
}

export function spokenPick(name: string, isPicked: boolean, voice: Voice): string {
  return `${name}, ${TEXT[isPicked ? 'picked' : 'dropped'][voice.language]}`;
}

export function pickedWords(picking: Picking, item: number, voice: Voice): string {
  return spokenPick(nameOf(picking, item, voice), picking.picked.includes(item), voice);
}
