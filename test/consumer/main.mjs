import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { canonical, coalition, parse, zero } from '@coalition-games/nplayer';
import { evaluate, number } from '@coalition-games/twoplayer';
import { domineering } from '@coalition-games/twoplayer/rulesets';

assert.equal(canonical(coalition(3, [1]), parse('{0,{0||}||}')), parse('{{0||}||}'));
assert.equal(evaluate(domineering, domineering.parse('3x4')), number(-1.5));
assert.equal(createRequire(import.meta.url)('@coalition-games/core').zero(3), zero(3));
