// The HTML and XML reports, as a browser's own parsers read them.

import { htmlReport } from '../../../simulator/grading/reports/html.js';
import { junitReport } from '../../../simulator/grading/reports/junit.js';
import { encodePng } from '../../../simulator/io/png.js';
import { lcdImage } from '../../../simulator/script/lcd-image.js';
import { browserTest, newPage } from '../../support/browser.js';
import { marksOf } from '../../support/marks.js';

const NAME = '<img src=x> "Zoë" & \'Bo\'\t]]>';
const REASON = '</pre><script>alert(1)</script>\n  | \u001b[31m \ud800';
const SHOWN = REASON.replace('\u001b', '\ufffd').replace('\ud800', '\ufffd');
const screen = () => encodePng(lcdImage(new Uint16Array(128 * 128)));
const CLASS = [marksOf(NAME, REASON, screen), marksOf('A'.repeat(200))];

browserTest(
  "the report shows users' text as text, links to each failure, and fits a phone",
  async (t) => {
    const page = await newPage(t, { viewport: { width: 360, height: 700 } });
    page.on('request', (request) => t.fail(`it loaded ${request.url()}`));
    await page.setContent([...htmlReport(CLASS, NAME)].join(''));
    t.is(await page.textContent('tbody th'), NAME);
    const failure = page.locator(await page.getAttribute('a.lost', 'href'));
    t.is(await failure.locator('pre').textContent(), SHOWN);
    t.deepEqual(
      await page.$$eval('img', (images) => images.map((image) => image.naturalWidth)),
      [128],
    );
    t.is(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
);

browserTest('the JUnit file is well formed, and keeps names and reasons whole', async (t) => {
  const page = await newPage(t);
  const read = await page.evaluate(
    (xml) => {
      const document = new DOMParser().parseFromString(xml, 'application/xml');
      return [
        document.querySelector('parsererror')?.textContent,
        document.querySelector('testcase').getAttribute('classname'),
        document.querySelector('failure').textContent,
      ];
    },
    [...junitReport(CLASS)].join(''),
  );
  t.deepEqual(read, [undefined, NAME, SHOWN]);
});
