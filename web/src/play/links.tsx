import type { Game, Schemas } from 'finans/client';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { api, readGame } from '../api.js';
import { useLoaded, useTask } from '../hooks.js';
import { inLine, say } from '../language.js';
import { Field } from '../parts/form.js';
import { ErrorNotice, Pending } from '../parts/notices.js';
import { SheetButton } from '../parts/sheet.js';
import { gameHref, linkTo } from '../routes.js';
import { isBanker } from '../table.js';
import { keepTokens, ownTokens, tokensFor, useTokens } from '../tokens.js';

interface Link {
  label: string;
  href: string | undefined;
  /** Gets a new token for it, where this browser may. */
  renew?: () => Promise<void>;
}

export function CopyLink(props: { label: string; link: string; children?: ComponentChildren }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | false>(false);
  const copy = (): void => {
    input.current?.select();
    // A page on plain http has no `navigator.clipboard`.
    setCopied(document.execCommand('copy') && props.link);
  };
  return (
    <div class="row">
      <Field label={props.label}>
        <input ref={input} readOnly value={props.link} />
      </Field>
      <button type="button" onClick={copy}>
        {copied === props.link ? say('Copied', 'Kopieret') : say('Copy', 'Kopiér')}
      </button>
      {props.children}
    </div>
  );
}

async function newToken(id: string, sender: string, body: Schemas['NewToken']): Promise<string> {
  return (await api(sender).post('/v1/games/{id}/tokens', { params: { path: { id } }, body })).token;
}

/** The links that bring others to the game. */
function invitations({ id, status, access }: Game): Link[] {
  const tokens = tokensFor(id);
  const { host } = tokens;
  const link = (role: 'invite' | 'watch', label: string, needsNone: boolean): Link => {
    const token = tokens[role];
    return {
      label,
      href: token ? linkTo(id, token) : needsNone ? new URL(gameHref(id), location.href).href : undefined,
      renew: host ? async () => keepTokens(id, { [role]: await newToken(id, host, { role }) }) : undefined,
    };
  };
  return [
    ...(status === 'lobby' ? [link('invite', say('Invite link', 'Invitationslink'), access === 'open')] : []),
    link('watch', say('Link for spectators', 'Link til tilskuere'), access !== 'private'),
  ];
}

/** The links that take this browser's own parts to another device. A club's tokens open more, and stay out. */
function ownLinks(game: Game): Link[] {
  const { id } = game;
  const { host, player, seats } = ownTokens(id);
  const links: Link[] = [];
  if (player && !isBanker(game)) {
    const renew = async (): Promise<void> => {
      const token = await newToken(id, player, { role: 'seat' });
      keepTokens(id, {
        player: token,
        seats: seats?.map((held) => (held.token === player ? { ...held, token } : held)),
      });
    };
    const label = say('Your seat, for another device of yours', 'Din plads, til en anden af dine enheder');
    links.push({ label, href: linkTo(id, player), renew });
  }
  if (host) {
    const label = isBanker(game)
      ? say('The banker’s link, for another device of yours', 'Bankørens link, til en anden af dine enheder')
      : say('The host’s link, for another device of yours', 'Værtens link, til en anden af dine enheder');
    const renew = async (): Promise<void> => keepTokens(id, { host: await newToken(id, host, { role: 'host' }) });
    links.push({ label, href: linkTo(id, host), renew });
  }
  return links;
}

/** The other people's seats. The host's new link for one is shown, and not kept, since the seat is not the host's. */
function seatLinks(
  game: Game,
  issued: Record<number, string>,
  onIssued: (seat: number, token: string) => void,
): Link[] {
  const { id, players, hostControls } = game;
  const { host, player, name: own, seats = [] } = tokensFor(id);
  const others = players.filter(({ bot, member, name }) => !bot && !member && (!player || name !== own));
  return others.map(({ seat, name }) => {
    const token = issued[seat] ?? seats.find((held) => held.seat === seat)?.token;
    const renew = async (sender: string): Promise<void> => {
      onIssued(seat, await newToken(id, sender, { role: 'seat', seat }));
      keepTokens(id, { seats: seats.filter((held) => held.seat !== seat) });
    };
    return {
      label: `${say('Play as', 'Spil som')} ${inLine(name)}`,
      href: token && linkTo(id, token),
      renew: host && hostControls ? () => renew(host) : undefined,
    };
  });
}

interface RenewProps {
  label: string;
  /** It stands beside the link, and so need not say what is new. */
  brief?: boolean;
  onRenew: () => void;
}

export function Renew({ label, brief = true, onRenew }: RenewProps): JSX.Element {
  const text = say('New link', 'Nyt link');
  return (
    <SheetButton label={brief ? say('New', 'Nyt') : text} name={`${text}: ${label}`} title={label}>
      {(close) => (
        <>
          <p class="consequence">
            {say(
              'The old link stops working at once, on every device that has opened it.',
              'Det gamle link holder straks op med at virke på alle enheder, der har åbnet det.',
            )}
          </p>
          <button type="button" class="main" onClick={() => [close(), onRenew()]}>
            {say('Make a new link', 'Lav et nyt link')}
          </button>
        </>
      )}
    </SheetButton>
  );
}

export function Invitations({ game }: { game: Game }): JSX.Element {
  return <>{invitations(game).map(({ label, href }) => href && <CopyLink key={label} label={label} link={href} />)}</>;
}

function Links({ id }: { id: string }): JSX.Element {
  const { value: game, error } = useLoaded(() => readGame(id), [id]);
  const [issued, setIssued] = useState<Record<number, string>>({});
  const task = useTask();
  useTokens(id);
  if (!game) return <Pending error={error} />;
  const others = seatLinks(game, issued, (seat, token) => setIssued({ ...issued, [seat]: token }));
  return (
    <div class="stack links">
      {[...invitations(game), ...ownLinks(game), ...others].map(({ label, href, renew }) => {
        const renewal = renew && <Renew label={label} onRenew={() => task.run(renew)} />;
        if (href) return <CopyLink key={label} label={label} link={href} children={renewal} />;
        return (
          renewal && (
            <div key={label} class="row">
              <p class="grow">
                {label}
                <span class="remarks">{say('For a link that is lost', 'Hvis linket er blevet væk')}</span>
              </p>
              {renewal}
            </div>
          )
        );
      })}
      <ErrorNotice error={task.error} />
    </div>
  );
}

/** Opens every link that this browser can hand out or replace. */
export function ShareButton({ id, label }: { id: string; label: string }): JSX.Element {
  return (
    <SheetButton label={label} title={say('Links to this game', 'Links til dette spil')}>
      {() => <Links id={id} />}
    </SheetButton>
  );
}
