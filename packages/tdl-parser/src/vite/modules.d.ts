declare module "*.tdl" {
  const level: import("../level.js").Level;
  export default level;
}
