import type { Game } from 'finans/client';
import type { JSX } from 'preact';
import { api, giveSeat, readGame, takeSeat, type BotKind } from '../api.js';
import { Skyline } from '../board/scenery.js';
import { isOutage } from '../errors.js';
import { useLoaded, useTask } from '../hooks.js';
import { say } from '../language.js';
import { Field, Form, Select } from '../parts/form.js';
import { Icon, type IconName } from '../parts/icon.js';
import { Die } from '../parts/marks.js';
import { ErrorNotice } from '../parts/notices.js';
import { BOT_PAUSE_MS, freeBotNames } from '../play/bots.js';
import { gameHref } from '../routes.js';
import { readStored, writeStored } from '../storage.js';
import { keepOpened, recentGames } from '../tokens.js';
import { GameList } from './games.js';
import { OpenTables } from './open-tables.js';

/** In both lists the first is the one offered. */
const OPPONENTS: Record<string, { bots: BotKind[]; name: [string, string] }> = {
  usual: { bots: ['investor', 'cautious', 'investor'], name: ['Three ordinary bots', 'Tre almindelige botter'] },
  mixed: { bots: ['expert', 'cautious', 'investor'], name: ['An expert and two others', 'En ekspert og to andre'] },
  experts: { bots: ['expert', 'expert', 'expert'], name: ['Three experts', 'Tre eksperter'] },
};
/** A building needs many laps to earn its price. */
const LENGTHS: [rounds: number, en: string, da: string][] = [
  [120, 'Usual', 'Normalt'],
  [60, 'Short', 'Kort'],
  [200, 'Long', 'Langt'],
];

/** With no clock, the game waits for as long as its one person is away. */
async function playAgainstBots(name: string, bots: BotKind[], rounds: number): Promise<void> {
  const options = { botPauseMs: BOT_PAUSE_MS, turnSeconds: null, autoEndTurn: true, hostControls: true };
  const opened = await api().post('/v1/games', { body: { ...options, access: 'private', end: { rounds } } });
  const { id } = opened.game;
  keepOpened(opened);
  const botNames = freeBotNames([name]);
  await takeSeat(id, name);
  writeStored('name', name);
  for (const [index, bot] of bots.entries()) await giveSeat(id, botNames[index] ?? bot, bot);
  await api(opened.hostToken).post('/v1/games/{id}/commands', { params: { path: { id } }, body: { type: 'start' } });
  location.hash = gameHref(id);
}

/** A game that is gone from the server is left out. */
async function readOwnGames(): Promise<Game[]> {
  const reads = recentGames().map((id) => readGame(id));
  const leaveOut = (error: unknown): [] | Promise<never> => (isOutage(error) ? Promise.reject(error) : []);
  return (await Promise.all(reads.map((read) => read.catch(leaveOut)))).flat();
}

function ways(): [href: string, icon: IconName, title: string, text: string][] {
  return [
    [
      '#/new',
      'residential',
      say('Play with friends', 'Spil med venner'),
      say('Set up a game and send them a link.', 'Opret et spil, og send dem et link.'),
    ],
    [
      '#/new/table',
      'bank',
      say('Be the banker', 'Vær bankør'),
      say(
        'Play at a real board while your phone keeps the books.',
        'Spil ved et rigtigt bræt, mens telefonen fører regnskabet.',
      ),
    ],
    [
      '#/clubs',
      'cup',
      say('Clubs', 'Klubber'),
      say(
        'Play many games with the same people, and keep a table.',
        'Spil mange spil med de samme, og før en stilling.',
      ),
    ],
    [
      '#/games',
      'news',
      say('Watch and replay', 'Se med, og se igen'),
      say(
        'Follow a game, or go through an old one move by move.',
        'Følg et spil, eller gennemgå et gammelt træk for træk.',
      ),
    ],
    [
      '#/check',
      'note',
      say('Check a file', 'Kontrollér en fil'),
      say('Audit an exported game, or import it.', 'Revidér et eksporteret spil, eller importér det.'),
    ],
  ];
}

export function Home(): JSX.Element {
  const task = useTask();
  const { value: own = [] } = useLoaded(readOwnGames, []);
  return (
    <div class="stack home">
      <section class="hero">
        <Skyline />
        <div class="dice" aria-hidden="true">
          <Die pips={5} />
          <Die pips={3} />
        </div>
        <h1 class="logo">Finans</h1>
        <p>
          {say(
            'Plots, shares and bonds. The greatest fortune wins.',
            'Grunde, aktier og obligationer. Den største formue vinder.',
          )}
        </p>
        <Form
          class="quick"
          onSend={(field) =>
            task.run(() =>
              playAgainstBots(
                field('name').trim(),
                OPPONENTS[field('opponents')]?.bots ?? [],
                Number(field('end.rounds')),
              ),
            )
          }
        >
          <Field label={say('Your name', 'Dit navn')}>
            <input name="name" required autoComplete="given-name" defaultValue={readStored<string>('name') ?? ''} />
          </Field>
          <Select
            label={say('Opponents', 'Modstandere')}
            name="opponents"
            options={Object.entries(OPPONENTS).map(([key, { name }]) => [key, say(...name)])}
          />
          <Select
            label={say('Length', 'Længde')}
            name="end.rounds"
            options={LENGTHS.map(([rounds, ...name]) => [
              String(rounds),
              `${say(...name)}: ${rounds} ${say('rounds', 'runder')}`,
            ])}
          />
          <button class="main large" aria-busy={task.busy}>
            {say('Play against bots', 'Spil mod botter')}
          </button>
        </Form>
        <ErrorNotice error={task.error} />
      </section>
      <OpenTables />
      {own.length > 0 && (
        <section class="panel stack">
          <h2>{say('Your games', 'Dine spil')}</h2>
          <GameList games={own} />
        </section>
      )}
      <div class="ways">
        {ways().map(([href, icon, title, text]) => (
          <a key={href} class="panel" href={href}>
            <Icon name={icon} />
            <h2>{title}</h2>
            <p>{text}</p>
          </a>
        ))}
      </div>
      <p class="colophon">
        {say(
          'The standard board’s prices and cards are a reconstruction.',
          'Standardpladens priser og kort er en rekonstruktion.',
        )}{' '}
        <a href="#/editor">{say('Enter your own box.', 'Indtast din egen æske.')}</a>{' '}
        <a href="docs">{say('This page uses only the public API.', 'Siden bruger kun det offentlige API.')}</a>
      </p>
    </div>
  );
}
