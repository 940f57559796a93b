import { botAction } from '#engine/bots/bot';
import { reviewOf } from '#engine/review/review';
import type { World } from '#engine/table/practice';
import type { Language } from '#engine/words/language';
import type { Answer, Argument, CallName } from '../contract';
import type { Connection } from '../store/database';
import { deleteHands, listHands, loadHand } from '../store/hands';
import { changeSettings, loadSettings } from '../store/settings';
import { TableHost } from './table-host';

export type Handlers = { [Name in CallName]: (argument: Argument<Name>) => Answer<Name> | Promise<Answer<Name>> };

export function createHandlers(db: Connection, world: World, systemLanguage: Language): Handlers {
  const table = new TableHost(db, world, botAction);
  return {
    'app.start': () => ({ settings: loadSettings(db), systemLanguage }),
    'settings.change': (change) => changeSettings(db, change),
    'table.get': () => table.current(),
    'table.open': (config) => table.open(config),
    'table.command': ({ revision, command }) => table.command(revision, command),
    'hands.list': () => listHands(db),
    'hands.review': ({ id, allCards }) => {
      const record = loadHand(db, id);
      return record && reviewOf(record, allCards);
    },
    'hands.delete': ({ ids }) => {
      deleteHands(db, ids);
      return null;
    },
  };
}
