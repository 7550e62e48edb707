// Is a game that is canonical for C also canonical for its complement?
import { complement, isCanonical } from '@coalition-games/nplayer';

export const options = { players: 3, maxBirthday: 2, over: 'canonical', runs: 8000 };

export default (C, x) => isCanonical(complement(C), x);
