import { useEffect, useState } from 'preact/hooks';
import { changePlace } from './place.js';

export interface Route {
  path: string[];
  /** From an invite, watch or seat link. In the fragment it reaches no server's log. */
  token: string | null;
  /** Whose token it is, in a link for a club's member. */
  member?: string;
  /** The member made the link, for another device. */
  forDevice?: boolean;
}

function currentRoute(): Route {
  const [path = '', query] = location.hash.slice(1).split('?');
  const fields = new URLSearchParams(query);
  return {
    path: path.split('/').filter(Boolean),
    token: fields.get('token'),
    member: fields.get('member') ?? undefined,
    forDevice: fields.has('device'),
  };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = (): void => {
      changePlace();
      setRoute(currentRoute());
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}

export function gameHref(id: string, view = ''): string {
  return `#/games/${id}${view && `/${view}`}`;
}

export function clubHref(id: string): string {
  return `#/clubs/${id}`;
}

export function linkTo(id: string, token: string): string {
  return new URL(`${gameHref(id)}?token=${encodeURIComponent(token)}`, location.href).href;
}
