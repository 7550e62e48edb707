import type { Game } from '@coalition-games/core';
import {
  checkPlayer,
  forms,
  gameSet,
  nodeOf,
  Operation,
  registerCache,
} from '@coalition-games/core/internal';
import type { Set } from 'immutable';
import { type Coalition, isMember, maskOf } from './coalition.js';

/** Theorem 2's game for one coalition. */
class Play {
  private readonly deciding = new Operation('wins', 1, (x, player) => {
    const moverWins = forms.options(x, player).some((option) => this.isWinning(option, player));
    return moverWins === isMember(this.mask, player) ? 1 : 0;
  });

  constructor(
    readonly players: number,
    readonly mask: number,
  ) {}

  coalitionWins(x: number, firstPlayer: number): boolean {
    return this.deciding.apply(x, firstPlayer) === 1;
  }

  /** Whether the side of a player who has just moved to this option wins. */
  isWinning(option: number, player: number): boolean {
    return this.coalitionWins(option, (player % this.players) + 1) === isMember(this.mask, player);
  }
}

let latest: Play | undefined;
registerCache(() => (latest = undefined));

function playOf(caller: string, C: Coalition, player: number): Play {
  const mask = maskOf(caller, C);
  checkPlayer(caller, player, C.players);
  if (latest?.mask !== mask || latest.players !== C.players) latest = new Play(C.players, mask);
  return latest;
}

/**
 * Whether C has a winning strategy in x (the game of Cincotti's Theorem 2). Players move in cyclic
 * order from `firstPlayer`, and the side of the first player who has no move loses.
 *
 * @example
 * ```ts
 * const C = coalition(3, [1]);
 * wins(C, parse('{0||}'), 1); // => true
 * wins(C, zero(3), 1); // => false
 * ```
 */
export function wins(C: Coalition, x: Game, firstPlayer: number): boolean {
  const play = playOf('wins', C, firstPlayer);
  return play.coalitionWins(nodeOf('wins', x, play.players), firstPlayer);
}

/**
 * The options of a player that win for that player's own side, be it C or its complement, in the
 * game of Cincotti's Theorem 2.
 *
 * @example
 * ```ts
 * winningMoves(coalition(2, [1]), parse('{0,{|0}|}'), 1); // => Set { {|} }
 * ```
 */
export function winningMoves(C: Coalition, x: Game, player: number): Set<Game> {
  const play = playOf('winningMoves', C, player);
  const options = forms.options(nodeOf('winningMoves', x, play.players), player);
  return gameSet(options.filter((option) => play.isWinning(option, player)));
}
