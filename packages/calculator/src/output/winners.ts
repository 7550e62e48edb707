// Who wins alone against all the rest, from one start. The verdicts are the players', in order.
import { GameError } from '@coalition-games/core';
import { relativeOutcome } from '@coalition-games/nplayer';
import type { Verdict } from '@coalition-games/nplayer/internal/judge';

export type { Verdict };

export function playersWith(wanted: Verdict, verdicts: readonly Verdict[]): number[] {
  return verdicts.flatMap((verdict, k) => (verdict === wanted ? [k + 1] : []));
}

export function winnersText(verdicts: readonly Verdict[]): string {
  const [winners, drawing] = [playersWith(true, verdicts), playersWith('draw', verdicts)];
  if (drawing.length === verdicts.length) return 'draw';
  const draws = drawing.length > 0 ? ` (draw for ${drawing.join()})` : '';
  return (winners.join() || 'nobody') + draws;
}

/** The letters of an impartial game, from the verdicts for each starter. */
export function lettersOf(byStarter: readonly (readonly Verdict[])[]): string {
  if (byStarter.flat().includes('draw'))
    throw new GameError('the letters N, O, P and Q have no place for a draw; ask for the outcome');
  return relativeOutcome(byStarter.map((verdicts) => playersWith(true, verdicts)));
}
