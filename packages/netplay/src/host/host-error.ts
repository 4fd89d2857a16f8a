/** A fault that whoever starts the host can mend. Its message is all that is printed. */
export class HostError extends Error {}
