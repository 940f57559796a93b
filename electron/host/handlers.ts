import { playOn } from '#engine/session/play-on';
import type { World } from '#engine/session/practice';
import type { Language } from '#engine/language';
import type { EngineCalls } from '../contract';
import type { Connection } from '../store/database';
import { loadHand } from '../store/hands';
import type { WorkerClient } from '../workers/client';
import type { OddsTasks } from '../workers/odds-tasks';
import type { TrainingTasks } from '../workers/training-tasks';
import { ARGUMENTS } from './arguments';
import type { HandlersOf } from './call-types';
import { type Dispatch, dispatcher } from './dispatch';
import { libraryHandlers, type LibraryServices } from './library-host';
import { oddsHandlers } from './odds-host';
import { refereeHandlers } from './referee-host';
import { RULEBOOK_HANDLERS } from './rulebook-host';
import { TableHost } from './table-host';
import { trainingHandlers } from './training-host';

export type Handlers = HandlersOf<EngineCalls>;

export interface Services extends LibraryServices {
  world: World;
  odds: WorkerClient<OddsTasks & TrainingTasks>;
}

export function engineDispatcher(db: Connection, services: Services, systemLanguage?: Language): Dispatch {
  const { world, odds } = services;
  const table = new TableHost(db, world, (question) => odds.call('decide', question), systemLanguage);
  return dispatcher<EngineCalls>(ARGUMENTS, {
    'table.get': () => table.current(),
    'table.open': (config) => table.open(config),
    'table.command': ({ revision, command }) => table.command(revision, command),
    'table.answer': ({ topic, answer }) => table.answer(topic, answer),
    'table.play-on': ({ id, actionCount }) => {
      const hand = loadHand(db, id);
      const practice = hand && playOn(hand.record, actionCount, world);
      return practice && table.sitDownAt(practice);
    },
    ...trainingHandlers(db, odds),
    ...refereeHandlers(db, services, table),
    ...RULEBOOK_HANDLERS,
    ...oddsHandlers(db, odds),
    ...libraryHandlers(db, services),
  });
}
