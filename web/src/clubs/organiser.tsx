import type { Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api.js';
import { clubTokens, keepClub } from '../club-tokens.js';
import { useTask } from '../hooks.js';
import { inLine, say } from '../language.js';
import { BOT_PAUSE_MS } from '../pages/new-game.js';
import { Checkbox, Field, Form, Select } from '../parts/form.js';
import { ErrorNotice } from '../parts/notices.js';
import { Pages } from '../parts/pages.js';
import { SheetButton } from '../parts/sheet.js';
import { CopyLink, Renew } from '../play/links.js';
import { nameOf } from '../parts/terms.js';
import { enterOpened } from '../tokens.js';
import { clubLink, deviceLink } from './club-api.js';

type Member = Schemas['ClubMember'];

interface Props {
  id: string;
  token: string;
  /** This browser has got another token, or a name is gone. */
  onChange: () => void;
}

const PAGE = 100;

function NewClubGame({ id, token, members }: Omit<Props, 'onChange'> & { members: Member[] }): JSX.Element {
  const task = useTask();
  const create = async (field: (name: string) => string): Promise<void> => {
    const body = {
      members: members.map((member) => member.id).filter((member) => field(member) !== ''),
      season: field('season').trim() || null,
      end: { rounds: Number(field('end.rounds')) },
      turnSeconds: Number(field('turnSeconds')),
      botPauseMs: BOT_PAUSE_MS,
      autoEndTurn: true,
      hostControls: true,
    };
    enterOpened(await api(token).post('/v1/clubs/{id}/games', { params: { path: { id } }, body }));
  };
  const paces: [string, string][] = [
    ['86400', say('A day', 'Et døgn')],
    ['3600', say('An hour', 'En time')],
    ['300', say('Five minutes', 'Fem minutter')],
  ];
  return (
    <Form class="stack" onSend={(field) => task.run(() => create(field))}>
      <p>
        {say(
          'Who plays? Other members can take the seats that are left.',
          'Hvem spiller? Andre medlemmer kan tage de pladser, der er tilbage.',
        )}
      </p>
      <div class="fields">
        {members.map((member) => (
          <Checkbox key={member.id} name={member.id} label={inLine(member.name)} />
        ))}
      </div>
      <div class="fields">
        <Field label={say('Season', 'Sæson')}>
          <input name="season" placeholder={say('optional', 'valgfrit')} />
        </Field>
        <Field label={nameOf('end.rounds')}>
          <input type="number" name="end.rounds" required defaultValue="60" />
        </Field>
        <Select label={say('Time to answer', 'Tid til at svare')} name="turnSeconds" options={paces} />
      </div>
      <ErrorNotice error={task.error} />
      <button class="main">{say('Create the game', 'Opret spillet')}</button>
    </Form>
  );
}

/** The members and their links. The service shows a token only once, so a link is here only until the page is left. */
export function Organiser({ id, token, onChange }: Props): JSX.Element {
  const [issued, setIssued] = useState<Record<string, string>>({});
  const [changes, setChanges] = useState(0);
  const task = useTask();
  const params = { path: { id } };
  const own = clubTokens(id).member;

  const playAs = (member: string, memberToken: string): void => {
    keepClub(id, { member: { id: member, token: memberToken } });
    onChange();
  };
  const add = async (name: string): Promise<void> => {
    const added = await api(token).post('/v1/clubs/{id}/members', { params, body: { name } });
    setIssued({ ...issued, [added.member.id]: added.token });
    setChanges(changes + 1);
  };
  const renew = async (member?: string): Promise<void> => {
    const { token: fresh } = await api(token).post('/v1/clubs/{id}/tokens', { params, body: { member } });
    if (member) setIssued({ ...issued, [member]: fresh });
    else keepClub(id, { organiser: fresh });
    if (own && member === own.id) playAs(member, fresh);
    onChange();
  };
  const forget = async (member: string): Promise<void> => {
    await api(token).delete('/v1/clubs/{id}/members/{member}', { params: { path: { id, member } } });
    if (member === own?.id) keepClub(id, { member: undefined });
    setChanges(changes + 1);
    onChange();
  };

  const row = ({ id: member, name }: Member): JSX.Element => {
    const label = inLine(name);
    const memberToken = member === own?.id ? own.token : issued[member];
    return (
      <li key={member} class="stack">
        <div class="row">
          <b class="grow">
            {label} {member === own?.id && <small>({say('you', 'dig')})</small>}
          </b>
          {memberToken && !own && (
            <button type="button" onClick={() => playAs(member, memberToken)}>
              {say('This is me', 'Det er mig')}
            </button>
          )}
          <Renew label={label} brief={false} onRenew={() => task.run(() => renew(member))} />
          <SheetButton label={say('Forget', 'Glem')} name={`${say('Forget', 'Glem')} ${label}`} title={label}>
            {(close) => (
              <>
                <p class="consequence">
                  {say(
                    'The name is erased for good, and the link stops working. The games and the results stay, under a pseudonym.',
                    'Navnet slettes for altid, og linket holder op med at virke. Spillene og resultaterne bliver, under et pseudonym.',
                  )}
                </p>
                <button type="button" class="main" onClick={() => [close(), task.run(() => forget(member))]}>
                  {say('Forget this member', 'Glem dette medlem')}
                </button>
              </>
            )}
          </SheetButton>
        </div>
        {memberToken && (
          <CopyLink
            label={say(`Link for ${label}`, `Link til ${label}`)}
            link={(member === own?.id ? deviceLink : clubLink)(id, memberToken, member)}
          />
        )}
      </li>
    );
  };
  const page = (after?: string): Promise<Schemas['ClubMemberPage']> =>
    api(token).get('/v1/clubs/{id}/members', { params: { ...params, query: { after, limit: PAGE } } });
  const yours = say('The organiser’s link', 'Arrangørens link');
  return (
    <section class="panel stack">
      <h2>{say('Members', 'Medlemmer')}</h2>
      <p>
        {say(
          'Send each member their own link, which works once. It is shown only until you leave this page, but you can always make a new one.',
          'Send hvert medlem sit eget link, som virker én gang. Det vises kun, til du forlader siden, men du kan altid lave et nyt.',
        )}
      </p>
      <Form class="row" onSend={(field, form) => task.run(() => add(field('name')).then(() => form.reset()))}>
        <Field label={say('Member’s name', 'Medlemmets navn')}>
          <input name="name" required />
        </Field>
        <button>{say('Add', 'Tilføj')}</button>
      </Form>
      <ErrorNotice error={task.error} />
      <Pages key={changes} load={page}>
        {(members) => (
          <>
            <ul class="members">{members.map(row)}</ul>
            <SheetButton class="main" title={say('A new game in the club', 'Et nyt spil i klubben')}>
              {() => <NewClubGame id={id} token={token} members={members} />}
            </SheetButton>
          </>
        )}
      </Pages>
      <CopyLink
        label={`${yours}. ${say('Keep it: nothing else runs the club.', 'Gem det: intet andet kan styre klubben.')}`}
        link={clubLink(id, token)}
      >
        <Renew label={yours} onRenew={() => task.run(() => renew())} />
      </CopyLink>
    </section>
  );
}
