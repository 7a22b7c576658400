import { isRulesVersion, RULES_VERSION, type Board, type Language } from '../domain/index.js';
import { EXPORT_FORMAT } from '../log/export-format.js';
import { membersOf } from '../verify/checks/check.js';
import { CompleteLog } from '../verify/checks/complete-log.js';
import { EditionCheck } from '../verify/checks/edition.js';
import { FINDINGS } from '../wording/audit/findings.js';
import { ENGINE_TEXTS } from '../wording/engine.js';
import { refuser } from './engine-error.js';
import { Engine } from './engine.js';
import { checkWholeNumber, languageIn, parsed, type Document } from './input.js';
import { checkedEvents, folded, refuseIfFailed, wholeCommands } from './log.js';

export interface ExportOptions {
  /** A version. One inside a command gives the game before that command. */
  at?: number;
  language?: Language;
}

/** The game in an export. All of the file is checked for damage, whatever `at` is. */
export function loadExport(document: Document, options: ExportOptions = {}): Engine {
  const language = languageIn(options, ['at']);
  const refuse = refuser('invalid-log', language);
  const { format, edition, events, receipt } = membersOf(parsed(document, refuse));
  if (format !== EXPORT_FORMAT || !Array.isArray(events)) return refuse(ENGINE_TEXTS.notAnExport(EXPORT_FORMAT));
  const { rulesVersion } = membersOf(membersOf(events[0]).data);
  if (typeof rulesVersion === 'number' && !isRulesVersion(rulesVersion)) {
    refuse(FINDINGS.unknownRules(rulesVersion, RULES_VERSION));
  }

  const order = new CompleteLog(membersOf(receipt).version);
  const log = checkedEvents(events, { version: 0, hash: '' }, refuse, order);
  refuseIfFailed(order.conclude(log.length), refuse);
  const editionCheck = new EditionCheck(edition);
  refuseIfFailed(editionCheck.take(log[0]), refuse);

  const { at = log.length } = options;
  checkWholeNumber('at', at, 1, log.length, refuser('invalid-option', language));
  const played = wholeCommands(log.slice(0, at));
  const game = { state: folded(null, played, refuse), board: editionCheck.board as Board };
  return new Engine(game, language, { earlier: null, events: played }, played.at(-1)?.hash);
}
