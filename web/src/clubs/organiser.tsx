import type { Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api.js';
import { clubTokens, keepClub } from '../club-tokens.js';
import { useTask } from '../hooks.js';
import { inLine, say } from '../language.js';
import { Field } from '../parts/form.js';
import { NameAdder } from '../parts/name-adder.js';
import { ErrorNotice } from '../parts/notices.js';
import { Pages } from '../parts/pages.js';
import { SheetButton } from '../parts/sheet.js';
import { CopyLink, Renew } from '../play/links.js';
import { clubLink, deviceLink, readMembers } from './club-api.js';
import { Confirm } from './confirm.js';
import { deviceLinkLabel } from './devices.js';

type Member = Schemas['ClubMember'];

interface Props {
  id: string;
  token: string;
  news: number;
  /** This browser has got another token, or the members have changed. */
  onChange: () => void;
}

interface RowProps extends Pick<Props, 'id' | 'token' | 'onChange'> {
  member: Member;
  /** The member's token, if it was made while this page was open. */
  issued?: string;
  onIssued: (token: string) => void;
}

function MemberRow({ id, token, member: { id: member, name }, issued, onIssued, onChange }: RowProps): JSX.Element {
  const task = useTask();
  const own = clubTokens(id).member;
  const isOwn = member === own?.id;
  const memberToken = isOwn ? own.token : issued;
  const label = inLine(name);
  const params = { path: { id, member } };

  const playWith = (chosen: string | undefined): void => {
    keepClub(id, { member: chosen ? { id: member, token: chosen } : undefined });
    onChange();
  };
  const renew = async (): Promise<void> => {
    const fresh = await api(token).post('/v1/clubs/{id}/tokens', { params: { path: { id } }, body: { member } });
    onIssued(fresh.token);
    if (isOwn) playWith(fresh.token);
  };
  const rename = (field: (name: string) => string): Promise<unknown> =>
    api(token).patch('/v1/clubs/{id}/members/{member}', { params, body: { name: field('name') } });
  const forget = async (): Promise<void> => {
    await api(token).delete('/v1/clubs/{id}/members/{member}', { params });
    if (isOwn) playWith(undefined);
  };
  const [renaming, forgetting] = [say('Rename', 'Omdøb'), say('Forget', 'Glem')];
  return (
    <li class="stack">
      <div class="row member-row">
        <b class="grow">
          {label} {isOwn && <small>({say('you', 'dig')})</small>}
        </b>
        {memberToken && !own && (
          <button type="button" class="quiet" onClick={() => playWith(memberToken)}>
            {say('This is me', 'Det er mig')}
          </button>
        )}
        {isOwn && (
          <button type="button" class="quiet" onClick={() => [onIssued(own.token), playWith(undefined)]}>
            {say('This is not me', 'Det er ikke mig')}
          </button>
        )}
        <Renew label={label} brief={false} onRenew={() => task.run(renew)} />
        <SheetButton class="quiet" label={renaming} name={`${renaming} ${label}`} title={label}>
          {(close) => (
            <Confirm label={say('Save the name', 'Gem navnet')} work={rename} onDone={() => [close(), onChange()]}>
              <Field label={say('New name', 'Nyt navn')}>
                <input name="name" required defaultValue={name} autofocus />
              </Field>
              <p class="remarks">
                {say(
                  'The table and all the member’s games will show it.',
                  'Det vises i stillingen og i alle medlemmets spil.',
                )}
              </p>
            </Confirm>
          )}
        </SheetButton>
        <SheetButton class="quiet" label={forgetting} name={`${forgetting} ${label}`} title={label}>
          {(close) => (
            <Confirm
              label={say('Forget this member', 'Glem dette medlem')}
              work={forget}
              onDone={() => [close(), onChange()]}
            >
              <p class="consequence">
                {say(
                  'The name is erased for good, and the link stops working. The games and the results stay, under a pseudonym. In a running game, the clock answers for the seat.',
                  'Navnet slettes for altid, og linket holder op med at virke. Spillene og resultaterne bliver, under et pseudonym. I et igangværende spil svarer uret for pladsen.',
                )}
              </p>
            </Confirm>
          )}
        </SheetButton>
      </div>
      <ErrorNotice error={task.error} />
      {memberToken && (
        <CopyLink
          label={isOwn ? deviceLinkLabel() : say(`Link for ${label}`, `Link til ${label}`)}
          link={(isOwn ? deviceLink : clubLink)(id, memberToken, member)}
        />
      )}
    </li>
  );
}

/** The members and their links. The service shows a token only once, so a link is here only until the page is left. */
export function Organiser({ id, token, news, onChange }: Props): JSX.Element {
  const [issued, setIssued] = useState<Record<string, string>>({});
  const task = useTask();
  const params = { path: { id } };

  const issue = (member: string, fresh: string): void => setIssued((before) => ({ ...before, [member]: fresh }));
  const add = async (name: string): Promise<void> => {
    const added = await api(token).post('/v1/clubs/{id}/members', { params, body: { name } });
    issue(added.member.id, added.token);
    onChange();
  };
  const renew = async (): Promise<void> => {
    keepClub(id, { organiser: (await api(token).post('/v1/clubs/{id}/tokens', { params, body: {} })).token });
    onChange();
  };
  const yours = say('The organiser’s link', 'Arrangørens link');
  return (
    <section class="panel stack">
      <h2>{say('Members', 'Medlemmer')}</h2>
      <p>
        {say(
          'Send each member their own link, which works once. It is shown only until you leave this page, but you can always make a new one. If you play too, add yourself and press “This is me”.',
          'Send hvert medlem sit eget link, som virker én gang. Det vises kun, til du forlader siden, men du kan altid lave et nyt. Spiller du selv med, så tilføj dig selv, og tryk på ”Det er mig”.',
        )}
      </p>
      <NameAdder label={say('Member’s name', 'Medlemmets navn')} add={add} />
      <Pages name="members" news={news} load={(after) => readMembers(id, after)}>
        {(members) => (
          <ul class="members">
            {members.map((member) => (
              <MemberRow
                key={member.id}
                {...{ id, token, member, onChange }}
                issued={issued[member.id]}
                onIssued={(fresh) => issue(member.id, fresh)}
              />
            ))}
          </ul>
        )}
      </Pages>
      <CopyLink
        label={`${yours}. ${say('Keep it: nothing else runs the club.', 'Gem det: intet andet kan styre klubben.')}`}
        link={clubLink(id, token)}
      >
        <Renew label={yours} onRenew={() => task.run(renew)} />
      </CopyLink>
      <ErrorNotice error={task.error} />
    </section>
  );
}
