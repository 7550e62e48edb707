import type { Answer, Message, State } from './protocol.js';
import { caret, element, enliven, section } from './render.js';

/** The worker's bundle, put here by the build, so that the page also runs from a file. */
declare const WORKER_SOURCE: string;

const byId = (id: string): HTMLElement => document.getElementById(id)!;
const form = document.forms[0]!;
const field = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;
const readState = (): State => Object.fromEntries(new FormData(form)) as State;
const defaults = readState();
const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));

let worker: Worker | undefined;
let busy = false;

function setBusy(now: boolean, note: string): void {
  busy = now;
  byId('cancel').hidden = !now;
  byId('results').ariaBusy = String(now);
  byId('status').textContent = note;
}

function stop(): void {
  worker?.terminate();
  worker = undefined;
}

function showMembers(players: number): void {
  const group = byId('members');
  const boxes = (): HTMLInputElement[] => [...group.querySelectorAll('input')];
  for (const box of boxes().slice(players)) box.parentElement!.remove();
  for (let p = boxes().length + 1; p <= players; p++) {
    group.append(
      element('label', {}, element('input', { type: 'checkbox', value: String(p) }), ` ${p}`),
    );
  }
  for (const box of boxes()) box.checked = field('C').value.split(',').includes(box.value);
}

function pick(index: number): void {
  const earlier = field('picked').value.split(',').filter(Boolean);
  const others = earlier.filter((other) => other !== String(index));
  field('picked').value = (
    others.length < earlier.length ? others : [...others.slice(-1), index]
  ).join();
  update();
}

function show({ sections, players, marks, error }: Answer): void {
  const focused = document.activeElement?.id;
  if (players) showMembers(players);
  byId('results').replaceChildren(...sections.map(section));
  if (marks) enliven(byId('results'), marks, pick);
  if (marks && focused) document.getElementById(focused)?.focus({ preventScroll: true });
  for (const input of form.querySelectorAll('textarea'))
    input.ariaInvalid = String(input.name === error?.field);
  byId('error').replaceChildren(error?.message ?? '');
  if (error?.field && error.line && error.column) {
    byId('error').append(caret(field(error.field).value, error.line, error.column));
  }
}

function startWorker(): Worker {
  const started = new Worker(script);
  started.onmessage = ({ data }: MessageEvent<Message>) => {
    if (started !== worker) return;
    setBusy('progress' in data, 'progress' in data ? `Working: ${data.progress}` : '');
    if (!('progress' in data)) show(data);
  };
  started.onerror = ({ message }) => {
    stop();
    setBusy(false, `The computation failed: ${message}`);
  };
  return started;
}

function update(): void {
  const state = readState();
  for (const part of form.querySelectorAll<HTMLElement>('[data-view]'))
    part.hidden = part.dataset.view !== state.view;
  history.replaceState(null, '', `#${new URLSearchParams(state).toString()}`);
  if (busy) stop();
  setBusy(true, 'Working…');
  (worker ??= startWorker()).postMessage(state);
}

function load(): void {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const [name, usual] of Object.entries(defaults)) {
    field(name).value = given.get(name) ?? usual;
    if (!new FormData(form).has(name)) field(name).value = usual;
  }
  update();
}

form.oninput = ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === 'checkbox') {
    field('C').value = Array.from(
      form.querySelectorAll<HTMLInputElement>('#members :checked'),
      (box) => box.value,
    ).join();
  }
  if (target === field('lattice')) field('picked').value = '';
  if (target instanceof HTMLSelectElement && target.name === 'rules') {
    field('text').value = target.selectedOptions[0]?.dataset.example ?? '';
  }
  update();
};
form.onsubmit = () => false;
byId('cancel').onclick = () => {
  stop();
  show({ sections: [] });
  setBusy(false, 'Cancelled.');
};
addEventListener('hashchange', load);
load();
