#!/usr/bin/env python3
"""Plays a whole game of Finans for four players, steering them into a syndicate.

Usage: python3 play.py http://127.0.0.1:3000

Exits with status 1 if no syndicate's director got to decide, or if the audit fails.
"""

import json
import secrets
import sys
import time
import uuid
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

NAMES = ["Anna", "Bo", "Clara", "Dan"]
# A syndicate needs a rival with the big share, so everybody starts rich enough to buy it.
# No turn clock runs, so the game moves only when we do.
OPTIONS = {"end": {"rounds": 20}, "turnSeconds": None, "rules": {"startingCash": 250_000}}
ATTEMPTS = 8


def pause_or_exit(error, attempt):
    """Waits before the next attempt, or exits if repeating cannot help."""
    pause = min(0.25 * 2**attempt, 8)
    if isinstance(error, HTTPError):
        if error.code not in (429, 502, 503, 504):
            sys.exit(f"{error.code} from {error.url}: {error.read().decode()}")
        pause = max(pause, int(error.headers.get("Retry-After", 0)))
    if attempt + 1 >= ATTEMPTS:
        sys.exit(f"Giving up: {error}")
    time.sleep(pause)


def call(url, token=None, body=None):
    """Sends a GET, or a POST if there is a body, and gives the answer."""
    request = Request(url, headers={"Authorization": f"Bearer {token}"} if token else {})
    if body is not None:
        request.data = json.dumps(body).encode()
        request.add_header("Content-Type", "application/json")
        # Every attempt has the same key, so a lost answer cannot play a move twice.
        request.add_header("Idempotency-Key", str(uuid.uuid4()))
    for attempt in range(ATTEMPTS):
        try:
            with urlopen(request, timeout=30) as answer:
                return json.load(answer)
        except (OSError, HTTPException) as error:
            pause_or_exit(error, attempt)


def follow(game_url):
    """Yields each event once and in order, across lost connections, until the game is over."""
    version = attempt = 0
    while True:
        request = Request(f"{game_url}/stream", headers={"Last-Event-ID": str(version)})
        try:
            # Heartbeats come every 15 seconds, so a minute of silence is a dead connection.
            with urlopen(request, timeout=60) as stream:
                if stream.status == 204:
                    return
                for line in stream:
                    # A broken connection can leave half a line.
                    if line.startswith(b"data:") and line.endswith(b"\n"):
                        event = json.loads(line[len(b"data:") :])
                        version, attempt = event["version"], 0
                        yield event
            # Only a 204 says that the game is over. A closed stream may be a restart.
            raise ConnectionError("the stream closed")
        except (OSError, HTTPException) as error:
            pause_or_exit(error, attempt)
            attempt += 1


def choose(actions, wishes):
    """Gives the action that fits the earliest wish, or else the plain answer to the question."""
    for wish in wishes:
        for action in actions:
            if wish.items() <= action["command"].items():
                return action
    return actions[0]


def main(service):
    opened = call(f"{service}/v1/games", body=OPTIONS)
    game_url = f"{service}/v1/games/{opened['game']['id']}"
    print(game_url)

    names, tokens = {}, {}
    for name in NAMES:
        # Our own entropy keeps the server from having picked the dice.
        player = {"name": name, "entropy": secrets.token_hex(16)}
        joined = call(f"{game_url}/players", opened["inviteToken"], player)
        names[joined["seat"]], tokens[joined["seat"]] = name, joined["token"]
    call(f"{game_url}/commands", opened["hostToken"], {"type": "start"})

    edition = call(f"{service}/v1/editions/{opened['game']['edition']}")
    # Only legal commands are listed, so a wish needs no rule about when it applies.
    wishes = [
        {"type": "buy-share", "share": edition["bigShare"]},
        {"type": "propose-syndicate", "election": "vote"},
        {"type": "join-syndicate"},
        {"type": "buy-car"},  # Two dice reach the bank sooner.
        {"type": "build"},
        {"type": "buy-plot"},
    ]

    decisions = 0
    for event in follow(game_url):
        data = event["data"]
        if event["type"] == "syndicate-formed":
            members = ", ".join(names[seat] for seat in data["members"])
            print(f"{members} form a syndicate, directed by {names[data['director']]}.")
        elif event["type"] == "syndicate-dissolved":
            print(f"The syndicate ends ({data['cause']}).")
        elif event["type"] == "command-completed" and data["awaiting"]:
            # The awaited seat is not always the one whose turn it is.
            seat = data["awaiting"]["seat"]
            listed = call(f"{game_url}/actions", tokens[seat])
            # If a clock or a bot had moved the game on, the first action could be to resign.
            if listed["version"] != event["version"]:
                continue
            action = choose(listed["actions"], wishes)
            call(f"{game_url}/commands", tokens[seat], action["command"])
            if data["awaiting"]["kind"] == "direct":
                decisions += 1
                if action["command"]["type"] != "pass":
                    print(f"  {names[seat]} decides: {action['label']}")

    for player in call(f"{game_url}/standings")["items"]:
        print(f"{player['rank']}. {player['name']:<6} kr. {player['wealth']:>9,}")

    audit = call(f"{game_url}/audit")
    print("Audit:", "ok" if audit["ok"] else "FAILED")
    for check in audit["checks"]:
        print(f"  {check['name']}: {check['status']} {check.get('detail', '')}".rstrip())

    if not decisions:
        sys.exit("No syndicate's director got to decide.")
    if not audit["ok"]:
        sys.exit("The audit failed.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1].rstrip("/"))
