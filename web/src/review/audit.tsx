import type { Game, Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, readerOf, saveFile } from '../api.js';
import { useLoaded, useTask, type Loaded } from '../hooks.js';
import { figure, inLine, say, wordsFor } from '../language.js';
import { Field } from '../parts/form.js';
import { ErrorNotice, Pending } from '../parts/notices.js';
import { gameHref } from '../routes.js';
import { enterOpened } from '../tokens.js';
import { RegisterPlace } from './register.js';

type Check = Schemas['AuditCheck'];

const CHECKS: Record<Check['name'], [string, string]> = {
  'well-formed': ['Every event is well formed', 'Alle hændelser har den rette form'],
  'hash-chain': ['The chain of hashes is unbroken', 'Kæden af hashværdier er ubrudt'],
  'complete-log': ['No event is missing', 'Ingen hændelse mangler'],
  edition: ['The edition is the one agreed on', 'Udgaven er den aftalte'],
  books: ['The books balance', 'Regnskabet stemmer'],
  projections: ['The stored tables agree with the log', 'De gemte tabeller stemmer med loggen'],
  seed: ['Dice and cards follow from the seed', 'Terninger og kort følger af frøet'],
  refereeing: ['Every move was refereed by the rules', 'Hvert træk er dømt efter reglerne'],
  receipt: ['The receipt is signed', 'Kvitteringen er underskrevet'],
};

const STATUSES: Record<Check['status'], [string, string]> = {
  passed: ['Passed', 'Bestået'],
  failed: ['Failed', 'Fejlet'],
  unverifiable: ['Unverifiable', 'Kan ikke efterprøves'],
};

const VERDICTS: Record<Schemas['AuditReport']['verdict'], [string, string]> = {
  proved: ['No fault found', 'Ingen fejl fundet'],
  incomplete: ['Not proved', 'Ikke bevist'],
  failed: ['Fault found', 'Fejl fundet'],
};

function Report({ value: report, error }: Loaded<Schemas['AuditReport']>): JSX.Element {
  if (!report) return <Pending error={error} />;
  const { verdict } = report;
  return (
    <>
      <p class={`verdict ${verdict}`} role="status">
        {wordsFor(verdict, VERDICTS)}
      </p>
      {verdict === 'incomplete' && (
        <p>
          {say(
            'Some checks could not be made, so this is no proof that the game was fair. Each says below what it lacks.',
            'Nogle kontroller kunne ikke udføres, så dette er intet bevis for, at spillet var ærligt. Nedenfor står, hvad der mangler.',
          )}
        </p>
      )}
      <ul class="checks">
        {report.checks.map(({ name, status, version, detail }) => (
          <li key={name}>
            <b>{wordsFor(name, CHECKS)}</b>
            <span class={`status ${status}`}>{wordsFor(status, STATUSES)}</span>
            {detail && (
              <span class="remarks">
                {version !== undefined && `Version ${figure(version)}: `}
                {detail}
              </span>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function Provenance({ origin }: { origin: NonNullable<Game['origin']> }): JSX.Element {
  if (origin.kind === 'fork') {
    return <a href={gameHref(origin.game, 'replay')}>{say('A fork of this game', 'En forgrening af dette spil')}</a>;
  }
  const signer = origin.keyKnown ? say('a known key', 'en kendt nøgle') : say('an unknown key', 'en ukendt nøgle');
  return <p>{`${say('Imported from a file signed by', 'Importeret fra en fil underskrevet med')} ${signer}.`}</p>;
}

export function Audit({ game }: { game: Game }): JSX.Element {
  const params = { path: { id: game.id } };
  const report = useLoaded(() => readerOf(game.id).get('/v1/games/{id}/audit', { params }), []);
  const task = useTask();
  const download = async (): Promise<void> =>
    saveFile(
      `finans-${game.id}.json`,
      await readerOf(game.id).get('/v1/games/{id}/export', { params, parseAs: 'blob' }),
    );
  return (
    <section class="panel stack page">
      <h1>{say('The audit', 'Revisionen')}</h1>
      {game.origin && <Provenance origin={game.origin} />}
      <Report {...report} />
      <div class="row">
        <button type="button" class="main" onClick={() => task.run(download)}>
          {say('Export the game', 'Eksportér spillet')}
        </button>
        <a class="button" href="#/check">
          {say('Check a file', 'Kontrollér en fil')}
        </a>
      </div>
      <ErrorNotice error={task.error} />
      <RegisterPlace game={game} />
    </section>
  );
}

function FileReport({ file }: { file: File }): JSX.Element {
  // The file goes up unread, so that the service judges the very bytes.
  const upload = { body: {} as Schemas['Export'], bodySerializer: (): File => file };
  const report = useLoaded(() => api().post('/v1/audits', upload), []);
  const task = useTask();
  // An unfinished game opens paused and on its board, so that no clock plays for people who are not there yet.
  const importFile = async (): Promise<void> => {
    const opened = await api().post('/v1/imports', { ...upload, params: { query: { paused: true } } });
    enterOpened(opened, opened.game.status === 'finished' ? 'replay' : '');
  };
  return (
    <>
      <h2>{inLine(file.name)}</h2>
      <Report {...report} />
      {report.value?.ok && (
        <button type="button" class="main" onClick={() => task.run(importFile)}>
          {say('Import the game', 'Importér spillet')}
        </button>
      )}
      <ErrorNotice error={task.error} />
    </>
  );
}

export function CheckFile(): JSX.Element {
  const [file, setFile] = useState<File>();
  return (
    <section class="panel stack page check-file">
      <h1>{say('Check a file', 'Kontrollér en fil')}</h1>
      <p>
        {say('The server audits the file and keeps nothing of it.', 'Serveren reviderer filen og gemmer intet af den.')}
      </p>
      <Field label={say('An exported game', 'Et eksporteret spil')}>
        <input
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget: input }) => {
            setFile(input.files?.[0]);
            // A browser tells of no change when the same file is picked again, though its content may be another.
            input.value = '';
          }}
        />
      </Field>
      {file && <FileReport key={file} file={file} />}
    </section>
  );
}
