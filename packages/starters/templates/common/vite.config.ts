import gridcade from "@gridcade/project/vite";

export default { plugins: [gridcade()] };
