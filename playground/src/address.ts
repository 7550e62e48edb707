// The state of the page, in its address and in the browser's storage.
import { migrated } from './migration.js';
import { FIELDS, type State } from './protocol.js';

/** Browsers allow only so many changes of address a second. */
const PATIENCE = 400;
/** Firefox opens none past 2^20 characters, and Chromium none past twice that. */
const LONGEST_LINK = 1_000_000;
const KEY = 'coalition-games-playground';

let [written, timer]: [number, ReturnType<typeof setTimeout> | undefined] = [0, undefined];
/** The change of address that waits. */
let pending: (() => void) | undefined;

/** The tab's own copy serves a reload, since the address may lag. The other serves a later visit. */
function keep(state: State): void {
  try {
    for (const storage of [sessionStorage, localStorage])
      storage.setItem(KEY, JSON.stringify(state));
  } catch {
    // Without storage the address still has the state.
  }
}

/** With `isShared`, that of whichever tab was last used. */
export function kept(isShared = false): Partial<State> | undefined {
  try {
    const text = (isShared ? null : sessionStorage.getItem(KEY)) ?? localStorage.getItem(KEY);
    return text === null ? undefined : migrated(JSON.parse(text) as Partial<State>);
  } catch {
    return undefined;
  }
}

/** A link has the fields of its own view, unless it would be too long to open. */
export function hashOf(state: State): string | undefined {
  const fields = ['view', ...FIELDS[state.view], 'version'] as const;
  const hash = `#${new URLSearchParams(fields.map((name) => [name, state[name]])).toString()}`;
  return hash.length > LONGEST_LINK ? undefined : hash;
}

/** A `step` is one that Back undoes. */
export function writeAddress(state: State, isStep = false): void {
  const write = (): void => {
    const hash = hashOf(state) ?? '#';
    if (hash !== location.hash) history[isStep ? 'pushState' : 'replaceState'](null, '', hash);
    [written, pending] = [Date.now(), undefined];
  };
  clearTimeout(timer);
  // Back must lead to the last keys that were typed.
  if (isStep) pending?.();
  keep(state);
  if (isStep || Date.now() - written >= PATIENCE) write();
  else timer = setTimeout((pending = write), written + PATIENCE - Date.now());
}

/** What the address says, over the defaults for its view, over the last work in the other views. */
export function readAddress(defaults: State, isReload: boolean): Partial<State> {
  clearTimeout(timer);
  pending = undefined;
  const last = kept();
  const given = migrated(Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
  if (location.hash === '' || isReload) return { ...given, ...last };
  const view = given.view && Object.hasOwn(FIELDS, given.view) ? given.view : defaults.view;
  return {
    ...last,
    ...Object.fromEntries(FIELDS[view].map((name) => [name, defaults[name]])),
    ...given,
    view,
  };
}
