import { nextLineAt, Session } from '@coalition-games/calculator';
import type { SearchOptions } from '@coalition-games/core';
import type { Answer, Line, Message, State } from '../protocol.js';
import { errorOf, DISPLAY } from './shared.js';

/** Each line is sent as it is done. The session has no files, so a link can only compute. */
export async function* worksheetAnswers(
  { sheet }: State,
  search: SearchOptions,
): AsyncGenerator<Message> {
  const lines: Line[] = [];
  let error: Answer['error'];
  yield { begun: nextLineAt(sheet, 0) };
  for await (const { start, end, shown, fault, partial } of new Session({
    ...DISPLAY,
    ...search,
  }).runAll(sheet)) {
    if (fault) error ??= { ...errorOf(fault), field: 'sheet' };
    const statement = { number: nextLineAt(sheet, start), typed: sheet.slice(start, end) };
    // The next row may take for ever, so each is sent at once.
    if (partial)
      yield {
        row: {
          ...statement,
          shown: { ...partial, rows: partial.rows.slice(-1) },
          hasFailed: false,
        },
      };
    else yield { begun: nextLineAt(sheet, end) };
    if (!shown && !fault) continue;
    const line = {
      ...statement,
      shown: shown ?? { text: errorOf(fault).message },
      hasFailed: !shown,
    };
    lines.push(line);
    yield { line };
  }
  yield { sections: [{ title: 'Answers', lines }], ...(error && { error }) };
}
