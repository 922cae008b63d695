// Kept out of `npm test`, which needs no network once the project is installed.
export default { files: ['build/test/install/*.test.js'], timeout: '10m', workerThreads: false };
