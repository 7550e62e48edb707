import { hashOf, kept, readAddress, writeAddress } from './address.js';
import { closeDraft, draftsOf, fieldsOf, isSame, keepEdit } from './drafts.js';
import { Engine } from './engine.js';
import { type Answer, FIELDS, type Line, type State, type View } from './protocol.js';
import { forgetClicks } from './render/board.js';
import { caret, download, element } from './render/dom.js';
import { showDrafts } from './render/drafts.js';
import { enliven } from './render/lattice.js';
import { followCaret, numberLines, offerFiles } from './render/sheet.js';
import { section } from './render/sections.js';

const byId = (id: string): HTMLElement => document.getElementById(id)!;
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
let begun = 0;
let linesTimer: ReturnType<typeof setTimeout> | undefined;

const engine = new Engine((message) => {
  if ('progress' in message) byId('status').textContent = `Working: ${message.progress}`;
  else if ('sections' in message) show(message);
  else if ('begun' in message) begun = message.begun;
  else {
    lines = [...lines.filter(({ isPartial }) => !isPartial), message.line];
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
  show({ sections: [{ title: 'Answers', lines }], isPartial: true });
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
  const boxes = (): HTMLInputElement[] => [...group.querySelectorAll('input')];
  for (const box of boxes().slice(players)) box.parentElement!.remove();
  for (let p = boxes().length + 1; p <= players; p++)
    group.append(
      element('label', {}, element('input', { type: 'checkbox', value: String(p) }), ` ${p}`),
    );
  for (const box of boxes())
    box.checked = field(group.dataset.members!).value.split(',').includes(box.value);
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
  byId('error').replaceChildren(error?.message ?? '');
  if (error?.field && error.line && error.column)
    byId('error').append(caret(field(error.field).value, error.line, error.column));
}

/** The sections that are shown, by their content. One that has not changed keeps its scrolling and its focus. */
let drawn = new Map<string, HTMLElement>();

function show(answer: Answer): void {
  postponed = isPressed ? answer : undefined;
  if (postponed) return;
  const { sections, isPartial = false, players, marks, error } = answer;
  stopShowingLines();
  const [results, focused] = [byId('results'), document.activeElement?.id];
  const hadFocus = results.contains(document.activeElement);
  const board = results.querySelector('.board');
  const offset = [board?.scrollLeft ?? 0, board?.scrollTop ?? 0] as const;
  const scrolled = results.querySelector('figure')?.scrollLeft;
  setBusy(isPartial, isPartial ? 'Working…' : '');
  if (players) showMembers(players);
  const old = marks || results.classList.contains('stale') ? new Map<string, HTMLElement>() : drawn;
  drawn = new Map(
    sections
      .map((parts) => [JSON.stringify(parts), parts] as const)
      .map(([key, parts]) => [key, old.get(key) ?? section(parts, edit)]),
  );
  const wanted = [...drawn.values()];
  for (const child of [...results.children])
    if (!wanted.includes(child as HTMLElement)) child.remove();
  wanted.forEach(
    (child, k) =>
      results.children[k] === child || results.insertBefore(child, results.children[k] ?? null),
  );
  results.querySelector('.board')?.scrollTo(...offset);
  followCaret();
  results.classList.remove('stale');
  if (marks) {
    enliven(results, marks, pick);
    const figure = results.querySelector('figure')!;
    figure.scrollLeft = scrolled ?? (figure.scrollWidth - figure.clientWidth) / 2;
  }
  const nearest = hadFocus
    ? results.querySelector<HTMLElement>('.moves button, .board .cell, button')
    : null;
  ((focused ? document.getElementById(focused) : null) ?? nearest)?.focus({ preventScroll: true });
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
  byId('podium').hidden = state.convention !== 'podium';
  byId('noLink').hidden = hashOf(state) !== undefined;
  numberLines();
  if (document.body.dataset.view !== state.view) byId('results').replaceChildren();
  document.body.dataset.view = state.view;
  for (const part of form.querySelectorAll<HTMLElement>('[data-view]'))
    part.hidden = part.dataset.view !== state.view;
  writeAddress(state, isStep);
  byId('results').classList.add('stale');
  showError(undefined);
  setBusy(true, 'Working…');
  stopShowingLines();
  lines = [];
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
  if (lines.length > 0) showLines();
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
