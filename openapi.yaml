# Written by `npm run openapi`. Do not edit.
openapi: 3.1.0
info:
  title: Finans
  version: 0.3.0
  description: |
    Finans referees the Danish board game of that name, for 2 to 6 players. A client needs to know no rule:
    the service says who is asked what, and lists every command that it would accept.

    ## Play a game
    1. `POST /v1/games` with `{}`. Keep `game.id`, `hostToken` and `inviteToken`: tokens are shown only once.
    2. Each player sends `POST /v1/games/{id}/players` with a `name` and the invite token, and gets a `seat` and its
       `token`. The host seats a bot by adding `"bot": "investor"`.
    3. The host sends `{"type": "start"}` to `POST /v1/games/{id}/commands`.
    4. `awaiting.seat` in `GET /v1/games/{id}` says who must act, and that is not always whose turn it is.
       `GET /v1/games/{id}/actions` with that seat's token lists what it can do.
    5. Post one action's `command` as it is. The answer holds the new events, the game and your next actions.
    6. Repeat until `status` is `finished`, and then read `/standings`.

    The answers to the open question come first among the actions, and a seat’s `resign` last. A seat that is not awaited
    has `resign` alone, so never post the first action blindly. Where an action has a `range`, you may change that field of its command within it. To wait for the others, follow `/live`, which sends the game, your actions and the story after each command, or ask for
    `/events?after=<version>&wait=30`. Names of squares, shares and cards are in `GET /v1/editions/{edition}`, and the game’s `/guide` tells a person how to play.

    ## Tokens
    Send a token as `Authorization: Bearer <token>`. There are no cookies.

    | Token | May |
    |---|---|
    | host | read, seat players and bots, `start`, `remove-player`, `cancel`, and be the banker of a table game |
    | invite | read and join |
    | seat | read, and send that seat's commands |
    | watch | read; it alone also works as `?token=`, for links and `EventSource` |
    | club | run its club, and be the host of each of the club's games |
    | member | read and join the club's games, and send the commands of the member's seat in each |

    Reading needs no token unless the game is `private`, but one that is sent must be valid. Whoever may read a game may
    export and fork it.

    ## Table games
    With `"chance": "table"` people use a real board, and the game waits for `enter-dice` or `enter-card` wherever the server
    would have drawn. A listed `enter-dice` holds sample dice, to be replaced by the real ones. The host is the banker, who may send any player's command by adding `seat`, `undo` the latest command
    and `finish` the game.

    ## Retries and races
    - Each listed command carries `expectedVersion`. If the game has moved on, the answer is 409 `stale-version`: fetch the
      actions again.
    - Give each POST a new random UUID as `Idempotency-Key`, and repeat it with the same key after a lost answer, a 429 or a
      503. It takes effect once, and a repeat gets the first answer with `Idempotent-Replayed: true`. Only successes are
      remembered, and a key is scoped to the token and the path.
    - Reads carry an `ETag` and honour `If-None-Match`.

    ## The log
    A game is its events, numbered 1, 2, 3 by `version` and chained by `hash`. Each command's events run from
    `command-accepted` to `command-completed`. The game and its holdings take `?at=<version>` or `?atTime=`, and then answer as
    they did at that moment, rounded down to a whole command.

    ## Conventions
    - Money is whole kroner, and every sum is exact as a double. Times are RFC 3339 in UTC.
    - A list is `{"items": […], "next": …}`. While `next` is not null, send it as `after` to get more.
    - Labels, prompts, the story and errors are in English or Danish, by `Accept-Language` or `?lang=`. They are for people
      and may be reworded. They hold players' names, so show them as plain text.
    - An error is `application/problem+json` (RFC 9457). Act on its `code` and show its `detail`. A refused command changes
      nothing.
    - **Tolerate what you do not know.** Later releases may add fields, event types, kinds of question, commands, error codes
      and other values of any enum, so ignore those that you do not know. What is here keeps its meaning. Requests are strict:
      an unknown field in a body is refused. A query parameter that a route does not list is ignored, and an empty one counts as absent.

    The examples are real answers from games on a small example edition. The prices and cards of the built-in edition,
    `standard`, are a reconstruction and not those of the printed game.
servers:
  - url: /
    description: The service that serves this document.
tags:
  - name: Games
    description: Create a game, join it and play.
  - name: Queries
    description: "Who owns what, and all that has happened: now, at an earlier moment, or live."
  - name: Clubs
    description: "People who play many games: their tokens, their games and their table."
  - name: Audit
    description: Check a log, and copy it to another game or another server.
  - name: Register
    description: An append-only list of every game, so that none can vanish or change unnoticed.
  - name: Editions
    description: The board, the deeds, the shares and the cards, as data.
  - name: Operation
    description: For whoever runs the service.
paths:
  /v1/games:
    post:
      operationId: createGame
      tags:
        - Games
      summary: Create a game
      description: The tokens are shown only in this answer. A lobby that is not started in 24 hours is cancelled.
      security:
        - {}
        - apiKey: []
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewGame"
            examples:
              request:
                value:
                  name: Friday night
                  edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                  end:
                    rounds: 20
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            Location:
              $ref: "#/components/headers/Location"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenedGame"
              examples:
                answer:
                  value:
                    game:
                      id: 5f60d576-f452-4043-84a0-3176b4e31305
                      version: 1
                      status: lobby
                      paused: false
                      name: Friday night
                      round: 0
                      turnSeat: null
                      awaiting: null
                      news: null
                      lastDice: null
                      lastCard: null
                      proposal: null
                      syndicate: null
                      players: []
                      access: public
                      chance: server
                      edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                      end:
                        minutes: null
                        rounds: 20
                      turnSeconds: 300
                      botPauseMs: 0
                      rules:
                        startingCash: 13750
                        syndicates: 1
                        forcedSale: both
                        depositForDebt: last-resort
                        winningBondReturns: true
                        carBuyBack: 0
                      rulesVersion: 3
                      hostControls: false
                      autoEndTurn: false
                      advice: true
                      createdAt: "2030-01-01T12:00:00.000Z"
                      startedAt: null
                      updatedAt: "2030-01-01T12:00:00.000Z"
                      endsAt: "2030-01-02T12:00:00.000Z"
                      endedAt: null
                      endReason: null
                      seedCommitment: eef4097e8ea4d7dc6f5b9dfdc014189cacdb062589bd6d56967ce5f07d6e6877
                      seed: null
                      origin: null
                      imported: false
                      club: null
                      season: null
                      rated: false
                      struck: false
                      rematch: null
                      seats: null
                      expected: []
                    hostToken: host_3D7RSEugejJJn-OIeGV3nGJ4F_Y-ihez
                    inviteToken: invite_YsfcjxoTly1J4KLnlcePLzN4UbRFApAn
                    watchToken: watch_BtQM7QfNFnxZDmrJZfKvCKS-xK4SHGbe
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
        "507":
          $ref: "#/components/responses/Full"
    get:
      operationId: listGames
      tags:
        - Queries
      summary: List games, newest first
      description: Private games are never listed.
      security: []
      parameters:
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 100.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: status
          required: false
          in: query
          description: Only games with one of these statuses.
          schema:
            oneOf:
              - type: string
                enum:
                  - lobby
                  - playing
                  - finished
                  - cancelled
              - type: array
                items:
                  type: string
                  enum:
                    - lobby
                    - playing
                    - finished
                    - cancelled
        - name: access
          required: false
          in: query
          description: Only games with this access. Anyone can join an `open` one.
          schema:
            type: string
            enum:
              - public
              - open
        - name: free
          required: false
          in: query
          description: With `true`, only lobbies that have a free seat and have not expired.
          schema:
            type: boolean
        - name: origin
          required: false
          in: query
          description: Only forks, only imports, or only games that are neither.
          schema:
            type: string
            enum:
              - none
              - fork
              - import
        - name: q
          required: false
          in: query
          description: Only games where each of these words is found in a word of the game's or a player's name. Case and accents do not count, and æ, ø and å may be typed as ae, oe and aa, or as a, o and a.
          schema:
            minLength: 1
            maxLength: 80
            type: string
        - name: player
          required: false
          in: query
          description: Only games with a player of this name, whatever its case.
          schema:
            minLength: 1
            maxLength: 40
            type: string
        - name: from
          required: false
          in: query
          description: Only games created at or after this time, which needs a zone but no seconds, or on or after this date in UTC.
          schema:
            type: string
        - name: to
          required: false
          in: query
          description: Only games created at or before this time, or on or before this date.
          schema:
            type: string
        - name: format
          required: false
          in: query
          description: "`csv`, like `Accept: text/csv`, gives a file for a spreadsheet in the language asked for. It has 1000 games unless `limit` is given, and `next` in its last row if more follow."
          schema:
            type: string
            enum:
              - json
              - csv
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Content-Disposition:
              $ref: "#/components/headers/Content-Disposition"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
              examples:
                answer:
                  value:
                    items:
                      - id: 5f60d576-f452-4043-84a0-3176b4e31305
                        name: Friday night
                        access: public
                        status: finished
                        chance: server
                        edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                        origin: null
                        source: null
                        seats: null
                        players:
                          - seat: 1
                            name: Åse
                            bot: null
                            rank: 1
                            member: null
                            wealth: 9750
                          - seat: 2
                            name: Bo
                            bot: null
                            rank: 2
                            member: null
                            wealth: 0
                        createdAt: "2030-01-01T12:00:00.000Z"
                        startedAt: "2030-01-01T12:00:00.000Z"
                        endedAt: "2030-01-01T12:00:00.000Z"
                        club: null
                        version: 29
                        updatedAt: "2030-01-01T12:00:00.000Z"
                        round: 1
                        awaiting: null
                        season: null
                        rated: false
                        struck: false
                    next: null
            text/csv:
              schema:
                type: string
                description: A page of games for a spreadsheet, with the separator of the caller’s language.
              examples:
                answer:
                  value: "id,name,access,status,chance,edition,origin,version,round,createdAt,startedAt,updatedAt,endedAt,name1,bot1,rank1,wealth1,name2,bot2,rank2,wealth2,name3,bot3,rank3,wealth3,name4,bot4,rank4,wealth4,name5,bot5,rank5,wealth5,name6,bot6,rank6,wealth6,next,createdAtUtc,startedAtUtc,updatedAtUtc,endedAtUtc,rated,struck,seats\r

                    5f60d576-f452-4043-84a0-3176b4e31305,\"Friday night\",public,finished,server,5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581,,29,1,2030-01-01T12:00:00.000Z,2030-01-01T12:00:00.000Z,2030-01-01T12:00:00.000Z,2030-01-01T12:00:00.000Z,\"Åse\",,1,9750,\"Bo\",,2,0,,,,,,,,,,,,,,,,,,2030-01-01 12:00:00,2030-01-01 12:00:00,2030-01-01 12:00:00,2030-01-01 12:00:00,false,false,\r\n"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/rematch:
    post:
      operationId: rematch
      tags:
        - Games
      summary: Play an ended game again
      description: Opens a lobby with the same options and bots and the newest rules, and makes you its host. The ended game then shows its id as `rematch`, and its seat and host tokens are invites to it. A game gets another only once that is cancelled. It is rated only if the club token asks for it.
      security:
        - gameToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewRematch"
            examples:
              request:
                value: {}
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            Location:
              $ref: "#/components/headers/Location"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenedGame"
              examples:
                answer:
                  value:
                    game:
                      id: 02c912d5-f641-4209-8111-ca89c0d0a597
                      version: 1
                      status: lobby
                      paused: false
                      name: Friday night
                      round: 0
                      turnSeat: null
                      awaiting: null
                      news: null
                      lastDice: null
                      lastCard: null
                      proposal: null
                      syndicate: null
                      players: []
                      access: public
                      chance: server
                      edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                      end:
                        minutes: null
                        rounds: 20
                      turnSeconds: 300
                      botPauseMs: 0
                      rules:
                        startingCash: 13750
                        syndicates: 1
                        forcedSale: both
                        depositForDebt: last-resort
                        winningBondReturns: true
                        carBuyBack: 0
                      rulesVersion: 3
                      hostControls: false
                      autoEndTurn: false
                      advice: true
                      createdAt: "2030-01-01T12:00:00.000Z"
                      startedAt: null
                      updatedAt: "2030-01-01T12:00:00.000Z"
                      endsAt: "2030-01-02T12:00:00.000Z"
                      endedAt: null
                      endReason: null
                      seedCommitment: 88cae911a6e332c6e0984a1b94cc1740410aa15712600239e2735b1c5eeb21c5
                      seed: null
                      origin: null
                      imported: false
                      club: null
                      season: null
                      rated: false
                      struck: false
                      rematch: null
                      seats: null
                      expected:
                        - name: Åse
                          member: null
                        - name: Bo
                          member: null
                    hostToken: host_4DGYzIg3wYxBZUPYAGGGxyshPrHUMLcM
                    inviteToken: invite_0NtLfKZko7Ll_6RFymaE_3xCcXalfcvR
                    watchToken: watch_LG_0xA19nlesaKa4UGhm_Cuw06dfjfRV
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
        "507":
          $ref: "#/components/responses/Full"
  /v1/games/{id}:
    get:
      operationId: getGame
      tags:
        - Games
      summary: Get a game
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: at
          required: false
          in: query
          description: Answer as at this version, rounded down to a whole command.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: atTime
          required: false
          in: query
          description: Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              examples:
                answer:
                  value:
                    id: 5f60d576-f452-4043-84a0-3176b4e31305
                    version: 24
                    status: playing
                    paused: false
                    name: Friday night
                    round: 1
                    turnSeat: 1
                    awaiting:
                      kind: end-turn
                      seat: 1
                      piece: 1
                      deadline: "2030-01-01T12:05:00.000Z"
                      prompt: Åse may deal or end the turn.
                    news: null
                    lastDice:
                      seat: 1
                      dice:
                        - 1
                        - 5
                      purpose: profit
                    lastCard: null
                    proposal: null
                    syndicate: null
                    players:
                      - seat: 1
                        name: Åse
                        member: null
                        bot: null
                        square: 10
                        cash: 9750
                        deposit: 0
                        car: true
                        note: 0
                        laps: 0
                        jailTurns: 0
                        missedTurns: 0
                        out: false
                        wealth: 9750
                        rank: 2
                        deeds: []
                        built: []
                        mortgaged: []
                        shares: []
                        bonds: []
                        keptTips: []
                        standIn: null
                        away: false
                        timeLeft: null
                        timeRunsOutAt: null
                        forgotten: false
                      - seat: 2
                        name: Bo
                        member: null
                        bot: null
                        square: 1
                        cash: 13750
                        deposit: 0
                        car: false
                        note: 0
                        laps: 0
                        jailTurns: 0
                        missedTurns: 0
                        out: false
                        wealth: 13750
                        rank: 1
                        deeds: []
                        built: []
                        mortgaged: []
                        shares: []
                        bonds: []
                        keptTips: []
                        standIn: null
                        away: false
                        timeLeft: null
                        timeRunsOutAt: null
                        forgotten: false
                    access: public
                    chance: server
                    edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                    end:
                      minutes: null
                      rounds: 20
                    turnSeconds: 300
                    botPauseMs: 0
                    rules:
                      startingCash: 13750
                      syndicates: 1
                      forcedSale: both
                      depositForDebt: last-resort
                      winningBondReturns: true
                      carBuyBack: 0
                    rulesVersion: 3
                    hostControls: false
                    autoEndTurn: false
                    advice: true
                    createdAt: "2030-01-01T12:00:00.000Z"
                    startedAt: "2030-01-01T12:00:00.000Z"
                    updatedAt: "2030-01-01T12:00:00.000Z"
                    endsAt: null
                    endedAt: null
                    endReason: null
                    seedCommitment: eef4097e8ea4d7dc6f5b9dfdc014189cacdb062589bd6d56967ce5f07d6e6877
                    seed: null
                    origin: null
                    imported: false
                    club: null
                    season: null
                    rated: false
                    struck: false
                    rematch: null
                    seats: null
                    expected: []
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/actions:
    get:
      operationId: getActions
      tags:
        - Games
      summary: List what may be done now, or might have been at a moment
      description: "Each action's `command` can be posted as it is, and whatever would be accepted is listed: a move in `actions`, and any other command in `controls`."
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: seat
          required: false
          in: query
          description: List this seat's actions instead of your own.
          schema:
            minimum: 1
            maximum: 6
            type: integer
        - name: explain
          required: false
          in: query
          description: With `true`, `unavailable` and `refused` say why the other dealings are not allowed.
          schema:
            type: boolean
        - name: at
          required: false
          in: query
          description: Answer as at this version, rounded down to a whole command.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: atTime
          required: false
          in: query
          description: Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ActionsAnswer"
              examples:
                answer:
                  value:
                    version: 13
                    you:
                      role: seat
                      seat: 1
                    actions:
                      - command:
                          type: roll
                          expectedVersion: 13
                        label: Roll
                      - command:
                          type: buy-car
                          expectedVersion: 13
                        label: Buy a car for kr. 10,000
                        consequence: With a car you throw two dice instead of one, and so reach the bank sooner. It counts for nothing in your wealth, and cannot be sold.
                        cashChange: -10000
                      - command:
                          type: resign
                          expectedVersion: 13
                        label: Resign
                        consequence: You are out of the game, and lose all that you own.
                    controls:
                      - command:
                          type: stand-in
                          bot: expert
                          expectedVersion: 13
                        label: Let the expert bot stand in
                      - command:
                          type: stand-in
                          bot: investor
                          expectedVersion: 13
                        label: Let the investor bot stand in
                      - command:
                          type: stand-in
                          bot: cautious
                          expectedVersion: 13
                        label: Let the cautious bot stand in
                      - command:
                          type: stand-in
                          bot: random
                          expectedVersion: 13
                        label: Let the random bot stand in
                    unavailable:
                      - type: buy-plot
                        code: not-in-bank
                        rule: R2
                        detail: This can be done only in the bank, on square 2, 12 or 13. The piece is on square 1 (Start).
                      - type: buy-share
                        code: not-in-bank
                        rule: R2
                        detail: This can be done only in the bank, on square 2, 12 or 13. The piece is on square 1 (Start).
                      - type: build
                        code: not-on-building-square
                        rule: R3
                        detail: Without a building permit you can build only from square 4. The piece is on square 1 (Start).
                      - type: deposit
                        code: not-in-bank
                        rule: R7
                        detail: This can be done only in the bank, on square 2, 12 or 13. The piece is on square 1 (Start).
                      - type: withdraw
                        code: not-in-bank
                        rule: R7
                        detail: This can be done only in the bank, on square 2, 12 or 13. The piece is on square 1 (Start).
                      - type: redeem
                        code: not-owner
                        rule: R5
                        detail: You have no plot to redeem.
                      - type: demand-sale
                        code: no-right-to-demand
                        rule: R15
                        detail: To demand a sale you need a plot and all the shares in a business or industrial group, or an industrial plot and the big share.
                      - type: propose-syndicate
                        code: no-leader
                        rule: S1
                        detail: A syndicate can be proposed only while one player owns the big share or all the industrial plots.
                      - type: mortgage
                        code: not-owner
                        rule: R5
                        detail: You have no plot to mortgage.
                      - type: sell-plot
                        code: not-owner
                        rule: R5
                        detail: You have no plot to sell.
                      - type: sell-share
                        code: not-owner
                        rule: R5
                        detail: You have no share to sell.
                      - type: sell-car
                        code: not-bought-back
                        rule: R1
                        detail: The bank does not buy cars back unless the house rule “carBuyBack” sets a price.
                      - type: use-salary
                        code: wrong-moment
                        rule: S7
                        detail: This can be done only to meet a syndicate’s debt.
                      - type: play-card
                        code: card-not-playable
                        rule: R9
                        detail: You keep no such card to play. A permit or a waiver is used by the purchase itself.
                    refused: []
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/editions:
    get:
      operationId: listEditions
      tags:
        - Editions
      summary: List editions
      security: []
      parameters:
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 100.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EditionPage"
              examples:
                answer:
                  value:
                    items:
                      - id: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                        hash: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                        name:
                          en: Harbour Town
                          da: Havnebyen
                        description: null
                        addedAt: "2030-01-01T12:00:00.000Z"
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      operationId: addEdition
      tags:
        - Editions
      summary: Add an edition
      description: Takes what `GET /v1/editions/standard` gives, edited. The same content always gets the same id, and whoever has the id can read it and play on it.
      security:
        - {}
        - apiKey: []
      parameters:
        - name: listed
          required: false
          in: query
          description: With `true`, anybody finds it in the list of editions, unless the admin has taken it off. An upload never unlists one.
          schema:
            type: boolean
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EditionDraft"
            examples:
              request:
                value:
                  format: 1
                  name:
                    en: Harbour Town
                    da: Havnebyen
                  bank: 374000
                  startingCash: 13750
                  carPrice: 10000
                  startSquare: 1
                  profitSquare: 10
                  jailSquare: 8
                  bigShare: shipyard
                  bonds:
                    count: 4
                    price: 100
                  note:
                    loan: 10000
                    repayment: 11000
                  syndicate:
                    salary: 1000
                    laps: 2
                  groups:
                    - id: old-town
                      kind: residential
                      name:
                        en: Old Town
                        da: Den gamle by
                      colour: "#c0392b"
                    - id: harbour
                      kind: industrial
                      name:
                        en: The Harbour
                        da: Havnen
                      colour: "#2471a3"
                  squares:
                    - number: 1
                      name:
                        en: Start
                        da: Start
                    - number: 2
                      name:
                        en: Branch
                        da: Filial
                      bank: branch
                      effects:
                        - type: interest
                          percent: 10
                    - number: 3
                      name:
                        en: Mill Lane
                        da: Møllestræde
                    - number: 4
                      name:
                        en: Building Office
                        da: Byggekontor
                      build: true
                    - number: 5
                      name:
                        en: North Quay
                        da: Nordkajen
                    - number: 6
                      name:
                        en: News
                        da: Finanstidende
                      effects:
                        - type: draw
                          deck: news
                    - number: 7
                      name:
                        en: South Quay
                        da: Sydkajen
                    - number: 8
                      name:
                        en: Jail
                        da: Fængsel
                      effects:
                        - type: jail
                    - number: 9
                      name:
                        en: Car Park
                        da: Parkeringsplads
                    - number: 10
                      name:
                        en: Profit
                        da: Overskud
                      effects:
                        - type: profit
                          perPip: 1000
                    - number: 11
                      name:
                        en: Tip
                        da: Børstips
                      effects:
                        - type: draw
                          deck: tips
                    - number: 12
                      name:
                        en: Notes
                        da: Veksler
                      bank: head-office
                      effects:
                        - type: note
                    - number: 13
                      name:
                        en: Bonds
                        da: Obligationer
                      bank: head-office
                      effects:
                        - type: bond-offer
                        - type: bond-draw
                          prizes:
                            - 10000
                            - 5000
                            - 3000
                  deeds:
                    - square: 3
                      group: old-town
                      price: 2000
                      buildingPrice: 3000
                      unbuilt:
                        rent: 500
                        loan: 1000
                        redemption: 1100
                        buyBack: 1500
                      built:
                        rent: 4000
                        loan: 2500
                        redemption: 2750
                        buyBack: 3500
                    - square: 5
                      group: harbour
                      price: 8000
                      unbuilt:
                        rent: 2000
                        loan: 4000
                        redemption: 4400
                        buyBack: 6000
                    - square: 7
                      group: harbour
                      price: 8000
                      unbuilt:
                        rent: 2000
                        loan: 4000
                        buyBack: 6000
                    - square: 9
                      group: old-town
                      price: 4000
                      unbuilt:
                        rent: 1000
                      rentFrom: car-owners
                  shares:
                    - id: ferry
                      group: harbour
                      name:
                        en: The Ferry Company
                        da: Færgeselskabet
                      price: 10000
                      dividend: 2000
                      buyBack: 8000
                    - id: ferry-bonus
                      group: harbour
                      name:
                        en: Ferry bonus share
                        da: Færgefondsaktie
                      price: 5000
                      dividend: 1000
                      bonus: true
                    - id: shipyard
                      group: harbour
                      name:
                        en: The Shipyard
                        da: Skibsværftet
                      price: 100000
                      dividend: 30000
                      buyBack: 70000
                  news:
                    - id: good-times
                      title:
                        en: Good times
                        da: Gode tider
                      text:
                        en: Profits are doubled.
                        da: Overskuddet fordobles.
                      lasting:
                        profit: 200
                    - id: exchange-closed
                      title:
                        en: The exchange is closed
                        da: Børsen er lukket
                      text:
                        en: No shares can be bought.
                        da: Der kan ikke købes aktier.
                      lasting:
                        sharePrices: suspended
                  tips:
                    - id: permit
                      title:
                        en: Building permit
                        da: Byggetilladelse
                      text:
                        en: Keep this card to build once from any square.
                        da: Gem kortet, og byg én gang fra et hvilket som helst felt.
                      effects:
                        - type: building-permit
                    - id: inheritance
                      title:
                        en: Inheritance
                        da: Arv
                      text:
                        en: You inherit a bonus share and a bond.
                        da: Du arver en fondsaktie og en obligation.
                      effects:
                        - type: gain-bonus-share
                        - type: gain-bond
                    - id: fire
                      title:
                        en: Fire
                        da: Brand
                      text:
                        en: Lose a building and miss a turn.
                        da: Du mister en bygning og står over en tur.
                      effects:
                        - type: lose-building
                        - type: miss-turns
                          turns: 1
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            Location:
              $ref: "#/components/headers/Location"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredEdition"
              examples:
                answer:
                  value:
                    id: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                    hash: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                    format: 1
                    name:
                      en: Harbour Town
                      da: Havnebyen
                    bank: 374000
                    startingCash: 13750
                    carPrice: 10000
                    startSquare: 1
                    profitSquare: 10
                    jailSquare: 8
                    bigShare: shipyard
                    bonds:
                      count: 4
                      price: 100
                    note:
                      loan: 10000
                      repayment: 11000
                    syndicate:
                      salary: 1000
                      laps: 2
                    groups:
                      - id: old-town
                        kind: residential
                        name:
                          en: Old Town
                          da: Den gamle by
                        colour: "#c0392b"
                      - id: harbour
                        kind: industrial
                        name:
                          en: The Harbour
                          da: Havnen
                        colour: "#2471a3"
                    squares:
                      - number: 1
                        name:
                          en: Start
                          da: Start
                      - number: 2
                        name:
                          en: Branch
                          da: Filial
                        bank: branch
                        effects:
                          - type: interest
                            percent: 10
                      - number: 3
                        name:
                          en: Mill Lane
                          da: Møllestræde
                      - number: 4
                        name:
                          en: Building Office
                          da: Byggekontor
                        build: true
                      - number: 5
                        name:
                          en: North Quay
                          da: Nordkajen
                      - number: 6
                        name:
                          en: News
                          da: Finanstidende
                        effects:
                          - type: draw
                            deck: news
                      - number: 7
                        name:
                          en: South Quay
                          da: Sydkajen
                      - number: 8
                        name:
                          en: Jail
                          da: Fængsel
                        effects:
                          - type: jail
                      - number: 9
                        name:
                          en: Car Park
                          da: Parkeringsplads
                      - number: 10
                        name:
                          en: Profit
                          da: Overskud
                        effects:
                          - type: profit
                            perPip: 1000
                      - number: 11
                        name:
                          en: Tip
                          da: Børstips
                        effects:
                          - type: draw
                            deck: tips
                      - number: 12
                        name:
                          en: Notes
                          da: Veksler
                        bank: head-office
                        effects:
                          - type: note
                      - number: 13
                        name:
                          en: Bonds
                          da: Obligationer
                        bank: head-office
                        effects:
                          - type: bond-offer
                          - type: bond-draw
                            prizes:
                              - 10000
                              - 5000
                              - 3000
                    deeds:
                      - square: 3
                        group: old-town
                        price: 2000
                        buildingPrice: 3000
                        unbuilt:
                          rent: 500
                          loan: 1000
                          redemption: 1100
                          buyBack: 1500
                        built:
                          rent: 4000
                          loan: 2500
                          redemption: 2750
                          buyBack: 3500
                      - square: 5
                        group: harbour
                        price: 8000
                        unbuilt:
                          rent: 2000
                          loan: 4000
                          redemption: 4400
                          buyBack: 6000
                      - square: 7
                        group: harbour
                        price: 8000
                        unbuilt:
                          rent: 2000
                          loan: 4000
                          buyBack: 6000
                      - square: 9
                        group: old-town
                        price: 4000
                        unbuilt:
                          rent: 1000
                        rentFrom: car-owners
                    shares:
                      - id: ferry
                        group: harbour
                        name:
                          en: The Ferry Company
                          da: Færgeselskabet
                        price: 10000
                        dividend: 2000
                        buyBack: 8000
                      - id: ferry-bonus
                        group: harbour
                        name:
                          en: Ferry bonus share
                          da: Færgefondsaktie
                        price: 5000
                        dividend: 1000
                        bonus: true
                      - id: shipyard
                        group: harbour
                        name:
                          en: The Shipyard
                          da: Skibsværftet
                        price: 100000
                        dividend: 30000
                        buyBack: 70000
                    news:
                      - id: good-times
                        title:
                          en: Good times
                          da: Gode tider
                        text:
                          en: Profits are doubled.
                          da: Overskuddet fordobles.
                        lasting:
                          profit: 200
                      - id: exchange-closed
                        title:
                          en: The exchange is closed
                          da: Børsen er lukket
                        text:
                          en: No shares can be bought.
                          da: Der kan ikke købes aktier.
                        lasting:
                          sharePrices: suspended
                    tips:
                      - id: permit
                        title:
                          en: Building permit
                          da: Byggetilladelse
                        text:
                          en: Keep this card to build once from any square.
                          da: Gem kortet, og byg én gang fra et hvilket som helst felt.
                        effects:
                          - type: building-permit
                      - id: inheritance
                        title:
                          en: Inheritance
                          da: Arv
                        text:
                          en: You inherit a bonus share and a bond.
                          da: Du arver en fondsaktie og en obligation.
                        effects:
                          - type: gain-bonus-share
                          - type: gain-bond
                      - id: fire
                        title:
                          en: Fire
                          da: Brand
                        text:
                          en: Lose a building and miss a turn.
                          da: Du mister en bygning og står over en tur.
                        effects:
                          - type: lose-building
                          - type: miss-turns
                            turns: 1
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
        "507":
          $ref: "#/components/responses/Full"
  /v1/editions/{id}:
    get:
      operationId: getEdition
      tags:
        - Editions
      summary: Get an edition
      description: The id is `standard` or a hash, such as the `edition` of a game.
      security: []
      parameters:
        - name: id
          in: path
          required: true
          description: "`standard`, or an edition’s hash."
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredEdition"
              examples:
                answer:
                  value:
                    id: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                    hash: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                    format: 1
                    name:
                      en: Harbour Town
                      da: Havnebyen
                    bank: 374000
                    startingCash: 13750
                    carPrice: 10000
                    startSquare: 1
                    profitSquare: 10
                    jailSquare: 8
                    bigShare: shipyard
                    bonds:
                      count: 4
                      price: 100
                    note:
                      loan: 10000
                      repayment: 11000
                    syndicate:
                      salary: 1000
                      laps: 2
                    groups:
                      - id: old-town
                        kind: residential
                        name:
                          en: Old Town
                          da: Den gamle by
                        colour: "#c0392b"
                      - id: harbour
                        kind: industrial
                        name:
                          en: The Harbour
                          da: Havnen
                        colour: "#2471a3"
                    squares:
                      - number: 1
                        name:
                          en: Start
                          da: Start
                      - number: 2
                        name:
                          en: Branch
                          da: Filial
                        bank: branch
                        effects:
                          - type: interest
                            percent: 10
                      - number: 3
                        name:
                          en: Mill Lane
                          da: Møllestræde
                      - number: 4
                        name:
                          en: Building Office
                          da: Byggekontor
                        build: true
                      - number: 5
                        name:
                          en: North Quay
                          da: Nordkajen
                      - number: 6
                        name:
                          en: News
                          da: Finanstidende
                        effects:
                          - type: draw
                            deck: news
                      - number: 7
                        name:
                          en: South Quay
                          da: Sydkajen
                      - number: 8
                        name:
                          en: Jail
                          da: Fængsel
                        effects:
                          - type: jail
                      - number: 9
                        name:
                          en: Car Park
                          da: Parkeringsplads
                      - number: 10
                        name:
                          en: Profit
                          da: Overskud
                        effects:
                          - type: profit
                            perPip: 1000
                      - number: 11
                        name:
                          en: Tip
                          da: Børstips
                        effects:
                          - type: draw
                            deck: tips
                      - number: 12
                        name:
                          en: Notes
                          da: Veksler
                        bank: head-office
                        effects:
                          - type: note
                      - number: 13
                        name:
                          en: Bonds
                          da: Obligationer
                        bank: head-office
                        effects:
                          - type: bond-offer
                          - type: bond-draw
                            prizes:
                              - 10000
                              - 5000
                              - 3000
                    deeds:
                      - square: 3
                        group: old-town
                        price: 2000
                        buildingPrice: 3000
                        unbuilt:
                          rent: 500
                          loan: 1000
                          redemption: 1100
                          buyBack: 1500
                        built:
                          rent: 4000
                          loan: 2500
                          redemption: 2750
                          buyBack: 3500
                      - square: 5
                        group: harbour
                        price: 8000
                        unbuilt:
                          rent: 2000
                          loan: 4000
                          redemption: 4400
                          buyBack: 6000
                      - square: 7
                        group: harbour
                        price: 8000
                        unbuilt:
                          rent: 2000
                          loan: 4000
                          buyBack: 6000
                      - square: 9
                        group: old-town
                        price: 4000
                        unbuilt:
                          rent: 1000
                        rentFrom: car-owners
                    shares:
                      - id: ferry
                        group: harbour
                        name:
                          en: The Ferry Company
                          da: Færgeselskabet
                        price: 10000
                        dividend: 2000
                        buyBack: 8000
                      - id: ferry-bonus
                        group: harbour
                        name:
                          en: Ferry bonus share
                          da: Færgefondsaktie
                        price: 5000
                        dividend: 1000
                        bonus: true
                      - id: shipyard
                        group: harbour
                        name:
                          en: The Shipyard
                          da: Skibsværftet
                        price: 100000
                        dividend: 30000
                        buyBack: 70000
                    news:
                      - id: good-times
                        title:
                          en: Good times
                          da: Gode tider
                        text:
                          en: Profits are doubled.
                          da: Overskuddet fordobles.
                        lasting:
                          profit: 200
                      - id: exchange-closed
                        title:
                          en: The exchange is closed
                          da: Børsen er lukket
                        text:
                          en: No shares can be bought.
                          da: Der kan ikke købes aktier.
                        lasting:
                          sharePrices: suspended
                    tips:
                      - id: permit
                        title:
                          en: Building permit
                          da: Byggetilladelse
                        text:
                          en: Keep this card to build once from any square.
                          da: Gem kortet, og byg én gang fra et hvilket som helst felt.
                        effects:
                          - type: building-permit
                      - id: inheritance
                        title:
                          en: Inheritance
                          da: Arv
                        text:
                          en: You inherit a bonus share and a bond.
                          da: Du arver en fondsaktie og en obligation.
                        effects:
                          - type: gain-bonus-share
                          - type: gain-bond
                      - id: fire
                        title:
                          en: Fire
                          da: Brand
                        text:
                          en: Lose a building and miss a turn.
                          da: Du mister en bygning og står over en tur.
                        effects:
                          - type: lose-building
                          - type: miss-turns
                            turns: 1
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/editions/{id}/guide:
    get:
      operationId: getGuide
      tags:
        - Editions
      summary: Get a guide to playing an edition
      description: A five-minute read with the edition’s own squares and sums, by the newest rules and the usual house rules. What the edition lacks is left out. For a game, read `GET /v1/games/{id}/guide`.
      security: []
      parameters:
        - name: id
          in: path
          required: true
          description: "`standard`, or an edition’s hash."
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Guide"
              examples:
                answer:
                  value:
                    items:
                      - title: The aim
                        text: Be the richest when the time or the rounds are up, or the last player left. Everybody begins with kr. 13,750 on square 1 (Start). Your wealth is your money and the printed price of your plots, buildings, shares and bonds, less what you have borrowed.
                        rule: G7
                      - title: A turn
                        text: "First make your dealings, which are all with the bank. Then throw one die, move, and do what the square says. Afterwards you may deal again, though not buy, and then you end your turn. No throw takes you past square 10 (Profit) or square 1 (Start): you stop there. On square 10 you throw two dice, and the bank pays you kr. 1,000 for each pip."
                        rule: G5
                      - title: "Buying: in the bank, before you roll"
                        text: "Landing on a plot does not let you buy it. You buy only in the bank, which is square 2, 12 or 13, and only before you roll: so land there, and buy at the start of your next turn. In each such turn you may buy one plot and one share, from anywhere on the board. A plot costs from kr. 2,000 to kr. 8,000. A share costs from kr. 5,000 to kr. 100,000."
                        rule: R2
                      - title: Rent, buildings and dividends
                        text: Whoever lands on your plot pays you the rent on its deed. While you stand on square 4, you may put one building on each of your plots, which changes the rent to the deed’s built one. You need not own a whole group.
                        rule: G6
                      - title: A car
                        text: Before you roll, wherever you stand, you may buy a car for kr. 10,000. With a car you throw two dice instead of one, and so reach the bank sooner. It counts for nothing in your wealth, and cannot be sold. What it buys you is more laps in the same time.
                        rule: R1
                      - title: The first lap, and the cards
                        text: On your first lap you draw no cards, even where a square says so. The lap is done when you have been on square 10 (Profit) and then land on square 1 (Start). From then on, you obey each tip that you draw. The news concerns everybody, and some of it holds until the next news is drawn.
                        rule: R9
                      - title: Deposits, notes and bonds
                        text: In the bank, and only there, you may deposit money and withdraw it. Your deposit earns 10% when you land on square 2. On square 12 you may borrow kr. 10,000 against a note for kr. 11,000. The note falls due at the next landing on a square that offers notes, and cannot be paid off by choice. On square 13 you may buy a bond for kr. 100. It wins a prize if its number comes up in a draw, on either die or as their sum. A bond that wins goes back to the bank.
                        rule: R7
                      - title: Jail
                        text: If you land on square 8, one die says for how many turns you stay in jail. In each of them you may throw two dice, and doubles set you free. You may also pass, which serves that turn of the term. You still collect rent.
                        rule: R10
                      - title: Debts
                        text: If you lack the cash for a payment, play waits while you raise it. You may sell shares and plots to the bank at their buy-back price, or mortgage a plot, which then brings no rent until you redeem it. Outside the bank your deposit is used only after everything else has been sold or mortgaged. If all that is too little, you are bankrupt and out of the game. So keep some cash.
                        rule: R14
                      - title: Forced sales
                        text: With a plot and all the shares of a business or industrial group, you can make the others sell their plots in that group to the bank. With an industrial plot and “The Shipyard”, you can make them sell all their industrial plots.
                        rule: R15
                      - title: The syndicate
                        text: Once a player owns “The Shipyard” or all the industrial plots, the others may join forces in a syndicate. They choose a director, to whom each other member pays kr. 1,000. The members hand over all their money, shares and bonds, and the director alone decides over them. Every piece goes back to square 1 (Start). When the director has done 2 laps, the pool is sold and split evenly. At first each member’s part is what they put in, and it moves towards an even part as the director goes round. Members keep their plots and throw for their own pieces. But the plots answer for the syndicate’s debts, and if it goes bankrupt, every member is out. At most 1 syndicate can be formed in the game.
                        rule: S1
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/rules:
    get:
      operationId: listRules
      tags:
        - Editions
      summary: List the rules’ ids
      description: A line for each `rule` that a transfer or a refusal can name. The lines hold in every edition.
      security: []
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RulePage"
              examples:
                answer:
                  value:
                    items:
                      - rule: G1
                        text: Who may take part
                      - rule: G2
                        text: What the box holds
                      - rule: G3
                        text: Everybody starts with the same cash
                      - rule: G4
                        text: The dice move the piece
                      - rule: G5
                        text: The course of a turn
                      - rule: G6
                        text: A visitor pays rent to the plot’s owner
                      - rule: G7
                        text: The richest wins when the game ends
                      - rule: G8
                        text: Effects on several players
                      - rule: G9
                        text: Going out of the game
                      - rule: R1
                        text: The bank deals in cars
                      - rule: R2
                        text: Plots and shares are bought from the bank
                      - rule: R3
                        text: Owners may build on their plots
                      - rule: R4
                        text: Bonds are bought when they are offered
                      - rule: R5
                        text: The bank buys back, and lends against plots
                      - rule: R6
                        text: A note is a loan that must be repaid
                      - rule: R7
                        text: Deposits in the bank earn interest
                      - rule: R8
                        text: News concerns everybody
                      - rule: R9
                        text: A tip must be obeyed
                      - rule: R10
                        text: Going to jail and getting out
                      - rule: R11
                        text: Profit is paid by a throw of the dice
                      - rule: R12
                        text: Good times can share a square’s gain
                      - rule: R13
                        text: Drawn bonds win prizes
                      - rule: R14
                        text: Whoever cannot pay is bankrupt
                      - rule: R15
                        text: Certain shares can force a sale
                      - rule: S1
                        text: Players may form a syndicate
                      - rule: S2
                        text: A syndicate chooses its director
                      - rule: S3
                        text: Members pay the salary and pool their means
                      - rule: S4
                        text: A new syndicate sends all pieces to the start
                      - rule: S5
                        text: The director handles the syndicate’s money
                      - rule: S6
                        text: A syndicate is wound up and shared out
                      - rule: S7
                        text: Members are liable for the syndicate’s debts
                      - rule: S8
                        text: A member’s part of the syndicate
                      - rule: H
                        text: A house rule, or the banker’s decision
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/drafts/check:
    post:
      operationId: checkDraft
      tags:
        - Editions
      summary: Check an edition without storing it
      description: Lists the faults that an upload would get, and reads the effects back as sentences. Faults give 200 too.
      security:
        - {}
        - apiKey: []
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: An `Edition`, or as much of one as there is.
              propertyNames:
                type: string
              additionalProperties: {}
            examples:
              request:
                value:
                  format: 1
                  name:
                    en: Harbour Town
                    da: Havnebyen
                  bank: 374000
                  startingCash: 13750
                  carPrice: 10000
                  startSquare: 1
                  profitSquare: 10
                  jailSquare: 8
                  bigShare: airline
                  bonds:
                    count: 4
                    price: 100
                  note:
                    loan: 10000
                    repayment: 11000
                  syndicate:
                    salary: 1000
                    laps: 2
                  groups:
                    - id: old-town
                      kind: residential
                      name:
                        en: Old Town
                        da: Den gamle by
                      colour: "#c0392b"
                    - id: harbour
                      kind: industrial
                      name:
                        en: The Harbour
                        da: Havnen
                      colour: "#2471a3"
                  squares:
                    - number: 1
                      name:
                        en: Start
                        da: Start
                    - number: 2
                      name:
                        en: Branch
                        da: Filial
                      bank: branch
                      effects:
                        - type: interest
                          percent: 10
                    - number: 3
                      name:
                        en: Mill Lane
                        da: Møllestræde
                    - number: 4
                      name:
                        en: Building Office
                        da: Byggekontor
                      build: true
                    - number: 5
                      name:
                        en: North Quay
                        da: Nordkajen
                    - number: 6
                      name:
                        en: News
                        da: Finanstidende
                      effects:
                        - type: draw
                          deck: news
                    - number: 7
                      name:
                        en: South Quay
                        da: Sydkajen
                    - number: 8
                      name:
                        en: Jail
                        da: Fængsel
                      effects:
                        - type: jail
                    - number: 9
                      name:
                        en: Car Park
                        da: Parkeringsplads
                    - number: 10
                      name:
                        en: Profit
                        da: Overskud
                      effects:
                        - type: profit
                          perPip: 1000
                    - number: 11
                      name:
                        en: Tip
                        da: Børstips
                      effects:
                        - type: draw
                          deck: tips
                    - number: 12
                      name:
                        en: Notes
                        da: Veksler
                      bank: head-office
                      effects:
                        - type: note
                    - number: 13
                      name:
                        en: Bonds
                        da: Obligationer
                      bank: head-office
                      effects:
                        - type: bond-offer
                        - type: bond-draw
                          prizes:
                            - 10000
                            - 5000
                            - 3000
                  deeds:
                    - square: 3
                      group: old-town
                      price: 2000
                      buildingPrice: 3000
                      unbuilt:
                        rent: 500
                        loan: 1000
                        redemption: 1100
                        buyBack: 1500
                      built:
                        rent: 4000
                        loan: 2500
                        redemption: 2750
                        buyBack: 3500
                    - square: 5
                      group: harbour
                      price: 8000
                      unbuilt:
                        rent: 2000
                        loan: 4000
                        redemption: 4400
                        buyBack: 6000
                    - square: 7
                      group: harbour
                      price: 8000
                      unbuilt:
                        rent: 2000
                        loan: 4000
                        buyBack: 6000
                    - square: 9
                      group: old-town
                      price: 4000
                      unbuilt:
                        rent: 1000
                      rentFrom: car-owners
                  shares:
                    - id: ferry
                      group: harbour
                      name:
                        en: The Ferry Company
                        da: Færgeselskabet
                      price: 10000
                      dividend: 2000
                      buyBack: 8000
                    - id: ferry-bonus
                      group: harbour
                      name:
                        en: Ferry bonus share
                        da: Færgefondsaktie
                      price: 5000
                      dividend: 1000
                      bonus: true
                    - id: shipyard
                      group: harbour
                      name:
                        en: The Shipyard
                        da: Skibsværftet
                      price: 100000
                      dividend: 30000
                      buyBack: 70000
                  news:
                    - id: good-times
                      title:
                        en: Good times
                        da: Gode tider
                      text:
                        en: Profits are doubled.
                        da: Overskuddet fordobles.
                      lasting:
                        profit: 200
                    - id: exchange-closed
                      title:
                        en: The exchange is closed
                        da: Børsen er lukket
                      text:
                        en: No shares can be bought.
                        da: Der kan ikke købes aktier.
                      lasting:
                        sharePrices: suspended
                  tips:
                    - id: permit
                      title:
                        en: Building permit
                        da: Byggetilladelse
                      text:
                        en: Keep this card to build once from any square.
                        da: Gem kortet, og byg én gang fra et hvilket som helst felt.
                      effects:
                        - type: building-permit
                    - id: inheritance
                      title:
                        en: Inheritance
                        da: Arv
                      text:
                        en: You inherit a bonus share and a bond.
                        da: Du arver en fondsaktie og en obligation.
                      effects:
                        - type: gain-bonus-share
                        - type: gain-bond
                    - id: fire
                      title:
                        en: Fire
                        da: Brand
                      text:
                        en: Lose a building and miss a turn.
                        da: Du mister en bygning og står over en tur.
                      effects:
                        - type: lose-building
                        - type: miss-turns
                          turns: 1
      responses:
        "200":
          description: The answer.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DraftCheck"
              examples:
                answer:
                  value:
                    hash: null
                    tableOnly: false
                    faults:
                      - path: bigShare
                        subject: null
                        code: unknown-share
                        detail: No share has this id.
                    sentences:
                      - path: squares[1]
                        text: Receive 10% interest on your deposit.
                      - path: squares[5]
                        text: Draw the news.
                      - path: squares[7]
                        text: Go to jail.
                      - path: squares[9]
                        text: Throw two dice and receive kr. 1,000 per pip.
                      - path: squares[10]
                        text: Draw a tip.
                      - path: squares[11]
                        text: Repay your note, or take one if you wish.
                      - path: squares[12]
                        text: You may buy a bond. Bonds are drawn for prizes of kr. 10,000, kr. 5,000 and kr. 3,000.
                      - path: news[0]
                        text: "Until the next news: profit at 200%."
                      - path: news[1]
                        text: "Until the next news: no purchases of shares."
                      - path: tips[0]
                        text: Keep the card, to build once from any square.
                      - path: tips[1]
                        text: Receive a bonus share. Receive a bond.
                      - path: tips[2]
                        text: Give up a building. Miss 1 turn.
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/drafts/trial:
    post:
      operationId: tryDraft
      tags:
        - Editions
      summary: Let bots try an edition without storing it
      description: 4 investors play 20 games of 100 rounds, with the same seeds every time. It takes some seconds. An edition with faults gets 422 `invalid-edition`.
      security:
        - {}
        - apiKey: []
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EditionDraft"
            examples:
              request:
                value:
                  format: 1
                  name:
                    en: Harbour Town
                    da: Havnebyen
                  bank: 374000
                  startingCash: 13750
                  carPrice: 10000
                  startSquare: 1
                  profitSquare: 10
                  jailSquare: 8
                  bigShare: shipyard
                  bonds:
                    count: 4
                    price: 100
                  note:
                    loan: 10000
                    repayment: 11000
                  syndicate:
                    salary: 1000
                    laps: 2
                  groups:
                    - id: old-town
                      kind: residential
                      name:
                        en: Old Town
                        da: Den gamle by
                      colour: "#c0392b"
                    - id: harbour
                      kind: industrial
                      name:
                        en: The Harbour
                        da: Havnen
                      colour: "#2471a3"
                  squares:
                    - number: 1
                      name:
                        en: Start
                        da: Start
                    - number: 2
                      name:
                        en: Branch
                        da: Filial
                      bank: branch
                      effects:
                        - type: interest
                          percent: 10
                    - number: 3
                      name:
                        en: Mill Lane
                        da: Møllestræde
                    - number: 4
                      name:
                        en: Building Office
                        da: Byggekontor
                      build: true
                    - number: 5
                      name:
                        en: North Quay
                        da: Nordkajen
                    - number: 6
                      name:
                        en: News
                        da: Finanstidende
                      effects:
                        - type: draw
                          deck: news
                    - number: 7
                      name:
                        en: South Quay
                        da: Sydkajen
                    - number: 8
                      name:
                        en: Jail
                        da: Fængsel
                      effects:
                        - type: jail
                    - number: 9
                      name:
                        en: Car Park
                        da: Parkeringsplads
                    - number: 10
                      name:
                        en: Profit
                        da: Overskud
                      effects:
                        - type: profit
                          perPip: 1000
                    - number: 11
                      name:
                        en: Tip
                        da: Børstips
                      effects:
                        - type: draw
                          deck: tips
                    - number: 12
                      name:
                        en: Notes
                        da: Veksler
                      bank: head-office
                      effects:
                        - type: note
                    - number: 13
                      name:
                        en: Bonds
                        da: Obligationer
                      bank: head-office
                      effects:
                        - type: bond-offer
                        - type: bond-draw
                          prizes:
                            - 10000
                            - 5000
                            - 3000
                  deeds:
                    - square: 3
                      group: old-town
                      price: 2000
                      buildingPrice: 3000
                      unbuilt:
                        rent: 500
                        loan: 1000
                        redemption: 1100
                        buyBack: 1500
                      built:
                        rent: 4000
                        loan: 2500
                        redemption: 2750
                        buyBack: 3500
                    - square: 5
                      group: harbour
                      price: 8000
                      unbuilt:
                        rent: 2000
                        loan: 4000
                        redemption: 4400
                        buyBack: 6000
                    - square: 7
                      group: harbour
                      price: 8000
                      unbuilt:
                        rent: 2000
                        loan: 4000
                        buyBack: 6000
                    - square: 9
                      group: old-town
                      price: 4000
                      unbuilt:
                        rent: 1000
                      rentFrom: car-owners
                  shares:
                    - id: ferry
                      group: harbour
                      name:
                        en: The Ferry Company
                        da: Færgeselskabet
                      price: 10000
                      dividend: 2000
                      buyBack: 8000
                    - id: ferry-bonus
                      group: harbour
                      name:
                        en: Ferry bonus share
                        da: Færgefondsaktie
                      price: 5000
                      dividend: 1000
                      bonus: true
                    - id: shipyard
                      group: harbour
                      name:
                        en: The Shipyard
                        da: Skibsværftet
                      price: 100000
                      dividend: 30000
                      buyBack: 70000
                  news:
                    - id: good-times
                      title:
                        en: Good times
                        da: Gode tider
                      text:
                        en: Profits are doubled.
                        da: Overskuddet fordobles.
                      lasting:
                        profit: 200
                    - id: exchange-closed
                      title:
                        en: The exchange is closed
                        da: Børsen er lukket
                      text:
                        en: No shares can be bought.
                        da: Der kan ikke købes aktier.
                      lasting:
                        sharePrices: suspended
                  tips:
                    - id: permit
                      title:
                        en: Building permit
                        da: Byggetilladelse
                      text:
                        en: Keep this card to build once from any square.
                        da: Gem kortet, og byg én gang fra et hvilket som helst felt.
                      effects:
                        - type: building-permit
                    - id: inheritance
                      title:
                        en: Inheritance
                        da: Arv
                      text:
                        en: You inherit a bonus share and a bond.
                        da: Du arver en fondsaktie og en obligation.
                      effects:
                        - type: gain-bonus-share
                        - type: gain-bond
                    - id: fire
                      title:
                        en: Fire
                        da: Brand
                      text:
                        en: Lose a building and miss a turn.
                        da: Du mister en bygning og står over en tur.
                      effects:
                        - type: lose-building
                        - type: miss-turns
                          turns: 1
      responses:
        "200":
          description: The answer.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Trial"
              examples:
                answer:
                  value:
                    games: 20
                    squares:
                      - square: 1
                        landings: 2434
                        net: 0
                      - square: 2
                        landings: 0
                        net: 0
                      - square: 3
                        landings: 63
                        net: 0
                      - square: 4
                        landings: 135
                        net: 0
                      - square: 5
                        landings: 221
                        net: 0
                      - square: 6
                        landings: 289
                        net: 0
                      - square: 7
                        landings: 375
                        net: 0
                      - square: 8
                        landings: 457
                        net: 0
                      - square: 9
                        landings: 376
                        net: 0
                      - square: 10
                        landings: 2463
                        net: 25518000
                      - square: 11
                        landings: 0
                        net: 0
                      - square: 12
                        landings: 53
                        net: 0
                      - square: 13
                        landings: 128
                        net: 477000
                    deeds:
                      - square: 3
                        bought: 24
                        built: 14
                        spent: 90000
                        rent: 58000
                      - square: 5
                        bought: 20
                        built: 0
                        spent: 160000
                        rent: 176000
                      - square: 7
                        bought: 20
                        built: 0
                        spent: 160000
                        rent: 496000
                      - square: 9
                        bought: 20
                        built: 0
                        spent: 80000
                        rent: 203000
                    shares:
                      - share: ferry
                        bought: 0
                        granted: 0
                        spent: 0
                        dividends: 0
                      - share: ferry-bonus
                        bought: 0
                        granted: 0
                        spent: 0
                        dividends: 0
                      - share: shipyard
                        bought: 0
                        granted: 0
                        spent: 0
                        dividends: 0
                    cards:
                      - card: good-times
                        drawn: 138
                        net: 0
                      - card: exchange-closed
                        drawn: 139
                        net: 0
                      - card: permit
                        drawn: 0
                        net: 0
                      - card: inheritance
                        drawn: 0
                        net: 0
                      - card: fire
                        drawn: 0
                        net: 0
                    cutShort: false
                    failures: []
                    rounds: 2000
                    bankruptcies: 0
                    seats:
                      - seat: 1
                        wins: 3
                        wealth: 6384900
                      - seat: 2
                        wins: 7
                        wealth: 6648850
                      - seat: 3
                        wins: 6
                        wealth: 6537600
                      - seat: 4
                        wins: 4
                        wealth: 6670700
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/editions/{id}:
    delete:
      operationId: removeEdition
      tags:
        - Operation
      summary: Remove an edition, or unlist it
      description: While a game uses it, it is only taken off the list, and no upload can list it again. The built-in edition gets 400.
      security:
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: "`standard`, or an edition’s hash."
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: The edition is off the list. Unless a game uses it, it is gone.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/players:
    post:
      operationId: joinGame
      tags:
        - Games
      summary: Take a seat, or give one to a bot
      description: Needs the invite token or the host token, and in an open game none. The lowest free seat is given. In a club’s game, a member’s token seats that member. One who has a seat already can add `entropy` before the start, and otherwise gets `already-seated`.
      security:
        - gameToken: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewPlayer"
            examples:
              request:
                value:
                  name: Åse
                  entropy: rødgrød
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JoinAnswer"
              examples:
                answer:
                  value:
                    seat: 1
                    token: seat_kMilIK0JagjXf35XcVbnOp1V-JrVpOJh
                    watchToken: watch_DpYjsXZb2gaoljeK6kjz_Y8uj9ZUN3zZ
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
        "507":
          $ref: "#/components/responses/Full"
  /v1/games/{id}/commands:
    post:
      operationId: sendCommand
      tags:
        - Games
      summary: Send a command
      description: Answers after the commit, with the events, the game after them, and what the sender may do next.
      security:
        - gameToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Command"
            examples:
              start:
                value:
                  type: start
              buy-car:
                value:
                  type: buy-car
              roll:
                value:
                  type: roll
              resign:
                value:
                  type: resign
              buy-plot:
                value:
                  type: buy-plot
                  square: 3
              buy-share:
                value:
                  type: buy-share
                  share: ferry
              deposit:
                value:
                  type: deposit
                  amount: 5000
              withdraw:
                value:
                  type: withdraw
                  amount: 1000
              mortgage:
                value:
                  type: mortgage
                  square: 3
              redeem:
                value:
                  type: redeem
                  square: 3
              build:
                value:
                  type: build
                  square: 3
              sell-plot:
                value:
                  type: sell-plot
                  square: 3
              sell-share:
                value:
                  type: sell-share
                  share: ferry
              end-turn:
                value:
                  type: end-turn
              sell-car:
                value:
                  type: sell-car
              take-note:
                value:
                  type: take-note
              pass:
                value:
                  type: pass
              buy-bond:
                value:
                  type: buy-bond
                  number: 3
              choose:
                value:
                  type: choose
                  option: "2"
              demand-sale:
                value:
                  type: demand-sale
                  group: harbour
              propose-syndicate:
                value:
                  type: propose-syndicate
                  election: vote
              join-syndicate:
                value:
                  type: join-syndicate
              vote:
                value:
                  type: vote
                  candidate: 1
              pause:
                value:
                  type: pause
              resume:
                value:
                  type: resume
              stand-in:
                value:
                  type: stand-in
                  bot: cautious
              take-over:
                value:
                  type: take-over
              use-salary:
                value:
                  type: use-salary
              enter-dice:
                value:
                  type: enter-dice
                  dice:
                    - 3
              enter-card:
                value:
                  type: enter-card
                  card: good-times
              undo:
                value:
                  type: undo
              finish:
                value:
                  type: finish
              leave:
                value:
                  type: leave
              remove-player:
                value:
                  type: remove-player
                  seat: 2
              cancel:
                value:
                  type: cancel
              play-card:
                value:
                  type: play-card
                  card: bicycle
              adjust-holding:
                value:
                  type: adjust-holding
                  thing: share
                  id: nets
                  to: 3
              adjust-money:
                value:
                  type: adjust-money
                  from: 3
                  to: 1
                  amount: 4200
              adjust-piece:
                value:
                  type: adjust-piece
                  seat: 3
                  square: 6
      responses:
        "200":
          description: The answer.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CommandAnswer"
              examples:
                answer:
                  value:
                    events:
                      - version: 8
                        type: command-accepted
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          command:
                            type: start
                        hash: ed1ca608051449001af062d2b16726bbd1911101fab83f70de01caf008464fd6
                      - version: 9
                        type: game-started
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          firstSeat: 1
                          endsAt: null
                        hash: f0665b21a35925eced2fe6c46d35ca16ba4d532759a845c8a501fce8f07e0bc7
                      - version: 10
                        type: money-moved
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          from: bank
                          to: seat:1:cash
                          amount: 13750
                          reason: starting-cash
                          rule: G3
                        hash: 20e30a7772303c7c31d2f21d69e80877272e3257bb02976cc35794e78a6274a0
                      - version: 11
                        type: money-moved
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          from: bank
                          to: seat:2:cash
                          amount: 13750
                          reason: starting-cash
                          rule: G3
                        hash: 6779cf9cb2e9c682f602a443787408543aeb9591c7e5eb1e1b40a72aef61615f
                      - version: 12
                        type: turn-started
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          seat: 1
                          round: 1
                        hash: 2b86c6e5ea0b4fc2932eda09b8848c3447b381267f1d659698a488285fcc45cb
                      - version: 13
                        type: command-completed
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          awaiting:
                            kind: roll
                            seat: 1
                            deadline: "2030-01-01T12:05:00.000Z"
                          steps:
                            - type: roll
                              seat: 1
                            - type: end-turn
                              seat: 1
                          tally:
                            effects: 0
                            dealings: 0
                            raisings: 0
                          undoable: null
                        hash: bf9019f83cdede5d3c477f3c1bdd10bc5fb4a174a71c0b4bca9e79110272acb6
                    game:
                      id: 5f60d576-f452-4043-84a0-3176b4e31305
                      version: 13
                      status: playing
                      paused: false
                      name: Friday night
                      round: 1
                      turnSeat: 1
                      awaiting:
                        kind: roll
                        seat: 1
                        deadline: "2030-01-01T12:05:00.000Z"
                        prompt: It is Åse’s turn to roll.
                      news: null
                      lastDice: null
                      lastCard: null
                      proposal: null
                      syndicate: null
                      players:
                        - seat: 1
                          name: Åse
                          member: null
                          bot: null
                          square: 1
                          cash: 13750
                          deposit: 0
                          car: false
                          note: 0
                          laps: 0
                          jailTurns: 0
                          missedTurns: 0
                          out: false
                          wealth: 13750
                          rank: 1
                          deeds: []
                          built: []
                          mortgaged: []
                          shares: []
                          bonds: []
                          keptTips: []
                          standIn: null
                          away: false
                          timeLeft: null
                          timeRunsOutAt: null
                          forgotten: false
                        - seat: 2
                          name: Bo
                          member: null
                          bot: null
                          square: 1
                          cash: 13750
                          deposit: 0
                          car: false
                          note: 0
                          laps: 0
                          jailTurns: 0
                          missedTurns: 0
                          out: false
                          wealth: 13750
                          rank: 1
                          deeds: []
                          built: []
                          mortgaged: []
                          shares: []
                          bonds: []
                          keptTips: []
                          standIn: null
                          away: false
                          timeLeft: null
                          timeRunsOutAt: null
                          forgotten: false
                      access: public
                      chance: server
                      edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                      end:
                        minutes: null
                        rounds: 20
                      turnSeconds: 300
                      botPauseMs: 0
                      rules:
                        startingCash: 13750
                        syndicates: 1
                        forcedSale: both
                        depositForDebt: last-resort
                        winningBondReturns: true
                        carBuyBack: 0
                      rulesVersion: 3
                      hostControls: false
                      autoEndTurn: false
                      advice: true
                      createdAt: "2030-01-01T12:00:00.000Z"
                      startedAt: "2030-01-01T12:00:00.000Z"
                      updatedAt: "2030-01-01T12:00:00.000Z"
                      endsAt: null
                      endedAt: null
                      endReason: null
                      seedCommitment: eef4097e8ea4d7dc6f5b9dfdc014189cacdb062589bd6d56967ce5f07d6e6877
                      seed: null
                      origin: null
                      imported: false
                      club: null
                      season: null
                      rated: false
                      struck: false
                      rematch: null
                      seats: null
                      expected: []
                    actions: []
                    controls: []
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/tokens:
    post:
      operationId: replaceToken
      tags:
        - Games
      summary: Replace a token that is lost or has leaked
      description: The older tokens of that role or seat die at once, and their open streams get nothing more. The host may replace `host`, `invite` and `watch`. A seat may replace its own, and the host a seat’s if the game has `hostControls`. During play the log shows that a seat got a new token.
      security:
        - gameToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewToken"
            examples:
              request:
                value:
                  role: invite
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TokenAnswer"
              examples:
                answer:
                  value:
                    token: invite_XuEFj4NLrvgKUbI5wnEJa-tmns2arUml
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
        "507":
          $ref: "#/components/responses/Full"
  /v1/games/{id}/balances:
    get:
      operationId: getBalances
      tags:
        - Queries
      summary: Every account's balance; they add up to the bank's opening sum
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: at
          required: false
          in: query
          description: Answer as at this version, rounded down to a whole command.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: atTime
          required: false
          in: query
          description: Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: "The most items to give. Default: all."
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BalancePage"
              examples:
                answer:
                  value:
                    items:
                      - account: bank
                        balance: 364250
                      - account: seat:1:cash
                        balance: 9750
                      - account: seat:1:deposit
                        balance: 0
                      - account: seat:2:cash
                        balance: 0
                      - account: seat:2:deposit
                        balance: 0
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/deeds:
    get:
      operationId: getDeeds
      tags:
        - Queries
      summary: Every deed and its owner
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: at
          required: false
          in: query
          description: Answer as at this version, rounded down to a whole command.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: atTime
          required: false
          in: query
          description: Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: "The most items to give. Default: all."
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeedPage"
              examples:
                answer:
                  value:
                    items:
                      - square: 3
                        owner: bank
                        built: false
                        mortgaged: false
                      - square: 5
                        owner: bank
                        built: false
                        mortgaged: false
                      - square: 7
                        owner: bank
                        built: false
                        mortgaged: false
                      - square: 9
                        owner: bank
                        built: false
                        mortgaged: false
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/deposits:
    get:
      operationId: getDeposits
      tags:
        - Queries
      summary: Every deposit and the interest that it has earned
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: at
          required: false
          in: query
          description: Answer as at this version, rounded down to a whole command.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: atTime
          required: false
          in: query
          description: Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: "The most items to give. Default: all."
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DepositPage"
              examples:
                answer:
                  value:
                    items:
                      - owner: seat:1
                        balance: 0
                        interestEarned: 0
                      - owner: seat:2
                        balance: 0
                        interestEarned: 0
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/shares:
    get:
      operationId: getShares
      tags:
        - Queries
      summary: Every share and its owner
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: at
          required: false
          in: query
          description: Answer as at this version, rounded down to a whole command.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: atTime
          required: false
          in: query
          description: Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: "The most items to give. Default: all."
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SharePage"
              examples:
                answer:
                  value:
                    items:
                      - share: ferry
                        owner: bank
                      - share: ferry-bonus
                        owner: bank
                      - share: shipyard
                        owner: bank
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/bonds:
    get:
      operationId: getBonds
      tags:
        - Queries
      summary: Every bond and its owner
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: at
          required: false
          in: query
          description: Answer as at this version, rounded down to a whole command.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: atTime
          required: false
          in: query
          description: Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: "The most items to give. Default: all."
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BondPage"
              examples:
                answer:
                  value:
                    items:
                      - number: 1
                        owner: bank
                      - number: 2
                        owner: bank
                      - number: 3
                        owner: bank
                      - number: 4
                        owner: bank
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/standings:
    get:
      operationId: getStandings
      tags:
        - Queries
      summary: The players by rank, with their wealth and its parts
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: at
          required: false
          in: query
          description: Answer as at this version, rounded down to a whole command.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: atTime
          required: false
          in: query
          description: Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: "The most items to give. Default: all."
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: format
          required: false
          in: query
          description: "`csv`, like `Accept: text/csv`, gives a file for a spreadsheet in the language asked for. It has a row for each player."
          schema:
            type: string
            enum:
              - json
              - csv
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Content-Disposition:
              $ref: "#/components/headers/Content-Disposition"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StandingPage"
              examples:
                answer:
                  value:
                    items:
                      - seat: 1
                        name: Åse
                        rank: 1
                        out: false
                        wealth: 9750
                        cash: 9750
                        deposit: 0
                        shares: 0
                        bonds: 0
                        plots: 0
                        buildings: 0
                        syndicate: 0
                        receivable: 0
                        liabilities: 0
                      - seat: 2
                        name: Bo
                        rank: 2
                        out: true
                        wealth: 0
                        cash: 0
                        deposit: 0
                        shares: 0
                        bonds: 0
                        plots: 0
                        buildings: 0
                        syndicate: 0
                        receivable: 0
                        liabilities: 0
                    next: null
            text/csv:
              schema:
                type: string
                description: The standings for a spreadsheet, with the separator of the caller’s language.
              examples:
                answer:
                  value: "seat,name,rank,out,wealth,cash,deposit,shares,bonds,plots,buildings,syndicate,receivable,liabilities\r

                    1,\"Åse\",1,false,9750,9750,0,0,0,0,0,0,0,0\r

                    2,\"Bo\",2,true,0,0,0,0,0,0,0,0,0,0\r\n"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/ledger:
    get:
      operationId: getLedger
      tags:
        - Queries
      summary: Every krone that has moved
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 1000.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before, or a plain version.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: account
          required: false
          in: query
          description: Only transfers to or from this account, with its `balance` after each.
          schema:
            type: string
            enum:
              - bank
              - seat:1:cash
              - seat:1:deposit
              - seat:2:cash
              - seat:2:deposit
              - seat:3:cash
              - seat:3:deposit
              - seat:4:cash
              - seat:4:deposit
              - seat:5:cash
              - seat:5:deposit
              - seat:6:cash
              - seat:6:deposit
              - syndicate:cash
              - syndicate:deposit
              - salary
        - name: holder
          required: false
          in: query
          description: Only transfers to or from this holder's cash or deposit.
          schema:
            type: string
            enum:
              - seat:1
              - seat:2
              - seat:3
              - seat:4
              - seat:5
              - seat:6
              - syndicate
              - bank
        - name: reason
          required: false
          in: query
          description: Only transfers with one of these reasons.
          schema:
            type: array
            items:
              type: string
              enum:
                - starting-cash
                - car-purchase
                - car-sale
                - plot-purchase
                - plot-sale
                - building-purchase
                - building-sale
                - mortgage
                - redemption
                - share-purchase
                - share-sale
                - bond-purchase
                - bond-sale
                - bond-prize
                - note-loan
                - note-repayment
                - deposit
                - withdrawal
                - interest
                - profit
                - dividend
                - rent
                - income
                - expense
                - estate
                - salary
                - pooling
                - share-out
                - undo
                - adjustment
        - name: fromVersion
          required: false
          in: query
          description: Only transfers from this version on.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: toVersion
          required: false
          in: query
          description: Only transfers up to this version.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: format
          required: false
          in: query
          description: "`csv`, like `Accept: text/csv`, gives a file for a spreadsheet in the language asked for. All of the ledger, unless `limit` is given."
          schema:
            type: string
            enum:
              - json
              - csv
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Content-Disposition:
              $ref: "#/components/headers/Content-Disposition"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LedgerPage"
              examples:
                answer:
                  value:
                    items:
                      - version: 10
                        from: bank
                        to: seat:1:cash
                        amount: 13750
                        reason: starting-cash
                        rule: G3
                        balance: 13750
                        at: "2030-01-01T12:00:00.000Z"
                        round: 0
                      - version: 16
                        from: seat:1:cash
                        to: bank
                        amount: 10000
                        reason: car-purchase
                        rule: R1
                        balance: 3750
                        at: "2030-01-01T12:00:00.000Z"
                        round: 1
                      - version: 23
                        from: bank
                        to: seat:1:cash
                        amount: 6000
                        reason: profit
                        rule: R11
                        balance: 9750
                        at: "2030-01-01T12:00:00.000Z"
                        round: 1
                        square: 10
                    next: null
            text/csv:
              schema:
                type: string
                description: The ledger for a spreadsheet, with the separator of the caller’s language.
              examples:
                answer:
                  value: "version,from,to,amount,reason,rule,fromName,toName,at,round,square,share,bond,card,atUtc\r

                    10,bank,seat:1:cash,13750,starting-cash,G3,,\"Åse\",2030-01-01T12:00:00.000Z,0,,,,,2030-01-01 12:00:00\r

                    11,bank,seat:2:cash,13750,starting-cash,G3,,\"Bo\",2030-01-01T12:00:00.000Z,0,,,,,2030-01-01 12:00:00\r

                    16,seat:1:cash,bank,10000,car-purchase,R1,\"Åse\",,2030-01-01T12:00:00.000Z,1,,,,,2030-01-01 12:00:00\r

                    23,bank,seat:1:cash,6000,profit,R11,,\"Åse\",2030-01-01T12:00:00.000Z,1,10,,,,2030-01-01 12:00:00\r

                    26,seat:2:cash,bank,13750,estate,R14,\"Bo\",,2030-01-01T12:00:00.000Z,1,,,,,2030-01-01 12:00:00\r\n"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/story:
    get:
      operationId: getStory
      tags:
        - Queries
      summary: The log as sentences, in Danish or English
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 1000.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before, or a plain version.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoryPage"
              examples:
                answer:
                  value:
                    items:
                      - version: 8
                        at: "2030-01-01T12:00:00.000Z"
                        type: command-accepted
                        actor: host
                        text: The host sends “start”.
                        minor: true
                        by: null
                        undone: false
                      - version: 9
                        at: "2030-01-01T12:00:00.000Z"
                        type: game-started
                        actor: host
                        text: The game begins, and Åse goes first.
                        minor: false
                        by: null
                        undone: false
                      - version: 10
                        at: "2030-01-01T12:00:00.000Z"
                        type: money-moved
                        actor: host
                        text: Åse gets kr. 13,750 to start with.
                        minor: false
                        by: null
                        undone: false
                      - version: 11
                        at: "2030-01-01T12:00:00.000Z"
                        type: money-moved
                        actor: host
                        text: Bo gets kr. 13,750 to start with.
                        minor: false
                        by: null
                        undone: false
                      - version: 12
                        at: "2030-01-01T12:00:00.000Z"
                        type: turn-started
                        actor: host
                        text: Round 1. It is Åse’s turn.
                        minor: false
                        by: null
                        undone: false
                    next: "12"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/wealth:
    get:
      operationId: getWealth
      tags:
        - Queries
      summary: Each player's wealth, turn by turn
      description: One point for each command that began a turn, ended the game or undid a command.
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 1000.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before, or a plain version.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WealthPage"
              examples:
                answer:
                  value:
                    items:
                      - version: 13
                        at: "2030-01-01T12:00:00.000Z"
                        round: 1
                        turnSeat: 1
                        players:
                          - seat: 1
                            wealth: 13750
                          - seat: 2
                            wealth: 13750
                      - version: 29
                        at: "2030-01-01T12:00:00.000Z"
                        round: 1
                        turnSeat: null
                        players:
                          - seat: 1
                            wealth: 9750
                          - seat: 2
                            wealth: 0
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/statement:
    get:
      operationId: getStatement
      tags:
        - Queries
      summary: Why each player has the wealth that they have
      description: A member of a syndicate has their part of its gains and losses, under the same causes as their own. What was undone is left out.
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: at
          required: false
          in: query
          description: Answer as at this version, rounded down to a whole command.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: atTime
          required: false
          in: query
          description: Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: "The most items to give. Default: all."
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StatementPage"
              examples:
                answer:
                  value:
                    items:
                      - seat: 1
                        rank: 1
                        out: false
                        wealth: 9750
                        lines:
                          - cause: starting-cash
                            label: Starting cash
                            amount: 13750
                          - cause: profit
                            label: Profit
                            amount: 6000
                          - cause: cars
                            label: Cars
                            amount: -10000
                        plots: []
                        shares: []
                        rivals:
                          - rival: seat:2
                            paid: 0
                            received: 0
                      - seat: 2
                        rank: 2
                        out: true
                        wealth: 0
                        lines:
                          - cause: starting-cash
                            label: Starting cash
                            amount: 13750
                          - cause: estate
                            label: Estate left to the bank
                            amount: -13750
                        plots: []
                        shares: []
                        rivals:
                          - rival: seat:1
                            paid: 0
                            received: 0
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/guide:
    get:
      operationId: getGameGuide
      tags:
        - Queries
      summary: Get a guide to playing this game
      description: The guide to its edition, by the game’s own house rules, options and version of the rules. What the game lacks is left out.
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Guide"
              examples:
                answer:
                  value:
                    items:
                      - title: The aim
                        text: Be the richest when the game ends, or the last player left. Everybody begins with kr. 13,750 on square 1 (Start). Your wealth is your money and the printed price of your plots, buildings, shares and bonds, less what you have borrowed. This game ends after 20 rounds.
                        rule: G7
                      - title: A turn
                        text: "First make your dealings, which are all with the bank. Then throw one die, move, and do what the square says. Afterwards you may deal again, though not buy, and then you end your turn. No throw takes you past square 10 (Profit) or square 1 (Start): you stop there. On square 10 you throw two dice, and the bank pays you kr. 1,000 for each pip. You have at most 300 seconds to answer, and then the clock answers for you."
                        rule: G5
                      - title: "Buying: in the bank, before you roll"
                        text: "Landing on a plot does not let you buy it. You buy only in the bank, which is square 2, 12 or 13, and only before you roll: so land there, and buy at the start of your next turn. In each such turn you may buy one plot and one share, from anywhere on the board. A plot costs from kr. 2,000 to kr. 8,000. A share costs from kr. 5,000 to kr. 100,000."
                        rule: R2
                      - title: Rent, buildings and dividends
                        text: Whoever lands on your plot pays you the rent on its deed. While you stand on square 4, you may put one building on each of your plots, which changes the rent to the deed’s built one. You need not own a whole group.
                        rule: G6
                      - title: A car
                        text: Before you roll, wherever you stand, you may buy a car for kr. 10,000. With a car you throw two dice instead of one, and so reach the bank sooner. It counts for nothing in your wealth, and cannot be sold. What it buys you is more laps in the same time.
                        rule: R1
                      - title: The first lap, and the cards
                        text: On your first lap you draw no cards, even where a square says so. The lap is done when you have been on square 10 (Profit) and then land on square 1 (Start). From then on, you obey each tip that you draw. The news concerns everybody, and some of it holds until the next news is drawn.
                        rule: R9
                      - title: Deposits, notes and bonds
                        text: In the bank, and only there, you may deposit money and withdraw it. Your deposit earns 10% when you land on square 2. On square 12 you may borrow kr. 10,000 against a note for kr. 11,000. The note falls due at the next landing on a square that offers notes, and cannot be paid off by choice. On square 13 you may buy a bond for kr. 100. It wins a prize if its number comes up in a draw, on either die or as their sum. A bond that wins goes back to the bank.
                        rule: R7
                      - title: Jail
                        text: If you land on square 8, one die says for how many turns you stay in jail. In each of them you may throw two dice, and doubles set you free. You may also pass, which serves that turn of the term. You still collect rent.
                        rule: R10
                      - title: Debts
                        text: If you lack the cash for a payment, play waits while you raise it. You may sell shares and plots to the bank at their buy-back price, or mortgage a plot, which then brings no rent until you redeem it. Outside the bank your deposit is used only after everything else has been sold or mortgaged. If all that is too little, you are bankrupt and out of the game. So keep some cash.
                        rule: R14
                      - title: Forced sales
                        text: With a plot and all the shares of a business or industrial group, you can make the others sell their plots in that group to the bank. With an industrial plot and “The Shipyard”, you can make them sell all their industrial plots.
                        rule: R15
                      - title: The syndicate
                        text: Once a player owns “The Shipyard” or all the industrial plots, the others may join forces in a syndicate. They choose a director, to whom each other member pays kr. 1,000. The members hand over all their money, shares and bonds, and the director alone decides over them. Every piece goes back to square 1 (Start). When the director has done 2 laps, the pool is sold and split evenly. At first each member’s part is what they put in, and it moves towards an even part as the director goes round. Members keep their plots and throw for their own pieces. But the plots answer for the syndicate’s debts, and if it goes bankrupt, every member is out. At most 1 syndicate can be formed in the game.
                        rule: S1
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/chances:
    get:
      operationId: getChances
      tags:
        - Queries
      summary: Who is winning
      description: It goes only by what the players can see. In a lobby or a cancelled game the chances are even.
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: at
          required: false
          in: query
          description: Answer as at this version, rounded down to a whole command.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: atTime
          required: false
          in: query
          description: Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Chances"
              examples:
                answer:
                  value:
                    version: 13
                    model: projection-1
                    items:
                      - seat: 1
                        win: 0.5
                      - seat: 2
                        win: 0.5
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/advice:
    get:
      operationId: getAdvice
      tags:
        - Queries
      summary: What a seat should do
      description: A game whose option `advice` is false answers 403 `advice-off` until it has ended, also for the past.
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: at
          required: false
          in: query
          description: Answer as at this version, rounded down to a whole command.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: atTime
          required: false
          in: query
          description: Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.
          schema:
            type: string
        - name: seat
          required: false
          in: query
          description: "The seat to advise. Default: your own, or else the one that is awaited."
          schema:
            minimum: 1
            maximum: 6
            type: integer
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Advice"
              examples:
                answer:
                  value:
                    version: 13
                    model: projection-1
                    items:
                      - command:
                          type: roll
                          expectedVersion: 13
                        label: Roll
                        win: 0.5
                        why: It leaves you a 50.0% chance of winning, against 46.8% for the best other choice.
                      - command:
                          type: buy-car
                          expectedVersion: 13
                        label: Buy a car for kr. 10,000
                        win: 0.4682871407294327
                        why: It should earn about kr. 1,200 a round for the 20 rounds that are left.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/review:
    get:
      operationId: getReview
      tags:
        - Queries
      summary: Whether a finished game was won by luck or by skill
      description: The first request for a game takes some seconds. A game that is not finished gets 409 `game-not-finished`.
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
              examples:
                answer:
                  value:
                    model: projection-1
                    items:
                      - seat: 1
                        start: 0.5
                        luck: -0.015100321276229345
                        play: -0.03171285927056727
                        others: 0.5503563280243329
                        rest: -0.003543147477536257
                        result: 1
                      - seat: 2
                        start: 0.5
                        luck: 0.0151003212762294
                        play: -0.5503563280243329
                        others: 0.03171285927056722
                        rest: 0.003543147477536257
                        result: 0
                    moments:
                      - version: 24
                        round: 1
                        seat: 2
                        kind: mistake
                        change: -0.5503563280243329
                        text: Bo chooses “Resign”. Bo’s chance falls by 55.0 points.
                      - version: 13
                        round: 1
                        seat: 1
                        kind: mistake
                        change: -0.03171285927056727
                        text: Åse chooses “Buy a car for kr. 10,000”, where the best is “Roll”. Åse’s chance falls by 3.2 points.
                        better:
                          command:
                            type: roll
                            expectedVersion: 13
                          label: Roll
                      - version: 17
                        round: 1
                        seat: 2
                        kind: luck
                        change: 0.0151003212762294
                        text: Åse throws 6 and 4 and lands on square 10 (Profit). Åse throws 1 and 5. Bo’s chance rises by 1.5 points.
                    gifts:
                      - from: 2
                        to: 1
                        change: 0.5503563280243329
                      - from: 1
                        to: 2
                        change: 0.03171285927056722
                    chart:
                      - version: 13
                        round: 1
                        items:
                          - seat: 1
                            win: 0.5
                          - seat: 2
                            win: 0.5
                      - version: 29
                        round: 1
                        items:
                          - seat: 1
                            win: 1
                          - seat: 2
                            win: 0
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "409":
          $ref: "#/components/responses/Conflict"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/events:
    get:
      operationId: getEvents
      tags:
        - Queries
      summary: The log, exactly as it is stored
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 1000.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before, or a plain version.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: type
          required: false
          in: query
          description: Only events of these types.
          schema:
            type: array
            items:
              type: string
              enum:
                - game-created
                - game-forked
                - game-imported
                - command-accepted
                - command-completed
                - command-undone
                - player-joined
                - entropy-added
                - player-left
                - first-turn-contested
                - game-started
                - game-finished
                - game-cancelled
                - seed-replaced
                - turn-started
                - turn-missed
                - turns-forfeited
                - dice-thrown
                - piece-moved
                - piece-placed
                - lap-earned
                - lap-completed
                - player-jailed
                - jail-turn-served
                - player-freed
                - effects-lapsed
                - card-drawn
                - card-kept
                - card-returned
                - news-started
                - news-ended
                - permit-used
                - waiver-used
                - card-played
                - option-chosen
                - player-picked
                - text-applied
                - money-moved
                - offer-declined
                - car-bought
                - car-returned
                - plot-bought
                - plot-returned
                - plot-mortgaged
                - plot-redeemed
                - building-erected
                - building-removed
                - sale-demanded
                - share-bought
                - share-granted
                - share-returned
                - bond-bought
                - bond-granted
                - bond-returned
                - bonds-drawn
                - holding-moved
                - note-taken
                - note-closed
                - bankruptcy-declared
                - player-eliminated
                - syndicate-proposed
                - syndicate-joined
                - vote-cast
                - proposal-dropped
                - syndicate-formed
                - holdings-pooled
                - parts-set
                - loan-taken-over
                - member-credited
                - member-resigned
                - syndicate-dissolved
                - game-paused
                - game-resumed
                - time-given
                - stand-in-started
                - stand-in-ended
                - answer-missed
                - player-away
                - player-back
                - token-replaced
                - organisers-token-used
        - name: seat
          required: false
          in: query
          description: Only the events of this seat's commands, and those that name it or one of its accounts anywhere, such as the `command-completed` that awaits it.
          schema:
            minimum: 1
            maximum: 6
            type: integer
        - name: wait
          required: false
          in: query
          description: If no event matches yet, wait up to this many seconds for one. The page is empty if none comes, and at once if nothing can follow. Ask again with `after` set to the last version that you have.
          schema:
            minimum: 0
            maximum: 60
            type: integer
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventPage"
              examples:
                answer:
                  value:
                    items:
                      - version: 1
                        type: game-created
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          game: 5f60d576-f452-4043-84a0-3176b4e31305
                          name: Friday night
                          access: public
                          chance: server
                          edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                          end:
                            minutes: null
                            rounds: 20
                          turnSeconds: 300
                          botPauseMs: 0
                          rules:
                            startingCash: 13750
                            syndicates: 1
                            forcedSale: both
                            depositForDebt: last-resort
                            winningBondReturns: true
                            carBuyBack: 0
                          rulesVersion: 3
                          chanceScheme: hmac-sha256-v1
                          eventLimit: 100000
                          seedCommitment: eef4097e8ea4d7dc6f5b9dfdc014189cacdb062589bd6d56967ce5f07d6e6877
                          endsAt: "2030-01-02T12:00:00.000Z"
                          box:
                            bank: 374000
                            deeds:
                              - 3
                              - 5
                              - 7
                              - 9
                            shares:
                              - ferry
                              - ferry-bonus
                              - shipyard
                            bonds: 4
                            news:
                              - good-times
                              - exchange-closed
                            tips:
                              - permit
                              - inheritance
                              - fire
                        hash: c8fde8658a1c5ba1aac8f941d8a54cdfdd74f9ac23067145d327733f2d7f7662
                      - version: 2
                        type: command-accepted
                        at: "2030-01-01T12:00:00.000Z"
                        actor: guest
                        data:
                          command:
                            type: join
                            name: Åse
                            entropy: rødgrød
                        hash: e226688085e4357b3055749a06c397d651168a88fd970b2137d9ded9968f8c73
                      - version: 3
                        type: player-joined
                        at: "2030-01-01T12:00:00.000Z"
                        actor: guest
                        data:
                          seat: 1
                          name: Åse
                          entropy: rødgrød
                          bot: null
                          square: 1
                        hash: 053aed70bde46aa1730bb3f2fb2847e3db62fb36bbc0d10bf6c89b6f988c6196
                      - version: 4
                        type: command-completed
                        at: "2030-01-01T12:00:00.000Z"
                        actor: guest
                        data:
                          awaiting: null
                          steps: []
                          tally:
                            effects: 0
                            dealings: 0
                            raisings: 0
                          undoable: null
                        hash: f2317bb84312118fdce577cbe105bf5103111adb311af9addd3753158edadba8
                    next: "4"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/stream:
    get:
      operationId: streamEvents
      tags:
        - Queries
      summary: Follow the log as Server-Sent Events
      description: |-
        The stream opens with `retry: 1000`. Then come the stored events after the version that you name, and then each new one
        once it is committed: every event once, in order. A message has no name, its `id` is the version, and its `data` is the
        event as `/events` gives it, on one line. A command's last event is `command-completed`. In silence the comment
        `: heartbeat` comes every 15 seconds, unless the operator has chosen otherwise.

        The stream closes after the last event of a game that is over (a finished table game is not, while it can be undone),
        after the command that takes away your token's seat, when your token is replaced, when the game is purged or a failover takes events back, when the instance stops, and if you take
        nothing from it for two heartbeats. In every case, connect again with `Last-Event-ID`: 204, 401 or 404 says that nothing
        more will come, and after 429 or 503 you should wait and try again. A version that the log has not reached is 404.
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: after
          required: false
          in: query
          description: "Begin after this version. Default 0: the whole log."
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: Last-Event-ID
          in: header
          description: The version of the last event that you have. It overrides `after`.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
      responses:
        "200":
          description: The answer.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            text/event-stream:
              schema:
                $ref: "#/components/schemas/Event"
              examples:
                answer:
                  value:
                    version: 27
                    type: player-eliminated
                    at: "2030-01-01T12:00:00.000Z"
                    actor: seat:2
                    data:
                      seat: 2
                      cause: resigned
                      order: 1
                    hash: c31d87f39116c2ae18b9fbf597660ed7ac3f492976f52ce4e2b233d2a86fb9eb
        "204":
          description: The game is over, and you have its last event. An `EventSource` stops on this.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/live:
    get:
      operationId: followGame
      tags:
        - Queries
      summary: Follow the game, your actions and the story as Server-Sent Events
      description: |-
        The first message comes at once, and one follows each command once it is committed. A message has no name, its `id` is
        the game's version, and its `data` is a `Screen` on one line. Each part is what its own route gives you at that version,
        except that each player also has `online`. When that changes, a message comes with the same `id` and no story.
        If you fall behind, one message brings the newest state and all the lines between.

        The stream stays open after the game's end. When a rematch is opened, a message with the same `id` and no story shows it
        as `game.rematch`. Heartbeats, and the other causes for closing, are those of `/stream`: connect again with
        `Last-Event-ID`. A version that the log has not reached is 404.
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: seat
          required: false
          in: query
          description: List this seat's actions instead of your own.
          schema:
            minimum: 1
            maximum: 6
            type: integer
        - name: explain
          required: false
          in: query
          description: With `true`, `unavailable` and `refused` say why the other dealings are not allowed.
          schema:
            type: boolean
        - name: after
          required: false
          in: query
          description: The first message tells the story after this version. With 0 it tells all, and by default none.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: include
          required: false
          in: query
          description: With `events`, a message also has the events that its story tells. With `chances`, it has who is winning. Give both with a comma.
          schema:
            type: array
            items:
              type: string
              enum:
                - events
                - chances
        - name: Last-Event-ID
          in: header
          description: The `id` of the last message that you have. It overrides `after`.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
      responses:
        "200":
          description: The answer.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            text/event-stream:
              schema:
                $ref: "#/components/schemas/Screen"
              examples:
                answer:
                  value:
                    game:
                      id: 5f60d576-f452-4043-84a0-3176b4e31305
                      version: 24
                      status: playing
                      paused: false
                      name: Friday night
                      round: 1
                      turnSeat: 1
                      awaiting:
                        kind: end-turn
                        seat: 1
                        piece: 1
                        deadline: "2030-01-01T12:05:00.000Z"
                        prompt: Åse may deal or end the turn.
                      news: null
                      lastDice:
                        seat: 1
                        dice:
                          - 1
                          - 5
                        purpose: profit
                      lastCard: null
                      proposal: null
                      syndicate: null
                      players:
                        - seat: 1
                          online: true
                          name: Åse
                          member: null
                          bot: null
                          square: 10
                          cash: 9750
                          deposit: 0
                          car: true
                          note: 0
                          laps: 0
                          jailTurns: 0
                          missedTurns: 0
                          out: false
                          wealth: 9750
                          rank: 2
                          deeds: []
                          built: []
                          mortgaged: []
                          shares: []
                          bonds: []
                          keptTips: []
                          standIn: null
                          away: false
                          timeLeft: null
                          timeRunsOutAt: null
                          forgotten: false
                        - seat: 2
                          online: false
                          name: Bo
                          member: null
                          bot: null
                          square: 1
                          cash: 13750
                          deposit: 0
                          car: false
                          note: 0
                          laps: 0
                          jailTurns: 0
                          missedTurns: 0
                          out: false
                          wealth: 13750
                          rank: 1
                          deeds: []
                          built: []
                          mortgaged: []
                          shares: []
                          bonds: []
                          keptTips: []
                          standIn: null
                          away: false
                          timeLeft: null
                          timeRunsOutAt: null
                          forgotten: false
                      access: public
                      chance: server
                      edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                      end:
                        minutes: null
                        rounds: 20
                      turnSeconds: 300
                      botPauseMs: 0
                      rules:
                        startingCash: 13750
                        syndicates: 1
                        forcedSale: both
                        depositForDebt: last-resort
                        winningBondReturns: true
                        carBuyBack: 0
                      rulesVersion: 3
                      hostControls: false
                      autoEndTurn: false
                      advice: true
                      createdAt: "2030-01-01T12:00:00.000Z"
                      startedAt: "2030-01-01T12:00:00.000Z"
                      updatedAt: "2030-01-01T12:00:00.000Z"
                      endsAt: null
                      endedAt: null
                      endReason: null
                      seedCommitment: eef4097e8ea4d7dc6f5b9dfdc014189cacdb062589bd6d56967ce5f07d6e6877
                      seed: null
                      origin: null
                      imported: false
                      club: null
                      season: null
                      rated: false
                      struck: false
                      rematch: null
                      seats: null
                      expected: []
                    you:
                      role: seat
                      seat: 1
                    actions:
                      - command:
                          type: end-turn
                          expectedVersion: 24
                        label: End the turn
                      - command:
                          type: resign
                          expectedVersion: 24
                        label: Resign
                        consequence: You are out of the game, and lose all that you own.
                    controls:
                      - command:
                          type: stand-in
                          bot: expert
                          expectedVersion: 24
                        label: Let the expert bot stand in
                      - command:
                          type: stand-in
                          bot: investor
                          expectedVersion: 24
                        label: Let the investor bot stand in
                      - command:
                          type: stand-in
                          bot: cautious
                          expectedVersion: 24
                        label: Let the cautious bot stand in
                      - command:
                          type: stand-in
                          bot: random
                          expectedVersion: 24
                        label: Let the random bot stand in
                    story:
                      - version: 22
                        at: "2030-01-01T12:00:00.000Z"
                        type: dice-thrown
                        actor: seat:1
                        text: Åse throws 1 and 5 for the profit.
                        minor: false
                        by: null
                        undone: false
                      - version: 23
                        at: "2030-01-01T12:00:00.000Z"
                        type: money-moved
                        actor: seat:1
                        text: Åse makes a profit of kr. 6,000.
                        minor: false
                        by: null
                        undone: false
                      - version: 24
                        at: "2030-01-01T12:00:00.000Z"
                        type: command-completed
                        actor: seat:1
                        text: The game waits for Åse.
                        minor: true
                        by: null
                        undone: false
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /health:
    get:
      operationId: getHealth
      tags:
        - Operation
      summary: The same as /health/ready
      security: []
      parameters: []
      responses:
        "200":
          description: The answer.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
              examples:
                answer:
                  value:
                    status: ok
        "400":
          $ref: "#/components/responses/BadRequest"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /health/live:
    get:
      operationId: getLiveness
      tags:
        - Operation
      summary: Whether the process runs
      description: It does not ask the database, so an outage there gets no instance restarted.
      security: []
      parameters: []
      responses:
        "200":
          description: The answer.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
              examples:
                answer:
                  value:
                    status: ok
        "400":
          $ref: "#/components/responses/BadRequest"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /health/ready:
    get:
      operationId: getReadiness
      tags:
        - Operation
      summary: Whether the service can serve
      description: 503 while the database is away, full or read-only, and while the instance is stopping.
      security: []
      parameters: []
      responses:
        "200":
          description: The answer.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
              examples:
                answer:
                  value:
                    status: ok
        "400":
          $ref: "#/components/responses/BadRequest"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /metrics:
    get:
      operationId: getMetrics
      tags:
        - Operation
      summary: This instance's metrics, for Prometheus
      security: []
      parameters: []
      responses:
        "200":
          description: The answer.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            text/plain:
              schema:
                type: string
                description: Prometheus's text format.
              examples:
                answer:
                  value: |
                    # HELP finans_commands_total Commands sent over HTTP, by outcome.
                    # TYPE finans_commands_total counter
                    finans_commands_total{outcome="accepted"} 4
                    finans_commands_total{outcome="replayed"} 0
                    finans_commands_total{outcome="stale"} 0
                    finans_commands_total{outcome="refused"} 0
                    finans_commands_total{outcome="invalid"} 0
                    finans_commands_total{outcome="limited"} 0
                    finans_commands_total{outcome="unavailable"} 0
                    finans_commands_total{outcome="failed"} 0
        "400":
          $ref: "#/components/responses/BadRequest"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/audit:
    get:
      operationId: auditGame
      tags:
        - Audit
      summary: Audit a game
      description: "Runs every check on the stored log. `ok` means that none failed: some may be `unverifiable`."
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AuditReport"
              examples:
                answer:
                  value:
                    ok: true
                    verdict: proved
                    checks:
                      - name: well-formed
                        status: passed
                      - name: hash-chain
                        status: passed
                      - name: complete-log
                        status: passed
                      - name: edition
                        status: passed
                      - name: books
                        status: passed
                      - name: projections
                        status: passed
                      - name: seed
                        status: passed
                      - name: refereeing
                        status: passed
                      - name: receipt
                        status: passed
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/receipt:
    get:
      operationId: getReceipt
      tags:
        - Audit
      summary: Get a signed receipt for the log so far, or up to a moment
      description: "Keep it: it proves later what the log was, should the server show another."
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: at
          required: false
          in: query
          description: Answer as at this version, rounded down to a whole command.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: atTime
          required: false
          in: query
          description: Answer as at this time, which needs a zone but no seconds, or as at the end of this date in UTC. Not together with `at`.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Receipt"
              examples:
                answer:
                  value:
                    game: 5f60d576-f452-4043-84a0-3176b4e31305
                    version: 29
                    hash: 6c144752fb5f91d9c6fd8386386e836e073b77e843cf7427bd845841690f9a76
                    status: finished
                    keyId: 95bbfbb1f0ef8f2305be069a9a2d7d9d
                    publicKey: 8a88e3dd7409f195fd52db2d3cba5d72ca6709bf1d94121bf3748801b40f6f5c
                    signature: 07c789a313ef312757bfce60ae8c03add11507f15ededaa245da3d52d1d6317476cb2d64ab018c33837bf9e9a772ad46eb68e7b155415e4a4caa047f419c1d01
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{id}/export:
    get:
      operationId: exportGame
      tags:
        - Audit
      summary: Export a game
      description: One document with the edition, the whole log and a receipt. It holds no token and no secret seed.
      security:
        - {}
        - gameToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Content-Disposition:
              $ref: "#/components/headers/Content-Disposition"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Export"
              examples:
                answer:
                  value:
                    format: 1
                    edition:
                      format: 1
                      name:
                        en: Harbour Town
                        da: Havnebyen
                      bank: 374000
                      startingCash: 13750
                      carPrice: 10000
                      startSquare: 1
                      profitSquare: 10
                      jailSquare: 8
                      bigShare: shipyard
                      bonds:
                        count: 4
                        price: 100
                      note:
                        loan: 10000
                        repayment: 11000
                      syndicate:
                        salary: 1000
                        laps: 2
                      groups:
                        - id: old-town
                          kind: residential
                          name:
                            en: Old Town
                            da: Den gamle by
                          colour: "#c0392b"
                        - id: harbour
                          kind: industrial
                          name:
                            en: The Harbour
                            da: Havnen
                          colour: "#2471a3"
                      squares:
                        - number: 1
                          name:
                            en: Start
                            da: Start
                        - number: 2
                          name:
                            en: Branch
                            da: Filial
                          bank: branch
                          effects:
                            - type: interest
                              percent: 10
                        - number: 3
                          name:
                            en: Mill Lane
                            da: Møllestræde
                        - number: 4
                          name:
                            en: Building Office
                            da: Byggekontor
                          build: true
                        - number: 5
                          name:
                            en: North Quay
                            da: Nordkajen
                        - number: 6
                          name:
                            en: News
                            da: Finanstidende
                          effects:
                            - type: draw
                              deck: news
                        - number: 7
                          name:
                            en: South Quay
                            da: Sydkajen
                        - number: 8
                          name:
                            en: Jail
                            da: Fængsel
                          effects:
                            - type: jail
                        - number: 9
                          name:
                            en: Car Park
                            da: Parkeringsplads
                        - number: 10
                          name:
                            en: Profit
                            da: Overskud
                          effects:
                            - type: profit
                              perPip: 1000
                        - number: 11
                          name:
                            en: Tip
                            da: Børstips
                          effects:
                            - type: draw
                              deck: tips
                        - number: 12
                          name:
                            en: Notes
                            da: Veksler
                          bank: head-office
                          effects:
                            - type: note
                        - number: 13
                          name:
                            en: Bonds
                            da: Obligationer
                          bank: head-office
                          effects:
                            - type: bond-offer
                            - type: bond-draw
                              prizes:
                                - 10000
                                - 5000
                                - 3000
                      deeds:
                        - square: 3
                          group: old-town
                          price: 2000
                          buildingPrice: 3000
                          unbuilt:
                            rent: 500
                            loan: 1000
                            redemption: 1100
                            buyBack: 1500
                          built:
                            rent: 4000
                            loan: 2500
                            redemption: 2750
                            buyBack: 3500
                        - square: 5
                          group: harbour
                          price: 8000
                          unbuilt:
                            rent: 2000
                            loan: 4000
                            redemption: 4400
                            buyBack: 6000
                        - square: 7
                          group: harbour
                          price: 8000
                          unbuilt:
                            rent: 2000
                            loan: 4000
                            buyBack: 6000
                        - square: 9
                          group: old-town
                          price: 4000
                          unbuilt:
                            rent: 1000
                          rentFrom: car-owners
                      shares:
                        - id: ferry
                          group: harbour
                          name:
                            en: The Ferry Company
                            da: Færgeselskabet
                          price: 10000
                          dividend: 2000
                          buyBack: 8000
                        - id: ferry-bonus
                          group: harbour
                          name:
                            en: Ferry bonus share
                            da: Færgefondsaktie
                          price: 5000
                          dividend: 1000
                          bonus: true
                        - id: shipyard
                          group: harbour
                          name:
                            en: The Shipyard
                            da: Skibsværftet
                          price: 100000
                          dividend: 30000
                          buyBack: 70000
                      news:
                        - id: good-times
                          title:
                            en: Good times
                            da: Gode tider
                          text:
                            en: Profits are doubled.
                            da: Overskuddet fordobles.
                          lasting:
                            profit: 200
                        - id: exchange-closed
                          title:
                            en: The exchange is closed
                            da: Børsen er lukket
                          text:
                            en: No shares can be bought.
                            da: Der kan ikke købes aktier.
                          lasting:
                            sharePrices: suspended
                      tips:
                        - id: permit
                          title:
                            en: Building permit
                            da: Byggetilladelse
                          text:
                            en: Keep this card to build once from any square.
                            da: Gem kortet, og byg én gang fra et hvilket som helst felt.
                          effects:
                            - type: building-permit
                        - id: inheritance
                          title:
                            en: Inheritance
                            da: Arv
                          text:
                            en: You inherit a bonus share and a bond.
                            da: Du arver en fondsaktie og en obligation.
                          effects:
                            - type: gain-bonus-share
                            - type: gain-bond
                        - id: fire
                          title:
                            en: Fire
                            da: Brand
                          text:
                            en: Lose a building and miss a turn.
                            da: Du mister en bygning og står over en tur.
                          effects:
                            - type: lose-building
                            - type: miss-turns
                              turns: 1
                    events:
                      - version: 1
                        type: game-created
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          game: 5f60d576-f452-4043-84a0-3176b4e31305
                          name: Friday night
                          access: public
                          chance: server
                          edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                          end:
                            minutes: null
                            rounds: 20
                          turnSeconds: 300
                          botPauseMs: 0
                          rules:
                            startingCash: 13750
                            syndicates: 1
                            forcedSale: both
                            depositForDebt: last-resort
                            winningBondReturns: true
                            carBuyBack: 0
                          rulesVersion: 3
                          chanceScheme: hmac-sha256-v1
                          eventLimit: 100000
                          seedCommitment: eef4097e8ea4d7dc6f5b9dfdc014189cacdb062589bd6d56967ce5f07d6e6877
                          endsAt: "2030-01-02T12:00:00.000Z"
                          box:
                            bank: 374000
                            deeds:
                              - 3
                              - 5
                              - 7
                              - 9
                            shares:
                              - ferry
                              - ferry-bonus
                              - shipyard
                            bonds: 4
                            news:
                              - good-times
                              - exchange-closed
                            tips:
                              - permit
                              - inheritance
                              - fire
                        hash: c8fde8658a1c5ba1aac8f941d8a54cdfdd74f9ac23067145d327733f2d7f7662
                      - version: 2
                        type: command-accepted
                        at: "2030-01-01T12:00:00.000Z"
                        actor: guest
                        data:
                          command:
                            type: join
                            name: Åse
                            entropy: rødgrød
                        hash: e226688085e4357b3055749a06c397d651168a88fd970b2137d9ded9968f8c73
                      - version: 3
                        type: player-joined
                        at: "2030-01-01T12:00:00.000Z"
                        actor: guest
                        data:
                          seat: 1
                          name: Åse
                          entropy: rødgrød
                          bot: null
                          square: 1
                        hash: 053aed70bde46aa1730bb3f2fb2847e3db62fb36bbc0d10bf6c89b6f988c6196
                      - version: 4
                        type: command-completed
                        at: "2030-01-01T12:00:00.000Z"
                        actor: guest
                        data:
                          awaiting: null
                          steps: []
                          tally:
                            effects: 0
                            dealings: 0
                            raisings: 0
                          undoable: null
                        hash: f2317bb84312118fdce577cbe105bf5103111adb311af9addd3753158edadba8
                      - version: 5
                        type: command-accepted
                        at: "2030-01-01T12:00:00.000Z"
                        actor: guest
                        data:
                          command:
                            type: join
                            name: Bo
                        hash: ccc578b019739ba53343d49daf03287e6faa96490c9e579b8456f0ca813838b1
                      - version: 6
                        type: player-joined
                        at: "2030-01-01T12:00:00.000Z"
                        actor: guest
                        data:
                          seat: 2
                          name: Bo
                          entropy: ""
                          bot: null
                          square: 1
                        hash: c55def930687977c55091de2dd41a3a604d954a94a09d0f2f17be386a214f7e1
                      - version: 7
                        type: command-completed
                        at: "2030-01-01T12:00:00.000Z"
                        actor: guest
                        data:
                          awaiting: null
                          steps: []
                          tally:
                            effects: 0
                            dealings: 0
                            raisings: 0
                          undoable: null
                        hash: a3c825f82bceabfd97ba272990acd21ef4dca29453c865da874c6c7a67101008
                      - version: 8
                        type: command-accepted
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          command:
                            type: start
                        hash: ed1ca608051449001af062d2b16726bbd1911101fab83f70de01caf008464fd6
                      - version: 9
                        type: game-started
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          firstSeat: 1
                          endsAt: null
                        hash: f0665b21a35925eced2fe6c46d35ca16ba4d532759a845c8a501fce8f07e0bc7
                      - version: 10
                        type: money-moved
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          from: bank
                          to: seat:1:cash
                          amount: 13750
                          reason: starting-cash
                          rule: G3
                        hash: 20e30a7772303c7c31d2f21d69e80877272e3257bb02976cc35794e78a6274a0
                      - version: 11
                        type: money-moved
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          from: bank
                          to: seat:2:cash
                          amount: 13750
                          reason: starting-cash
                          rule: G3
                        hash: 6779cf9cb2e9c682f602a443787408543aeb9591c7e5eb1e1b40a72aef61615f
                      - version: 12
                        type: turn-started
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          seat: 1
                          round: 1
                        hash: 2b86c6e5ea0b4fc2932eda09b8848c3447b381267f1d659698a488285fcc45cb
                      - version: 13
                        type: command-completed
                        at: "2030-01-01T12:00:00.000Z"
                        actor: host
                        data:
                          awaiting:
                            kind: roll
                            seat: 1
                            deadline: "2030-01-01T12:05:00.000Z"
                          steps:
                            - type: roll
                              seat: 1
                            - type: end-turn
                              seat: 1
                          tally:
                            effects: 0
                            dealings: 0
                            raisings: 0
                          undoable: null
                        hash: bf9019f83cdede5d3c477f3c1bdd10bc5fb4a174a71c0b4bca9e79110272acb6
                      - version: 14
                        type: command-accepted
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:1
                        data:
                          command:
                            type: buy-car
                        hash: bbafa42db56d0d98f1f04b6c3bbe9ea4d134818ff41af026a35be6d5bd5cd8f6
                      - version: 15
                        type: car-bought
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:1
                        data:
                          seat: 1
                        hash: a58d6fedb76816a4174c9eae62b1bdbf879d1b06f6df0561f76bf5dd0abfecc8
                      - version: 16
                        type: money-moved
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:1
                        data:
                          from: seat:1:cash
                          to: bank
                          amount: 10000
                          reason: car-purchase
                          rule: R1
                        hash: fe0f973df82afecb472e123962ec436310b301b0151aad4d70321bcc8631992e
                      - version: 17
                        type: command-completed
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:1
                        data:
                          awaiting:
                            kind: roll
                            seat: 1
                            deadline: "2030-01-01T12:05:00.000Z"
                          steps:
                            - type: roll
                              seat: 1
                            - type: end-turn
                              seat: 1
                          tally:
                            effects: 0
                            dealings: 1
                            raisings: 0
                          undoable: null
                        hash: 613a1bdbcee9ce00d84588508fd7277c8834069c1fee7f26c090642a8340e29c
                      - version: 18
                        type: command-accepted
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:1
                        data:
                          command:
                            type: roll
                        hash: cc2488c1c8a4d7131c194aefd5a58306c5dacd2ef511bd7437910e75b97383ad
                      - version: 19
                        type: dice-thrown
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:1
                        data:
                          seat: 1
                          dice:
                            - 6
                            - 4
                          purpose: move
                        hash: 22c6387ef77f163f8af30a02ad3a7ec514cac62cb717470be8c7abfd55ef3422
                      - version: 20
                        type: piece-moved
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:1
                        data:
                          seat: 1
                          from: 1
                          to: 10
                          cause: dice
                          landed: true
                        hash: 5aa269484c69740360f519877a00c7c390fe007f146c24bb5ae1bc2446bca1b7
                      - version: 21
                        type: lap-earned
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:1
                        data:
                          seat: 1
                        hash: d464c111b7097163dcd5644316cd0ff6e30033c45e524589cf663d27856d0c7d
                      - version: 22
                        type: dice-thrown
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:1
                        data:
                          seat: 1
                          dice:
                            - 1
                            - 5
                          purpose: profit
                        hash: 465ace7db54dcff88ba28aeeb9c51eb4c9cffdd45c1294398aa159253a0b828f
                      - version: 23
                        type: money-moved
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:1
                        data:
                          from: bank
                          to: seat:1:cash
                          amount: 6000
                          reason: profit
                          rule: R11
                          square: 10
                        hash: 526c6dc4843c1a8f690db8205c8bffcc2a621819ae615ce370e52165fca057a8
                      - version: 24
                        type: command-completed
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:1
                        data:
                          awaiting:
                            kind: end-turn
                            seat: 1
                            piece: 1
                            deadline: "2030-01-01T12:05:00.000Z"
                          steps:
                            - type: end-turn
                              seat: 1
                          tally:
                            effects: 1
                            dealings: 1
                            raisings: 0
                          undoable: null
                        hash: 58e580f8097c56acd4daa8060a2d57ed43ebce5db1ababee15dba122475538a5
                      - version: 25
                        type: command-accepted
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:2
                        data:
                          command:
                            type: resign
                        hash: 1fed423dbcd446e3a5c5ac3335efc90c5365d575962102f74215f96ec1c756dd
                      - version: 26
                        type: money-moved
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:2
                        data:
                          from: seat:2:cash
                          to: bank
                          amount: 13750
                          reason: estate
                          rule: R14
                        hash: f43e6c4990978294cd439ad22665c6c7aa4285b575d66b79b19d21329193ead0
                      - version: 27
                        type: player-eliminated
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:2
                        data:
                          seat: 2
                          cause: resigned
                          order: 1
                        hash: c31d87f39116c2ae18b9fbf597660ed7ac3f492976f52ce4e2b233d2a86fb9eb
                      - version: 28
                        type: game-finished
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:2
                        data:
                          reason: last-player
                          standings:
                            - seat: 1
                              rank: 1
                              out: false
                              wealth: 9750
                              cash: 9750
                              deposit: 0
                              shares: 0
                              bonds: 0
                              plots: 0
                              buildings: 0
                              syndicate: 0
                              receivable: 0
                              liabilities: 0
                            - seat: 2
                              rank: 2
                              out: true
                              wealth: 0
                              cash: 0
                              deposit: 0
                              shares: 0
                              bonds: 0
                              plots: 0
                              buildings: 0
                              syndicate: 0
                              receivable: 0
                              liabilities: 0
                          seed: 61c78614fff1a8e0e81dae41dd8be024006826f45cbd100bd1351b41daec615e
                        hash: caec584433e56175720f9f536c9c9ae88677c87144832e85c9be06dcb3833ea4
                      - version: 29
                        type: command-completed
                        at: "2030-01-01T12:00:00.000Z"
                        actor: seat:2
                        data:
                          awaiting: null
                          steps: []
                          tally:
                            effects: 1
                            dealings: 1
                            raisings: 0
                          undoable: null
                        hash: 6c144752fb5f91d9c6fd8386386e836e073b77e843cf7427bd845841690f9a76
                    receipt:
                      game: 5f60d576-f452-4043-84a0-3176b4e31305
                      version: 29
                      hash: 6c144752fb5f91d9c6fd8386386e836e073b77e843cf7427bd845841690f9a76
                      status: finished
                      keyId: 95bbfbb1f0ef8f2305be069a9a2d7d9d
                      publicKey: 8a88e3dd7409f195fd52db2d3cba5d72ca6709bf1d94121bf3748801b40f6f5c
                      signature: 07c789a313ef312757bfce60ae8c03add11507f15ededaa245da3d52d1d6317476cb2d64ab018c33837bf9e9a772ad46eb68e7b155415e4a4caa047f419c1d01
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/keys:
    get:
      operationId: listKeys
      tags:
        - Audit
      summary: List the keys that sign receipts
      description: Every public key that this service has used, the oldest first.
      security: []
      parameters:
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 100.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PublicKeyPage"
              examples:
                answer:
                  value:
                    items:
                      - id: 95bbfbb1f0ef8f2305be069a9a2d7d9d
                        algorithm: Ed25519
                        publicKey: 8a88e3dd7409f195fd52db2d3cba5d72ca6709bf1d94121bf3748801b40f6f5c
                        current: true
                        createdAt: "2030-01-01T12:00:00.000Z"
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/audits:
    post:
      operationId: auditExport
      tags:
        - Audit
      summary: Audit an export
      description: "Keeps nothing of the export. A log that fails a check is answered with 200 and `ok: false`."
      security:
        - {}
        - apiKey: []
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Export"
            examples:
              request:
                value:
                  format: 1
                  edition:
                    format: 1
                    name:
                      en: Harbour Town
                      da: Havnebyen
                    bank: 374000
                    startingCash: 13750
                    carPrice: 10000
                    startSquare: 1
                    profitSquare: 10
                    jailSquare: 8
                    bigShare: shipyard
                    bonds:
                      count: 4
                      price: 100
                    note:
                      loan: 10000
                      repayment: 11000
                    syndicate:
                      salary: 1000
                      laps: 2
                    groups:
                      - id: old-town
                        kind: residential
                        name:
                          en: Old Town
                          da: Den gamle by
                        colour: "#c0392b"
                      - id: harbour
                        kind: industrial
                        name:
                          en: The Harbour
                          da: Havnen
                        colour: "#2471a3"
                    squares:
                      - number: 1
                        name:
                          en: Start
                          da: Start
                      - number: 2
                        name:
                          en: Branch
                          da: Filial
                        bank: branch
                        effects:
                          - type: interest
                            percent: 10
                      - number: 3
                        name:
                          en: Mill Lane
                          da: Møllestræde
                      - number: 4
                        name:
                          en: Building Office
                          da: Byggekontor
                        build: true
                      - number: 5
                        name:
                          en: North Quay
                          da: Nordkajen
                      - number: 6
                        name:
                          en: News
                          da: Finanstidende
                        effects:
                          - type: draw
                            deck: news
                      - number: 7
                        name:
                          en: South Quay
                          da: Sydkajen
                      - number: 8
                        name:
                          en: Jail
                          da: Fængsel
                        effects:
                          - type: jail
                      - number: 9
                        name:
                          en: Car Park
                          da: Parkeringsplads
                      - number: 10
                        name:
                          en: Profit
                          da: Overskud
                        effects:
                          - type: profit
                            perPip: 1000
                      - number: 11
                        name:
                          en: Tip
                          da: Børstips
                        effects:
                          - type: draw
                            deck: tips
                      - number: 12
                        name:
                          en: Notes
                          da: Veksler
                        bank: head-office
                        effects:
                          - type: note
                      - number: 13
                        name:
                          en: Bonds
                          da: Obligationer
                        bank: head-office
                        effects:
                          - type: bond-offer
                          - type: bond-draw
                            prizes:
                              - 10000
                              - 5000
                              - 3000
                    deeds:
                      - square: 3
                        group: old-town
                        price: 2000
                        buildingPrice: 3000
                        unbuilt:
                          rent: 500
                          loan: 1000
                          redemption: 1100
                          buyBack: 1500
                        built:
                          rent: 4000
                          loan: 2500
                          redemption: 2750
                          buyBack: 3500
                      - square: 5
                        group: harbour
                        price: 8000
                        unbuilt:
                          rent: 2000
                          loan: 4000
                          redemption: 4400
                          buyBack: 6000
                      - square: 7
                        group: harbour
                        price: 8000
                        unbuilt:
                          rent: 2000
                          loan: 4000
                          buyBack: 6000
                      - square: 9
                        group: old-town
                        price: 4000
                        unbuilt:
                          rent: 1000
                        rentFrom: car-owners
                    shares:
                      - id: ferry
                        group: harbour
                        name:
                          en: The Ferry Company
                          da: Færgeselskabet
                        price: 10000
                        dividend: 2000
                        buyBack: 8000
                      - id: ferry-bonus
                        group: harbour
                        name:
                          en: Ferry bonus share
                          da: Færgefondsaktie
                        price: 5000
                        dividend: 1000
                        bonus: true
                      - id: shipyard
                        group: harbour
                        name:
                          en: The Shipyard
                          da: Skibsværftet
                        price: 100000
                        dividend: 30000
                        buyBack: 70000
                    news:
                      - id: good-times
                        title:
                          en: Good times
                          da: Gode tider
                        text:
                          en: Profits are doubled.
                          da: Overskuddet fordobles.
                        lasting:
                          profit: 200
                      - id: exchange-closed
                        title:
                          en: The exchange is closed
                          da: Børsen er lukket
                        text:
                          en: No shares can be bought.
                          da: Der kan ikke købes aktier.
                        lasting:
                          sharePrices: suspended
                    tips:
                      - id: permit
                        title:
                          en: Building permit
                          da: Byggetilladelse
                        text:
                          en: Keep this card to build once from any square.
                          da: Gem kortet, og byg én gang fra et hvilket som helst felt.
                        effects:
                          - type: building-permit
                      - id: inheritance
                        title:
                          en: Inheritance
                          da: Arv
                        text:
                          en: You inherit a bonus share and a bond.
                          da: Du arver en fondsaktie og en obligation.
                        effects:
                          - type: gain-bonus-share
                          - type: gain-bond
                      - id: fire
                        title:
                          en: Fire
                          da: Brand
                        text:
                          en: Lose a building and miss a turn.
                          da: Du mister en bygning og står over en tur.
                        effects:
                          - type: lose-building
                          - type: miss-turns
                            turns: 1
                  events:
                    - version: 1
                      type: game-created
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        game: 5f60d576-f452-4043-84a0-3176b4e31305
                        name: Friday night
                        access: public
                        chance: server
                        edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                        end:
                          minutes: null
                          rounds: 20
                        turnSeconds: 300
                        botPauseMs: 0
                        rules:
                          startingCash: 13750
                          syndicates: 1
                          forcedSale: both
                          depositForDebt: last-resort
                          winningBondReturns: true
                          carBuyBack: 0
                        rulesVersion: 3
                        chanceScheme: hmac-sha256-v1
                        eventLimit: 100000
                        seedCommitment: eef4097e8ea4d7dc6f5b9dfdc014189cacdb062589bd6d56967ce5f07d6e6877
                        endsAt: "2030-01-02T12:00:00.000Z"
                        box:
                          bank: 374000
                          deeds:
                            - 3
                            - 5
                            - 7
                            - 9
                          shares:
                            - ferry
                            - ferry-bonus
                            - shipyard
                          bonds: 4
                          news:
                            - good-times
                            - exchange-closed
                          tips:
                            - permit
                            - inheritance
                            - fire
                      hash: c8fde8658a1c5ba1aac8f941d8a54cdfdd74f9ac23067145d327733f2d7f7662
                    - version: 2
                      type: command-accepted
                      at: "2030-01-01T12:00:00.000Z"
                      actor: guest
                      data:
                        command:
                          type: join
                          name: Åse
                          entropy: rødgrød
                      hash: e226688085e4357b3055749a06c397d651168a88fd970b2137d9ded9968f8c73
                    - version: 3
                      type: player-joined
                      at: "2030-01-01T12:00:00.000Z"
                      actor: guest
                      data:
                        seat: 1
                        name: Åse
                        entropy: rødgrød
                        bot: null
                        square: 1
                      hash: 053aed70bde46aa1730bb3f2fb2847e3db62fb36bbc0d10bf6c89b6f988c6196
                    - version: 4
                      type: command-completed
                      at: "2030-01-01T12:00:00.000Z"
                      actor: guest
                      data:
                        awaiting: null
                        steps: []
                        tally:
                          effects: 0
                          dealings: 0
                          raisings: 0
                        undoable: null
                      hash: f2317bb84312118fdce577cbe105bf5103111adb311af9addd3753158edadba8
                    - version: 5
                      type: command-accepted
                      at: "2030-01-01T12:00:00.000Z"
                      actor: guest
                      data:
                        command:
                          type: join
                          name: Bo
                      hash: ccc578b019739ba53343d49daf03287e6faa96490c9e579b8456f0ca813838b1
                    - version: 6
                      type: player-joined
                      at: "2030-01-01T12:00:00.000Z"
                      actor: guest
                      data:
                        seat: 2
                        name: Bo
                        entropy: ""
                        bot: null
                        square: 1
                      hash: c55def930687977c55091de2dd41a3a604d954a94a09d0f2f17be386a214f7e1
                    - version: 7
                      type: command-completed
                      at: "2030-01-01T12:00:00.000Z"
                      actor: guest
                      data:
                        awaiting: null
                        steps: []
                        tally:
                          effects: 0
                          dealings: 0
                          raisings: 0
                        undoable: null
                      hash: a3c825f82bceabfd97ba272990acd21ef4dca29453c865da874c6c7a67101008
                    - version: 8
                      type: command-accepted
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        command:
                          type: start
                      hash: ed1ca608051449001af062d2b16726bbd1911101fab83f70de01caf008464fd6
                    - version: 9
                      type: game-started
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        firstSeat: 1
                        endsAt: null
                      hash: f0665b21a35925eced2fe6c46d35ca16ba4d532759a845c8a501fce8f07e0bc7
                    - version: 10
                      type: money-moved
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        from: bank
                        to: seat:1:cash
                        amount: 13750
                        reason: starting-cash
                        rule: G3
                      hash: 20e30a7772303c7c31d2f21d69e80877272e3257bb02976cc35794e78a6274a0
                    - version: 11
                      type: money-moved
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        from: bank
                        to: seat:2:cash
                        amount: 13750
                        reason: starting-cash
                        rule: G3
                      hash: 6779cf9cb2e9c682f602a443787408543aeb9591c7e5eb1e1b40a72aef61615f
                    - version: 12
                      type: turn-started
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        seat: 1
                        round: 1
                      hash: 2b86c6e5ea0b4fc2932eda09b8848c3447b381267f1d659698a488285fcc45cb
                    - version: 13
                      type: command-completed
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        awaiting:
                          kind: roll
                          seat: 1
                          deadline: "2030-01-01T12:05:00.000Z"
                        steps:
                          - type: roll
                            seat: 1
                          - type: end-turn
                            seat: 1
                        tally:
                          effects: 0
                          dealings: 0
                          raisings: 0
                        undoable: null
                      hash: bf9019f83cdede5d3c477f3c1bdd10bc5fb4a174a71c0b4bca9e79110272acb6
                    - version: 14
                      type: command-accepted
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        command:
                          type: buy-car
                      hash: bbafa42db56d0d98f1f04b6c3bbe9ea4d134818ff41af026a35be6d5bd5cd8f6
                    - version: 15
                      type: car-bought
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        seat: 1
                      hash: a58d6fedb76816a4174c9eae62b1bdbf879d1b06f6df0561f76bf5dd0abfecc8
                    - version: 16
                      type: money-moved
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        from: seat:1:cash
                        to: bank
                        amount: 10000
                        reason: car-purchase
                        rule: R1
                      hash: fe0f973df82afecb472e123962ec436310b301b0151aad4d70321bcc8631992e
                    - version: 17
                      type: command-completed
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        awaiting:
                          kind: roll
                          seat: 1
                          deadline: "2030-01-01T12:05:00.000Z"
                        steps:
                          - type: roll
                            seat: 1
                          - type: end-turn
                            seat: 1
                        tally:
                          effects: 0
                          dealings: 1
                          raisings: 0
                        undoable: null
                      hash: 613a1bdbcee9ce00d84588508fd7277c8834069c1fee7f26c090642a8340e29c
                    - version: 18
                      type: command-accepted
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        command:
                          type: roll
                      hash: cc2488c1c8a4d7131c194aefd5a58306c5dacd2ef511bd7437910e75b97383ad
                    - version: 19
                      type: dice-thrown
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        seat: 1
                        dice:
                          - 6
                          - 4
                        purpose: move
                      hash: 22c6387ef77f163f8af30a02ad3a7ec514cac62cb717470be8c7abfd55ef3422
                    - version: 20
                      type: piece-moved
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        seat: 1
                        from: 1
                        to: 10
                        cause: dice
                        landed: true
                      hash: 5aa269484c69740360f519877a00c7c390fe007f146c24bb5ae1bc2446bca1b7
                    - version: 21
                      type: lap-earned
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        seat: 1
                      hash: d464c111b7097163dcd5644316cd0ff6e30033c45e524589cf663d27856d0c7d
                    - version: 22
                      type: dice-thrown
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        seat: 1
                        dice:
                          - 1
                          - 5
                        purpose: profit
                      hash: 465ace7db54dcff88ba28aeeb9c51eb4c9cffdd45c1294398aa159253a0b828f
                    - version: 23
                      type: money-moved
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        from: bank
                        to: seat:1:cash
                        amount: 6000
                        reason: profit
                        rule: R11
                        square: 10
                      hash: 526c6dc4843c1a8f690db8205c8bffcc2a621819ae615ce370e52165fca057a8
                    - version: 24
                      type: command-completed
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        awaiting:
                          kind: end-turn
                          seat: 1
                          piece: 1
                          deadline: "2030-01-01T12:05:00.000Z"
                        steps:
                          - type: end-turn
                            seat: 1
                        tally:
                          effects: 1
                          dealings: 1
                          raisings: 0
                        undoable: null
                      hash: 58e580f8097c56acd4daa8060a2d57ed43ebce5db1ababee15dba122475538a5
                    - version: 25
                      type: command-accepted
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:2
                      data:
                        command:
                          type: resign
                      hash: 1fed423dbcd446e3a5c5ac3335efc90c5365d575962102f74215f96ec1c756dd
                    - version: 26
                      type: money-moved
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:2
                      data:
                        from: seat:2:cash
                        to: bank
                        amount: 13750
                        reason: estate
                        rule: R14
                      hash: f43e6c4990978294cd439ad22665c6c7aa4285b575d66b79b19d21329193ead0
                    - version: 27
                      type: player-eliminated
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:2
                      data:
                        seat: 2
                        cause: resigned
                        order: 1
                      hash: c31d87f39116c2ae18b9fbf597660ed7ac3f492976f52ce4e2b233d2a86fb9eb
                    - version: 28
                      type: game-finished
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:2
                      data:
                        reason: last-player
                        standings:
                          - seat: 1
                            rank: 1
                            out: false
                            wealth: 9750
                            cash: 9750
                            deposit: 0
                            shares: 0
                            bonds: 0
                            plots: 0
                            buildings: 0
                            syndicate: 0
                            receivable: 0
                            liabilities: 0
                          - seat: 2
                            rank: 2
                            out: true
                            wealth: 0
                            cash: 0
                            deposit: 0
                            shares: 0
                            bonds: 0
                            plots: 0
                            buildings: 0
                            syndicate: 0
                            receivable: 0
                            liabilities: 0
                        seed: 61c78614fff1a8e0e81dae41dd8be024006826f45cbd100bd1351b41daec615e
                      hash: caec584433e56175720f9f536c9c9ae88677c87144832e85c9be06dcb3833ea4
                    - version: 29
                      type: command-completed
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:2
                      data:
                        awaiting: null
                        steps: []
                        tally:
                          effects: 1
                          dealings: 1
                          raisings: 0
                        undoable: null
                      hash: 6c144752fb5f91d9c6fd8386386e836e073b77e843cf7427bd845841690f9a76
                  receipt:
                    game: 5f60d576-f452-4043-84a0-3176b4e31305
                    version: 29
                    hash: 6c144752fb5f91d9c6fd8386386e836e073b77e843cf7427bd845841690f9a76
                    status: finished
                    keyId: 95bbfbb1f0ef8f2305be069a9a2d7d9d
                    publicKey: 8a88e3dd7409f195fd52db2d3cba5d72ca6709bf1d94121bf3748801b40f6f5c
                    signature: 07c789a313ef312757bfce60ae8c03add11507f15ededaa245da3d52d1d6317476cb2d64ab018c33837bf9e9a772ad46eb68e7b155415e4a4caa047f419c1d01
      responses:
        "200":
          description: The answer.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AuditReport"
              examples:
                answer:
                  value:
                    ok: true
                    verdict: proved
                    checks:
                      - name: well-formed
                        status: passed
                      - name: hash-chain
                        status: passed
                      - name: complete-log
                        status: passed
                      - name: edition
                        status: passed
                      - name: books
                        status: passed
                      - name: projections
                        status: unverifiable
                        detail: An export holds no projections. Only the server that keeps the game can check them.
                      - name: seed
                        status: passed
                      - name: refereeing
                        status: passed
                      - name: receipt
                        status: passed
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/register/entries:
    get:
      operationId: listRegisterEntries
      tags:
        - Register
      summary: List the register
      description: An entry shows within two seconds of the commit that caused it, and never changes.
      security: []
      parameters:
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 100.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before, or a plain index.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: gameHash
          required: false
          in: query
          description: Only the entries of the game whose id has this SHA-256, in hex.
          schema:
            minLength: 64
            maxLength: 64
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RegisterPage"
              examples:
                answer:
                  value:
                    items:
                      - index: 0
                        entry:
                          at: "2030-01-01T12:00:00.000Z"
                          game: 5f60d576-f452-4043-84a0-3176b4e31305
                          gameHash: 905c91a6c6c463342eae501179e3601df2fa5c501e597d5097f775762a9dcfa0
                          hash: c8fde8658a1c5ba1aac8f941d8a54cdfdd74f9ac23067145d327733f2d7f7662
                          type: opened
                          version: 1
                      - index: 1
                        entry:
                          at: "2030-01-01T12:00:00.000Z"
                          game: 5f60d576-f452-4043-84a0-3176b4e31305
                          gameHash: 905c91a6c6c463342eae501179e3601df2fa5c501e597d5097f775762a9dcfa0
                          hash: 6c144752fb5f91d9c6fd8386386e836e073b77e843cf7427bd845841690f9a76
                          type: closed
                          version: 29
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/register/checkpoint:
    get:
      operationId: getCheckpoint
      tags:
        - Register
      summary: Get the register’s signed size and root
      description: "Keep it: every later checkpoint must be consistent with it."
      security: []
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            text/plain:
              schema:
                type: string
                description: A C2SP tlog-checkpoint, as a note that the current key of `/v1/keys` has signed.
              examples:
                answer:
                  value: |
                    finans/00000000-0000-4000-8000-000000000000
                    2
                    rtGXun2FcCeU5RiNLCB2LnK0HbpghD4tGCb6OvBPXPg=

                    — finans/00000000-0000-4000-8000-000000000000 KKdSrZJW+xZjHULPDikLAgwwDQxnA+I0cKnGeJXr6Us6dpYqNggCuAT+MJ+E+5G1djVwH27SFG4+ZwAHIjJUQHUQuA4=
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/register/proof:
    get:
      operationId: getInclusionProof
      tags:
        - Register
      summary: Prove that an entry is in the register
      description: The audit path from the entry to the root of the first `size` entries.
      security: []
      parameters:
        - name: index
          required: true
          in: query
          description: The index of the entry.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: size
          required: true
          in: query
          description: The size of the checkpoint that the proof is to lead to.
          schema:
            minimum: 1
            maximum: 9007199254740991
            type: integer
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MerkleProof"
              examples:
                answer:
                  value:
                    hashes:
                      - b4954ff332de43b1ff0c75872b54385bcd6daf19f6eef96a2446b05a513897ca
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/register/consistency:
    get:
      operationId: getConsistencyProof
      tags:
        - Register
      summary: Prove that the register has only grown
      description: The consistency proof between two sizes. It is empty if they are equal, or if `from` is 0.
      security: []
      parameters:
        - name: from
          required: true
          in: query
          description: The size of the earlier checkpoint.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: to
          required: true
          in: query
          description: The size of the later checkpoint.
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MerkleProof"
              examples:
                answer:
                  value:
                    hashes:
                      - b4954ff332de43b1ff0c75872b54385bcd6daf19f6eef96a2446b05a513897ca
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/imports:
    post:
      operationId: importGame
      tags:
        - Audit
      summary: Import an export as a new game
      description: The export is audited first. One that fails is refused with `invalid-log`, and nothing is stored. One signed by an unknown key is accepted, and `game.origin.keyKnown` is then false.
      security:
        - {}
        - apiKey: []
      parameters:
        - name: paused
          required: false
          in: query
          description: With `true`, an unfinished game gets `hostControls`. If it is in play, it waits for `resume`.
          schema:
            type: boolean
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Export"
            examples:
              request:
                value:
                  format: 1
                  edition:
                    format: 1
                    name:
                      en: Harbour Town
                      da: Havnebyen
                    bank: 374000
                    startingCash: 13750
                    carPrice: 10000
                    startSquare: 1
                    profitSquare: 10
                    jailSquare: 8
                    bigShare: shipyard
                    bonds:
                      count: 4
                      price: 100
                    note:
                      loan: 10000
                      repayment: 11000
                    syndicate:
                      salary: 1000
                      laps: 2
                    groups:
                      - id: old-town
                        kind: residential
                        name:
                          en: Old Town
                          da: Den gamle by
                        colour: "#c0392b"
                      - id: harbour
                        kind: industrial
                        name:
                          en: The Harbour
                          da: Havnen
                        colour: "#2471a3"
                    squares:
                      - number: 1
                        name:
                          en: Start
                          da: Start
                      - number: 2
                        name:
                          en: Branch
                          da: Filial
                        bank: branch
                        effects:
                          - type: interest
                            percent: 10
                      - number: 3
                        name:
                          en: Mill Lane
                          da: Møllestræde
                      - number: 4
                        name:
                          en: Building Office
                          da: Byggekontor
                        build: true
                      - number: 5
                        name:
                          en: North Quay
                          da: Nordkajen
                      - number: 6
                        name:
                          en: News
                          da: Finanstidende
                        effects:
                          - type: draw
                            deck: news
                      - number: 7
                        name:
                          en: South Quay
                          da: Sydkajen
                      - number: 8
                        name:
                          en: Jail
                          da: Fængsel
                        effects:
                          - type: jail
                      - number: 9
                        name:
                          en: Car Park
                          da: Parkeringsplads
                      - number: 10
                        name:
                          en: Profit
                          da: Overskud
                        effects:
                          - type: profit
                            perPip: 1000
                      - number: 11
                        name:
                          en: Tip
                          da: Børstips
                        effects:
                          - type: draw
                            deck: tips
                      - number: 12
                        name:
                          en: Notes
                          da: Veksler
                        bank: head-office
                        effects:
                          - type: note
                      - number: 13
                        name:
                          en: Bonds
                          da: Obligationer
                        bank: head-office
                        effects:
                          - type: bond-offer
                          - type: bond-draw
                            prizes:
                              - 10000
                              - 5000
                              - 3000
                    deeds:
                      - square: 3
                        group: old-town
                        price: 2000
                        buildingPrice: 3000
                        unbuilt:
                          rent: 500
                          loan: 1000
                          redemption: 1100
                          buyBack: 1500
                        built:
                          rent: 4000
                          loan: 2500
                          redemption: 2750
                          buyBack: 3500
                      - square: 5
                        group: harbour
                        price: 8000
                        unbuilt:
                          rent: 2000
                          loan: 4000
                          redemption: 4400
                          buyBack: 6000
                      - square: 7
                        group: harbour
                        price: 8000
                        unbuilt:
                          rent: 2000
                          loan: 4000
                          buyBack: 6000
                      - square: 9
                        group: old-town
                        price: 4000
                        unbuilt:
                          rent: 1000
                        rentFrom: car-owners
                    shares:
                      - id: ferry
                        group: harbour
                        name:
                          en: The Ferry Company
                          da: Færgeselskabet
                        price: 10000
                        dividend: 2000
                        buyBack: 8000
                      - id: ferry-bonus
                        group: harbour
                        name:
                          en: Ferry bonus share
                          da: Færgefondsaktie
                        price: 5000
                        dividend: 1000
                        bonus: true
                      - id: shipyard
                        group: harbour
                        name:
                          en: The Shipyard
                          da: Skibsværftet
                        price: 100000
                        dividend: 30000
                        buyBack: 70000
                    news:
                      - id: good-times
                        title:
                          en: Good times
                          da: Gode tider
                        text:
                          en: Profits are doubled.
                          da: Overskuddet fordobles.
                        lasting:
                          profit: 200
                      - id: exchange-closed
                        title:
                          en: The exchange is closed
                          da: Børsen er lukket
                        text:
                          en: No shares can be bought.
                          da: Der kan ikke købes aktier.
                        lasting:
                          sharePrices: suspended
                    tips:
                      - id: permit
                        title:
                          en: Building permit
                          da: Byggetilladelse
                        text:
                          en: Keep this card to build once from any square.
                          da: Gem kortet, og byg én gang fra et hvilket som helst felt.
                        effects:
                          - type: building-permit
                      - id: inheritance
                        title:
                          en: Inheritance
                          da: Arv
                        text:
                          en: You inherit a bonus share and a bond.
                          da: Du arver en fondsaktie og en obligation.
                        effects:
                          - type: gain-bonus-share
                          - type: gain-bond
                      - id: fire
                        title:
                          en: Fire
                          da: Brand
                        text:
                          en: Lose a building and miss a turn.
                          da: Du mister en bygning og står over en tur.
                        effects:
                          - type: lose-building
                          - type: miss-turns
                            turns: 1
                  events:
                    - version: 1
                      type: game-created
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        game: 5f60d576-f452-4043-84a0-3176b4e31305
                        name: Friday night
                        access: public
                        chance: server
                        edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                        end:
                          minutes: null
                          rounds: 20
                        turnSeconds: 300
                        botPauseMs: 0
                        rules:
                          startingCash: 13750
                          syndicates: 1
                          forcedSale: both
                          depositForDebt: last-resort
                          winningBondReturns: true
                          carBuyBack: 0
                        rulesVersion: 3
                        chanceScheme: hmac-sha256-v1
                        eventLimit: 100000
                        seedCommitment: eef4097e8ea4d7dc6f5b9dfdc014189cacdb062589bd6d56967ce5f07d6e6877
                        endsAt: "2030-01-02T12:00:00.000Z"
                        box:
                          bank: 374000
                          deeds:
                            - 3
                            - 5
                            - 7
                            - 9
                          shares:
                            - ferry
                            - ferry-bonus
                            - shipyard
                          bonds: 4
                          news:
                            - good-times
                            - exchange-closed
                          tips:
                            - permit
                            - inheritance
                            - fire
                      hash: c8fde8658a1c5ba1aac8f941d8a54cdfdd74f9ac23067145d327733f2d7f7662
                    - version: 2
                      type: command-accepted
                      at: "2030-01-01T12:00:00.000Z"
                      actor: guest
                      data:
                        command:
                          type: join
                          name: Åse
                          entropy: rødgrød
                      hash: e226688085e4357b3055749a06c397d651168a88fd970b2137d9ded9968f8c73
                    - version: 3
                      type: player-joined
                      at: "2030-01-01T12:00:00.000Z"
                      actor: guest
                      data:
                        seat: 1
                        name: Åse
                        entropy: rødgrød
                        bot: null
                        square: 1
                      hash: 053aed70bde46aa1730bb3f2fb2847e3db62fb36bbc0d10bf6c89b6f988c6196
                    - version: 4
                      type: command-completed
                      at: "2030-01-01T12:00:00.000Z"
                      actor: guest
                      data:
                        awaiting: null
                        steps: []
                        tally:
                          effects: 0
                          dealings: 0
                          raisings: 0
                        undoable: null
                      hash: f2317bb84312118fdce577cbe105bf5103111adb311af9addd3753158edadba8
                    - version: 5
                      type: command-accepted
                      at: "2030-01-01T12:00:00.000Z"
                      actor: guest
                      data:
                        command:
                          type: join
                          name: Bo
                      hash: ccc578b019739ba53343d49daf03287e6faa96490c9e579b8456f0ca813838b1
                    - version: 6
                      type: player-joined
                      at: "2030-01-01T12:00:00.000Z"
                      actor: guest
                      data:
                        seat: 2
                        name: Bo
                        entropy: ""
                        bot: null
                        square: 1
                      hash: c55def930687977c55091de2dd41a3a604d954a94a09d0f2f17be386a214f7e1
                    - version: 7
                      type: command-completed
                      at: "2030-01-01T12:00:00.000Z"
                      actor: guest
                      data:
                        awaiting: null
                        steps: []
                        tally:
                          effects: 0
                          dealings: 0
                          raisings: 0
                        undoable: null
                      hash: a3c825f82bceabfd97ba272990acd21ef4dca29453c865da874c6c7a67101008
                    - version: 8
                      type: command-accepted
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        command:
                          type: start
                      hash: ed1ca608051449001af062d2b16726bbd1911101fab83f70de01caf008464fd6
                    - version: 9
                      type: game-started
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        firstSeat: 1
                        endsAt: null
                      hash: f0665b21a35925eced2fe6c46d35ca16ba4d532759a845c8a501fce8f07e0bc7
                    - version: 10
                      type: money-moved
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        from: bank
                        to: seat:1:cash
                        amount: 13750
                        reason: starting-cash
                        rule: G3
                      hash: 20e30a7772303c7c31d2f21d69e80877272e3257bb02976cc35794e78a6274a0
                    - version: 11
                      type: money-moved
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        from: bank
                        to: seat:2:cash
                        amount: 13750
                        reason: starting-cash
                        rule: G3
                      hash: 6779cf9cb2e9c682f602a443787408543aeb9591c7e5eb1e1b40a72aef61615f
                    - version: 12
                      type: turn-started
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        seat: 1
                        round: 1
                      hash: 2b86c6e5ea0b4fc2932eda09b8848c3447b381267f1d659698a488285fcc45cb
                    - version: 13
                      type: command-completed
                      at: "2030-01-01T12:00:00.000Z"
                      actor: host
                      data:
                        awaiting:
                          kind: roll
                          seat: 1
                          deadline: "2030-01-01T12:05:00.000Z"
                        steps:
                          - type: roll
                            seat: 1
                          - type: end-turn
                            seat: 1
                        tally:
                          effects: 0
                          dealings: 0
                          raisings: 0
                        undoable: null
                      hash: bf9019f83cdede5d3c477f3c1bdd10bc5fb4a174a71c0b4bca9e79110272acb6
                    - version: 14
                      type: command-accepted
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        command:
                          type: buy-car
                      hash: bbafa42db56d0d98f1f04b6c3bbe9ea4d134818ff41af026a35be6d5bd5cd8f6
                    - version: 15
                      type: car-bought
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        seat: 1
                      hash: a58d6fedb76816a4174c9eae62b1bdbf879d1b06f6df0561f76bf5dd0abfecc8
                    - version: 16
                      type: money-moved
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        from: seat:1:cash
                        to: bank
                        amount: 10000
                        reason: car-purchase
                        rule: R1
                      hash: fe0f973df82afecb472e123962ec436310b301b0151aad4d70321bcc8631992e
                    - version: 17
                      type: command-completed
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        awaiting:
                          kind: roll
                          seat: 1
                          deadline: "2030-01-01T12:05:00.000Z"
                        steps:
                          - type: roll
                            seat: 1
                          - type: end-turn
                            seat: 1
                        tally:
                          effects: 0
                          dealings: 1
                          raisings: 0
                        undoable: null
                      hash: 613a1bdbcee9ce00d84588508fd7277c8834069c1fee7f26c090642a8340e29c
                    - version: 18
                      type: command-accepted
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        command:
                          type: roll
                      hash: cc2488c1c8a4d7131c194aefd5a58306c5dacd2ef511bd7437910e75b97383ad
                    - version: 19
                      type: dice-thrown
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        seat: 1
                        dice:
                          - 6
                          - 4
                        purpose: move
                      hash: 22c6387ef77f163f8af30a02ad3a7ec514cac62cb717470be8c7abfd55ef3422
                    - version: 20
                      type: piece-moved
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        seat: 1
                        from: 1
                        to: 10
                        cause: dice
                        landed: true
                      hash: 5aa269484c69740360f519877a00c7c390fe007f146c24bb5ae1bc2446bca1b7
                    - version: 21
                      type: lap-earned
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        seat: 1
                      hash: d464c111b7097163dcd5644316cd0ff6e30033c45e524589cf663d27856d0c7d
                    - version: 22
                      type: dice-thrown
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        seat: 1
                        dice:
                          - 1
                          - 5
                        purpose: profit
                      hash: 465ace7db54dcff88ba28aeeb9c51eb4c9cffdd45c1294398aa159253a0b828f
                    - version: 23
                      type: money-moved
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        from: bank
                        to: seat:1:cash
                        amount: 6000
                        reason: profit
                        rule: R11
                        square: 10
                      hash: 526c6dc4843c1a8f690db8205c8bffcc2a621819ae615ce370e52165fca057a8
                    - version: 24
                      type: command-completed
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:1
                      data:
                        awaiting:
                          kind: end-turn
                          seat: 1
                          piece: 1
                          deadline: "2030-01-01T12:05:00.000Z"
                        steps:
                          - type: end-turn
                            seat: 1
                        tally:
                          effects: 1
                          dealings: 1
                          raisings: 0
                        undoable: null
                      hash: 58e580f8097c56acd4daa8060a2d57ed43ebce5db1ababee15dba122475538a5
                    - version: 25
                      type: command-accepted
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:2
                      data:
                        command:
                          type: resign
                      hash: 1fed423dbcd446e3a5c5ac3335efc90c5365d575962102f74215f96ec1c756dd
                    - version: 26
                      type: money-moved
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:2
                      data:
                        from: seat:2:cash
                        to: bank
                        amount: 13750
                        reason: estate
                        rule: R14
                      hash: f43e6c4990978294cd439ad22665c6c7aa4285b575d66b79b19d21329193ead0
                    - version: 27
                      type: player-eliminated
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:2
                      data:
                        seat: 2
                        cause: resigned
                        order: 1
                      hash: c31d87f39116c2ae18b9fbf597660ed7ac3f492976f52ce4e2b233d2a86fb9eb
                    - version: 28
                      type: game-finished
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:2
                      data:
                        reason: last-player
                        standings:
                          - seat: 1
                            rank: 1
                            out: false
                            wealth: 9750
                            cash: 9750
                            deposit: 0
                            shares: 0
                            bonds: 0
                            plots: 0
                            buildings: 0
                            syndicate: 0
                            receivable: 0
                            liabilities: 0
                          - seat: 2
                            rank: 2
                            out: true
                            wealth: 0
                            cash: 0
                            deposit: 0
                            shares: 0
                            bonds: 0
                            plots: 0
                            buildings: 0
                            syndicate: 0
                            receivable: 0
                            liabilities: 0
                        seed: 61c78614fff1a8e0e81dae41dd8be024006826f45cbd100bd1351b41daec615e
                      hash: caec584433e56175720f9f536c9c9ae88677c87144832e85c9be06dcb3833ea4
                    - version: 29
                      type: command-completed
                      at: "2030-01-01T12:00:00.000Z"
                      actor: seat:2
                      data:
                        awaiting: null
                        steps: []
                        tally:
                          effects: 1
                          dealings: 1
                          raisings: 0
                        undoable: null
                      hash: 6c144752fb5f91d9c6fd8386386e836e073b77e843cf7427bd845841690f9a76
                  receipt:
                    game: 5f60d576-f452-4043-84a0-3176b4e31305
                    version: 29
                    hash: 6c144752fb5f91d9c6fd8386386e836e073b77e843cf7427bd845841690f9a76
                    status: finished
                    keyId: 95bbfbb1f0ef8f2305be069a9a2d7d9d
                    publicKey: 8a88e3dd7409f195fd52db2d3cba5d72ca6709bf1d94121bf3748801b40f6f5c
                    signature: 07c789a313ef312757bfce60ae8c03add11507f15ededaa245da3d52d1d6317476cb2d64ab018c33837bf9e9a772ad46eb68e7b155415e4a4caa047f419c1d01
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            Location:
              $ref: "#/components/headers/Location"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportedGame"
              examples:
                answer:
                  value:
                    game:
                      id: d496ef3d-0a8e-4bd7-821b-3dd9ebbf5eeb
                      version: 30
                      status: finished
                      paused: false
                      name: Friday night
                      round: 1
                      turnSeat: null
                      awaiting: null
                      news: null
                      lastDice:
                        seat: 1
                        dice:
                          - 1
                          - 5
                        purpose: profit
                      lastCard: null
                      proposal: null
                      syndicate: null
                      players:
                        - seat: 1
                          name: Åse
                          member: null
                          bot: null
                          square: 10
                          cash: 9750
                          deposit: 0
                          car: true
                          note: 0
                          laps: 0
                          jailTurns: 0
                          missedTurns: 0
                          out: false
                          wealth: 9750
                          rank: 1
                          deeds: []
                          built: []
                          mortgaged: []
                          shares: []
                          bonds: []
                          keptTips: []
                          standIn: null
                          away: false
                          timeLeft: null
                          timeRunsOutAt: null
                          forgotten: false
                        - seat: 2
                          name: Bo
                          member: null
                          bot: null
                          square: 1
                          cash: 0
                          deposit: 0
                          car: false
                          note: 0
                          laps: 0
                          jailTurns: 0
                          missedTurns: 0
                          out: true
                          wealth: 0
                          rank: 2
                          deeds: []
                          built: []
                          mortgaged: []
                          shares: []
                          bonds: []
                          keptTips: []
                          standIn: null
                          away: false
                          timeLeft: null
                          timeRunsOutAt: null
                          forgotten: false
                      access: public
                      chance: server
                      edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                      end:
                        minutes: null
                        rounds: 20
                      turnSeconds: 300
                      botPauseMs: 0
                      rules:
                        startingCash: 13750
                        syndicates: 1
                        forcedSale: both
                        depositForDebt: last-resort
                        winningBondReturns: true
                        carBuyBack: 0
                      rulesVersion: 3
                      hostControls: false
                      autoEndTurn: false
                      advice: true
                      createdAt: "2030-01-01T12:00:00.000Z"
                      startedAt: "2030-01-01T12:00:00.000Z"
                      updatedAt: "2030-01-01T12:00:00.000Z"
                      endsAt: null
                      endedAt: "2030-01-01T12:00:00.000Z"
                      endReason: last-player
                      seedCommitment: eef4097e8ea4d7dc6f5b9dfdc014189cacdb062589bd6d56967ce5f07d6e6877
                      seed: 61c78614fff1a8e0e81dae41dd8be024006826f45cbd100bd1351b41daec615e
                      origin:
                        kind: import
                        game: 5f60d576-f452-4043-84a0-3176b4e31305
                        version: 29
                        keyKnown: true
                      imported: true
                      club: null
                      season: null
                      rated: false
                      struck: false
                      rematch: null
                      seats: null
                      expected: []
                    hostToken: host_d7LBJ1_O3ybPXhoj3Yfs9BruNNI6-VhC
                    inviteToken: invite_db8RkeD6ztirEsGVorEr2yH2lJJcKsbk
                    watchToken: watch_Q2bEnee3fCjqLjRFaoq1fMPiu_ViD9ZG
                    seats:
                      - seat: 1
                        name: Åse
                        token: seat_E_C_eXETDtjWm6mexvnb3hFS5NiFCCRY
                      - seat: 2
                        name: Bo
                        token: seat_QgxztLTFG7mpTRE-LQ-vy14FGEwaitm6
                    audit:
                      verdict: proved
                      ok: true
                      checks:
                        - name: well-formed
                          status: passed
                        - name: hash-chain
                          status: passed
                        - name: complete-log
                          status: passed
                        - name: edition
                          status: passed
                        - name: books
                          status: passed
                        - name: projections
                          status: unverifiable
                          detail: An export holds no projections. Only the server that keeps the game can check them.
                        - name: seed
                          status: passed
                        - name: refereeing
                          status: passed
                        - name: receipt
                          status: passed
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
        "507":
          $ref: "#/components/responses/Full"
  /v1/games/{id}/forks:
    post:
      operationId: forkGame
      tags:
        - Audit
      summary: Play on from any version, as a new game
      description: The fork has new tokens and a new seed, and its parent’s rules. The parent is left untouched.
      security:
        - {}
        - apiKey: []
        - gameToken: []
        - gameToken: []
          apiKey: []
        - watchLink: []
        - watchLink: []
          apiKey: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewFork"
            examples:
              request:
                value:
                  at: 13
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            Location:
              $ref: "#/components/headers/Location"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CopiedGame"
              examples:
                answer:
                  value:
                    game:
                      id: a26a4a99-d5fa-4e7d-818a-2fdbeb4611a1
                      version: 14
                      status: playing
                      paused: false
                      name: Friday night
                      round: 1
                      turnSeat: 1
                      awaiting:
                        kind: roll
                        seat: 1
                        deadline: "2030-01-01T12:05:00.000Z"
                        prompt: It is Åse’s turn to roll.
                      news: null
                      lastDice: null
                      lastCard: null
                      proposal: null
                      syndicate: null
                      players:
                        - seat: 1
                          name: Åse
                          member: null
                          bot: null
                          square: 1
                          cash: 13750
                          deposit: 0
                          car: false
                          note: 0
                          laps: 0
                          jailTurns: 0
                          missedTurns: 0
                          out: false
                          wealth: 13750
                          rank: 1
                          deeds: []
                          built: []
                          mortgaged: []
                          shares: []
                          bonds: []
                          keptTips: []
                          standIn: null
                          away: false
                          timeLeft: null
                          timeRunsOutAt: null
                          forgotten: false
                        - seat: 2
                          name: Bo
                          member: null
                          bot: null
                          square: 1
                          cash: 13750
                          deposit: 0
                          car: false
                          note: 0
                          laps: 0
                          jailTurns: 0
                          missedTurns: 0
                          out: false
                          wealth: 13750
                          rank: 1
                          deeds: []
                          built: []
                          mortgaged: []
                          shares: []
                          bonds: []
                          keptTips: []
                          standIn: null
                          away: false
                          timeLeft: null
                          timeRunsOutAt: null
                          forgotten: false
                      access: public
                      chance: server
                      edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                      end:
                        minutes: null
                        rounds: 20
                      turnSeconds: 300
                      botPauseMs: 0
                      rules:
                        startingCash: 13750
                        syndicates: 1
                        forcedSale: both
                        depositForDebt: last-resort
                        winningBondReturns: true
                        carBuyBack: 0
                      rulesVersion: 3
                      hostControls: false
                      autoEndTurn: false
                      advice: true
                      createdAt: "2030-01-01T12:00:00.000Z"
                      startedAt: "2030-01-01T12:00:00.000Z"
                      updatedAt: "2030-01-01T12:00:00.000Z"
                      endsAt: null
                      endedAt: null
                      endReason: null
                      seedCommitment: 9f4ae98308b9d5cca12e2b0ec7f02136eda764eb9f4e14eb0ea6a7d8c8a4567a
                      seed: null
                      origin:
                        kind: fork
                        game: 5f60d576-f452-4043-84a0-3176b4e31305
                        version: 13
                        keyKnown: null
                      imported: false
                      club: null
                      season: null
                      rated: false
                      struck: false
                      rematch: null
                      seats: null
                      expected: []
                    hostToken: host_JrZHf92MojZ2CMtH7aVfp3Z5ExCDzUYt
                    inviteToken: invite_iVZCIJLK7bq-8vkCD0ri38W6Y5d0FL7l
                    watchToken: watch_WfDnCoCIo3FyyRvcw9IVieArUAZPGiSb
                    seats:
                      - seat: 1
                        name: Åse
                        token: seat_-pH5ugb4VL0RiHHtBbGnDRNsvEx74gpI
                      - seat: 2
                        name: Bo
                        token: seat_VfZLBlWMOtHPJFpNhq1CQIvMVrJU_Dvw
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
        "507":
          $ref: "#/components/responses/Full"
  /v1/clubs:
    post:
      operationId: createClub
      tags:
        - Clubs
      summary: Create a club
      description: The club token is shown only in this answer. Clubs are not listed anywhere, so keep the id too.
      security:
        - {}
        - apiKey: []
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewClub"
            examples:
              request:
                value:
                  name: The Friday League
                  access: public
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            Location:
              $ref: "#/components/headers/Location"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FoundedClub"
              examples:
                answer:
                  value:
                    club:
                      id: ec3b4eee-62d5-4104-8a0c-d6771d4b618e
                      name: The Friday League
                      access: public
                      members: 0
                      createdAt: "2030-01-01T12:00:00.000Z"
                    clubToken: club_IfCgSxxwNK3jZbkPBwR0C9gPorBDuTMu
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
        "507":
          $ref: "#/components/responses/Full"
  /v1/clubs/{id}:
    get:
      operationId: getClub
      tags:
        - Clubs
      summary: Get a club
      security:
        - {}
        - clubToken: []
        - memberToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Club"
              examples:
                answer:
                  value:
                    id: ec3b4eee-62d5-4104-8a0c-d6771d4b618e
                    name: The Friday League
                    access: public
                    members: 2
                    createdAt: "2030-01-01T12:00:00.000Z"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/tokens:
    post:
      operationId: replaceClubToken
      tags:
        - Clubs
      summary: Replace the club token or a member’s
      description: "The club token may replace any, and a member’s token only itself. The old one is dead when the answer comes, in every game, and its open streams get nothing more. When the club token replaces a member’s, each of the member’s unfinished games logs `token-replaced`. The admin token may replace the club token, and no other. Send an `Idempotency-Key`: if the answer is lost, a repeat with the old token gets it again."
      security:
        - clubToken: []
        - memberToken: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewClubToken"
            examples:
              request:
                value:
                  member: 24dbf051-0c85-4b3a-8045-ee897d612550
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TokenAnswer"
              examples:
                answer:
                  value:
                    token: member_O62S4MPfm_BpAB85MGna6sNJEeGVmb0I
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
        "507":
          $ref: "#/components/responses/Full"
  /v1/clubs/{id}/games:
    post:
      operationId: createClubGame
      tags:
        - Clubs
      summary: Create a game of the club
      description: Opens a lobby, as `POST /v1/games` does, but `access` defaults to the club’s. Start it with the command `start` and the club token. Each member plays with the member’s own token, so the tokens in the answer are needed only for people outside the club. A member’s token may create a game too. That game is never rated, seats only its creator, who starts it with its `hostToken`, and is no more open than the club.
      security:
        - clubToken: []
        - memberToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewClubGame"
            examples:
              request:
                value:
                  members:
                    - eda40986-c87f-4287-89d2-37d94a3f3bee
                    - 24dbf051-0c85-4b3a-8045-ee897d612550
                  season: Spring
                  edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            Location:
              $ref: "#/components/headers/Location"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenedGame"
              examples:
                answer:
                  value:
                    game:
                      id: c9eb3077-5f3b-41de-8d97-fa20fd98bef5
                      version: 7
                      status: lobby
                      paused: false
                      name: null
                      round: 0
                      turnSeat: null
                      awaiting: null
                      news: null
                      lastDice: null
                      lastCard: null
                      proposal: null
                      syndicate: null
                      players:
                        - seat: 1
                          name: Åse
                          member: eda40986-c87f-4287-89d2-37d94a3f3bee
                          bot: null
                          square: 1
                          cash: 0
                          deposit: 0
                          car: false
                          note: 0
                          laps: 0
                          jailTurns: 0
                          missedTurns: 0
                          out: false
                          wealth: 0
                          rank: 1
                          deeds: []
                          built: []
                          mortgaged: []
                          shares: []
                          bonds: []
                          keptTips: []
                          standIn: null
                          away: false
                          timeLeft: null
                          timeRunsOutAt: null
                          forgotten: false
                        - seat: 2
                          name: Bo
                          member: 24dbf051-0c85-4b3a-8045-ee897d612550
                          bot: null
                          square: 1
                          cash: 0
                          deposit: 0
                          car: false
                          note: 0
                          laps: 0
                          jailTurns: 0
                          missedTurns: 0
                          out: false
                          wealth: 0
                          rank: 1
                          deeds: []
                          built: []
                          mortgaged: []
                          shares: []
                          bonds: []
                          keptTips: []
                          standIn: null
                          away: false
                          timeLeft: null
                          timeRunsOutAt: null
                          forgotten: false
                      access: public
                      chance: server
                      edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                      end:
                        minutes: 150
                        rounds: null
                      turnSeconds: 300
                      botPauseMs: 0
                      rules:
                        startingCash: 13750
                        syndicates: 1
                        forcedSale: both
                        depositForDebt: last-resort
                        winningBondReturns: true
                        carBuyBack: 0
                      rulesVersion: 3
                      hostControls: false
                      autoEndTurn: false
                      advice: false
                      createdAt: "2030-01-01T12:00:00.000Z"
                      startedAt: null
                      updatedAt: "2030-01-01T12:00:00.000Z"
                      endsAt: "2030-01-02T12:00:00.000Z"
                      endedAt: null
                      endReason: null
                      seedCommitment: bf3515c0c580c2c978bbcbb09b54143477e4814e45833a14f11e47b9445dfa3a
                      seed: null
                      origin: null
                      imported: false
                      club: ec3b4eee-62d5-4104-8a0c-d6771d4b618e
                      season: Spring
                      rated: true
                      struck: false
                      rematch: null
                      seats: null
                      expected: []
                    hostToken: host_5gRSi_FXMCkVA2P1qOex2JQsgJU9PbV8
                    inviteToken: invite_znIErryELniNvKzJqf1RbzQvAEbYfqcX
                    watchToken: watch_B484b0LOiDXKqdQLqZmH4EVjwQO7llnH
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
        "507":
          $ref: "#/components/responses/Full"
    get:
      operationId: listClubGames
      tags:
        - Clubs
      summary: List a club’s games, newest first
      description: With the club token or a member’s, the private ones too.
      security:
        - {}
        - clubToken: []
        - memberToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 100.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: member
          required: false
          in: query
          description: Only games where the member with this id has a seat.
          schema:
            minLength: 1
            maxLength: 64
            type: string
        - name: awaiting
          required: false
          in: query
          description: Only games whose open question is for the member with this id.
          schema:
            minLength: 1
            maxLength: 64
            type: string
        - name: status
          required: false
          in: query
          description: Only games with one of these statuses.
          schema:
            type: array
            items:
              type: string
              enum:
                - lobby
                - playing
                - finished
                - cancelled
        - name: season
          required: false
          in: query
          description: Only the games of this season, spelt as they have it.
          schema:
            minLength: 1
            maxLength: 40
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
              examples:
                answer:
                  value:
                    items:
                      - id: c9eb3077-5f3b-41de-8d97-fa20fd98bef5
                        name: null
                        access: public
                        status: playing
                        chance: server
                        edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                        origin: null
                        source: null
                        seats: null
                        players:
                          - seat: 1
                            name: Åse
                            bot: null
                            rank: null
                            member: eda40986-c87f-4287-89d2-37d94a3f3bee
                            wealth: null
                          - seat: 2
                            name: Bo
                            bot: null
                            rank: null
                            member: 24dbf051-0c85-4b3a-8045-ee897d612550
                            wealth: null
                        createdAt: "2030-01-01T12:00:00.000Z"
                        startedAt: "2030-01-01T12:00:00.000Z"
                        endedAt: null
                        club: ec3b4eee-62d5-4104-8a0c-d6771d4b618e
                        version: 13
                        updatedAt: "2030-01-01T12:00:00.000Z"
                        round: 1
                        awaiting:
                          kind: roll
                          seat: 1
                          deadline: "2030-01-01T12:05:00.000Z"
                        season: Spring
                        rated: true
                        struck: false
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/table:
    get:
      operationId: getClubTable
      tags:
        - Clubs
      summary: Get the club’s table
      description: It counts the rated games of the club or the season, private ones too, in the order of finishing. A game does not count if it is struck, or ended before each player who was still in it had had a turn. Without a token, only the lines of members who have played in a public game are given.
      security:
        - {}
        - clubToken: []
        - memberToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 100.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: season
          required: false
          in: query
          description: Only the games of this season, spelt as they have it.
          schema:
            minLength: 1
            maxLength: 40
            type: string
        - name: format
          required: false
          in: query
          description: "`csv`, like `Accept: text/csv`, gives a file for a spreadsheet in the language asked for: all of the table unless `limit` is given."
          schema:
            type: string
            enum:
              - json
              - csv
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Content-Disposition:
              $ref: "#/components/headers/Content-Disposition"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TablePage"
              examples:
                answer:
                  value:
                    items:
                      - place: 1
                        member: eda40986-c87f-4287-89d2-37d94a3f3bee
                        games: 1
                        wins: 1
                        meanRank: 1
                        wealth: 13750
                        rating: 3.44
                        name: Åse
                      - place: 2
                        member: 24dbf051-0c85-4b3a-8045-ee897d612550
                        games: 1
                        wins: 0
                        meanRank: 2
                        wealth: 0
                        rating: -1.83
                        name: Bo
                    next: null
                    through: 2030-01-01T12:00:00.000Z 16d6c9264ad957d4
                    results: 1
            text/csv:
              schema:
                type: string
                description: The table for a spreadsheet, with the separator and decimal mark of the caller’s language.
              examples:
                answer:
                  value: "member,name,games,wins,meanRank,wealth,rating,place\r

                    eda40986-c87f-4287-89d2-37d94a3f3bee,\"Åse\",1,1,1,13750,3.44,1\r

                    24dbf051-0c85-4b3a-8045-ee897d612550,\"Bo\",1,0,2,0,-1.83,2\r\n"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/seasons:
    get:
      operationId: listClubSeasons
      tags:
        - Clubs
      summary: List the club’s seasons
      description: Without a token, private games are left out, and so is a season that has no other.
      security:
        - {}
        - clubToken: []
        - memberToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 100.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SeasonPage"
              examples:
                answer:
                  value:
                    items:
                      - season: Spring
                        games: 1
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/results/{game}:
    delete:
      operationId: strikeClubResult
      tags:
        - Clubs
      summary: Strike a result from the table
      description: The game stays and shows `struck`, and the register gets a `struck` entry. It cannot be taken back. A game that does not count gets 404 `result-not-found`, unless it is struck already.
      security:
        - clubToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - name: game
          in: path
          required: true
          description: The id of the result.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: The result is struck.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/members:
    post:
      operationId: addClubMember
      tags:
        - Clubs
      summary: Add a member
      description: The member’s token is shown only in this answer.
      security:
        - clubToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewClubMember"
            examples:
              request:
                value:
                  name: Åse
                  ref: user-17
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            Location:
              $ref: "#/components/headers/Location"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AddedMember"
              examples:
                answer:
                  value:
                    member:
                      id: eda40986-c87f-4287-89d2-37d94a3f3bee
                      club: ec3b4eee-62d5-4104-8a0c-d6771d4b618e
                      name: Åse
                      ref: user-17
                      createdAt: "2030-01-01T12:00:00.000Z"
                    token: member_VFM4IGNGphu9JrzVzyCM9UWoRBrqJKox
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
        "507":
          $ref: "#/components/responses/Full"
    get:
      operationId: listClubMembers
      tags:
        - Clubs
      summary: List a club’s members
      description: Without a token, only those who have played in a public game.
      security:
        - {}
        - clubToken: []
        - memberToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 100.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: ref
          required: false
          in: query
          description: Only the member with just this `ref`. Needs the club token.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubMemberPage"
              examples:
                answer:
                  value:
                    items:
                      - id: 24dbf051-0c85-4b3a-8045-ee897d612550
                        club: ec3b4eee-62d5-4104-8a0c-d6771d4b618e
                        name: Bo
                        ref: null
                        createdAt: "2030-01-01T12:00:00.000Z"
                      - id: eda40986-c87f-4287-89d2-37d94a3f3bee
                        club: ec3b4eee-62d5-4104-8a0c-d6771d4b618e
                        name: Åse
                        ref: user-17
                        createdAt: "2030-01-01T12:00:00.000Z"
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/members/{member}:
    get:
      operationId: getClubMember
      tags:
        - Clubs
      summary: Get a member, with the record against each opponent
      security:
        - {}
        - clubToken: []
        - memberToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - name: member
          in: path
          required: true
          description: The id of the member.
          schema:
            type: string
        - name: season
          required: false
          in: query
          description: Only the games of this season, spelt as they have it.
          schema:
            minLength: 1
            maxLength: 40
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubMemberRecord"
              examples:
                answer:
                  value:
                    id: eda40986-c87f-4287-89d2-37d94a3f3bee
                    club: ec3b4eee-62d5-4104-8a0c-d6771d4b618e
                    name: Åse
                    ref: user-17
                    createdAt: "2030-01-01T12:00:00.000Z"
                    opponents:
                      - member: 24dbf051-0c85-4b3a-8045-ee897d612550
                        name: Bo
                        games: 1
                        wins: 1
                        losses: 0
                        ties: 0
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
    patch:
      operationId: renameClubMember
      tags:
        - Clubs
      summary: Rename a member
      description: Every game shows the new name at once. No log changes, since the logs hold a pseudonym.
      security:
        - clubToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - name: member
          in: path
          required: true
          description: The id of the member.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ClubMemberChange"
            examples:
              request:
                value:
                  name: Bo Holm
      responses:
        "200":
          description: The answer.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubMember"
              examples:
                answer:
                  value:
                    id: 24dbf051-0c85-4b3a-8045-ee897d612550
                    club: ec3b4eee-62d5-4104-8a0c-d6771d4b618e
                    name: Bo Holm
                    ref: null
                    createdAt: "2030-01-01T12:00:00.000Z"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      operationId: forgetClubMember
      tags:
        - Clubs
      summary: Forget a member
      description: Removes the name and the `ref` from the database, and ends the token. The member’s games and line in the table stay, under the pseudonym that the logs have.
      security:
        - clubToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - name: member
          in: path
          required: true
          description: The id of the member.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: The person is forgotten.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/feed:
    get:
      operationId: getClubFeed
      tags:
        - Clubs
      summary: "Follow all of a club’s games: a list, a long poll or a stream"
      description: |-
        What has happened in the club’s games, in one order. Positions only rise, so `after` misses nothing. Without a token,
        the items of private games are left out. An item tells how things were then: ask the game for how they are.

        With `wait` it is a long poll: ask again with the answer’s `position` as `after`.

        With `Accept: text/event-stream` it is a stream, which ignores `wait` and `limit`. A message has no name, its `id` is
        the position, and its `data` is the item. The stream closes when your token is replaced, when the instance stops, and if you
        take nothing from it for two heartbeats. Connect again with `Last-Event-ID`.
        An `EventSource` sends a watch token of the club as `?token=`. Any other `token` there is 401.

        A position that the feed has not reached is 400. If the feed gave it to you, a failover has lost commits.
        After a restore of a backup your position stays good: the feed goes on above it, with `feed-restored`.
      security:
        - {}
        - clubToken: []
        - memberToken: []
        - watchLink: []
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - name: after
          required: false
          in: query
          description: "Begin after this position. Default 0: the whole feed."
          schema:
            minimum: 0
            maximum: 9007199254740991
            type: integer
        - name: member
          required: false
          in: query
          description: A member's id. Only that member's `your-turn` and `rematch-opened`, and the other items of the games in which they sit.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: wait
          required: false
          in: query
          description: If there is no item yet, wait up to this many seconds for one. The page is empty if none comes.
          schema:
            minimum: 0
            maximum: 60
            type: integer
        - name: limit
          required: false
          in: query
          description: The most items in a page. Default 100.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: Last-Event-ID
          in: header
          description: The position of the last item that you have. It overrides `after`.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FeedPage"
              examples:
                answer:
                  value:
                    items:
                      - position: 1
                        type: game-created
                        game: c9eb3077-5f3b-41de-8d97-fa20fd98bef5
                        version: 7
                        at: "2030-01-01T12:00:00.000Z"
                      - position: 2
                        type: game-started
                        game: c9eb3077-5f3b-41de-8d97-fa20fd98bef5
                        version: 13
                        at: "2030-01-01T12:00:00.000Z"
                      - position: 3
                        type: your-turn
                        game: c9eb3077-5f3b-41de-8d97-fa20fd98bef5
                        version: 13
                        at: "2030-01-01T12:00:00.000Z"
                        member: eda40986-c87f-4287-89d2-37d94a3f3bee
                        prompt: It is Åse’s turn to roll.
                        deadline: "2030-01-01T12:05:00.000Z"
                      - position: 4
                        type: game-finished
                        game: c9eb3077-5f3b-41de-8d97-fa20fd98bef5
                        version: 24
                        at: "2030-01-01T12:00:00.000Z"
                    next: null
                    position: 4
                    latest: 4
            text/event-stream:
              schema:
                $ref: "#/components/schemas/FeedItem"
              examples:
                answer:
                  value:
                    position: 3
                    type: your-turn
                    game: c9eb3077-5f3b-41de-8d97-fa20fd98bef5
                    version: 13
                    at: "2030-01-01T12:00:00.000Z"
                    member: eda40986-c87f-4287-89d2-37d94a3f3bee
                    prompt: It is Åse’s turn to roll.
                    deadline: "2030-01-01T12:05:00.000Z"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/webhooks:
    post:
      operationId: createWebhook
      tags:
        - Clubs
      summary: Have the club’s feed sent to a URL
      description: "The URL gets a `WebhookMessage` for each item: in order, one at a time, and at least once. Webhooks are off, and this is 409 `webhooks-off`, until the operator sets `FINANS_WEBHOOK_HOSTS`."
      security:
        - clubToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewWebhook"
            examples:
              request:
                value:
                  url: https://example.com/finans
                  types:
                    - your-turn
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            Location:
              $ref: "#/components/headers/Location"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedWebhook"
              examples:
                answer:
                  value:
                    webhook:
                      id: acddb9ca-4c95-49f5-813e-b56d3f283152
                      club: ec3b4eee-62d5-4104-8a0c-d6771d4b618e
                      url: https://example.com/finans
                      types:
                        - your-turn
                      language: en
                      status: active
                      position: 4
                      failures: 0
                      failingSince: null
                      retryAt: null
                      lastError: null
                      createdAt: "2030-01-01T12:00:00.000Z"
                    secret: whsec_I84/BOhEsQsCaNEnEvUUWa3o3JT7PE8ojCxwo3rPqx0=
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
        "507":
          $ref: "#/components/responses/Full"
    get:
      operationId: listWebhooks
      tags:
        - Clubs
      summary: List the club’s webhooks
      security:
        - clubToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookPage"
              examples:
                answer:
                  value:
                    items:
                      - id: acddb9ca-4c95-49f5-813e-b56d3f283152
                        club: ec3b4eee-62d5-4104-8a0c-d6771d4b618e
                        url: https://example.com/finans
                        types:
                          - your-turn
                        language: en
                        status: active
                        position: 4
                        failures: 0
                        failingSince: null
                        retryAt: null
                        lastError: null
                        createdAt: "2030-01-01T12:00:00.000Z"
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/webhooks/{webhook}:
    get:
      operationId: getWebhook
      tags:
        - Clubs
      summary: A webhook’s position and last error
      security:
        - clubToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - name: webhook
          in: path
          required: true
          description: The id of the webhook.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
              examples:
                answer:
                  value:
                    id: acddb9ca-4c95-49f5-813e-b56d3f283152
                    club: ec3b4eee-62d5-4104-8a0c-d6771d4b618e
                    url: https://example.com/finans
                    types:
                      - your-turn
                    language: en
                    status: active
                    position: 4
                    failures: 0
                    failingSince: null
                    retryAt: null
                    lastError: null
                    createdAt: "2030-01-01T12:00:00.000Z"
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      operationId: deleteWebhook
      tags:
        - Clubs
      summary: Delete a webhook
      security:
        - clubToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - name: webhook
          in: path
          required: true
          description: The id of the webhook.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: No other try begins. One that is under way may still arrive.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/clubs/{id}/webhooks/{webhook}/secrets:
    post:
      operationId: rotateWebhookSecret
      tags:
        - Clubs
      summary: Give a webhook a new secret
      description: For 24 hours, each message is signed with the previous secret too, so the receiver can change over without missing any. At most the 4 latest previous secrets sign.
      security:
        - clubToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the club.
          schema:
            type: string
        - name: webhook
          in: path
          required: true
          description: The id of the webhook.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewWebhookSecret"
            examples:
              request:
                value: {}
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RotatedSecret"
              examples:
                answer:
                  value:
                    secret: whsec_wP9VGX9oFRsHaP2QSaneP6nI8EJAepMBmH0TZ4K0Y5k=
                    previousExpiresAt: "2030-01-02T12:00:00.000Z"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
        "507":
          $ref: "#/components/responses/Full"
  /v1/admin/games:
    get:
      operationId: listAllGames
      tags:
        - Operation
      summary: List all games, newest first
      description: Private and hidden ones too. A search reads through the list, so `from` and `to` make it quicker.
      security:
        - adminToken: []
      parameters:
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 100.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: from
          required: false
          in: query
          description: Only those created at or after this time, or on or after this date in UTC.
          schema:
            type: string
        - name: to
          required: false
          in: query
          description: Only those created at or before this time, or on or before this date.
          schema:
            type: string
        - name: q
          required: false
          in: query
          description: Only those where each of these words is found in the game’s name or a player’s, as `GET /v1/games` finds words.
          schema:
            minLength: 1
            maxLength: 80
            type: string
        - name: hidden
          required: false
          in: query
          description: Only hidden games, or only those that are not.
          schema:
            type: boolean
        - name: access
          required: false
          in: query
          description: Only games with this access.
          schema:
            type: string
            enum:
              - public
              - open
              - private
        - name: status
          required: false
          in: query
          description: Only games with one of these statuses.
          schema:
            oneOf:
              - type: string
                enum:
                  - lobby
                  - playing
                  - finished
                  - cancelled
              - type: array
                items:
                  type: string
                  enum:
                    - lobby
                    - playing
                    - finished
                    - cancelled
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AdminGamePage"
              examples:
                answer:
                  value:
                    items:
                      - id: 5f60d576-f452-4043-84a0-3176b4e31305
                        name: Friday night
                        access: public
                        status: finished
                        chance: server
                        edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
                        origin: null
                        source: null
                        seats: null
                        players:
                          - seat: 1
                            name: Åse
                            bot: null
                            rank: 1
                            member: null
                            wealth: 9750
                          - seat: 2
                            name: Bo
                            bot: null
                            rank: 2
                            member: null
                            wealth: 0
                        createdAt: "2030-01-01T12:00:00.000Z"
                        startedAt: "2030-01-01T12:00:00.000Z"
                        endedAt: "2030-01-01T12:00:00.000Z"
                        club: null
                        version: 29
                        updatedAt: "2030-01-01T12:00:00.000Z"
                        round: 1
                        awaiting: null
                        season: null
                        rated: false
                        struck: false
                        hidden: true
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/clubs:
    get:
      operationId: listAllClubs
      tags:
        - Operation
      summary: List all clubs, newest first
      description: Private ones too.
      security:
        - adminToken: []
      parameters:
        - name: limit
          required: false
          in: query
          description: The most items to give. Default 100.
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - name: after
          required: false
          in: query
          description: The `next` of the page before.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: from
          required: false
          in: query
          description: Only those created at or after this time, or on or after this date in UTC.
          schema:
            type: string
        - name: to
          required: false
          in: query
          description: Only those created at or before this time, or on or before this date.
          schema:
            type: string
        - name: q
          required: false
          in: query
          description: Only those where each of these words is found in the club’s name, or all of them in one member’s, as `GET /v1/games` finds words.
          schema:
            minLength: 1
            maxLength: 80
            type: string
        - name: access
          required: false
          in: query
          description: Only clubs with this access.
          schema:
            type: string
            enum:
              - public
              - private
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The answer.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubPage"
              examples:
                answer:
                  value:
                    items:
                      - id: ec3b4eee-62d5-4104-8a0c-d6771d4b618e
                        name: The Friday League
                        access: public
                        members: 1000000
                        createdAt: "2030-01-01T12:00:00.000Z"
                    next: null
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/games/{id}:
    patch:
      operationId: setGameVisibility
      tags:
        - Operation
      summary: Hide a game, or show it again
      description: A hidden game is 404, and in no list or feed, for all who have none of its tokens or its club’s. Each change adds an entry to the register. Forks, imports and a rematch that are made of it while it is hidden are hidden too. Earlier ones stay as they are.
      security:
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Visibility"
            examples:
              request:
                value:
                  hidden: true
      responses:
        "200":
          description: The answer.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameVisibility"
              examples:
                answer:
                  value:
                    id: 5f60d576-f452-4043-84a0-3176b4e31305
                    hidden: true
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      operationId: purgeGame
      tags:
        - Operation
      summary: Remove a game for good
      description: As `finans purge` does, but while the service runs. Its forks and imports, and theirs, are hidden.
      security:
        - adminToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: The game is gone, with its names.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/purges:
    post:
      operationId: purgeGames
      tags:
        - Operation
      summary: Remove old games for good
      description: Purges finished and cancelled games one by one, the oldest first, while play goes on. It never purges a rated game. It stops if the caller hangs up. Send it again, with a new `Idempotency-Key` or none, until `remaining` is 0.
      security:
        - adminToken: []
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PurgeRequest"
            examples:
              request:
                value:
                  endedBefore: "2100-01-01"
                  dryRun: true
      responses:
        "200":
          description: The answer.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PurgeReport"
              examples:
                answer:
                  value:
                    dryRun: true
                    purged:
                      - 5f60d576-f452-4043-84a0-3176b4e31305
                      - d496ef3d-0a8e-4bd7-821b-3dd9ebbf5eeb
                    hidden: 1
                    remaining: 0
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/backup:
    get:
      operationId: downloadBackup
      tags:
        - Operation
      summary: Download a backup
      description: The file that `finans backup` writes, as of one moment, while play goes on. It holds secrets. If it fails on the way, the connection is broken off, and `finans restore` refuses what was received.
      security:
        - adminToken: []
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
      responses:
        "200":
          description: The answer.
          headers:
            Content-Disposition:
              $ref: "#/components/headers/Content-Disposition"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/gzip:
              schema:
                type: string
                description: The backup.
              examples:
                answer:
                  value: (gzipped lines of JSON)
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/rebuild:
    post:
      operationId: rebuild
      tags:
        - Operation
      summary: Rebuild projections from the log
      description: Game by game, while play goes on. Answers when done. Without FINANS_ADMIN_TOKEN the route is 404.
      security:
        - adminToken: []
      parameters:
        - $ref: "#/components/parameters/Lang"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RebuildRequest"
            examples:
              request:
                value:
                  game: 5f60d576-f452-4043-84a0-3176b4e31305
      responses:
        "200":
          description: The answer.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RebuildAnswer"
              examples:
                answer:
                  value:
                    games: 1
                    events: 29
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "405":
          $ref: "#/components/responses/WrongMethod"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/NotJson"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/TooMany"
        "431":
          $ref: "#/components/responses/HeadersTooLarge"
        "500":
          $ref: "#/components/responses/Failed"
        "503":
          $ref: "#/components/responses/Unavailable"
webhooks:
  feedItem:
    post:
      operationId: receiveFeedItem
      tags:
        - Clubs
      summary: What a webhook’s URL is sent
      description: It is signed as the Standard Webhooks specification says, so its libraries verify it with the `secret`.
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same in every try of one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: The time of this try, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: "`v1,` and the HMAC-SHA256, in base64, of the id, the timestamp and the body with full stops between. After a rotation there is one for each secret, with spaces between."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookMessage"
            examples:
              request:
                value:
                  type: your-turn
                  timestamp: "2030-01-01T12:00:00.000Z"
                  data:
                    position: 3
                    type: your-turn
                    game: c9eb3077-5f3b-41de-8d97-fa20fd98bef5
                    version: 13
                    at: "2030-01-01T12:00:00.000Z"
                    member: eda40986-c87f-4287-89d2-37d94a3f3bee
                    prompt: It is Åse’s turn to roll.
                    deadline: "2030-01-01T12:05:00.000Z"
      responses:
        "410":
          description: The receiver wants no more. The webhook is disabled.
        2XX:
          description: Taken. The next item follows.
        4XX:
          description: Not taken, as with any other status or none. The same item is tried again later, and not before a `Retry-After` of up to a day.
components:
  securitySchemes:
    gameToken:
      type: http
      scheme: bearer
      description: "A token of the game: the host’s, the invite, a seat’s or a watch token. In a club’s game, also the club token or a member’s."
    clubToken:
      type: http
      scheme: bearer
      description: The club token.
    memberToken:
      type: http
      scheme: bearer
      description: The token of a member of the club.
    watchLink:
      type: apiKey
      in: query
      name: token
      description: A watch token of the game or the club. No other works here.
    apiKey:
      type: apiKey
      in: header
      name: X-API-Key
      description: One of `FINANS_API_KEYS`. It frees a POST of its address’s quotas. A server with `FINANS_CREATE=key` requires it on the routes that list it.
    adminToken:
      type: http
      scheme: bearer
      description: The value of the setting `FINANS_ADMIN_TOKEN`.
  parameters:
    Lang:
      name: lang
      in: query
      description: The language of labels, prompts, the story and errors. It overrides `Accept-Language`.
      schema:
        type: string
        enum:
          - en
          - da
    AcceptLanguage:
      name: Accept-Language
      in: header
      description: Danish or English. The default is English.
      schema:
        type: string
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: The `ETag` of an earlier answer. If it still holds, the answer is 304.
      schema:
        type: string
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: "A repeat with the same key has no second effect, and gets the first answer. Use a new random UUID (version 4) for each request: where the answer holds a token, no other key is accepted. A key in double quotes is the same key as without."
      schema:
        type: string
        minLength: 1
        maxLength: 255
  headers:
    ETag:
      description: Differs whenever the answer does. Send it as `If-None-Match`.
      schema:
        type: string
    Location:
      description: The path of what was created, after any `X-Forwarded-Prefix` of the request.
      schema:
        type: string
    Allow:
      description: The methods that the path takes.
      required: true
      schema:
        type: string
    Content-Disposition:
      description: The name to save the file under.
      schema:
        type: string
    Idempotent-Replayed:
      description: Present when this is the answer to an earlier request with the same key.
      schema:
        type: string
        enum:
          - "true"
    X-Request-Id:
      description: The request’s id in the service’s log. A request may bring its own in the same header.
      schema:
        type: string
    Retry-After:
      description: The seconds to wait.
      required: true
      schema:
        type: integer
        minimum: 0
    WWW-Authenticate:
      description: Always `Bearer`.
      required: true
      schema:
        type: string
  responses:
    NotModified:
      description: The answer is still the one with that `ETag`.
      headers:
        ETag:
          $ref: "#/components/headers/ETag"
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
    BadRequest:
      description: The request cannot be read, has bad fields, or is nested over 32 levels deep.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 400
                  code:
                    enum:
                      - malformed-json
                      - malformed-request
                      - validation-failed
                      - nested-too-deeply
          examples:
            malformed-json:
              value:
                type: urn:finans:problem:malformed-json
                title: Malformed json
                status: 400
                code: malformed-json
                detail: "The body cannot be read. It is not valid JSON: Quoted object key or end of object '}' expected but reached end of input at line 1, column 24."
            malformed-request:
              value:
                type: urn:finans:problem:malformed-request
                title: Malformed request
                status: 400
                code: malformed-request
                detail: The address, the headers or the length of the request cannot be read.
            validation-failed:
              value:
                type: urn:finans:problem:validation-failed
                title: Validation failed
                status: 400
                code: validation-failed
                detail: "The request is not valid: colour is unknown; the fields are name, access, chance, edition, end, turnSeconds, botPauseMs, rules, rulesVersion, hostControls, autoEndTurn, advice, seats; access must be one of public, open, private; end.rounds must be a whole number from 1 to 10000."
                errors:
                  - field: colour
                    code: unknown
                    detail: is unknown; the fields are name, access, chance, edition, end, turnSeconds, botPauseMs, rules, rulesVersion, hostControls, autoEndTurn, advice, seats
                  - field: access
                    code: invalid
                    detail: must be one of public, open, private
                  - field: end.rounds
                    code: invalid
                    detail: must be a whole number from 1 to 10000
            nested-too-deeply:
              value:
                type: urn:finans:problem:nested-too-deeply
                title: Nested too deeply
                status: 400
                code: nested-too-deeply
                detail: JSON may be nested at most 32 levels deep.
    Unauthorized:
      description: The token or the API key is missing or unknown.
      headers:
        WWW-Authenticate:
          $ref: "#/components/headers/WWW-Authenticate"
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 401
                  code:
                    enum:
                      - token-required
                      - unknown-token
                      - key-required
          examples:
            token-required:
              value:
                type: urn:finans:problem:token-required
                title: Token required
                status: 401
                code: token-required
                detail: "Send your token as Authorization: Bearer <token>. Only a watch token also works as ?token=."
            unknown-token:
              value:
                type: urn:finans:problem:unknown-token
                title: Unknown token
                status: 401
                code: unknown-token
                detail: "The token is not valid here. Send one that was given out for this, as Authorization: Bearer <token>."
            key-required:
              value:
                type: urn:finans:problem:key-required
                title: Key required
                status: 401
                code: key-required
                detail: The key in X-API-Key is not one of this server’s keys. Ask whoever runs the server for one.
    Forbidden:
      description: The token belongs to this game or club, but may not do this. Or the game gives no advice.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 403
                  code:
                    enum:
                      - forbidden
                      - advice-off
          examples:
            forbidden:
              value:
                type: urn:finans:problem:forbidden
                title: Forbidden
                status: 403
                code: forbidden
                detail: "Only the host may do this: use the host token."
                facts:
                  needs: host
                version: 10
            advice-off:
              value:
                type: urn:finans:problem:advice-off
                title: Advice off
                status: 403
                code: advice-off
                detail: This game is played without advice. It gives no hints until it has ended, and the expert bot cannot stand in.
                facts: {}
                version: 17
    NotFound:
      description: There is no such game, version, edition, club, member or route. A private game or club is 404 without a token.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 404
                  code:
                    enum:
                      - game-not-found
                      - version-not-found
                      - edition-not-found
                      - club-not-found
                      - member-not-found
                      - result-not-found
                      - route-not-found
                      - webhook-not-found
          examples:
            game-not-found:
              value:
                type: urn:finans:problem:game-not-found
                title: Game not found
                status: 404
                code: game-not-found
                detail: There is no such game, or it is private and you have no access to it.
            version-not-found:
              value:
                type: urn:finans:problem:version-not-found
                title: Version not found
                status: 404
                code: version-not-found
                detail: The game has no such moment. Its versions run from 1 to 29.
                version: 29
            edition-not-found:
              value:
                type: urn:finans:problem:edition-not-found
                title: Edition not found
                status: 404
                code: edition-not-found
                detail: There is no such edition. GET /v1/editions lists them.
            route-not-found:
              value:
                type: urn:finans:problem:route-not-found
                title: Route not found
                status: 404
                code: route-not-found
                detail: No route has this method and path. /docs lists them all.
            club-not-found:
              value:
                type: urn:finans:problem:club-not-found
                title: Club not found
                status: 404
                code: club-not-found
                detail: There is no such club, or it is private and you have no access to it.
            member-not-found:
              value:
                type: urn:finans:problem:member-not-found
                title: Member not found
                status: 404
                code: member-not-found
                detail: The club has no such member. Give the id of one, as GET /v1/clubs/{id}/members lists them.
            result-not-found:
              value:
                type: urn:finans:problem:result-not-found
                title: Result not found
                status: 404
                code: result-not-found
                detail: The club's table has no result of this game. Give the id of one of its rated games that has counted.
            webhook-not-found:
              value:
                type: urn:finans:problem:webhook-not-found
                title: Webhook not found
                status: 404
                code: webhook-not-found
                detail: The club has no such webhook.
    WrongMethod:
      description: The path was asked for with a method that it does not take.
      headers:
        Allow:
          $ref: "#/components/headers/Allow"
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 405
                  code:
                    enum:
                      - method-not-allowed
          examples:
            method-not-allowed:
              value:
                type: urn:finans:problem:method-not-allowed
                title: Method not allowed
                status: 405
                code: method-not-allowed
                detail: This path takes only POST.
    TooSlow:
      description: The request did not arrive in time.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 408
                  code:
                    enum:
                      - request-timeout
          examples:
            request-timeout:
              value:
                type: urn:finans:problem:request-timeout
                title: Request timeout
                status: 408
                code: request-timeout
                detail: The headers must arrive within 20 s, and the whole request within 120 s.
    Conflict:
      description: The rules or the state of the game refuse. Nothing has changed.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 409
                  code:
                    enum:
                      - not-a-table-game
                      - game-not-started
                      - game-already-started
                      - game-over
                      - game-full
                      - name-taken
                      - already-seated
                      - too-much-entropy
                      - too-few-players
                      - no-such-seat
                      - nothing-to-undo
                      - event-limit-reached
                      - time-is-up
                      - not-due
                      - game-paused
                      - not-paused
                      - no-host-controls
                      - too-many-controls
                      - played-by-bot
                      - nothing-to-take-over
                      - first-seat-and-dice
                      - player-out
                      - not-your-turn
                      - wrong-moment
                      - director-decides
                      - too-many-dealings
                      - not-in-bank
                      - insufficient-cash
                      - insufficient-deposit
                      - withdrawal-too-small
                      - already-has-car
                      - no-car
                      - no-such-plot
                      - no-such-share
                      - no-such-bond
                      - no-such-group
                      - no-such-option
                      - no-such-candidate
                      - not-for-sale
                      - already-bought
                      - suspended-by-news
                      - not-owner
                      - not-bought-back
                      - sale-escapes-debt
                      - not-on-building-square
                      - already-built
                      - cannot-be-built
                      - plot-mortgaged
                      - not-mortgaged
                      - no-loan
                      - not-redeemable
                      - no-right-to-demand
                      - nothing-to-demand
                      - syndicate-stands
                      - no-more-syndicates
                      - no-leader
                      - not-eligible
                      - no-partners
                      - already-proposed
                      - syndicate-has-means
                      - no-salary
                      - wrong-dice
                      - card-not-playable
                      - no-such-square
                      - nothing-to-adjust
                      - card-not-in-deck
                      - stale-version
                      - webhooks-off
                      - too-many-webhooks
                      - game-not-over
                      - game-not-finished
                      - rematch-exists
                      - too-many-tokens
                      - member-exists
                      - too-many-members
          examples:
            game-not-finished:
              value:
                type: urn:finans:problem:game-not-finished
                title: Game not finished
                status: 409
                code: game-not-finished
                detail: A game can be reviewed once it is finished. Until then, /chances tells who is winning.
                version: 13
            stale-version:
              value:
                type: urn:finans:problem:stale-version
                title: Stale version
                status: 409
                code: stale-version
                detail: The game is at version 29, not 12. Fetch its actions and choose again.
                version: 29
            rematch-exists:
              value:
                type: urn:finans:problem:rematch-exists
                title: Rematch exists
                status: 409
                code: rematch-exists
                detail: The game has a rematch already. Your token is an invite to it.
                rematch: 02c912d5-f641-4209-8111-ca89c0d0a597
            game-not-over:
              value:
                type: urn:finans:problem:game-not-over
                title: Game not over
                status: 409
                code: game-not-over
                detail: A game can be played again once it is finished or cancelled.
                version: 1
            too-many-tokens:
              value:
                type: urn:finans:problem:too-many-tokens
                title: Too many tokens
                status: 409
                code: too-many-tokens
                detail: A role or a seat gets at most 500 tokens in one game. Fork the game to get new ones.
                limit: 500
            member-exists:
              value:
                type: urn:finans:problem:member-exists
                title: Member exists
                status: 409
                code: member-exists
                detail: A member of the club has this ref already. Its id is in member.
                member: eda40986-c87f-4287-89d2-37d94a3f3bee
            too-many-members:
              value:
                type: urn:finans:problem:too-many-members
                title: Too many members
                status: 409
                code: too-many-members
                detail: A club has at most 1000000 members. Forget one to make room.
                limit: 1000000
            webhooks-off:
              value:
                type: urn:finans:problem:webhooks-off
                title: Webhooks off
                status: 409
                code: webhooks-off
                detail: This server sends no webhooks until its operator sets FINANS_WEBHOOK_HOSTS. The feed has the same items.
            too-many-webhooks:
              value:
                type: urn:finans:problem:too-many-webhooks
                title: Too many webhooks
                status: 409
                code: too-many-webhooks
                detail: A club may have 10 webhooks, the disabled ones too. Delete one first.
                limit: 10
            not-a-table-game:
              value:
                type: urn:finans:problem:not-a-table-game
                title: Not a table game
                status: 409
                code: not-a-table-game
                detail: This is possible only in a table game, one created with “chance” set to “table”. Here the server throws the dice and draws the cards, and “finish” needs “hostControls”.
                facts: {}
                version: 17
            game-not-started:
              value:
                type: urn:finans:problem:game-not-started
                title: Game not started
                status: 409
                code: game-not-started
                detail: The game has not started. The host starts it with “start”.
                facts: {}
                version: 10
            game-already-started:
              value:
                type: urn:finans:problem:game-already-started
                title: Game already started
                status: 409
                code: game-already-started
                detail: The game has already started, and this is possible only in the lobby. A player who wants to stop can send “resign”.
                facts: {}
                version: 17
            game-over:
              value:
                type: urn:finans:problem:game-over
                title: Game over
                status: 409
                code: game-over
                detail: The game is over. You can still read it, or fork it from an earlier version.
                facts:
                  status: finished
                version: 20
            game-full:
              value:
                type: urn:finans:problem:game-full
                title: Game full
                status: 409
                code: game-full
                detail: All 6 seats are taken. You can join if somebody leaves.
                rule: G1
                facts:
                  max: 6
                version: 19
            already-seated:
              value:
                type: urn:finans:problem:already-seated
                title: Already seated
                status: 409
                code: already-seated
                detail: You already have seat 1 in this game. Before the start you can still add entropy.
                facts:
                  seat: 1
                version: 10
            too-much-entropy:
              value:
                type: urn:finans:problem:too-much-entropy
                title: Too much entropy
                status: 409
                code: too-much-entropy
                detail: You have added entropy 10 times, which is the limit. All of it counts.
                facts:
                  max: 10
                version: 40
            name-taken:
              value:
                type: urn:finans:problem:name-taken
                title: Name taken
                status: 409
                code: name-taken
                detail: The name “ÅSE” is taken in this game, or looks like one that is. Choose one that is easy to tell apart, by more than upper and lower case.
                facts:
                  name: ÅSE
                version: 10
            too-few-players:
              value:
                type: urn:finans:problem:too-few-players
                title: Too few players
                status: 409
                code: too-few-players
                detail: The game needs at least 2 players and has 1. Invite somebody or add a bot.
                rule: G1
                facts:
                  min: 2
                version: 4
            no-such-seat:
              value:
                type: urn:finans:problem:no-such-seat
                title: No such seat
                status: 409
                code: no-such-seat
                detail: Nobody sits in that seat. Choose 1 (Åse), 2 (Bo) or 3 (Cille).
                facts:
                  seats:
                    - 1
                    - 2
                    - 3
                version: 10
            nothing-to-undo:
              value:
                type: urn:finans:problem:nothing-to-undo
                title: Nothing to undo
                status: 409
                code: nothing-to-undo
                detail: There is nothing to undo. Only commands sent after the start can be taken back.
                facts: {}
                version: 17
            event-limit-reached:
              value:
                type: urn:finans:problem:event-limit-reached
                title: Event limit reached
                status: 409
                code: event-limit-reached
                detail: The game has reached its limit of 20 events, so its result stands. Create a new game to play on.
                facts:
                  max: 20
                version: 22
            time-is-up:
              value:
                type: urn:finans:problem:time-is-up
                title: Time is up
                status: 409
                code: time-is-up
                detail: The playing time is up. The final standings follow in a moment.
                rule: G7
                facts: {}
                version: 17
            not-due:
              value:
                type: urn:finans:problem:not-due
                title: Not due
                status: 409
                code: not-due
                detail: The clock acts only when a time limit has run out, and none has.
                facts: {}
                version: 17
            game-paused:
              value:
                type: urn:finans:problem:game-paused
                title: Game paused
                status: 409
                code: game-paused
                detail: The game is paused. Play goes on when the host sends “resume”.
                facts: {}
                version: 20
            not-paused:
              value:
                type: urn:finans:problem:not-paused
                title: Not paused
                status: 409
                code: not-paused
                detail: The game is not paused, so there is nothing to resume.
                facts: {}
                version: 17
            no-host-controls:
              value:
                type: urn:finans:problem:no-host-controls
                title: No host controls
                status: 409
                code: no-host-controls
                detail: The host may do this only in a game that was created with “hostControls”. A fork with “paused” has them.
                facts: {}
                version: 17
            too-many-controls:
              value:
                type: urn:finans:problem:too-many-controls
                title: Too many controls
                status: 409
                code: too-many-controls
                detail: In one game you may pause, ask for a stand-in or replace a seat’s token 100 times in all. To resume, take over or finish is always allowed.
                facts:
                  max: 100
                version: 317
            played-by-bot:
              value:
                type: urn:finans:problem:played-by-bot
                title: Played by bot
                status: 409
                code: played-by-bot
                detail: A bot plays that seat. If it is a stand-in, the player ends it with “take-over”.
                facts: {}
                version: 20
            nothing-to-take-over:
              value:
                type: urn:finans:problem:nothing-to-take-over
                title: Nothing to take over
                status: 409
                code: nothing-to-take-over
                detail: The seat has no stand-in and is not away, so there is nothing to take over.
                facts: {}
                version: 17
            first-seat-and-dice:
              value:
                type: urn:finans:problem:first-seat-and-dice
                title: First seat and dice
                status: 409
                code: first-seat-and-dice
                detail: Either the host or the dice say who goes first. Give “firstSeat” or “byDice”, not both.
                rule: G3
                facts: {}
                version: 10
            player-out:
              value:
                type: urn:finans:problem:player-out
                title: Player out
                status: 409
                code: player-out
                detail: You are out of the game, but you can still watch it.
                rule: R14
                facts: {}
                version: 21
            not-your-turn:
              value:
                type: urn:finans:problem:not-your-turn
                title: Not your turn
                status: 409
                code: not-your-turn
                detail: The game is waiting for Åse. It is Åse’s turn to roll.
                rule: G5
                facts:
                  seat: 1
                version: 17
            wrong-moment:
              value:
                type: urn:finans:problem:wrong-moment
                title: Wrong moment
                status: 409
                code: wrong-moment
                detail: That is not possible now. Åse may borrow kr. 10,000 against a note for kr. 11,000. The note falls due at the next landing on a square that offers notes, and cannot be paid off by choice. Answer with “take-note” or “pass”.
                rule: G5
                facts:
                  awaiting: note-offer
                version: 21
            director-decides:
              value:
                type: urn:finans:problem:director-decides
                title: Director decides
                status: 409
                code: director-decides
                detail: Åse is the director and makes the syndicate’s dealings. As a member you only roll.
                rule: S5
                facts:
                  director: 1
                version: 46
            too-many-dealings:
              value:
                type: urn:finans:problem:too-many-dealings
                title: Too many dealings
                status: 409
                code: too-many-dealings
                detail: A turn holds at most 10 deposits and withdrawals. Play on, and deal again in your next turn.
                rule: G5
                facts:
                  max: 10
                  of: banking
                version: 47
            not-in-bank:
              value:
                type: urn:finans:problem:not-in-bank
                title: Not in bank
                status: 409
                code: not-in-bank
                detail: This can be done only in the bank, on square 2, 12 or 13. The piece is on square 1 (Start).
                rule: R2
                facts:
                  square: 1
                version: 17
            insufficient-cash:
              value:
                type: urn:finans:problem:insufficient-cash
                title: Insufficient cash
                status: 409
                code: insufficient-cash
                detail: This takes kr. 10,000, and you have kr. 7,500 in cash. Raise another kr. 2,500 first.
                rule: R1
                facts:
                  needed: 10000
                  available: 7500
                version: 17
            insufficient-deposit:
              value:
                type: urn:finans:problem:insufficient-deposit
                title: Insufficient deposit
                status: 409
                code: insufficient-deposit
                detail: The deposit holds only kr. 2,000, so withdraw that or less.
                rule: R7
                facts:
                  available: 2000
                version: 17
            withdrawal-too-small:
              value:
                type: urn:finans:problem:withdrawal-too-small
                title: Withdrawal too small
                status: 409
                code: withdrawal-too-small
                detail: After so many dealings for one debt, you must withdraw at least kr. 10,900.
                facts:
                  min: 10900
                version: 321
            already-has-car:
              value:
                type: urn:finans:problem:already-has-car
                title: Already has car
                status: 409
                code: already-has-car
                detail: You already have a car, and each player may have only one.
                rule: R1
                facts: {}
                version: 17
            no-car:
              value:
                type: urn:finans:problem:no-car
                title: No car
                status: 409
                code: no-car
                detail: You have no car to sell.
                rule: R1
                facts: {}
                version: 17
            no-such-plot:
              value:
                type: urn:finans:problem:no-such-plot
                title: No such plot
                status: 409
                code: no-such-plot
                detail: Square 4 is not a plot. Choose square 3, 5, 7 or 9.
                rule: R2
                facts:
                  square: 4
                version: 17
            no-such-share:
              value:
                type: urn:finans:problem:no-such-share
                title: No such share
                status: 409
                code: no-such-share
                detail: There is no share “airline”. Choose “ferry”, “ferry-bonus” or “shipyard”.
                rule: R2
                facts:
                  share: airline
                version: 17
            no-such-bond:
              value:
                type: urn:finans:problem:no-such-bond
                title: No such bond
                status: 409
                code: no-such-bond
                detail: There is no such bond. They are numbered from 1 to 4.
                rule: R4
                facts:
                  count: 4
                version: 21
            no-such-group:
              value:
                type: urn:finans:problem:no-such-group
                title: No such group
                status: 409
                code: no-such-group
                detail: There is no group “airport”. Choose “old-town” or “harbour”.
                rule: R15
                facts:
                  group: airport
                version: 17
            no-such-option:
              value:
                type: urn:finans:problem:no-such-option
                title: No such option
                status: 409
                code: no-such-option
                detail: That is not one of the options. Choose “1”, “2”, “3” or “4”.
                facts:
                  options:
                    - "1"
                    - "2"
                    - "3"
                    - "4"
                version: 23
            no-such-candidate:
              value:
                type: urn:finans:problem:no-such-candidate
                title: No such candidate
                status: 409
                code: no-such-candidate
                detail: Only a member can be director. Vote for 1 (Åse) or 2 (Bo).
                rule: S2
                facts:
                  candidates:
                    - 1
                    - 2
                version: 23
            not-for-sale:
              value:
                type: urn:finans:problem:not-for-sale
                title: Not for sale
                status: 409
                code: not-for-sale
                detail: "Bo owns it, and only the bank sells. Plots for sale: 5, 7 and 9. Shares for sale: “ferry”, “ferry-bonus” and “shipyard”."
                rule: R2
                facts:
                  owner: seat:2
                version: 17
            already-bought:
              value:
                type: urn:finans:problem:already-bought
                title: Already bought
                status: 409
                code: already-bought
                detail: You have already bought a plot in this turn. You may buy one plot and one share in each turn.
                rule: R2
                facts:
                  thing: plot
                version: 21
            suspended-by-news:
              value:
                type: urn:finans:problem:suspended-by-news
                title: Suspended by news
                status: 409
                code: suspended-by-news
                detail: The news “The exchange is closed” has put a stop to this. Wait until the next news is drawn.
                rule: R8
                facts:
                  card: exchange-closed
                version: 17
            not-owner:
              value:
                type: urn:finans:problem:not-owner
                title: Not owner
                status: 409
                code: not-owner
                detail: Bo owns it. You can do this only with what you own yourself.
                rule: R5
                facts:
                  owner: seat:2
                version: 17
            not-bought-back:
              value:
                type: urn:finans:problem:not-bought-back
                title: Not bought back
                status: 409
                code: not-bought-back
                detail: The deed prints no buy-back price, so the bank will not buy this plot. Only a plot with one can be sold.
                rule: R5
                facts:
                  thing: plot
                version: 17
            sale-escapes-debt:
              value:
                type: urn:finans:problem:sale-escapes-debt
                title: Sale escapes debt
                status: 409
                code: sale-escapes-debt
                detail: The sale would leave a debt unpaid. Redeem a loan that is more than the plot is worth first, or mortgage the plot if that brings more.
                rule: R5
                facts: {}
                version: 25
            not-on-building-square:
              value:
                type: urn:finans:problem:not-on-building-square
                title: Not on building square
                status: 409
                code: not-on-building-square
                detail: Without a building permit you can build only from square 4. The piece is on square 1 (Start).
                rule: R3
                facts:
                  square: 1
                version: 17
            already-built:
              value:
                type: urn:finans:problem:already-built
                title: Already built
                status: 409
                code: already-built
                detail: This plot has its one building already. Build on an empty plot.
                rule: R3
                facts: {}
                version: 17
            cannot-be-built:
              value:
                type: urn:finans:problem:cannot-be-built
                title: Cannot be built
                status: 409
                code: cannot-be-built
                detail: Nothing can be built on this plot. Choose one whose deed prints a building price.
                rule: R3
                facts: {}
                version: 17
            plot-mortgaged:
              value:
                type: urn:finans:problem:plot-mortgaged
                title: Plot mortgaged
                status: 409
                code: plot-mortgaged
                detail: This plot is mortgaged. Redeem it first, before you roll.
                rule: R3
                facts: {}
                version: 17
            not-mortgaged:
              value:
                type: urn:finans:problem:not-mortgaged
                title: Not mortgaged
                status: 409
                code: not-mortgaged
                detail: This plot is not mortgaged, so there is nothing to redeem.
                rule: R5
                facts: {}
                version: 17
            no-loan:
              value:
                type: urn:finans:problem:no-loan
                title: No loan
                status: 409
                code: no-loan
                detail: The bank does not lend on this plot. Choose one whose deed prints a loan.
                rule: R5
                facts: {}
                version: 17
            not-redeemable:
              value:
                type: urn:finans:problem:not-redeemable
                title: Not redeemable
                status: 409
                code: not-redeemable
                detail: The deed prints no redemption price, so this mortgage stands until the plot goes back to the bank.
                rule: R5
                facts: {}
                version: 17
            no-right-to-demand:
              value:
                type: urn:finans:problem:no-right-to-demand
                title: No right to demand
                status: 409
                code: no-right-to-demand
                detail: To demand a sale you need a plot and all the shares in a business or industrial group, or an industrial plot and the big share.
                rule: R15
                facts: {}
                version: 17
            nothing-to-demand:
              value:
                type: urn:finans:problem:nothing-to-demand
                title: Nothing to demand
                status: 409
                code: nothing-to-demand
                detail: No other player owns a plot there, so there is no sale to demand.
                rule: R15
                facts: {}
                version: 17
            syndicate-stands:
              value:
                type: urn:finans:problem:syndicate-stands
                title: Syndicate stands
                status: 409
                code: syndicate-stands
                detail: There is a syndicate already, and there can be only one at a time.
                rule: S8
                facts: {}
                version: 37
            no-more-syndicates:
              value:
                type: urn:finans:problem:no-more-syndicates
                title: No more syndicates
                status: 409
                code: no-more-syndicates
                detail: This game’s house rules allow no syndicates.
                rule: S8
                facts:
                  max: 0
                version: 17
            no-leader:
              value:
                type: urn:finans:problem:no-leader
                title: No leader
                status: 409
                code: no-leader
                detail: A syndicate can be proposed only while one player owns the big share or all the industrial plots.
                rule: S1
                facts: {}
                version: 17
            not-eligible:
              value:
                type: urn:finans:problem:not-eligible
                title: Not eligible
                status: 409
                code: not-eligible
                detail: To be in a syndicate you need kr. 1,000 in cash for the director’s salary.
                rule: S1
                facts:
                  cause: cash
                  salary: 1000
                version: 17
            no-partners:
              value:
                type: urn:finans:problem:no-partners
                title: No partners
                status: 409
                code: no-partners
                detail: Nobody else could join. A member must be out of jail, have kr. 1,000 in cash, and own neither the big share nor all the industrial plots.
                rule: S1
                facts: {}
                version: 17
            already-proposed:
              value:
                type: urn:finans:problem:already-proposed
                title: Already proposed
                status: 409
                code: already-proposed
                detail: You have already proposed a syndicate in this turn. You may try again in your next.
                rule: S1
                facts: {}
                version: 24
            syndicate-has-means:
              value:
                type: urn:finans:problem:syndicate-has-means
                title: Syndicate has means
                status: 409
                code: syndicate-has-means
                detail: The members’ own things and the salary may be used only for a debt, and only when the syndicate has nothing else left. Use its own means first.
                rule: S7
                facts: {}
                version: 42
            no-salary:
              value:
                type: urn:finans:problem:no-salary
                title: No salary
                status: 409
                code: no-salary
                detail: There is no director’s salary for you to use. Raise the money by selling or mortgaging.
                rule: S7
                facts: {}
                version: 21
            card-not-playable:
              value:
                type: urn:finans:problem:card-not-playable
                title: Card not playable
                status: 409
                code: card-not-playable
                detail: You keep no such card to play. A permit or a waiver is used by the purchase itself.
                rule: R9
                facts: {}
                version: 17
            no-such-square:
              value:
                type: urn:finans:problem:no-such-square
                title: No such square
                status: 409
                code: no-such-square
                detail: There is no such square. The board has 1 to 14.
                facts:
                  count: 14
                version: 26
            nothing-to-adjust:
              value:
                type: urn:finans:problem:nothing-to-adjust
                title: Nothing to adjust
                status: 409
                code: nothing-to-adjust
                detail: That would move nothing, since giver and receiver have the same purse. Leave out a seat to mean the bank.
                facts: {}
                version: 26
            wrong-dice:
              value:
                type: urn:finans:problem:wrong-dice
                title: Wrong dice
                status: 409
                code: wrong-dice
                detail: This throw takes one die, and a die shows 1 to 6.
                rule: G4
                facts:
                  count: 1
                version: 19
            card-not-in-deck:
              value:
                type: urn:finans:problem:card-not-in-deck
                title: Card not in deck
                status: 409
                code: card-not-in-deck
                detail: "That card is not in the news deck now. Enter the id of one that is: the actions list them all."
                rule: G3
                facts:
                  deck: news
                version: 23
    TooLarge:
      description: The body is over the route’s `limit`, which for most is 65536 bytes.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 413
                  code:
                    enum:
                      - body-too-large
          examples:
            body-too-large:
              value:
                type: urn:finans:problem:body-too-large
                title: Body too large
                status: 413
                code: body-too-large
                detail: The body may be at most 65536 bytes.
                limit: 65536
    NotJson:
      description: The body is not `application/json`.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 415
                  code:
                    enum:
                      - unsupported-media-type
          examples:
            unsupported-media-type:
              value:
                type: urn:finans:problem:unsupported-media-type
                title: Unsupported media type
                status: 415
                code: unsupported-media-type
                detail: "Send the body as JSON, with Content-Type: application/json."
    Unprocessable:
      description: The idempotency key was used for another request, or a document fails its checks.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 422
                  code:
                    enum:
                      - idempotency-key-reused
                      - invalid-edition
                      - invalid-log
          examples:
            invalid-log:
              value:
                type: urn:finans:problem:invalid-log
                title: Invalid log
                status: 422
                code: invalid-log
                detail: "The log fails its audit. complete-log, version 5: Before the first turn. The log stops at version 4, but its receipt is for version 29. receipt, version 5: The receipt has version 29, but the log ends with 4."
                checks:
                  - name: well-formed
                    status: passed
                  - name: hash-chain
                    status: passed
                  - name: complete-log
                    status: failed
                    version: 5
                    detail: Before the first turn. The log stops at version 4, but its receipt is for version 29.
                  - name: edition
                    status: passed
                  - name: books
                    status: passed
                  - name: projections
                    status: unverifiable
                    detail: An export holds no projections. Only the server that keeps the game can check them.
                  - name: seed
                    status: unverifiable
                    detail: The seed is secret until the game ends.
                  - name: refereeing
                    status: passed
                  - name: receipt
                    status: failed
                    version: 5
                    detail: The receipt has version 29, but the log ends with 4.
            idempotency-key-reused:
              value:
                type: urn:finans:problem:idempotency-key-reused
                title: Idempotency key reused
                status: 422
                code: idempotency-key-reused
                detail: This Idempotency-Key was used for another request. Use a new key for each request.
            invalid-edition:
              value:
                type: urn:finans:problem:invalid-edition
                title: Invalid edition
                status: 422
                code: invalid-edition
                detail: "The edition has 1 fault(s), all listed in faults. bigShare: No share has this id."
                faults:
                  - path: bigShare
                    subject: null
                    code: unknown-share
                    detail: No share has this id.
    TooMany:
      description: Too many requests or listeners. Try again later.
      headers:
        Retry-After:
          $ref: "#/components/headers/Retry-After"
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 429
                  code:
                    enum:
                      - rate-limited
                      - too-many-listeners
          examples:
            too-many-listeners:
              value:
                type: urn:finans:problem:too-many-listeners
                title: Too many listeners
                status: 429
                code: too-many-listeners
                detail: The limit of 1 open streams and long polls is reached. Close one, or try again shortly.
                limit: 1
            rate-limited:
              value:
                type: urn:finans:problem:rate-limited
                title: Rate limited
                status: 429
                code: rate-limited
                detail: A token, or an address without one, may send 3000 requests a second. Wait a moment.
                limit: 3000
    HeadersTooLarge:
      description: The address and the headers are over the `limit`, in bytes.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 431
                  code:
                    enum:
                      - headers-too-large
          examples:
            headers-too-large:
              value:
                type: urn:finans:problem:headers-too-large
                title: Headers too large
                status: 431
                code: headers-too-large
                detail: The address and the headers may be at most 16384 bytes in all.
                limit: 16384
    Failed:
      description: The service failed.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 500
                  code:
                    enum:
                      - internal-error
                      - rebuild-failed
          examples:
            internal-error:
              value:
                type: urn:finans:problem:internal-error
                title: Internal error
                status: 500
                code: internal-error
                detail: The service failed. The fault is logged.
            rebuild-failed:
              value:
                type: urn:finans:problem:rebuild-failed
                title: Rebuild failed
                status: 500
                code: rebuild-failed
                detail: 1 game(s) could not be rebuilt and keep their old rows; 11 were rebuilt.
                failed:
                  - game: 5f60d576-f452-4043-84a0-3176b4e31305
                    cause: canceling statement due to lock timeout
    Unavailable:
      description: The service cannot answer now. Try again with the same idempotency key.
      headers:
        Retry-After:
          $ref: "#/components/headers/Retry-After"
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 503
                  code:
                    enum:
                      - database-unavailable
                      - overloaded
                      - shutting-down
          examples:
            overloaded:
              value:
                type: urn:finans:problem:overloaded
                title: Overloaded
                status: 503
                code: overloaded
                detail: The service is too busy. Try again shortly.
            database-unavailable:
              value:
                type: urn:finans:problem:database-unavailable
                title: Database unavailable
                status: 503
                code: database-unavailable
                detail: "The database is away. Try again shortly, with the same Idempotency-Key: the request may have taken effect."
            shutting-down:
              value:
                type: urn:finans:problem:shutting-down
                title: Shutting down
                status: 503
                code: shutting-down
                detail: This instance is stopping, and did nothing with the request. Try again shortly.
    Full:
      description: The database has reached the size that its operator allows. Running games go on.
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Problem"
              - properties:
                  status:
                    const: 507
                  code:
                    enum:
                      - database-full
          examples:
            database-full:
              value:
                type: urn:finans:problem:database-full
                title: Database full
                status: 507
                code: database-full
                detail: The server has reached its limit on storage, so nothing new can be created. Running games go on.
  schemas:
    Access:
      type: string
      description: Anyone can read a `public` game, and also join an `open` one. A `private` game needs one of its tokens.
      enum:
        - public
        - open
        - private
    Account:
      type: string
      description: Where money lies. `salary` is the director’s, held by the bank while a syndicate stands.
      enum:
        - bank
        - seat:1:cash
        - seat:1:deposit
        - seat:2:cash
        - seat:2:deposit
        - seat:3:cash
        - seat:3:deposit
        - seat:4:cash
        - seat:4:deposit
        - seat:5:cash
        - seat:5:deposit
        - seat:6:cash
        - seat:6:deposit
        - syndicate:cash
        - syndicate:deposit
        - salary
    Action:
      type: object
      description: A command that will be accepted now.
      required:
        - command
        - label
      properties:
        command:
          $ref: "#/components/schemas/Command"
          description: Post this as it is. It always has `expectedVersion`.
        label:
          type: string
          description: A button’s text, in the caller’s language.
        consequence:
          type: string
          description: What else it brings about, where a player should know before choosing it.
        cashChange:
          type: integer
          description: What it does to the cash in hand.
          format: int64
        range:
          $ref: "#/components/schemas/Range"
    ActionsAnswer:
      type: object
      description: What the caller, or the seat asked about, can do now.
      required:
        - version
        - you
        - actions
        - controls
      properties:
        version:
          type: integer
          description: The version of the game that the actions are for.
          minimum: 1
        you:
          $ref: "#/components/schemas/You"
        actions:
          type: array
          description: Every move that would be accepted. The answers to the open question come first.
          items:
            $ref: "#/components/schemas/Action"
        controls:
          type: array
          description: Every other command that would be accepted, such as `pause` and `stand-in`.
          items:
            $ref: "#/components/schemas/Action"
        unavailable:
          type: array
          description: "With `explain`: each kind of dealing that the seat has none of in `actions`."
          items:
            $ref: "#/components/schemas/Unavailable"
        refused:
          type: array
          description: "With `explain`: of the other kinds, each plot, share and group that is left out."
          items:
            $ref: "#/components/schemas/Refused"
    Actor:
      type: string
      description: "Who sent the command: `seat:1`, the bot in a seat (`bot:2`), the `host`, the `clock`, or a `guest` who joins."
      pattern: ^(host|guest|clock|(seat|bot):[1-6])$
    AddEntropyCommand:
      type: object
      description: How the log records that a seated player posted entropy.
      required:
        - type
        - seat
        - entropy
      properties:
        type:
          type: string
          enum:
            - add-entropy
        seat:
          type: integer
          description: The player’s seat.
          minimum: 1
          maximum: 6
        entropy:
          type: string
          description: What the player adds to the seed.
      examples:
        - type: add-entropy
          seat: 1
          entropy: Åses held
    AddedMember:
      type: object
      description: A new member, whose token is shown only here.
      required:
        - member
        - token
      properties:
        member:
          $ref: "#/components/schemas/ClubMember"
        token:
          type: string
          description: Reads and joins the club’s games, and is the member’s seat token in each.
    AdjustHoldingCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        thing:
          type: string
          description: What kind of thing.
          enum:
            - share
            - plot
            - building
            - bond
        id:
          type: string
          description: A share's id, or the number of a square or a bond, as a text.
          minLength: 1
          maxLength: 64
        to:
          type: integer
          description: "The seat that gets it: for a building, the plot's owner. Default: the bank."
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - adjust-holding
      description: "Banker, during a `manual` choice: hands over a share, plot, building or bond, unpaid."
      required:
        - thing
        - id
        - type
      additionalProperties: false
      examples:
        - type: adjust-holding
          thing: share
          id: nets
          to: 3
    AdjustMoneyCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        from:
          type: integer
          description: "The seat that pays. Default: the bank."
          minimum: 1
          maximum: 6
        to:
          type: integer
          description: "The seat that is paid. Default: the bank."
          minimum: 1
          maximum: 6
        amount:
          type: integer
          description: Whole kroner.
          minimum: 1
          maximum: 1000000000000
        type:
          type: string
          description: Which command this is.
          enum:
            - adjust-money
      description: "Banker, during a `manual` choice: moves cash. What a player is to pay is a debt (R14)."
      required:
        - amount
        - type
      additionalProperties: false
      examples:
        - type: adjust-money
          from: 3
          to: 1
          amount: 4200
    AdjustPieceCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: Whose piece.
          minimum: 1
          maximum: 6
        square:
          type: integer
          description: Where to.
          minimum: 1
          maximum: 9007199254740991
        land:
          type: boolean
          description: "Whether it is a landing, with rent, effects and lap. Default: false."
        type:
          type: string
          description: Which command this is.
          enum:
            - adjust-piece
      description: "Banker, during a `manual` choice: puts a piece on a square. It frees a prisoner."
      required:
        - seat
        - square
        - type
      additionalProperties: false
      examples:
        - type: adjust-piece
          seat: 3
          square: 6
    AdminGame:
      type: object
      description: A game in the admin’s list.
      required:
        - id
        - name
        - access
        - status
        - chance
        - edition
        - origin
        - source
        - club
        - season
        - rated
        - struck
        - seats
        - version
        - round
        - awaiting
        - players
        - createdAt
        - startedAt
        - updatedAt
        - endedAt
        - hidden
      properties:
        id:
          type: string
          description: The id of the game.
        name:
          type:
            - string
            - "null"
          description: The name of the game, if it has one.
        access:
          $ref: "#/components/schemas/Access"
        status:
          $ref: "#/components/schemas/Status"
        chance:
          $ref: "#/components/schemas/Chance"
        edition:
          type: string
          description: The hash of the edition, which is also an id for it.
          pattern: ^[0-9a-f]{64}$
        origin:
          type:
            - string
            - "null"
          description: How the log was copied.
          enum:
            - fork
            - import
            - null
        source:
          description: What a fork or an import was copied from.
          oneOf:
            - type: object
              required:
                - game
                - version
              properties:
                game:
                  type: string
                  description: The id of the game that it was copied from.
                version:
                  type: integer
                  description: The last version that was copied.
                  minimum: 1
            - type: "null"
        club:
          type:
            - string
            - "null"
          description: The id of the club that the game belongs to.
        season:
          type:
            - string
            - "null"
          description: The club’s season.
        rated:
          type: boolean
          description: Whether it is played for its club’s table. It is fixed at the creation, and false outside a club.
        struck:
          type: boolean
          description: Whether the club’s organiser has struck its result from the table.
        seats:
          type:
            - integer
            - "null"
          description: The size of the table. When it is full the game starts, unless it is rated.
          minimum: 0
        version:
          type: integer
          description: The version of the latest event.
          minimum: 1
        round:
          type: integer
          description: The round, from 1. It is 0 in the lobby.
          minimum: 0
        awaiting:
          description: The open question, without its `prompt`. Null outside play.
          oneOf:
            - $ref: "#/components/schemas/Awaiting"
            - type: "null"
        players:
          type: array
          description: The players, in seat order.
          items:
            type: object
            description: A player.
            required:
              - seat
              - name
              - member
              - bot
              - rank
              - wealth
            properties:
              seat:
                type: integer
                description: The player’s seat.
                minimum: 1
                maximum: 6
              name:
                type: string
                description: The player’s name.
              member:
                type:
                  - string
                  - "null"
                description: The id of the club’s member who holds the seat.
              bot:
                oneOf:
                  - $ref: "#/components/schemas/BotKind"
                  - type: "null"
              rank:
                type:
                  - integer
                  - "null"
                description: The final rank. Null until the game is finished.
                minimum: 0
              wealth:
                type:
                  - integer
                  - "null"
                description: The final wealth. Null until the game is finished.
                format: int64
        createdAt:
          type: string
          description: When the game was created, forked or imported.
          format: date-time
        startedAt:
          type:
            - string
            - "null"
          description: When play began.
          format: date-time
        updatedAt:
          type: string
          description: The time of the latest event.
          format: date-time
        endedAt:
          type:
            - string
            - "null"
          description: When the game was finished or cancelled.
          format: date-time
        hidden:
          type: boolean
          description: Whether it is hidden from all who have none of its tokens.
    AdminGamePage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: Games, the newest first.
          items:
            $ref: "#/components/schemas/AdminGame"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    Advice:
      type: object
      description: What a seat should do.
      required:
        - version
        - model
        - items
      properties:
        version:
          type: integer
          description: The version of the game that the advice is for.
          minimum: 1
        model:
          type: string
          description: The version of the evaluator. The same model gives the same answer for the same position.
        items:
          type: array
          description: The best first. It is empty if the seat has nothing to decide.
          items:
            $ref: "#/components/schemas/AdvisedAction"
    AdvisedAction:
      type: object
      description: A command, and what it is worth.
      required:
        - command
        - label
        - win
        - why
      properties:
        command:
          $ref: "#/components/schemas/Command"
          description: Post this as it is. It always has `expectedVersion`.
        label:
          type: string
          description: A button’s text, in the caller’s language.
        win:
          type: number
          format: double
          description: The seat’s chance of ending first after it, and after the rest of its plan.
        why:
          type: string
          description: The reason, in the caller’s language. It names the plan that the command is the first step of.
    AnswerMissedEvent:
      type: object
      description: The clock answered for a player. Once more in a row, and the player is away.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - answer-missed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
      examples:
        - version: 19
          type: answer-missed
          at: "2030-01-01T12:05:00.000Z"
          actor: clock
          data:
            seat: 1
          hash: abe9c32e8f0c9be869e84f6960c810c6bd6557b51eb0871bb6e9bec829802cbd
    AuditCheck:
      type: object
      description: One check of a log.
      required:
        - name
        - status
      properties:
        name:
          type: string
          description: What was checked.
          enum:
            - well-formed
            - hash-chain
            - complete-log
            - edition
            - books
            - projections
            - seed
            - refereeing
            - receipt
        status:
          type: string
          description: A check is `unverifiable` where it lacks something, such as a seed not yet revealed.
          enum:
            - passed
            - failed
            - unverifiable
        version:
          type: integer
          description: The first version at fault, or the first that could not be verified.
          minimum: 1
        detail:
          type: string
          description: What was found, in the caller’s language.
    AuditReport:
      type: object
      description: What an audit found.
      required:
        - ok
        - verdict
        - checks
      properties:
        ok:
          type: boolean
          description: Whether no check failed.
        verdict:
          type: string
          description: "`proved` if every check that applies to this kind of game and of report passed, `failed` if one failed, and else `incomplete`."
          enum:
            - proved
            - incomplete
            - failed
        checks:
          type: array
          description: Every check.
          items:
            $ref: "#/components/schemas/AuditCheck"
    Awaiting:
      type: object
      description: The open question.
      oneOf:
        - $ref: "#/components/schemas/RollQuestion"
        - $ref: "#/components/schemas/DirectQuestion"
        - $ref: "#/components/schemas/EndTurnQuestion"
        - $ref: "#/components/schemas/BondOfferQuestion"
        - $ref: "#/components/schemas/NoteOfferQuestion"
        - $ref: "#/components/schemas/RaiseMoneyQuestion"
        - $ref: "#/components/schemas/ChoiceQuestion"
        - $ref: "#/components/schemas/SyndicateOfferQuestion"
        - $ref: "#/components/schemas/VoteQuestion"
        - $ref: "#/components/schemas/DiceQuestion"
        - $ref: "#/components/schemas/CardQuestion"
      discriminator:
        propertyName: kind
        mapping:
          roll: "#/components/schemas/RollQuestion"
          direct: "#/components/schemas/DirectQuestion"
          end-turn: "#/components/schemas/EndTurnQuestion"
          bond-offer: "#/components/schemas/BondOfferQuestion"
          note-offer: "#/components/schemas/NoteOfferQuestion"
          raise-money: "#/components/schemas/RaiseMoneyQuestion"
          choice: "#/components/schemas/ChoiceQuestion"
          syndicate-offer: "#/components/schemas/SyndicateOfferQuestion"
          vote: "#/components/schemas/VoteQuestion"
          dice: "#/components/schemas/DiceQuestion"
          card: "#/components/schemas/CardQuestion"
    BadField:
      type: object
      description: A field, a parameter or a header that is wrong.
      required:
        - field
        - code
        - detail
      properties:
        field:
          type: string
          description: Its name, such as `end.rounds`.
        code:
          type: string
          description: What is wrong with it.
          enum:
            - missing
            - invalid
            - unknown
        detail:
          type: string
          description: What would be right, in the caller’s language.
    Balance:
      type: object
      description: What an account holds.
      required:
        - account
        - balance
      properties:
        account:
          $ref: "#/components/schemas/Account"
        balance:
          type: integer
          description: Only the bank’s can be negative.
          format: int64
    BalancePage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: The accounts. Their balances add up to the bank’s opening sum.
          items:
            $ref: "#/components/schemas/Balance"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    BankruptcyDeclaredEvent:
      type: object
      description: A debt cannot be paid. The bank settles the estate in the events that follow.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - bankruptcy-declared
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - debtor
            - claims
          properties:
            debtor:
              $ref: "#/components/schemas/Purse"
            claims:
              type: array
              description: Who is owed what, in the order of payment.
              items:
                $ref: "#/components/schemas/Claim"
      examples:
        - version: 21
          type: bankruptcy-declared
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            debtor: seat:1
            claims:
              - creditor: seat:2
                amount: 2000
          hash: 56df0b4fdc5153d583533393f3c9f92635555c1d7f2961807b486d9d5c07e09d
    BetterAction:
      type: object
      description: "For a mistake: the best action at that version."
      required:
        - command
        - label
      properties:
        command:
          $ref: "#/components/schemas/Command"
          description: As the advice has it.
        label:
          type: string
          description: A button’s text, in the caller’s language.
    Bond:
      type: object
      description: A bond and its owner.
      required:
        - number
        - owner
      properties:
        number:
          type: integer
          description: The number of the bond.
          minimum: 1
        owner:
          $ref: "#/components/schemas/Holder"
    BondBoughtEvent:
      type: object
      description: A bond was bought from the bank.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - bond-bought
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - owner
            - number
          properties:
            owner:
              $ref: "#/components/schemas/Purse"
            number:
              type: integer
              description: The number of the bond.
              minimum: 1
      examples:
        - version: 23
          type: bond-bought
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            owner: seat:1
            number: 3
          hash: 80d21f06ae0a11ec6b2b85d62749119a92442d8727e930608e23e23bc8694097
    BondDrawEffect:
      type: object
      description: The bank throws two dice and pays prizes on bonds.
      required:
        - type
        - prizes
      properties:
        type:
          type: string
          const: bond-draw
        prizes:
          type: array
          description: For the sum, the higher die and the lower die.
          items:
            type: integer
            description: A prize.
            minimum: 0
            maximum: 10000000
          minItems: 3
          maxItems: 3
        thirdOnDoubles:
          type: string
          description: Doubles give the third prize to the bond one below the dice, and two ones give it to nobody. If absent, one bond wins the second and the third.
          enum:
            - next-lower
      additionalProperties: false
      examples:
        - type: bond-draw
          prizes:
            - 3000
            - 2000
            - 1000
          thirdOnDoubles: next-lower
    BondDrawThrow:
      type: object
      description: The bank’s throw for the winning bonds.
      required:
        - purpose
        - type
        - seat
        - count
        - prizes
      properties:
        purpose:
          type: string
          enum:
            - bond-draw
        type:
          type: string
          description: The kind of step.
          enum:
            - throw
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        count:
          type: integer
          description: How many dice.
          enum:
            - 1
            - 2
        prizes:
          type: array
          description: The prizes, the first first.
          items:
            type: integer
            description: A prize.
            format: int64
            minimum: 0
        thirdOnDoubles:
          type: string
          description: Doubles give the third prize to the next lower bond.
          enum:
            - next-lower
    BondGrantedEvent:
      type: object
      description: A bond was given for nothing.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - bond-granted
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - owner
            - number
          properties:
            owner:
              $ref: "#/components/schemas/Purse"
            number:
              type: integer
              description: The number of the bond.
              minimum: 1
      examples:
        - version: 25
          type: bond-granted
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            owner: seat:1
            number: 2
          hash: d6701eff2843f76feeba3035d74d5dfaeb91dc1f0dcf089d62aac2eb76177447
    BondOfferEffect:
      type: object
      description: The player may buy one bond.
      required:
        - type
      properties:
        type:
          type: string
          const: bond-offer
      additionalProperties: false
      examples:
        - type: bond-offer
    BondOfferQuestion:
      type: object
      description: Answered by `buy-bond` or `pass`.
      required:
        - kind
        - seat
        - deadline
        - piece
        - price
        - bonds
      properties:
        kind:
          type: string
          enum:
            - bond-offer
        seat:
          type: integer
          description: Who must answer.
          minimum: 1
          maximum: 6
        deadline:
          type:
            - string
            - "null"
          description: When the clock answers instead. Null if it never does.
          format: date-time
        prompt:
          type: string
          description: The question as a sentence in the caller’s language. Always in a game, never in an event or the game list.
        piece:
          type: integer
          description: The piece concerned. It differs from `seat` when a director decides for a member.
          minimum: 1
          maximum: 6
        price:
          type: integer
          description: The price of a bond.
          format: int64
          minimum: 0
        bonds:
          type: array
          description: The bonds for sale.
          items:
            type: integer
            description: The number of the bond.
            minimum: 1
      examples:
        - kind: bond-offer
          seat: 1
          piece: 1
          price: 100
          bonds:
            - 1
            - 2
            - 3
            - 4
          deadline: "2030-01-01T12:05:00.000Z"
    BondOfferStep:
      type: object
      description: A bond is to be offered.
      required:
        - type
        - seat
      properties:
        type:
          type: string
          enum:
            - bond-offer
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
    BondPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: Every bond.
          items:
            $ref: "#/components/schemas/Bond"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    BondReturnedEvent:
      type: object
      description: A bond went back to the bank.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - bond-returned
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - owner
            - number
            - cause
          properties:
            owner:
              $ref: "#/components/schemas/Purse"
            number:
              type: integer
              description: The number of the bond.
              minimum: 1
            cause:
              type: string
              description: Why. For a `debt` the bank sold it on the owner’s behalf, and `winding-up` ends a syndicate.
              enum:
                - sale
                - forced-sale
                - debt
                - bankruptcy
                - winding-up
                - won
      examples:
        - version: 28
          type: bond-returned
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            owner: seat:1
            number: 3
            cause: won
          hash: fbfbc938ce74a7a972dc5851ef188c29e3ec665ba8b792ff20304faf1611e4e9
    BondThings:
      type: object
      description: Bonds.
      required:
        - type
      properties:
        type:
          type: string
          const: bond
        numbers:
          type: array
          description: Only these bonds.
          items:
            type: integer
            description: A bond.
            minimum: 1
            maximum: 100
          minItems: 1
          maxItems: 100
      additionalProperties: false
      examples:
        - type: bond
          numbers:
            - 1
    BondsDrawnEvent:
      type: object
      description: The dice picked the winning bonds. The prizes are paid in the events that follow.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - bonds-drawn
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - winners
          properties:
            winners:
              type: array
              description: The first, the second and the third prize. The third is left out if it would go to a bond below no. 1.
              items:
                type: object
                description: A prize.
                required:
                  - number
                  - prize
                  - owner
                properties:
                  number:
                    type: integer
                    description: The number of the bond.
                    minimum: 1
                  prize:
                    type: integer
                    description: The prize.
                    format: int64
                    minimum: 0
                  owner:
                    description: Who wins it. Null if nobody holds the bond.
                    oneOf:
                      - $ref: "#/components/schemas/Purse"
                      - type: "null"
      examples:
        - version: 26
          type: bonds-drawn
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            winners:
              - number: 3
                prize: 10000
                owner: seat:1
              - number: 2
                prize: 5000
                owner: null
              - number: 1
                prize: 3000
                owner: null
          hash: 0fbca11879cd57b935b82c7afb459873a3d60c35a35c4cff2607fa495184cc0d
    BotKind:
      type: string
      description: How a bot plays.
      enum:
        - random
        - cautious
        - investor
        - expert
    Box:
      type: object
      description: What is in the box, so that a log can be folded without its edition.
      required:
        - bank
        - deeds
        - shares
        - bonds
        - news
        - tips
      properties:
        bank:
          type: integer
          description: The bank’s opening balance. The balances always add up to this.
          format: int64
          minimum: 0
        deeds:
          type: array
          description: The plots.
          items:
            type: integer
            description: The number of the square.
            minimum: 1
        shares:
          type: array
          description: The shares.
          items:
            type: string
            description: The id of a share of the edition.
        bonds:
          type: integer
          description: How many bonds there are.
          minimum: 0
        news:
          type: array
          description: The news deck.
          items:
            type: string
            description: The id of a card of the edition.
        tips:
          type: array
          description: The tips deck.
          items:
            type: string
            description: The id of a card of the edition.
    BuildCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        square:
          type: integer
          description: The plot's square.
          minimum: 1
          maximum: 9007199254740991
        type:
          type: string
          description: Which command this is.
          enum:
            - build
      description: "On a building square, or with a permit: builds on a plot (R3)."
      required:
        - square
        - type
      additionalProperties: false
      examples:
        - type: build
          square: 3
    BuildingErectedEvent:
      type: object
      description: A plot was built on.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - building-erected
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - builder
            - square
          properties:
            builder:
              $ref: "#/components/schemas/Purse"
              description: Who paid.
            square:
              type: integer
              description: The plot.
              minimum: 1
      examples:
        - version: 45
          type: building-erected
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            builder: seat:1
            square: 3
          hash: 9e4342ce60eeb8364e071fcbafa3adb8a61b8113b329313aff882f1b49c92b49
    BuildingPermitEffect:
      type: object
      description: "Only directly on a tip, once: the card is kept until it has allowed one building."
      required:
        - type
      properties:
        type:
          type: string
          const: building-permit
      additionalProperties: false
      examples:
        - type: building-permit
    BuildingRemovedEvent:
      type: object
      description: A plot lost its building and kept its owner.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - building-removed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - square
            - cause
          properties:
            square:
              type: integer
              description: The plot.
              minimum: 1
            cause:
              type: string
              description: A card or a square took it, or a syndicate ended.
              enum:
                - lost
                - winding-up
      examples:
        - version: 18
          type: building-removed
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            square: 3
            cause: lost
          hash: 7eef6ad391d9491cc0faf20cc1fd351e3e58f3643e51ae59152c178efbcba758
    BuildingThings:
      type: object
      description: Buildings.
      required:
        - type
      properties:
        type:
          type: string
          const: building
        groups:
          type: array
          description: Only in these groups.
          items:
            type: string
            description: A group.
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            maxLength: 40
          minItems: 1
          maxItems: 40
        kinds:
          type: array
          description: Only in groups of these kinds.
          items:
            type: string
            description: A kind.
            enum:
              - residential
              - business
              - industrial
              - other
          minItems: 1
          maxItems: 4
        completeGroup:
          type: boolean
          description: Only inside, or only outside, a group of which the holder has every plot or, for a share, every share.
        wholeGroup:
          type: boolean
          description: Only inside, or only outside, a group of which the holder has every plot and every share.
        squares:
          type: array
          description: Only on these squares.
          items:
            type: integer
            description: A plot.
            minimum: 1
            maximum: 200
          minItems: 1
          maxItems: 200
      additionalProperties: false
      examples:
        - type: building
          kinds:
            - industrial
    BuyBondCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        number:
          type: integer
          description: The bond's number.
          minimum: 1
          maximum: 9007199254740991
        type:
          type: string
          description: Which command this is.
          enum:
            - buy-bond
      description: Takes a `bond-offer` (R4).
      required:
        - number
        - type
      additionalProperties: false
      examples:
        - type: buy-bond
          number: 3
    BuyCarCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - buy-car
      description: "Before the roll: buys a car (R1)."
      required:
        - type
      additionalProperties: false
      examples:
        - type: buy-car
    BuyPlotCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        square:
          type: integer
          description: The plot's square.
          minimum: 1
          maximum: 9007199254740991
        type:
          type: string
          description: Which command this is.
          enum:
            - buy-plot
      description: "In the bank, before the roll: buys a plot (R2)."
      required:
        - square
        - type
      additionalProperties: false
      examples:
        - type: buy-plot
          square: 3
    BuyShareCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        share:
          type: string
          description: The share's id in the edition.
          minLength: 1
          maxLength: 64
        type:
          type: string
          description: Which command this is.
          enum:
            - buy-share
      description: "In the bank, before the roll: buys a share (R2)."
      required:
        - share
        - type
      additionalProperties: false
      examples:
        - type: buy-share
          share: ferry
    CancelCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        type:
          type: string
          description: Which command this is.
          enum:
            - cancel
      description: "Host, in the lobby: cancels the game."
      required:
        - type
      additionalProperties: false
      examples:
        - type: cancel
    CarBoughtEvent:
      type: object
      description: A player got a car.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - car-bought
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
      examples:
        - version: 15
          type: car-bought
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
          hash: a58d6fedb76816a4174c9eae62b1bdbf879d1b06f6df0561f76bf5dd0abfecc8
    CarReturnedEvent:
      type: object
      description: A car went back to the bank.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - car-returned
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - cause
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            cause:
              type: string
              description: Why. For a `debt` the bank sold it on the owner’s behalf, and `winding-up` ends a syndicate.
              enum:
                - sale
                - forced-sale
                - debt
                - bankruptcy
                - winding-up
                - lost
      examples:
        - version: 23
          type: car-returned
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            cause: sale
          hash: ac4f5037a2f0334ee15bd56403eac18ccde55032b03482cbe9cb88d32665d423
    CardDrawnEvent:
      type: object
      description: A card was drawn.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - card-drawn
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - deck
            - card
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            deck:
              $ref: "#/components/schemas/Deck"
            card:
              type: string
              description: The id of a card of the edition.
      examples:
        - version: 21
          type: card-drawn
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            deck: news
            card: good-times
          hash: e9d404812eb03d324157501d7c6068166321f461255b067d9b206402cac9b405
    CardKeptEvent:
      type: object
      description: A player keeps a tip until it is used.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - card-kept
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - card
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            card:
              type: string
              description: The id of a card of the edition.
      examples:
        - version: 22
          type: card-kept
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            card: permit
          hash: 2b43ea9633f0342ceeac640271374a2cf62e88b85b399763063a1a9b366615e9
    CardPlayedEvent:
      type: object
      description: A kept tip was played. Its effects follow.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - card-played
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - card
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            card:
              type: string
              description: The id of a card of the edition.
      examples:
        - version: 19
          type: card-played
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            card: bicycle
          hash: 11729b31964979c426d08e54543c438ec4ad4b2deb1f8379ecd37e5d6ee46e4b
    CardQuestion:
      type: object
      description: "In a table game: answered by `enter-card`."
      required:
        - kind
        - seat
        - deadline
        - deck
      properties:
        kind:
          type: string
          enum:
            - card
        seat:
          type: integer
          description: Who must answer.
          minimum: 1
          maximum: 6
        deadline:
          type:
            - string
            - "null"
          description: When the clock answers instead. Null if it never does.
          format: date-time
        prompt:
          type: string
          description: The question as a sentence in the caller’s language. Always in a game, never in an event or the game list.
        deck:
          $ref: "#/components/schemas/Deck"
      examples:
        - kind: card
          seat: 1
          deck: news
          deadline: null
    CardReturnedEvent:
      type: object
      description: A card went to the bottom of its deck.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - card-returned
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - deck
            - card
          properties:
            deck:
              $ref: "#/components/schemas/Deck"
            card:
              type: string
              description: The id of a card of the edition.
      examples:
        - version: 32
          type: card-returned
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:2
          data:
            deck: news
            card: good-times
          hash: 9e7efa052c4c799520b566f2726769abee7da55b21cc593b90b26ea4c0776f87
    CashCondition:
      type: object
      description: Holds if the player has enough cash in hand.
      required:
        - cashAtLeast
      properties:
        cashAtLeast:
          type: integer
          description: The least that will do.
          minimum: 0
          maximum: 10000000
      additionalProperties: false
      examples:
        - cashAtLeast: 3000
    Cause:
      type: string
      description: Why wealth changed. A purchase at the printed price changes none, so `plots`, `forced-sales`, `shares`, `bonds`, `mortgages` and `notes` hold only what was gained or lost.
      enum:
        - starting-cash
        - rent-received
        - rent-paid
        - dividends-received
        - dividends-paid
        - interest
        - profit
        - income
        - expense
        - cars
        - plots
        - forced-sales
        - shares
        - bonds
        - mortgages
        - notes
        - syndicate
        - estate
        - open-debt
    Chance:
      type: string
      description: "Who throws the dice and draws the cards: the `server`, or people at a real `table`."
      enum:
        - server
        - table
    Chances:
      type: object
      description: Who is winning.
      required:
        - version
        - model
        - items
      properties:
        version:
          type: integer
          description: The version of the game that the chances are for.
          minimum: 1
        model:
          type: string
          description: The version of the evaluator. The same model gives the same answer for the same position.
        items:
          type: array
          description: The players, in seat order. Their chances add up to 1.
          items:
            $ref: "#/components/schemas/SeatChance"
    ChancesPoint:
      type: object
      description: The chances at one version.
      required:
        - version
        - round
        - items
      properties:
        version:
          type: integer
          description: The version of the game.
          minimum: 1
        round:
          type: integer
          description: The round, from 1. It is 0 in the lobby.
          minimum: 0
        items:
          type: array
          description: The players, in seat order. Their chances add up to 1.
          items:
            $ref: "#/components/schemas/SeatChance"
    ChoicePurpose:
      type: string
      description: "What is chosen. The options are share ids, or numbers: of bonds, of squares, of seats for a `player`, and from 1 for a card’s `option`. For `manual` the one option is `done`, once the banker has applied the text."
      enum:
        - gain-bonus-share
        - gain-bond
        - lose-building
        - lose-share
        - option
        - player
        - destination
        - manual
        - give-share
        - give-plot
        - give-building
        - give-bond
        - take-share
        - take-plot
        - take-bond
    ChoiceQuestion:
      type: object
      description: Answered by `choose`.
      required:
        - kind
        - seat
        - deadline
        - piece
        - purpose
        - options
        - card
      properties:
        kind:
          type: string
          enum:
            - choice
        seat:
          type: integer
          description: Who must answer.
          minimum: 1
          maximum: 6
        deadline:
          type:
            - string
            - "null"
          description: When the clock answers instead. Null if it never does.
          format: date-time
        prompt:
          type: string
          description: The question as a sentence in the caller’s language. Always in a game, never in an event or the game list.
        piece:
          type: integer
          description: The piece concerned. It differs from `seat` when a director decides for a member.
          minimum: 1
          maximum: 6
        purpose:
          $ref: "#/components/schemas/ChoicePurpose"
        options:
          type: array
          description: What can be chosen.
          items:
            type: string
            description: An `option` for `choose`.
        card:
          type:
            - string
            - "null"
          description: The card that asks, or null if a square does.
      examples:
        - kind: choice
          seat: 1
          piece: 1
          purpose: gain-bond
          options:
            - "1"
            - "2"
            - "3"
            - "4"
          card: inheritance
          deadline: "2030-01-01T12:05:00.000Z"
    ChoiceStep:
      type: object
      description: Something is to be chosen.
      required:
        - type
        - seat
        - purpose
        - options
        - source
      properties:
        type:
          type: string
          enum:
            - choice
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        purpose:
          type: string
          description: What is chosen.
          enum:
            - gain-bonus-share
            - gain-bond
            - lose-building
            - lose-share
        options:
          type: array
          description: What can be chosen.
          items:
            type: string
            description: An option.
        source:
          $ref: "#/components/schemas/Source"
    ChooseCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        option:
          type: string
          description: One of the `options`.
          minLength: 1
          maxLength: 64
        type:
          type: string
          description: Which command this is.
          enum:
            - choose
      description: Answers a `choice`.
      required:
        - option
        - type
      additionalProperties: false
      examples:
        - type: choose
          option: "2"
    ChooseEffect:
      type: object
      description: The player chooses one of several lists of effects.
      required:
        - type
        - options
      properties:
        type:
          type: string
          const: choose
        options:
          type: array
          description: The clock takes the first that is offered.
          items:
            $ref: "#/components/schemas/EffectOption"
          minItems: 2
          maxItems: 6
      additionalProperties: false
      examples:
        - type: choose
          options:
            - when:
                cashAtLeast: 3000
              effects:
                - type: pay
                  amount:
                    sum: 3000
            - effects:
                - type: jail
    Claim:
      type: object
      description: What one creditor is owed.
      required:
        - creditor
        - amount
      properties:
        creditor:
          $ref: "#/components/schemas/Holder"
        amount:
          type: integer
          description: The sum owed.
          format: int64
          minimum: 0
    Club:
      type: object
      description: People who play many games.
      required:
        - id
        - name
        - access
        - members
        - createdAt
      properties:
        id:
          type: string
          description: The id of the club.
        name:
          type: string
          description: The club’s name.
        access:
          type: string
          description: A private club is 404 without one of its tokens.
          enum:
            - public
            - private
        members:
          type: integer
          description: How many members it has. A stranger counts only those who have played in a public game.
          minimum: 0
        createdAt:
          type: string
          description: When it was created.
          format: date-time
    ClubMember:
      type: object
      description: A person in a club.
      required:
        - id
        - club
        - name
        - createdAt
      properties:
        id:
          type: string
          description: The id of the member.
        club:
          type: string
          description: The id of the club.
        name:
          type: string
          description: What the club’s games call the person.
        ref:
          type:
            - string
            - "null"
          description: Your own id for the person. Only the club token sees the field.
        createdAt:
          type: string
          description: When the member was added.
          format: date-time
    ClubMemberChange:
      type: object
      properties:
        name:
          type: string
          description: What the club’s games call the person from now on, the earlier games too.
          minLength: 1
          maxLength: 40
      required:
        - name
      additionalProperties: false
    ClubMemberPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: Members, the earliest first.
          items:
            $ref: "#/components/schemas/ClubMember"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    ClubMemberRecord:
      type: object
      description: A member, and the record against each opponent.
      required:
        - id
        - club
        - name
        - createdAt
        - opponents
      properties:
        id:
          type: string
          description: The id of the member.
        club:
          type: string
          description: The id of the club.
        name:
          type: string
          description: What the club’s games call the person.
        ref:
          type:
            - string
            - "null"
          description: Your own id for the person. Only the club token sees the field.
        createdAt:
          type: string
          description: When the member was added.
          format: date-time
        opponents:
          type: array
          description: Other members, the most often met first, and at most 1000.
          items:
            $ref: "#/components/schemas/Opponent"
    ClubPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: Clubs, the newest first.
          items:
            $ref: "#/components/schemas/Club"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    CollectFromEachEffect:
      type: object
      description: Each other player pays the player.
      required:
        - type
        - sum
      properties:
        type:
          type: string
          const: collect-from-each
        sum:
          type: integer
          description: From each.
          minimum: 0
          maximum: 10000000
      additionalProperties: false
      examples:
        - type: collect-from-each
          sum: 500
    Command:
      type: object
      description: What a player or the host can post to a game.
      oneOf:
        - $ref: "#/components/schemas/RollCommand"
        - $ref: "#/components/schemas/EndTurnCommand"
        - $ref: "#/components/schemas/PassCommand"
        - $ref: "#/components/schemas/ChooseCommand"
        - $ref: "#/components/schemas/BuyBondCommand"
        - $ref: "#/components/schemas/TakeNoteCommand"
        - $ref: "#/components/schemas/JoinSyndicateCommand"
        - $ref: "#/components/schemas/VoteCommand"
        - $ref: "#/components/schemas/EnterDiceCommand"
        - $ref: "#/components/schemas/EnterCardCommand"
        - $ref: "#/components/schemas/BuyCarCommand"
        - $ref: "#/components/schemas/BuyPlotCommand"
        - $ref: "#/components/schemas/BuyShareCommand"
        - $ref: "#/components/schemas/BuildCommand"
        - $ref: "#/components/schemas/DepositCommand"
        - $ref: "#/components/schemas/WithdrawCommand"
        - $ref: "#/components/schemas/RedeemCommand"
        - $ref: "#/components/schemas/DemandSaleCommand"
        - $ref: "#/components/schemas/ProposeSyndicateCommand"
        - $ref: "#/components/schemas/MortgageCommand"
        - $ref: "#/components/schemas/SellPlotCommand"
        - $ref: "#/components/schemas/SellShareCommand"
        - $ref: "#/components/schemas/SellCarCommand"
        - $ref: "#/components/schemas/UseSalaryCommand"
        - $ref: "#/components/schemas/PlayCardCommand"
        - $ref: "#/components/schemas/LeaveCommand"
        - $ref: "#/components/schemas/ResignCommand"
        - $ref: "#/components/schemas/StartCommand"
        - $ref: "#/components/schemas/RemovePlayerCommand"
        - $ref: "#/components/schemas/CancelCommand"
        - $ref: "#/components/schemas/UndoCommand"
        - $ref: "#/components/schemas/FinishCommand"
        - $ref: "#/components/schemas/AdjustMoneyCommand"
        - $ref: "#/components/schemas/AdjustPieceCommand"
        - $ref: "#/components/schemas/AdjustHoldingCommand"
        - $ref: "#/components/schemas/PauseCommand"
        - $ref: "#/components/schemas/ResumeCommand"
        - $ref: "#/components/schemas/StandInCommand"
        - $ref: "#/components/schemas/TakeOverCommand"
      discriminator:
        propertyName: type
        mapping:
          roll: "#/components/schemas/RollCommand"
          end-turn: "#/components/schemas/EndTurnCommand"
          pass: "#/components/schemas/PassCommand"
          choose: "#/components/schemas/ChooseCommand"
          buy-bond: "#/components/schemas/BuyBondCommand"
          take-note: "#/components/schemas/TakeNoteCommand"
          join-syndicate: "#/components/schemas/JoinSyndicateCommand"
          vote: "#/components/schemas/VoteCommand"
          enter-dice: "#/components/schemas/EnterDiceCommand"
          enter-card: "#/components/schemas/EnterCardCommand"
          buy-car: "#/components/schemas/BuyCarCommand"
          buy-plot: "#/components/schemas/BuyPlotCommand"
          buy-share: "#/components/schemas/BuyShareCommand"
          build: "#/components/schemas/BuildCommand"
          deposit: "#/components/schemas/DepositCommand"
          withdraw: "#/components/schemas/WithdrawCommand"
          redeem: "#/components/schemas/RedeemCommand"
          demand-sale: "#/components/schemas/DemandSaleCommand"
          propose-syndicate: "#/components/schemas/ProposeSyndicateCommand"
          mortgage: "#/components/schemas/MortgageCommand"
          sell-plot: "#/components/schemas/SellPlotCommand"
          sell-share: "#/components/schemas/SellShareCommand"
          sell-car: "#/components/schemas/SellCarCommand"
          use-salary: "#/components/schemas/UseSalaryCommand"
          play-card: "#/components/schemas/PlayCardCommand"
          leave: "#/components/schemas/LeaveCommand"
          resign: "#/components/schemas/ResignCommand"
          start: "#/components/schemas/StartCommand"
          remove-player: "#/components/schemas/RemovePlayerCommand"
          cancel: "#/components/schemas/CancelCommand"
          undo: "#/components/schemas/UndoCommand"
          finish: "#/components/schemas/FinishCommand"
          adjust-money: "#/components/schemas/AdjustMoneyCommand"
          adjust-piece: "#/components/schemas/AdjustPieceCommand"
          adjust-holding: "#/components/schemas/AdjustHoldingCommand"
          pause: "#/components/schemas/PauseCommand"
          resume: "#/components/schemas/ResumeCommand"
          stand-in: "#/components/schemas/StandInCommand"
          take-over: "#/components/schemas/TakeOverCommand"
    CommandAcceptedEvent:
      type: object
      description: Opens the events of a command. The event’s `actor` sent it.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - command-accepted
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - command
          properties:
            command:
              $ref: "#/components/schemas/LoggedCommand"
      examples:
        - version: 8
          type: command-accepted
          at: "2030-01-01T12:00:00.000Z"
          actor: host
          data:
            command:
              type: start
          hash: ed1ca608051449001af062d2b16726bbd1911101fab83f70de01caf008464fd6
    CommandAnswer:
      type: object
      description: What a command did, and what its sender can do next.
      required:
        - events
        - game
        - actions
        - controls
      properties:
        events:
          type: array
          description: The command’s events.
          items:
            $ref: "#/components/schemas/Event"
        game:
          $ref: "#/components/schemas/Game"
        actions:
          type: array
          description: Every move that would be accepted. The answers to the open question come first.
          items:
            $ref: "#/components/schemas/Action"
        controls:
          type: array
          description: Every other command that would be accepted, such as `pause` and `stand-in`.
          items:
            $ref: "#/components/schemas/Action"
    CommandCompletedEvent:
      type: object
      description: Closes the events of a command, and records where the game stands.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - command-completed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - awaiting
            - steps
            - tally
            - undoable
          properties:
            awaiting:
              oneOf:
                - $ref: "#/components/schemas/Awaiting"
                - type: "null"
            steps:
              type: array
              description: What remains to be resolved, the next first.
              items:
                $ref: "#/components/schemas/Step"
            tally:
              $ref: "#/components/schemas/Tally"
            undoable:
              oneOf:
                - $ref: "#/components/schemas/Span"
                - type: "null"
            timeBanks:
              $ref: "#/components/schemas/TimeBanks"
            botWaited:
              type: integer
              description: "After a control: the milliseconds of its pause that the awaited bot has behind it."
              minimum: 0
      examples:
        - version: 13
          type: command-completed
          at: "2030-01-01T12:00:00.000Z"
          actor: host
          data:
            awaiting:
              kind: roll
              seat: 1
              deadline: "2030-01-01T12:05:00.000Z"
            steps:
              - type: roll
                seat: 1
              - type: end-turn
                seat: 1
            tally:
              effects: 0
              dealings: 0
              raisings: 0
            undoable: null
          hash: bf9019f83cdede5d3c477f3c1bdd10bc5fb4a174a71c0b4bca9e79110272acb6
    CommandUndoneEvent:
      type: object
      description: The banker took a command back. The transfers just before this event reversed its money.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - command-undone
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - first
            - last
            - restored
            - endsAt
          properties:
            first:
              type: integer
              description: The version of the command’s first event.
              minimum: 1
            last:
              type: integer
              description: The version of its last.
              minimum: 1
            restored:
              $ref: "#/components/schemas/Restored"
            endsAt:
              type:
                - string
                - "null"
              description: When the minutes are up, or the lobby is cancelled. Null if there is no such time.
              format: date-time
      examples:
        - version: 29
          type: command-undone
          at: "2030-01-01T12:00:00.000Z"
          actor: host
          data:
            first: 24
            last: 27
            restored:
              decks:
                news:
                  unseen:
                    - good-times
                    - exchange-closed
                  used: []
                tips:
                  unseen:
                    - permit
                    - inheritance
                    - fire
                  used: []
              news: null
              lastCard: null
            endsAt: null
          hash: f5854e2e0479170a952e26ad852abc3aadca9e92aefcc954f41174d6e2f8c0a4
    ConditionThrow:
      type: object
      description: A throw that settles which effects follow.
      required:
        - purpose
        - type
        - seat
        - count
        - atLeast
        - then
        - else
      properties:
        purpose:
          type: string
          enum:
            - condition
        type:
          type: string
          description: The kind of step.
          enum:
            - throw
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        count:
          type: integer
          description: How many dice.
          enum:
            - 1
            - 2
        atLeast:
          type: integer
          description: The least sum that meets the condition.
        then:
          type: array
          description: What follows if it is met.
          items:
            $ref: "#/components/schemas/EffectStep"
        else:
          type: array
          description: What follows if it is not.
          items:
            $ref: "#/components/schemas/EffectStep"
    CopiedFrom:
      type: object
      description: The game that the log was copied from.
      required:
        - game
        - version
        - hash
      properties:
        game:
          type: string
          description: The id of the game.
        version:
          type: integer
          description: The last version that was copied.
          minimum: 1
        hash:
          type: string
          description: The hash of that event.
          pattern: ^[0-9a-f]{64}$
    CopiedGame:
      type: object
      description: A fork and its tokens, which are shown only here.
      required:
        - game
        - hostToken
        - inviteToken
        - watchToken
        - seats
      properties:
        game:
          $ref: "#/components/schemas/Game"
        hostToken:
          type: string
          description: Starts the game and seats bots. In a table game it is the banker’s.
        inviteToken:
          type: string
          description: Lets others join.
        watchToken:
          type: string
          description: Only reads. It also works as `?token=`.
        seats:
          type: array
          description: The players.
          items:
            $ref: "#/components/schemas/CopiedSeat"
    CopiedSeat:
      type: object
      description: A seat in a copy, and its new token.
      required:
        - seat
        - name
      properties:
        seat:
          type: integer
          description: The player’s seat.
          minimum: 1
          maximum: 6
        name:
          type: string
          description: The player’s name.
        token:
          type: string
          description: Sends the seat’s commands. A bot gets none.
    CountVotesStep:
      type: object
      description: The votes are to be counted.
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - count-votes
    CreatedWebhook:
      type: object
      description: A webhook that has just been made.
      required:
        - webhook
        - secret
      properties:
        webhook:
          $ref: "#/components/schemas/Webhook"
        secret:
          type: string
          description: "`whsec_` and the key that signs its messages, in base64. It is shown only here."
    DealCount:
      description: How many things change hands. 1 if absent.
      oneOf:
        - type: integer
          description: As many as there are, up to this. The player picks which.
          minimum: 1
          maximum: 100
        - type: string
          description: All that match.
          enum:
            - all
    DealPrice:
      description: What whoever gets a thing pays for it. Nothing if absent.
      oneOf:
        - type: integer
          description: A given sum for each.
          minimum: 0
          maximum: 10000000
        - type: string
          description: The printed price, or what the bank would pay now.
          enum:
            - price
            - buy-back
    DebtStep:
      type: object
      description: A debt is to be paid.
      required:
        - type
        - seat
        - claims
        - grounds
      properties:
        type:
          type: string
          enum:
            - debt
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        claims:
          type: array
          description: Who is owed what, in the order of payment.
          items:
            $ref: "#/components/schemas/Claim"
        grounds:
          $ref: "#/components/schemas/Grounds"
    Deck:
      type: string
      description: The news (Finanstidende) or the tips (Børstips).
      enum:
        - news
        - tips
    DeckState:
      type: object
      description: A draw takes any unseen card with equal chance, and then the used in order.
      required:
        - unseen
        - used
      properties:
        unseen:
          type: array
          description: The cards that nobody has drawn yet. Their order means nothing.
          items:
            type: string
            description: The id of a card of the edition.
        used:
          type: array
          description: The cards that were put at the bottom, the earliest first.
          items:
            type: string
            description: The id of a card of the edition.
    Deed:
      type: object
      description: A plot and its owner.
      required:
        - square
        - owner
        - built
        - mortgaged
      properties:
        square:
          type: integer
          description: The plot.
          minimum: 1
        owner:
          $ref: "#/components/schemas/Holder"
        built:
          type: boolean
          description: Whether it has a building.
        mortgaged:
          type: boolean
          description: Whether it is mortgaged, and so earns no rent.
    DeedPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: Every deed, by square.
          items:
            $ref: "#/components/schemas/Deed"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    DeedTerms:
      type: object
      description: One column of a deed. An absent amount is not available.
      properties:
        rent:
          type: integer
          description: What a visitor pays.
          minimum: 0
          maximum: 10000000
        loan:
          type: integer
          description: What the bank lends on a mortgage.
          minimum: 0
          maximum: 10000000
        redemption:
          type: integer
          description: "What lifts the mortgage: at least the loan."
          minimum: 0
          maximum: 10000000
        buyBack:
          type: integer
          description: What the bank pays for the plot, with its building if it has one.
          minimum: 0
          maximum: 10000000
      additionalProperties: false
    DemandSaleCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        group:
          type: string
          description: The group's id in the edition.
          minLength: 1
          maxLength: 64
        type:
          type: string
          description: Which command this is.
          enum:
            - demand-sale
      description: "Before the roll: makes the other owners in a group sell their plots to the bank (R15)."
      required:
        - group
        - type
      additionalProperties: false
      examples:
        - type: demand-sale
          group: harbour
    Deposit:
      type: object
      description: Money in the bank.
      required:
        - owner
        - balance
        - interestEarned
      properties:
        owner:
          $ref: "#/components/schemas/Purse"
        balance:
          type: integer
          description: What the deposit holds.
          format: int64
          minimum: 0
        interestEarned:
          type: integer
          description: All the interest that it has earned.
          format: int64
          minimum: 0
    DepositCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        amount:
          type: integer
          description: Whole kroner.
          minimum: 1
          maximum: 9007199254740991
        type:
          type: string
          description: Which command this is.
          enum:
            - deposit
      description: "In the bank: pays cash in (R7)."
      required:
        - amount
        - type
      additionalProperties: false
      examples:
        - type: deposit
          amount: 5000
    DepositPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: Every deposit.
          items:
            $ref: "#/components/schemas/Deposit"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    DiceQuestion:
      type: object
      description: "In a table game: answered by `enter-dice`."
      required:
        - kind
        - seat
        - deadline
        - count
        - purpose
      properties:
        kind:
          type: string
          enum:
            - dice
        seat:
          type: integer
          description: Who must answer.
          minimum: 1
          maximum: 6
        deadline:
          type:
            - string
            - "null"
          description: When the clock answers instead. Null if it never does.
          format: date-time
        prompt:
          type: string
          description: The question as a sentence in the caller’s language. Always in a game, never in an event or the game list.
        count:
          type: integer
          description: How many dice.
          enum:
            - 1
            - 2
        purpose:
          $ref: "#/components/schemas/ThrowPurpose"
      examples:
        - kind: dice
          seat: 1
          count: 1
          purpose: move
          deadline: null
    DiceThrownEvent:
      type: object
      description: Dice were thrown.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - dice-thrown
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - dice
            - purpose
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            dice:
              type: array
              description: One or two dice.
              items:
                type: integer
                description: What a die shows.
                minimum: 1
                maximum: 6
            purpose:
              $ref: "#/components/schemas/ThrowPurpose"
      examples:
        - version: 19
          type: dice-thrown
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            dice:
              - 6
              - 4
            purpose: move
          hash: 22c6387ef77f163f8af30a02ad3a7ec514cac62cb717470be8c7abfd55ef3422
    DirectQuestion:
      type: object
      description: The director may deal before a member rolls, and then sends `pass`.
      required:
        - kind
        - seat
        - deadline
        - piece
      properties:
        kind:
          type: string
          enum:
            - direct
        seat:
          type: integer
          description: Who must answer.
          minimum: 1
          maximum: 6
        deadline:
          type:
            - string
            - "null"
          description: When the clock answers instead. Null if it never does.
          format: date-time
        prompt:
          type: string
          description: The question as a sentence in the caller’s language. Always in a game, never in an event or the game list.
        piece:
          type: integer
          description: The piece concerned. It differs from `seat` when a director decides for a member.
          minimum: 1
          maximum: 6
      examples:
        - kind: direct
          seat: 1
          piece: 2
          deadline: "2030-01-01T12:05:00.000Z"
    DirectStep:
      type: object
      description: The director is to deal before this member rolls.
      required:
        - type
        - seat
      properties:
        type:
          type: string
          enum:
            - direct
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        timeLeft:
          type: integer
          description: "If the question was interrupted: the milliseconds that it had left."
          minimum: 0
    DividendEffect:
      type: object
      description: The bank pays the printed dividend on the player’s shares.
      required:
        - type
      properties:
        type:
          type: string
          const: dividend
        group:
          type: string
          description: Only in this group.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        shares:
          $ref: "#/components/schemas/ShareFilter"
          description: Only these shares.
      additionalProperties: false
      examples:
        - type: dividend
    DraftCard:
      type: object
      description: A news card or a tip.
      required:
        - id
        - title
        - text
      properties:
        id:
          type: string
          description: Unique across both decks.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        title:
          $ref: "#/components/schemas/DraftName"
        text:
          $ref: "#/components/schemas/DraftText"
        effects:
          type: array
          description: What drawing it sets off, in order.
          items:
            $ref: "#/components/schemas/Effect"
          minItems: 0
          maxItems: 12
        lasting:
          $ref: "#/components/schemas/LastingNews"
          description: News only.
      additionalProperties: false
    DraftCheck:
      type: object
      description: What the service makes of a draft.
      required:
        - hash
        - tableOnly
        - faults
        - sentences
      properties:
        hash:
          type:
            - string
            - "null"
          description: The id that an upload would get. Null if there are faults.
          pattern: ^[0-9a-f]{64}$
        tableOnly:
          type: boolean
          description: It has no faults, and a `manual` effect, so it needs the banker of a table game.
        faults:
          type: array
          description: Empty if the draft can be uploaded.
          items:
            $ref: "#/components/schemas/EditionFault"
        sentences:
          type: array
          description: For each square and card that does something, unless its effects have a fault.
          items:
            type: object
            description: What a square or a card does.
            required:
              - path
              - text
            properties:
              path:
                type: string
                description: Such as `tips[3]`.
              text:
                type: string
                description: In the caller’s language.
    DraftDeed:
      type: object
      description: The deed of a plot.
      required:
        - square
        - unbuilt
      properties:
        square:
          type: integer
          description: The plot.
          minimum: 1
          maximum: 200
        group:
          type: string
          description: Its group, if it is in one.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        price:
          type: integer
          description: Absent if the plot is not for sale.
          minimum: 0
          maximum: 10000000
        unbuilt:
          $ref: "#/components/schemas/DeedTerms"
        buildingPrice:
          type: integer
          description: Absent if nothing can be built.
          minimum: 0
          maximum: 10000000
        built:
          $ref: "#/components/schemas/DeedTerms"
          description: Needed with a `buildingPrice`.
        rentFrom:
          type: string
          description: Only these pay rent.
          enum:
            - car-owners
      additionalProperties: false
    DraftGroup:
      type: object
      description: A group of plots and shares.
      required:
        - id
        - kind
        - name
        - colour
      properties:
        id:
          type: string
          description: Unique among the groups.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        kind:
          type: string
          description: Forced sales concern business and industrial groups.
          enum:
            - residential
            - business
            - industrial
            - other
        name:
          $ref: "#/components/schemas/DraftName"
        colour:
          type: string
          description: "As #rrggbb."
          pattern: ^#[0-9a-fA-F]{6}$
        loose:
          type: boolean
          description: "It holds what is in no group: it is never complete, and no dividend or forced sale goes by it."
      additionalProperties: false
    DraftName:
      type: object
      description: A name in English, Danish or both. One language serves both.
      properties:
        en:
          type: string
          description: In English.
          minLength: 1
          maxLength: 80
        da:
          type: string
          description: In Danish.
          minLength: 1
          maxLength: 80
      additionalProperties: false
      minProperties: 1
    DraftShare:
      type: object
      description: A share.
      required:
        - id
        - name
      properties:
        id:
          type: string
          description: Unique among the shares.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        group:
          type: string
          description: Its group, if it is in one.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        name:
          $ref: "#/components/schemas/DraftName"
        price:
          type: integer
          description: Absent if the share is not for sale.
          minimum: 0
          maximum: 10000000
        dividend:
          type: integer
          description: What a `dividend` effect pays.
          minimum: 0
          maximum: 10000000
        buyBack:
          type: integer
          description: What the bank pays for it. Absent if it cannot be sold.
          minimum: 0
          maximum: 10000000
        bonus:
          type: boolean
          description: A bonus share, which a card can give.
      additionalProperties: false
    DraftSquare:
      type: object
      description: A square. A deed makes it a plot.
      required:
        - number
        - name
      properties:
        number:
          type: integer
          description: From 1, in order.
          minimum: 1
          maximum: 200
        name:
          $ref: "#/components/schemas/DraftName"
        text:
          $ref: "#/components/schemas/DraftText"
        bank:
          type: string
          description: Whoever stands here is in the bank.
          enum:
            - branch
            - head-office
        build:
          type: boolean
          description: Whoever stands here may build.
        effects:
          type: array
          description: What a landing sets off, in order, after any rent.
          items:
            $ref: "#/components/schemas/Effect"
          minItems: 0
          maxItems: 12
      additionalProperties: false
    DraftText:
      type: object
      description: A text in English, Danish or both. One language serves both.
      properties:
        en:
          type: string
          description: In English.
          minLength: 1
          maxLength: 1000
        da:
          type: string
          description: In Danish.
          minLength: 1
          maxLength: 1000
      additionalProperties: false
      minProperties: 1
    DrawEffect:
      type: object
      description: The player draws a card, except on the first lap.
      required:
        - type
        - deck
      properties:
        type:
          type: string
          const: draw
        deck:
          type: string
          description: Which deck.
          enum:
            - news
            - tips
      additionalProperties: false
      examples:
        - type: draw
          deck: tips
    DrawStep:
      type: object
      description: A card is to be drawn.
      required:
        - type
        - seat
        - deck
      properties:
        type:
          type: string
          enum:
            - draw
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        deck:
          $ref: "#/components/schemas/Deck"
    EachAmount:
      type: object
      description: A sum for each of some things that the player has.
      required:
        - sum
        - each
      properties:
        sum:
          type: integer
          description: For each.
          minimum: 0
          maximum: 10000000
        each:
          $ref: "#/components/schemas/Things"
          description: Which things.
      additionalProperties: false
      examples:
        - sum: 1000
          each:
            type: building
            kinds:
              - industrial
    Edition:
      type: object
      description: Everything that is printed on the board, the deeds, the shares and the cards. Amounts are whole kroner.
      required:
        - format
        - name
        - bank
        - startingCash
        - carPrice
        - startSquare
        - profitSquare
        - bonds
        - note
        - syndicate
        - groups
        - squares
        - deeds
        - shares
        - news
        - tips
      properties:
        format:
          type: integer
          description: The version of this format.
          enum:
            - 1
        name:
          $ref: "#/components/schemas/EditionName"
        bank:
          type: integer
          description: The bank’s opening balance.
          minimum: 0
          maximum: 10000000
        startingCash:
          type: integer
          description: What each player starts with.
          minimum: 0
          maximum: 1000000
        carPrice:
          type: integer
          description: The price of a car.
          minimum: 0
          maximum: 10000000
        startSquare:
          type: integer
          description: Where pieces start. Every move by dice stops here.
          minimum: 1
          maximum: 200
        profitSquare:
          type: integer
          description: The other square where every move by dice stops. A lap needs a landing on both.
          minimum: 1
          maximum: 200
        bonds:
          type: object
          description: The bonds, numbered from 1.
          required:
            - count
            - price
          properties:
            count:
              type: integer
              description: How many there are.
              minimum: 0
              maximum: 100
            price:
              type: integer
              description: The price of one.
              minimum: 0
              maximum: 10000000
          additionalProperties: false
        note:
          type: object
          description: The note.
          required:
            - loan
            - repayment
          properties:
            loan:
              type: integer
              description: What is lent.
              minimum: 0
              maximum: 10000000
            repayment:
              type: integer
              description: "What falls due: at least the loan."
              minimum: 0
              maximum: 10000000
          additionalProperties: false
        syndicate:
          type: object
          description: The syndicate.
          required:
            - salary
            - laps
          properties:
            salary:
              type: integer
              description: What each other member pays the director.
              minimum: 0
              maximum: 10000000
            laps:
              type: integer
              description: The director’s laps until it ends. With 0, the edition has no syndicate.
              minimum: 0
              maximum: 10
          additionalProperties: false
        groups:
          type: array
          description: The groups of plots and shares.
          items:
            $ref: "#/components/schemas/EditionGroup"
          minItems: 0
          maxItems: 40
        squares:
          type: array
          description: The board, in the order of play.
          items:
            $ref: "#/components/schemas/EditionSquare"
          minItems: 2
          maxItems: 200
        deeds:
          type: array
          description: One deed for each plot.
          items:
            $ref: "#/components/schemas/EditionDeed"
          minItems: 0
          maxItems: 100
        shares:
          type: array
          description: The shares.
          items:
            $ref: "#/components/schemas/EditionShare"
          minItems: 0
          maxItems: 100
        news:
          type: array
          description: The news deck.
          items:
            $ref: "#/components/schemas/EditionCard"
          minItems: 0
          maxItems: 200
        tips:
          type: array
          description: The tips deck.
          items:
            $ref: "#/components/schemas/EditionCard"
          minItems: 0
          maxItems: 200
        description:
          $ref: "#/components/schemas/EditionText"
        jailSquare:
          type: integer
          description: Where prisoners sit. Needed if anything jails.
          minimum: 1
          maximum: 200
        bigShare:
          type: string
          description: The share that gives the right to a forced sale, and lets the others form a syndicate.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        houseRules:
          $ref: "#/components/schemas/EditionRules"
        id:
          type: string
          description: Added by the service, and ignored in an upload.
        hash:
          type: string
          description: Added by the service, and ignored in an upload.
        $schema:
          type: string
          description: For editors. Ignored in an upload.
      additionalProperties: false
    EditionCard:
      type: object
      description: A news card or a tip.
      required:
        - id
        - title
        - text
      properties:
        id:
          type: string
          description: Unique across both decks.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        title:
          $ref: "#/components/schemas/EditionName"
        text:
          $ref: "#/components/schemas/EditionText"
        effects:
          type: array
          description: What drawing it sets off, in order.
          items:
            $ref: "#/components/schemas/Effect"
          minItems: 0
          maxItems: 12
        lasting:
          $ref: "#/components/schemas/LastingNews"
          description: News only.
      additionalProperties: false
    EditionDeed:
      type: object
      description: The deed of a plot.
      required:
        - square
        - group
        - unbuilt
      properties:
        square:
          type: integer
          description: The plot.
          minimum: 1
          maximum: 200
        group:
          type: string
          description: Its group.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        price:
          type: integer
          description: Absent if the plot is not for sale.
          minimum: 0
          maximum: 10000000
        unbuilt:
          $ref: "#/components/schemas/DeedTerms"
        buildingPrice:
          type: integer
          description: Absent if nothing can be built.
          minimum: 0
          maximum: 10000000
        built:
          $ref: "#/components/schemas/DeedTerms"
          description: Needed with a `buildingPrice`.
        rentFrom:
          type: string
          description: Only these pay rent.
          enum:
            - car-owners
      additionalProperties: false
    EditionDraft:
      type: object
      description: An edition as it may be uploaded. Every `Edition` is one. What it leaves out is filled in before it is stored.
      required:
        - format
        - name
        - bank
        - startingCash
        - carPrice
        - startSquare
        - profitSquare
        - bonds
        - note
        - groups
        - squares
        - deeds
        - shares
        - news
        - tips
      properties:
        format:
          type: integer
          description: The version of this format.
          enum:
            - 1
        name:
          $ref: "#/components/schemas/DraftName"
        bank:
          type: integer
          description: The bank’s opening balance.
          minimum: 0
          maximum: 10000000
        startingCash:
          type: integer
          description: What each player starts with.
          minimum: 0
          maximum: 1000000
        carPrice:
          type: integer
          description: The price of a car.
          minimum: 0
          maximum: 10000000
        startSquare:
          type: integer
          description: Where pieces start. Every move by dice stops here.
          minimum: 1
          maximum: 200
        profitSquare:
          type: integer
          description: The other square where every move by dice stops. A lap needs a landing on both.
          minimum: 1
          maximum: 200
        bonds:
          type: object
          description: The bonds, numbered from 1.
          required:
            - count
            - price
          properties:
            count:
              type: integer
              description: How many there are.
              minimum: 0
              maximum: 100
            price:
              type: integer
              description: The price of one.
              minimum: 0
              maximum: 10000000
          additionalProperties: false
        note:
          type: object
          description: The note.
          required:
            - loan
            - repayment
          properties:
            loan:
              type: integer
              description: What is lent.
              minimum: 0
              maximum: 10000000
            repayment:
              type: integer
              description: "What falls due: at least the loan."
              minimum: 0
              maximum: 10000000
          additionalProperties: false
        syndicate:
          type: object
          description: The syndicate, if the edition has one.
          required:
            - salary
            - laps
          properties:
            salary:
              type: integer
              description: What each other member pays the director.
              minimum: 0
              maximum: 10000000
            laps:
              type: integer
              description: The director’s laps until it ends. With 0, the edition has no syndicate.
              minimum: 0
              maximum: 10
          additionalProperties: false
        groups:
          type: array
          description: The groups of plots and shares.
          items:
            $ref: "#/components/schemas/DraftGroup"
          minItems: 0
          maxItems: 40
        squares:
          type: array
          description: The board, in the order of play.
          items:
            $ref: "#/components/schemas/DraftSquare"
          minItems: 2
          maxItems: 200
        deeds:
          type: array
          description: One deed for each plot.
          items:
            $ref: "#/components/schemas/DraftDeed"
          minItems: 0
          maxItems: 100
        shares:
          type: array
          description: The shares.
          items:
            $ref: "#/components/schemas/DraftShare"
          minItems: 0
          maxItems: 100
        news:
          type: array
          description: The news deck.
          items:
            $ref: "#/components/schemas/DraftCard"
          minItems: 0
          maxItems: 200
        tips:
          type: array
          description: The tips deck.
          items:
            $ref: "#/components/schemas/DraftCard"
          minItems: 0
          maxItems: 200
        description:
          $ref: "#/components/schemas/DraftText"
        jailSquare:
          type: integer
          description: Where prisoners sit. Needed if anything jails.
          minimum: 1
          maximum: 200
        bigShare:
          type: string
          description: The share that gives the right to a forced sale, and lets the others form a syndicate.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        houseRules:
          $ref: "#/components/schemas/EditionRules"
        id:
          type: string
          description: Added by the service, and ignored in an upload.
        hash:
          type: string
          description: Added by the service, and ignored in an upload.
        $schema:
          type: string
          description: For editors. Ignored in an upload.
      additionalProperties: false
    EditionFault:
      type: object
      description: What is wrong with an edition, and where.
      required:
        - path
        - subject
        - code
        - detail
      properties:
        path:
          type: string
          description: Such as `deeds[3].unbuilt.loan`. Empty for the whole edition.
        subject:
          type:
            - string
            - "null"
          description: The group, square, deed, share or card that the path leads into, in the caller’s language.
        code:
          type: string
          description: The kind of fault.
          enum:
            - missing
            - unknown-field
            - wrong-type
            - bad-value
            - bad-text
            - past-limit
            - unknown-square
            - unknown-group
            - unknown-share
            - duplicate-id
            - misnumbered
            - misplaced
            - money-pump
            - repeated-key
        detail:
          type: string
          description: The cause, in the caller’s language.
    EditionGroup:
      type: object
      description: A group of plots and shares.
      required:
        - id
        - kind
        - name
        - colour
      properties:
        id:
          type: string
          description: Unique among the groups.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        kind:
          type: string
          description: Forced sales concern business and industrial groups.
          enum:
            - residential
            - business
            - industrial
            - other
        name:
          $ref: "#/components/schemas/EditionName"
        colour:
          type: string
          description: "As #rrggbb."
          pattern: ^#[0-9a-fA-F]{6}$
        loose:
          type: boolean
          description: "It holds what is in no group: it is never complete, and no dividend or forced sale goes by it."
      additionalProperties: false
    EditionName:
      type: object
      description: A name in English and Danish.
      required:
        - en
        - da
      properties:
        en:
          type: string
          description: In English.
          minLength: 1
          maxLength: 80
        da:
          type: string
          description: In Danish.
          minLength: 1
          maxLength: 80
      additionalProperties: false
    EditionPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: "The listed editions: `standard` first, then the newest."
          items:
            $ref: "#/components/schemas/EditionSummary"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    EditionRules:
      type: object
      description: The house rules that a game has unless its host names others.
      properties:
        syndicates:
          type: integer
          description: How many syndicates may be formed.
          minimum: 0
          maximum: 10
        forcedSale:
          type: string
          description: What gives the right to a forced sale.
          enum:
            - both
            - big-share
            - group
            - none
        depositForDebt:
          type: string
          description: Whether the deposit can save a debtor outside the bank.
          enum:
            - last-resort
            - never
        winningBondReturns:
          type: boolean
          description: Whether a bond that wins goes back to the bank.
        carBuyBack:
          type: integer
          description: "What the bank pays for a car: at most its price."
          minimum: 0
          maximum: 10000000
      additionalProperties: false
      examples:
        - carBuyBack: 3000
          winningBondReturns: false
    EditionShare:
      type: object
      description: A share.
      required:
        - id
        - group
        - name
      properties:
        id:
          type: string
          description: Unique among the shares.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        group:
          type: string
          description: Its group.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        name:
          $ref: "#/components/schemas/EditionName"
        price:
          type: integer
          description: Absent if the share is not for sale.
          minimum: 0
          maximum: 10000000
        dividend:
          type: integer
          description: What a `dividend` effect pays.
          minimum: 0
          maximum: 10000000
        buyBack:
          type: integer
          description: What the bank pays for it. Absent if it cannot be sold.
          minimum: 0
          maximum: 10000000
        bonus:
          type: boolean
          description: A bonus share, which a card can give.
      additionalProperties: false
    EditionSquare:
      type: object
      description: A square. A deed makes it a plot.
      required:
        - number
        - name
      properties:
        number:
          type: integer
          description: From 1, in order.
          minimum: 1
          maximum: 200
        name:
          $ref: "#/components/schemas/EditionName"
        text:
          $ref: "#/components/schemas/EditionText"
        bank:
          type: string
          description: Whoever stands here is in the bank.
          enum:
            - branch
            - head-office
        build:
          type: boolean
          description: Whoever stands here may build.
        effects:
          type: array
          description: What a landing sets off, in order, after any rent.
          items:
            $ref: "#/components/schemas/Effect"
          minItems: 0
          maxItems: 12
      additionalProperties: false
    EditionSummary:
      type: object
      description: An edition in the list.
      required:
        - id
        - hash
        - name
        - description
        - addedAt
      properties:
        id:
          type: string
          description: "What to give as a new game’s `edition`: `standard`, or the hash."
        hash:
          type: string
          description: The SHA-256 of the edition’s content. A game is bound to this.
          pattern: ^[0-9a-f]{64}$
        name:
          $ref: "#/components/schemas/EditionName"
        description:
          oneOf:
            - $ref: "#/components/schemas/EditionText"
            - type: "null"
        addedAt:
          type:
            - string
            - "null"
          description: When it was listed. Null for `standard`.
          format: date-time
    EditionText:
      type: object
      description: A text in English and Danish. Only people read it.
      required:
        - en
        - da
      properties:
        en:
          type: string
          description: In English.
          minLength: 1
          maxLength: 1000
        da:
          type: string
          description: In Danish.
          minLength: 1
          maxLength: 1000
      additionalProperties: false
    Effect:
      description: What a square or a card does to the player who landed or drew. One square or card holds at most 12 effects, nested ones included, at most 4 deep.
      oneOf:
        - $ref: "#/components/schemas/ReceiveEffect"
        - $ref: "#/components/schemas/PayEffect"
        - $ref: "#/components/schemas/PayEachEffect"
        - $ref: "#/components/schemas/CollectFromEachEffect"
        - $ref: "#/components/schemas/DividendEffect"
        - $ref: "#/components/schemas/PayDividendsEffect"
        - $ref: "#/components/schemas/InterestEffect"
        - $ref: "#/components/schemas/ProfitEffect"
        - $ref: "#/components/schemas/NoteEffect"
        - $ref: "#/components/schemas/RepayNoteEffect"
        - $ref: "#/components/schemas/BondOfferEffect"
        - $ref: "#/components/schemas/BondDrawEffect"
        - $ref: "#/components/schemas/MoveToEffect"
        - $ref: "#/components/schemas/MoveByEffect"
        - $ref: "#/components/schemas/MoveToAnyEffect"
        - $ref: "#/components/schemas/RollAgainEffect"
        - $ref: "#/components/schemas/JailEffect"
        - $ref: "#/components/schemas/MissTurnsEffect"
        - $ref: "#/components/schemas/DrawEffect"
        - $ref: "#/components/schemas/GainBonusShareEffect"
        - $ref: "#/components/schemas/GainBondEffect"
        - $ref: "#/components/schemas/LoseCarEffect"
        - $ref: "#/components/schemas/LoseBuildingEffect"
        - $ref: "#/components/schemas/LoseShareEffect"
        - $ref: "#/components/schemas/GiveEffect"
        - $ref: "#/components/schemas/TakeEffect"
        - $ref: "#/components/schemas/SwapShareEffect"
        - $ref: "#/components/schemas/BuildingPermitEffect"
        - $ref: "#/components/schemas/WaiverEffect"
        - $ref: "#/components/schemas/KeepEffect"
        - $ref: "#/components/schemas/IfEffect"
        - $ref: "#/components/schemas/EveryPlayerEffect"
        - $ref: "#/components/schemas/ThrowEffect"
        - $ref: "#/components/schemas/ChooseEffect"
        - $ref: "#/components/schemas/ForEffect"
        - $ref: "#/components/schemas/ManualEffect"
    EffectAmount:
      description: A sum or a percentage.
      oneOf:
        - $ref: "#/components/schemas/SumAmount"
        - $ref: "#/components/schemas/PercentAmount"
        - $ref: "#/components/schemas/EachAmount"
        - $ref: "#/components/schemas/PriceAmount"
    EffectCondition:
      description: What an `if` asks.
      oneOf:
        - $ref: "#/components/schemas/HasCondition"
        - $ref: "#/components/schemas/HoldsCondition"
        - $ref: "#/components/schemas/StandsOnCondition"
        - $ref: "#/components/schemas/CashCondition"
        - $ref: "#/components/schemas/ThrowCondition"
    EffectFact:
      description: A condition that needs no throw.
      oneOf:
        - $ref: "#/components/schemas/HasCondition"
        - $ref: "#/components/schemas/HoldsCondition"
        - $ref: "#/components/schemas/StandsOnCondition"
        - $ref: "#/components/schemas/CashCondition"
    EffectOption:
      type: object
      description: One thing that the player may choose.
      required:
        - effects
      properties:
        when:
          $ref: "#/components/schemas/EffectFact"
          description: It is offered only if this holds.
        effects:
          type: array
          description: What follows. An empty list lets the player decline.
          items:
            $ref: "#/components/schemas/Effect"
          minItems: 0
          maxItems: 12
      additionalProperties: false
    EffectPlayers:
      description: Other players than the one whom the effect is about.
      oneOf:
        - type: string
          description: The next player in turn (`left`), the one before (`right`), all the others, or one whom the player picks.
          enum:
            - left
            - right
            - others
            - picked
        - $ref: "#/components/schemas/HoldingPlayers"
    EffectStep:
      type: object
      description: An effect of a square or a card is to be obeyed.
      required:
        - type
        - seat
        - source
      properties:
        type:
          type: string
          enum:
            - effect
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        source:
          $ref: "#/components/schemas/Source"
        path:
          type: string
          description: Where in the square or the card the effect is printed, such as `effects[0].then[1]`.
        count:
          type: integer
          description: How many things a `give` or a `take` has left to move, once it has begun.
          minimum: 0
        shared:
          type: boolean
          description: Set when the news has every player obey the effect.
          enum:
            - true
        effect:
          $ref: "#/components/schemas/Effect"
          description: A copy of the effect. Versions 1 and 2 of the rules have it in place of `path`.
        personal:
          type: boolean
          description: Set when the syndicate’s holdings are reached through another member.
          enum:
            - true
        picked:
          type: integer
          description: The other player whom the player has picked for it.
          minimum: 1
          maximum: 6
        offered:
          type: string
          description: The share that the player has picked to give in a swap.
    EffectsLapsedEvent:
      type: object
      description: One roll set off more than 200 effects, and the rest lapsed.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - effects-lapsed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - count
          properties:
            count:
              type: integer
              description: How many lapsed.
              minimum: 0
      examples:
        - version: 221
          type: effects-lapsed
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            count: 1
          hash: efa1ea0180da8c427f159408061bc87dbf03b588c619415fda0d5ed8e8abdfa3
    ElectStep:
      type: object
      description: The director is to be chosen.
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - elect
    Election:
      type: string
      description: How a syndicate’s director is chosen.
      enum:
        - vote
        - lot
    End:
      type: object
      description: "When the game ends, counted from its start: whichever comes first."
      required:
        - minutes
        - rounds
      properties:
        minutes:
          type:
            - integer
            - "null"
          description: The playing time.
          minimum: 1
        rounds:
          type:
            - integer
            - "null"
          description: The number of rounds.
          minimum: 1
    EndOptions:
      type: object
      properties:
        minutes:
          type:
            - integer
            - "null"
          description: The playing time.
          minimum: 1
          maximum: 525600
        rounds:
          type:
            - integer
            - "null"
          description: The number of rounds.
          minimum: 1
          maximum: 10000
      description: Counted from `start`; with both, whichever comes first. Null counts as absent, and a server game with neither gets the default.
      additionalProperties: false
    EndTurnCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - end-turn
      description: Passes play on.
      required:
        - type
      additionalProperties: false
      examples:
        - type: end-turn
    EndTurnQuestion:
      type: object
      description: The player may deal, and then sends `end-turn`.
      required:
        - kind
        - seat
        - deadline
        - piece
      properties:
        kind:
          type: string
          enum:
            - end-turn
        seat:
          type: integer
          description: Who must answer.
          minimum: 1
          maximum: 6
        deadline:
          type:
            - string
            - "null"
          description: When the clock answers instead. Null if it never does.
          format: date-time
        prompt:
          type: string
          description: The question as a sentence in the caller’s language. Always in a game, never in an event or the game list.
        piece:
          type: integer
          description: The piece concerned. It differs from `seat` when a director decides for a member.
          minimum: 1
          maximum: 6
      examples:
        - kind: end-turn
          seat: 1
          piece: 1
          deadline: "2030-01-01T12:05:00.000Z"
    EndTurnStep:
      type: object
      description: The turn is to be ended.
      required:
        - type
        - seat
      properties:
        type:
          type: string
          enum:
            - end-turn
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        timeLeft:
          type: integer
          description: "If the question was interrupted: the milliseconds that it had left."
          minimum: 0
    Ending:
      type: object
      description: How the game ended.
      required:
        - at
        - reason
        - standings
      properties:
        at:
          type: string
          description: When it ended.
          format: date-time
        reason:
          type: string
          description: Why the game was finished or cancelled.
          enum:
            - minutes
            - rounds
            - last-player
            - banker
            - event-limit
            - size-limit
            - host
            - expired
        standings:
          type:
            - array
            - "null"
          description: The final standings. Null for a cancelled game.
          items:
            $ref: "#/components/schemas/Standing"
    EnterCardCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        card:
          type: string
          description: The card's id in the edition.
          minLength: 1
          maxLength: 64
        type:
          type: string
          description: Which command this is.
          enum:
            - enter-card
      description: "Table games: tells which card was drawn."
      required:
        - card
        - type
      additionalProperties: false
      examples:
        - type: enter-card
          card: good-times
    EnterDiceCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        dice:
          type: array
          description: As many as `awaiting.count`.
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 1
          maxItems: 2
        type:
          type: string
          description: Which command this is.
          enum:
            - enter-dice
      description: "Table games: tells what the dice showed."
      required:
        - dice
        - type
      additionalProperties: false
      examples:
        - type: enter-dice
          dice:
            - 3
    EntropyAddedEvent:
      type: object
      description: A seated player added entropy before the start.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - entropy-added
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - entropy
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            entropy:
              type: string
              description: It is appended to the player’s entropy.
      examples:
        - version: 10
          type: entropy-added
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            entropy: Åses held
          hash: e0f0f7c4017f6524732580caa68fdb3af145598d10246c89e5a83121d44d195d
    Event:
      type: object
      description: A fact in a game’s log, exactly as it is stored.
      oneOf:
        - $ref: "#/components/schemas/GameCreatedEvent"
        - $ref: "#/components/schemas/GameForkedEvent"
        - $ref: "#/components/schemas/GameImportedEvent"
        - $ref: "#/components/schemas/CommandAcceptedEvent"
        - $ref: "#/components/schemas/CommandCompletedEvent"
        - $ref: "#/components/schemas/CommandUndoneEvent"
        - $ref: "#/components/schemas/PlayerJoinedEvent"
        - $ref: "#/components/schemas/EntropyAddedEvent"
        - $ref: "#/components/schemas/PlayerLeftEvent"
        - $ref: "#/components/schemas/FirstTurnContestedEvent"
        - $ref: "#/components/schemas/GameStartedEvent"
        - $ref: "#/components/schemas/GameFinishedEvent"
        - $ref: "#/components/schemas/GameCancelledEvent"
        - $ref: "#/components/schemas/SeedReplacedEvent"
        - $ref: "#/components/schemas/TurnStartedEvent"
        - $ref: "#/components/schemas/TurnMissedEvent"
        - $ref: "#/components/schemas/TurnsForfeitedEvent"
        - $ref: "#/components/schemas/DiceThrownEvent"
        - $ref: "#/components/schemas/PieceMovedEvent"
        - $ref: "#/components/schemas/PiecePlacedEvent"
        - $ref: "#/components/schemas/LapEarnedEvent"
        - $ref: "#/components/schemas/LapCompletedEvent"
        - $ref: "#/components/schemas/PlayerJailedEvent"
        - $ref: "#/components/schemas/JailTurnServedEvent"
        - $ref: "#/components/schemas/PlayerFreedEvent"
        - $ref: "#/components/schemas/EffectsLapsedEvent"
        - $ref: "#/components/schemas/CardDrawnEvent"
        - $ref: "#/components/schemas/CardKeptEvent"
        - $ref: "#/components/schemas/CardReturnedEvent"
        - $ref: "#/components/schemas/NewsStartedEvent"
        - $ref: "#/components/schemas/NewsEndedEvent"
        - $ref: "#/components/schemas/PermitUsedEvent"
        - $ref: "#/components/schemas/WaiverUsedEvent"
        - $ref: "#/components/schemas/CardPlayedEvent"
        - $ref: "#/components/schemas/OptionChosenEvent"
        - $ref: "#/components/schemas/PlayerPickedEvent"
        - $ref: "#/components/schemas/TextAppliedEvent"
        - $ref: "#/components/schemas/MoneyMovedEvent"
        - $ref: "#/components/schemas/OfferDeclinedEvent"
        - $ref: "#/components/schemas/CarBoughtEvent"
        - $ref: "#/components/schemas/CarReturnedEvent"
        - $ref: "#/components/schemas/PlotBoughtEvent"
        - $ref: "#/components/schemas/PlotReturnedEvent"
        - $ref: "#/components/schemas/PlotMortgagedEvent"
        - $ref: "#/components/schemas/PlotRedeemedEvent"
        - $ref: "#/components/schemas/BuildingErectedEvent"
        - $ref: "#/components/schemas/BuildingRemovedEvent"
        - $ref: "#/components/schemas/SaleDemandedEvent"
        - $ref: "#/components/schemas/ShareBoughtEvent"
        - $ref: "#/components/schemas/ShareGrantedEvent"
        - $ref: "#/components/schemas/ShareReturnedEvent"
        - $ref: "#/components/schemas/BondBoughtEvent"
        - $ref: "#/components/schemas/BondGrantedEvent"
        - $ref: "#/components/schemas/BondReturnedEvent"
        - $ref: "#/components/schemas/BondsDrawnEvent"
        - $ref: "#/components/schemas/HoldingMovedEvent"
        - $ref: "#/components/schemas/NoteTakenEvent"
        - $ref: "#/components/schemas/NoteClosedEvent"
        - $ref: "#/components/schemas/BankruptcyDeclaredEvent"
        - $ref: "#/components/schemas/PlayerEliminatedEvent"
        - $ref: "#/components/schemas/SyndicateProposedEvent"
        - $ref: "#/components/schemas/SyndicateJoinedEvent"
        - $ref: "#/components/schemas/VoteCastEvent"
        - $ref: "#/components/schemas/ProposalDroppedEvent"
        - $ref: "#/components/schemas/SyndicateFormedEvent"
        - $ref: "#/components/schemas/HoldingsPooledEvent"
        - $ref: "#/components/schemas/PartsSetEvent"
        - $ref: "#/components/schemas/LoanTakenOverEvent"
        - $ref: "#/components/schemas/MemberCreditedEvent"
        - $ref: "#/components/schemas/MemberResignedEvent"
        - $ref: "#/components/schemas/SyndicateDissolvedEvent"
        - $ref: "#/components/schemas/GamePausedEvent"
        - $ref: "#/components/schemas/GameResumedEvent"
        - $ref: "#/components/schemas/TimeGivenEvent"
        - $ref: "#/components/schemas/StandInStartedEvent"
        - $ref: "#/components/schemas/StandInEndedEvent"
        - $ref: "#/components/schemas/AnswerMissedEvent"
        - $ref: "#/components/schemas/PlayerAwayEvent"
        - $ref: "#/components/schemas/PlayerBackEvent"
        - $ref: "#/components/schemas/TokenReplacedEvent"
        - $ref: "#/components/schemas/OrganisersTokenUsedEvent"
      discriminator:
        propertyName: type
        mapping:
          game-created: "#/components/schemas/GameCreatedEvent"
          game-forked: "#/components/schemas/GameForkedEvent"
          game-imported: "#/components/schemas/GameImportedEvent"
          command-accepted: "#/components/schemas/CommandAcceptedEvent"
          command-completed: "#/components/schemas/CommandCompletedEvent"
          command-undone: "#/components/schemas/CommandUndoneEvent"
          player-joined: "#/components/schemas/PlayerJoinedEvent"
          entropy-added: "#/components/schemas/EntropyAddedEvent"
          player-left: "#/components/schemas/PlayerLeftEvent"
          first-turn-contested: "#/components/schemas/FirstTurnContestedEvent"
          game-started: "#/components/schemas/GameStartedEvent"
          game-finished: "#/components/schemas/GameFinishedEvent"
          game-cancelled: "#/components/schemas/GameCancelledEvent"
          seed-replaced: "#/components/schemas/SeedReplacedEvent"
          turn-started: "#/components/schemas/TurnStartedEvent"
          turn-missed: "#/components/schemas/TurnMissedEvent"
          turns-forfeited: "#/components/schemas/TurnsForfeitedEvent"
          dice-thrown: "#/components/schemas/DiceThrownEvent"
          piece-moved: "#/components/schemas/PieceMovedEvent"
          piece-placed: "#/components/schemas/PiecePlacedEvent"
          lap-earned: "#/components/schemas/LapEarnedEvent"
          lap-completed: "#/components/schemas/LapCompletedEvent"
          player-jailed: "#/components/schemas/PlayerJailedEvent"
          jail-turn-served: "#/components/schemas/JailTurnServedEvent"
          player-freed: "#/components/schemas/PlayerFreedEvent"
          effects-lapsed: "#/components/schemas/EffectsLapsedEvent"
          card-drawn: "#/components/schemas/CardDrawnEvent"
          card-kept: "#/components/schemas/CardKeptEvent"
          card-returned: "#/components/schemas/CardReturnedEvent"
          news-started: "#/components/schemas/NewsStartedEvent"
          news-ended: "#/components/schemas/NewsEndedEvent"
          permit-used: "#/components/schemas/PermitUsedEvent"
          waiver-used: "#/components/schemas/WaiverUsedEvent"
          card-played: "#/components/schemas/CardPlayedEvent"
          option-chosen: "#/components/schemas/OptionChosenEvent"
          player-picked: "#/components/schemas/PlayerPickedEvent"
          text-applied: "#/components/schemas/TextAppliedEvent"
          money-moved: "#/components/schemas/MoneyMovedEvent"
          offer-declined: "#/components/schemas/OfferDeclinedEvent"
          car-bought: "#/components/schemas/CarBoughtEvent"
          car-returned: "#/components/schemas/CarReturnedEvent"
          plot-bought: "#/components/schemas/PlotBoughtEvent"
          plot-returned: "#/components/schemas/PlotReturnedEvent"
          plot-mortgaged: "#/components/schemas/PlotMortgagedEvent"
          plot-redeemed: "#/components/schemas/PlotRedeemedEvent"
          building-erected: "#/components/schemas/BuildingErectedEvent"
          building-removed: "#/components/schemas/BuildingRemovedEvent"
          sale-demanded: "#/components/schemas/SaleDemandedEvent"
          share-bought: "#/components/schemas/ShareBoughtEvent"
          share-granted: "#/components/schemas/ShareGrantedEvent"
          share-returned: "#/components/schemas/ShareReturnedEvent"
          bond-bought: "#/components/schemas/BondBoughtEvent"
          bond-granted: "#/components/schemas/BondGrantedEvent"
          bond-returned: "#/components/schemas/BondReturnedEvent"
          bonds-drawn: "#/components/schemas/BondsDrawnEvent"
          holding-moved: "#/components/schemas/HoldingMovedEvent"
          note-taken: "#/components/schemas/NoteTakenEvent"
          note-closed: "#/components/schemas/NoteClosedEvent"
          bankruptcy-declared: "#/components/schemas/BankruptcyDeclaredEvent"
          player-eliminated: "#/components/schemas/PlayerEliminatedEvent"
          syndicate-proposed: "#/components/schemas/SyndicateProposedEvent"
          syndicate-joined: "#/components/schemas/SyndicateJoinedEvent"
          vote-cast: "#/components/schemas/VoteCastEvent"
          proposal-dropped: "#/components/schemas/ProposalDroppedEvent"
          syndicate-formed: "#/components/schemas/SyndicateFormedEvent"
          holdings-pooled: "#/components/schemas/HoldingsPooledEvent"
          parts-set: "#/components/schemas/PartsSetEvent"
          loan-taken-over: "#/components/schemas/LoanTakenOverEvent"
          member-credited: "#/components/schemas/MemberCreditedEvent"
          member-resigned: "#/components/schemas/MemberResignedEvent"
          syndicate-dissolved: "#/components/schemas/SyndicateDissolvedEvent"
          game-paused: "#/components/schemas/GamePausedEvent"
          game-resumed: "#/components/schemas/GameResumedEvent"
          time-given: "#/components/schemas/TimeGivenEvent"
          stand-in-started: "#/components/schemas/StandInStartedEvent"
          stand-in-ended: "#/components/schemas/StandInEndedEvent"
          answer-missed: "#/components/schemas/AnswerMissedEvent"
          player-away: "#/components/schemas/PlayerAwayEvent"
          player-back: "#/components/schemas/PlayerBackEvent"
          token-replaced: "#/components/schemas/TokenReplacedEvent"
          organisers-token-used: "#/components/schemas/OrganisersTokenUsedEvent"
    EventPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: Events, the earliest first.
          items:
            $ref: "#/components/schemas/Event"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    EventType:
      type: string
      description: The type of an event.
      enum:
        - game-created
        - game-forked
        - game-imported
        - command-accepted
        - command-completed
        - command-undone
        - player-joined
        - entropy-added
        - player-left
        - first-turn-contested
        - game-started
        - game-finished
        - game-cancelled
        - seed-replaced
        - turn-started
        - turn-missed
        - turns-forfeited
        - dice-thrown
        - piece-moved
        - piece-placed
        - lap-earned
        - lap-completed
        - player-jailed
        - jail-turn-served
        - player-freed
        - effects-lapsed
        - card-drawn
        - card-kept
        - card-returned
        - news-started
        - news-ended
        - permit-used
        - waiver-used
        - card-played
        - option-chosen
        - player-picked
        - text-applied
        - money-moved
        - offer-declined
        - car-bought
        - car-returned
        - plot-bought
        - plot-returned
        - plot-mortgaged
        - plot-redeemed
        - building-erected
        - building-removed
        - sale-demanded
        - share-bought
        - share-granted
        - share-returned
        - bond-bought
        - bond-granted
        - bond-returned
        - bonds-drawn
        - holding-moved
        - note-taken
        - note-closed
        - bankruptcy-declared
        - player-eliminated
        - syndicate-proposed
        - syndicate-joined
        - vote-cast
        - proposal-dropped
        - syndicate-formed
        - holdings-pooled
        - parts-set
        - loan-taken-over
        - member-credited
        - member-resigned
        - syndicate-dissolved
        - game-paused
        - game-resumed
        - time-given
        - stand-in-started
        - stand-in-ended
        - answer-missed
        - player-away
        - player-back
        - token-replaced
        - organisers-token-used
    EveryPlayerEffect:
      type: object
      description: Effects for each player in turn, from this one.
      required:
        - type
        - effects
      properties:
        type:
          type: string
          const: every-player
        effects:
          type: array
          description: For each player.
          items:
            $ref: "#/components/schemas/Effect"
          minItems: 0
          maxItems: 12
      additionalProperties: false
      examples:
        - type: every-player
          effects:
            - type: pay
              amount:
                percent: 10
                of: cash
                above: 5000
                upTo: 50000
                roundUpTo: 100
            - type: pay
              amount:
                sum: 1000
                each:
                  type: building
                  kinds:
                    - industrial
    Expected:
      type: object
      description: Somebody whom a rematch waits for.
      required:
        - name
        - member
      properties:
        name:
          type: string
          description: The player’s name.
        member:
          type:
            - string
            - "null"
          description: The id of the club’s member.
    Export:
      type: object
      description: All that is needed to audit a game, or to import it.
      required:
        - format
        - edition
        - events
        - receipt
      properties:
        format:
          type: integer
          description: The version of this format.
          enum:
            - 1
        edition:
          $ref: "#/components/schemas/Edition"
        events:
          type: array
          description: The whole log.
          items:
            $ref: "#/components/schemas/Event"
        receipt:
          $ref: "#/components/schemas/Receipt"
    FeedItem:
      type: object
      description: Something that happened in one of a club’s games, or a restore.
      required:
        - position
        - type
        - at
      properties:
        position:
          type: integer
          description: Its place in the club’s feed. The first is 1, and they rise by one, except that `feed-restored` leaps ahead to 15 digits.
          minimum: 1
        type:
          type: string
          description: What happened. `your-turn` comes once each time play passes to a member from somebody else, and again after `resume`. `rematch-opened` comes for each member of the game before, and its `game` is the rematch. After a restore of a backup, `feed-restored` comes first, and then a `your-turn` for each member who is awaited.
          enum:
            - game-created
            - game-started
            - your-turn
            - game-finished
            - game-cancelled
            - feed-restored
            - rematch-opened
        game:
          type: string
          description: The id of the game.
        version:
          type: integer
          description: The game’s version after the command. `feed-restored` has neither this nor `game`.
          minimum: 1
        at:
          type: string
          description: The time of the command, or of the restore.
          format: date-time
        member:
          type: string
          description: "With `your-turn` and `rematch-opened`: the id of the member who is awaited."
        prompt:
          type:
            - string
            - "null"
          description: "With `your-turn`: the question, as a sentence. Null once the game is purged."
        deadline:
          type:
            - string
            - "null"
          description: "With `your-turn`: when the clock was to answer. Null if none ran."
          format: date-time
    FeedPage:
      type: object
      description: One page of a club’s feed.
      required:
        - items
        - next
        - position
        - latest
      properties:
        items:
          type: array
          description: The oldest first.
          items:
            $ref: "#/components/schemas/FeedItem"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null if no more have come yet.
        position:
          type: integer
          description: How far this page has read, also if it is empty. Send it as `after` to go on.
          minimum: 0
        latest:
          type: integer
          description: Where the feed ended. Send it as `after` to get only what is new.
          minimum: 0
    FinishCardStep:
      type: object
      description: A card that has been obeyed is to be put away.
      required:
        - type
        - deck
        - card
      properties:
        type:
          type: string
          enum:
            - finish-card
        deck:
          $ref: "#/components/schemas/Deck"
        card:
          type: string
          description: The id of a card of the edition.
    FinishCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        type:
          type: string
          description: Which command this is.
          enum:
            - finish
      description: "Host, in a table game or with `hostControls`: ends the game and scores it (G7)."
      required:
        - type
      additionalProperties: false
      examples:
        - type: finish
    FirstTurnContestedEvent:
      type: object
      description: The lobby closed, and the players throw for the first turn. `game-started` follows.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - first-turn-contested
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - endsAt
          properties:
            endsAt:
              type:
                - string
                - "null"
              description: When the minutes are up, or the lobby is cancelled. Null if there is no such time.
              format: date-time
      examples:
        - version: 9
          type: first-turn-contested
          at: "2030-01-01T12:00:00.000Z"
          actor: host
          data:
            endsAt: "2030-01-01T14:30:00.000Z"
          hash: 3475181766c68ee72ad98adda8d15034b02e8f461e269e1dcfbb6911336a587a
    FirstTurnThrow:
      type: object
      description: One player’s throw for the first turn.
      required:
        - purpose
        - type
        - seat
        - count
        - waiting
        - leaders
        - best
      properties:
        purpose:
          type: string
          enum:
            - first-turn
        type:
          type: string
          description: The kind of step.
          enum:
            - throw
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        count:
          type: integer
          description: How many dice.
          enum:
            - 1
            - 2
        waiting:
          type: array
          description: Those who have yet to throw.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
        leaders:
          type: array
          description: Those who threw `best`.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
        best:
          type: integer
          description: The highest throw so far.
          minimum: 0
    ForEffect:
      type: object
      description: Effects for other players, one at a time.
      required:
        - type
        - players
        - effects
      properties:
        type:
          type: string
          const: for
        players:
          $ref: "#/components/schemas/EffectPlayers"
          description: Who.
        effects:
          type: array
          description: For each of them.
          items:
            $ref: "#/components/schemas/Effect"
          minItems: 0
          maxItems: 12
      additionalProperties: false
      examples:
        - type: for
          players: picked
          effects:
            - type: move-by
              steps: -2
              land: false
    FoundedClub:
      type: object
      description: A new club and its token, which is shown only here.
      required:
        - club
        - clubToken
      properties:
        club:
          $ref: "#/components/schemas/Club"
        clubToken:
          type: string
          description: Runs the club, and is the host token of each of its games.
    GainBondEffect:
      type: object
      description: The player picks a bond from the bank.
      required:
        - type
      properties:
        type:
          type: string
          const: gain-bond
      additionalProperties: false
      examples:
        - type: gain-bond
    GainBonusShareEffect:
      type: object
      description: The player picks a bonus share from the bank.
      required:
        - type
      properties:
        type:
          type: string
          const: gain-bonus-share
        group:
          type: string
          description: Only in this group.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
      additionalProperties: false
      examples:
        - type: gain-bonus-share
          group: harbour
    Game:
      type: object
      description: A game as everybody at the table sees it.
      required:
        - id
        - version
        - status
        - paused
        - name
        - round
        - turnSeat
        - awaiting
        - news
        - lastDice
        - lastCard
        - proposal
        - syndicate
        - players
        - access
        - chance
        - edition
        - end
        - turnSeconds
        - botPauseMs
        - rules
        - rulesVersion
        - hostControls
        - autoEndTurn
        - advice
        - createdAt
        - startedAt
        - updatedAt
        - endsAt
        - endedAt
        - endReason
        - seedCommitment
        - seed
        - origin
        - imported
        - club
        - season
        - rated
        - struck
        - rematch
        - seats
        - expected
      properties:
        id:
          type: string
          description: The id of the game.
        version:
          type: integer
          description: The version of the latest event.
          minimum: 1
        status:
          $ref: "#/components/schemas/Status"
        paused:
          type: boolean
          description: Whether the host has stopped the clocks and the bots. Moves are refused meanwhile.
        name:
          type:
            - string
            - "null"
          description: The name of the game, if it has one.
        round:
          type: integer
          description: The round, from 1. It is 0 in the lobby.
          minimum: 0
        turnSeat:
          type:
            - integer
            - "null"
          description: Whose turn it is. Somebody else may be awaited.
          minimum: 1
          maximum: 6
        awaiting:
          description: The open question. Null outside play.
          oneOf:
            - $ref: "#/components/schemas/Awaiting"
            - type: "null"
        news:
          type:
            - string
            - "null"
          description: The id of the news card in force.
        lastDice:
          oneOf:
            - $ref: "#/components/schemas/LastDice"
            - type: "null"
        lastCard:
          oneOf:
            - $ref: "#/components/schemas/LastCard"
            - type: "null"
        proposal:
          oneOf:
            - $ref: "#/components/schemas/Proposal"
            - type: "null"
        syndicate:
          oneOf:
            - $ref: "#/components/schemas/Syndicate"
            - type: "null"
        players:
          type: array
          description: The players, in seat order.
          items:
            $ref: "#/components/schemas/Player"
        access:
          $ref: "#/components/schemas/Access"
        chance:
          $ref: "#/components/schemas/Chance"
        edition:
          type: string
          description: The hash of the edition, which is also an id for it.
          pattern: ^[0-9a-f]{64}$
        end:
          $ref: "#/components/schemas/End"
        turnSeconds:
          type:
            - integer
            - "null"
          description: How long a question waits before the clock answers it.
          minimum: 1
        botPauseMs:
          type: integer
          description: How long a bot waits before each move, in milliseconds.
          minimum: 0
        rules:
          $ref: "#/components/schemas/HouseRules"
        rulesVersion:
          type: integer
          description: The version of the engine’s rules when the game was created.
          minimum: 0
        hostControls:
          type: boolean
          description: Whether the host may pause and finish the game, seat a stand-in and replace a seat’s token.
        autoEndTurn:
          type: boolean
          description: Whether a turn ends by itself when nothing is left but selling, mortgaging and resigning.
        advice:
          type: boolean
          description: Whether `/advice` answers during play, and `expert` may stand in.
        createdAt:
          type: string
          description: When the game was created, forked or imported.
          format: date-time
        startedAt:
          type:
            - string
            - "null"
          description: When play began.
          format: date-time
        updatedAt:
          type: string
          description: The time of the latest event.
          format: date-time
        endsAt:
          type:
            - string
            - "null"
          description: When the lobby is cancelled, or the minutes are up.
          format: date-time
        endedAt:
          type:
            - string
            - "null"
          description: When the game was finished or cancelled.
          format: date-time
        endReason:
          type:
            - string
            - "null"
          description: Why the game was finished or cancelled.
          enum:
            - minutes
            - rounds
            - last-player
            - banker
            - event-limit
            - size-limit
            - host
            - expired
            - null
        seedCommitment:
          type:
            - string
            - "null"
          description: The SHA-256 of the secret seed. Null in a table game.
          pattern: ^[0-9a-f]{64}$
        seed:
          type:
            - string
            - "null"
          description: The seed, once the game is over.
        origin:
          oneOf:
            - $ref: "#/components/schemas/Origin"
            - type: "null"
        imported:
          type: boolean
          description: Whether the log was imported, and so was not all refereed here.
        club:
          type:
            - string
            - "null"
          description: The id of the club that the game belongs to.
        season:
          type:
            - string
            - "null"
          description: The club’s season.
        rated:
          type: boolean
          description: Whether it is played for its club’s table. It is fixed at the creation, and false outside a club.
        struck:
          type: boolean
          description: Whether the club’s organiser has struck its result from the table.
        rematch:
          type:
            - string
            - "null"
          description: The rematch of an ended game, unless it was cancelled. The ended game’s seat and host tokens are invites to it.
        seats:
          type:
            - integer
            - "null"
          description: The size of the table. When it is full the game starts, unless it is rated.
          minimum: 0
        expected:
          type: array
          description: "In the lobby of a rematch: the people of the game before who have no seat yet. Otherwise empty."
          items:
            $ref: "#/components/schemas/Expected"
    GameCancelledEvent:
      type: object
      description: The lobby closed without a game.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - game-cancelled
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - reason
            - seed
          properties:
            reason:
              type: string
              description: What closed it.
              enum:
                - host
                - expired
                - event-limit
                - size-limit
            seed:
              type:
                - string
                - "null"
              description: The seed, now revealed. Null in a table game.
            earlierSeeds:
              type: array
              description: The seeds that `seed-replaced` has replaced, the oldest first.
              items:
                type: string
                description: A seed.
      examples:
        - version: 18
          type: game-cancelled
          at: "2030-01-01T12:00:00.000Z"
          actor: host
          data:
            reason: host
            seed: null
          hash: 43acce48f37df12cfb31c4fd24fbb8696d6c14e7dcf4c3c079843babd512fcf5
    GameCreatedEvent:
      type: object
      description: The first event of every log. It holds all that is settled for the game.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - game-created
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - game
            - name
            - access
            - chance
            - edition
            - end
            - turnSeconds
            - botPauseMs
            - rules
            - rulesVersion
            - chanceScheme
            - eventLimit
            - seedCommitment
            - endsAt
            - box
          properties:
            game:
              type: string
              description: The id of the game.
            name:
              type:
                - string
                - "null"
              description: The name of the game, if it has one.
            access:
              $ref: "#/components/schemas/Access"
            chance:
              $ref: "#/components/schemas/Chance"
            edition:
              type: string
              description: The hash of the edition, which is also an id for it.
              pattern: ^[0-9a-f]{64}$
            end:
              $ref: "#/components/schemas/End"
            turnSeconds:
              type:
                - integer
                - "null"
              description: How long a question waits before the clock answers it.
              minimum: 1
            botPauseMs:
              type: integer
              description: How long a bot waits before each move, in milliseconds.
              minimum: 0
            rules:
              $ref: "#/components/schemas/HouseRules"
            rulesVersion:
              type: integer
              description: The version of the engine’s rules when the game was created.
              minimum: 0
            chanceScheme:
              type: string
              description: "How dice and cards follow from the seed: `hmac-sha256-v1`, or `table` where there is no seed."
            eventLimit:
              type: integer
              description: The game is ended when its log reaches this many events.
              minimum: 0
            hostControls:
              type: boolean
              description: Whether the host has controls. If absent, only in a table game.
            autoEndTurn:
              type: boolean
              description: Whether a turn ends by itself when nothing is left but selling, mortgaging and resigning.
            advice:
              type: boolean
              description: Whether players may have advice during play. If absent, they may unless the game is rated.
            seats:
              type: integer
              description: The size of the table, if it has one.
              minimum: 0
            startsWhenFull:
              type: boolean
              description: Set for a rated game with `seats`, which waits for `start`.
              enum:
                - false
            seedCommitment:
              type:
                - string
                - "null"
              description: The SHA-256 of the secret seed. Null where the server draws nothing.
              pattern: ^[0-9a-f]{64}$
            endsAt:
              type: string
              description: When the lobby is cancelled, unless started.
              format: date-time
            box:
              $ref: "#/components/schemas/Box"
      examples:
        - version: 1
          type: game-created
          at: "2030-01-01T12:00:00.000Z"
          actor: host
          data:
            game: 5f60d576-f452-4043-84a0-3176b4e31305
            name: Friday night
            access: public
            chance: server
            edition: 5d485f3d8e8a98728756ac8e2ce75aec560584ec8ae49231728f936053541581
            end:
              minutes: null
              rounds: 20
            turnSeconds: 300
            botPauseMs: 0
            rules:
              startingCash: 13750
              syndicates: 1
              forcedSale: both
              depositForDebt: last-resort
              winningBondReturns: true
              carBuyBack: 0
            rulesVersion: 3
            chanceScheme: hmac-sha256-v1
            eventLimit: 100000
            seedCommitment: eef4097e8ea4d7dc6f5b9dfdc014189cacdb062589bd6d56967ce5f07d6e6877
            endsAt: "2030-01-02T12:00:00.000Z"
            box:
              bank: 374000
              deeds:
                - 3
                - 5
                - 7
                - 9
              shares:
                - ferry
                - ferry-bonus
                - shipyard
              bonds: 4
              news:
                - good-times
                - exchange-closed
              tips:
                - permit
                - inheritance
                - fire
          hash: c8fde8658a1c5ba1aac8f941d8a54cdfdd74f9ac23067145d327733f2d7f7662
    GameFinishedEvent:
      type: object
      description: The game ended and was scored.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - game-finished
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - reason
            - standings
            - seed
          properties:
            reason:
              type: string
              description: What ended it.
              enum:
                - minutes
                - rounds
                - last-player
                - banker
                - event-limit
                - size-limit
            standings:
              type: array
              description: The final standings.
              items:
                $ref: "#/components/schemas/Standing"
            seed:
              type:
                - string
                - "null"
              description: The seed, now revealed. Null in a table game.
            earlierSeeds:
              type: array
              description: The seeds that `seed-replaced` has replaced, the oldest first.
              items:
                type: string
                description: A seed.
      examples:
        - version: 28
          type: game-finished
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:2
          data:
            reason: last-player
            standings:
              - seat: 1
                rank: 1
                out: false
                wealth: 9750
                cash: 9750
                deposit: 0
                shares: 0
                bonds: 0
                plots: 0
                buildings: 0
                syndicate: 0
                receivable: 0
                liabilities: 0
              - seat: 2
                rank: 2
                out: true
                wealth: 0
                cash: 0
                deposit: 0
                shares: 0
                bonds: 0
                plots: 0
                buildings: 0
                syndicate: 0
                receivable: 0
                liabilities: 0
            seed: 61c78614fff1a8e0e81dae41dd8be024006826f45cbd100bd1351b41daec615e
          hash: caec584433e56175720f9f536c9c9ae88677c87144832e85c9be06dcb3833ea4
    GameForkedEvent:
      type: object
      description: The log so far was copied from another game, and goes on under a new id.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - game-forked
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - game
            - source
            - seedCommitment
            - endsAt
            - deadline
          properties:
            game:
              type: string
              description: The new id of the game.
            source:
              $ref: "#/components/schemas/CopiedFrom"
            seedCommitment:
              type:
                - string
                - "null"
              description: The SHA-256 of the secret seed. Null where the server draws nothing.
              pattern: ^[0-9a-f]{64}$
            endsAt:
              type:
                - string
                - "null"
              description: When the minutes are up, or the lobby is cancelled. Null if there is no such time.
              format: date-time
            deadline:
              type:
                - string
                - "null"
              description: The open question’s new deadline.
              format: date-time
            name:
              type:
                - string
                - "null"
              description: The fork’s name, if it differs.
            access:
              $ref: "#/components/schemas/Access"
            hostControls:
              type: boolean
              description: Set if the fork gains them.
              enum:
                - true
            paused:
              $ref: "#/components/schemas/TimeLeft"
            fromUnknownKey:
              type: boolean
              description: Set if the log so far was imported under an unknown key, after this point.
              enum:
                - true
      examples:
        - version: 18
          type: game-forked
          at: "2030-01-01T12:00:00.000Z"
          actor: host
          data:
            game: 7c1d5e0a-3b9f-4c62-8a41-d2e6f08b9c35
            source:
              game: game
              version: 17
              hash: bce568ecf8115c768521b1fcba2f05b34cac47dec31c7c8a1d5814a5f4ea7d30
            seedCommitment: null
            endsAt: null
            deadline: null
          hash: dedae49d14f70fe360be9c3da5d19f3c7bf8f4e3d911c96b555fd7ae61f97187
    GameImportedEvent:
      type: object
      description: The log so far came from an export, and goes on under a new id.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - game-imported
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - game
            - source
            - seedCommitment
            - endsAt
            - deadline
            - keyId
            - keyKnown
          properties:
            game:
              type: string
              description: The new id of the game.
            source:
              $ref: "#/components/schemas/CopiedFrom"
            seedCommitment:
              type:
                - string
                - "null"
              description: The SHA-256 of the secret seed. Null where the server draws nothing.
              pattern: ^[0-9a-f]{64}$
            endsAt:
              type:
                - string
                - "null"
              description: When the minutes are up, or the lobby is cancelled. Null if there is no such time.
              format: date-time
            deadline:
              type:
                - string
                - "null"
              description: The open question’s new deadline.
              format: date-time
            keyId:
              type: string
              description: The key that signed the export’s receipt.
            keyKnown:
              type: boolean
              description: Whether this server knew that key.
            hostControls:
              type: boolean
              description: Set if the import gains them.
              enum:
                - true
            paused:
              $ref: "#/components/schemas/TimeLeft"
      examples:
        - version: 18
          type: game-imported
          at: "2030-01-01T12:00:00.000Z"
          actor: host
          data:
            game: 7c1d5e0a-3b9f-4c62-8a41-d2e6f08b9c35
            source:
              game: game
              version: 17
              hash: bce568ecf8115c768521b1fcba2f05b34cac47dec31c7c8a1d5814a5f4ea7d30
            seedCommitment: null
            endsAt: null
            deadline: null
            keyId: another-server
            keyKnown: false
          hash: 3900d285d45c973cc4e41533530d1c0574e1b3e98a776c8527d704defa59f3c6
    GamePage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: Games, the newest first.
          items:
            $ref: "#/components/schemas/GameSummary"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    GamePausedEvent:
      type: object
      description: The host stopped both clocks and the bots.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - game-paused
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - left
          properties:
            left:
              $ref: "#/components/schemas/TimeLeft"
      examples:
        - version: 19
          type: game-paused
          at: "2030-01-01T12:00:20.000Z"
          actor: host
          data:
            left:
              game: 8980000
              question: 280000
          hash: 12b14b7c4c13bbf37893f9dfc67b98a3991268f764873796ffa6e37efdaad0a8
    GameResumedEvent:
      type: object
      description: The host started the clocks again, with the time that was left.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - game-resumed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - endsAt
            - deadline
          properties:
            endsAt:
              type:
                - string
                - "null"
              description: When the minutes are now up, or the lobby is cancelled. Null if there is no such time.
              format: date-time
            deadline:
              type:
                - string
                - "null"
              description: The open question’s new deadline. Null if it has none, or gets its full time again.
              format: date-time
      examples:
        - version: 22
          type: game-resumed
          at: "2030-01-01T12:10:20.000Z"
          actor: host
          data:
            endsAt: "2030-01-01T14:40:00.000Z"
            deadline: "2030-01-01T12:15:00.000Z"
          hash: b1d10a5f276fd7edd539e7d6dd7a29c322557e34f788194a383766639fee969d
    GameStartedEvent:
      type: object
      description: Play began.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - game-started
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - firstSeat
            - endsAt
          properties:
            firstSeat:
              type: integer
              description: Who begins each round.
              minimum: 1
              maximum: 6
            endsAt:
              type:
                - string
                - "null"
              description: When the minutes are up, or the lobby is cancelled. Null if there is no such time.
              format: date-time
      examples:
        - version: 9
          type: game-started
          at: "2030-01-01T12:00:00.000Z"
          actor: host
          data:
            firstSeat: 1
            endsAt: null
          hash: f0665b21a35925eced2fe6c46d35ca16ba4d532759a845c8a501fce8f07e0bc7
    GameSummary:
      type: object
      description: A game in the list.
      required:
        - id
        - name
        - access
        - status
        - chance
        - edition
        - origin
        - source
        - club
        - season
        - rated
        - struck
        - seats
        - version
        - round
        - awaiting
        - players
        - createdAt
        - startedAt
        - updatedAt
        - endedAt
      properties:
        id:
          type: string
          description: The id of the game.
        name:
          type:
            - string
            - "null"
          description: The name of the game, if it has one.
        access:
          $ref: "#/components/schemas/Access"
        status:
          $ref: "#/components/schemas/Status"
        chance:
          $ref: "#/components/schemas/Chance"
        edition:
          type: string
          description: The hash of the edition, which is also an id for it.
          pattern: ^[0-9a-f]{64}$
        origin:
          type:
            - string
            - "null"
          description: How the log was copied.
          enum:
            - fork
            - import
            - null
        source:
          description: What a fork or an import was copied from.
          oneOf:
            - type: object
              required:
                - game
                - version
              properties:
                game:
                  type: string
                  description: The id of the game that it was copied from.
                version:
                  type: integer
                  description: The last version that was copied.
                  minimum: 1
            - type: "null"
        club:
          type:
            - string
            - "null"
          description: The id of the club that the game belongs to.
        season:
          type:
            - string
            - "null"
          description: The club’s season.
        rated:
          type: boolean
          description: Whether it is played for its club’s table. It is fixed at the creation, and false outside a club.
        struck:
          type: boolean
          description: Whether the club’s organiser has struck its result from the table.
        seats:
          type:
            - integer
            - "null"
          description: The size of the table. When it is full the game starts, unless it is rated.
          minimum: 0
        version:
          type: integer
          description: The version of the latest event.
          minimum: 1
        round:
          type: integer
          description: The round, from 1. It is 0 in the lobby.
          minimum: 0
        awaiting:
          description: The open question, without its `prompt`. Null outside play.
          oneOf:
            - $ref: "#/components/schemas/Awaiting"
            - type: "null"
        players:
          type: array
          description: The players, in seat order.
          items:
            type: object
            description: A player.
            required:
              - seat
              - name
              - member
              - bot
              - rank
              - wealth
            properties:
              seat:
                type: integer
                description: The player’s seat.
                minimum: 1
                maximum: 6
              name:
                type: string
                description: The player’s name.
              member:
                type:
                  - string
                  - "null"
                description: The id of the club’s member who holds the seat.
              bot:
                oneOf:
                  - $ref: "#/components/schemas/BotKind"
                  - type: "null"
              rank:
                type:
                  - integer
                  - "null"
                description: The final rank. Null until the game is finished.
                minimum: 0
              wealth:
                type:
                  - integer
                  - "null"
                description: The final wealth. Null until the game is finished.
                format: int64
        createdAt:
          type: string
          description: When the game was created, forked or imported.
          format: date-time
        startedAt:
          type:
            - string
            - "null"
          description: When play began.
          format: date-time
        updatedAt:
          type: string
          description: The time of the latest event.
          format: date-time
        endedAt:
          type:
            - string
            - "null"
          description: When the game was finished or cancelled.
          format: date-time
    GameVisibility:
      type: object
      description: Whether a game is hidden.
      required:
        - id
        - hidden
      properties:
        id:
          type: string
          description: The id of the game.
        hidden:
          type: boolean
          description: Whether it is hidden from all who have none of its tokens.
    Gift:
      type: object
      description: What one seat’s mistakes gave another.
      required:
        - from
        - to
        - change
      properties:
        from:
          type: integer
          description: Who made the mistakes.
          minimum: 1
          maximum: 6
        to:
          type: integer
          description: Who gained by them.
          minimum: 1
          maximum: 6
        change:
          type: number
          format: double
          description: What they added to that seat’s chance.
    GiveEffect:
      type: object
      description: The player hands things over or sells them. A building can go only to the bank.
      required:
        - type
        - things
      properties:
        type:
          type: string
          const: give
        things:
          $ref: "#/components/schemas/Things"
          description: Which things.
        count:
          $ref: "#/components/schemas/DealCount"
        price:
          $ref: "#/components/schemas/DealPrice"
        to:
          $ref: "#/components/schemas/EffectPlayers"
          description: Who gets them; of several, the player picks one. The bank if absent.
      additionalProperties: false
      examples:
        - type: give
          things:
            type: plot
            completeGroup: false
          price: price
    GiveTimeCommand:
      type: object
      description: The clock gives back the part of an outage that lies after the game’s latest event.
      required:
        - type
        - from
        - to
      properties:
        type:
          type: string
          enum:
            - give-time
        from:
          type: string
          description: When the service stopped taking commands.
          format: date-time
        to:
          type: string
          description: When it took them again.
          format: date-time
      examples:
        - type: give-time
          from: "2030-01-01T12:10:25.000Z"
          to: "2030-01-01T12:10:50.000Z"
    Grounds:
      type: object
      description: Why a debt is owed.
      required:
        - reason
        - rule
      properties:
        reason:
          $ref: "#/components/schemas/Reason"
        rule:
          $ref: "#/components/schemas/Rule"
        square:
          type: integer
          description: The plot or the square that it is about.
          minimum: 1
        card:
          type: string
          description: The card that caused it.
        share:
          type: string
          description: The share that it is about.
        bond:
          type: integer
          description: The bond that it is about.
          minimum: 1
    Guide:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: The topics, in the order to read them. All are on one page.
          items:
            $ref: "#/components/schemas/GuideItem"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    GuideItem:
      type: object
      description: One topic of how to play.
      required:
        - title
        - text
        - rule
      properties:
        title:
          type: string
          description: A heading, in the caller’s language.
        text:
          type: string
          description: One paragraph of plain text.
        rule:
          $ref: "#/components/schemas/Rule"
          description: The rule that it is mostly about. No two items have the same.
    HasCondition:
      type: object
      description: Holds if the player has the thing.
      required:
        - has
      properties:
        has:
          type: string
          description: The thing.
          enum:
            - car
            - note
      additionalProperties: false
      examples:
        - has: note
    Health:
      type: object
      description: The service can serve.
      required:
        - status
      properties:
        status:
          type: string
          description: Always `ok`.
          enum:
            - ok
    Holder:
      type: string
      description: "Whoever can own things: a seat, the syndicate or the bank."
      enum:
        - seat:1
        - seat:2
        - seat:3
        - seat:4
        - seat:5
        - seat:6
        - syndicate
        - bank
    HoldingMovedEvent:
      type: object
      description: An effect or the banker moved a holding. A plot takes its building and its mortgage along, except to the bank.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - holding-moved
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - thing
            - id
            - from
            - to
          properties:
            thing:
              $ref: "#/components/schemas/ThingType"
            id:
              type: string
              description: A share’s id, or the number of a square or a bond.
            from:
              $ref: "#/components/schemas/Holder"
              description: Who had it. For a building, the owner of the plot, or the bank if there was none.
            to:
              $ref: "#/components/schemas/Holder"
      examples:
        - version: 24
          type: holding-moved
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            thing: share
            id: nets
            from: seat:2
            to: seat:1
          hash: 6c4410887c35a68c61b854dbd69086c5966a66f9d926012692596c1d3d2cd37c
    HoldingPlayers:
      type: object
      description: The others who hold such a thing.
      required:
        - holding
      properties:
        holding:
          $ref: "#/components/schemas/Things"
          description: What they hold.
      additionalProperties: false
      examples:
        - holding:
            type: bond
            numbers:
              - 1
    HoldingsPooledEvent:
      type: object
      description: A member handed shares and bonds to the syndicate.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - holdings-pooled
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - shares
            - bonds
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            shares:
              type: array
              description: The shares.
              items:
                type: string
                description: The id of a share of the edition.
            bonds:
              type: array
              description: The bonds.
              items:
                type: integer
                description: The number of the bond.
                minimum: 1
      examples:
        - version: 32
          type: holdings-pooled
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:2
          data:
            seat: 1
            shares:
              - ferry
            bonds:
              - 2
          hash: ec16be3d4babd8ba6a68e5a2c87a6f3b359d2a8e48fb351662548393dcf7ffdb
    HoldsCondition:
      type: object
      description: Holds if the player has such things.
      required:
        - holds
      properties:
        holds:
          $ref: "#/components/schemas/Things"
          description: Which things.
        atLeast:
          type: integer
          description: How many are needed. 1 if absent.
          minimum: 1
          maximum: 100
        who:
          type: string
          description: Asks about the bank, a neighbour or the others together instead.
          enum:
            - bank
            - left
            - right
            - others
      additionalProperties: false
      examples:
        - holds:
            type: share
          atLeast: 2
          who: others
    HouseRuleOptions:
      type: object
      properties:
        startingCash:
          type: integer
          description: "Default: the edition's."
          minimum: 0
          maximum: 1000000
        syndicates:
          type: integer
          description: How many may be formed. Default 1.
          minimum: 0
          maximum: 10
        forcedSale:
          type: string
          description: Which rights of R15 hold. Default `both`.
          enum:
            - both
            - big-share
            - group
            - none
        depositForDebt:
          type: string
          description: Whether a deposit can save a debtor who is outside the bank. Default `last-resort`.
          enum:
            - last-resort
            - never
        winningBondReturns:
          type: boolean
          description: Whether a winning bond goes back to the bank. Default true.
        carBuyBack:
          type: integer
          description: "What the bank pays for a car, up to its price. Default 0: no sale."
          minimum: 0
          maximum: 9007199254740991
      additionalProperties: false
    HouseRules:
      type: object
      description: The house rules in force.
      required:
        - startingCash
        - syndicates
        - forcedSale
        - depositForDebt
        - winningBondReturns
        - carBuyBack
      properties:
        startingCash:
          type: integer
          description: What each player starts with.
          format: int64
          minimum: 0
        syndicates:
          type: integer
          description: How many syndicates may be formed in the game.
          minimum: 0
        forcedSale:
          type: string
          description: "What gives the right to a forced sale: the big share, all the shares of a group, either, or nothing."
          enum:
            - both
            - big-share
            - group
            - none
        depositForDebt:
          type: string
          description: Whether the deposit can save a debtor who is outside the bank.
          enum:
            - last-resort
            - never
        winningBondReturns:
          type: boolean
          description: Whether a bond that wins goes back to the bank.
        carBuyBack:
          type: integer
          description: What the bank pays for a car. At 0 it buys none.
          format: int64
          minimum: 0
    IfEffect:
      type: object
      description: One of two lists of effects, by a condition.
      required:
        - type
        - condition
        - then
      properties:
        type:
          type: string
          const: if
        condition:
          $ref: "#/components/schemas/EffectCondition"
        then:
          type: array
          description: If it holds.
          items:
            $ref: "#/components/schemas/Effect"
          minItems: 0
          maxItems: 12
        else:
          type: array
          description: If it does not.
          items:
            $ref: "#/components/schemas/Effect"
          minItems: 0
          maxItems: 12
      additionalProperties: false
      examples:
        - type: if
          condition:
            has: note
          then:
            - type: repay-note
          else:
            - type: gain-bond
    ImportedGame:
      type: object
      description: An imported game, its tokens, and the audit that let it in.
      required:
        - game
        - hostToken
        - inviteToken
        - watchToken
        - seats
        - audit
      properties:
        game:
          $ref: "#/components/schemas/Game"
        hostToken:
          type: string
          description: Starts the game and seats bots. In a table game it is the banker’s.
        inviteToken:
          type: string
          description: Lets others join.
        watchToken:
          type: string
          description: Only reads. It also works as `?token=`.
        seats:
          type: array
          description: The players.
          items:
            $ref: "#/components/schemas/CopiedSeat"
        audit:
          $ref: "#/components/schemas/AuditReport"
    InterestEffect:
      type: object
      description: The bank adds interest to the player’s deposit.
      required:
        - type
        - percent
      properties:
        type:
          type: string
          const: interest
        percent:
          type: integer
          description: A percentage. The result is rounded down.
          minimum: 0
          maximum: 1000
      additionalProperties: false
      examples:
        - type: interest
          percent: 5
    JailEffect:
      type: object
      description: The piece goes to `jailSquare`, and a die gives the number of turns.
      required:
        - type
      properties:
        type:
          type: string
          const: jail
      additionalProperties: false
      examples:
        - type: jail
    JailEscapeThrow:
      type: object
      description: A prisoner’s throw for doubles.
      required:
        - purpose
        - type
        - seat
        - count
      properties:
        purpose:
          type: string
          enum:
            - jail-escape
        type:
          type: string
          description: The kind of step.
          enum:
            - throw
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        count:
          type: integer
          description: How many dice.
          enum:
            - 1
            - 2
    JailTermThrow:
      type: object
      description: A throw for the turns in jail.
      required:
        - purpose
        - type
        - seat
        - count
      properties:
        purpose:
          type: string
          enum:
            - jail-term
        type:
          type: string
          description: The kind of step.
          enum:
            - throw
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        count:
          type: integer
          description: How many dice.
          enum:
            - 1
            - 2
    JailTurnServedEvent:
      type: object
      description: A prisoner threw no doubles, or chose not to throw.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - jail-turn-served
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - turnsLeft
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            turnsLeft:
              type: integer
              description: At 0 the player is free.
              minimum: 0
      examples:
        - version: 20
          type: jail-turn-served
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            turnsLeft: 1
          hash: e2b1898660cd88da3598b52b457de5e3cba038b8b15ae12bd0928d062619ae16
    JoinAnswer:
      type: object
      description: A seat and its tokens, which are shown only here.
      required:
        - seat
        - watchToken
      properties:
        seat:
          type: integer
          description: The player’s seat.
          minimum: 1
          maximum: 6
        token:
          type: string
          description: Sends the seat’s commands. A bot gets none, and a member’s is the one that was sent.
        watchToken:
          type: string
          description: Only reads, also as `?token=`. It dies when this player leaves, is removed or is forgotten.
    JoinCommand:
      type: object
      description: How the log records a request to join.
      required:
        - type
        - name
      properties:
        type:
          type: string
          enum:
            - join
        name:
          type: string
          description: The player’s name.
        entropy:
          type: string
          description: What the player adds to the seed.
        bot:
          $ref: "#/components/schemas/BotKind"
      examples:
        - type: join
          name: Åse
          entropy: rødgrød
    JoinSyndicateCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - join-syndicate
      description: Takes a `syndicate-offer` (S1).
      required:
        - type
      additionalProperties: false
      examples:
        - type: join-syndicate
    KeepEffect:
      type: object
      description: "Only on a tip, once: the player keeps the card until it is played."
      required:
        - type
        - play
        - effects
      properties:
        type:
          type: string
          const: keep
        play:
          type: string
          description: By `play-card`, at any time `in-turn` or `instead-of-roll`; or by itself, as the player’s `next-turn` begins.
          enum:
            - in-turn
            - instead-of-roll
            - next-turn
        effects:
          type: array
          description: What follows when it is played.
          items:
            $ref: "#/components/schemas/Effect"
          minItems: 0
          maxItems: 12
      additionalProperties: false
      examples:
        - type: keep
          play: instead-of-roll
          effects:
            - type: move-to
              square: 6
    LapCompletedEvent:
      type: object
      description: A piece completed a lap.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - lap-completed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - laps
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            laps:
              type: integer
              description: Its laps so far.
              minimum: 0
      examples:
        - version: 21
          type: lap-completed
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            laps: 1
          hash: 67b3105b752bb55e2ed5f9493477c7e494b821c6416c7321d5bdc4e11e4876a0
    LapEarnedEvent:
      type: object
      description: A piece landed on the profit square, so its next landing on the start is a lap.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - lap-earned
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
      examples:
        - version: 21
          type: lap-earned
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
          hash: d464c111b7097163dcd5644316cd0ff6e30033c45e524589cf663d27856d0c7d
    LastCard:
      type: object
      description: The latest card drawn.
      required:
        - seat
        - deck
        - card
        - version
      properties:
        seat:
          type: integer
          description: Who drew it.
          minimum: 1
          maximum: 6
        deck:
          $ref: "#/components/schemas/Deck"
        card:
          type: string
          description: The id of a card of the edition.
        version:
          type: integer
          description: The version of the draw.
          minimum: 1
    LastDice:
      type: object
      description: The latest throw.
      required:
        - seat
        - dice
        - purpose
      properties:
        seat:
          type: integer
          description: Who threw.
          minimum: 1
          maximum: 6
        dice:
          type: array
          description: One or two dice.
          items:
            type: integer
            description: What a die shows.
            minimum: 1
            maximum: 6
        purpose:
          $ref: "#/components/schemas/ThrowPurpose"
    LastingNews:
      type: object
      description: What a news card changes until the next news is drawn. The bank always lends on plots as printed.
      properties:
        sharePrices:
          $ref: "#/components/schemas/NewsScale"
          description: What buyers pay for shares.
        plotPrices:
          $ref: "#/components/schemas/NewsScale"
          description: What buyers pay for plots.
        buildingPrices:
          $ref: "#/components/schemas/NewsScale"
          description: What builders pay.
        rent:
          $ref: "#/components/schemas/NewsScale"
          description: All rent.
        dividends:
          $ref: "#/components/schemas/NewsScale"
          description: Dividends, from the bank and between players.
        bankDividends:
          $ref: "#/components/schemas/NewsScale"
          description: Dividends from the bank, in place of `dividends`.
        notes:
          $ref: "#/components/schemas/NewsScale"
          description: The loan and the repayment of new notes.
        profit:
          $ref: "#/components/schemas/NewsScale"
          description: What `profit` effects pay.
        shareBuyBacks:
          type: integer
          description: What the bank pays for shares, as a percentage of the printed buy-back, or as `buyBacksOf` says.
          minimum: 1
          maximum: 1000
        plotBuyBacks:
          type: integer
          description: What the bank pays for plots, as a percentage of the printed buy-back, or as `buyBacksOf` says.
          minimum: 1
          maximum: 1000
        buyBacksOf:
          type: string
          description: Those two are percentages of the printed price, a plot’s with its building. What prints no price or no buy-back is not affected.
          enum:
            - price
        onlyPlots:
          $ref: "#/components/schemas/NewsPlots"
          description: "`plotPrices`, `plotBuyBacks` and `rent` hold only for these."
        secondDie:
          type: string
          description: Car owners move with one die.
          enum:
            - suspended
        moveDice:
          type: string
          description: Everybody moves by `one` die, by `two`, by the `lower` or the `higher` of two, or by the usual throw `doubled`.
          enum:
            - one
            - two
            - lower
            - higher
            - doubled
        forcedSales:
          type: string
          description: Nobody may demand a sale.
          enum:
            - suspended
        profitDice:
          type: string
          description: Only the lower die counts for profit.
          enum:
            - lower
        sharedSquares:
          type: array
          description: Squares whose effects hold for every player.
          items:
            type: integer
            description: A square.
            minimum: 1
            maximum: 200
          minItems: 0
          maxItems: 200
        closedSquares:
          type: array
          description: Squares with no rent, no effects, no bank and no building.
          items:
            type: integer
            description: A square.
            minimum: 1
            maximum: 200
          minItems: 1
          maxItems: 200
        headOffice:
          type: string
          description: Closes every square of the head office.
          enum:
            - closed
        whenClosed:
          type: array
          description: What a landing on a closed square sets off instead.
          items:
            $ref: "#/components/schemas/Effect"
          minItems: 0
          maxItems: 12
      additionalProperties: false
      examples:
        - rent: 200
          onlyPlots:
            kinds:
              - residential
            built: true
          bankDividends: 200
          sharedSquares:
            - 6
        - sharePrices: 50
          shareBuyBacks: 50
          plotPrices: 50
          plotBuyBacks: 50
          dividends: suspended
          profitDice: lower
        - sharePrices: suspended
          shareBuyBacks: 120
          plotBuyBacks: 100
          buyBacksOf: price
        - buildingPrices: suspended
          plotPrices: suspended
          forcedSales: suspended
        - moveDice: lower
          profit: 50
        - secondDie: suspended
          notes: suspended
        - closedSquares:
            - 11
          headOffice: closed
          whenClosed:
            - type: move-to
              square: 1
              draw: false
    LeaveCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - leave
      description: "In the lobby: gives up the seat and its token."
      required:
        - type
      additionalProperties: false
      examples:
        - type: leave
    LedgerEntry:
      type: object
      description: A transfer between two accounts.
      required:
        - version
        - from
        - to
        - amount
        - reason
        - rule
        - at
        - round
      properties:
        version:
          type: integer
          description: The version of its `money-moved` event.
          minimum: 1
        from:
          $ref: "#/components/schemas/Account"
        to:
          $ref: "#/components/schemas/Account"
        amount:
          type: integer
          description: The sum that moves. Never zero.
          format: int64
          minimum: 0
        reason:
          $ref: "#/components/schemas/Reason"
        rule:
          $ref: "#/components/schemas/Rule"
        square:
          type: integer
          description: The plot or the square that it is about.
          minimum: 1
        card:
          type: string
          description: The card that caused it.
        share:
          type: string
          description: The share that it is about.
        bond:
          type: integer
          description: The bond that it is about.
          minimum: 1
        at:
          type: string
          description: When it was made.
          format: date-time
        round:
          type: integer
          description: The round that it was made in. The starting cash comes in round 0.
          minimum: 0
        balance:
          type: integer
          description: "With `?account=`: that account’s balance after the transfer."
          format: int64
    LedgerPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: Transfers, the earliest first.
          items:
            $ref: "#/components/schemas/LedgerEntry"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    LoanTakenOverEvent:
      type: object
      description: The syndicate redeemed a member’s plot. The mortgage comes back at winding-up.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - loan-taken-over
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - square
            - loan
            - redemption
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            square:
              type: integer
              description: The plot.
              minimum: 1
            loan:
              type: integer
              description: What the bank lent.
              format: int64
              minimum: 0
            redemption:
              type:
                - integer
                - "null"
              description: What lifts the mortgage. Null if nothing can.
              format: int64
              minimum: 0
      examples:
        - version: 49
          type: loan-taken-over
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            square: 3
            loan: 1000
            redemption: 1100
          hash: 7df0db570ae273ef0b90fba0649685522a52160a710f06a8833390eadbaa9ca0
    LoggedCommand:
      type: object
      description: "A command as the log records it: any that can be posted, a join, entropy, a new token, or one of the clock’s."
      oneOf:
        - $ref: "#/components/schemas/RollCommand"
        - $ref: "#/components/schemas/EndTurnCommand"
        - $ref: "#/components/schemas/PassCommand"
        - $ref: "#/components/schemas/ChooseCommand"
        - $ref: "#/components/schemas/BuyBondCommand"
        - $ref: "#/components/schemas/TakeNoteCommand"
        - $ref: "#/components/schemas/JoinSyndicateCommand"
        - $ref: "#/components/schemas/VoteCommand"
        - $ref: "#/components/schemas/EnterDiceCommand"
        - $ref: "#/components/schemas/EnterCardCommand"
        - $ref: "#/components/schemas/BuyCarCommand"
        - $ref: "#/components/schemas/BuyPlotCommand"
        - $ref: "#/components/schemas/BuyShareCommand"
        - $ref: "#/components/schemas/BuildCommand"
        - $ref: "#/components/schemas/DepositCommand"
        - $ref: "#/components/schemas/WithdrawCommand"
        - $ref: "#/components/schemas/RedeemCommand"
        - $ref: "#/components/schemas/DemandSaleCommand"
        - $ref: "#/components/schemas/ProposeSyndicateCommand"
        - $ref: "#/components/schemas/MortgageCommand"
        - $ref: "#/components/schemas/SellPlotCommand"
        - $ref: "#/components/schemas/SellShareCommand"
        - $ref: "#/components/schemas/SellCarCommand"
        - $ref: "#/components/schemas/UseSalaryCommand"
        - $ref: "#/components/schemas/PlayCardCommand"
        - $ref: "#/components/schemas/LeaveCommand"
        - $ref: "#/components/schemas/ResignCommand"
        - $ref: "#/components/schemas/StartCommand"
        - $ref: "#/components/schemas/RemovePlayerCommand"
        - $ref: "#/components/schemas/CancelCommand"
        - $ref: "#/components/schemas/UndoCommand"
        - $ref: "#/components/schemas/FinishCommand"
        - $ref: "#/components/schemas/AdjustMoneyCommand"
        - $ref: "#/components/schemas/AdjustPieceCommand"
        - $ref: "#/components/schemas/AdjustHoldingCommand"
        - $ref: "#/components/schemas/PauseCommand"
        - $ref: "#/components/schemas/ResumeCommand"
        - $ref: "#/components/schemas/StandInCommand"
        - $ref: "#/components/schemas/TakeOverCommand"
        - $ref: "#/components/schemas/JoinCommand"
        - $ref: "#/components/schemas/TimeUpCommand"
        - $ref: "#/components/schemas/GiveTimeCommand"
        - $ref: "#/components/schemas/ReplaceSeedCommand"
        - $ref: "#/components/schemas/ReplaceTokenCommand"
        - $ref: "#/components/schemas/ReissueTokenCommand"
        - $ref: "#/components/schemas/AddEntropyCommand"
      discriminator:
        propertyName: type
        mapping:
          roll: "#/components/schemas/RollCommand"
          end-turn: "#/components/schemas/EndTurnCommand"
          pass: "#/components/schemas/PassCommand"
          choose: "#/components/schemas/ChooseCommand"
          buy-bond: "#/components/schemas/BuyBondCommand"
          take-note: "#/components/schemas/TakeNoteCommand"
          join-syndicate: "#/components/schemas/JoinSyndicateCommand"
          vote: "#/components/schemas/VoteCommand"
          enter-dice: "#/components/schemas/EnterDiceCommand"
          enter-card: "#/components/schemas/EnterCardCommand"
          buy-car: "#/components/schemas/BuyCarCommand"
          buy-plot: "#/components/schemas/BuyPlotCommand"
          buy-share: "#/components/schemas/BuyShareCommand"
          build: "#/components/schemas/BuildCommand"
          deposit: "#/components/schemas/DepositCommand"
          withdraw: "#/components/schemas/WithdrawCommand"
          redeem: "#/components/schemas/RedeemCommand"
          demand-sale: "#/components/schemas/DemandSaleCommand"
          propose-syndicate: "#/components/schemas/ProposeSyndicateCommand"
          mortgage: "#/components/schemas/MortgageCommand"
          sell-plot: "#/components/schemas/SellPlotCommand"
          sell-share: "#/components/schemas/SellShareCommand"
          sell-car: "#/components/schemas/SellCarCommand"
          use-salary: "#/components/schemas/UseSalaryCommand"
          play-card: "#/components/schemas/PlayCardCommand"
          leave: "#/components/schemas/LeaveCommand"
          resign: "#/components/schemas/ResignCommand"
          start: "#/components/schemas/StartCommand"
          remove-player: "#/components/schemas/RemovePlayerCommand"
          cancel: "#/components/schemas/CancelCommand"
          undo: "#/components/schemas/UndoCommand"
          finish: "#/components/schemas/FinishCommand"
          adjust-money: "#/components/schemas/AdjustMoneyCommand"
          adjust-piece: "#/components/schemas/AdjustPieceCommand"
          adjust-holding: "#/components/schemas/AdjustHoldingCommand"
          pause: "#/components/schemas/PauseCommand"
          resume: "#/components/schemas/ResumeCommand"
          stand-in: "#/components/schemas/StandInCommand"
          take-over: "#/components/schemas/TakeOverCommand"
          join: "#/components/schemas/JoinCommand"
          time-up: "#/components/schemas/TimeUpCommand"
          give-time: "#/components/schemas/GiveTimeCommand"
          replace-seed: "#/components/schemas/ReplaceSeedCommand"
          replace-token: "#/components/schemas/ReplaceTokenCommand"
          reissue-token: "#/components/schemas/ReissueTokenCommand"
          add-entropy: "#/components/schemas/AddEntropyCommand"
    LoseBuildingEffect:
      type: object
      description: The player gives up a building of their choice, unpaid.
      required:
        - type
      properties:
        type:
          type: string
          const: lose-building
      additionalProperties: false
      examples:
        - type: lose-building
    LoseCarEffect:
      type: object
      description: The player’s car returns to the bank, unpaid.
      required:
        - type
      properties:
        type:
          type: string
          const: lose-car
      additionalProperties: false
      examples:
        - type: lose-car
    LoseShareEffect:
      type: object
      description: The player gives up a share of their choice, unpaid.
      required:
        - type
      properties:
        type:
          type: string
          const: lose-share
      additionalProperties: false
      examples:
        - type: lose-share
    LotThrow:
      type: object
      description: One candidate’s throw for the post of director.
      required:
        - purpose
        - type
        - seat
        - count
        - waiting
        - leaders
        - best
      properties:
        purpose:
          type: string
          enum:
            - lot
        type:
          type: string
          description: The kind of step.
          enum:
            - throw
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        count:
          type: integer
          description: How many dice.
          enum:
            - 1
            - 2
        waiting:
          type: array
          description: Those who have yet to throw.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
        leaders:
          type: array
          description: Those who threw `best`.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
        best:
          type: integer
          description: The highest throw so far.
          minimum: 0
    ManualEffect:
      type: object
      description: Play halts while the banker applies the text with `adjust` commands. Only table games can use the edition.
      required:
        - type
      properties:
        type:
          type: string
          const: manual
      additionalProperties: false
      examples:
        - type: manual
    MemberCreditedEvent:
      type: object
      description: What a member’s own plot or car brings the syndicate was booked, to be paid back at winding-up.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - member-credited
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - amount
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            amount:
              type: integer
              description: The sum. It is negative where the syndicate had more in the plot than it brought.
              format: int64
      examples:
        - version: 43
          type: member-credited
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            amount: 1000
          hash: 85f85ce124423684e8a2d8585cbbed76aeac61614f017d242b373ec71d64aad0
    MemberResignedEvent:
      type: object
      description: A member left a syndicate that goes on. The bank gets that part at winding-up.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - member-resigned
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - director
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            director:
              type: integer
              description: The director from now on.
              minimum: 1
              maximum: 6
      examples:
        - version: 47
          type: member-resigned
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:2
          data:
            seat: 2
            director: 1
          hash: c9ad34e962cc367bf43b4297f087be5eca6eb18a09f05ca622a4de102a32534f
    MerkleProof:
      type: object
      description: A proof as RFC 6962 defines it.
      required:
        - hashes
      properties:
        hashes:
          type: array
          description: The nodes, the lowest first.
          items:
            type: string
            description: The hash of a node.
            pattern: ^[0-9a-f]{64}$
    MissTurnsEffect:
      type: object
      description: The player misses turns.
      required:
        - type
        - turns
      properties:
        type:
          type: string
          const: miss-turns
        turns:
          type: integer
          description: How many.
          minimum: 1
          maximum: 10
      additionalProperties: false
      examples:
        - type: miss-turns
          turns: 1
    Moment:
      type: object
      description: A command that swung the chances.
      required:
        - version
        - round
        - seat
        - kind
        - change
        - text
      properties:
        version:
          type: integer
          description: The version just before the command. Give it as `at` to see the position or the advice.
          minimum: 1
        round:
          type: integer
          description: The round, from 1. It is 0 in the lobby.
          minimum: 0
        seat:
          type: integer
          description: Whose chance it changed.
          minimum: 1
          maximum: 6
        kind:
          type: string
          description: A throw or a card, or else a choice.
          enum:
            - luck
            - mistake
        change:
          type: number
          format: double
          description: What it did to the seat’s chance.
        text:
          type: string
          description: What happened, in the caller’s language.
        better:
          $ref: "#/components/schemas/BetterAction"
    MoneyMovedEvent:
      type: object
      description: Money moved between two accounts. No other event changes a balance.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - money-moved
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - from
            - to
            - amount
            - reason
            - rule
          properties:
            from:
              $ref: "#/components/schemas/Account"
            to:
              $ref: "#/components/schemas/Account"
            amount:
              type: integer
              description: The sum that moves. Never zero.
              format: int64
              minimum: 0
            reason:
              $ref: "#/components/schemas/Reason"
            rule:
              $ref: "#/components/schemas/Rule"
            square:
              type: integer
              description: The plot or the square that it is about.
              minimum: 1
            card:
              type: string
              description: The card that caused it.
            share:
              type: string
              description: The share that it is about.
            bond:
              type: integer
              description: The bond that it is about.
              minimum: 1
            reverses:
              type: integer
              description: "On an undo: the version of the transfer that is taken back."
              minimum: 1
      examples:
        - version: 10
          type: money-moved
          at: "2030-01-01T12:00:00.000Z"
          actor: host
          data:
            from: bank
            to: seat:1:cash
            amount: 13750
            reason: starting-cash
            rule: G3
          hash: 20e30a7772303c7c31d2f21d69e80877272e3257bb02976cc35794e78a6274a0
    Mortgage:
      type: object
      description: A loan on a plot.
      required:
        - loan
        - redemption
      properties:
        loan:
          type: integer
          description: What the bank lent.
          format: int64
          minimum: 0
        redemption:
          type:
            - integer
            - "null"
          description: What lifts the mortgage. Null if nothing can.
          format: int64
          minimum: 0
    MortgageCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        square:
          type: integer
          description: The plot's square.
          minimum: 1
          maximum: 9007199254740991
        type:
          type: string
          description: Which command this is.
          enum:
            - mortgage
      description: Borrows on a plot (R5).
      required:
        - square
        - type
      additionalProperties: false
      examples:
        - type: mortgage
          square: 3
    MoveByEffect:
      type: object
      description: The piece goes straight to the square so many steps away.
      required:
        - type
        - steps
      properties:
        type:
          type: string
          const: move-by
        steps:
          type: integer
          description: Negative for backwards.
          minimum: -200
          maximum: 200
        land:
          type: boolean
          description: "False if the move is no landing: no rent, no effects and no lap. True if absent."
        draw:
          type: boolean
          description: False if the landing leaves out the `draw` effects that stand directly on the square.
      additionalProperties: false
      examples:
        - type: move-by
          steps: -2
          land: false
    MoveThrow:
      type: object
      description: A throw to move.
      required:
        - purpose
        - type
        - seat
        - count
      properties:
        purpose:
          type: string
          enum:
            - move
        type:
          type: string
          description: The kind of step.
          enum:
            - throw
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        count:
          type: integer
          description: How many dice.
          enum:
            - 1
            - 2
    MoveToAnyEffect:
      type: object
      description: The piece goes straight to another square, which the player picks.
      required:
        - type
      properties:
        type:
          type: string
          const: move-to-any
        squares:
          type: array
          description: Only one of these.
          items:
            type: integer
            description: A square.
            minimum: 1
            maximum: 200
          minItems: 1
          maxItems: 200
        plots:
          $ref: "#/components/schemas/PlotFilter"
          description: Only a plot, whoever owns it. `{}` is any plot.
        land:
          type: boolean
          description: "False if the move is no landing: no rent, no effects and no lap. True if absent."
        draw:
          type: boolean
          description: False if the landing leaves out the `draw` effects that stand directly on the square.
      additionalProperties: false
      examples:
        - type: move-to-any
          plots:
            built: false
    MoveToEffect:
      type: object
      description: The piece goes straight to a square.
      required:
        - type
        - square
      properties:
        type:
          type: string
          const: move-to
        square:
          type: integer
          description: Where to.
          minimum: 1
          maximum: 200
        land:
          type: boolean
          description: "False if the move is no landing: no rent, no effects and no lap. True if absent."
        draw:
          type: boolean
          description: False if the landing leaves out the `draw` effects that stand directly on the square.
      additionalProperties: false
      examples:
        - type: move-to
          square: 1
          draw: false
    NewClub:
      type: object
      properties:
        name:
          type: string
          description: The club’s name. It must be visible, and have no bidi control.
          minLength: 1
          maxLength: 40
        access:
          type: string
          description: "`public`: anyone who has its id reads its table, its games that are not private, and the members who have played in those. `private` (default): 404 without one of its tokens, and its games are private unless they say otherwise."
          enum:
            - public
            - private
      required:
        - name
      additionalProperties: false
    NewClubGame:
      type: object
      properties:
        name:
          type:
            - string
            - "null"
          description: A name for the game list. It must be visible, and have no bidi control.
          minLength: 1
          maxLength: 40
        access:
          type: string
          description: "`public` (default): listed, anyone reads, joining needs the invite. `open`: anyone joins too. `private`: unlisted, and 404 without one of its tokens."
          enum:
            - public
            - open
            - private
        chance:
          type: string
          description: "`server` (default) throws and draws by a committed seed. `table` waits for real dice and cards."
          enum:
            - server
            - table
        edition:
          type: string
          description: An edition's id. Default `standard`.
          minLength: 1
          maxLength: 64
        end:
          description: Default 150 minutes; 120 rounds if `turnSeconds` is over 900 or, from version 3 of the rules, null; and for a table game no end.
          allOf:
            - $ref: "#/components/schemas/EndOptions"
        turnSeconds:
          type:
            - integer
            - "null"
          description: "The most time for a question, after which the clock answers. A time bank may allow less. Default 300, and for a table game null: none."
          minimum: 1
          maximum: 604800
        botPauseMs:
          type: integer
          description: How long a bot waits before each command, so that people can follow. Default 0, and at a table 2000.
          minimum: 0
          maximum: 60000
        rules:
          description: House rules. The edition’s `houseRules` come before the defaults named here.
          allOf:
            - $ref: "#/components/schemas/HouseRuleOptions"
        rulesVersion:
          type: integer
          description: "The version of the rules, for the life of the game. Default: the newest."
          enum:
            - 1
            - 2
            - 3
        hostControls:
          type: boolean
          description: Lets the host pause, resume and finish, name stand-ins, and replace seat tokens. Default false, and at a table true.
        autoEndTurn:
          type: boolean
          description: A turn ends by itself when nothing is left but selling, mortgaging and resigning. Default false.
        advice:
          type: boolean
          description: Allows `/advice` during play, and `expert` as a stand-in. Default true, and in a rated game false.
        seats:
          type: integer
          description: The size of the table. The game starts by dice when the last seat is taken, unless it is rated. Without it, six can join and the host starts the game.
          minimum: 2
          maximum: 6
        members:
          type: array
          description: The ids of members to seat at once, in this order. Each can add `entropy` before the start, by posting it to the game’s `/players`.
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 0
          maxItems: 6
        season:
          type:
            - string
            - "null"
          description: Any name. Each season has a table of its own, beside that of all games.
          minLength: 1
          maxLength: 40
        rated:
          type: boolean
          description: Whether it counts in the table. Default true with the club token. A member’s token gets 403 for true.
      additionalProperties: false
    NewClubMember:
      type: object
      properties:
        name:
          type: string
          description: What the club’s games call the person. Two members may have the same name.
          minLength: 1
          maxLength: 40
        ref:
          type:
            - string
            - "null"
          description: Your own id for the person, which only the club token sees. If a member has it already, the answer is 409 `member-exists`, with that `member`.
          minLength: 1
          maxLength: 200
      required:
        - name
      additionalProperties: false
    NewClubToken:
      type: object
      properties:
        member:
          type: string
          description: The id of the member whose token to replace. Without it, the club token.
          minLength: 1
          maxLength: 64
        role:
          type: string
          description: "`watch` gives that holder a token that can only read the club and its games, also as `?token=`. It replaces the holder’s earlier watch token and no other, and dies with the holder’s own token."
          enum:
            - watch
        keep:
          type: boolean
          description: "With a member’s own token: adds a token for another device, and ends none. A member has at most 10. The organiser counts as having seen it if the organiser has seen the token that asks."
      additionalProperties: false
    NewFork:
      type: object
      properties:
        at:
          type: integer
          description: "The version to play on from, rounded down to a whole command. Default: the latest."
          minimum: 0
          maximum: 9007199254740991
        name:
          type:
            - string
            - "null"
          description: "A name of its own, or null for none. Default: the parent’s."
          minLength: 1
          maxLength: 40
        access:
          type: string
          description: "At least as strict as the parent’s: `open`, then `public`, then `private`."
          enum:
            - public
            - open
            - private
        paused:
          type: boolean
          description: Opens it paused, so that its tokens can be handed out first. It then has `hostControls`.
      additionalProperties: false
    NewGame:
      type: object
      properties:
        name:
          type:
            - string
            - "null"
          description: A name for the game list. It must be visible, and have no bidi control.
          minLength: 1
          maxLength: 40
        access:
          type: string
          description: "`public` (default): listed, anyone reads, joining needs the invite. `open`: anyone joins too. `private`: unlisted, and 404 without one of its tokens."
          enum:
            - public
            - open
            - private
        chance:
          type: string
          description: "`server` (default) throws and draws by a committed seed. `table` waits for real dice and cards."
          enum:
            - server
            - table
        edition:
          type: string
          description: An edition's id. Default `standard`.
          minLength: 1
          maxLength: 64
        end:
          description: Default 150 minutes; 120 rounds if `turnSeconds` is over 900 or, from version 3 of the rules, null; and for a table game no end.
          allOf:
            - $ref: "#/components/schemas/EndOptions"
        turnSeconds:
          type:
            - integer
            - "null"
          description: "The most time for a question, after which the clock answers. A time bank may allow less. Default 300, and for a table game null: none."
          minimum: 1
          maximum: 604800
        botPauseMs:
          type: integer
          description: How long a bot waits before each command, so that people can follow. Default 0, and at a table 2000.
          minimum: 0
          maximum: 60000
        rules:
          description: House rules. The edition’s `houseRules` come before the defaults named here.
          allOf:
            - $ref: "#/components/schemas/HouseRuleOptions"
        rulesVersion:
          type: integer
          description: "The version of the rules, for the life of the game. Default: the newest."
          enum:
            - 1
            - 2
            - 3
        hostControls:
          type: boolean
          description: Lets the host pause, resume and finish, name stand-ins, and replace seat tokens. Default false, and at a table true.
        autoEndTurn:
          type: boolean
          description: A turn ends by itself when nothing is left but selling, mortgaging and resigning. Default false.
        advice:
          type: boolean
          description: Allows `/advice` during play, and `expert` as a stand-in. Default true, and in a rated game false.
        seats:
          type: integer
          description: The size of the table. The game starts by dice when the last seat is taken, unless it is rated. Without it, six can join and the host starts the game.
          minimum: 2
          maximum: 6
      additionalProperties: false
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          description: Trimmed and normalised (NFC), visible, with no bidi control, and unlike the others in the game to look at, whatever its case. It is required, except with a member’s token, where the member’s own name is used instead.
          minLength: 1
          maxLength: 40
        entropy:
          type: string
          description: Any line of text. It is mixed into every die and card, so the server cannot have picked a seed to suit itself.
          minLength: 0
          maxLength: 128
        bot:
          type: string
          description: Seats a bot. Needs the host token.
          enum:
            - random
            - cautious
            - investor
            - expert
      additionalProperties: false
    NewRematch:
      type: object
      properties:
        rated:
          type: boolean
          description: With the club token it defaults to that of the game before. Any other token gets 403 for true.
        seats:
          type: integer
          description: "The size of the table. Default: the `seats` of the game before, if it had any."
          minimum: 2
          maximum: 6
      description: A rematch has the other options of the game before it.
      additionalProperties: false
    NewToken:
      type: object
      properties:
        role:
          type: string
          description: Which kind of token to replace.
          enum:
            - host
            - invite
            - watch
            - seat
        seat:
          type: integer
          description: "With the role `seat`: which one. Default: your own."
          minimum: 1
          maximum: 6
      required:
        - role
      additionalProperties: false
    NewWebhook:
      type: object
      properties:
        url:
          type: string
          description: "Where to POST the items: an http or https URL on a host that the operator allows."
          minLength: 1
          maxLength: 2000
        types:
          type: array
          description: "Only items of these types, and `feed-restored`. Default: all."
          items:
            type: string
            enum:
              - game-created
              - game-started
              - your-turn
              - game-finished
              - game-cancelled
              - feed-restored
              - rematch-opened
          minItems: 1
          maxItems: 7
        after:
          type: integer
          description: "Begin after this position, such as a disabled webhook's. Default: where the feed ends now."
          minimum: 0
          maximum: 9007199254740991
      required:
        - url
      additionalProperties: false
    NewWebhookSecret:
      type: object
      properties: {}
      description: The service chooses the secret, and takes no options.
      additionalProperties: false
    NewsEndedEvent:
      type: object
      description: The news in force ended, because the next was drawn.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - news-ended
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - card
          properties:
            card:
              type: string
              description: The id of a card of the edition.
      examples:
        - version: 31
          type: news-ended
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:2
          data:
            card: good-times
          hash: bdda79313d2e5bdd9c08c4ff8117ee7f7b419d11885bfb10f660bb1445158f57
    NewsPlots:
      type: object
      description: The plots that meet every field given.
      properties:
        groups:
          type: array
          description: Only in these groups.
          items:
            type: string
            description: A group.
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            maxLength: 40
          minItems: 1
          maxItems: 40
        kinds:
          type: array
          description: Only in groups of these kinds.
          items:
            type: string
            description: A kind.
            enum:
              - residential
              - business
              - industrial
              - other
          minItems: 1
          maxItems: 4
        squares:
          type: array
          description: Only on these squares.
          items:
            type: integer
            description: A plot.
            minimum: 1
            maximum: 200
          minItems: 1
          maxItems: 200
        built:
          type: boolean
          description: Only built plots, or only unbuilt ones.
      additionalProperties: false
    NewsScale:
      description: A percentage of the printed amount, or no such business at all.
      oneOf:
        - type: integer
          description: 100 changes nothing.
          minimum: 1
          maximum: 1000
        - type: string
          description: Stops purchases and payments, never sales.
          enum:
            - suspended
    NewsStartedEvent:
      type: object
      description: A lasting news card came into force.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - news-started
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - card
          properties:
            card:
              type: string
              description: The id of a card of the edition.
      examples:
        - version: 22
          type: news-started
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            card: good-times
          hash: 7c2bdf2f492317f8e179761122707dfcaaf9d2e01bf841c5c86af91e8fccadbc
    NoteClosedEvent:
      type: object
      description: A note is no longer owed.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - note-closed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - cause
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            cause:
              type: string
              description: Why.
              enum:
                - repaid
                - lapsed
      examples:
        - version: 38
          type: note-closed
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            cause: lapsed
          hash: fda17a55662de64ba249f6f276540f13997494fdfef3817aec5612f86dd064c4
    NoteEffect:
      type: object
      description: The player’s note falls due; a player without one is offered one.
      required:
        - type
      properties:
        type:
          type: string
          const: note
      additionalProperties: false
      examples:
        - type: note
    NoteOfferQuestion:
      type: object
      description: Answered by `take-note` or `pass`.
      required:
        - kind
        - seat
        - deadline
        - piece
        - loan
        - repayment
      properties:
        kind:
          type: string
          enum:
            - note-offer
        seat:
          type: integer
          description: Who must answer.
          minimum: 1
          maximum: 6
        deadline:
          type:
            - string
            - "null"
          description: When the clock answers instead. Null if it never does.
          format: date-time
        prompt:
          type: string
          description: The question as a sentence in the caller’s language. Always in a game, never in an event or the game list.
        piece:
          type: integer
          description: The piece concerned. It differs from `seat` when a director decides for a member.
          minimum: 1
          maximum: 6
        loan:
          type: integer
          description: What is lent.
          format: int64
          minimum: 0
        repayment:
          type: integer
          description: What will fall due.
          format: int64
          minimum: 0
      examples:
        - kind: note-offer
          seat: 1
          piece: 1
          loan: 10000
          repayment: 11000
          deadline: "2030-01-01T12:05:00.000Z"
    NoteOfferStep:
      type: object
      description: A note is to be offered.
      required:
        - type
        - seat
      properties:
        type:
          type: string
          enum:
            - note-offer
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
    NoteTakenEvent:
      type: object
      description: A note was signed. It falls due when this seat’s piece next lands on a square that offers notes.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - note-taken
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - debtor
            - amount
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            debtor:
              $ref: "#/components/schemas/Purse"
            amount:
              type: integer
              description: What will fall due.
              format: int64
              minimum: 0
      examples:
        - version: 23
          type: note-taken
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            debtor: seat:1
            amount: 11000
          hash: 35106a0eca04039832e06324f132bbdc28f6b7e31007ebd76705a8e2368f5b9d
    OfferDeclinedEvent:
      type: object
      description: An offer was declined.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - offer-declined
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - offer
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            offer:
              type: string
              description: The kind of question.
              enum:
                - bond-offer
                - note-offer
                - syndicate-offer
      examples:
        - version: 34
          type: offer-declined
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:2
          data:
            seat: 2
            offer: note-offer
          hash: 8591e33b02ae75327ba20055205b97c046faa0f85c2edca896514f43c4e79096
    OpenedGame:
      type: object
      description: A new game and its tokens, which are shown only here.
      required:
        - game
        - hostToken
        - inviteToken
        - watchToken
      properties:
        game:
          $ref: "#/components/schemas/Game"
        hostToken:
          type: string
          description: Starts the game and seats bots. In a table game it is the banker’s.
        inviteToken:
          type: string
          description: Lets others join.
        watchToken:
          type: string
          description: Only reads. It also works as `?token=`.
    Opponent:
      type: object
      description: How a member has fared against another.
      required:
        - member
        - name
        - games
        - wins
        - losses
        - ties
      properties:
        member:
          type: string
          description: The id of the opponent.
        name:
          type: string
          description: The member’s name, or the pseudonym of one who is forgotten.
        games:
          type: integer
          description: The finished games that both played.
          minimum: 0
        wins:
          type: integer
          description: Those where the member ranked above this opponent.
          minimum: 0
        losses:
          type: integer
          description: Those where the member ranked below this opponent.
          minimum: 0
        ties:
          type: integer
          description: Those where the two had the same rank.
          minimum: 0
    OptionChosenEvent:
      type: object
      description: One option of a `choose` effect was taken. Its effects follow.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - option-chosen
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - option
            - of
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            option:
              type: integer
              description: Which, from 1.
              minimum: 0
            of:
              type: integer
              description: How many are printed.
              minimum: 0
      examples:
        - version: 24
          type: option-chosen
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            option: 1
            of: 2
          hash: f3ed979ac64884c16b677f6eb300082c88be242b498db452bae9d5fc0c65888d
    OrganisersTokenUsedEvent:
      type: object
      description: This command came with a member’s token that the club’s organiser has seen. The seat’s later ones may have too.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - organisers-token-used
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
      examples:
        - version: 15
          type: organisers-token-used
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
          hash: cbf7119a0650c9b5b7970597927d79ed01f71693dc7df7950596e29799abf52e
    Origin:
      type: object
      description: Where a forked or imported game came from.
      required:
        - kind
        - game
        - version
        - keyKnown
      properties:
        kind:
          type: string
          description: How the log was copied.
          enum:
            - fork
            - import
        game:
          type: string
          description: The id of the game that it was copied from.
        version:
          type: integer
          description: The last version that was copied.
          minimum: 1
        keyKnown:
          type:
            - boolean
            - "null"
          description: "For an import: whether this server knew the key that signed the receipt."
    OutcomeThrow:
      type: object
      description: A throw whose sum settles which effects follow.
      required:
        - purpose
        - type
        - seat
        - count
        - of
      properties:
        purpose:
          type: string
          enum:
            - outcome
        type:
          type: string
          description: The kind of step.
          enum:
            - throw
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        count:
          type: integer
          description: How many dice.
          enum:
            - 1
            - 2
        of:
          $ref: "#/components/schemas/EffectStep"
          description: The `throw` effect.
    PartsSetEvent:
      type: object
      description: The sums were set from which the members’ parts move towards even.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - parts-set
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - putIn
            - way
          properties:
            putIn:
              type: object
              description: By member, the sum that was their own when the director had `way` squares to go. It is shared out as the director goes.
              propertyNames:
                $ref: "#/components/schemas/Purse"
              additionalProperties:
                type: integer
                description: The sum. The director’s is less the salary, so it can be negative.
                format: int64
            way:
              type: integer
              description: The squares that the director then had to go.
              minimum: 0
      examples:
        - version: 37
          type: parts-set
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:2
          data:
            putIn:
              seat:1: 22850
              seat:2: 13750
            way: 26
          hash: 3ebd4608250d75c4d7baa31789c515c1db69baae58a8b2fdd6c0f8c86fcad791
    PassCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - pass
      description: Declines an offer, ends a director's dealings before a member's roll, or serves a turn in jail.
      required:
        - type
      additionalProperties: false
      examples:
        - type: pass
    PauseCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        type:
          type: string
          description: Which command this is.
          enum:
            - pause
      description: "Host, with `hostControls`: stops both clocks and the bots. Moves then get `game-paused`."
      required:
        - type
      additionalProperties: false
      examples:
        - type: pause
    PayDividendsEffect:
      type: object
      description: The player pays the others a percentage of the price of their shares in groups where the player has a plot.
      required:
        - type
        - percent
      properties:
        type:
          type: string
          const: pay-dividends
        percent:
          type: integer
          description: A percentage. The result is rounded down.
          minimum: 0
          maximum: 1000
        of:
          type: string
          description: What it is a percentage of. The `price` if absent.
          enum:
            - price
            - dividend
        shares:
          $ref: "#/components/schemas/ShareFilter"
          description: Only these shares.
        to:
          $ref: "#/components/schemas/EffectPlayers"
          description: Only these are paid.
      additionalProperties: false
      examples:
        - type: pay-dividends
          percent: 100
          of: dividend
          shares:
            bonus: false
          to: left
    PayEachEffect:
      type: object
      description: The player pays each other player.
      required:
        - type
        - sum
      properties:
        type:
          type: string
          const: pay-each
        sum:
          type: integer
          description: To each.
          minimum: 0
          maximum: 10000000
      additionalProperties: false
      examples:
        - type: pay-each
          sum: 100
    PayEffect:
      type: object
      description: The player pays the bank.
      required:
        - type
        - amount
      properties:
        type:
          type: string
          const: pay
        amount:
          $ref: "#/components/schemas/EffectAmount"
        to:
          $ref: "#/components/schemas/EffectPlayers"
          description: Each of these is paid instead.
      additionalProperties: false
      examples:
        - type: pay
          amount:
            percent: 10
            of: cash
            above: 5000
            upTo: 50000
            roundUpTo: 100
    PercentAmount:
      type: object
      description: A part of what the player has.
      required:
        - percent
        - of
      properties:
        percent:
          type: integer
          description: A percentage. The result is rounded down.
          minimum: 0
          maximum: 1000
        of:
          type: string
          description: The cash in hand, or the printed price of the shares.
          enum:
            - cash
            - shares
        above:
          type: integer
          description: Only what lies above this sum counts.
          minimum: 0
          maximum: 10000000
        upTo:
          type: integer
          description: Only what lies below this sum counts.
          minimum: 0
          maximum: 10000000
        roundUpTo:
          type: integer
          description: The result is rounded up to a multiple of this.
          minimum: 1
          maximum: 10000000
      additionalProperties: false
      examples:
        - percent: 10
          of: cash
          above: 5000
          upTo: 50000
          roundUpTo: 100
    PermitUsedEvent:
      type: object
      description: A kept tip was used to build away from the building squares.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - permit-used
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - card
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            card:
              type: string
              description: The id of a card of the edition.
      examples:
        - version: 25
          type: permit-used
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            card: permit
          hash: 3bca423b583b95a1586cf985a6dd6d65e3b15f8558d8141799fa3e5ac8445e5d
    PieceMovedEvent:
      type: object
      description: A piece moved.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - piece-moved
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - from
            - to
            - cause
            - landed
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            from:
              type: integer
              description: Where it stood.
              minimum: 1
            to:
              type: integer
              description: Where it stands now.
              minimum: 1
            cause:
              type: string
              description: What moved it.
              enum:
                - dice
                - card
                - square
                - jail
                - banker
            landed:
              type: boolean
              description: Whether the move counts as a landing, so that the square takes effect.
      examples:
        - version: 20
          type: piece-moved
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            from: 1
            to: 10
            cause: dice
            landed: true
          hash: 5aa269484c69740360f519877a00c7c390fe007f146c24bb5ae1bc2446bca1b7
    PiecePlacedEvent:
      type: object
      description: A piece was put on the start, as a syndicate began or ended.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - piece-placed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - square
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            square:
              type: integer
              description: The number of the square.
              minimum: 1
      examples:
        - version: 34
          type: piece-placed
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:2
          data:
            seat: 1
            square: 1
          hash: 3a83c4d055928b07a0ca1778781427bde90979351b48cc631651b58d508b68f8
    PlayCardCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        card:
          type: string
          description: The card's id in the edition.
          minLength: 1
          maxLength: 64
        type:
          type: string
          description: Which command this is.
          enum:
            - play-card
      description: "In the turn: plays a tip that was kept by a `keep` effect (R9)."
      required:
        - card
        - type
      additionalProperties: false
      examples:
        - type: play-card
          card: bicycle
    Player:
      type: object
      description: A player. A member’s money, shares and bonds are with the syndicate.
      required:
        - seat
        - name
        - member
        - forgotten
        - bot
        - standIn
        - away
        - timeLeft
        - timeRunsOutAt
        - square
        - car
        - laps
        - jailTurns
        - missedTurns
        - keptTips
        - out
        - wealth
        - rank
        - cash
        - deposit
        - note
        - deeds
        - built
        - mortgaged
        - shares
        - bonds
      properties:
        seat:
          type: integer
          description: The player’s seat.
          minimum: 1
          maximum: 6
        name:
          type: string
          description: The player’s name.
        member:
          type:
            - string
            - "null"
          description: The id of the club’s member who holds the seat.
        forgotten:
          type: boolean
          description: Whether the club has forgotten that member. The name is then a pseudonym, and the seat’s tokens are dead.
        bot:
          oneOf:
            - $ref: "#/components/schemas/BotKind"
            - type: "null"
        standIn:
          description: The bot that plays the seat until its player takes over.
          oneOf:
            - $ref: "#/components/schemas/BotKind"
            - type: "null"
        away:
          type: boolean
          description: Whether the clock has answered twice in a row for the player, and now hardly waits for them.
        online:
          type: boolean
          description: "Only on `/live`: whether a stream with this seat’s token is open."
        timeLeft:
          type:
            - integer
            - "null"
          description: The milliseconds in the player’s time bank at `updatedAt`. Null outside play, or if the player has none.
          minimum: 0
        timeRunsOutAt:
          type:
            - string
            - "null"
          description: "While the time bank runs: when it is empty. Count down to this and stop at zero. If null, show `timeLeft`."
          format: date-time
        square:
          type: integer
          description: Where the piece stands.
          minimum: 1
        car:
          type: boolean
          description: Whether the player has a car, and so throws two dice.
        laps:
          type: integer
          description: Completed laps. Nobody draws cards before the first.
          minimum: 0
        jailTurns:
          type: integer
          description: Turns left in jail.
          minimum: 0
        missedTurns:
          type: integer
          description: Turns still to be missed.
          minimum: 0
        keptTips:
          type: array
          description: The tips that the player keeps for later.
          items:
            type: string
            description: The id of a card of the edition.
        out:
          type: boolean
          description: Whether the player is out of the game.
        wealth:
          type: integer
          description: What the player would be scored at now.
          format: int64
        rank:
          type: integer
          description: From 1. Equal wealth shares a rank, and players who are out come last.
          minimum: 0
        cash:
          type: integer
          description: Cash in hand.
          format: int64
          minimum: 0
        deposit:
          type: integer
          description: Money in the bank.
          format: int64
          minimum: 0
        note:
          type: integer
          description: The sum owed on notes.
          format: int64
          minimum: 0
        deeds:
          type: array
          description: The plots owned.
          items:
            type: integer
            description: The number of the square.
            minimum: 1
        built:
          type: array
          description: Those of them that have a building.
          items:
            type: integer
            description: The number of the square.
            minimum: 1
        mortgaged:
          type: array
          description: Those of them that are mortgaged.
          items:
            type: integer
            description: The number of the square.
            minimum: 1
        shares:
          type: array
          description: The shares held.
          items:
            type: string
            description: The id of a share of the edition.
        bonds:
          type: array
          description: The bonds held.
          items:
            type: integer
            description: The number of the bond.
            minimum: 1
    PlayerAwayEvent:
      type: object
      description: The clock answered twice in a row for a player, and now waits only briefly for them.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - player-away
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
      examples:
        - version: 24
          type: player-away
          at: "2030-01-01T12:10:00.000Z"
          actor: clock
          data:
            seat: 1
          hash: 58e31bc6d81e2aba79d42f2143f98aa78c08bb77cb900a6920b9cd588b461304
    PlayerBackEvent:
      type: object
      description: A player for whom the clock had answered sent a command.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - player-back
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
      examples:
        - version: 28
          type: player-back
          at: "2030-01-01T12:10:00.000Z"
          actor: seat:1
          data:
            seat: 1
          hash: a0588622f0f42903b0c39a9dc3e612263bb11ea04668bfef1faf3c82c9a14542
    PlayerEliminatedEvent:
      type: object
      description: A player is out of the game.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - player-eliminated
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - cause
            - order
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            cause:
              type: string
              description: Why. `syndicate` means that it could not pay.
              enum:
                - bankrupt
                - resigned
                - syndicate
            order:
              type: integer
              description: 1 for the first to go out. Those who go out together share a number.
              minimum: 0
      examples:
        - version: 27
          type: player-eliminated
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:2
          data:
            seat: 2
            cause: resigned
            order: 1
          hash: c31d87f39116c2ae18b9fbf597660ed7ac3f492976f52ce4e2b233d2a86fb9eb
    PlayerFreedEvent:
      type: object
      description: A prisoner was freed early.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - player-freed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - cause
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            cause:
              type: string
              description: A throw of doubles, or being put on the start or moved by the banker.
              enum:
                - doubles
                - placement
      examples:
        - version: 20
          type: player-freed
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            cause: doubles
          hash: e03d9d9fb3948ca2ac2192209f8edb17847bda69600d5da91a47ac5ce7342b14
    PlayerJailedEvent:
      type: object
      description: A player was jailed.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - player-jailed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - turns
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            turns:
              type: integer
              description: For how many turns.
              minimum: 0
      examples:
        - version: 22
          type: player-jailed
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            turns: 2
          hash: 2d4b17ffda27234f594a4ebe3337523dc518e1b36a23ff29b5f73ac9f10b8632
    PlayerJoinedEvent:
      type: object
      description: A player took the lowest free seat.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - player-joined
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - name
            - entropy
            - bot
            - square
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            name:
              type: string
              description: The player’s name.
            entropy:
              type: string
              description: What the player adds to the seed. It may be empty.
            bot:
              oneOf:
                - $ref: "#/components/schemas/BotKind"
                - type: "null"
            square:
              type: integer
              description: Where the piece starts.
              minimum: 1
      examples:
        - version: 3
          type: player-joined
          at: "2030-01-01T12:00:00.000Z"
          actor: guest
          data:
            seat: 1
            name: Åse
            entropy: rødgrød
            bot: null
            square: 1
          hash: 053aed70bde46aa1730bb3f2fb2847e3db62fb36bbc0d10bf6c89b6f988c6196
    PlayerLeftEvent:
      type: object
      description: A seat in the lobby became free.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - player-left
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - name
            - removed
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            name:
              type: string
              description: The player’s name.
            removed:
              type: boolean
              description: Whether the host removed the player.
      examples:
        - version: 12
          type: player-left
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:3
          data:
            seat: 3
            name: Cille
            removed: false
          hash: 1e9a17ed45cf6f8fa88f146d3e6a904db9137235f346a40434bec3cb260aeabf
    PlayerPickedEvent:
      type: object
      description: A player picked another for an effect.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - player-picked
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - picked
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            picked:
              type: integer
              description: Who was picked.
              minimum: 1
              maximum: 6
      examples:
        - version: 24
          type: player-picked
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            picked: 3
          hash: 975238670c8a36331c83e07b90c9ede1761d2db454ddf877e45e89b48a373073
    PlayerStanding:
      type: object
      description: A player’s name, rank and wealth.
      required:
        - name
        - seat
        - rank
        - out
        - wealth
        - cash
        - deposit
        - shares
        - bonds
        - plots
        - buildings
        - syndicate
        - receivable
        - liabilities
      properties:
        name:
          type: string
          description: The player’s name.
        seat:
          type: integer
          description: The player’s seat.
          minimum: 1
          maximum: 6
        rank:
          type: integer
          description: From 1. Equal wealth shares a rank, and players who are out come last.
          minimum: 0
        out:
          type: boolean
          description: Whether the player is out of the game.
        wealth:
          type: integer
          description: The sum of the parts below, less `liabilities`.
          format: int64
        cash:
          type: integer
          description: Cash in hand.
          format: int64
          minimum: 0
        deposit:
          type: integer
          description: Money in the bank.
          format: int64
          minimum: 0
        shares:
          type: integer
          description: Shares at their printed price.
          format: int64
          minimum: 0
        bonds:
          type: integer
          description: Bonds at their printed price.
          format: int64
          minimum: 0
        plots:
          type: integer
          description: Plots at their printed price.
          format: int64
          minimum: 0
        buildings:
          type: integer
          description: Buildings at their printed price.
          format: int64
          minimum: 0
        syndicate:
          type: integer
          description: A member’s part of the syndicate’s wealth, and the director’s salary.
          format: int64
        receivable:
          type: integer
          description: What the player is owed of a debt that has halted play.
          format: int64
          minimum: 0
        liabilities:
          type: integer
          description: A note, mortgage loans, and a debt that has halted play.
          format: int64
          minimum: 0
    PlayerState:
      type: object
      description: A player as the log records them.
      required:
        - seat
        - name
        - bot
        - entropy
        - joinedAt
        - square
        - car
        - note
        - laps
        - lapEarned
        - jailTurns
        - missedTurns
        - keptTips
        - outOrder
      properties:
        seat:
          type: integer
          description: The player’s seat.
          minimum: 1
          maximum: 6
        name:
          type: string
          description: The player’s name.
        bot:
          oneOf:
            - $ref: "#/components/schemas/BotKind"
            - type: "null"
        entropy:
          type: string
          description: What the player added to the seed.
        joinedAt:
          type: integer
          description: The version at which the player joined.
          minimum: 1
        square:
          type: integer
          description: Where the piece stands.
          minimum: 1
        car:
          type: boolean
          description: Whether the player has a car, and so throws two dice.
        note:
          description: The note that falls due on this piece’s landing.
          oneOf:
            - type: object
              required:
                - debtor
                - amount
              properties:
                debtor:
                  $ref: "#/components/schemas/Purse"
                amount:
                  type: integer
                  description: The sum owed.
                  format: int64
                  minimum: 0
            - type: "null"
        laps:
          type: integer
          description: Completed laps. Nobody draws cards before the first.
          minimum: 0
        lapEarned:
          type: boolean
          description: Whether the next landing on the start completes a lap.
        jailTurns:
          type: integer
          description: Turns left in jail.
          minimum: 0
        missedTurns:
          type: integer
          description: Turns still to be missed.
          minimum: 0
        keptTips:
          type: array
          description: The tips that the player keeps for later.
          items:
            type: string
            description: The id of a card of the edition.
        outOrder:
          type:
            - integer
            - "null"
          description: 1 for the first to go out. Null while the player is in.
          minimum: 0
    PlotBoughtEvent:
      type: object
      description: A plot was bought from the bank.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - plot-bought
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - owner
            - square
          properties:
            owner:
              $ref: "#/components/schemas/Purse"
            square:
              type: integer
              description: The plot.
              minimum: 1
      examples:
        - version: 19
          type: plot-bought
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            owner: seat:1
            square: 3
          hash: 2e96861bbf08afb149f381c9263caee0eb3c1e1cff7098ac8c31b498b4f5cf4c
    PlotFilter:
      type: object
      description: The plots that meet every field given.
      properties:
        groups:
          type: array
          description: Only in these groups.
          items:
            type: string
            description: A group.
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            maxLength: 40
          minItems: 1
          maxItems: 40
        kinds:
          type: array
          description: Only in groups of these kinds.
          items:
            type: string
            description: A kind.
            enum:
              - residential
              - business
              - industrial
              - other
          minItems: 1
          maxItems: 4
        completeGroup:
          type: boolean
          description: Only inside, or only outside, a group of which the holder has every plot or, for a share, every share.
        wholeGroup:
          type: boolean
          description: Only inside, or only outside, a group of which the holder has every plot and every share.
        squares:
          type: array
          description: Only on these squares.
          items:
            type: integer
            description: A plot.
            minimum: 1
            maximum: 200
          minItems: 1
          maxItems: 200
        built:
          type: boolean
          description: Only built plots, or only unbuilt ones.
      additionalProperties: false
    PlotMortgagedEvent:
      type: object
      description: A plot was mortgaged, and earns no rent.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - plot-mortgaged
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - owner
            - square
            - loan
            - redemption
          properties:
            owner:
              $ref: "#/components/schemas/Purse"
            square:
              type: integer
              description: The plot.
              minimum: 1
            loan:
              type: integer
              description: What the bank lent.
              format: int64
              minimum: 0
            redemption:
              type:
                - integer
                - "null"
              description: What lifts the mortgage. Null if nothing can.
              format: int64
              minimum: 0
      examples:
        - version: 33
          type: plot-mortgaged
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            owner: seat:1
            square: 3
            loan: 1000
            redemption: 1100
          hash: 6b6c8d645e321077591a0f439aa2a381472c19fa726f7241589b3ae6679a7d40
    PlotRedeemedEvent:
      type: object
      description: A mortgage was lifted.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - plot-redeemed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - owner
            - square
          properties:
            owner:
              $ref: "#/components/schemas/Purse"
            square:
              type: integer
              description: The plot.
              minimum: 1
      examples:
        - version: 37
          type: plot-redeemed
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            owner: seat:1
            square: 3
          hash: 2083ab6c81b98d7e9fa8f67be9b0205596648de5ee7b631f737394588b3bc2ad
    PlotResult:
      type: object
      description: What a plot has cost and earned a player.
      required:
        - square
        - held
        - cost
        - earned
        - raised
        - gain
      properties:
        square:
          type: integer
          description: The plot.
          minimum: 1
        held:
          type: boolean
          description: Whether the player, or their syndicate, has it now.
        cost:
          type: integer
          description: What was paid for it, and for a plot’s buildings and redemptions.
          format: int64
          minimum: 0
        earned:
          type: integer
          description: Its rent or dividends.
          format: int64
          minimum: 0
        raised:
          type: integer
          description: What selling or mortgaging it brought.
          format: int64
          minimum: 0
        gain:
          type: integer
          description: All that it has added to the player’s wealth, or taken from it.
          format: int64
    PlotReturnedEvent:
      type: object
      description: A plot went back to the bank, and lost its building and its mortgage.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - plot-returned
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - owner
            - square
            - cause
          properties:
            owner:
              $ref: "#/components/schemas/Purse"
            square:
              type: integer
              description: The plot.
              minimum: 1
            cause:
              type: string
              description: Why. For a `debt` the bank sold it on the owner’s behalf, and `winding-up` ends a syndicate.
              enum:
                - sale
                - forced-sale
                - debt
                - bankruptcy
                - winding-up
      examples:
        - version: 49
          type: plot-returned
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            owner: seat:1
            square: 3
            cause: sale
          hash: ef75dcfc80f327526fbe3cb2dc840357d088a7d81f2d8bdee343192814059a8b
    PlotState:
      type: object
      description: A plot as it lies on the table.
      required:
        - square
        - owner
        - builtBy
        - mortgage
      properties:
        square:
          type: integer
          description: The number of the square.
          minimum: 1
        owner:
          $ref: "#/components/schemas/Holder"
        builtBy:
          description: Who paid for the building, if there is one.
          oneOf:
            - $ref: "#/components/schemas/Purse"
            - type: "null"
        mortgage:
          oneOf:
            - $ref: "#/components/schemas/Mortgage"
            - type: "null"
    PlotThings:
      type: object
      description: Plots, each with its building and its mortgage.
      required:
        - type
      properties:
        type:
          type: string
          const: plot
        groups:
          type: array
          description: Only in these groups.
          items:
            type: string
            description: A group.
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            maxLength: 40
          minItems: 1
          maxItems: 40
        kinds:
          type: array
          description: Only in groups of these kinds.
          items:
            type: string
            description: A kind.
            enum:
              - residential
              - business
              - industrial
              - other
          minItems: 1
          maxItems: 4
        completeGroup:
          type: boolean
          description: Only inside, or only outside, a group of which the holder has every plot or, for a share, every share.
        wholeGroup:
          type: boolean
          description: Only inside, or only outside, a group of which the holder has every plot and every share.
        squares:
          type: array
          description: Only on these squares.
          items:
            type: integer
            description: A plot.
            minimum: 1
            maximum: 200
          minItems: 1
          maxItems: 200
        built:
          type: boolean
          description: Only built plots, or only unbuilt ones.
      additionalProperties: false
      examples:
        - type: plot
          groups:
            - harbour
    PriceAmount:
      type: object
      description: A part of the printed price of some things that the player has.
      required:
        - percent
        - ofPrice
      properties:
        percent:
          type: integer
          description: A percentage. The result is rounded down.
          minimum: 0
          maximum: 1000
        ofPrice:
          $ref: "#/components/schemas/Things"
          description: Which things.
      additionalProperties: false
      examples:
        - percent: 5
          ofPrice:
            type: plot
            groups:
              - harbour
    Problem:
      type: object
      description: An error, as RFC 9457 describes.
      required:
        - type
        - title
        - status
        - code
        - detail
      properties:
        type:
          type: string
          description: "`urn:finans:problem:` and the code."
        title:
          type: string
          description: The code in words.
        status:
          type: integer
          description: The HTTP status.
        code:
          type: string
          description: What went wrong. A code never changes its meaning.
          enum:
            - forbidden
            - not-a-table-game
            - game-not-started
            - game-already-started
            - game-over
            - game-full
            - name-taken
            - already-seated
            - too-much-entropy
            - too-few-players
            - no-such-seat
            - nothing-to-undo
            - event-limit-reached
            - time-is-up
            - not-due
            - game-paused
            - not-paused
            - no-host-controls
            - too-many-controls
            - played-by-bot
            - advice-off
            - nothing-to-take-over
            - first-seat-and-dice
            - player-out
            - not-your-turn
            - wrong-moment
            - director-decides
            - too-many-dealings
            - not-in-bank
            - insufficient-cash
            - insufficient-deposit
            - withdrawal-too-small
            - already-has-car
            - no-car
            - no-such-plot
            - no-such-share
            - no-such-bond
            - no-such-group
            - no-such-option
            - no-such-candidate
            - not-for-sale
            - already-bought
            - suspended-by-news
            - not-owner
            - not-bought-back
            - sale-escapes-debt
            - not-on-building-square
            - already-built
            - cannot-be-built
            - plot-mortgaged
            - not-mortgaged
            - no-loan
            - not-redeemable
            - no-right-to-demand
            - nothing-to-demand
            - syndicate-stands
            - no-more-syndicates
            - no-leader
            - not-eligible
            - no-partners
            - already-proposed
            - syndicate-has-means
            - no-salary
            - wrong-dice
            - card-not-playable
            - no-such-square
            - nothing-to-adjust
            - card-not-in-deck
            - malformed-json
            - malformed-request
            - validation-failed
            - nested-too-deeply
            - token-required
            - unknown-token
            - key-required
            - game-not-found
            - version-not-found
            - edition-not-found
            - club-not-found
            - member-not-found
            - result-not-found
            - route-not-found
            - webhook-not-found
            - method-not-allowed
            - request-timeout
            - stale-version
            - webhooks-off
            - too-many-webhooks
            - game-not-over
            - game-not-finished
            - rematch-exists
            - too-many-tokens
            - member-exists
            - too-many-members
            - body-too-large
            - unsupported-media-type
            - idempotency-key-reused
            - invalid-edition
            - invalid-log
            - rate-limited
            - too-many-listeners
            - headers-too-large
            - internal-error
            - rebuild-failed
            - database-unavailable
            - overloaded
            - shutting-down
            - database-full
        detail:
          type: string
          description: The cause, and what would be allowed, in the caller’s language.
        rule:
          $ref: "#/components/schemas/Rule"
          description: The rule of the game that refused.
        facts:
          $ref: "#/components/schemas/RefusalFacts"
        version:
          type: integer
          description: The current version of the game.
          minimum: 1
        limit:
          type: integer
          description: The limit that was passed.
          minimum: 0
        rematch:
          type: string
          description: "With `rematch-exists`: that game."
        member:
          type: string
          description: "With `member-exists`: the id of the member who has that `ref`."
        errors:
          type: array
          description: "With `validation-failed`: every bad field."
          items:
            $ref: "#/components/schemas/BadField"
        faults:
          type: array
          description: "With `invalid-edition`: every fault."
          items:
            $ref: "#/components/schemas/EditionFault"
        checks:
          type: array
          description: "With `invalid-log`, if the log could be read: the checks of its audit."
          items:
            $ref: "#/components/schemas/AuditCheck"
        failed:
          type: array
          description: "With `rebuild-failed`: the games that keep their old rows. The rebuild stops after 100."
          items:
            type: object
            description: A game.
            required:
              - game
              - cause
            properties:
              game:
                type: string
                description: The id of the game.
              cause:
                type: string
                description: What went wrong.
    ProfitEffect:
      type: object
      description: The player throws two dice, and the bank pays for each pip.
      required:
        - type
        - perPip
      properties:
        type:
          type: string
          const: profit
        perPip:
          type: integer
          description: For each pip.
          minimum: 0
          maximum: 10000000
      additionalProperties: false
      examples:
        - type: profit
          perPip: 500
    ProfitThrow:
      type: object
      description: A throw for the profit.
      required:
        - purpose
        - type
        - seat
        - count
        - perPip
      properties:
        purpose:
          type: string
          enum:
            - profit
        type:
          type: string
          description: The kind of step.
          enum:
            - throw
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        count:
          type: integer
          description: How many dice.
          enum:
            - 1
            - 2
        perPip:
          type: integer
          description: What each pip pays.
          format: int64
          minimum: 0
    Proposal:
      type: object
      description: A syndicate that is being formed.
      required:
        - proposer
        - election
        - members
        - votes
      properties:
        proposer:
          type: integer
          description: Who proposed it.
          minimum: 1
          maximum: 6
        election:
          $ref: "#/components/schemas/Election"
        members:
          type: array
          description: Those who have joined so far.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
        votes:
          type: array
          description: The votes cast so far.
          items:
            type: object
            description: A vote.
            required:
              - seat
              - candidate
            properties:
              seat:
                type: integer
                description: The voter.
                minimum: 1
                maximum: 6
              candidate:
                type: integer
                description: Who got the vote.
                minimum: 1
                maximum: 6
    ProposalDroppedEvent:
      type: object
      description: The proposed syndicate came to nothing.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - proposal-dropped
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - cause
          properties:
            cause:
              type: string
              description: Why.
              enum:
                - too-few-members
                - player-out
                - game-over
      examples:
        - version: 23
          type: proposal-dropped
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:2
          data:
            cause: too-few-members
          hash: 39db0d3afafc2cdf85ee2dc567d2314638cd3c1288147a79e016af3012e06aac
    ProposeSyndicateCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        election:
          type: string
          description: How the director is chosen.
          enum:
            - vote
            - lot
        type:
          type: string
          description: Which command this is.
          enum:
            - propose-syndicate
      description: "Before the roll: proposes a syndicate, and joins it (S1)."
      required:
        - election
        - type
      additionalProperties: false
      examples:
        - type: propose-syndicate
          election: vote
    PublicKey:
      type: object
      description: A key that the service has signed receipts with.
      required:
        - id
        - algorithm
        - publicKey
        - current
        - createdAt
      properties:
        id:
          type: string
          description: The id of the signing key.
        algorithm:
          type: string
          description: The signature scheme.
          enum:
            - Ed25519
        publicKey:
          type: string
          description: The 32 bytes of the Ed25519 public key, in hex.
        current:
          type: boolean
          description: Whether it signs new receipts.
        createdAt:
          type: string
          description: When the service first used it.
          format: date-time
    PublicKeyPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: The keys, the oldest first.
          items:
            $ref: "#/components/schemas/PublicKey"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    PurgeReport:
      type: object
      description: What was purged, or in a dry run would be.
      required:
        - dryRun
        - purged
        - hidden
        - remaining
      properties:
        dryRun:
          type: boolean
          description: Whether nothing was changed.
        purged:
          type: array
          description: The games, in the order in which they ended.
          items:
            type: string
            description: The id of the game.
        hidden:
          type: integer
          description: How many of their forks and imports it hid.
          minimum: 0
        remaining:
          type: integer
          description: How many more games match, beyond the `limit`.
          minimum: 0
    PurgeRequest:
      type: object
      properties:
        endedBefore:
          type: string
          description: Only games that ended before this time, which needs a zone, or before this date in UTC.
        botsOnly:
          type: boolean
          description: Only games that have players, all of whom are bots. Default false.
        dryRun:
          type: boolean
          description: Changes nothing, and says what would be done. Default false.
        limit:
          type: integer
          description: The most games to purge. Default 1000.
          minimum: 1
          maximum: 1000
      required:
        - endedBefore
      additionalProperties: false
    Purse:
      type: string
      description: "Whoever has money of their own: a seat, or the syndicate in its members’ place."
      enum:
        - seat:1
        - seat:2
        - seat:3
        - seat:4
        - seat:5
        - seat:6
        - syndicate
    RaiseMoneyQuestion:
      type: object
      description: A debt has halted play. The player sells, mortgages or withdraws, and it is paid as soon as the cash covers it.
      required:
        - kind
        - seat
        - deadline
        - piece
        - debtor
        - debt
        - shortfall
        - creditor
        - claims
        - reason
      properties:
        kind:
          type: string
          enum:
            - raise-money
        seat:
          type: integer
          description: Who must answer.
          minimum: 1
          maximum: 6
        deadline:
          type:
            - string
            - "null"
          description: When the clock answers instead. Null if it never does.
          format: date-time
        prompt:
          type: string
          description: The question as a sentence in the caller’s language. Always in a game, never in an event or the game list.
        piece:
          type: integer
          description: The piece concerned. It differs from `seat` when a director decides for a member.
          minimum: 1
          maximum: 6
        debtor:
          $ref: "#/components/schemas/Purse"
        debt:
          type: integer
          description: The whole debt.
          format: int64
          minimum: 0
        shortfall:
          type: integer
          description: What is still to be raised.
          format: int64
          minimum: 0
        creditor:
          $ref: "#/components/schemas/Holder"
          description: "The first of `claims`: the only one, unless several players are owed."
        claims:
          type: array
          description: Who is owed what, in the order of payment.
          items:
            $ref: "#/components/schemas/Claim"
        reason:
          $ref: "#/components/schemas/Reason"
      examples:
        - kind: raise-money
          seat: 1
          piece: 1
          debtor: seat:1
          debt: 2000
          shortfall: 1500
          creditor: seat:2
          claims:
            - creditor: seat:2
              amount: 2000
          reason: rent
          deadline: "2030-01-01T12:05:00.000Z"
    Range:
      type: object
      description: How far the command may be varied.
      required:
        - field
        - min
        - max
      properties:
        field:
          type: string
          description: The field of the command. For `dice`, the range holds for each die.
          enum:
            - amount
            - dice
        min:
          type: integer
          description: The least value.
          format: int64
          minimum: 0
        max:
          type: integer
          description: The greatest value.
          format: int64
          minimum: 0
    Reason:
      type: string
      description: Why money moves. `income` and `expense` are what a square or a card says to receive or pay, and an `adjustment` is the banker’s.
      enum:
        - starting-cash
        - car-purchase
        - car-sale
        - plot-purchase
        - plot-sale
        - building-purchase
        - building-sale
        - mortgage
        - redemption
        - share-purchase
        - share-sale
        - bond-purchase
        - bond-sale
        - bond-prize
        - note-loan
        - note-repayment
        - deposit
        - withdrawal
        - interest
        - profit
        - dividend
        - rent
        - income
        - expense
        - estate
        - salary
        - pooling
        - share-out
        - undo
        - adjustment
    RebuildAnswer:
      type: object
      description: What was rebuilt.
      required:
        - games
        - events
      properties:
        games:
          type: integer
          description: How many games.
          minimum: 0
        events:
          type: integer
          description: How many events they hold.
          minimum: 0
    RebuildRequest:
      type: object
      properties:
        game:
          type: string
          description: "A game's id. Default: all games."
          minLength: 1
          maxLength: 64
      additionalProperties: false
    Receipt:
      type: object
      description: The service’s signed word on where a game’s log ended.
      required:
        - game
        - version
        - hash
        - status
        - keyId
        - publicKey
        - signature
      properties:
        game:
          type: string
          description: The id of the game.
        version:
          type: integer
          description: The version of the last event.
          minimum: 1
        hash:
          type: string
          description: The hash of that event.
          pattern: ^[0-9a-f]{64}$
        status:
          $ref: "#/components/schemas/Status"
        keyId:
          type: string
          description: The id of the signing key.
        publicKey:
          type: string
          description: The 32 bytes of the Ed25519 public key, in hex.
        signature:
          type: string
          description: The Ed25519 signature, in hex, of the RFC 8785 form of `game`, `version`, `hash` and `status`.
    ReceiveEffect:
      type: object
      description: The bank pays the player.
      required:
        - type
        - amount
      properties:
        type:
          type: string
          const: receive
        amount:
          $ref: "#/components/schemas/EffectAmount"
        from:
          $ref: "#/components/schemas/EffectPlayers"
          description: Each of these pays instead.
      additionalProperties: false
      examples:
        - type: receive
          amount:
            sum: 1000
          from:
            holding:
              type: bond
              numbers:
                - 1
    RedeemCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        square:
          type: integer
          description: The plot's square.
          minimum: 1
          maximum: 9007199254740991
        type:
          type: string
          description: Which command this is.
          enum:
            - redeem
      description: "Before the roll: pays off a mortgage (R5)."
      required:
        - square
        - type
      additionalProperties: false
      examples:
        - type: redeem
          square: 3
    RefusalFacts:
      type: object
      description: What the `detail` of a refusal was worded from. The examples show which facts each code has.
      properties:
        needs:
          type: string
          description: Who may send the command.
          enum:
            - host
            - seat
            - own-seat
            - clock
        status:
          $ref: "#/components/schemas/Status"
        max:
          type: integer
          description: The limit that is reached.
          minimum: 0
        of:
          type: string
          description: Set when the limit is that on deposits and withdrawals.
          enum:
            - banking
        min:
          type: integer
          description: The least number of players, or the least amount.
          format: int64
          minimum: 0
        name:
          type: string
          description: The name that is taken.
        seats:
          type: array
          description: The seats that are taken.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
        seat:
          type: integer
          description: Who is awaited.
          minimum: 1
          maximum: 6
        awaiting:
          type: string
          description: The kind of the open question.
          enum:
            - roll
            - direct
            - end-turn
            - bond-offer
            - note-offer
            - raise-money
            - choice
            - syndicate-offer
            - vote
            - dice
            - card
        director:
          type: integer
          description: Who decides for the syndicate.
          minimum: 1
          maximum: 6
        square:
          type: integer
          description: Where the piece stands, or the square that was asked for.
          minimum: 1
        needed:
          type: integer
          description: What the command costs.
          format: int64
          minimum: 0
        available:
          type: integer
          description: What there is.
          format: int64
          minimum: 0
        share:
          type: string
          description: The share that was asked for.
        group:
          type: string
          description: The group that was asked for.
        count:
          type: integer
          description: How many bonds there are, or how many dice are awaited.
          minimum: 0
        options:
          type: array
          description: What can be chosen.
          items:
            type: string
            description: An option.
        candidates:
          type: array
          description: Who can be voted for.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
        owner:
          $ref: "#/components/schemas/Holder"
        thing:
          type: string
          description: What it is about.
          enum:
            - car
            - plot
            - share
        card:
          type: string
          description: The news in force.
        cause:
          type: string
          description: What keeps the player out of a syndicate.
          enum:
            - leader
            - in-jail
            - cash
        salary:
          type: integer
          description: The cash that a member needs.
          format: int64
          minimum: 0
        deck:
          $ref: "#/components/schemas/Deck"
    Refused:
      type: object
      description: A dealing that is not allowed now, though others of its kind are.
      required:
        - command
        - code
        - detail
      properties:
        command:
          $ref: "#/components/schemas/Command"
          description: The dealing.
        code:
          type: string
          description: The `code` of the problem that would refuse it.
          enum:
            - forbidden
            - not-a-table-game
            - game-not-started
            - game-already-started
            - game-over
            - game-full
            - name-taken
            - already-seated
            - too-much-entropy
            - too-few-players
            - no-such-seat
            - nothing-to-undo
            - event-limit-reached
            - time-is-up
            - not-due
            - game-paused
            - not-paused
            - no-host-controls
            - too-many-controls
            - played-by-bot
            - advice-off
            - nothing-to-take-over
            - first-seat-and-dice
            - player-out
            - not-your-turn
            - wrong-moment
            - director-decides
            - too-many-dealings
            - not-in-bank
            - insufficient-cash
            - insufficient-deposit
            - withdrawal-too-small
            - already-has-car
            - no-car
            - no-such-plot
            - no-such-share
            - no-such-bond
            - no-such-group
            - no-such-option
            - no-such-candidate
            - not-for-sale
            - already-bought
            - suspended-by-news
            - not-owner
            - not-bought-back
            - sale-escapes-debt
            - not-on-building-square
            - already-built
            - cannot-be-built
            - plot-mortgaged
            - not-mortgaged
            - no-loan
            - not-redeemable
            - no-right-to-demand
            - nothing-to-demand
            - syndicate-stands
            - no-more-syndicates
            - no-leader
            - not-eligible
            - no-partners
            - already-proposed
            - syndicate-has-means
            - no-salary
            - wrong-dice
            - card-not-playable
            - no-such-square
            - nothing-to-adjust
            - card-not-in-deck
        rule:
          $ref: "#/components/schemas/Rule"
        detail:
          type: string
          description: The cause, in the caller’s language.
    RegisterEntry:
      type: object
      description: What happened to a game. Its RFC 8785 form is a leaf of the tree.
      required:
        - type
        - gameHash
        - at
      properties:
        type:
          type: string
          description: A game is `closed` when it ends, and again if that end is undone and it ends anew.
          enum:
            - opened
            - closed
            - purged
            - struck
            - hidden
            - unhidden
        gameHash:
          type: string
          description: The SHA-256 of the game’s id.
          pattern: ^[0-9a-f]{64}$
        game:
          type: string
          description: The id, unless the game is private.
        clubHash:
          type: string
          description: "In a club’s game: the SHA-256 of the club’s id."
          pattern: ^[0-9a-f]{64}$
        club:
          type: string
          description: That id, unless the club or the game is private.
        at:
          type: string
          description: The time of the event at `version`, or else of what the entry tells.
          format: date-time
        version:
          type: integer
          description: The log’s last version at that moment. Only in `opened` and `closed`.
          minimum: 1
        hash:
          type: string
          description: The hash of that event.
          pattern: ^[0-9a-f]{64}$
        rated:
          type: boolean
          description: "In the `opened` entry of a club’s game: whether it counts in the league table."
        seasonHash:
          type: string
          description: "Likewise: the SHA-256 of the club’s id, the game’s id and the season, with a line feed between them."
          pattern: ^[0-9a-f]{64}$
        beforeRegister:
          type: boolean
          description: The game is older than the register, and was entered as it stood then.
          enum:
            - true
    RegisterItem:
      type: object
      description: An entry with its place.
      required:
        - index
        - entry
      properties:
        index:
          type: integer
          description: Its place in the register, from 0.
          minimum: 0
        entry:
          $ref: "#/components/schemas/RegisterEntry"
    RegisterPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: The entries, the oldest first.
          items:
            $ref: "#/components/schemas/RegisterItem"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    ReissueTokenCommand:
      type: object
      description: How the log records that a club’s organiser gave a member a new token.
      required:
        - type
        - seat
      properties:
        type:
          type: string
          enum:
            - reissue-token
        seat:
          type: integer
          description: The player’s seat.
          minimum: 1
          maximum: 6
      examples:
        - type: reissue-token
          seat: 1
    RemovePlayerCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: Whom to remove.
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - remove-player
      description: "Host, in the lobby: frees a seat and ends its token."
      required:
        - seat
        - type
      additionalProperties: false
      examples:
        - type: remove-player
          seat: 2
    RepayNoteEffect:
      type: object
      description: The player’s note, if there is one, falls due.
      required:
        - type
      properties:
        type:
          type: string
          const: repay-note
      additionalProperties: false
      examples:
        - type: repay-note
    ReplaceSeedCommand:
      type: object
      description: The clock gives an unfinished game a new seed, after a restore from a backup.
      required:
        - type
        - seedCommitment
      properties:
        type:
          type: string
          enum:
            - replace-seed
        seedCommitment:
          type: string
          description: The SHA-256 of the new seed.
          pattern: ^[0-9a-f]{64}$
      examples:
        - type: replace-seed
          seedCommitment: c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0
    ReplaceTokenCommand:
      type: object
      description: How the log records a request for a seat’s new token.
      required:
        - type
        - seat
      properties:
        type:
          type: string
          enum:
            - replace-token
        seat:
          type: integer
          description: The player’s seat.
          minimum: 1
          maximum: 6
      examples:
        - type: replace-token
          seat: 2
    ResignCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - resign
      description: "At any moment of play: goes out as by a bankruptcy (R14)."
      required:
        - type
      additionalProperties: false
      examples:
        - type: resign
    Restored:
      type: object
      description: The parts of the table that the command had changed, as they were before it.
      properties:
        status:
          $ref: "#/components/schemas/Status"
        round:
          type: integer
          description: The round, from 1. It is 0 in the lobby.
          minimum: 0
        turnSeat:
          type:
            - integer
            - "null"
          description: Whose turn it is. Somebody else may be awaited.
          minimum: 1
          maximum: 6
        turn:
          $ref: "#/components/schemas/Turn"
        players:
          type: array
          description: The players.
          items:
            $ref: "#/components/schemas/PlayerState"
        plots:
          type: array
          description: Every plot.
          items:
            $ref: "#/components/schemas/PlotState"
        shares:
          type: array
          description: Every share.
          items:
            type: object
            description: A share.
            required:
              - id
              - owner
            properties:
              id:
                type: string
                description: The id of a share of the edition.
              owner:
                $ref: "#/components/schemas/Holder"
        bonds:
          type: array
          description: Every bond.
          items:
            type: object
            description: A bond.
            required:
              - number
              - owner
            properties:
              number:
                type: integer
                description: The number of the bond.
                minimum: 1
              owner:
                $ref: "#/components/schemas/Holder"
        decks:
          type: object
          description: The two decks.
          required:
            - news
            - tips
          properties:
            news:
              $ref: "#/components/schemas/DeckState"
            tips:
              $ref: "#/components/schemas/DeckState"
        news:
          type:
            - string
            - "null"
          description: The id of the news card in force.
        proposal:
          oneOf:
            - $ref: "#/components/schemas/Proposal"
            - type: "null"
        syndicate:
          oneOf:
            - $ref: "#/components/schemas/SyndicateState"
            - type: "null"
        syndicatesFormed:
          type: integer
          description: How many syndicates have been formed.
          minimum: 0
        interestEarned:
          type: object
          description: The interest earned so far, by purse.
          propertyNames:
            $ref: "#/components/schemas/Purse"
          additionalProperties:
            type: integer
            description: The sum.
            format: int64
            minimum: 0
        lastDice:
          oneOf:
            - $ref: "#/components/schemas/LastDice"
            - type: "null"
        lastCard:
          oneOf:
            - $ref: "#/components/schemas/LastCard"
            - type: "null"
        ending:
          oneOf:
            - $ref: "#/components/schemas/Ending"
            - type: "null"
    ResumeCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        type:
          type: string
          description: Which command this is.
          enum:
            - resume
      description: "Host, with `hostControls`: ends a pause. The clocks go on with the time that was left."
      required:
        - type
      additionalProperties: false
      examples:
        - type: resume
    Review:
      type: object
      description: Whether a game was won by luck or by skill.
      required:
        - model
        - items
        - moments
        - gifts
        - chart
      properties:
        model:
          type: string
          description: The version of the evaluator. The same model gives the same answer for the same position.
        items:
          type: array
          description: The players, in seat order.
          items:
            $ref: "#/components/schemas/SeatReview"
        moments:
          type: array
          description: The largest swings, the largest first.
          items:
            $ref: "#/components/schemas/Moment"
        gifts:
          type: array
          description: The largest first.
          items:
            $ref: "#/components/schemas/Gift"
        chart:
          type: array
          description: The chances at the start of each turn, and at the end.
          items:
            $ref: "#/components/schemas/ChancesPoint"
    RivalPayments:
      type: object
      description: The rent, dividends and cards between a player and a rival.
      required:
        - rival
        - paid
        - received
      properties:
        rival:
          $ref: "#/components/schemas/Purse"
          description: The other side.
        paid:
          type: integer
          description: What went to the rival.
          format: int64
          minimum: 0
        received:
          type: integer
          description: What came from the rival.
          format: int64
          minimum: 0
    RollAgainEffect:
      type: object
      description: The player throws and moves once more.
      required:
        - type
      properties:
        type:
          type: string
          const: roll-again
        dice:
          type: integer
          description: How many dice. As in a turn if absent.
          enum:
            - 1
            - 2
      additionalProperties: false
      examples:
        - type: roll-again
          dice: 1
    RollCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - roll
      description: Throws for the move, or in jail for doubles.
      required:
        - type
      additionalProperties: false
      examples:
        - type: roll
    RollQuestion:
      type: object
      description: The player may deal, and then sends `roll`.
      required:
        - kind
        - seat
        - deadline
      properties:
        kind:
          type: string
          enum:
            - roll
        seat:
          type: integer
          description: Who must answer.
          minimum: 1
          maximum: 6
        deadline:
          type:
            - string
            - "null"
          description: When the clock answers instead. Null if it never does.
          format: date-time
        prompt:
          type: string
          description: The question as a sentence in the caller’s language. Always in a game, never in an event or the game list.
      examples:
        - kind: roll
          seat: 1
          deadline: "2030-01-01T12:05:00.000Z"
    RollStep:
      type: object
      description: The player is to roll.
      required:
        - type
        - seat
      properties:
        type:
          type: string
          enum:
            - roll
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
        timeLeft:
          type: integer
          description: "If the question was interrupted: the milliseconds that it had left."
          minimum: 0
    RotatedSecret:
      type: object
      description: A webhook’s new secret.
      required:
        - secret
        - previousExpiresAt
      properties:
        secret:
          type: string
          description: "`whsec_` and the key that signs its messages from now on, in base64. It is shown only here."
        previousExpiresAt:
          type: string
          description: Until then, messages are signed with the previous secret too.
          format: date-time
    Rule:
      type: string
      description: "A rule’s id: G for the game in general, R for the booklet’s numbered rules, S for the syndicate, H for a house rule."
      pattern: ^([GRS][0-9]+|H)$
    RulePage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: The rules. All are on one page.
          items:
            $ref: "#/components/schemas/RuleSummary"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    RuleSummary:
      type: object
      description: What a rule is about.
      required:
        - rule
        - text
      properties:
        rule:
          $ref: "#/components/schemas/Rule"
        text:
          type: string
          description: One line with no full stop, in the caller’s language.
    SaleDemandedEvent:
      type: object
      description: A forced sale was demanded. The plots go back to the bank in the events that follow.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - sale-demanded
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - by
            - group
            - squares
          properties:
            by:
              $ref: "#/components/schemas/Purse"
            group:
              type: string
              description: The id of the group.
            squares:
              type: array
              description: The plots that must be sold.
              items:
                type: integer
                description: The number of the square.
                minimum: 1
      examples:
        - version: 19
          type: sale-demanded
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            by: seat:1
            group: harbour
            squares:
              - 7
          hash: e6075f141103c7e87a1aefbe52db89f89cf46a980f843a5ed4380ee1a5356d12
    Screen:
      type: object
      description: All that a caller needs to draw a game at one version.
      required:
        - game
        - you
        - actions
        - controls
        - story
      properties:
        game:
          $ref: "#/components/schemas/Game"
        you:
          $ref: "#/components/schemas/You"
        actions:
          type: array
          description: Every move that would be accepted. The answers to the open question come first.
          items:
            $ref: "#/components/schemas/Action"
        controls:
          type: array
          description: Every other command that would be accepted, such as `pause` and `stand-in`.
          items:
            $ref: "#/components/schemas/Action"
        unavailable:
          type: array
          description: "With `explain`: each kind of dealing that the seat has none of in `actions`."
          items:
            $ref: "#/components/schemas/Unavailable"
        refused:
          type: array
          description: "With `explain`: of the other kinds, each plot, share and group that is left out."
          items:
            $ref: "#/components/schemas/Refused"
        story:
          type: array
          description: The lines since the message before, or since the version that you named.
          items:
            $ref: "#/components/schemas/StoryLine"
        events:
          type: array
          description: "With `include=events`: the events of those lines."
          items:
            $ref: "#/components/schemas/Event"
        chances:
          type: array
          description: "With `include=chances`: the `items` of `/chances` at this version."
          items:
            $ref: "#/components/schemas/SeatChance"
    Season:
      type: object
      description: A season of a club.
      required:
        - season
        - games
      properties:
        season:
          type: string
          description: Its name.
        games:
          type: integer
          description: How many games it has, whatever their status, rated or not.
          minimum: 0
    SeasonPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: The seasons, by name.
          items:
            $ref: "#/components/schemas/Season"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    SeatChance:
      type: object
      description: A seat’s chance of ending first.
      required:
        - seat
        - win
      properties:
        seat:
          type: integer
          description: The player’s seat.
          minimum: 1
          maximum: 6
        win:
          type: number
          format: double
          description: From 0 to 1, if everybody plays well from here. A shared first place is split.
    SeatReview:
      type: object
      description: "`start + luck + play + others + rest = result`, all as chances."
      required:
        - seat
        - start
        - luck
        - play
        - others
        - rest
        - result
      properties:
        seat:
          type: integer
          description: The player’s seat.
          minimum: 1
          maximum: 6
        start:
          type: number
          format: double
          description: The seat’s chance at the start.
        luck:
          type: number
          format: double
          description: "Over all throws and cards: the chance after what came, less the mean over all that could have come."
        play:
          type: number
          format: double
          description: "Over the seat’s decisions: the chance after its choice, less that after the best. Never above zero."
        others:
          type: number
          format: double
          description: What the other seats’ choices gave it or cost it.
        rest:
          type: number
          format: double
          description: What the evaluator cannot explain.
        result:
          type: number
          format: double
          description: The seat’s share of the win.
    SeedReplacedEvent:
      type: object
      description: The game was restored from a backup, and its dice and cards follow from a new seed from here on.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - seed-replaced
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seedCommitment
          properties:
            seedCommitment:
              type: string
              description: The SHA-256 of the new seed.
              pattern: ^[0-9a-f]{64}$
      examples:
        - version: 19
          type: seed-replaced
          at: "2030-01-01T12:00:00.000Z"
          actor: clock
          data:
            seedCommitment: c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0
          hash: 8f6bd4806520aff63214f54626692f096bf204f8b75f7ed900883c34085d8b7a
    SellCarCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - sell-car
      description: Sells the car, where the house rule `carBuyBack` allows.
      required:
        - type
      additionalProperties: false
      examples:
        - type: sell-car
    SellPlotCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        square:
          type: integer
          description: The plot's square.
          minimum: 1
          maximum: 9007199254740991
        type:
          type: string
          description: Which command this is.
          enum:
            - sell-plot
      description: Sells a plot back to the bank (R5).
      required:
        - square
        - type
      additionalProperties: false
      examples:
        - type: sell-plot
          square: 3
    SellShareCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        share:
          type: string
          description: The share's id in the edition.
          minLength: 1
          maxLength: 64
        type:
          type: string
          description: Which command this is.
          enum:
            - sell-share
      description: Sells a share back to the bank (R5).
      required:
        - share
        - type
      additionalProperties: false
      examples:
        - type: sell-share
          share: ferry
    Share:
      type: object
      description: A share and its owner.
      required:
        - share
        - owner
      properties:
        share:
          type: string
          description: The id of a share of the edition.
        owner:
          $ref: "#/components/schemas/Holder"
    ShareBoughtEvent:
      type: object
      description: A share was bought from the bank.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - share-bought
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - owner
            - share
          properties:
            owner:
              $ref: "#/components/schemas/Purse"
            share:
              type: string
              description: The id of a share of the edition.
      examples:
        - version: 23
          type: share-bought
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            owner: seat:1
            share: ferry
          hash: 7260da41dedaa3788b100c414973ccd6badfbc8a8d7aaeaec9216a01e7286cef
    ShareFilter:
      type: object
      description: The shares that meet every field given.
      properties:
        groups:
          type: array
          description: Only in these groups.
          items:
            type: string
            description: A group.
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            maxLength: 40
          minItems: 1
          maxItems: 40
        kinds:
          type: array
          description: Only in groups of these kinds.
          items:
            type: string
            description: A kind.
            enum:
              - residential
              - business
              - industrial
              - other
          minItems: 1
          maxItems: 4
        completeGroup:
          type: boolean
          description: Only inside, or only outside, a group of which the holder has every plot or, for a share, every share.
        wholeGroup:
          type: boolean
          description: Only inside, or only outside, a group of which the holder has every plot and every share.
        ids:
          type: array
          description: Only these shares.
          items:
            type: string
            description: A share.
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            maxLength: 40
          minItems: 1
          maxItems: 100
        rates:
          type: array
          description: Only those whose dividend is one of these percentages of the price.
          items:
            type: integer
            description: A percentage. The result is rounded down.
            minimum: 0
            maximum: 1000
          minItems: 1
          maxItems: 100
        bonus:
          type: boolean
          description: Only bonus shares, or only the others.
      additionalProperties: false
    ShareGrantedEvent:
      type: object
      description: A bonus share was given for nothing.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - share-granted
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - owner
            - share
          properties:
            owner:
              $ref: "#/components/schemas/Purse"
            share:
              type: string
              description: The id of a share of the edition.
      examples:
        - version: 22
          type: share-granted
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            owner: seat:1
            share: ferry-bonus
          hash: e4d2624adcf515b6ae6eefee8bb292a7c0f2b5c127950ee5e7095d7e1ce8609a
    SharePage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: Every share.
          items:
            $ref: "#/components/schemas/Share"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    ShareResult:
      type: object
      description: What a share has cost and earned a player.
      required:
        - share
        - held
        - cost
        - earned
        - raised
        - gain
      properties:
        share:
          type: string
          description: The id of a share of the edition.
        held:
          type: boolean
          description: Whether the player, or their syndicate, has it now.
        cost:
          type: integer
          description: What was paid for it, and for a plot’s buildings and redemptions.
          format: int64
          minimum: 0
        earned:
          type: integer
          description: Its rent or dividends.
          format: int64
          minimum: 0
        raised:
          type: integer
          description: What selling or mortgaging it brought.
          format: int64
          minimum: 0
        gain:
          type: integer
          description: All that it has added to the player’s wealth, or taken from it.
          format: int64
    ShareReturnedEvent:
      type: object
      description: A share went back to the bank.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - share-returned
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - owner
            - share
            - cause
          properties:
            owner:
              $ref: "#/components/schemas/Purse"
            share:
              type: string
              description: The id of a share of the edition.
            cause:
              type: string
              description: Why. For a `debt` the bank sold it on the owner’s behalf, and `winding-up` ends a syndicate.
              enum:
                - sale
                - forced-sale
                - debt
                - bankruptcy
                - winding-up
                - lost
      examples:
        - version: 53
          type: share-returned
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            owner: seat:1
            share: ferry
            cause: sale
          hash: 10f41bb95112101e60700247957c4f06f3cbfb87be4b0edbb4321cc7f5f07dbe
    ShareThings:
      type: object
      description: Shares.
      required:
        - type
      properties:
        type:
          type: string
          const: share
        groups:
          type: array
          description: Only in these groups.
          items:
            type: string
            description: A group.
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            maxLength: 40
          minItems: 1
          maxItems: 40
        kinds:
          type: array
          description: Only in groups of these kinds.
          items:
            type: string
            description: A kind.
            enum:
              - residential
              - business
              - industrial
              - other
          minItems: 1
          maxItems: 4
        completeGroup:
          type: boolean
          description: Only inside, or only outside, a group of which the holder has every plot or, for a share, every share.
        wholeGroup:
          type: boolean
          description: Only inside, or only outside, a group of which the holder has every plot and every share.
        ids:
          type: array
          description: Only these shares.
          items:
            type: string
            description: A share.
            pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
            maxLength: 40
          minItems: 1
          maxItems: 100
        rates:
          type: array
          description: Only those whose dividend is one of these percentages of the price.
          items:
            type: integer
            description: A percentage. The result is rounded down.
            minimum: 0
            maximum: 1000
          minItems: 1
          maxItems: 100
        bonus:
          type: boolean
          description: Only bonus shares, or only the others.
      additionalProperties: false
      examples:
        - type: share
    Source:
      description: The square or the card that an effect is printed on.
      oneOf:
        - type: object
          description: A square.
          required:
            - square
          properties:
            square:
              type: integer
              description: The number of the square.
              minimum: 1
        - type: object
          description: A card.
          required:
            - card
            - deck
          properties:
            card:
              type: string
              description: The id of a card of the edition.
            deck:
              $ref: "#/components/schemas/Deck"
    Span:
      type: object
      description: "In a table game: the command that an undo would take back."
      required:
        - first
        - last
      properties:
        first:
          type: integer
          description: The version of the command’s first event.
          minimum: 1
        last:
          type: integer
          description: The version of its last.
          minimum: 1
    StandInCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        bot:
          type: string
          description: The bot that plays.
          enum:
            - random
            - cautious
            - investor
            - expert
        seat:
          type: integer
          description: "For the host: whose seat."
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - stand-in
      description: "A player, or the host with `hostControls`: lets a bot play the seat until `take-over`."
      required:
        - bot
        - type
      additionalProperties: false
      examples:
        - type: stand-in
          bot: cautious
    StandInEndedEvent:
      type: object
      description: The player took the seat over again.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - stand-in-ended
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
      examples:
        - version: 28
          type: stand-in-ended
          at: "2030-01-01T12:10:20.000Z"
          actor: seat:2
          data:
            seat: 2
          hash: fc4f4bc32e927551c14312ddaad7619729735e2d45bab3f5fc8ccd4312e3a7cb
    StandInStartedEvent:
      type: object
      description: A bot plays a person’s seat from now on.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - stand-in-started
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - bot
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            bot:
              $ref: "#/components/schemas/BotKind"
      examples:
        - version: 25
          type: stand-in-started
          at: "2030-01-01T12:10:20.000Z"
          actor: seat:2
          data:
            seat: 2
            bot: cautious
          hash: 8e8e4a7820c115c9911bf4259d7c82310dcb3f899649620f35714bbfc666a1f9
    Standing:
      type: object
      description: A player’s rank and wealth.
      required:
        - seat
        - rank
        - out
        - wealth
        - cash
        - deposit
        - shares
        - bonds
        - plots
        - buildings
        - syndicate
        - receivable
        - liabilities
      properties:
        seat:
          type: integer
          description: The player’s seat.
          minimum: 1
          maximum: 6
        rank:
          type: integer
          description: From 1. Equal wealth shares a rank, and players who are out come last.
          minimum: 0
        out:
          type: boolean
          description: Whether the player is out of the game.
        wealth:
          type: integer
          description: The sum of the parts below, less `liabilities`.
          format: int64
        cash:
          type: integer
          description: Cash in hand.
          format: int64
          minimum: 0
        deposit:
          type: integer
          description: Money in the bank.
          format: int64
          minimum: 0
        shares:
          type: integer
          description: Shares at their printed price.
          format: int64
          minimum: 0
        bonds:
          type: integer
          description: Bonds at their printed price.
          format: int64
          minimum: 0
        plots:
          type: integer
          description: Plots at their printed price.
          format: int64
          minimum: 0
        buildings:
          type: integer
          description: Buildings at their printed price.
          format: int64
          minimum: 0
        syndicate:
          type: integer
          description: A member’s part of the syndicate’s wealth, and the director’s salary.
          format: int64
        receivable:
          type: integer
          description: What the player is owed of a debt that has halted play.
          format: int64
          minimum: 0
        liabilities:
          type: integer
          description: A note, mortgage loans, and a debt that has halted play.
          format: int64
          minimum: 0
    StandingPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: The players, by rank.
          items:
            $ref: "#/components/schemas/PlayerStanding"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    StandsOnCondition:
      type: object
      description: Holds if the piece stands on one of some squares.
      required:
        - standsOn
      properties:
        standsOn:
          type: array
          description: The squares.
          items:
            type: integer
            description: A square.
            minimum: 1
            maximum: 200
          minItems: 1
          maxItems: 200
      additionalProperties: false
      examples:
        - standsOn:
            - 10
    StartCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        firstSeat:
          type: integer
          description: "Who begins. Default: the lowest seat."
          minimum: 1
          maximum: 6
        byDice:
          type: boolean
          description: Each player throws one die for the first turn, and ties throw again. Not with `firstSeat`.
        type:
          type: string
          description: Which command this is.
          enum:
            - start
      description: "Host, in the lobby: begins the game."
      required:
        - type
      additionalProperties: false
      examples:
        - type: start
    Statement:
      type: object
      description: Why a player has the wealth that they have.
      required:
        - seat
        - rank
        - out
        - wealth
        - lines
        - plots
        - shares
        - rivals
      properties:
        seat:
          type: integer
          description: The player’s seat.
          minimum: 1
          maximum: 6
        rank:
          type: integer
          description: From 1. Equal wealth shares a rank, and players who are out come last.
          minimum: 0
        out:
          type: boolean
          description: Whether the player is out of the game.
        wealth:
          type: integer
          description: As in the standings, and exactly the sum of `lines`.
          format: int64
        lines:
          type: array
          description: The causes that come to anything but zero.
          items:
            $ref: "#/components/schemas/StatementLine"
        plots:
          type: array
          description: The plots that the player has had, by square.
          items:
            $ref: "#/components/schemas/PlotResult"
        shares:
          type: array
          description: The shares that the player has had.
          items:
            $ref: "#/components/schemas/ShareResult"
        rivals:
          type: array
          description: Every other player, and the syndicate if money has passed.
          items:
            $ref: "#/components/schemas/RivalPayments"
    StatementLine:
      type: object
      description: What one cause has done to a player’s wealth.
      required:
        - cause
        - label
        - amount
      properties:
        cause:
          $ref: "#/components/schemas/Cause"
        label:
          type: string
          description: The cause in the caller’s language.
        amount:
          type: integer
          description: Negative for a loss.
          format: int64
    StatementPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: The players, in seat order.
          items:
            $ref: "#/components/schemas/Statement"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    Status:
      type: string
      description: How far the game has come.
      enum:
        - lobby
        - playing
        - finished
        - cancelled
    Step:
      type: object
      description: Something that remains to be resolved. Only a program that referees a log needs to read these.
      oneOf:
        - $ref: "#/components/schemas/DirectStep"
        - $ref: "#/components/schemas/RollStep"
        - $ref: "#/components/schemas/EndTurnStep"
        - $ref: "#/components/schemas/BondOfferStep"
        - $ref: "#/components/schemas/NoteOfferStep"
        - $ref: "#/components/schemas/SyndicateOfferStep"
        - $ref: "#/components/schemas/VoteStep"
        - $ref: "#/components/schemas/EffectStep"
        - $ref: "#/components/schemas/DebtStep"
        - $ref: "#/components/schemas/ChoiceStep"
        - $ref: "#/components/schemas/DrawStep"
        - $ref: "#/components/schemas/FinishCardStep"
        - $ref: "#/components/schemas/ElectStep"
        - $ref: "#/components/schemas/CountVotesStep"
        - $ref: "#/components/schemas/ThrowStep"
      discriminator:
        propertyName: type
        mapping:
          direct: "#/components/schemas/DirectStep"
          roll: "#/components/schemas/RollStep"
          end-turn: "#/components/schemas/EndTurnStep"
          bond-offer: "#/components/schemas/BondOfferStep"
          note-offer: "#/components/schemas/NoteOfferStep"
          syndicate-offer: "#/components/schemas/SyndicateOfferStep"
          vote: "#/components/schemas/VoteStep"
          effect: "#/components/schemas/EffectStep"
          debt: "#/components/schemas/DebtStep"
          choice: "#/components/schemas/ChoiceStep"
          draw: "#/components/schemas/DrawStep"
          finish-card: "#/components/schemas/FinishCardStep"
          elect: "#/components/schemas/ElectStep"
          count-votes: "#/components/schemas/CountVotesStep"
          throw: "#/components/schemas/ThrowStep"
    StoredEdition:
      type: object
      description: An edition with its id. It can be edited and uploaded as it is.
      required:
        - id
        - hash
        - format
        - name
        - bank
        - startingCash
        - carPrice
        - startSquare
        - profitSquare
        - bonds
        - note
        - syndicate
        - groups
        - squares
        - deeds
        - shares
        - news
        - tips
      properties:
        id:
          type: string
          description: "What to give as a new game’s `edition`: `standard`, or the hash."
        hash:
          type: string
          description: The SHA-256 of the edition’s content. A game is bound to this.
          pattern: ^[0-9a-f]{64}$
        format:
          type: integer
          description: The version of this format.
          enum:
            - 1
        name:
          $ref: "#/components/schemas/EditionName"
        bank:
          type: integer
          description: The bank’s opening balance.
          minimum: 0
          maximum: 10000000
        startingCash:
          type: integer
          description: What each player starts with.
          minimum: 0
          maximum: 1000000
        carPrice:
          type: integer
          description: The price of a car.
          minimum: 0
          maximum: 10000000
        startSquare:
          type: integer
          description: Where pieces start. Every move by dice stops here.
          minimum: 1
          maximum: 200
        profitSquare:
          type: integer
          description: The other square where every move by dice stops. A lap needs a landing on both.
          minimum: 1
          maximum: 200
        bonds:
          type: object
          description: The bonds, numbered from 1.
          required:
            - count
            - price
          properties:
            count:
              type: integer
              description: How many there are.
              minimum: 0
              maximum: 100
            price:
              type: integer
              description: The price of one.
              minimum: 0
              maximum: 10000000
          additionalProperties: false
        note:
          type: object
          description: The note.
          required:
            - loan
            - repayment
          properties:
            loan:
              type: integer
              description: What is lent.
              minimum: 0
              maximum: 10000000
            repayment:
              type: integer
              description: "What falls due: at least the loan."
              minimum: 0
              maximum: 10000000
          additionalProperties: false
        syndicate:
          type: object
          description: The syndicate.
          required:
            - salary
            - laps
          properties:
            salary:
              type: integer
              description: What each other member pays the director.
              minimum: 0
              maximum: 10000000
            laps:
              type: integer
              description: The director’s laps until it ends. With 0, the edition has no syndicate.
              minimum: 0
              maximum: 10
          additionalProperties: false
        groups:
          type: array
          description: The groups of plots and shares.
          items:
            $ref: "#/components/schemas/EditionGroup"
          minItems: 0
          maxItems: 40
        squares:
          type: array
          description: The board, in the order of play.
          items:
            $ref: "#/components/schemas/EditionSquare"
          minItems: 2
          maxItems: 200
        deeds:
          type: array
          description: One deed for each plot.
          items:
            $ref: "#/components/schemas/EditionDeed"
          minItems: 0
          maxItems: 100
        shares:
          type: array
          description: The shares.
          items:
            $ref: "#/components/schemas/EditionShare"
          minItems: 0
          maxItems: 100
        news:
          type: array
          description: The news deck.
          items:
            $ref: "#/components/schemas/EditionCard"
          minItems: 0
          maxItems: 200
        tips:
          type: array
          description: The tips deck.
          items:
            $ref: "#/components/schemas/EditionCard"
          minItems: 0
          maxItems: 200
        description:
          $ref: "#/components/schemas/EditionText"
        jailSquare:
          type: integer
          description: Where prisoners sit. Needed if anything jails.
          minimum: 1
          maximum: 200
        bigShare:
          type: string
          description: The share that gives the right to a forced sale, and lets the others form a syndicate.
          pattern: ^[a-z0-9]+(-[a-z0-9]+)*$
          maxLength: 40
        houseRules:
          $ref: "#/components/schemas/EditionRules"
    StoryLine:
      type: object
      description: An event in words.
      required:
        - version
        - at
        - type
        - actor
        - text
        - minor
        - by
        - undone
      properties:
        version:
          type: integer
          description: The version of the event.
          minimum: 1
        at:
          type: string
          description: The time of the event.
          format: date-time
        type:
          $ref: "#/components/schemas/EventType"
        actor:
          $ref: "#/components/schemas/Actor"
        text:
          type: string
          description: The event as a sentence, in the caller’s language.
        minor:
          type: boolean
          description: Bookkeeping, or something that a line next to it tells in full. Skip these to get the story.
        by:
          type:
            - string
            - "null"
          description: "Who acted for the seat, if not its own player: the clock, a stand-in or the host."
          enum:
            - clock
            - bot
            - host
            - null
        undone:
          type: boolean
          description: Whether the banker has taken this back since. It is then no fact of the game.
        seat:
          type: integer
          description: "With `path`: whose piece it is. A card may move others than the `actor`."
          minimum: 1
          maximum: 6
        path:
          type: array
          description: "For `piece-moved` and `piece-placed`: the squares that the piece goes over, in order, ending where it stops. Empty for a jump."
          items:
            type: integer
            description: The number of the square.
            minimum: 1
    StoryPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: One line for each event, the earliest first.
          items:
            $ref: "#/components/schemas/StoryLine"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    SumAmount:
      type: object
      description: A fixed sum, or a sum for each thing of a kind.
      required:
        - sum
      properties:
        sum:
          type: integer
          description: In kroner.
          minimum: 0
          maximum: 10000000
        per:
          type: string
          description: For each of these that the player has.
          enum:
            - building
            - car
            - share
      additionalProperties: false
      examples:
        - sum: 3000
    SwapShareEffect:
      type: object
      description: The player picks a share of their own and one of another player’s, and the two change hands.
      required:
        - type
        - with
      properties:
        type:
          type: string
          const: swap-share
        with:
          $ref: "#/components/schemas/EffectPlayers"
          description: Whose shares may be taken.
        shares:
          $ref: "#/components/schemas/ShareFilter"
          description: Both must be such shares.
        samePrice:
          type: boolean
          description: Whether both must have the same printed price.
      additionalProperties: false
      examples:
        - type: swap-share
          with: others
          shares:
            ids:
              - herring
              - nets
              - herring-bonus
          samePrice: true
    Syndicate:
      type: object
      description: The syndicate that stands, and what it has.
      required:
        - members
        - director
        - laps
        - cash
        - deposit
        - note
        - deeds
        - built
        - mortgaged
        - shares
        - bonds
        - salary
        - wealth
      properties:
        members:
          type: array
          description: The members, the director included.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
        director:
          type: integer
          description: The member who takes every economic decision.
          minimum: 1
          maximum: 6
        laps:
          type: integer
          description: The director’s laps since the syndicate was formed.
          minimum: 0
        putIn:
          type: object
          description: By member, the sum that was their own when the director had `way` squares to go. It is shared out as the director goes.
          propertyNames:
            $ref: "#/components/schemas/Purse"
          additionalProperties:
            type: integer
            description: The sum. The director’s is less the salary, so it can be negative.
            format: int64
        way:
          type: integer
          description: The squares that the director then had to go.
          minimum: 0
        resigned:
          type: array
          description: Former members, whose parts the bank gets at winding-up.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
        loans:
          type: array
          description: The mortgages that it has redeemed on members’ plots. They come back at winding-up.
          items:
            type: object
            description: A mortgage.
            required:
              - square
              - loan
              - redemption
            properties:
              square:
                type: integer
                description: The plot.
                minimum: 1
              loan:
                type: integer
                description: What the bank lent.
                format: int64
                minimum: 0
              redemption:
                type:
                  - integer
                  - "null"
                description: What lifts the mortgage. Null if nothing can.
                format: int64
                minimum: 0
        credits:
          type: object
          description: What the members’ own plots have brought it, by `seat:N`. They get it back at winding-up.
          propertyNames:
            $ref: "#/components/schemas/Purse"
          additionalProperties:
            type: integer
            description: The sum.
            format: int64
        cash:
          type: integer
          description: Cash in hand.
          format: int64
          minimum: 0
        deposit:
          type: integer
          description: Money in the bank.
          format: int64
          minimum: 0
        note:
          type: integer
          description: The sum owed on notes.
          format: int64
          minimum: 0
        deeds:
          type: array
          description: The plots owned.
          items:
            type: integer
            description: The number of the square.
            minimum: 1
        built:
          type: array
          description: Those of them that have a building.
          items:
            type: integer
            description: The number of the square.
            minimum: 1
        mortgaged:
          type: array
          description: Those of them that are mortgaged.
          items:
            type: integer
            description: The number of the square.
            minimum: 1
        shares:
          type: array
          description: The shares held.
          items:
            type: string
            description: The id of a share of the edition.
        bonds:
          type: array
          description: The bonds held.
          items:
            type: integer
            description: The number of the bond.
            minimum: 1
        salary:
          type: integer
          description: The director’s salary, which the bank holds until the end.
          format: int64
          minimum: 0
        wealth:
          type: integer
          description: What the members share between them.
          format: int64
    SyndicateDissolvedEvent:
      type: object
      description: The syndicate ended.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - syndicate-dissolved
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - cause
          properties:
            cause:
              type: string
              description: The director’s last lap, a member’s resignation, or a debt.
              enum:
                - laps
                - resignation
                - bankrupt
      examples:
        - version: 60
          type: syndicate-dissolved
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            cause: resignation
          hash: 510a4686a3ad6d0e1ac474972583e77186171c3fd9de906754e5d242116eb072
    SyndicateFormedEvent:
      type: object
      description: A syndicate was formed.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - syndicate-formed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - members
            - director
          properties:
            members:
              type: array
              description: The members, the director included.
              items:
                type: integer
                description: A seat.
                minimum: 1
                maximum: 6
            director:
              type: integer
              description: The member who takes every economic decision.
              minimum: 1
              maximum: 6
      examples:
        - version: 29
          type: syndicate-formed
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:2
          data:
            members:
              - 1
              - 2
            director: 1
          hash: 1ec7ff7c411112d73352e03ea782ffd3a45f16fb55ecf679f29b99359e80c44a
    SyndicateJoinedEvent:
      type: object
      description: A player joined the proposed syndicate.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - syndicate-joined
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
      examples:
        - version: 22
          type: syndicate-joined
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:2
          data:
            seat: 2
          hash: 0193ec3f4283e0e22835d5bc74a392e0457995dec1818c20dd6163d2e38c0d74
    SyndicateOfferQuestion:
      type: object
      description: Answered by `join-syndicate` or `pass`.
      required:
        - kind
        - seat
        - deadline
        - proposer
        - election
        - members
        - salary
      properties:
        kind:
          type: string
          enum:
            - syndicate-offer
        seat:
          type: integer
          description: Who must answer.
          minimum: 1
          maximum: 6
        deadline:
          type:
            - string
            - "null"
          description: When the clock answers instead. Null if it never does.
          format: date-time
        prompt:
          type: string
          description: The question as a sentence in the caller’s language. Always in a game, never in an event or the game list.
        proposer:
          type: integer
          description: Who proposed the syndicate.
          minimum: 1
          maximum: 6
        election:
          $ref: "#/components/schemas/Election"
        members:
          type: array
          description: Those who have joined so far.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
        salary:
          type: integer
          description: What each other member pays the director.
          format: int64
          minimum: 0
      examples:
        - kind: syndicate-offer
          seat: 2
          proposer: 1
          election: vote
          members:
            - 1
          salary: 1000
          deadline: "2030-01-01T12:05:00.000Z"
    SyndicateOfferStep:
      type: object
      description: The player is to be asked to join the syndicate.
      required:
        - type
        - seat
      properties:
        type:
          type: string
          enum:
            - syndicate-offer
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
    SyndicateProposedEvent:
      type: object
      description: A player proposed a syndicate, and so joined it.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - syndicate-proposed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - election
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            election:
              $ref: "#/components/schemas/Election"
      examples:
        - version: 19
          type: syndicate-proposed
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            election: vote
          hash: 9f9f9bdd21907d2f798aeb122168ebf5ff24e94d3b384def7b0c477428ee60f1
    SyndicateState:
      type: object
      description: The syndicate that stands.
      required:
        - members
        - director
        - laps
      properties:
        members:
          type: array
          description: The members, the director included.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
        director:
          type: integer
          description: The member who takes every economic decision.
          minimum: 1
          maximum: 6
        laps:
          type: integer
          description: The director’s laps since the syndicate was formed.
          minimum: 0
        putIn:
          type: object
          description: By member, the sum that was their own when the director had `way` squares to go. It is shared out as the director goes.
          propertyNames:
            $ref: "#/components/schemas/Purse"
          additionalProperties:
            type: integer
            description: The sum. The director’s is less the salary, so it can be negative.
            format: int64
        way:
          type: integer
          description: The squares that the director then had to go.
          minimum: 0
        resigned:
          type: array
          description: Former members, whose parts the bank gets at winding-up.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
        loans:
          type: array
          description: The mortgages that it has redeemed on members’ plots. They come back at winding-up.
          items:
            type: object
            description: A mortgage.
            required:
              - square
              - loan
              - redemption
            properties:
              square:
                type: integer
                description: The plot.
                minimum: 1
              loan:
                type: integer
                description: What the bank lent.
                format: int64
                minimum: 0
              redemption:
                type:
                  - integer
                  - "null"
                description: What lifts the mortgage. Null if nothing can.
                format: int64
                minimum: 0
        credits:
          type: object
          description: What the members’ own plots have brought it, by `seat:N`. They get it back at winding-up.
          propertyNames:
            $ref: "#/components/schemas/Purse"
          additionalProperties:
            type: integer
            description: The sum.
            format: int64
    TableLine:
      type: object
      description: What a member’s results add up to.
      required:
        - place
        - member
        - name
        - games
        - wins
        - meanRank
        - wealth
        - rating
      properties:
        place:
          type: integer
          description: From 1. Members with the same `rating` share a place, and the places after it are skipped.
          minimum: 0
        member:
          type: string
          description: The id of the member.
        name:
          type: string
          description: The member’s name, or the pseudonym of one who is forgotten.
        games:
          type: integer
          description: How many they are.
          minimum: 0
        wins:
          type: integer
          description: Those that the member ended in the game and with rank 1, alone or shared.
          minimum: 0
        meanRank:
          type: number
          format: double
          description: The mean of the final ranks, among all players, to two decimals.
        wealth:
          type: integer
          description: The sum of the final wealth.
          format: int64
        rating:
          type: number
          format: double
          description: OpenSkill’s μ − 3σ, to two decimals. It starts at 0, and only other members count as opponents.
    TablePage:
      type: object
      description: One page of a table.
      required:
        - items
        - next
        - through
        - results
      properties:
        items:
          type: array
          description: The members who have a result, the highest rating first.
          items:
            $ref: "#/components/schemas/TableLine"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
        through:
          type:
            - string
            - "null"
          description: "The sort key of the last result that is counted: its `endedAt`, a space, and the first 16 digits of its `gameHash`."
        results:
          type: integer
          description: How many results are counted. Pages that agree on this and on `through` belong together.
          minimum: 0
    TakeEffect:
      type: object
      description: The player gets or buys things, but no building.
      required:
        - type
        - things
      properties:
        type:
          type: string
          const: take
        things:
          $ref: "#/components/schemas/Things"
          description: Which things.
        count:
          $ref: "#/components/schemas/DealCount"
        price:
          $ref: "#/components/schemas/DealPrice"
        from:
          $ref: "#/components/schemas/EffectPlayers"
          description: Whose things. The bank’s if absent.
      additionalProperties: false
      examples:
        - type: take
          things:
            type: share
          from: others
          price: 4000
    TakeNoteCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - take-note
      description: Takes a `note-offer` (R6).
      required:
        - type
      additionalProperties: false
      examples:
        - type: take-note
    TakeOverCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - take-over
      description: Ends a stand-in, or being away.
      required:
        - type
      additionalProperties: false
      examples:
        - type: take-over
    Tally:
      type: object
      description: Counts in this turn, held against the limits.
      required:
        - effects
        - dealings
        - raisings
      properties:
        effects:
          type: integer
          description: Effects obeyed.
          minimum: 0
        dealings:
          type: integer
          description: Dealings, apart from raising money.
          minimum: 0
        raisings:
          type: integer
          description: Dealings to raise money.
          minimum: 0
        bankings:
          type: integer
          description: Deposits and withdrawals among the `dealings`, from version 3 of the rules.
          minimum: 0
    TextAppliedEvent:
      type: object
      description: The banker has applied the text of a `manual` card or square, and play goes on.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - text-applied
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
      examples:
        - version: 37
          type: text-applied
          at: "2030-01-01T12:00:00.000Z"
          actor: host
          data:
            seat: 1
          hash: 4820c1f31446956c9fe2512990b4c5645dd7d29413d7eb2b6729308a2995163c
    ThingType:
      type: string
      description: A kind of holding.
      enum:
        - share
        - plot
        - building
        - bond
    Things:
      description: The things of one type that meet every field given.
      oneOf:
        - $ref: "#/components/schemas/ShareThings"
        - $ref: "#/components/schemas/PlotThings"
        - $ref: "#/components/schemas/BuildingThings"
        - $ref: "#/components/schemas/BondThings"
    ThrowCondition:
      type: object
      description: The player throws, and it holds if the pips are enough.
      required:
        - throwAtLeast
        - dice
      properties:
        throwAtLeast:
          type: integer
          description: The fewest pips that will do.
          minimum: 1
          maximum: 12
        dice:
          type: integer
          description: How many dice.
          enum:
            - 1
            - 2
      additionalProperties: false
      examples:
        - throwAtLeast: 6
          dice: 1
    ThrowEffect:
      type: object
      description: The player throws once, and the sum settles what follows.
      required:
        - type
        - dice
        - outcomes
      properties:
        type:
          type: string
          const: throw
        dice:
          type: integer
          description: How many dice.
          enum:
            - 1
            - 2
        outcomes:
          type: array
          description: No two may share a sum. Nothing follows from a sum that none has.
          items:
            $ref: "#/components/schemas/ThrowOutcome"
          minItems: 0
          maxItems: 12
        doubles:
          type: array
          description: What follows instead if two dice are alike.
          items:
            $ref: "#/components/schemas/Effect"
          minItems: 0
          maxItems: 12
      additionalProperties: false
      examples:
        - type: throw
          dice: 2
          outcomes:
            - from: 2
              to: 5
              effects:
                - type: miss-turns
                  turns: 1
            - from: 9
              to: 12
              effects:
                - type: collect-from-each
                  sum: 500
          doubles:
            - type: roll-again
              dice: 1
    ThrowOutcome:
      type: object
      description: What follows from some sums of a throw.
      required:
        - from
        - to
        - effects
      properties:
        from:
          type: integer
          description: The lowest sum.
          minimum: 1
          maximum: 12
        to:
          type: integer
          description: The highest sum.
          minimum: 1
          maximum: 12
        effects:
          type: array
          description: What follows.
          items:
            $ref: "#/components/schemas/Effect"
          minItems: 0
          maxItems: 12
      additionalProperties: false
    ThrowPurpose:
      type: string
      description: What dice are thrown for. A `condition` or an `outcome` is set by a card or a square, a `lot` picks a director, and `first-turn` who begins.
      enum:
        - move
        - jail-term
        - jail-escape
        - profit
        - bond-draw
        - condition
        - lot
        - first-turn
        - outcome
    ThrowStep:
      type: object
      description: Dice are to be thrown.
      required:
        - type
      properties:
        type:
          type: string
          description: The kind of step.
          enum:
            - throw
      oneOf:
        - $ref: "#/components/schemas/MoveThrow"
        - $ref: "#/components/schemas/JailTermThrow"
        - $ref: "#/components/schemas/JailEscapeThrow"
        - $ref: "#/components/schemas/ProfitThrow"
        - $ref: "#/components/schemas/BondDrawThrow"
        - $ref: "#/components/schemas/ConditionThrow"
        - $ref: "#/components/schemas/OutcomeThrow"
        - $ref: "#/components/schemas/LotThrow"
        - $ref: "#/components/schemas/FirstTurnThrow"
      discriminator:
        propertyName: purpose
        mapping:
          move: "#/components/schemas/MoveThrow"
          jail-term: "#/components/schemas/JailTermThrow"
          jail-escape: "#/components/schemas/JailEscapeThrow"
          profit: "#/components/schemas/ProfitThrow"
          bond-draw: "#/components/schemas/BondDrawThrow"
          condition: "#/components/schemas/ConditionThrow"
          outcome: "#/components/schemas/OutcomeThrow"
          lot: "#/components/schemas/LotThrow"
          first-turn: "#/components/schemas/FirstTurnThrow"
    TimeBanks:
      type: object
      description: The time banks after a command, in a game that has them.
      required:
        - left
        - gained
      properties:
        left:
          type: array
          description: One for each player, in seat order.
          items:
            type:
              - integer
              - "null"
            description: Milliseconds. Null for a player with no bank.
            minimum: 0
        gained:
          type: array
          description: Those who have been awaited in this turn, and so have had its increment.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
    TimeGivenEvent:
      type: object
      description: Time in which the service took no commands was given back to both clocks.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - time-given
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - milliseconds
            - endsAt
            - deadline
          properties:
            milliseconds:
              type: integer
              description: How much.
              minimum: 0
            endsAt:
              type:
                - string
                - "null"
              description: When the minutes are now up, or the lobby is cancelled. Null if there is no such time.
              format: date-time
            deadline:
              type:
                - string
                - "null"
              description: The open question’s new deadline. Null if it has none, or gets its full time again.
              format: date-time
      examples:
        - version: 34
          type: time-given
          at: "2030-01-01T12:10:50.000Z"
          actor: clock
          data:
            milliseconds: 25000
            endsAt: "2030-01-01T14:40:25.000Z"
            deadline: "2030-01-01T12:15:25.000Z"
          hash: 441e909c14d476841056548de3f55028e3bf8b9e5a3ebb6a00a9122a96c32992
    TimeLeft:
      type: object
      description: What the clocks had left when they were stopped.
      required:
        - game
        - question
      properties:
        game:
          type:
            - integer
            - "null"
          description: Milliseconds of playing time. Null if there is no limit.
          minimum: 0
        question:
          type:
            - integer
            - "null"
          description: Milliseconds for the open question. Null if it has no deadline.
          minimum: 0
    TimeUpCommand:
      type: object
      description: The clock ends the game, because the minutes are up.
      required:
        - type
      properties:
        type:
          type: string
          enum:
            - time-up
      examples:
        - type: time-up
    TokenAnswer:
      type: object
      description: A new token, which is shown only here.
      required:
        - token
      properties:
        token:
          type: string
          description: It does what the ones before it did.
    TokenReplacedEvent:
      type: object
      description: The seat got a new token, and its older ones died. The `actor` asked for it.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - token-replaced
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
      examples:
        - version: 31
          type: token-replaced
          at: "2030-01-01T12:10:20.000Z"
          actor: host
          data:
            seat: 2
          hash: 8bfc6689cd4b8a895d1bff2c6d9c5ad9ea087ac5fccb0d3730c484839bcd6f27
    Trial:
      type: object
      description: How an edition plays. Each figure is a total over `games`.
      required:
        - games
        - cutShort
        - failures
        - rounds
        - bankruptcies
        - seats
        - squares
        - deeds
        - shares
        - cards
      properties:
        games:
          type: integer
          description: How many games were played to their end.
          minimum: 0
        cutShort:
          type: boolean
          description: The trial was stopped at 200000 events or 20 seconds.
        failures:
          type: array
          description: Games in which the simulator’s checks of the engine failed.
          items:
            type: object
            description: A failed game.
            required:
              - seed
              - error
            properties:
              seed:
                type: integer
                description: Repeats it in `finans simulate`.
              error:
                type: string
                description: What went wrong, in English.
        rounds:
          type: integer
          description: Rounds played.
          minimum: 0
        bankruptcies:
          type: integer
          description: Games in which somebody went bankrupt.
          minimum: 0
        seats:
          type: array
          description: By seat.
          items:
            type: object
            description: A seat’s results.
            required:
              - seat
              - wins
              - wealth
            properties:
              seat:
                type: integer
                description: The player’s seat.
                minimum: 1
                maximum: 6
              wins:
                type: number
                description: A shared first place is split.
              wealth:
                type: integer
                description: At the ends of the games.
                format: int64
        squares:
          type: array
          description: In the order of play.
          items:
            type: object
            description: A square’s use.
            required:
              - square
              - landings
              - net
            properties:
              square:
                type: integer
                description: The number of the square.
                minimum: 1
              landings:
                type: integer
                description: Landings.
                minimum: 0
              net:
                type: integer
                description: What the bank paid players for it, less what they paid the bank.
                format: int64
        deeds:
          type: array
          description: In the edition’s order.
          items:
            type: object
            description: A deed’s use.
            required:
              - square
              - bought
              - built
              - spent
              - rent
            properties:
              square:
                type: integer
                description: The number of the square.
                minimum: 1
              bought:
                type: integer
                description: How often it was bought.
                minimum: 0
              built:
                type: integer
                description: How often it was built on.
                minimum: 0
              spent:
                type: integer
                description: What players paid for it.
                format: int64
                minimum: 0
              rent:
                type: integer
                description: The rent that it brought in.
                format: int64
                minimum: 0
        shares:
          type: array
          description: In the edition’s order.
          items:
            type: object
            description: A share’s use.
            required:
              - share
              - bought
              - granted
              - spent
              - dividends
            properties:
              share:
                type: string
                description: The id of a share of the edition.
              bought:
                type: integer
                description: How often it was bought.
                minimum: 0
              granted:
                type: integer
                description: How often a card gave it.
                minimum: 0
              spent:
                type: integer
                description: What players paid for it.
                format: int64
                minimum: 0
              dividends:
                type: integer
                description: The dividends that the bank paid on it.
                format: int64
                minimum: 0
        cards:
          type: array
          description: News, then tips.
          items:
            type: object
            description: A card’s use.
            required:
              - card
              - drawn
              - net
            properties:
              card:
                type: string
                description: The id of a card of the edition.
              drawn:
                type: integer
                description: How often it was drawn.
                minimum: 0
              net:
                type: integer
                description: What the bank paid players for it, less what they paid the bank.
                format: int64
    Turn:
      type: object
      description: What has been used up in this turn.
      required:
        - plotBought
        - shareBought
        - proposed
      properties:
        plotBought:
          type: boolean
          description: Whether a plot has been bought.
        shareBought:
          type: boolean
          description: Whether a share has been bought.
        proposed:
          type: boolean
          description: Whether a syndicate has been proposed.
    TurnMissedEvent:
      type: object
      description: A player’s turn was skipped.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - turn-missed
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - round
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            round:
              type: integer
              description: The round, from 1. It is 0 in the lobby.
              minimum: 0
      examples:
        - version: 30
          type: turn-missed
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:2
          data:
            seat: 1
            round: 2
          hash: 6378918c187bf58aac7850fa53341aa77ebffc542d7b6f057e3c9fdc15ba7078
    TurnStartedEvent:
      type: object
      description: A player’s turn began.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - turn-started
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - round
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            round:
              type: integer
              description: The round, from 1. It is 0 in the lobby.
              minimum: 0
      examples:
        - version: 12
          type: turn-started
          at: "2030-01-01T12:00:00.000Z"
          actor: host
          data:
            seat: 1
            round: 1
          hash: 2b86c6e5ea0b4fc2932eda09b8848c3447b381267f1d659698a488285fcc45cb
    TurnsForfeitedEvent:
      type: object
      description: A player must miss turns.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - turns-forfeited
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - turns
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            turns:
              type: integer
              description: How many more.
              minimum: 0
      examples:
        - version: 19
          type: turns-forfeited
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            turns: 1
          hash: 9069710bceb1be80851cb88f5ecd4e009bc96cb33dba3f8ac76de1c77bab08cb
    Unavailable:
      type: object
      description: A kind of dealing that is not allowed now.
      required:
        - type
        - code
        - detail
      properties:
        type:
          type: string
          description: The type of its commands.
          enum:
            - buy-car
            - buy-plot
            - buy-share
            - build
            - deposit
            - withdraw
            - redeem
            - demand-sale
            - propose-syndicate
            - mortgage
            - sell-plot
            - sell-share
            - sell-car
            - use-salary
            - play-card
        code:
          type: string
          description: The `code` of the problem that would refuse it.
          enum:
            - forbidden
            - not-a-table-game
            - game-not-started
            - game-already-started
            - game-over
            - game-full
            - name-taken
            - already-seated
            - too-much-entropy
            - too-few-players
            - no-such-seat
            - nothing-to-undo
            - event-limit-reached
            - time-is-up
            - not-due
            - game-paused
            - not-paused
            - no-host-controls
            - too-many-controls
            - played-by-bot
            - advice-off
            - nothing-to-take-over
            - first-seat-and-dice
            - player-out
            - not-your-turn
            - wrong-moment
            - director-decides
            - too-many-dealings
            - not-in-bank
            - insufficient-cash
            - insufficient-deposit
            - withdrawal-too-small
            - already-has-car
            - no-car
            - no-such-plot
            - no-such-share
            - no-such-bond
            - no-such-group
            - no-such-option
            - no-such-candidate
            - not-for-sale
            - already-bought
            - suspended-by-news
            - not-owner
            - not-bought-back
            - sale-escapes-debt
            - not-on-building-square
            - already-built
            - cannot-be-built
            - plot-mortgaged
            - not-mortgaged
            - no-loan
            - not-redeemable
            - no-right-to-demand
            - nothing-to-demand
            - syndicate-stands
            - no-more-syndicates
            - no-leader
            - not-eligible
            - no-partners
            - already-proposed
            - syndicate-has-means
            - no-salary
            - wrong-dice
            - card-not-playable
            - no-such-square
            - nothing-to-adjust
            - card-not-in-deck
        rule:
          $ref: "#/components/schemas/Rule"
        detail:
          type: string
          description: The cause, in the caller’s language.
    UndoCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        type:
          type: string
          description: Which command this is.
          enum:
            - undo
      description: "Banker of a table game: takes back the latest command of play that is not yet undone."
      required:
        - type
      additionalProperties: false
      examples:
        - type: undo
    UseSalaryCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - use-salary
      description: "Director, when the syndicate has nothing else left: uses the salary for its debt (S7)."
      required:
        - type
      additionalProperties: false
      examples:
        - type: use-salary
    Visibility:
      type: object
      properties:
        hidden:
          type: boolean
          description: Whether to hide the game from all who have none of its tokens.
      required:
        - hidden
      additionalProperties: false
    VoteCastEvent:
      type: object
      description: A member voted for a director.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - vote-cast
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - candidate
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            candidate:
              type: integer
              description: Who got the vote.
              minimum: 1
              maximum: 6
      examples:
        - version: 25
          type: vote-cast
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            candidate: 1
          hash: 8bcc4e6917da14499ec53d0e933851923c82388df9d7f9cae18bca0302ca3123
    VoteCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        candidate:
          type: integer
          description: A member's seat.
          minimum: 1
          maximum: 6
        type:
          type: string
          description: Which command this is.
          enum:
            - vote
      description: Votes for a director (S2).
      required:
        - candidate
        - type
      additionalProperties: false
      examples:
        - type: vote
          candidate: 1
    VoteQuestion:
      type: object
      description: Answered by `vote`.
      required:
        - kind
        - seat
        - deadline
        - candidates
      properties:
        kind:
          type: string
          enum:
            - vote
        seat:
          type: integer
          description: Who must answer.
          minimum: 1
          maximum: 6
        deadline:
          type:
            - string
            - "null"
          description: When the clock answers instead. Null if it never does.
          format: date-time
        prompt:
          type: string
          description: The question as a sentence in the caller’s language. Always in a game, never in an event or the game list.
        candidates:
          type: array
          description: Who can be voted for.
          items:
            type: integer
            description: A seat.
            minimum: 1
            maximum: 6
      examples:
        - kind: vote
          seat: 1
          candidates:
            - 1
            - 2
          deadline: "2030-01-01T12:05:00.000Z"
    VoteStep:
      type: object
      description: The member is to vote.
      required:
        - type
        - seat
      properties:
        type:
          type: string
          enum:
            - vote
        seat:
          type: integer
          description: The piece concerned, which is not always the one who decides.
          minimum: 1
          maximum: 6
    WaiverEffect:
      type: object
      description: "Only directly on a tip, once: the card is kept until it has allowed one purchase that the news suspends, at the printed price."
      required:
        - type
        - bans
      properties:
        type:
          type: string
          const: waiver
        bans:
          type: array
          description: What it can set aside.
          items:
            type: string
            description: A field of the lasting news.
            enum:
              - sharePrices
              - plotPrices
              - buildingPrices
          minItems: 1
          maxItems: 3
      additionalProperties: false
      examples:
        - type: waiver
          bans:
            - buildingPrices
    WaiverUsedEvent:
      type: object
      description: A kept tip was used for a purchase that the news suspends.
      required:
        - type
        - version
        - at
        - actor
        - hash
        - data
      properties:
        type:
          type: string
          enum:
            - waiver-used
        version:
          type: integer
          description: "The event’s place in the log: 1, 2, 3, with no gap."
          minimum: 1
        at:
          type: string
          description: When the command was accepted.
          format: date-time
        actor:
          $ref: "#/components/schemas/Actor"
        hash:
          type: string
          description: The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.
          pattern: ^[0-9a-f]{64}$
        data:
          type: object
          description: What happened.
          required:
            - seat
            - card
          properties:
            seat:
              type: integer
              description: The player’s seat.
              minimum: 1
              maximum: 6
            card:
              type: string
              description: The id of a card of the edition.
      examples:
        - version: 19
          type: waiver-used
          at: "2030-01-01T12:00:00.000Z"
          actor: seat:1
          data:
            seat: 1
            card: council
          hash: f0575f9f6af88721566d418acaab848c96abb6f9aa0d57ec07a18b4032b5bca7
    WealthPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: The moments, the earliest first.
          items:
            $ref: "#/components/schemas/WealthPoint"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    WealthPoint:
      type: object
      description: Everybody’s wealth at one moment.
      required:
        - version
        - at
        - round
        - turnSeat
        - players
      properties:
        version:
          type: integer
          description: The version of the moment.
          minimum: 1
        at:
          type: string
          description: Its time.
          format: date-time
        round:
          type: integer
          description: The round, from 1. It is 0 in the lobby.
          minimum: 0
        turnSeat:
          type:
            - integer
            - "null"
          description: Whose turn it is. Somebody else may be awaited.
          minimum: 1
          maximum: 6
        players:
          type: array
          description: The players, in seat order.
          items:
            type: object
            description: A player.
            required:
              - seat
              - wealth
            properties:
              seat:
                type: integer
                description: The player’s seat.
                minimum: 1
                maximum: 6
              wealth:
                type: integer
                description: The player’s wealth.
                format: int64
    Webhook:
      type: object
      description: A URL that is sent a club’s feed, and how far that has come.
      required:
        - id
        - club
        - url
        - types
        - language
        - status
        - position
        - failures
        - failingSince
        - retryAt
        - lastError
        - createdAt
      properties:
        id:
          type: string
          description: The id of the webhook.
        club:
          type: string
          description: The id of its club.
        url:
          type: string
          description: Where the items go.
        types:
          type: array
          description: The types that it gets. It gets `feed-restored` in any case.
          items:
            type: string
            description: What happened. `your-turn` comes once each time play passes to a member from somebody else, and again after `resume`. `rematch-opened` comes for each member of the game before, and its `game` is the rematch. After a restore of a backup, `feed-restored` comes first, and then a `your-turn` for each member who is awaited.
            enum:
              - game-created
              - game-started
              - your-turn
              - game-finished
              - game-cancelled
              - feed-restored
              - rematch-opened
        language:
          type: string
          description: That of its prompts, and of the request that made it.
          enum:
            - en
            - da
        status:
          type: string
          description: "`failing`: the latest try failed. `disabled`: every try for 3 days did, or the receiver answered 410, and there will be no more."
          enum:
            - active
            - failing
            - disabled
        position:
          type: integer
          description: The receiver has taken every item of those types up to this position.
          minimum: 0
        failures:
          type: integer
          description: The tries that have failed since the last success.
          minimum: 0
        failingSince:
          type:
            - string
            - "null"
          description: When the first of those was.
          format: date-time
        retryAt:
          type:
            - string
            - "null"
          description: "While it is failing: when it is tried again."
          format: date-time
        lastError:
          description: The latest failure. It stays after a success.
          oneOf:
            - $ref: "#/components/schemas/WebhookError"
            - type: "null"
        createdAt:
          type: string
          description: When it was made.
          format: date-time
    WebhookError:
      type: object
      description: Why a try failed.
      required:
        - at
        - code
        - status
        - detail
      properties:
        at:
          type: string
          description: When.
          format: date-time
        code:
          type: string
          description: The kind of failure.
          enum:
            - bad-status
            - redirected
            - timed-out
            - unreachable
            - not-allowed
        status:
          type:
            - integer
            - "null"
          description: The receiver’s HTTP status, if it answered.
        detail:
          type: string
          description: The cause, in the caller’s language.
    WebhookMessage:
      type: object
      description: What a webhook’s URL is sent.
      required:
        - type
        - timestamp
        - data
      properties:
        type:
          type: string
          description: What happened. `your-turn` comes once each time play passes to a member from somebody else, and again after `resume`. `rematch-opened` comes for each member of the game before, and its `game` is the rematch. After a restore of a backup, `feed-restored` comes first, and then a `your-turn` for each member who is awaited.
          enum:
            - game-created
            - game-started
            - your-turn
            - game-finished
            - game-cancelled
            - feed-restored
            - rematch-opened
        timestamp:
          type: string
          description: The item’s `at`.
          format: date-time
        data:
          $ref: "#/components/schemas/FeedItem"
    WebhookPage:
      type: object
      description: One page of a list.
      required:
        - items
        - next
      properties:
        items:
          type: array
          description: All of the club’s webhooks, the oldest first.
          items:
            $ref: "#/components/schemas/Webhook"
        next:
          type:
            - string
            - "null"
          description: Send this as `after` for the next page. Null on the last.
    WithdrawCommand:
      type: object
      properties:
        expectedVersion:
          type: integer
          description: Refuse with `stale-version` unless the game is at this version.
          minimum: 0
          maximum: 9007199254740991
        seat:
          type: integer
          description: "For the banker of a table game: the seat to act for."
          minimum: 1
          maximum: 6
        amount:
          type: integer
          description: Whole kroner.
          minimum: 1
          maximum: 9007199254740991
        type:
          type: string
          description: Which command this is.
          enum:
            - withdraw
      description: "In the bank: takes cash out (R7)."
      required:
        - amount
        - type
      additionalProperties: false
      examples:
        - type: withdraw
          amount: 1000
    You:
      type: object
      description: Who the caller’s token says they are.
      required:
        - role
        - seat
      properties:
        role:
          type: string
          description: The kind of token.
          enum:
            - host
            - invite
            - watch
            - seat
            - anonymous
        seat:
          type:
            - integer
            - "null"
          description: The seat of a seat’s token.
          minimum: 1
          maximum: 6
