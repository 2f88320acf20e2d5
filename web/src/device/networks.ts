/** What site/build.js leaves out of a first visit. */
export const NETWORK_FILES = ["numpy.zip", "networks.zip"];
