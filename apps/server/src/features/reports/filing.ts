import type { NewReport } from '@soft17/protocol';
import { optionalLine } from '../../base/limits/text.js';
import { type Player, playerKey } from '../../core/players/record.js';
import type { Runtime } from '../../journal/runtime.js';
import type { Transaction } from '../../journal/transaction.js';
import { type EvidenceServices, findEvidence } from './evidence.js';
import {
  type Evidence,
  isOpen,
  LIST_KEY,
  listIn,
  reportIn,
  type StoredReport,
  saveReport,
} from './records.js';
import { refuse } from './refusals.js';

const MOST_OPEN = 200;
const MOST_OPEN_BY_ONE = 10;
const MOST_REPORTERS = 20;

type Services = EvidenceServices & Pick<Runtime, 'entropy'>;

/** The latest report of the same thing, or else a new one that is not yet saved. */
export async function reportOf(
  services: Pick<Runtime, 'entropy'>,
  tx: Transaction,
  evidence: Evidence,
): Promise<StoredReport> {
  const same = (await listIn(tx)).filter(({ subject }) => subject === evidence.subject);
  const listed = same.find(({ open }) => open) ?? same[0];
  return (listed && (await reportIn(tx, listed.id))) ?? newReport(services, tx, evidence);
}

function newReport(
  { entropy }: Pick<Runtime, 'entropy'>,
  tx: Transaction,
  evidence: Evidence,
): StoredReport {
  return { ...evidence, id: entropy(9, 'base64url'), at: tx.now, reporters: [], actions: [] };
}

/** A line is judged once. A name or a table can offend again, though not just by asking again. */
function takesIn(report: StoredReport, reporter: string): boolean {
  if (isOpen(report) || report.kind === 'line') return true;
  const dismissed = report.actions.some(({ action }) => action === 'dismiss');
  return dismissed && report.reporters.some(({ id }) => id === reporter);
}

async function checkRoom(tx: Transaction, reporter: string): Promise<void> {
  const open = (await listIn(tx)).filter((listed) => listed.open);
  if (open.filter(({ reporters }) => reporters[0] === reporter).length >= MOST_OPEN_BY_ONE)
    throw refuse('too-many-own-reports', { most: MOST_OPEN_BY_ONE });
  if (open.length >= MOST_OPEN) throw refuse('report-queue-full');
}

export async function fileReport(
  services: Services,
  reporter: string,
  wanted: NewReport,
  receipt: string | undefined,
): Promise<void> {
  const reason = optionalLine(wanted.reason);
  let evidence: Evidence;
  try {
    evidence = await findEvidence(services, wanted);
    if (evidence.player === reporter) throw refuse('report-of-own');
  } catch (error) {
    await services.journal.failOnce(receipt, error);
    return;
  }
  await services.journal.transact({ queue: LIST_KEY, receipt }, async (tx) => {
    // The speaker or the host may have been deleted.
    if (evidence.player && !(await tx.get<Player>(playerKey(evidence.player))))
      evidence.player = undefined;
    const latest = await reportOf(services, tx, evidence);
    const report = takesIn(latest, reporter) ? latest : newReport(services, tx, evidence);
    const { reporters } = report;
    if (reporters.length === 0 && isOpen(report)) await checkRoom(tx, reporter);
    const earlier = reporters.find(({ id }) => id === reporter);
    if (earlier ? !reason : reporters.length >= MOST_REPORTERS) return null;
    if (earlier) Object.assign(earlier, { reason });
    else reporters.push({ id: reporter, at: tx.now, ...(reason && { reason }) });
    await saveReport(tx, report);
    return null;
  });
}
