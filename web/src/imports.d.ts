/** plugins/coarse-map.js */
declare module "*.json?coarse" {
  const text: string;
  export default text;
}
