// What the front ends ask. It is no public API.
export { ConwayJudge, valueAsSummand } from '../../boards/judge.js';
