// The page. Its state is its form: each change goes into the address, and to the worker for an answer.
import type { ShownTable } from '@coalition-games/calculator';
import { html, nothing, render } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { hashOf, kept, readAddress, writeAddress } from './address.js';
import { closeDraft, draftsOf, fieldsOf, isSame, keepEdit } from './drafts.js';
import { Engine } from './engine.js';
import { type Answer, FIELDS, type Line, type State, type View } from './protocol.js';
import { forgetClicks } from './render/board.js';
import { showDrafts } from './render/drafts.js';
import { type Actions, byId, caret, download } from './render/parts.js';
import { drawResults } from './render/results.js';
import { followCaret, numberLines, offerFiles } from './render/sheet.js';

const form = document.forms[0]!;
const field = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;
const readState = (): State => Object.fromEntries(new FormData(form)) as State;
const defaults = readState();

/** The views in which users type or play. */
const TYPED_VIEWS: View[] = (Object.keys(FIELDS) as View[]).filter((view) => view !== 'lattices');
/** Milliseconds between two looks at an unfinished worksheet. */
const PATIENCE = 200;
/** Its lines so far. */
let lines: Line[] = [];
/** The rows so far of the table that is being filled, as the last of the lines. */
let growing: (Line & { shown: ShownTable }) | undefined;
let begun = 0;
let linesTimer: ReturnType<typeof setTimeout> | undefined;

const engine = new Engine((message) => {
  if ('progress' in message) byId('status').textContent = `Working: ${message.progress}`;
  else if ('sections' in message) show(message);
  else if ('begun' in message) begun = message.begun;
  else {
    if ('line' in message) {
      lines.push(message.line);
      growing = undefined;
    } else if (growing) (growing.shown.rows as unknown[]).push(...message.row.shown.rows);
    else growing = message.row;
    linesTimer ??= setTimeout(showLines, PATIENCE);
  }
});

// A click is lost if its button is replaced between the press and the release.
let isPressed = false;
let postponed: Answer | undefined;
byId('results').addEventListener('pointerdown', () => (isPressed = true));
for (const name of ['pointerup', 'pointercancel'])
  addEventListener(name, () =>
    setTimeout(() => {
      isPressed = false;
      if (postponed) show(postponed);
    }),
  );

function showLines(): void {
  show({
    sections: [{ title: 'Answers', lines: growing ? [...lines, { ...growing }] : lines }],
    isPartial: true,
  });
}

function stopShowingLines(): void {
  clearTimeout(linesTimer);
  linesTimer = undefined;
}

function setBusy(isBusy: boolean, note: string): void {
  byId('cancel').hidden = !isBusy;
  byId('resume').hidden = true;
  byId('results').ariaBusy = String(isBusy);
  byId('status').textContent = note;
}

/** The boxes of the view's coalition, which a hidden field of the same name lists. */
function showMembers(players: number): void {
  const group = form.querySelector<HTMLElement>('div[data-view]:not([hidden]) [data-members]')!;
  const members = field(group.dataset.members!).value.split(',');
  const boxes = Array.from({ length: players }, (_, k) => String(k + 1)).map(
    (p) =>
      html`<label><input type="checkbox" value=${p} .checked=${live(members.includes(p))} /> ${p}</label>`,
  );
  render(boxes, group);
}

function pick(index: number): void {
  const earlier = field('picked').value.split(',').filter(Boolean);
  const others = earlier.filter((other) => other !== String(index));
  change({
    picked: (others.length < earlier.length ? others : [...others.slice(-1), index]).join(),
  });
}

function showError(error: Answer['error']): void {
  for (const input of form.querySelectorAll('textarea'))
    input.ariaInvalid = String(input.name === error?.field);
  const place =
    error?.field && error.line && error.column
      ? caret(field(error.field).value, error.line, error.column)
      : nothing;
  render([error?.message, place], byId('error'));
  byId('error').hidden = !error;
}

let shown: Answer = { sections: [] };

const actions: Actions = {
  change: edit,
  pick,
  redraw() {
    drawResults(shown, actions);
  },
};

function show(answer: Answer): void {
  postponed = isPressed ? answer : undefined;
  if (postponed) return;
  const { isPartial = false, players, error } = (shown = answer);
  stopShowingLines();
  setBusy(isPartial, isPartial ? 'Working…' : '');
  if (players) showMembers(players);
  actions.redraw();
  followCaret();
  byId('results').classList.remove('stale');
  showError(error);
}

/** A `step` is a change that Back undoes. */
function update(isStep = false): void {
  const players = Number(field('players').value);
  if (Number(field('first').value) > players) field('first').value = '1';
  for (const option of form.querySelectorAll<HTMLOptionElement>('#first option'))
    option.hidden = option.disabled = Number(option.value) > players;
  const state = readState();
  postponed = undefined;
  byId('own').hidden = state.game !== 'patternGame';
  byId('podium').hidden = state.convention !== 'podium';
  byId('noLink').hidden = hashOf(state) !== undefined;
  numberLines();
  if (document.body.dataset.view !== state.view) drawResults((shown = { sections: [] }), actions);
  document.body.dataset.view = state.view;
  for (const part of form.querySelectorAll<HTMLElement>('[data-view]'))
    part.hidden = part.dataset.view !== state.view;
  writeAddress(state, isStep);
  byId('results').classList.add('stale');
  showError(undefined);
  setBusy(true, 'Working…');
  stopShowingLines();
  [lines, growing] = [[], undefined];
  engine.ask(state);
}

function change(fields: Partial<State>, isStep = false): void {
  for (const [name, value] of Object.entries(fields)) {
    field(name).value = value;
    // A list refuses a value that it does not have.
    if (!new FormData(form).has(name)) field(name).value = defaults[name as keyof State];
  }
  update(isStep);
}

function listDrafts(): void {
  const state = readState();
  showDrafts(byId('drafts'), fieldsOf(state, state.view), ({ fields }) => {
    replace({
      ...fieldsOf(defaults, fields.view),
      ...fields,
      ...(fields.played && { mode: 'play' }),
    });
  });
}

/** Puts other work in the place of the user's, which stays among the drafts. */
function replace(fields: Partial<State>, isStep = true): void {
  forgetClicks();
  const before = readState();
  change(fields, isStep);
  for (const view of TYPED_VIEWS)
    if (!isSame(fieldsOf(before, view), fieldsOf(readState(), view))) closeDraft(view);
  listDrafts();
}

/** A change by the user. One that ends a game under way leaves that among the drafts. */
function edit(fields: Partial<State>): void {
  if (fields.played === '' && field('played').value !== '') replace(fields);
  else change(fields);
  const state = readState();
  if (TYPED_VIEWS.includes(state.view)) keepEdit(fieldsOf(state, state.view));
}

/** The last state may hold work that is in no draft, and is about to be overwritten. */
function rescue(last: Partial<State> | undefined): void {
  const examples = Array.from(
    form.querySelectorAll<HTMLElement>('[data-sheet]'),
    ({ dataset }) => dataset.sheet,
  );
  for (const view of last ? TYPED_VIEWS : []) {
    const fields = fieldsOf({ ...defaults, ...last }, view);
    const known = [fieldsOf(defaults, view), ...draftsOf(view).map((draft) => draft.fields)];
    if (examples.includes(fields.sheet) || known.some((other) => isSame(other, fields))) continue;
    keepEdit(fields);
    closeDraft(view);
  }
}

function load(isReload: boolean): void {
  const given = readAddress(defaults, isReload);
  const known = Object.entries(defaults).map(([name, usual]) => [
    name,
    given[name as keyof State] ?? usual,
  ]);
  replace(Object.fromEntries(known) as State, false);
}

/** The build gives each game an example for each number of players that it can have. */
function examplesOf(list: string): Record<string, string | undefined> {
  const [option] = (form.elements.namedItem(list) as HTMLSelectElement).selectedOptions;
  return JSON.parse(option!.dataset.examples!) as Record<string, string>;
}

/** What else changes when a field does. */
function consequencesOf(name: string): Partial<State> {
  if (name === 'lattice') return { picked: '' };
  if (field('game').value === 'patternGame' && ['game', 'players', 'patterns'].includes(name)) {
    const { value, placeholder } = field('patterns');
    const isFirst = name === 'game' && value === '';
    const patterns = isFirst ? placeholder : value;
    // Rules that state their players have the last word.
    const players =
      /^\s*players\W*([2-8])\b/im.exec(patterns.replaceAll(';', '\n'))?.[1] ??
      field('players').value;
    return {
      ...(isFirst && { patterns }),
      ...(name === 'game' && { board: '3x4' }),
      players,
      played: '',
    };
  }
  if (name === 'game' || name === 'players') {
    const examples = examplesOf('game');
    const players =
      name === 'game' && !examples[field('players').value] ? '2' : field('players').value;
    return { players, board: examples[players] ?? field('board').value, played: '' };
  }
  return ['board', 'side', 'convention', 'preferences', 'first'].includes(name)
    ? { played: '' }
    : {};
}

form.oninput = ({ target }) => {
  const input = target as HTMLInputElement;
  const group = input.closest<HTMLElement>('[data-members]');
  const name = group?.dataset.members ?? input.name;
  if (group)
    field(name).value = Array.from(
      group.querySelectorAll<HTMLInputElement>(':checked'),
      (box) => box.value,
    ).join();
  if (input.type === 'file') return;
  forgetClicks();
  const isStep = ['view', 'game', 'players'].includes(name);
  // The form has changed already, so `replace` could not tell.
  if (name === 'game' || name === 'players') closeDraft('board');
  if (isStep) replace(consequencesOf(name));
  else edit(consequencesOf(name));
};
form.onsubmit = () => false;
byId('example').onclick = () => {
  replace({ text: examplesOf('rules')[2]! });
};
for (const button of form.querySelectorAll<HTMLElement>('[data-sheet]')) {
  button.onclick = () => {
    replace({ sheet: button.dataset.sheet!, title: '' });
  };
}
byId('new').onclick = () => {
  replace({ sheet: '', title: '' });
  field('sheet').focus();
};
byId('cancel').onclick = () => {
  engine.stop();
  if (lines.length > 0 || growing) showLines();
  else if (byId('results').classList.contains('stale')) show({ sections: [] });
  forgetClicks();
  setBusy(false, readState().view === 'worksheet' ? `Cancelled at line ${begun}.` : 'Cancelled.');
  byId('resume').hidden = false;
  byId('resume').focus();
};
byId('resume').onclick = () => {
  update();
};
byId('downloadAll').onclick = () => {
  const state = readState();
  const text =
    state.view === 'worksheet'
      ? state.sheet
      : FIELDS[state.view].map((name) => `${name}: ${state[name]}\n`).join('');
  download(`${(state.view === 'worksheet' && state.title) || state.view}.txt`, 'text/plain', text);
};
offerFiles((fields) => {
  replace(fields);
  edit({});
});
addEventListener('hashchange', () => {
  load(false);
});
addEventListener('storage', listDrafts);
rescue(kept());
rescue(kept(true));
const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
load(navigation?.type === 'reload');
