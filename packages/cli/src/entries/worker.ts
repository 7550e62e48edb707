// What a thread of the pool can be asked to do.
import { LimitError } from '@coalition-games/core';
import { type Plan, replicate } from '@coalition-games/core/internal/lattice';
import { type Rules, rulesOf, summand } from '@coalition-games/core/internal/search';
import { ConwayJudge } from '@coalition-games/twoplayer/internal/judge';
import { worker, workerEmit } from 'workerpool';
import { cell } from '../calculator/helpers.js';
import { filesFor } from '../calculator/host.js';
import { calculate, type Request } from '../calculator/in-thread.js';
import { importModule } from '../input/import-module.js';
import { type AnyRuleset, gameNamed } from '../input/rulesets.js';
import { answer as answerBy, pack, type Question } from '../threads/questions.js';
import type { Reply, RulesetSource } from '../threads/queue.js';

function estimate(plan: Plan, index: number): Float64Array {
  const run = replicate(plan, index);
  let step = run.next();
  for (let sent = 0; !step.done; step = run.next()) {
    if (step.value >= sent + 0.02) workerEmit((sent = step.value));
  }
  workerEmit(1);
  return step.value;
}

const judge = new ConwayJudge({ onProgress: workerEmit });
let loaded: [AnyRuleset, Rules<unknown>] | undefined;

async function answer(
  { name, players }: RulesetSource,
  text: string,
  question: Question,
): Promise<Reply> {
  if (!loaded) {
    const made = (await gameNamed(name, players, { importModule })).rulesFor('');
    loaded = [made, rulesOf('play', made)];
  }
  const [ruleset, rules] = loaded;
  try {
    return {
      packed: pack(question, answerBy(judge, [summand(rules, ruleset.parse(text))], question)),
    };
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return { refusal: { message: error.message, limit: error.limit, fact: error.fact } };
  }
}

worker({
  estimate,
  answer,
  cell: (text: string, row: number, column: number) =>
    cell(filesFor({ importModule }), text, row, column),
  calculate: (request: Request) => calculate(request, workerEmit),
});
