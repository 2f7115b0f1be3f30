// Generated from schemas/platform.schema.json by `npm run generate`.

/**
 * The path of a file, relative to this file.
 */
export type File = string;
/**
 * An http or https address.
 */
export type Url = string;

/**
 * The bundled server's private settings for a brand. None of it reaches a built site. Objects merge over the layers in `extends`, arrays replace, and null returns a key to its default.
 */
export interface PlatformConfig {
  /**
   * The version of this file's format.
   */
  formatVersion: 1;
  catalogue?: File;
  /**
   * What this brand leaves out of its catalogue.
   */
  exclude: {
    /**
     * Vendor codes.
     */
    vendors: string[];
    /**
     * Games, each as its vendor's code, a slash and its gameCode: PG/lucky-koi.
     */
    games: string[];
  };
  /**
   * Bases for vendor images and for covers given as relative paths. A page picks one at random.
   */
  imageCDNs: Url[];
  /**
   * Bases for game launches, sent to pages with the status.
   */
  launchGameCDNs: Url[];
}
