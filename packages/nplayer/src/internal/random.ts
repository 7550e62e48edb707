// Apart from `/internal`, because it loads fast-check.
export { type Dice, pick } from '../random/generate.js';
export { checkMaxBirthday, StructuralArbitrary } from '../random/structural-arbitrary.js';
