/** A drawing is bundled as a data: URL. */
declare module "*.svg" {
  const address: string;
  export default address;
}
