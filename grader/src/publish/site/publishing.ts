import { packageManager } from "../handout/manifest.ts";
import { type HandoutFile, readFrom, textFile } from "../handout/runtime-files.ts";
import { pageFiles } from "./page-files.ts";

const workflow = `# Publishes the course as a web site. In the repository's settings, set the source of Pages to "GitHub Actions".
# It runs only when it is started from the Actions tab, so that students' copies of this repository publish nothing.
name: Publish the site

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment:
      name: github-pages
      url: \${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npx --yes ${packageManager} site _site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: _site
      - id: deployment
        uses: actions/deploy-pages@v4
`;

/** What a handout needs to write its own site, and to publish it. The compilers are fetched then. */
export function publishingFiles(root: string): HandoutFile[] {
  return [textFile(".github/workflows/site.yml", workflow), ...pageFiles(root).map((path) => readFrom(root, path))];
}
