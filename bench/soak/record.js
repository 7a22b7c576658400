/** What the clients have sent and been told. It lives in the soak's own process, which no fault touches. */
export class Record {
  /** By id: the game's `acknowledged` and `refused` commands, and its `listeners`. */
  games = new Map();
  /** For each restore, by id: the `version` of a game then, and those of its `dropped` turns. */
  restores = [];
  counts = new Map();
  complaints = [];
  acknowledgements = 0;

  count(what, by = 1) {
    this.counts.set(what, (this.counts.get(what) ?? 0) + by);
  }

  complain(text) {
    this.complaints.push(text);
  }

  /** `kind` is `creations`, `rematches`, `joins` or `commands`. */
  answered(kind, { status, retried, replayed }, twin = false) {
    const accepted = status < 300;
    if (accepted) this.acknowledgements++;
    this.count(`${kind} ${accepted ? 'acknowledged' : 'refused'}`);
    // A twin can be a replay with no fault at all.
    if (retried && replayed && !twin) this.count(`${kind} whose retry was a replay`);
  }
}
