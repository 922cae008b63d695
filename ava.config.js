// Tests are TypeScript under test/; the build bundles them, with their assets, into build/test/.
export default {
  files: ['build/test/**/*.test.js', '!build/test/install/**'],
  timeout: '3m',
  workerThreads: false,
};
