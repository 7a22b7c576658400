import { Injectable } from '@nestjs/common';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** What one instance has done since it started, and what the database holds. No label takes a value that a caller chooses. */
@Injectable()
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly commands = new Counter({
    name: 'finans_commands_total',
    help: 'Commands sent over HTTP, by outcome.',
    labelNames: ['outcome'],
    registers: this.registers,
  });

  readonly commandSeconds = new Histogram({
    name: 'finans_command_duration_seconds',
    help: 'The time from the arrival of a command to its answer.',
    buckets: SECONDS,
    registers: this.registers,
  });

  readonly scheduledCommands = new Counter({
    name: 'finans_scheduled_commands_total',
    help: 'Commands that this instance committed for the clock and for bots.',
    labelNames: ['actor'],
    registers: this.registers,
  });

  readonly conflicts = new Counter({
    name: 'finans_append_conflicts_total',
    help: 'Appends that found their game moved on, or their key used, and were looked at again.',
    registers: this.registers,
  });

  readonly events = new Counter({
    name: 'finans_events_total',
    help: 'Events that this instance committed.',
    registers: this.registers,
  });

  readonly requests = new Counter({
    name: 'finans_http_requests_total',
    help: 'Answered requests, by route and status.',
    labelNames: ['route', 'status'],
    registers: this.registers,
  });

  readonly games = new Gauge({
    name: 'finans_games',
    help: 'Games in the database. Estimated from a sample when there are very many.',
    registers: this.registers,
  });

  readonly storedBytes = new Gauge({
    name: 'finans_stored_bytes',
    help: 'The size of the database on disk, with its indexes.',
    registers: this.registers,
  });

  readonly listeners = new Gauge({
    name: 'finans_listeners',
    help: 'Open streams and waiting long polls.',
    registers: this.registers,
  });

  readonly webhookTries = new Counter({
    name: 'finans_webhook_tries_total',
    help: 'Messages sent to webhooks, by outcome.',
    labelNames: ['outcome'],
    registers: this.registers,
  });

  readonly listenersCutOff = new Counter({
    name: 'finans_listeners_cut_off_total',
    help: 'Streams that were cut off because they were not read.',
    registers: this.registers,
  });
}
