import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { inLine, say } from '../language.js';
import { Field } from '../parts/form.js';
import { linkTo } from '../routes.js';
import { tokensFor } from '../tokens.js';

function CopyLink({ label, link }: { label: string; link: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = (): void => {
    input.current?.select();
    // A page on plain http has no `navigator.clipboard`.
    setCopied(document.execCommand('copy'));
  };
  return (
    <div class="row">
      <Field label={label}>
        <input ref={input} readOnly value={link} />
      </Field>
      <button type="button" onClick={copy}>
        {copied ? say('Copied', 'Kopieret') : say('Copy', 'Kopiér')}
      </button>
    </div>
  );
}

/** The links that this browser can hand out. */
export function Links({ id, inviting }: { id: string; inviting: boolean }): JSX.Element {
  const { invite, watch, player, seats = [] } = tokensFor(id);
  const links: [string, string | undefined][] = [
    [say('Invite link', 'Invitationslink'), inviting ? invite : undefined],
    [say('Link for spectators', 'Link til tilskuere'), watch],
    [
      say('Your seat, for another device of yours', 'Din plads, til en anden af dine enheder'),
      inviting ? undefined : player,
    ],
    ...seats.map(({ name, token }): [string, string | undefined] => [
      `${say('Play as', 'Spil som')} ${inLine(name)}`,
      token,
    ]),
  ];
  return <>{links.map(([label, token]) => token && <CopyLink key={label} label={label} link={linkTo(id, token)} />)}</>;
}
