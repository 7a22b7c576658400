export const TAGS: Record<string, string> = {
  Games: 'Create a game, join it and play.',
  Queries: 'Who owns what, and all that has happened: now, at an earlier moment, or live.',
  Clubs: 'People who play many games: their tokens, their games and their table.',
  Audit: 'Check a log, and copy it to another game or another server.',
  Register: 'An append-only list of every game, so that none can vanish or change unnoticed.',
  Editions: 'The board, the deeds, the shares and the cards, as data.',
  Operation: 'For whoever runs the service.',
};

export const INTRODUCTION = `Finans referees the Danish board game of that name, for 2 to 6 players. A client needs to know no rule:
the service says who is asked what, and lists every command that it would accept.

## Play a game
1. \`POST /v1/games\` with \`{}\`. Keep \`game.id\`, \`hostToken\` and \`inviteToken\`: tokens are shown only once.
2. Each player sends \`POST /v1/games/{id}/players\` with a \`name\` and the invite token, and gets a \`seat\` and its
   \`token\`. The host seats a bot by adding \`"bot": "investor"\`.
3. The host sends \`{"type": "start"}\` to \`POST /v1/games/{id}/commands\`.
4. \`awaiting.seat\` in \`GET /v1/games/{id}\` says who must act, and that is not always whose turn it is.
   \`GET /v1/games/{id}/actions\` with that seat's token lists what it can do.
5. Post one action's \`command\` as it is. The answer holds the new events, the game and your next actions.
6. Repeat until \`status\` is \`finished\`, and then read \`/standings\`.

The answers to the open question come first among the actions, and a seat’s \`resign\` last. A seat that is not awaited
has \`resign\` alone, so never post the first action blindly. Where an action has a \`range\`, you may change that field of its command within it. To wait for the others, follow \`/live\`, which sends the game, your actions and the story after each command, or ask for
\`/events?after=<version>&wait=30\`. Names of squares, shares and cards are in \`GET /v1/editions/{edition}\`, and the game’s \`/guide\` tells a person how to play.

## Tokens
Send a token as \`Authorization: Bearer <token>\`. There are no cookies.

| Token | May |
|---|---|
| host | read, seat players and bots, \`start\`, \`remove-player\`, \`cancel\`, and be the banker of a table game |
| invite | read and join |
| seat | read, and send that seat's commands |
| watch | read; it alone also works as \`?token=\`, for links and \`EventSource\` |
| club | run its club, and be the host of each of the club's games |
| member | read and join the club's games, and send the commands of the member's seat in each |

Reading needs no token unless the game is \`private\`, but one that is sent must be valid. Whoever may read a game may
export and fork it.

## Table games
With \`"chance": "table"\` people use a real board, and the game waits for \`enter-dice\` or \`enter-card\` wherever the server
would have drawn. A listed \`enter-dice\` holds sample dice, to be replaced by the real ones. The host is the banker, who may send any player's command by adding \`seat\`, \`undo\` the latest command
and \`finish\` the game.

## Retries and races
- Each listed command carries \`expectedVersion\`. If the game has moved on, the answer is 409 \`stale-version\`: fetch the
  actions again.
- Give each POST a new random UUID as \`Idempotency-Key\`, and repeat it with the same key after a lost answer, a 429 or a
  503. It takes effect once, and a repeat gets the first answer with \`Idempotent-Replayed: true\`. Only successes are
  remembered, and a key is scoped to the token and the path.
- Reads carry an \`ETag\` and honour \`If-None-Match\`.

## The log
A game is its events, numbered 1, 2, 3 by \`version\` and chained by \`hash\`. Each command's events run from
\`command-accepted\` to \`command-completed\`. The game and its holdings take \`?at=<version>\` or \`?atTime=\`, and then answer as
they did at that moment, rounded down to a whole command.

## Conventions
- Money is whole kroner, and every sum is exact as a double. Times are RFC 3339 in UTC.
- A list is \`{"items": […], "next": …}\`. While \`next\` is not null, send it as \`after\` to get more.
- Labels, prompts, the story and errors are in English or Danish, by \`Accept-Language\` or \`?lang=\`. They are for people
  and may be reworded. They hold players' names, so show them as plain text.
- An error is \`application/problem+json\` (RFC 9457). Act on its \`code\` and show its \`detail\`. A refused command changes
  nothing.
- **Tolerate what you do not know.** Later releases may add fields, event types, kinds of question, commands, error codes
  and other values of any enum, so ignore those that you do not know. What is here keeps its meaning. Requests are strict:
  an unknown field in a body is refused. A query parameter that a route does not list is ignored, and an empty one counts as absent.

The examples are real answers from games on a small example edition. The prices and cards of the built-in edition,
\`standard\`, are a reconstruction and not those of the printed game.
`;
