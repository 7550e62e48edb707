import fc from 'fast-check';

fc.configureGlobal({ seed: 2013, numRuns: 200 });
