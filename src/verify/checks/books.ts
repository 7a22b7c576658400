import { cashAccount, depositAccount, seatHolder } from '../../domain/index.js';
import type { Account, Standing, Transfer } from '../../domain/index.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { FINDINGS } from '../../wording/audit/findings.js';
import { failed, PASSED, type Check, type Finding } from './check.js';

type Movement = Pick<Transfer, 'from' | 'to' | 'amount'>;

/**
 * Keeps the books again, knowing no rule. Each transfer has two sides, so the total cannot change. What can go wrong
 * is that money is spent that was not there, that an undo gives back another sum, or that the final score differs.
 */
export class Books implements Check<LoggedEvent> {
  private readonly balances = new Map<Account, number>();
  private readonly unreversed = new Map<number, Movement>();

  take({ type, data }: LoggedEvent, version: number): Finding | undefined {
    if (type === 'game-created') this.balances.set('bank', data.box.bank);
    if (type === 'money-moved') return this.book(data, version) ?? this.reverse(data, version);
    return type === 'game-finished' ? this.close(data.standings, version) : undefined;
  }

  conclude(): Finding {
    return PASSED;
  }

  private balance(account: Account): number {
    return this.balances.get(account) ?? 0;
  }

  private book({ from, to, amount }: Transfer, version: number): Finding | undefined {
    const held = this.balance(from);
    this.balances.set(from, held - amount);
    this.balances.set(to, this.balance(to) + amount);
    if (amount === 0 || from === to || ![from, to].every((account) => Number.isSafeInteger(this.balance(account)))) {
      return failed(version, FINDINGS.unbookable(amount, from, to));
    }
    if (from === 'bank' || amount <= held) return undefined;
    return failed(version, FINDINGS.overdrawn(from, amount, held));
  }

  private reverse({ from, to, amount, reverses }: Transfer, version: number): Finding | undefined {
    if (reverses === undefined) return void this.unreversed.set(version, { from, to, amount });
    const original = this.unreversed.get(reverses);
    this.unreversed.delete(reverses);
    if (original?.from === to && original.to === from && original.amount === amount) return undefined;
    return failed(version, FINDINGS.noReversal(reverses));
  }

  private close(standings: Standing[], version: number): Finding | undefined {
    for (const { seat, cash, deposit } of standings) {
      const holder = seatHolder(seat);
      const [inHand, inBank] = [this.balance(cashAccount(holder)), this.balance(depositAccount(holder))];
      if (cash === inHand && deposit === inBank) continue;
      return failed(version, FINDINGS.misscored(seat, cash, deposit, inHand, inBank));
    }
    return undefined;
  }
}
