/** All that a palette can be read from, in the order that a folder's is chosen by. */
export const PALETTE_ENDINGS = ['hex', 'palette', 'gpl', 'pal', 'txt', 'aseprite', 'ase', 'png'];
