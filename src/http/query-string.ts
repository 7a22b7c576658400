import { parse, type ParsedUrlQuery } from 'node:querystring';

/** An empty parameter counts as absent, since that is how a form sends a field that was left blank. */
export function parseQuery(query: string): ParsedUrlQuery {
  const given = query.split('&').filter((parameter) => /^[^=]*=./.test(parameter));
  return parse(given.join('&'));
}
