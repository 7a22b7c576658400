import DataLoader from 'dataloader';

/** Lets the questions of one turn of the event loop share a statement. `read` answers in their order. Nothing is kept. */
export function batcher<Question, Answer>(
  maxBatchSize: number,
  read: (questions: readonly Question[]) => Promise<Answer[]>,
): (question: Question) => Promise<Answer> {
  const loader = new DataLoader(read, { cache: false, maxBatchSize, batchScheduleFn: (run) => setImmediate(run) });
  return (question) => loader.load(question);
}
