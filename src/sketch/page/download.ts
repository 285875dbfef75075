/** Some browsers read the file only after asking the user where to put it. */
const KEEP_MILLISECONDS = 60_000;

/** Hands `text` to the user as a file. `type` is its media type, such as "text/csv". */
export function download(fileName: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}
