import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 2013), numRuns: 200 });
