declare module "*.ehm" {
  const map: import("../model.js").EggMap;
  export default map;
}
