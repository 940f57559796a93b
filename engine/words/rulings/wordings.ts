import type { Translated } from '../../language';
import type { Voice } from '../voice';

/** For each ruling of a group, its sentence in both languages. */
export type Wordings<Group> = { [Id in keyof Group]: Translated<(figures: Group[Id], v: Voice) => string> };
