import { Command, CommanderError, Help, Option } from 'commander';
import { failureWords, WordedError } from '../failures';
import { FAMILIES } from '#engine/games/definition';
import { GAME_IDS, GAMES } from '#engine/games/games';
import { PROFILE_IDS } from '#engine/games/house-rules';
import { inLanguage, type Language, languageOf, LANGUAGES } from '#engine/language';
import { engines, version } from '../../package.json';
import { EXIT, OutputFailed, printError, watchOutput } from './output';
import { SHORT_STACK_TEXT } from './short-stacks-text';
import { addSolveOptions } from './solve-options';
import { CLI_TEXT, COMMANDER_TEXT } from './text';

const OLDEST_NODE = engines.node.replace('>=', '');
const SQLITE_NODE_API = 10;

/** Known before the arguments are parsed, because help and complaints about them use it too. */
function chosenLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const asked = /--lang[= ](\S+)/.exec(process.argv.join(' '))?.[1];
  return languageOf(asked ?? (LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale));
}

/** Only the library needs SQLite's native module, which crashes an older Node without a word. */
async function loadWithSqlite<Module>(load: () => Promise<Module>): Promise<Module> {
  const { node, napi } = process.versions;
  if (Number(napi) >= SQLITE_NODE_API) return load();
  throw new WordedError({
    en: `This command needs Node.js ${OLDEST_NODE} or newer (in version 23, from 23.6), and this is ${node}.`,
    de: `Dieser Befehl braucht Node.js ${OLDEST_NODE} oder neuer (in Version 23 ab 23.6), und dies ist ${node}.`,
  });
}

function buildProgram(lang: Language): Command {
  const text = inLanguage(CLI_TEXT, lang);
  const translate = COMMANDER_TEXT[lang];
  const program = new Command('kicker')
    .description(text.about)
    .version(version, '--version', text.version)
    .helpOption('-h, --help', text.help)
    .helpCommand(false)
    .option('--json', text.json)
    .addOption(new Option('--lang <language>', text.lang).choices(LANGUAGES))
    .configureHelp({
      showGlobalOptions: true,
      // The games follow the options, a family to a line.
      optionDescription: (option) => (option.long === '--game' ? text.game : new Help().optionDescription(option)),
    })
    .configureOutput({
      writeOut: (message) => process.stdout.write(translate(message)),
      writeErr: (message) => process.stderr.write(translate(message)),
    })
    .exitOverride();

  // A command loads its code only when it runs, since none needs more than a part of the engine.
  const add = <Options>(
    usage: string,
    about: string,
    load: () => Promise<(words: string[], options: Options) => Promise<number>>,
  ): Command => {
    const command = program.command(usage).description(about);
    return command.action(async () => {
      const run = await load();
      process.exitCode = await run(command.args, { ...command.optsWithGlobals(), lang } as Options);
    });
  };
  const gameOption = new Option('--game <game>', text.game).choices(GAME_IDS).makeOptionMandatory();
  const families = FAMILIES.map((family) => `  ${GAME_IDS.filter((id) => GAMES[id].family === family).join(', ')}`);
  const gameList = ['', text.games, ...families].join('\n');

  add('review <file...>', text.review, async () => (await import('./review')).review)
    .addOption(new Option('--rules <profile>', text.rules).choices(PROFILE_IDS))
    .option('--hand <id>', text.onlyHand);
  add('coach <file...>', text.coach, async () => (await import('./coach')).coachCommand)
    .option('--player <name>', text.coachedPlayer)
    .option('--hand <id>', text.onlyHand);
  add('showdown <hand...>', text.showdown, async () => (await import('./showdown')).showdown)
    .addOption(gameOption)
    .addHelpText('after', gameList)
    .option('--board <cards>', text.board);
  add('equity <hand...>', text.equity, async () => (await import('./equity')).equityCommand)
    .addOption(gameOption)
    .addHelpText('after', gameList)
    .option('--board <cards>', text.board)
    .option('--dead <cards>', text.dead);
  add('range <range...>', text.range, async () => (await import('./range')).rangeCommand).option(
    '--dead <cards>',
    text.dead,
  );
  const shortStacks = inLanguage(SHORT_STACK_TEXT, lang);
  add('icm <stack...>', shortStacks.icm, async () => (await import('./short-stacks')).icmCommand).requiredOption(
    '--prizes <amounts>',
    shortStacks.prizes,
  );
  add('pushfold', shortStacks.pushFold, async () => (await import('./short-stacks')).pushFoldCommand).requiredOption(
    '--stack <big-blinds>',
    shortStacks.stack,
  );
  addSolveOptions(
    add('solve', text.solve, async () => (await import('./solve')).solveCommand),
    lang,
  );
  add(
    'import <path...>',
    text.import,
    async () => (await loadWithSqlite(() => import('./import'))).importCommand,
  ).option('--data-dir <folder>', text.dataDir);
  add('export', text.export, async () => (await loadWithSqlite(() => import('./export'))).exportCommand)
    .option('--data-dir <folder>', text.dataDir)
    .addOption(new Option('--format <format>', text.format).choices(['phhs', 'text', 'csv']).default('phhs'))
    .option('--mask-names', text.maskNames)
    .option('--keep-notes', text.keepNotes);
  return program;
}

async function main(): Promise<void> {
  watchOutput(chosenLanguage());
  try {
    await buildProgram(chosenLanguage()).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.usage;
    } else if (!(error instanceof OutputFailed)) {
      printError(failureWords(error)[chosenLanguage()]);
      process.exitCode = EXIT.refused;
    }
  }
}

void main();
