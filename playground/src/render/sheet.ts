// The worksheet as a file, and its line numbers.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { State } from '../protocol.js';
import { byId, download } from './parts.js';
const sheet = byId('sheet') as HTMLTextAreaElement;

export function numberLines(): void {
  byId('gutter').textContent = sheet.value
    .split('\n')
    .map((_, k) => k + 1)
    .join('\n');
  byId('gutter').scrollTop = sheet.scrollTop;
}

/** Brings the answer to the line that is being typed into sight, within the list of answers. */
export function followCaret(): void {
  const typed = sheet.value.slice(0, sheet.selectionEnd).split('\n').length;
  const answers = [...byId('results').querySelectorAll<HTMLElement>('[data-line]')];
  const answer = answers.findLast(({ dataset }) => Number(dataset.line) <= typed);
  if (!answer || document.activeElement !== sheet) return;
  const list = byId('results');
  list.scrollTop +=
    answer.getBoundingClientRect().top -
    list.getBoundingClientRect().top -
    Math.max(0, list.clientHeight - answer.offsetHeight - 16);
}

export function offerFiles(open: (fields: Partial<State>) => void): void {
  const [title, picker] = [byId('title'), byId('open')] as [HTMLInputElement, HTMLInputElement];
  sheet.onscroll = () => (byId('gutter').scrollTop = sheet.scrollTop);
  byId('download').onclick = () => {
    download(`${title.value.trim() || 'worksheet'}.txt`, 'text/plain', sheet.value);
  };
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file)
      open({
        title: file.name.replace(/\.txt$/i, ''),
        sheet: legacyHookDecode(new Uint8Array(await file.arrayBuffer())),
      });
    picker.value = '';
  };
}
