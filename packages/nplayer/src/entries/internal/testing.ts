// Random games and the findings of `explore`. It is no public API, and stands apart because it loads fast-check.
export { type Dice, pick, randomForm } from '../../arbitraries/generate.js';
export { StructuralArbitrary } from '../../arbitraries/structural-arbitrary.js';
export { checkKindOptions } from '../../arbitraries/kinds.js';
export { findingRows, witnessTexts } from '../../explore/findings.js';
