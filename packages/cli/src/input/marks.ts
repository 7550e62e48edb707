// A canonical form is not its position. In a pipe or a file it carries a comment, its _mark_, that says
// what it is good for. This file only reads and writes marks; the table of questions decides what they allow.
import {
  objectionTo,
  type Purpose,
  reduced,
  type Settings,
  type Thing,
} from '@coalition-games/calculator';
import { coalition, type Coalition, type Convention, type Game } from '@coalition-games/nplayer';
import { InputError, type Source } from '../failure.js';

export const MARK = /# (exact )?canonical for \{(\d+(?:,\d+)*)\} under ([a-z-]+)\s*$/;

/** Every other convention has only the exact order. */
const needsExactFlag = ({ convention, isExact }: Purpose): boolean =>
  isExact && convention === 'stuck-loses';

export function markOf(purposes: readonly Purpose[]): string {
  const purpose = purposes.find(({ isExact }) => isExact) ?? purposes.at(-1)!;
  return `# ${needsExactFlag(purpose) ? 'exact ' : ''}canonical for ${String(purpose.coalition)} under ${purpose.convention}`;
}

export function purposeOf({ mark }: Source, players: number): Purpose | undefined {
  const [, exact, members, convention] = MARK.exec(mark ?? '') ?? [];
  if (members === undefined) return undefined;
  return {
    coalition: coalition(players, members.split(',').map(Number)),
    convention: convention as Convention,
    isExact: exact !== undefined || convention !== 'stuck-loses',
  };
}

/** The games as arguments of a question, each with what its mark says. */
export function withPurposes(games: readonly Game[], sources: readonly Source[]): Thing[] {
  return games.map((game, k) => reduced(game, [purposeOf(sources[k]!, game.players) ?? []].flat()));
}

/** Refuses, before any row is printed, questions about some coalitions that a marked game cannot answer. */
export function checkMarks(
  sources: readonly Source[],
  settings: Settings,
  asked: Iterable<Coalition>,
  compares: boolean,
): void {
  for (const source of sources) {
    const purpose = purposeOf(source, settings.players!);
    if (!purpose || [...asked].every((C) => !objectionTo(purpose, settings, C, compares))) continue;
    const { coalition: C, convention } = purpose;
    const order =
      convention !== 'stuck-loses'
        ? ` --convention ${convention}`
        : compares && purpose.isExact
          ? ' --exact'
          : '';
    throw new InputError(
      `${source.origin}, line ${source.line}: this canonical form stands for its position only with --coalition ${C.members.join()}${order}, or the complement; ` +
        'ask play about the position, or add --form for the bare form',
    );
  }
}
