// Runs one benchmark in this process.
const [file, name] = process.argv.slice(2);
const { jobs } = await import(`./jobs/${file}`);
await jobs[name].run();
