// Finds the text on each page of a PDF. It posts the pages read and their number as it goes, and then
// JSON for the converter, an `ImportError` as a string, or null if it could not run.

import { getDocumentProxy } from "unpdf";

/** Any other error is the browser's fault, and not the file's. */
const CAUSES = new Map([
  ["PasswordException", "Encrypted"],
  ["InvalidPDFException", "DamagedPdf"],
  ["UnknownErrorException", "DamagedPdf"],
]);

/** @param {MessageEvent<[pageLimit: number, file: Uint8Array]>} message */
self.onmessage = async ({ data: [pageLimit, file] }) => {
  try {
    const pdf = await getDocumentProxy(file, { verbosity: 0 });
    if (pdf.numPages > pageLimit) return postMessage(JSON.stringify("TooManyPages"));
    const printedNumbers = await pdf.getPageLabels();
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      const pieces = items.flatMap((item) =>
        "str" in item ? piece(item.str, item.transform) : [],
      );
      pages.push({ number: printedNumbers?.[number - 1] || String(number), pieces });
      page.cleanup();
      postMessage([number, pdf.numPages]);
    }
    postMessage(new TextEncoder().encode(JSON.stringify(pages)));
  } catch (error) {
    const cause = error instanceof Error ? CAUSES.get(error.name) : undefined;
    postMessage(cause ? JSON.stringify(cause) : null);
  }
};

/** @type {(text: string, transform: number[]) => object} */
const piece = (text, [, , skew = 0, height = 0, x, y]) => ({
  text,
  x,
  y,
  size: Math.hypot(skew, height),
});
