import { html, nothing, render, type TemplateResult } from 'lit-html';
import { type Draft, draftsOf, hasUnstored, isSame, removeDraft } from '../drafts.js';

/** A match is kept with the moves of both sides. */
function matchTitleOf({
  game,
  patterns,
  players,
  convention,
  preferences,
  board,
  played,
}: Draft['fields']): string {
  const moves = played?.match(/\d+/g)?.length ?? 0;
  const rule =
    convention === 'podium' && Number(preferences) !== 0
      ? `preferences ${preferences!}`
      : convention;
  const match = `for ${players!}, ${rule!}: ${board!}${moves > 0 ? `, after move ${moves}` : ''}`;
  return game === 'patternGame' ? `own rules ${match}; ${patterns!}` : `${game!} ${match}`;
}

function titleOf(fields: Draft['fields']): string {
  const { view, sheet, title, x, y, ending, text } = fields;
  const titles = {
    worksheet: title ? `${title}: ${sheet!}` : sheet,
    coalitions: `${ending!}: ${x!}  and  ${y!}`,
    values: text,
    board: matchTitleOf(fields),
    lattices: '',
  };
  return (
    titles[view]!.trim()
      .replace(/\s*\n\s*/g, ' ⏎ ')
      .slice(0, 80) || '(empty)'
  );
}

/** Lists the drafts of a view, but for the one that it shows. */
export function showDrafts(
  list: HTMLElement,
  shown: Draft['fields'],
  restore: (draft: Draft) => void,
): void {
  const drafts = draftsOf(shown.view).filter(
    ({ fields }, k, all) =>
      !isSame(fields, shown) && all.findIndex((other) => isSame(other.fields, fields)) === k,
  );
  const rowOf = (draft: Draft): TemplateResult => {
    const title = titleOf(draft.fields);
    const remove = (): void => {
      if (confirm(`Delete this for good?\n${title}`)) removeDraft(draft);
      showDrafts(list, shown, restore);
    };
    const onclick = (): void => {
      restore(draft);
    };
    return html`<li>
  <button type="button" class="draft" title=${new Date(draft.time).toLocaleString()} @click=${onclick}>${title}</button>
  <button type="button" aria-label="Delete ${title}" @click=${remove}>×</button>
</li>`;
  };
  list.hidden = drafts.length === 0 && !hasUnstored();
  const warning = html`<p>The browser has no room for your work, so it ends with this page.</p>`;
  render(
    html`<legend>Your earlier work</legend>${hasUnstored() ? warning : nothing}<ul>${drafts.map(rowOf)}</ul>`,
    list,
  );
}
