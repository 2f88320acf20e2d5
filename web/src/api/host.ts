/** This is the site that needs no server (web/site/), and so has no other people's devices. */
export const ON_DEVICE = import.meta.env.MODE === "device";
