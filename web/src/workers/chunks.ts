export const SAMPLE_RATE = 48000;
/** About 11 ms, left and right in turn. A whole number of a worklet's blocks. */
export const CHUNK_FRAMES = 512;
