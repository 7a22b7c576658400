import { Injectable } from '@nestjs/common';
import type { Note } from '../../event-store/outbox.js';
import { idHash, type Entry } from '../../log/register/entry.js';
import { REGISTER, type RegisterNote } from '../games/register-notes.js';
import { OutboxService, type Numbering } from '../outbox/outbox.service.js';
import { RegisterRepository } from './register.repository.js';

/** Nobody waits for an entry, and a reader does not wait for this. */
const GATHER_MS = 250;

type Notes = readonly Note<RegisterNote>[];

async function entriesFor(register: RegisterRepository, notes: Notes): Promise<Entry[]> {
  const names = await register.names(
    notes.filter(({ data }) => data.type !== 'opened').map(({ game }) => idHash(game)),
  );
  const shown = await register.publicClubs(notes.flatMap(({ data }) => data.club ?? []));
  return notes.map(({ game, version, at, data: { type, hash, beforeRegister, isPublic, club, rated, seasonHash } }) => {
    const gameHash = idHash(game);
    if (type === 'opened') {
      const ofClub = club && { clubHash: idHash(club), club: isPublic && shown.has(club) ? club : undefined };
      names.set(gameHash, { gameHash, game: isPublic ? game : undefined, ...ofClub });
    }
    return {
      type,
      gameHash,
      ...names.get(gameHash),
      at,
      ...(hash && { version, hash }),
      beforeRegister,
      rated,
      seasonHash,
    };
  });
}

/** Turns the outbox's notes into entries. */
@Injectable()
export class RegistrarService {
  private readonly numbering: Numbering;

  constructor(outbox: OutboxService) {
    this.numbering = outbox.consume(REGISTER, {
      gatherMs: GATHER_MS,
      number: async (transaction, notes) => {
        const register = new RegisterRepository({ prisma: transaction });
        await register.append(await entriesFor(register, notes));
      },
    });
  }

  /** Enters what has committed, so that a reader finds the game that it was just told of. */
  catchUp(): Promise<void> {
    return this.numbering.flush();
  }
}
