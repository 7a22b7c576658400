import { Injectable } from '@nestjs/common';
import type { Caller } from '../../http/caller.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { STANDARD } from '../editions/editions.js';
import { Quotas } from '../limits/quotas.js';
import { Workload } from '../limits/workload.js';
import type { NewGameDto } from './dto/new-game.dto.js';
import { checkNewName } from './names.js';
import { Opener, type OpenedGame } from './opener.js';

/** Creates the games that callers ask for, within their quota. */
@Injectable()
export class NewGames {
  constructor(
    private readonly opener: Opener,
    private readonly quotas: Quotas,
    private readonly workload: Workload,
  ) {}

  create(caller: Caller, options: NewGameDto, key: RequestKey | null): Promise<OpenedGame> {
    if (options.name) checkNewName(options.name);
    const create = (): Promise<OpenedGame> =>
      this.quotas.openGame(caller.address, () => this.opener.create(options, caller.language, key));
    // Another edition may be large, and have to be read from the database.
    return (options.edition ?? STANDARD) === STANDARD ? create() : this.workload.step(caller, create);
  }
}
