// Under a Node that Vite does not support, npm leaves out Vite's native part and says nothing of it.
// The range is that of `engines` in package.json.
const [major, minor] = process.versions.node.split(".").map(Number);
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
if (!isSupported) {
  console.error(
    `Building hoitoi's pages needs Node.js 22.12 or later (or 20.19 or a later 20), and this is ${process.versions.node}. Install it from https://nodejs.org, then run the same command again.`,
  );
  process.exit(1);
}
