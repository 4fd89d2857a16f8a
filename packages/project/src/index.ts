export { type ProjectFiles, withFiles } from "./with-files.js";
