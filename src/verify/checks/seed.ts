import { CHANCE_SCHEMES, sameValue, type DeckName, type EventData, type GameState } from '../../domain/index.js';
import { Pacer } from '../../json/pacer.js';
import { LOGGED } from '../../log/limits.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { commitmentTo, SeededChance } from '../../log/seeds.js';
import { FINDINGS } from '../../wording/audit/findings.js';
import { failed, inapplicable, PASSED, shown, unverifiable, type Check, type Finding } from './check.js';

/** In UTF-16 code units. Only a forged log has more, and it would make each draw slow. */
const LONGEST_ENTROPY = 2 * LOGGED.entropyLength * (1 + LOGGED.entropyAdditions);

type Seated = { seat: number; entropy: string }[];

interface Draw {
  version: number;
  number: number;
  /** The place of its seed among the game's. */
  seed: number;
  players: Seated;
  /** For a card: those that it was drawn among. */
  unseen?: readonly string[];
  recorded: number | string;
}

/**
 * The seeds match their commitments and give every die and card. It knows no rule, and follows only the players'
 * entropy and the decks. The seeds come last in a log, so the draws are kept until then.
 */
export class Seed implements Check<LoggedEvent> {
  /** The game's own commitment, and then that of each seed which a restore has given it. */
  private commitments: (string | null)[] = [];
  private revealed: { seeds: (string | null)[]; version: number } | null = null;
  private players: Seated = [];
  private unseen: Record<DeckName, readonly string[]> = { news: [], tips: [] };
  private readonly used: Record<DeckName, Set<string>> = { news: new Set(), tips: new Set() };
  private drawn = 0;
  /** Those under the game's own commitments. */
  private draws: Draw[] = [];
  /** The versions of the draws before a fork or an import, whose seeds this log never reveals. */
  private inherited: { first: number; last: number } | null = null;

  take({ type, data }: LoggedEvent, version: number): Finding | undefined {
    if (type === 'game-created') return this.open(data);
    if (type === 'card-drawn') return this.drawCard(data, version);
    if (type === 'dice-thrown') for (const die of data.dice) this.draw(version, die);
    if (type === 'card-returned') this.used[data.deck].add(data.card);
    if (type === 'player-joined' || type === 'player-left') {
      const others = this.players.filter(({ seat }) => seat !== data.seat);
      this.players = type === 'player-left' ? others : [...others, data].sort((a, b) => a.seat - b.seat);
    }
    if (type === 'entropy-added') this.addEntropy(data);
    if ((type === 'game-forked' || type === 'game-imported') && data.seedCommitment) this.commit(data.seedCommitment);
    if (type === 'seed-replaced') this.commitments.push(data.seedCommitment);
    if (type === 'game-finished' || type === 'game-cancelled') {
      this.revealed = { seeds: [...(data.earlierSeeds ?? []), data.seed], version };
    }
    return undefined;
  }

  async conclude(): Promise<Finding> {
    if (!this.revealed) {
      return unverifiable(this.inherited?.first ?? this.draws[0]?.version, FINDINGS.seedSecret);
    }
    const seeds = this.revealed.seeds.filter((seed) => seed !== null);
    if (!sameValue(seeds.map(commitmentTo), this.commitments)) {
      return failed(this.revealed.version, FINDINGS.seedWithheld);
    }
    const wrong = await this.firstWrongDraw(seeds.map((seed) => new SeededChance(seed)));
    if (wrong || !this.inherited) return wrong ?? PASSED;
    const { first, last } = this.inherited;
    return unverifiable(first, FINDINGS.inheritedDraws(first, last));
  }

  private open({ chance, chanceScheme, seedCommitment, box }: EventData['game-created']): Finding | undefined {
    if (chance === 'table') {
      return inapplicable(FINDINGS.noSeedAtTable);
    }
    if (chanceScheme !== CHANCE_SCHEMES.server) {
      return unverifiable(1, FINDINGS.unknownScheme(shown(chanceScheme)));
    }
    this.commitments = [seedCommitment];
    this.unseen = { news: box.news, tips: box.tips };
    return undefined;
  }

  private addEntropy({ seat, entropy }: EventData['entropy-added']): void {
    this.players = this.players.map((player) =>
      player.seat === seat ? { seat, entropy: (player.entropy + entropy).slice(0, LONGEST_ENTROPY) } : player,
    );
  }

  private commit(commitment: string): void {
    const [first, last] = [this.draws[0], this.draws.at(-1)];
    if (first && last) this.inherited = { first: this.inherited?.first ?? first.version, last: last.version };
    this.commitments = [commitment];
    this.draws = [];
  }

  private draw(version: number, recorded: number | string, unseen?: readonly string[]): void {
    const seed = this.commitments.length - 1;
    this.draws.push({ version, number: this.drawn++, seed, players: this.players, unseen, recorded });
  }

  private drawCard({ deck, card }: EventData['card-drawn'], version: number): Finding | undefined {
    const unseen = this.unseen[deck];
    const [top] = this.used[deck];
    if (unseen.length > 0 ? !unseen.includes(card) : card !== top) {
      return failed(version, FINDINGS.cardOutOfTurn(shown(card)));
    }
    if (unseen.length > 0) this.draw(version, card, unseen);
    else this.drawn++;
    this.unseen[deck] = unseen.filter((other) => other !== card);
    this.used[deck].delete(card);
    return undefined;
  }

  private async firstWrongDraw(chances: SeededChance[]): Promise<Finding | undefined> {
    const pacer = new Pacer();
    for (const { version, number, seed, players, unseen, recorded } of this.draws) {
      const chance = chances[seed] as SeededChance;
      // Of a state, the scheme reads only the players' entropy.
      const state = { players } as GameState;
      const due = unseen ? chance.card(number, state, unseen) : chance.die(number, state);
      if (due !== recorded) {
        return failed(version, FINDINGS.wrongDraw(number, shown(due), shown(recorded)));
      }
      if (pacer.isDue) await pacer.pause();
    }
    return undefined;
  }
}
